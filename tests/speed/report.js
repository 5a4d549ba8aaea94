// `scripts/bench site` and `shelf`: prints the site's figures beside their targets, as Markdown tables.
import os from "node:os";
import { launchChromium } from "../../scripts/lib/browsers.js";
import { serve } from "../../scripts/lib/server.js";
import { ROOT, say } from "../../scripts/lib/shell.js";
import { ONLY_2048, STOCK_SITE } from "../../scripts/lib/variants.js";
import { longGame, memory } from "./endurance.js";
import { SCENES, SPECTACLES, atRest, bareFrames, busyFrames, framesToPicture } from "./frames.js";
import { measureLoads } from "./loads.js";
import { SHELF_SIZES, costsOfShelves } from "./shelf.js";
import { costAfter } from "./years.js";

const [subject, ...peers] = process.argv.slice(2);
const browser = await launchChromium();
const site = await serve(STOCK_SITE.folder);

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;
const ms = (time, digits = 0) => `${time.toFixed(digits)} ms`;

function table(header, rows) {
  const lines = [header, header.map(() => "---"), ...rows].map(
    (cells) => `| ${cells.join(" | ")} |`,
  );
  console.log(`\n${lines.join("\n")}\n`);
}

const OWN_SITES = {
  "All five games, at `2048/`": { folder: STOCK_SITE.folder, address: "2048/" },
  "All five games, at `blocks/`": { folder: STOCK_SITE.folder, address: "blocks/" },
  "2048 alone": { folder: ONLY_2048.folder, address: "" },
};

async function reportLoads() {
  say("Loading each site five times, cold and again");
  const others = peers.map((folder) => ({ folder, address: "", isPeer: true }));
  const loads = await measureLoads(browser, [...Object.values(OWN_SITES), ...others]);
  const names = [...Object.keys(OWN_SITES), ...peers];
  table(
    ["Site", "Bytes before play", "First picture", "First visit", "Repeat visit"],
    loads.map(({ bytes, picture, first, repeat }, index) => [
      names[index],
      kB(bytes),
      ...[picture, first, repeat].map((time) => ms(time)),
    ]),
  );
  const [page, theirs] = [loads[0], loads.slice(Object.keys(OWN_SITES).length)];
  if (theirs.length === 0) return;
  const row = (name, target, time, visit) => [
    name,
    target,
    ...theirs.map((peer) => (time / peer[visit]).toFixed(2)),
  ];
  table(
    ["Ours ÷ theirs", "Target", ...peers],
    [
      row("First visit to `2048/`", "≤ 1 × react-tetris", page.first, "first"),
      row("First picture of `2048/` ÷ first visit", "≤ 1 × that 2048", page.picture, "first"),
      row("Repeat visit", "≤ 1.4 × that 2048", page.repeat, "repeat"),
    ],
  );
}

async function reportFrames() {
  const barePage = await serve(`${ROOT}/tests/speed/bare`);
  const bare = await bareFrames(browser, barePage);
  await barePage.close();
  const script = ({ median, p99, frames }) => [
    `${ms(median, 1)}, ${ms(p99, 1)} (${frames} frames)`,
    (p99 / bare.p99).toFixed(2),
  ];
  const rows = [];
  for (const game of Object.keys(SCENES)) {
    say(`Frames in ${game}`);
    const delay = await framesToPicture(browser, site, game);
    const busy = await busyFrames(browser, site, game);
    const { frames, cpu } = await atRest(browser, site, game);
    rows.push([game, ...script(busy), `frame ${delay}`, `${frames} frames, ${ms(cpu, 1)}`]);
  }
  for (const [name, measure] of Object.entries(SPECTACLES)) {
    say(name);
    rows.push([name, ...script(await measure(browser, site)), "", ""]);
  }
  table(
    ["Scene", "Script a busy frame: median, p99", "p99 ÷ bare", "Input to picture", "5 s at rest"],
    [
      ["Target", "", "≤ 2.5", "frame 1", "0 frames, ≤ 5 ms"],
      ...rows,
      ["A bare page", ...script(bare), "", ""],
    ],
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
      ["A drawn and saved move, at move 20 → 20,000", "the same", `${ms(early, 2)} → ${ms(late, 2)}`],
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

async function reportShelf() {
  say("A short shelf of games in progress, and a long one");
  const [few, many] = await costsOfShelves(browser, site);
  table(
    ["Games in progress", ...SHELF_SIZES, "Ratio", "Target"],
    Object.keys(few).map((task) => [
      task,
      ms(few[task], 1),
      ms(many[task], 1),
      (many[task] / few[task]).toFixed(2),
      "≤ 1.5",
    ]),
  );
}

const REPORTS = {
  site: [reportLoads, reportFrames, reportEndurance, reportYears, reportShelf],
  shelf: [reportShelf],
};

try {
  const cpus = os.cpus();
  const load = os.loadavg()[0].toFixed(1);
  console.log(
    `Chromium ${browser.version()}; ${cpus.length} × ${cpus[0].model}; load average ${load}`,
  );
  for (const report of REPORTS[subject]) await report();
} finally {
  await browser.close();
  await site.close();
}
