// Only `scripts/build` may replace the owner's dist/. Each command runs in a copy of the checkout,
// with stand-ins for its tools, until it has built its sites and finds that npm installs nothing.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, test } from "@playwright/test";
import { ROOT } from "../../../scripts/lib/shell.js";
import { TRUNK, WASM_SPLIT } from "../../../scripts/lib/tools.js";

const NEEDED = ["Cargo.toml", "Cargo.lock", "scripts", "www/site.json", "www/words", "tests/golden"];
const NEEDED_OF_TESTS = ["package.json", "package-lock.json", "browser/stock.json", "browser/owner.json"];

const STAND_INS = {
  trunk: `if [ "$1" = --version ]; then echo ${TRUNK}; exit; fi
    folder=dist
    while [ $# -gt 0 ]; do [ "$1" = --dist ] && folder=$2; shift; done
    mkdir -p "$folder" && echo built > "$folder/index.html"`,
  "wasm-bindgen": `grep -A1 '"wasm-bindgen"$' Cargo.lock | tr -d '"'`,
  "wasm-opt": "echo 999",
  npm: "exit 1",
  // So that a tool without a stand-in fails, and is not built for minutes.
  cargo: `[ "$1" = --version ] && echo cargo`,
};

/** Runs a command beside an owner's dist/, and returns the folders that it built sites in. */
function sitesBuiltBy(command) {
  const [checkout, tools, cache] = ["checkout", "tools", "cache"].map((it) => test.info().outputPath(it));
  const filter = (file) => path.basename(file) !== "node_modules";
  for (const name of [...NEEDED, ...NEEDED_OF_TESTS.map((name) => `tests/${name}`)])
    fs.cpSync(path.join(ROOT, name), path.join(checkout, name), { recursive: true, filter });
  fs.mkdirSync(tools);
  for (const [name, script] of Object.entries(STAND_INS))
    fs.writeFileSync(path.join(tools, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  fs.mkdirSync(path.join(cache, `fivefold/wasm-split-${WASM_SPLIT}/bin`), { recursive: true });
  fs.mkdirSync(path.join(checkout, "dist"));
  fs.writeFileSync(path.join(checkout, "dist/index.html"), "the owner's");

  const env = { ...process.env, PATH: tools + path.delimiter + process.env.PATH, XDG_CACHE_HOME: cache };
  spawnSync(`scripts/${command}`, { shell: true, cwd: checkout, env });
  const read = (page) => fs.readFileSync(path.join(checkout, page), "utf8");
  const pages = fs.readdirSync(checkout, { recursive: true }).filter((file) => file.endsWith("index.html"));
  return pages.filter((page) => read(page) === "built\n").map(path.dirname).sort();
}

for (const [command, folders] of Object.entries({
  build: ["dist"],
  "test size": ["target/site-stock"],
  "test browser": ["target/site-stock"],
  "test engines": ["target/site-stock"],
  "test subset": ["target/site-rebranded", "target/site-stock"],
  "bench site": ["target/site-2048", "target/site-stock"],
  screenshots: ["target/site-stock"],
})) {
  test(`scripts/${command} builds only in ${folders.join(" and ")}`, () => {
    expect(sitesBuiltBy(command)).toEqual(folders);
  });
}
