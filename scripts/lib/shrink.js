// Makes a wasm module and its JavaScript glue small, without changing what they do.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { transform } from "esbuild";
import { ROOT, say } from "./shell.js";
import { namedByLikeness, withoutPanicLocations } from "./wasm-bytes.js";

/** @typedef {typeof import("binaryen").default} Binaryen */
/** @typedef {InstanceType<Binaryen["Module"]>} Module */
/** @typedef {"size" | "speed"} Goal */

/** wasm-bindgen's import and export names. Each ends in a hash, which gzip cannot shorten. */
const LINK_NAMES = /^(__wb|__externref|wasm_bindgen_)/;

/** Where every panic starts. With no panic hook they format a message for nobody, then trap. */
const PANICS =
  /^core(\[\w+\])?::(panicking::|(option|result)::(unwrap|expect)_failed|str::slice_error_fail|slice::index::slice_\w+_fail|cell::panic_already)/;

/**
 * @param {Buffer} wasm
 * @param {string} glue
 * @param {Goal} goal
 */
export async function shrink(wasm, glue, goal) {
  const { code, mangleCache } = await transform(withPlainCatches(glue), {
    mangleProps: LINK_NAMES,
    mangleCache: {},
  });
  // Optimising is the slow step, so its last result is kept.
  const key = createHash("sha256").update(wasm).update(glue);
  for (const file of ["shrink.js", "wasm-bytes.js", "../package-lock.json"]) {
    key.update(fs.readFileSync(new URL(file, import.meta.url)));
  }
  const folder = path.join(ROOT, "target", "shrunk", goal);
  const kept = path.join(folder, `${key.digest("hex")}.wasm`);
  if (!fs.existsSync(kept)) {
    say(`Optimising wasm for ${goal}`);
    const optimised = await optimise(wasm, mangleCache ?? {}, goal);
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(kept, optimised);
  }
  return { wasm: fs.readFileSync(kept), glue: code };
}

/**
 * wasm-bindgen makes a closure on each call that may throw, as most drawing calls may. Collecting
 * them would cause the slowest frames.
 * @param {string} glue
 */
function withPlainCatches(glue) {
  const plain = glue.replace(
    /function\(\) \{ return handleError\(function (\(.*?\)) \{(.*?)\}, arguments\); \}/gs,
    "function$1 { try {$2} catch (error) { keepError(error); } }",
  );
  if (plain === glue) throw new Error("wasm-bindgen's glue no longer has the expected form.");
  return `${plain}\nfunction keepError(error) { handleError(() => { throw error; }); }`;
}

/**
 * @param {Buffer} wasm
 * @param {Record<string, string | false>} shortNames
 * @param {Goal} goal
 */
async function optimise(wasm, shortNames, goal) {
  const { default: binaryen } = await import("binaryen");
  // The module's own target_features section says which features rustc used.
  const module = binaryen.readBinary(withoutPanicLocations(wasm));
  trapOnPanic(binaryen, module);
  renameLinks(binaryen, module, shortNames);
  module.runPasses(["strip-debug", "strip-producers", "strip-target-features"]);
  binaryen.setOptimizeLevel(goal === "size" ? 2 : 3);
  binaryen.setShrinkLevel(goal === "size" ? 2 : 0);
  // Browsers compile a function when it is first called: best for large ones to stay apart, and
  // for tiny ones not to exist.
  binaryen.setOneCallerInlineMaxSize(goal === "size" ? 1500 : 2 ** 31 - 1);
  binaryen.setAlwaysInlineMaxSize(4);
  // These trade repeats, which gzip gets nearly free, for local variables, which it does not.
  binaryen.clearPassesToSkip();
  if (goal === "size") ["local-cse", "merge-locals"].forEach(binaryen.addPassToSkip);
  binaryen.setZeroFilledMemory(true);
  // Rust puts its stack first, so only an overflowing stack reaches the lowest kilobyte.
  binaryen.setLowMemoryUnused(true);
  module.optimize();
  if (goal === "speed") return emit(module);

  // Rebuilding the control flow gives the optimiser another chance.
  for (let round = 0; round < 2; round++) {
    module.runPasses(["flatten", "rereloop"]);
    module.optimize();
  }
  module.optimize();
  const imports = functionsOf(binaryen, module).filter(({ base }) => base).length;
  const ordered = binaryen.readBinary(namedByLikeness(emit(module), imports));
  ordered.setFeatures(module.getFeatures());
  ordered.runPasses(["reorder-functions-by-name"]);
  return emit(ordered);
}

/** @param {Module} module */
function emit(module) {
  if (!module.validate()) throw new Error("The optimised wasm is not valid.");
  return Buffer.from(module.emitBinary());
}

/** @param {Binaryen} binaryen @param {Module} module */
function functionsOf(binaryen, module) {
  return Array.from({ length: module.getNumFunctions() }, (_, index) => {
    const ref = module.getFunctionByIndex(index);
    return { ...binaryen.getFunctionInfo(ref), ref };
  });
}

/** Every check stays; a failed one just traps at once.
 * @param {Binaryen} binaryen @param {Module} module */
function trapOnPanic(binaryen, module) {
  for (const { name, ref } of functionsOf(binaryen, module)) {
    // @ts-expect-error: binaryen's own types leave out its Function class.
    if (PANICS.test(name)) binaryen.Function.setBody(ref, module.unreachable());
  }
}

/** @param {Binaryen} binaryen @param {Module} module @param {Record<string, string | false>} shortNames */
function renameLinks(binaryen, module, shortNames) {
  for (const { name, module: from, base, params, results } of functionsOf(binaryen, module)) {
    const short = base && shortNames[base];
    if (!from || !short) continue;
    module.removeFunction(name);
    module.addFunctionImport(name, from, short, params, results);
  }
  const exports = Array.from({ length: module.getNumExports() }, (_, index) =>
    binaryen.getExportInfo(module.getExportByIndex(index)),
  );
  for (const { name, kind, value } of exports) {
    const short = shortNames[name];
    if (!short) continue;
    module.removeExport(name);
    if (kind === binaryen.ExternalFunction) module.addFunctionExport(value, short);
    else if (kind === binaryen.ExternalTable) module.addTableExport(value, short);
    else module.addGlobalExport(value, short);
  }
}
