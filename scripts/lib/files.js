import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { Failure } from "./shell.js";

/** @param {string | Buffer} content */
export function shortDigest(content) {
  return createHash("sha256").update(content).digest("hex").slice(0, 10);
}

/** A digest in the form that browsers check. @param {string | Buffer} content */
export function integrity(content) {
  return `sha256-${createHash("sha256").update(content).digest("base64")}`;
}

/**
 * A site's files by their paths, which use forward slashes.
 * @extends {Map<string, Buffer>}
 */
export class Files extends Map {
  /** Hidden files are left out, as many hosts would not serve them. @param {string} folder */
  static read(folder) {
    const files = new Files();
    for (const name of fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      const file = path.join(folder, name);
      const isHidden = name.split(path.sep).some((part) => part.startsWith("."));
      if (!isHidden && fs.statSync(file).isFile())
        files.set(name.replaceAll(path.sep, "/"), fs.readFileSync(file));
    }
    return files;
  }

  /** @param {string} name */
  need(name) {
    const content = this.get(name);
    if (!content) throw new Failure(`Trunk made no ${name}. Is it linked in www/index.html?`);
    return content;
  }

  /** @param {string} name */
  text(name) {
    return this.need(name).toString();
  }

  /** Removes a file and returns its content. @param {string} name */
  take(name) {
    const content = this.need(name);
    this.delete(name);
    return content;
  }

  /** Adds a file with a digest of its bytes in its name, so that no cache can give a stale one.
   * @param {string} plainName @param {Buffer} content */
  addHashed(plainName, content) {
    const name = plainName.replace(".", `-${shortDigest(content)}.`);
    this.set(name, content);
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
