import path from "node:path";
import { parseArgs } from "node:util";
import { ROOT, run, say } from "./shell.js";
import { ALL_GAMES, chosenSite, parseGames } from "./site.js";
import { needTrunkTools } from "./tools.js";

/**
 * Writes a release, and returns what kind of site it is.
 * @param {{folder: string, games?: string[], settings?: string}} options `settings` is a file
 *   to use in place of the owner's, and of what the environment says.
 */
export function build({ folder, games = ALL_GAMES, settings }) {
  const fixed = settings && { SITE_SETTINGS: settings, SITE_URL: "" };
  const env = { SITE_GAMES: games.join(","), ...fixed };
  // Read here as well as by the hook, so that a mistake is told before the minutes of compiling.
  const site = chosenSite({ ...process.env, ...env });
  needTrunkTools();
  say(`Building ${path.relative(ROOT, folder)}/`);
  const flags = ["--release", "--locked", "--skip-version-check", "--log", "warn"];
  const isWhole = games.length === ALL_GAMES.length;
  const features = isWhole ? [] : ["--no-default-features", "--features", env.SITE_GAMES];
  // Trunk refuses the usual NO_COLOR=1.
  run(["trunk", "build", ...flags, ...features, "--dist", folder], {
    env: { ...env, NO_COLOR: "true" },
  });
  return site;
}

/** Reads `--games a,b`, `--games=a,b` or `--games a b`. @param {string[]} args */
export function gamesIn(args) {
  const { values, positionals } = parseArgs({
    args,
    options: { games: { type: "string", multiple: true } },
    allowPositionals: args[0]?.startsWith("--games"),
  });
  return values.games ? parseGames([...values.games, ...positionals].join(",")) : ALL_GAMES;
}
