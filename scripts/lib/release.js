// Turns Trunk's site into the release: one HTML file and one wasm file on the way to the first
// move, a content security policy, and a service worker that knows every file.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { shortDigest } from "./files.js";
import { Failure, WWW, output } from "./shell.js";
import { resolveUrls } from "./styles.js";

/** @typedef {import("./files.js").Files} Files */

const PAGE = "index.html";
/** Only other sites' link previews show this file. */
const PREVIEW = "icons/preview.png";

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** @param {Files} files */
export function makeRelease(files) {
  const policy = securityPolicy(inlineScripts(files), inlineStyles(files));
  // First in the file, so that the wasm is asked for while the rest of the HTML is on its way.
  const charset = '<meta charset="utf-8">';
  files.replace(PAGE, /<meta charset[^>]*>/, charset + policy + preloadWasm(files));
  if (process.env.SITE_URL) files.replace(PAGE, PREVIEW, previewAddress(process.env.SITE_URL));
  joinCoach(files);
  addServiceWorker(files);
}

/** Moves the loader and wasm-bindgen's glue into the page, and returns them. @param {Files} files */
function inlineScripts(files) {
  // A classic script, unlike a module, runs before the first picture.
  const boot = `"use strict";{${joinModules(files, "boot.js")}}`;
  const glue = `${files.take("page.js")}`;
  files.replace(PAGE, /<script [^>]*\bboot\.js[^>]*><\/script>/, "");
  files.replace(PAGE, /<script [^>]*\bpage\.js[^>]*><\/script>/, "");
  files.addToHead(`<script>${boot}</script>`);
  files.replace(PAGE, "</body>", `<script>${glue}</script></body>`);
  return [boot, glue];
}

/**
 * A module and all that it imports, as one script without comments. They then share one scope, so
 * their top-level names must differ, and an import cannot be renamed.
 * @param {Files} files @param {string} name @param {Set<string>} joined
 * @returns {string}
 */
function joinModules(files, name, joined = new Set()) {
  if (joined.has(name)) return "";
  joined.add(name);
  return `${files.take(name)}`
    .replace(/\/\*\*[^]*?\*\/|^\s*\/\/.*|^export /gm, "")
    .replace(/^import \{[\w\s,]+\} from "(.+)";/gm, (_, address) =>
      joinModules(files, path.posix.join(name, "..", address), joined),
    )
    .replace(/\s*\n\s*/g, "\n");
}

/** Moves the linked stylesheets into the page, and returns them. @param {Files} files */
function inlineStyles(files) {
  let css = "";
  for (const [link] of files.text(PAGE).matchAll(/<link [^>]*rel="?stylesheet[^>]*>/g)) {
    css += files.take(/href="?(?:\.\/)?([^"\s>]+)/.exec(link)?.[1] ?? link);
    files.replace(PAGE, link, "");
  }
  css = resolveUrls(files, css);
  files.addToHead(`<style>${css}</style>`);
  return css;
}

/** @param {string[]} scripts @param {string} style */
function securityPolicy(scripts, style) {
  const rules = [
    "default-src 'none'",
    `script-src ${scripts.map((script) => `'${integrity(script)}'`).join(" ")} 'wasm-unsafe-eval'`,
    `style-src 'self' '${integrity(style)}'`,
    "img-src 'self' data:",
    "connect-src 'self'",
    "worker-src 'self'",
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  return `<meta http-equiv="Content-Security-Policy" content="${rules.join(";")}">`;
}

/** Renames the page's wasm, and returns a link to take the place of Trunk's. @param {Files} files */
function preloadWasm(files) {
  const wasm = withoutLocalPaths(files.take("page_bg.wasm"));
  const name = files.addHashed("page.wasm", wasm);
  files.replace(PAGE, /<link [^>]*page-wasm[^>]*>/, "");
  return `<link id="page-wasm" rel="preload" as="fetch" href="${name}" data-bytes="${wasm.length}">`;
}

/**
 * A panic in a library names its source file, in a folder that gives away the builder's user name.
 * Stable Cargo has no setting against that yet (`trim-paths`), so the folders are blanked.
 * @param {Buffer} wasm
 */
function withoutLocalPaths(wasm) {
  const cargoHome = path.resolve(process.env.CARGO_HOME || path.join(os.homedir(), ".cargo"));
  for (const folder of [cargoHome, output(["rustc", "--print", "sysroot"])].filter(Boolean)) {
    const found = Buffer.from(folder + path.sep);
    for (let at; (at = wasm.indexOf(found)) >= 0; ) wasm.fill("_", at, at + found.length);
  }
  return wasm;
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

/** One script, so that no cache can pair its wasm with another release's glue. @param {Files} files */
function joinCoach(files) {
  const [glue, wasm] = ["coach/coach.js", "coach/coach_bg.wasm"];
  files.replace("coach.js", wasm, files.addHashed("coach.wasm", withoutLocalPaths(files.take(wasm))));
  files.replace("coach.js", `importScripts("${glue}")`, `${files.take(glue)}`);
}

/** Any change to any file changes sw.js, which is how browsers learn of a release.
 * @param {Files} files */
export function addServiceWorker(files) {
  const source = fs.readFileSync(path.join(WWW, "sw.js"), "utf8");
  // A host may add to the HTML, so the worker knows it by a stamp instead of by its digest.
  const stamp = shortDigest(files.text(PAGE));
  files.replace(PAGE, /<html(?: data-stamp="\w+")?/, `<html data-stamp="${stamp}"`);
  const kept = [...files].filter(([name]) => name !== PREVIEW && name !== "sw.js");
  const digests = Object.fromEntries(kept.map(([name, content]) => [name, integrity(content)]));
  const version = shortDigest(source + JSON.stringify(digests));
  const release = JSON.stringify({ version, stamp, digests });
  files.set("sw.js", Buffer.from(`const RELEASE = ${release};\n${source}`));
}
