// Turns Trunk's plain site into the release: one HTML file and one wasm file on the way to the
// first move, a content security policy, and a service worker that knows every file.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import * as esbuild from "esbuild";
import { Files, shortDigest } from "./files.js";
import { Failure, ROOT } from "./shell.js";
import { shrink } from "./shrink.js";

/** The oldest browsers supported, as docs/hosting.md states them. */
const TARGET = ["chrome115", "firefox115", "safari16.4"];
/** Older browsers must still parse the script, to be told that they are too old. */
const SCRIPT_OPTIONS = { minify: true, target: "es2020" };
/** Only other sites' link previews show this file. */
const PREVIEW = "icons/preview.png";

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {string} text @param {string | RegExp} old @param {string} replacement */
function replaceOnce(text, old, replacement) {
  if (text.split(old).length !== 2) throw new Failure(`Packing expected exactly one ${old}`);
  return text.replace(old, () => replacement);
}

/** @param {string} plain Trunk's output. @param {string} folder Where the release goes. */
export async function pack(plain, folder) {
  const files = Files.read(plain);
  await packPage(files);
  await packCoach(files);
  await addServiceWorker(files);
  files.write(folder);
}

/** @param {Files} files */
async function packPage(files) {
  const { wasm, glue } = await shrink(
    files.take("page_bg.wasm"),
    `${files.take("page.js")}`,
    "size",
  );
  const wasmName = files.addWasm("page", wasm);
  const script = await bundleBoot(files, glue);

  let html = minifyHtml(`${files.take("index.html")}`);
  // Trunk has put it into the page.
  files.take("words/en.txt");
  let css = "";
  html = html.replace(/<link rel="stylesheet" href="\.\/([^"]+)"[^>]*>/g, (_, name) => {
    css += files.take(name);
    return "";
  });
  css = css.replace(/url\((art\/[^)]+)\)/g, (_, name) => `url("${svgAddress(files.take(name))}")`);
  const options = { minify: true, target: TARGET };
  const style = (await esbuild.transform(css, { loader: "css", ...options })).code.trim();

  html = replaceOnce(html, /<link id="page-wasm"[^>]*>/, "");
  html = replaceOnce(html, '<script type="module" src="boot.js"></script>', "");
  // First in the file, so that the wasm is asked for while the rest of the HTML is on its way.
  const charset = '<meta charset="utf-8">';
  const policy = `<meta http-equiv="Content-Security-Policy" content="${securityPolicy(script, style)}">`;
  const preload = `<link id="page-wasm" rel="preload" as="fetch" href="${wasmName}" data-bytes="${wasm.length}">`;
  html = replaceOnce(html, charset, charset + policy + preload);
  html = replaceOnce(html, "</head>", `<style>${style}</style><script>${script}</script></head>`);
  if (process.env.SITE_URL) html = replaceOnce(html, PREVIEW, previewAddress(process.env.SITE_URL));
  // Browsers decode and parse a file that is all ASCII faster.
  html = html.replace(/[^\0-\x7f]/gu, (letter) => `&#${letter.codePointAt(0)};`);
  files.set("index.html", Buffer.from(html));
}

/** @param {Buffer} svg */
function svgAddress(svg) {
  const compact = `${svg}`.replace(/\s*\n\s*/g, "").replaceAll('"', "'");
  return `data:image/svg+xml,${compact.replace(/[%#]/g, encodeURIComponent)}`;
}

/** @param {string} siteUrl */
function previewAddress(siteUrl) {
  if (!/^https?:/.test(siteUrl) || !URL.canParse(siteUrl)) {
    throw new Failure(
      `SITE_URL must be a full address such as https://example.org/games/, not "${siteUrl}".`,
    );
  }
  return new URL(PREVIEW, siteUrl.replace(/\/?$/, "/")).href;
}

/** boot.js and all that it imports, as one classic script. @param {Files} files @param {string} glue */
async function bundleBoot(files, glue) {
  files.set("page.js", Buffer.from(glue));
  const { outputFiles } = await esbuild.build({
    ...SCRIPT_OPTIONS,
    entryPoints: ["./boot.js"],
    bundle: true,
    write: false,
    format: "iife",
    pure: ["console.warn"],
    define: { "import.meta.url": "location.href" },
    plugins: [
      {
        name: "site files",
        setup(build) {
          build.onResolve({ filter: /^\./ }, ({ path: name, importer }) => ({
            path: path.posix.join(path.posix.dirname(importer), name),
            namespace: "site",
          }));
          build.onLoad({ filter: /./ }, ({ path: name }) => ({ contents: files.take(name) }));
        },
      },
    ],
  });
  // Most of it runs at once, and Chrome is quicker compiling it whole than piece by piece.
  return `//# allFunctionsCalledOnLoad\n${outputFiles[0].text.trim()}`;
}

/** Drops comments and indentation. A line break stays, since between inline elements it shows.
 * @param {string} html */
function minifyHtml(html) {
  return html.replace(/<!--.*?-->/gs, "").replace(/\s*\n\s*/g, "\n");
}

/** @param {string} script @param {string} style */
function securityPolicy(script, style) {
  return [
    "default-src 'none'",
    `script-src '${integrity(script)}' 'wasm-unsafe-eval'`,
    `style-src '${integrity(style)}'`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join(";");
}

/** @param {Files} files */
async function packCoach(files) {
  const plainWasm = "coach/coach_bg.wasm";
  const { wasm, glue } = await shrink(
    files.take(plainWasm),
    `${files.take("coach/coach.js")}`,
    "speed",
  );
  let loader = replaceOnce(`${files.take("coach.js")}`, plainWasm, files.addWasm("coach", wasm));
  loader = replaceOnce(loader, 'importScripts("coach/coach.js");', glue);
  files.set("coach.js", Buffer.from((await esbuild.transform(loader, SCRIPT_OPTIONS)).code));
}

/** Any change to any file changes sw.js, which is how browsers learn of a release.
 * @param {Files} files */
export async function addServiceWorker(files) {
  const source = fs.readFileSync(path.join(ROOT, "www/sw.js"), "utf8");
  // A host may add to the HTML, so the worker knows it by a stamp instead of by its digest.
  const html = `${files.take("index.html")}`.replace(/ data-stamp="\w+"/, "");
  const stamp = shortDigest(html);
  files.set("index.html", Buffer.from(replaceOnce(html, "<html", `<html data-stamp="${stamp}"`)));
  const kept = [...files].filter(([name]) => name !== PREVIEW && name !== "sw.js");
  const digests = Object.fromEntries(kept.map(([name, content]) => [name, integrity(content)]));
  const version = shortDigest(source + JSON.stringify(digests));
  const define = { RELEASE: JSON.stringify({ version, stamp, digests }) };
  files.set(
    "sw.js",
    Buffer.from((await esbuild.transform(source, { ...SCRIPT_OPTIONS, define })).code),
  );
}
