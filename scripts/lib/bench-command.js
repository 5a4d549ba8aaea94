import { existsSync } from "node:fs";
import path from "node:path";
import { needChromium } from "./browsers.js";
import { build } from "./build.js";
import { Failure, main, run } from "./shell.js";
import { needRust } from "./tools.js";
import { ONLY_2048, STOCK_SITE } from "./variants.js";

const USAGE = `Usage: scripts/bench coach GAME [ARGS]   the coach's strength and speed
       scripts/bench match GAME [ARGS]   the ladder of computer rivals
       scripts/bench survey SUBJECT      all of a game's levels or deals
       scripts/bench site [PEER_DIR…]    the site's size and speed
       scripts/bench shelf               of those, only the cost of 1,000 games in progress

docs/figures.md has the results.`;

await main(USAGE, ([subject, ...args]) => {
  if (["coach", "match", "survey"].includes(subject)) {
    needRust();
    const bench = ["cargo", "run", "--quiet", "--profile", "coach", "--bin", "bench", "--"];
    return run([...bench, ...(subject === "coach" ? [] : [subject]), ...args]);
  }
  if (subject !== "site" && subject !== "shelf") throw new Failure(`Name what to measure.\n${USAGE}`);
  const peers = args.map((folder) => path.resolve(folder));
  const unbuilt = peers.find((folder) => !existsSync(path.join(folder, "index.html")));
  if (unbuilt) throw new Failure(`${unbuilt} has no index.html. Give the folder of a built site.`);
  if (subject === "site") build(ONLY_2048);
  build(STOCK_SITE);
  needChromium();
  run(["node", "tests/speed/report.js", subject, ...peers]);
});
