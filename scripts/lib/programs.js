// The two wasm programs, each under a hashed name and with the script that starts it.
import path from "node:path";
import { bundle } from "./bundle.js";
import { editHtml } from "./html.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {{staging: string, isRelease: boolean}} Build */

/** The glue asks for its own address only if it is not told where its wasm is. */
const WITHOUT_META = { "import.meta.url": "location.href" };

/** Puts the loader and the glue in the template, so that a first move needs only it and the wasm.
 * @param {Files} files @param {Build} build */
export async function addPageProgram(files, { staging, isRelease }) {
  const wasm = files.take("page_bg.wasm");
  const name = files.addHashed("page.wasm", wasm);
  const loader = await bundle('import "./boot.js"', "js", {
    minify: isRelease,
    define: { RELEASE_BYTES: `${isRelease ? wasm.length : 0}` },
  });
  const glue = await bundle('export { initSync } from "glue"', "js", {
    minify: isRelease,
    alias: { glue: path.join(staging, "page.js") },
    define: WITHOUT_META,
    globalName: "wasm_bindgen",
  });
  files.delete("page.js");
  editHtml(files, "index.html", ($) => {
    // First in the file, so that the wasm is asked for while the rest of the HTML is on its way.
    $("meta[charset]").after(`<link id="page-wasm" rel="preload" as="fetch" href="${name}">`);
    // A classic script, unlike a module, runs before the first picture. The glue can wait for it.
    $("head").append($("<script>").text(loader));
    $("body").append($("<script>").text(glue));
  });
}

/** One script, so that no cache can pair its wasm with another release's glue.
 * @param {Files} files @param {Build} build */
export async function addCoachProgram(files, { staging, isRelease }) {
  const name = files.addHashed("coach.wasm", files.take("coach_bg.wasm"));
  const script = await bundle('import "./coach.js"', "js", {
    minify: isRelease,
    alias: { glue: path.join(staging, "coach.js") },
    define: { ...WITHOUT_META, COACH_WASM: JSON.stringify(name) },
  });
  files.set("coach.js", Buffer.from(script));
}
