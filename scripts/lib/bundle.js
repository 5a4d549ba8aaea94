// The build's one call to esbuild.
import { build, formatMessages } from "esbuild";
import { OLDEST_BROWSERS } from "./oldest.js";
import { Failure, WWW } from "./shell.js";

/**
 * A script or a stylesheet with all that it imports, as one text. Imports start from `www`.
 * @param {string} contents @param {"js" | "css"} loader
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(contents, loader, options) {
  const { outputFiles, warnings } = await build({
    stdin: { contents, loader, resolveDir: WWW },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
    // The sources are modules, and so strict, but their bundle is a classic script.
    banner: { js: '"use strict";' },
    logLevel: "silent",
    ...options,
    write: false,
  }).catch((error) => {
    throw new Failure(error.message);
  });
  for (const warning of await formatMessages(warnings, { kind: "warning" })) console.error(warning);
  return outputFiles[0].text.trim();
}
