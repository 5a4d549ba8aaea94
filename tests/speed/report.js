// `scripts/bench site`: prints the site's figures beside their targets, as Markdown tables.
import os from "node:os";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { DIST, ROOT, say } from "../../scripts/lib/shell.js";
import { longGame, memory } from "./endurance.js";
import { SCENES, atRest, bareFrames, busyFrames, framesToPicture } from "./frames.js";
import { measureLoads } from "./loads.js";
import { costAfter } from "./years.js";

const peers = process.argv.slice(2);
const browser = await launchChromium();
const site = await serve(DIST);

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const ms = (time, digits = 0) => `${time.toFixed(digits)} ms`;

function table(header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}\n`);
}

async function reportLoads() {
  say("Loading each site five times, cold and again");
  const [own, ...others] = await measureLoads(browser, [DIST, ...peers]);
  const cells = ({ bytes, first, repeat }) => [kB(bytes), ms(first), ms(repeat)];
  const ratios = ({ first }) => [own.first, own.repeat].map((time) => (time / first).toFixed(2));
  table(
    ["Site", "Bytes before play", "First visit", "Repeat visit", "Our first, repeat ÷ its first"],
    [
      ["Fivefold", ...cells(own), ""],
      ...others.map((peer, index) => [peers[index], ...cells(peer), ratios(peer).join(", ")]),
    ],
  );
}

async function reportFrames() {
  const script = ({ median, p99, frames }) => `${ms(median, 1)}, ${ms(p99, 1)} (${frames} frames)`;
  const rows = [];
  for (const game of Object.keys(SCENES)) {
    say(`Frames in ${game}`);
    const delay = await framesToPicture(browser, site, game);
    const busy = await busyFrames(browser, site, game);
    const rest = await atRest(browser, site, game);
    rows.push([game, `frame ${delay}`, script(busy), `${rest.frames} frames, ${ms(rest.cpu, 1)}`]);
  }
  const bare = await serve(`${ROOT}/tests/speed/bare`);
  rows.push(["A bare page", "", script(await bareFrames(browser, bare)), ""]);
  await bare.close();
  table(
    ["Game", "Input to picture", "Script a busy frame: median, p99", "5 s at rest"],
    [["Target", "frame 1", "p99 ≤ 8 ms", "0 frames, ≤ 5 ms"], ...rows],
  );
}

async function reportEndurance() {
  say("A game of 20,000 moves, then 500 switches of game");
  const { early, late, resume } = await longGame(browser, site);
  const [before, after] = await memory(browser, site);
  const growth = (name, format = String) => `${format(before[name])} → ${format(after[name])}`;
  table(
    ["Long play", "Target", "Measured"],
    [
      ["A saved move, at move 20 → 20,000", "the same", `${ms(early, 2)} → ${ms(late, 2)}`],
      ["Resuming at move 20,000", "≤ 100 ms", ms(resume)],
      ["Wasm memory over 500 switches", "flat", growth("wasm", kB)],
      ["JavaScript data", "flat", growth("data", kB)],
      ["JavaScript's compiled code", "", growth("code", kB)],
      ["DOM nodes", "flat", growth("nodes")],
      ["Event listeners", "flat", growth("listeners")],
    ],
  );
}

async function reportYears() {
  say("One year of daily play, and ten");
  const [one, ten] = [await costAfter(browser, site, 1), await costAfter(browser, site, 10)];
  const row = (name, short, long, format) => [
    name,
    format(short),
    format(long),
    (long / short).toFixed(2),
  ];
  table(
    ["Daily play", "One year", "Ten years", "Ratio"],
    [
      row("Characters stored", one.stored, ten.stored, String),
      ...Object.keys(one.times).map((task) => row(task, one.times[task], ten.times[task], ms)),
    ],
  );
}

try {
  const cpus = os.cpus();
  const load = os.loadavg()[0].toFixed(1);
  console.log(
    `Chromium ${browser.version()}; ${cpus.length} × ${cpus[0].model}; load average ${load}`,
  );
  await reportLoads();
  await reportFrames();
  await reportEndurance();
  await reportYears();
} finally {
  await browser.close();
  await site.close();
}
