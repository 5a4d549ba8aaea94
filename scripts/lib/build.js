// The release build: Trunk makes a plain site under target/, which is then packed into dist/.
import os from "node:os";
import path from "node:path";
import { DIST, ROOT, output, run, say } from "./shell.js";
import { needPackages, needTrunkTools } from "./tools.js";

const PLAIN_SITE = path.join(ROOT, "target", "site");

/** Remaps this machine's paths, so that the wasm does not depend on where it was built. */
function rustFlags() {
  const cargoHome = process.env.CARGO_HOME || path.join(os.homedir(), ".cargo");
  return [`--remap-path-prefix=${cargoHome}=`, `--remap-path-prefix=${ROOT}=`];
}

function sizeFlags() {
  // Small copies stay one instruction, and loops keep their own counters.
  const wanted = ["max-store-memcpy=1", "max-store-memmove=1", "max-store-memset=1", "disable-lsr"];
  // Older compilers lack some of these, and build a slightly larger page.
  const known = output(["rustc", "-Cllvm-args=--help-list-hidden"]);
  const options = wanted.filter((option) => known.includes(`--${option.split("=")[0]}`));
  // The stack comes first, and the address of a constant below 1 MiB is a byte shorter.
  const stack = `-Clink-arg=-zstack-size=${768 * 1024}`;
  return [stack, ...options.map((option) => `-Cllvm-args=-${option}`)];
}

export async function build() {
  needTrunkTools();
  needPackages("scripts");
  say("Compiling");
  const env = {
    CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f"),
    RUSTC_WRAPPER: path.join(ROOT, "scripts/lib/rustc-wrapper"),
    SIZE_FLAGS: sizeFlags().join(" "),
    NO_COLOR: "true",
  };
  const flags = ["--release", "--locked", "--skip-version-check", "--log", "warn"];
  run(["trunk", "build", ...flags, "--dist", PLAIN_SITE], { env });
  say("Packing dist/");
  // Imported late, because it needs the packages installed above.
  const { pack } = await import("./pack.js");
  await pack(PLAIN_SITE, DIST);
}
