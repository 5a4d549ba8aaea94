import { needChromium, wantOtherEngines } from "./browsers.js";
import { build } from "./build.js";
import { Failure, alongside, main, run, say } from "./shell.js";
import { firstVisitBytes } from "./size.js";
import { WASM_TARGET, needComponent, needPackages, needRust, needWasmTarget } from "./tools.js";
import { REBRANDED, STOCK_SITE } from "./variants.js";

const USAGE = `Usage: scripts/test                 every check below
       scripts/test lint            rustfmt, clippy, eslint and tsc
       scripts/test js              eslint and tsc alone
       scripts/test rust [ARGS]     cargo test ARGS
       scripts/test size            build the release, and print what a first visit loads
       scripts/test browser [ARGS]  playwright test ARGS in Chromium, such as: hosting -g offline
       scripts/test subset [ARGS]   the tests of a rebranded build of 2048 alone
       scripts/test engines [ARGS]  the smoke test in Chromium, Firefox and WebKit

They leave a site with the stock settings in dist/, whatever www/site.json says.`;

const BIN = "tests/node_modules/.bin";

function lintRust() {
  needWasmTarget();
  needComponent("rustfmt");
  needComponent("clippy");
  say("rustfmt");
  run(["cargo", "fmt", "--check"]);
  say("clippy");
  const clippy = ["cargo", "clippy", "--locked", "--all-targets"];
  run([...clippy, "--", "-D", "warnings"]);
  run([...clippy, "--target", WASM_TARGET, "--", "-D", "warnings"]);
}

function lintJs() {
  needPackages("tests");
  needPackages("scripts");
  say("eslint");
  run([`${BIN}/eslint`, "--config", "tests/eslint.config.js", "--max-warnings", "0", "."]);
  say("tsc");
  for (const scope of ["page", "workers", "scripts"]) {
    run([`${BIN}/tsc`, "--project", `tests/types/${scope}.json`]);
  }
}

/** @param {string[]} projects @param {string[]} args */
function playwright(projects, args) {
  needChromium();
  say(`Playwright: ${projects.join(", ")}`);
  const config = "tests/browser/playwright.config.js";
  const chosen = projects.map((project) => `--project=${project}`);
  run([`${BIN}/playwright`, "test", `--config=${config}`, ...chosen, ...args]);
}

/** @type {Record<string, (args: string[]) => unknown>} */
const PARTS = {
  lint() {
    lintRust();
    lintJs();
  },
  js: lintJs,
  rust(args) {
    needRust();
    say("Rust tests");
    run(["cargo", "test", "--locked", ...args]);
  },
  size() {
    build(STOCK_SITE);
    console.log(`A first visit loads ${firstVisitBytes()} bytes gzipped`);
  },
  browser(args) {
    build(STOCK_SITE);
    playwright(["browser"], args);
  },
  subset(args) {
    [STOCK_SITE, REBRANDED].forEach((site) => build(site));
    playwright(["subset"], args);
  },
  engines(args) {
    build(STOCK_SITE);
    wantOtherEngines();
    playwright(["engines"], args);
  },
};

/** Each step leaves a core idle for much of its time, so two go on at once. */
async function everything() {
  needWasmTarget();
  needPackages("tests");
  await alongside(["sh", "-c", "scripts/test lint && scripts/test rust --no-run"], () => {
    PARTS.size([]);
    build(REBRANDED);
    needChromium();
    wantOtherEngines();
  });
  // The native tests take only the time that the browsers leave, so as not to stall a game.
  await alongside(["nice", "-n", "19", "scripts/test", "rust"], () =>
    playwright(["engines", "browser", "subset"], []),
  );
  say("Every check passed");
}

await main(USAGE, ([part, ...args]) => {
  if (part === undefined) return everything();
  if (!Object.hasOwn(PARTS, part)) throw new Failure(`There is no part "${part}".\n${USAGE}`);
  PARTS[part](args);
});
