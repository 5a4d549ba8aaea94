// Finds the build's tools, and installs the missing ones outside the checkout.
import { createHash } from "node:crypto";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Failure, ROOT, attempt, output, say, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";
export const TRUNK = "0.21.14";
/** Older versions of wasm-opt do not know all the features that rustc uses. */
const OLDEST_BINARYEN = 121;
const NPM_BINARYEN = "132.0.0";
export const WASM_SPLIT = "0.2.4";
const ACTIONLINT = "1.7.12";
/**
 * Trunk locks a libdeflate whose AVX-512 code GCC 16 rejects. These are
 * libdeflate's own switches for leaving that code out.
 */
const WITHOUT_AVX512 = ["AVX512VNNI", "VPCLMULQDQ"]
  .map((extension) => `-DLIBDEFLATE_ASSEMBLER_DOES_NOT_SUPPORT_${extension}`)
  .join(" ");
/** conda-forge's Rust, for machines where rustup cannot add the wasm target. */
const FALLBACK_RUST = "1.96.0";
const CACHE = path.join(
  process.env.XDG_CACHE_HOME || path.join(os.homedir(), ".cache"),
  "fivefold",
);

/** Puts a tool's folder in the cache first on PATH, and returns it. @param {string} name */
function useCached(name) {
  const folder = path.join(CACHE, name);
  process.env.PATH = path.join(folder, "bin") + path.delimiter + process.env.PATH;
  return folder;
}

/** @param {string} folder @param {string[]} packages */
function installFromConda(folder, ...packages) {
  const command = ["micromamba", "create", "-qy", "-p", folder, "-c", "conda-forge", ...packages];
  return which("micromamba") !== undefined && attempt(command);
}

/** An unoptimised build of these tools is minutes quicker, and runs fast enough.
 * @param {string} folder @param {string[]} args @param {Record<string, string>} [env] */
function installFromCargo(folder, args, env) {
  const command = ["cargo", "install", "--debug", "--force", "--root", folder, ...args];
  return attempt(command, { env: { CARGO_PROFILE_DEV_DEBUG: "0", ...env } });
}

/** @param {string} program @param {string} version */
function hasVersion(program, version) {
  return output([program, "--version"]).split(/\s+/).includes(version);
}

export function needRust() {
  if (!output(["cargo", "--version"])) throw new Failure("Rust is needed: https://rustup.rs");
}

export function needWasmTarget() {
  needRust();
  const installed = () =>
    fs.existsSync(output(["rustc", "--print", "target-libdir", "--target", WASM_TARGET]));
  if (installed()) return;
  const folder = useCached(`rust-${FALLBACK_RUST}`);
  if (installed()) return;
  say(`Installing Rust's ${WASM_TARGET} target`);
  if (attempt(["rustup", "target", "add", WASM_TARGET])) return;
  say(`rustup could not add it; installing Rust ${FALLBACK_RUST} from conda-forge in ${folder}`);
  installFromConda(folder, `rust=${FALLBACK_RUST}`, `rust-std-${WASM_TARGET}=${FALLBACK_RUST}`);
  if (!installed()) {
    throw new Failure(
      `Rust cannot build for the web. Install rustup (https://rustup.rs), then run: rustup target add ${WASM_TARGET}`,
    );
  }
}

/** @param {"rustfmt" | "clippy"} component */
export function needComponent(component) {
  needRust();
  if (output(["cargo", component.replace("rust", ""), "--version"])) return;
  say(`Installing ${component}`);
  if (!attempt(["rustup", "component", "add", component])) {
    throw new Failure(`${component} is missing. Install it the way you installed Rust.`);
  }
}

function needTrunk() {
  const folder = useCached(`trunk-${TRUNK}`);
  if (hasVersion("trunk", TRUNK)) return;
  say(`Installing Trunk ${TRUNK} in ${folder} (once; up to a few minutes)`);
  if (installFromConda(folder, `trunk=${TRUNK}`)) return;
  const CFLAGS = `${process.env.CFLAGS ?? ""} ${WITHOUT_AVX512}`;
  if (!installFromCargo(folder, ["trunk", "--version", TRUNK, "--locked"], { CFLAGS })) {
    throw new Failure(`Could not install Trunk. Put version ${TRUNK} on PATH: https://trunkrs.dev`);
  }
}

/** The command must be the very version of the crate. */
function needWasmBindgen() {
  const lock = fs.readFileSync(path.join(ROOT, "Cargo.lock"), "utf8");
  const version = /name = "wasm-bindgen"\s+version = "(.+)"/.exec(lock)?.[1];
  if (!version) throw new Failure("Cargo.lock does not list wasm-bindgen.");
  const folder = useCached(`wasm-bindgen-${version}`);
  if (hasVersion("wasm-bindgen", version)) return;
  say(`Installing wasm-bindgen ${version} in ${folder} (once; about a minute)`);
  const crate = ["wasm-bindgen-cli", "--version", version];
  const args = [...crate, "--no-default-features", "--bin", "wasm-bindgen"];
  // The newest crates may need a newer Rust than the README asks for, but a mirror may lack a locked one.
  if (!installFromCargo(folder, [...args, "--locked"]) && !installFromCargo(folder, args)) {
    throw new Failure(`Could not install wasm-bindgen. Try: cargo install ${crate.join(" ")}`);
  }
}

/** conda-forge's build is tried first, being several times quicker than npm's. */
function needWasmOpt() {
  const folder = useCached("binaryen");
  if (Number(/\d+/.exec(output(["wasm-opt", "--version"]))?.[0]) >= OLDEST_BINARYEN) return;
  say(`Installing wasm-opt in ${folder}`);
  if (installFromConda(folder, `binaryen>=${OLDEST_BINARYEN}`)) return;
  const npm = ["npm", "install", "--global", "--ignore-scripts", "--prefix", folder];
  if (!attempt([...npm, `binaryen@${NPM_BINARYEN}`])) {
    throw new Failure(`Could not install wasm-opt. Put Binaryen ${OLDEST_BINARYEN} or later on PATH.`);
  }
}

/** Tells whether actionlint is there, or could be had. */
export function wantActionlint() {
  const folder = useCached(`actionlint-${ACTIONLINT}`);
  return which("actionlint") !== undefined || installFromConda(folder, `actionlint=${ACTIONLINT}`);
}

function needWasmSplit() {
  const folder = useCached(`wasm-split-${WASM_SPLIT}`);
  if (fs.existsSync(path.join(folder, "bin"))) return;
  say(`Installing wasm-split ${WASM_SPLIT} in ${folder} (once; about a minute)`);
  const crate = ["wasm_split_cli_support", "--version", WASM_SPLIT, "--features", "build-binary", "--locked"];
  if (!installFromCargo(folder, crate)) throw new Failure(`Could not install ${crate[0]} with cargo.`);
}

/** What makes the page's wasm into its files. */
export function needSplitTools() {
  needWasmSplit();
  needWasmBindgen();
  needWasmOpt();
}

/** Everything that `trunk build` and `trunk serve` call. */
export function needTrunkTools() {
  needWasmTarget();
  needTrunk();
  needSplitTools();
}

/** Installs a folder's locked npm packages in the cache, and links its node_modules to them.
 * @param {"tests" | "scripts"} owner */
export function needPackages(owner = "tests") {
  const lock = fs.readFileSync(path.join(ROOT, owner, "package-lock.json"));
  const digest = createHash("sha256").update(lock).digest("hex").slice(0, 12);
  const folder = path.join(CACHE, `npm-${owner}-${digest}`);
  if (!fs.existsSync(folder)) {
    say(`Installing the packages of ${owner}/package.json in ${folder}`);
    fs.mkdirSync(CACHE, { recursive: true });
    // Renamed only when complete, so that an interrupted install is not taken for a finished one.
    const partial = fs.mkdtempSync(`${folder}-`);
    for (const file of ["package.json", "package-lock.json"]) {
      fs.copyFileSync(path.join(ROOT, owner, file), path.join(partial, file));
    }
    const done = attempt(
      ["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"],
      { cwd: partial },
    );
    if (done && !fs.existsSync(folder)) fs.renameSync(partial, folder);
    fs.rmSync(partial, { recursive: true, force: true });
    if (!done)
      throw new Failure("`npm ci` failed. Check that npm is installed and reaches its registry.");
  }
  const link = path.join(ROOT, owner, "node_modules");
  const packages = fs.realpathSync(path.join(folder, "node_modules"));
  if (fs.existsSync(link) && fs.realpathSync(link) === packages) return;
  fs.rmSync(link, { recursive: true, force: true });
  fs.symlinkSync(packages, link, "junction");
}
