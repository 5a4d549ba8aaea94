// Fetches the wasm and the later files, each within a time limit. The wasm calls this too.

/** A download that brings nothing for this long has failed. */
const STALL_MS = 15_000;
/** The build ends each text file with this, so that one which is cut short can be told. */
const LAST_LINE = "\n# end\n";

/** The parts that have been asked for and not yet failed. @type {Map<string, Promise<WebAssembly.Module>>} */
const modules = new Map();
/** @type {Set<string>} */
const linkedChunks = new Set();
/** @type {Set<string>} */
const linkedParts = new Set();
/** @type {(value?: unknown) => void} */
let settle;

/** Resolves once the parts no longer need the network: all have arrived, or one has failed. */
export const partsSettled = new Promise((resolve) => (settle = resolve));

export class HttpError extends Error {
  /** @param {Response} response */
  constructor({ url, status }) {
    super(`${url}: HTTP ${status}`);
    this.status = status;
  }
}

/**
 * @template Content
 * @param {string} address
 * @param {(response: Response) => Promise<Content>} read
 * @param {(bytes: number) => void} [onBytes] Is told of each piece that arrives.
 */
async function download(address, read, onBytes) {
  const stall = new AbortController();
  let timer = setTimeout(() => stall.abort(), STALL_MS);
  /** @param {Response} response */
  async function watch({ body }) {
    const reader = body?.getReader();
    for (let piece; (piece = await reader?.read()) && !piece.done;) {
      clearTimeout(timer);
      timer = setTimeout(() => stall.abort(), STALL_MS);
      onBytes?.(piece.value.length);
    }
  }
  try {
    // With these options every engine uses a preloaded copy.
    const response = await fetch(address, { mode: "no-cors", credentials: "include", signal: stall.signal });
    if (!response.ok) throw new HttpError(response);
    // The service worker's copy is no download. A broken one is reported by its reader.
    if (!navigator.serviceWorker?.controller) watch(response.clone()).catch(() => {});
    return await read(response);
  } finally {
    clearTimeout(timer);
  }
}

/** Compiles as it arrives, where the host gives the right type. @param {Response} response */
async function compile(response) {
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** @param {(bytes: number) => void} onBytes */
export function compileCore(onBytes) {
  return download(/** @type {HTMLLinkElement} */ (document.getElementById("page-wasm")).href, compile, onBytes);
}

/** @param {string} name @param {(bytes: number) => void} [onBytes] */
export function compilePart(name, onBytes) {
  const module = modules.get(name) ?? download(document.documentElement.dataset.top + PARTS[name].file, compile, onBytes);
  modules.set(name, module);
  module.catch(() => modules.delete(name));
  return module;
}

/**
 * Adds a part to the running core. Code that parts share comes with each, and is added once.
 * @param {string} name @param {WebAssembly.ModuleImports} core Its exports.
 */
async function link(name, core) {
  try {
    const [module, imports] = [await compilePart(name), { __wasm_split: core }];
    for (const chunk of PARTS[name].chunks.filter((it) => !linkedChunks.has(it))) {
      const [bytes] = WebAssembly.Module.customSections(module, chunk);
      new WebAssembly.Instance(new WebAssembly.Module(bytes), imports);
      linkedChunks.add(chunk);
    }
    new WebAssembly.Instance(module, imports);
    linkedParts.add(name);
    // The workshop comes only when it is opened, so nothing waits for it.
    if (Object.keys(PARTS).every((it) => it === "workshop" || linkedParts.has(it))) settle();
    return true;
  } catch {
    settle();
    return false;
  }
}

/** A word list, a file of levels or a tune. @param {string} path */
async function text(path) {
  const content = await download(document.documentElement.dataset.files + path, (it) => it.text());
  // Some hosts answer for a missing file with their front page.
  if (!content.endsWith(LAST_LINE)) throw new Error(`${path} is not whole`);
  return content;
}

window.downloads = { link, text };
