// What a first visit costs.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./shell.js";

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
