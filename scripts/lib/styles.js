// The stylesheets: those that can wait for the first picture, and the files that they all name.
import fs from "node:fs";
import { Files } from "./files.js";
import { Failure } from "./shell.js";

/** A `url()` that names a file, with any leading `../` outside the captured name. */
const FILE_URL = /url\(\s*["']?(?:\.\.?\/)*([\w@/.-]+)(#[\w-]+)?["']?\s*\)/g;

/** Joins a folder's stylesheets into one file, and names it for boot.js.
 * @param {Files} files @param {string} folder */
export function addLaterStyles(files, folder) {
  const sheets = fs.existsSync(folder) ? [...Files.read(folder)] : [];
  const css = sheets.filter(([name]) => name.endsWith(".css")).map(([, content]) => content);
  if (css.length === 0) return;
  const name = files.addHashed("later.css", Buffer.from(resolveUrls(files, css.join("\n"))));
  files.addToHead(`<link id="later-styles" href="${name}">`);
}

/**
 * Every stylesheet ends up at the top of the site, however deep its source lies, so
 * `url(../../art/a.svg)` becomes `url(art/a.svg)`. A missing file fails the build.
 * @param {Files} files @param {string} css
 */
export function resolveUrls(files, css) {
  return css.replace(/\/\*[^]*?\*\//g, "").replace(FILE_URL, (url, name, fragment = "") => {
    if (!files.has(name)) throw new Failure(`A stylesheet has ${url}, but the site has no ${name}.`);
    return `url(${name}${fragment})`;
  });
}

/** @param {string} css @param {(file: string) => string} locate Gives a file's new address. */
export function relocateUrls(css, locate) {
  return css.replace(FILE_URL, (_, name, fragment = "") => `url(${locate(name)}${fragment})`);
}
