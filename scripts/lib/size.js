// What a first visit costs.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** The files without which no game plays. A browser test checks that there are no others.
 * @param {string} folder */
export function firstVisitFiles(folder) {
  return fs.readdirSync(folder).filter((file) => /^(index\.html|page-\w+\.wasm)$/.test(file));
}

/** @param {string} folder */
export function firstVisitBytes(folder) {
  const sizes = firstVisitFiles(folder).map(
    (file) => gzipSync(fs.readFileSync(path.join(folder, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}
