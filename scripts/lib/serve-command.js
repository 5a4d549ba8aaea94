import { parseArgs } from "node:util";
import { build } from "./build.js";
import { serve } from "./server.js";
import { DIST, Failure, main, run } from "./shell.js";
import { needTrunkTools } from "./tools.js";

const USAGE = `Usage: scripts/serve [--port N]     build the release site and serve it (default: $PORT, or 8080)
       scripts/serve --watch [ARGS]  run \`trunk serve ARGS\`, which rebuilds on every change`;

/** @param {string[]} args */
function parsePort(args) {
  const { values } = parseArgs({ args, options: { port: { type: "string" } } });
  const port = values.port ?? (process.env.PORT || "8080");
  if (!/^\d+$/.test(port) || Number(port) > 65535) throw new Failure(`"${port}" is not a port.`);
  return Number(port);
}

await main(USAGE, async (args) => {
  if (args[0] === "--watch") {
    needTrunkTools();
    return run(["trunk", "serve", "--skip-version-check", ...args.slice(1)]);
  }
  const port = parsePort(args);
  const { name } = build({ folder: DIST });
  const site = await serve(DIST, { port }).catch((error) => {
    throw new Failure(`Cannot serve on port ${port} (${error.code}). Choose another with --port.`);
  });
  console.log(`${name} is at ${site.url} (Ctrl+C stops it)`);
});
