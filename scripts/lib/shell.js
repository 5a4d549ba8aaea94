// Running other programs, and talking to the person at the terminal.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants, mkdirSync, openSync, readFileSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const WWW = path.join(ROOT, "www");
export const DIST = path.join(ROOT, "dist");

/** A failure whose message says all there is to say, so no stack is printed. */
export class Failure extends Error {}

/** Reports progress on stderr, leaving stdout to results. @param {string} text */
export function say(text) {
  console.error(`==> ${text}`);
}

/**
 * Runs a program in the checkout with its output shown, and tells whether it succeeded.
 * @param {string[]} command
 * @param {{cwd?: string, env?: Record<string, string>}} [options]
 */
export function attempt([program, ...args], { cwd = ROOT, env } = {}) {
  const result = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    stdio: "inherit",
  });
  if (result.signal === "SIGINT") process.exit(130);
  return result.status === 0;
}

/**
 * Like `attempt`, but a failure ends the script.
 * @param {string[]} command
 * @param {{cwd?: string, env?: Record<string, string>}} [options]
 */
export function run(command, options) {
  if (!attempt(command, options)) throw new Failure(`This failed: ${command.join(" ")}`);
}

/**
 * Does `work` while a program runs beside it, and then shows that program's output, which has
 * waited in a file. A failure of either ends the script.
 * @param {string[]} command @param {() => void} work
 */
export async function alongside([program, ...args], work) {
  const log = path.join(ROOT, "target", "alongside.log");
  mkdirSync(path.dirname(log), { recursive: true });
  const file = openSync(log, "w");
  const child = spawn(program, args, { cwd: ROOT, stdio: ["ignore", file, file] });
  const exit = once(child, "exit");
  const [own] = await Promise.allSettled([Promise.resolve().then(work), exit]);
  // Neither failure hides the other, and a log of success does not bury the work's.
  const hasFailed = child.exitCode !== 0;
  if (hasFailed || own.status === "fulfilled") process.stdout.write(readFileSync(log));
  if (hasFailed) say(`This failed: ${[program, ...args].join(" ")}`);
  if (own.status === "rejected") throw own.reason;
  if (hasFailed) throw new Failure("A check failed.");
}

/** What a program prints, or "" if it is missing or fails. @param {string[]} command */
export function output([program, ...args]) {
  const result = spawnSync(program, args, { cwd: ROOT, encoding: "utf8", maxBuffer: Infinity });
  return result.status === 0 ? result.stdout.trim() : "";
}

/** The full path of the first of these programs that exists. @param {string[]} programs */
export function which(...programs) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const candidates = programs.flatMap((name) =>
    folders.map((folder) => path.resolve(folder, name)),
  );
  return candidates.find((file) => {
    try {
      accessSync(file, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

/**
 * Runs a script's body with its arguments, or prints its usage.
 * @param {string} usage
 * @param {(args: string[]) => unknown} body
 */
export async function main(usage, body) {
  const args = process.argv.slice(2);
  if (args[0] === "--help" || args[0] === "-h") return console.log(usage);
  try {
    await body(args);
  } catch (error) {
    const { code, message } = /** @type {NodeJS.ErrnoException} */ (error);
    const isMisuse = `${code}`.startsWith("ERR_PARSE_ARGS");
    if (!isMisuse && !(error instanceof Failure)) throw error;
    console.error(`\nerror: ${message}${isMisuse ? `\n${usage}` : ""}`);
    process.exit(1);
  }
}
