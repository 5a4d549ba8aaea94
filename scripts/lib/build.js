// The release build: Trunk makes a plain site under target/, which is then packed into dist/.
import os from "node:os";
import path from "node:path";
import { DIST, ROOT, run, say } from "./shell.js";
import { needPackages, needTrunkTools } from "./tools.js";

export const PLAIN_SITE = path.join(ROOT, "target", "site");

/** Remaps this machine's paths, so that the wasm does not depend on where it was built. */
function rustFlags() {
  const cargoHome = process.env.CARGO_HOME || path.join(os.homedir(), ".cargo");
  return [`--remap-path-prefix=${cargoHome}=`, `--remap-path-prefix=${ROOT}=`];
}

export async function build() {
  needTrunkTools();
  needPackages("scripts");
  say("Compiling");
  const env = { CARGO_ENCODED_RUSTFLAGS: rustFlags().join("\x1f"), NO_COLOR: "true" };
  const flags = ["--release", "--locked", "--skip-version-check", "--log", "warn"];
  run(["trunk", "build", ...flags, "--dist", PLAIN_SITE], { env });
  say("Packing dist/");
  // Imported late, because it needs the packages installed above.
  const { pack } = await import("./pack.js");
  await pack(PLAIN_SITE, DIST);
}
