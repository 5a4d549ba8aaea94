// The stylesheets: those in each page, and those that can wait for the first picture.
import fs from "node:fs";
import path from "node:path";
import { bundle } from "./bundle.js";
import { WWW } from "./shell.js";

/** @typedef {import("./files.js").Files} Files */

const LATER = "style/later";

/** @param {string[]} sheets Paths in `www`. */
export const importsOf = (sheets) => sheets.map((sheet) => `@import "./${sheet}";`).join("");

/**
 * A `url()` names a file from the top of the site, however deep its stylesheet lies, so any leading
 * `../` is dropped. A missing file fails the build.
 * @param {Files} files @param {string} css
 * @param {{top?: string, folder: string, inlined?: string}} place The way to the top of the site
 *   from where the styles will be, the later files' folder, and a picture to hold in them.
 */
export function bundleStyles(files, css, { top = "", folder, inlined }) {
  /** @param {import("esbuild").OnResolveArgs} url */
  function locate({ kind, path: address }) {
    if (kind !== "url-token" || /^(data:|#)/.test(address)) return undefined;
    const fromTop = path.posix.resolve("/", address).slice(1);
    const [file] = fromTop.split("#");
    const home = [folder, ""].find((it) => files.has(it + file));
    if (home === undefined) return { errors: [{ text: `The site has no ${file}.` }] };
    return file === inlined ? { path: path.join(WWW, file) } : { path: top + home + fromTop, external: true };
  }
  return bundle(css, "css", {
    loader: { ".svg": "dataurl" },
    plugins: [{ name: "urls", setup: (build) => build.onResolve({ filter: /./ }, locate) }],
  });
}

/** Joins the later stylesheets into one file, and returns its name. @param {Files} files @param {string} folder */
export async function addLaterStyles(files, folder) {
  const sheets = fs.readdirSync(path.join(WWW, LATER)).filter((name) => /^[^.].*\.css$/.test(name));
  const css = await bundleStyles(files, importsOf(sheets.sort().map((name) => `${LATER}/${name}`)), { folder });
  return files.addHashed("later.css", Buffer.from(css));
}
