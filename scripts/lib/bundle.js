// The build's one call to esbuild.
import { build } from "esbuild";
import { Failure, WWW } from "./shell.js";

/**
 * A script or a stylesheet with all that it imports, as one text. Imports start from `www`.
 * @param {string} contents @param {"js" | "css"} loader
 * @param {import("esbuild").BuildOptions} [options]
 */
export async function bundle(contents, loader, options) {
  const { outputFiles } = await build({
    stdin: { contents, loader, resolveDir: WWW },
    bundle: true,
    minify: true,
    charset: "utf8",
    target: ["chrome115", "firefox115", "safari16.4"],
    // esbuild would take a strict module for a sloppy script.
    banner: { js: '"use strict";' },
    logLevel: "warning",
    ...options,
    write: false,
  }).catch((error) => {
    throw new Failure(error.message);
  });
  return outputFiles[0].text.trim();
}
