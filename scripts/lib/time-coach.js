// Times a built site's coach on the questions that `scripts/bench coach … --questions` prints:
//   scripts/bench coach gems --questions | node scripts/lib/time-coach.js dist
// Each question's time is the least CPU time of three tries, so a busy machine does not count.

import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { runInThisContext } from "node:vm";

const TRIES = 3;

const site = process.argv[2] ?? "dist";
const later = existsSync(site) && readdirSync(site).find((name) => name.startsWith("files-"));
if (!later) {
  console.error(`${site} has no coach. Run scripts/build first.`);
  process.exit(1);
}
const folder = join(site, later);
const questions = readFileSync(0, "utf8")
  .split("\n")
  .filter((line) => /^[0-9a-f]+$/.test(line))
  .map((line) => Buffer.from(line, "hex"));
if (questions.length === 0) {
  console.error("No questions on standard input. Pipe in: scripts/bench coach GAME --questions");
  process.exit(1);
}

// Just enough of a worker's surroundings.
const worker = Object.assign(globalThis, {
  /** @type {(event: { data: Uint8Array }) => void} */
  onmessage: () => {},
  postMessage: () => {},
  /** @param {string} file */
  fetch: async (file) => readFileSync(join(folder, file)),
});
runInThisContext(readFileSync(join(folder, "coach.js"), "utf8"));
// The wasm takes over `onmessage` when it starts.
for (const waiting = worker.onmessage; worker.onmessage === waiting; ) await setImmediate();

const times = questions.map(() => Infinity);
for (let tried = 0; tried < TRIES; tried++) {
  for (const [index, data] of questions.entries()) {
    const started = process.cpuUsage();
    worker.onmessage({ data });
    const { user, system } = process.cpuUsage(started);
    times[index] = Math.min(times[index] ?? Infinity, (user + system) / 1000);
  }
}
times.sort((a, b) => a - b);

/** @param {number} ms */
const rounded = (ms = 0) => Number(ms.toFixed(2));
console.log(
  JSON.stringify({
    questions: times.length,
    mean_ms: rounded(times.reduce((sum, ms) => sum + ms) / times.length),
    p99_ms: rounded(times[Math.floor(times.length * 0.99)]),
    max_ms: rounded(times.at(-1)),
  }),
);
