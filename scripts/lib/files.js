import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { Failure } from "./shell.js";

/** @param {string | Buffer} content */
export function shortDigest(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 10);
}

/**
 * A site's files by their paths, which use forward slashes.
 * @extends {Map<string, Buffer>}
 */
export class Files extends Map {
  /** @param {string} folder */
  static read(folder) {
    const files = new Files();
    for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const file = path.join(folder, name);
      if (fs.statSync(file).isFile())
        files.set(name.replaceAll(path.sep, "/"), fs.readFileSync(file));
    }
    return files;
  }

  /** Removes a file and returns its content. @param {string} name */
  take(name) {
    const content = this.get(name);
    if (!content) throw new Failure(`Trunk made no ${name}. Is it linked in www/index.html?`);
    this.delete(name);
    return content;
  }

  /** Adds wasm under a name fixed by its bytes, so no cache can pair it with other glue.
   * @param {string} stem @param {Buffer} wasm */
  addWasm(stem, wasm) {
    const name = `${stem}-${shortDigest(wasm)}.wasm`;
    this.set(name, wasm);
    return name;
  }

  /** @param {string} folder */
  write(folder) {
    fs.rmSync(folder, { recursive: true, force: true });
    for (const [name, content] of this) {
      fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
      fs.writeFileSync(path.join(folder, name), content);
    }
  }
}
