import { build } from "./build.js";
import { DIST, Failure, main, run, say } from "./shell.js";
import { firstVisitBytes } from "./size.js";

const ARCHIVE = "fivefold-site.tar.gz";
const USAGE = `Usage: scripts/build

Writes the release site to dist/, and the same files to ${ARCHIVE}.
SITE_URL=https://… gives the preview card the full address that link previews want.`;

await main(USAGE, (args) => {
  if (args.length > 0) throw new Failure(`Unexpected argument "${args[0]}".\n${USAGE}`);
  build();
  run(["tar", "-czf", ARCHIVE, "-C", DIST, "."]);
  say(`Wrote dist/ and ${ARCHIVE}; a first visit loads ${firstVisitBytes()} bytes gzipped`);
});
