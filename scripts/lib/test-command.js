import { needChromium, wantOtherEngines } from "./browsers.js";
import { build } from "./build.js";
import { Failure, main, run, say } from "./shell.js";
import { firstVisitBytes } from "./size.js";
import { WASM_TARGET, needComponent, needPackages, needRust, needWasmTarget } from "./tools.js";
import { REBRANDED, STOCK_SITE } from "./variants.js";

const USAGE = `Usage: scripts/test                 every check below
       scripts/test lint            rustfmt, clippy, eslint and tsc
       scripts/test js              eslint and tsc alone
       scripts/test rust [ARGS]     cargo test ARGS
       scripts/test size            build the release, and print what a first visit loads
       scripts/test browser [ARGS]  playwright test ARGS in Chromium, such as: hosting -g offline
       scripts/test engines [ARGS]  the smoke test in Chromium, Firefox and WebKit`;

const BIN = "tests/node_modules/.bin";

let built = false;

function buildOnce() {
  if (!built) build(STOCK_SITE);
  built = true;
}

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

/** @param {string} project @param {string[]} args */
function playwright(project, args) {
  buildOnce();
  needChromium();
  say(`Playwright: ${project}`);
  const config = "tests/browser/playwright.config.js";
  run([`${BIN}/playwright`, "test", `--config=${config}`, `--project=${project}`, ...args]);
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
    buildOnce();
    console.log(`A first visit loads ${firstVisitBytes()} bytes gzipped`);
  },
  browser: (args) => playwright("browser", args),
  subset(args) {
    build(REBRANDED);
    playwright("subset", args);
  },
  engines(args) {
    wantOtherEngines();
    playwright("engines", args);
  },
};

await main(USAGE, ([part, ...args]) => {
  if (part === undefined) {
    for (const name of ["lint", "rust", "size", "browser", "subset", "engines"]) PARTS[name]([]);
    return say("Every check passed");
  }
  if (!Object.hasOwn(PARTS, part)) throw new Failure(`There is no part "${part}".\n${USAGE}`);
  PARTS[part](args);
});
