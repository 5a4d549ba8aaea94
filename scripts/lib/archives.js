// The site as single files, for hosts that take an upload.
import fs from "node:fs";
import { createRequire } from "node:module";
import { Files } from "./files.js";
import { run } from "./shell.js";
import { needPackages } from "./tools.js";

/** Writes `<name>.tar.gz` and `<name>.zip`, with the site's top at their own, and without hidden
 * files. @param {string} folder @param {string} name */
export function writeArchives(folder, name) {
  const files = Files.read(folder);
  // macOS's tar would add a `._` file for each file's metadata.
  const tar = ["tar", "--no-xattrs", "--exclude", "*/.*", "-czf", `${name}.tar.gz`];
  run([...tar, "-C", folder, ...fs.readdirSync(folder).filter((it) => !it.startsWith("."))], {
    env: { COPYFILE_DISABLE: "1" },
  });

  needPackages("scripts");
  /** @type {typeof import("fflate")} */
  const { zipSync } = createRequire(import.meta.url)("fflate");
  fs.writeFileSync(`${name}.zip`, zipSync(Object.fromEntries(files)));
}
