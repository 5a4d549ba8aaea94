// The two wasm programs, each under a hashed name and with the script that starts it.
import { bundle } from "./bundle.js";
import { editHtml } from "./html.js";
import { markup } from "./markup.js";

/** @typedef {import("./files.js").Files} Files */

/**
 * Bundles a script in which `import … from "glue"` gives what wasm-bindgen wrote for a program.
 * @param {string} script @param {Buffer} glue @param {import("esbuild").BuildOptions} options
 */
function bundleWithGlue(script, glue, options) {
  return bundle(script, "js", {
    ...options,
    // The glue asks for this only if it is not told where its wasm is.
    define: { "import.meta.url": "location.href", ...options.define },
    plugins: [
      {
        name: "glue",
        setup(build) {
          build.onResolve({ filter: /^glue$/ }, ({ path }) => ({ path, namespace: "glue" }));
          build.onLoad({ filter: /^glue$/ }, () => ({ contents: glue }));
        },
      },
    ],
  });
}

/** Puts the loader and the glue in the template, so that a first move needs only it and the wasm.
 * @param {Files} files @param {boolean} isRelease */
export async function addPageProgram(files, isRelease) {
  const wasm = files.take("page_bg.wasm");
  const name = files.addHashed("page.wasm", wasm);
  const loader = await bundle('import "./boot.js"', "js", {
    minify: isRelease,
    define: { RELEASE_BYTES: `${isRelease ? wasm.length : 0}` },
  });
  const glue = await bundleWithGlue('export { initSync } from "glue"', files.take("page.js"), {
    minify: isRelease,
    globalName: "wasm_bindgen",
  });
  editHtml(files, "index.html", ($) => {
    // First in the file, so that the wasm is asked for while the rest of the HTML is on its way.
    $("meta[charset]").after(`${markup`<link id="page-wasm" rel="preload" as="fetch" href="${name}">`}`);
    // A classic script, unlike a module, runs before the first picture. The glue can wait for it.
    $("head").append($("<script>").text(loader));
    $("body").append($("<script>").text(glue));
  });
}

/** One script, so that no cache can pair its wasm with another release's glue.
 * @param {Files} files @param {boolean} isRelease */
export async function addCoachProgram(files, isRelease) {
  const name = files.addHashed("coach.wasm", files.take("coach_bg.wasm"));
  const script = await bundleWithGlue('import "./coach.js"', files.take("coach.js"), {
    minify: isRelease,
    define: { COACH_WASM: JSON.stringify(name) },
  });
  files.set("coach.js", Buffer.from(script));
}
