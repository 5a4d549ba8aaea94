// Trunk's pre_build hook: readies the checkout, so that a plain `trunk build` needs no other step.
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { ROOT, main, output, say } from "./shell.js";
import { WASM_TARGET, needPackages } from "./tools.js";

const CARGO_CONFIG = path.join(ROOT, ".cargo", "config.toml");
const HEADING = "# Written for this machine by scripts/lib/pre-build.js.";

/**
 * A panic in a library names its source file, in a folder that gives away the builder's user name.
 * Cargo's settings cannot name that folder by a variable, so each machine writes its own.
 */
function remapLocalPaths() {
  if (fs.existsSync(CARGO_CONFIG) && !fs.readFileSync(CARGO_CONFIG, "utf8").startsWith(HEADING))
    return say("Keeping your .cargo/config.toml. Without --remap-path-prefix, the wasm names your folders");
  const cargoHome = path.resolve(process.env.CARGO_HOME || path.join(os.homedir(), ".cargo"));
  const flags = [
    `--remap-path-prefix=${cargoHome}=cargo`,
    `--remap-path-prefix=${output(["rustc", "--print", "sysroot"])}=rust`,
  ];
  fs.mkdirSync(path.dirname(CARGO_CONFIG), { recursive: true });
  fs.writeFileSync(CARGO_CONFIG, `${HEADING}\n[target.${WASM_TARGET}]\nrustflags = ${JSON.stringify(flags)}\n`);
}

await main("Trunk runs this before each build. See Trunk.toml.", () => {
  needPackages("scripts");
  remapLocalPaths();
});
