// The files that a page asks for as it needs them. They go in a folder that is named by their
// content, so that a tab never gets those of a release other than its own.
import { shortDigest } from "./files.js";

const LATER = /^((art|levels|music|scenery|words)\/|coach\.)/;

/** Returns the folder, with its slash. @param {import("./files.js").Files} files */
export function moveLaterFiles(files) {
  const later = [...files].filter(([name]) => LATER.test(name));
  const folder = `files-${shortDigest(later.map(([name, content]) => name + shortDigest(content)).join())}/`;
  for (const [name, content] of later) {
    files.delete(name);
    // By this line the page knows that a text has arrived whole.
    files.set(folder + name, name.endsWith(".txt") ? Buffer.from(`${content}\n# end\n`) : content);
  }
  return folder;
}
