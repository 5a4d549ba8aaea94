// What a first visit costs.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

/** The games whose page opens on a level from `levels`, for a newcomer. */
export const OPEN_ON_LEVELS = ["gems"];

/** The files without which a game does not play. A browser test checks that there are no others.
 * @param {string} folder @param {string} game */
export function firstVisitFiles(folder, game) {
  const isNeeded = new RegExp(`^(page|${game})-\\w+\\.wasm$`);
  const top = fs.readdirSync(folder);
  const levels = OPEN_ON_LEVELS.includes(game) ? [`${top.find((it) => it.startsWith("files-"))}/levels/${game}.txt`] : [];
  return [`${game}/index.html`, ...top.filter((file) => isNeeded.test(file)), ...levels];
}

/** @param {string} folder @param {string} game */
export function firstVisitBytes(folder, game) {
  const sizes = firstVisitFiles(folder, game).map(
    (file) => gzipSync(fs.readFileSync(path.join(folder, file))).length,
  );
  return sizes.reduce((sum, size) => sum + size);
}
