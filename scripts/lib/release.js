// Turns Trunk's site into the release: one HTML file and one wasm file on the way to the first
// move, a content security policy, and a service worker that knows every file.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { shortDigest } from "./files.js";
import { WWW, output } from "./shell.js";
import { resolveUrls } from "./styles.js";

/** @typedef {import("./files.js").Files} Files */

const PAGE = "index.html";
const CHARSET = '<meta charset="utf-8">';
/** Only other sites read these. */
const FOR_CRAWLERS = /^(previews\/|icons\/preview\.png$|sitemap\.xml$|robots\.txt$)/;

/** @param {Files} files */
const pagesIn = (files) => [...files.keys()].filter((name) => path.posix.basename(name) === PAGE);

/** @param {string | Buffer} content */
const integrity = (content) => `sha256-${createHash("sha256").update(content).digest("base64")}`;

/** Brings what a first move needs into the template and one wasm file. @param {Files} files */
export function bundle(files) {
  inlineScripts(files);
  inlineStyles(files);
  // First in the file, so that the wasm is asked for while the rest of the HTML is on its way.
  files.replace(PAGE, /<meta charset[^>]*>/, CHARSET + preloadWasm(files));
  joinCoach(files);
}

/** Moves the loader and wasm-bindgen's glue into the page. @param {Files} files */
function inlineScripts(files) {
  // A classic script, unlike a module, runs before the first picture.
  const boot = `"use strict";{${joinModules(files, "boot.js")}}`;
  const glue = `${files.take("page.js")}`;
  files.replace(PAGE, /<script [^>]*\bboot\.js[^>]*><\/script>/, "");
  files.replace(PAGE, /<script [^>]*\bpage\.js[^>]*><\/script>/, "");
  files.addToHead(`<script>${boot}</script>`);
  files.replace(PAGE, "</body>", `<script>${glue}</script></body>`);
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

/** Moves the linked stylesheets into the page. @param {Files} files */
function inlineStyles(files) {
  let css = "";
  for (const [link] of files.text(PAGE).matchAll(/<link [^>]*rel="?stylesheet[^>]*>/g)) {
    css += files.take(/href="?(?:\.\/)?([^"\s>]+)/.exec(link)?.[1] ?? link);
    files.replace(PAGE, link, "");
  }
  files.addToHead(`<style>${resolveUrls(files, css)}</style>`);
}

/** @param {Files} files */
export function addPolicies(files) {
  for (const page of pagesIn(files))
    files.replace(page, CHARSET, CHARSET + securityPolicy(files.text(page)));
}

/** @param {string} html */
function securityPolicy(html) {
  /** @param {RegExp} inline */
  const digests = (inline) =>
    [...html.matchAll(inline)].map(([, content]) => `'${integrity(content)}'`).join(" ");
  const rules = [
    "default-src 'none'",
    `script-src ${digests(/<script>([^]*?)<\/script>/g)} 'wasm-unsafe-eval'`,
    `style-src 'self' ${digests(/<style>([^]*?)<\/style>/g)}`,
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
  const pages = pagesIn(files);
  const stamp = shortDigest(pages.map((page) => files.text(page)).join(""));
  for (const page of pages)
    files.replace(page, /<html(?: data-stamp="\w+")?/, `<html data-stamp="${stamp}"`);
  const kept = [...files].filter(([name]) => !FOR_CRAWLERS.test(name) && name !== "sw.js");
  const digests = Object.fromEntries(kept.map(([name, content]) => [name, integrity(content)]));
  const version = shortDigest(source + JSON.stringify(digests));
  const release = JSON.stringify({ version, stamp, digests });
  files.set("sw.js", Buffer.from(`const RELEASE = ${release};\n${source}`));
}
