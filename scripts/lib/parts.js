// Makes one file of each part of the page's wasm. The splitter puts code that some parts share in
// dozens of small chunks, and a request for each would cost more than sending some twice.
import vm from "node:vm";
import { bundle } from "./bundle.js";

/** @typedef {import("./files.js").Files} Files */

const LOADER = "__wasm_split_load_";

/** Each part's files, its own last. Only the splitter's loader knows, so it is run to see what it
 * fetches. @param {Files} files @returns {Promise<[string, string[]][]>} */
async function filesOfParts(files) {
  const script = await bundle(files.text("split/__wasm_split.js"), "js", {
    globalName: "loaders",
    external: ["./page.js"],
    define: { "import.meta.url": '"file:///"' },
  });
  /** @param {string[]} fetched */
  const loadersOf = (fetched) =>
    vm.runInNewContext(`${script};loaders`, {
      URL,
      require: () => ({ initSync: () => ({}) }),
      fetch: async (/** @type {URL} */ url) => fetched.push(url.pathname.slice(1)),
      WebAssembly: { instantiateStreaming: () => new Promise(() => {}) },
    });
  return Object.keys(loadersOf([])).map((loader) => {
    /** @type {string[]} */
    const fetched = [];
    loadersOf(fetched)[loader]();
    return [loader.slice(LOADER.length), fetched];
  });
}

/** A length as wasm writes it. @param {number} number @returns {number[]} */
const leb128 = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb128(number >> 7)]);

/** What any module may end with, and `WebAssembly.Module.customSections` reads.
 * @param {string} name @param {Buffer} content */
function customSection(name, content) {
  const body = Buffer.concat([Buffer.from(leb128(name.length)), Buffer.from(name), content]);
  return Buffer.concat([Buffer.from([0, ...leb128(body.length)]), body]);
}

/**
 * Adds the core and the parts under hashed names. Returns the core's file, what boot.js must know of
 * each part, and the script that stands in for the splitter's own loader.
 * @param {Files} files
 */
export async function addParts(files) {
  const core = files.addHashed("page.wasm", files.take("split/page.wasm"));
  /** @type {Record<string, {file: string, bytes: number, chunks: string[]}>} */
  const parts = {};
  const loaders = [];
  for (const [part, needed] of await filesOfParts(files)) {
    // A split point's name is one of Rust's, which cannot start with a digit.
    const name = part === "twenty48" ? "2048" : part;
    const [own, chunks] = [files.take(`split/${needed.pop()}`), needed.map((file) => file.replace(/\D/g, ""))];
    const carried = needed.map((file, place) => customSection(chunks[place], files.need(`split/${file}`)));
    const wasm = Buffer.concat([own, ...carried]);
    parts[name] = { file: files.addHashed(`${name}.wasm`, wasm), bytes: wasm.length, chunks };
    loaders.push(`export const ${LOADER}${part} = loaderOf(${JSON.stringify(name)});`);
  }
  for (const name of files.keys()) if (name.startsWith("split/")) files.delete(name);
  return { core, parts, loaders: ['import { loaderOf } from "./loader.js";', ...loaders].join("\n") };
}
