import { existsSync } from "node:fs";
import path from "node:path";
import { needChromium } from "./browsers.js";
import { build } from "./build.js";
import { Failure, main, run } from "./shell.js";
import { needRust } from "./tools.js";
import { ONLY_2048, STOCK_SITE } from "./variants.js";

const USAGE = `Usage: scripts/bench coach GAME [ARGS]   the coach's strength and speed (see docs/coach.md)
       scripts/bench match GAME [ARGS]   the ladder of computer rivals (see docs/matches.md)
       scripts/bench site [PEER_DIR…]    the site's size and speed (see docs/performance.md)
       scripts/bench shelf               of those, only the cost of 1,000 games in progress`;

await main(USAGE, ([subject, ...args]) => {
  if (subject === "coach" || subject === "match") {
    needRust();
    const bench = ["cargo", "run", "--quiet", "--profile", "coach", "--bin", "bench", "--"];
    return run([...bench, ...(subject === "match" ? [subject] : []), ...args]);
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
