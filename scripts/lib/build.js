import { run, say } from "./shell.js";
import { needTrunkTools } from "./tools.js";

/** Writes the release to dist/. */
export function build() {
  needTrunkTools();
  say("Building dist/");
  const flags = ["--release", "--locked", "--skip-version-check", "--log", "warn"];
  // Trunk refuses the usual NO_COLOR=1.
  run(["trunk", "build", ...flags], { env: { NO_COLOR: "true" } });
}
