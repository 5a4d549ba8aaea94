// The builds that the tests, the benchmark and the screenshots use. None reads the owner's settings
// or touches the owner's dist/.
import path from "node:path";
import { ROOT } from "./shell.js";

/** @param {string} name */
const folderOf = (name) => path.join(ROOT, "target", `site-${name}`);

export const STOCK_SITE = { folder: folderOf("stock"), settings: "tests/browser/stock.json" };

export const ONLY_2048 = { ...STOCK_SITE, games: ["2048"], folder: folderOf("2048") };

/** 2048 alone, under another owner's settings. */
export const REBRANDED = {
  games: ["2048"],
  folder: folderOf("rebranded"),
  settings: "tests/browser/owner.json",
};
