// What a first visit costs.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST, Failure, say } from "./shell.js";

/** Lower this when the site shrinks. It must never pass 140,000. */
const CEILING = 138_000;

/** The files without which no game plays. A browser test checks that there are no others. */
export function firstVisitFiles() {
  return fs.readdirSync(DIST).filter((file) => /^(index\.html|page-\w+\.wasm)$/.test(file));
}

export function firstVisitBytes() {
  const sizes = firstVisitFiles().map(
    (file) => gzipSync(fs.readFileSync(path.join(DIST, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}

export function checkSize() {
  const bytes = firstVisitBytes();
  const report = `A first visit loads ${bytes} bytes gzipped; the ceiling is ${CEILING}`;
  if (bytes > CEILING) throw new Failure(`${report}. docs/performance.md tells how to find them.`);
  say(report);
}
