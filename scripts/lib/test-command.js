import { needChromium, wantOtherEngines } from "./browsers.js";
import { build } from "./build.js";
import { Failure, alongside, main, run, say } from "./shell.js";
import { ALL_GAMES } from "./site.js";
import { firstVisitBytes } from "./size.js";
import { WASM_TARGET, needComponent, needPackages, needRust, needWasmTarget, wantActionlint } from "./tools.js";
import { REBRANDED, STOCK_SITE } from "./variants.js";

const USAGE = `Usage: scripts/test                 every check below
       scripts/test lint            rustfmt, clippy, eslint, tsc and actionlint
       scripts/test js              eslint and tsc alone
       scripts/test rust [ARGS]     cargo test ARGS
       scripts/test size            build the release, and print what a first visit loads
       scripts/test browser [ARGS]  playwright test ARGS in Chromium, such as: hosting -g offline
       scripts/test subset [ARGS]   the tests of a rebranded build of 2048 alone
       scripts/test engines [ARGS]  the smoke test in Chromium, Firefox and WebKit

They build their own sites in target/, and leave dist/ alone.`;

const BIN = "tests/node_modules/.bin";

function lintRust() {
  needWasmTarget();
  needComponent("rustfmt");
  needComponent("clippy");
  say("rustfmt");
  run(["cargo", "fmt", "--check"]);
  say("clippy");
  // Tests and benchmarks are only ever built natively.
  for (const scope of ["--all-targets", `--target=${WASM_TARGET}`])
    run(["cargo", "clippy", "--locked", scope, "--", "-D", "warnings"]);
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

function lintWorkflows() {
  if (!wantActionlint()) return say("Skipping actionlint, which is neither on PATH nor to be had from conda-forge");
  say("actionlint");
  run(["actionlint", ".github/workflows/pages.yml"]);
}

/** @param {string[]} projects @param {string[]} args */
function playwright(projects, args) {
  needChromium();
  if (projects.includes("engines")) wantOtherEngines();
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
    lintWorkflows();
  },
  js: lintJs,
  rust(args) {
    needRust();
    say("Rust tests");
    run(["cargo", "test", "--locked", ...args]);
  },
  size() {
    build(STOCK_SITE);
    for (const game of ALL_GAMES)
      console.log(`A first visit to ${game}/ loads ${firstVisitBytes(STOCK_SITE.folder, game)} bytes gzipped`);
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
    playwright(["engines"], args);
  },
};

/** Each step leaves a core idle for much of its time, so two go on at once. */
async function everything() {
  needWasmTarget();
  needPackages("tests");
  needPackages("scripts");
  await alongside(["sh", "-c", "scripts/test lint && scripts/test rust --no-run"], () => {
    PARTS.size([]);
    build(REBRANDED);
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
