// The builds that the tests and the benchmark try. None depends on the owner's settings.
import path from "node:path";
import { DIST, ROOT } from "./shell.js";

export const STOCK_SITE = { folder: DIST, settings: "tests/browser/stock.json" };

export const ONLY_2048 = {
  ...STOCK_SITE,
  games: ["2048"],
  folder: path.join(ROOT, "target", "site-2048"),
};

/** 2048 alone, under another owner's settings. */
export const REBRANDED = {
  games: ["2048"],
  folder: path.join(ROOT, "target", "site-rebranded"),
  settings: "tests/browser/owner.json",
};
