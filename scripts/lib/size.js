// What a first visit costs.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** The files without which a game does not play. A browser test checks that there are no others.
 * @param {string} folder @param {string} game */
export function firstVisitFiles(folder, game) {
  const isNeeded = new RegExp(`^(page|${game})-\\w+\\.wasm$`);
  return [`${game}/index.html`, ...fs.readdirSync(folder).filter((file) => isNeeded.test(file))];
}

/** @param {string} folder @param {string} game */
export function firstVisitBytes(folder, game) {
  const sizes = firstVisitFiles(folder, game).map(
    (file) => gzipSync(fs.readFileSync(path.join(folder, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}
