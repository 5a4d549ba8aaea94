// The two wasm programs, each under a hashed name and with the script that starts it.
import path from "node:path";
import { bundle } from "./bundle.js";
import { editHtml } from "./html.js";
import { addParts } from "./parts.js";
import { WWW } from "./shell.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {{staging: string, isRelease: boolean}} Build */

/** The glue asks for its own address only if it is not told where its wasm is. */
const WITHOUT_META = { "import.meta.url": "location.href" };

/**
 * Puts the loader and the glue in the template, so that a first move needs only it, the core and a part.
 * @param {Files} files @param {Build} build @param {string} laterStyles
 */
export async function addPageProgram(files, { staging, isRelease }, laterStyles) {
  const { core, parts, loaders } = await addParts(files);
  const loader = await bundle('import "./boot.js"', "js", {
    minify: isRelease,
    define: { IS_RELEASE: `${isRelease}`, CORE_BYTES: `${files.need(core).length}`, PARTS: JSON.stringify(parts), LATER_STYLES: JSON.stringify(laterStyles) },
  });
  /** @param {import("esbuild").PluginBuild} build */
  const setup = (build) => build.onLoad({ filter: /__wasm_split\.js$/ }, () => ({ contents: loaders, resolveDir: WWW }));
  const glue = await bundle('export { initSync } from "glue"', "js", {
    minify: isRelease,
    alias: { glue: path.join(staging, "split", "page.js") },
    plugins: [{ name: "parts", setup }],
    // wasm-bindgen lists the loader once for each part.
    logOverride: { "duplicate-object-key": "silent" },
    define: WITHOUT_META,
    globalName: "wasm_bindgen",
  });
  editHtml(files, "index.html", ($) => {
    // First in the file, so that the core is asked for while the rest of the HTML is on its way.
    $("meta[charset]").after(`<link id="page-wasm" rel="preload" as="fetch" href="${core}">`);
    // A classic script, unlike a module, runs before the first picture. The glue can wait for it.
    $("head").append($("<script>").text(loader));
    $("body").append($("<script>").text(glue));
  });
}

/** @param {Files} files @param {Build} build */
export async function addCoachProgram(files, { staging, isRelease }) {
  files.set("coach.wasm", files.take("coach_bg.wasm"));
  const script = await bundle('import "./coach.js"', "js", {
    minify: isRelease,
    alias: { glue: path.join(staging, "coach.js") },
    define: WITHOUT_META,
  });
  files.set("coach.js", Buffer.from(script));
}
