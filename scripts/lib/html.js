// Changing a site's HTML through a parser.
import path from "node:path";
import { load } from "cheerio";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {import("cheerio").CheerioAPI} Html */

/** @param {Files} files */
export function pagesIn(files) {
  return [...files.keys()].filter((name) => path.posix.basename(name) === "index.html");
}

/** @param {Files} files @param {string} name @param {($: Html) => unknown} edit */
export function editHtml(files, name, edit) {
  const $ = load(files.text(name));
  edit($);
  files.set(name, Buffer.from($.html()));
}

/** @param {Html} $ */
export function dropCommentsAndIndents($) {
  for (const node of $(":not(script)").contents()) {
    if (node.type === "comment") $(node).remove();
    if (node.type === "text" && node.data.trim() === "") node.data = "\n";
  }
}
