// Trunk's build hook: compiles the page's wasm, and splits it into a core and its parts.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { Failure, ROOT, main, output, run } from "./shell.js";
import { chosenSite } from "./site.js";
import { WASM_TARGET, needSplitTools } from "./tools.js";

const USAGE = "Trunk runs this during each build. See Trunk.toml.";

/** Returns the file. @param {boolean} isRelease @param {string[]} games */
function compile(isRelease, games) {
  const profile = isRelease ? ["--release"] : [];
  const features = ["--no-default-features", "--features", games.join(",")];
  const page = ["--bin", "page", "--target", WASM_TARGET, ...profile, ...features];
  // The splitter follows the linker's own records of what refers to what.
  run(["cargo", "rustc", "--quiet", ...page, "--", "-C", "link-args=--emit-relocs"]);
  const { target_directory } = JSON.parse(output(["cargo", "metadata", "--no-deps", "--format-version", "1"]));
  return path.resolve(ROOT, target_directory, WASM_TARGET, isRelease ? "release" : "debug", "page.wasm");
}

await main(USAGE, () => {
  const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
  if (!staging) throw new Failure(USAGE);
  needSplitTools();
  const [folder, isRelease] = [path.join(staging, "split"), profile === "release"];
  const core = path.join(folder, "page.wasm");
  run(["wasm-split-cli", compile(isRelease, chosenSite(process.env).games), folder, "--out-name", "page"], {
    env: { RUST_LOG: "error" },
  });
  run(["wasm-bindgen", core, "--target", "web", "--keep-lld-exports", "--no-typescript", "--out-dir", folder]);
  fs.renameSync(path.join(folder, "page_bg.wasm"), core);
  for (const name of fs.readdirSync(folder).filter((name) => isRelease && name.endsWith(".wasm"))) {
    const file = path.join(folder, name);
    const strip = ["--strip-debug", "--strip-producers", "--strip-target-features"];
    // Its output is shown only if it fails, as it warns of the names in each file that it drops.
    execFileSync("wasm-opt", ["-Oz", ...strip, file, "-o", file], { stdio: "pipe" });
  }
});
