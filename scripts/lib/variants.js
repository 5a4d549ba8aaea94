// Builds of the site other than dist/, which the tests and the benchmark try.
import path from "node:path";
import { ROOT } from "./shell.js";

/** 2048 alone, under another owner's settings. */
export const REBRANDED = {
  games: ["2048"],
  folder: path.join(ROOT, "target", "site-rebranded"),
  settings: "tests/browser/owner.json",
};

export const ONLY_2048 = { games: ["2048"], folder: path.join(ROOT, "target", "site-2048") };
