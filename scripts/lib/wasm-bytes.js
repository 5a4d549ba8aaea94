// Two savings in a wasm file's bytes that Binaryen has no pass for.

const CUSTOM_SECTION = 0;
const CODE_SECTION = 10;
const DATA_SECTION = 11;
const FUNCTION_NAMES = 1;
const GZIP_WINDOW = 32_768;

class Reader {
  /** @param {Buffer} bytes */
  constructor(bytes, at = 0) {
    this.bytes = bytes;
    this.at = at;
  }

  /** An unsigned LEB128 number. */
  number() {
    let number = 0;
    for (let scale = 1; ; scale *= 128) {
      const byte = this.bytes[this.at++];
      number += (byte & 127) * scale;
      if (byte < 128) return number;
    }
  }

  /** Bytes that follow their length, as a view of the original. */
  sized() {
    const length = this.number();
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

/** @param {number} number @returns {number[]} */
const leb = (number) => (number < 128 ? [number] : [(number & 127) | 128, ...leb(number >> 7)]);
/** @param {number[]} bytes */
const sized = (bytes) => [...leb(bytes.length), ...bytes];
/** @param {string} text */
const sizedText = (text) => sized([...Buffer.from(text)]);

/** @param {Buffer} wasm @param {number} id */
function section(wasm, id) {
  for (const file = new Reader(wasm, 8); file.at < wasm.length;) {
    const [found, body] = [file.number(), file.sized()];
    if (found === id) return new Reader(body);
  }
  throw new Error(`The wasm has no section ${id}.`);
}

/**
 * Zeroes the file, line and column that rustc records for each place that can panic. Nothing
 * reads them once a panic is a bare trap, and stable Rust has no flag to leave them out.
 * @param {Buffer} original
 */
export function withoutPanicLocations(original) {
  const wasm = Buffer.from(original);
  const segments = section(wasm, DATA_SECTION);
  // The first segment holds the constants: its count, flags, `i32.const`, address and `end`.
  const [, , , address] = Array.from({ length: 5 }, () => segments.number());
  const data = segments.sized();
  const erased = [];
  for (let at = 0; at + 16 <= data.length; at += 4) {
    const [pointer, length, line, column] = [0, 4, 8, 12].map((n) => data.readUInt32LE(at + n));
    if (pointer < address || length > 500 || line > 50_000 || column > 500) continue;
    const file = data.subarray(pointer - address, pointer - address + length + 1);
    if (/^[ -~]+\.rs\0$/.test(file.toString("latin1")))
      erased.push(file, data.subarray(at, at + 16));
  }
  for (const bytes of erased) bytes.fill(0);
  return wasm;
}

/**
 * An order in which each function follows those it most resembles, so gzip finds more repeats.
 * @param {Buffer[]} bodies
 */
function orderByLikeness(bodies) {
  /** Each run of four bytes: how many functions have it, and where it was last placed.
   * @type {Map<number, {users: number, placed: number}>} */
  const runs = new Map();
  const runsOf = bodies.map((body) => {
    const keys = Array.from({ length: body.length - 3 }, (_, at) => body.readInt32LE(at));
    return [...new Set(keys)].map((key) => {
      const run = runs.get(key) ?? { users: 0, placed: -GZIP_WINDOW };
      runs.set(key, run);
      run.users++;
      return run;
    });
  });
  const shared = runsOf.map((all) => all.filter(({ users }) => users > 1));
  const byNearness = Float32Array.from(
    { length: GZIP_WINDOW },
    (_, gap) => 1 / Math.log2(gap + 16),
  );

  let end = 0;
  /** Runs count for more the rarer they are, and the nearer. @param {number} index */
  function likeness(index) {
    let sum = 0;
    for (const { users, placed } of shared[index]) {
      if (end - placed < GZIP_WINDOW) sum += byNearness[end - placed] / users;
    }
    return sum / (runsOf[index].length + 8);
  }

  const left = [...bodies.keys()];
  return bodies.map(() => {
    const scores = left.map(likeness);
    const [next] = left.splice(scores.indexOf(Math.max(...scores)), 1);
    end += bodies[next].length;
    for (const run of shared[next]) run.placed = end;
    return next;
  });
}

/**
 * Names the functions of a module that has no names, such that sorting by name orders them well.
 * @param {Buffer} wasm
 * @param {number} imports How many functions it imports, which come first in the numbering.
 */
export function namedByLikeness(wasm, imports) {
  const code = section(wasm, CODE_SECTION);
  const bodies = Array.from({ length: code.number() }, () => code.sized());
  const order = orderByLikeness(bodies);
  const entries = bodies.flatMap((_, index) => [
    ...leb(imports + index),
    ...sizedText(String(order.indexOf(index)).padStart(6, "0")),
  ]);
  const names = [
    ...sizedText("name"),
    FUNCTION_NAMES,
    ...sized([...leb(bodies.length), ...entries]),
  ];
  return Buffer.concat([wasm, Buffer.from([CUSTOM_SECTION, ...sized(names)])]);
}
