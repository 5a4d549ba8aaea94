import path from "node:path";
import { writeArchives } from "./archives.js";
import { build, gamesIn } from "./build.js";
import { DIST, ROOT, main, say } from "./shell.js";
import { ALL_GAMES } from "./site.js";
import { firstVisitBytes } from "./size.js";

const ARCHIVE = "fivefold-site";
const USAGE = `Usage: scripts/build [--games LIST]

Writes the release site to dist/, and the same files to ${ARCHIVE}.tar.gz and ${ARCHIVE}.zip.
www/site.json gives its name, address, accent colour and languages.

  --games LIST         only these of: ${ALL_GAMES.join(",")}
  SITE_URL=https://…   this address, in place of the one in the settings
  SITE_SETTINGS=FILE   these settings, in place of www/site.json`;

await main(USAGE, (args) => {
  const { address, games } = build({ folder: DIST, games: gamesIn(args) });
  writeArchives(DIST, path.join(ROOT, ARCHIVE));
  if (!address) say("www/site.json gives no address, which the sitemap and link previews need");
  const bytes = Math.max(...games.map((game) => firstVisitBytes(DIST, game)));
  say(`Wrote dist/, ${ARCHIVE}.tar.gz and ${ARCHIVE}.zip; a first visit loads up to ${bytes} bytes gzipped`);
});
