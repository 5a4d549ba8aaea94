// Writes replay codes by docs/formats.md alone, for games that would take too long to play.
import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";

export function seal(payload, version = 1) {
  const head = Buffer.alloc(8);
  head.writeUIntLE(payload.length, 0, 3);
  head[3] = version;
  head.writeUInt32LE(crc32(Buffer.from(payload), version), 4);
  return Buffer.from([...head, ...payload])
    .toString("base64url")
    .replace(/[-_]$/, "$&A");
}

const varint = (number) =>
  number < 128 ? [number] : [(number & 127) | 128, ...varint(number >> 7)];

/** The packed log of a game without a clock. */
function pack(actions, bits) {
  const tallies = Array.from({ length: 1 << bits }, () => [0, 0]);
  const bytes = [];
  let [low, high] = [0, 2 ** 32 - 1];
  for (const action of actions) {
    for (let place = bits - 1; place >= 0; place--) {
      const [node, bit] = [(action | (1 << bits)) >> (place + 1), (action >> place) & 1];
      const [zeros, ones] = tallies[node].map((seen) => 2 * seen + 1);
      const split = low + Math.floor(((high - low) * zeros) / (zeros + ones));
      [low, high] = bit ? [split + 1, high] : [low, split];
      if (++tallies[node][bit] === 1024) tallies[node] = tallies[node].map((seen) => seen >> 1);
      while (low >>> 24 === high >>> 24) {
        bytes.push(low >>> 24);
        [low, high] = [(low << 8) >>> 0, ((high << 8) | 255) >>> 0];
      }
    }
  }
  return [...bytes, high >>> 24];
}

const SIDE = 10;

/** Broken Windows from 10×10 intact windows, with these cells pressed. */
export function windowsCode(presses) {
  const board = Buffer.from(boardAfter([]));
  const setup = [4, 1, 128 + 1, ...Array(8).fill(0), ...varint(board.length), ...board];
  return seal([...setup, ...varint(2 * presses.length), ...pack(presses, 7)]);
}

/** What `data-board` should say after those presses. */
export function boardAfter(presses) {
  const broken = Array.from({ length: SIDE }, () => Array(SIDE).fill(false));
  for (const cell of presses) {
    const [x, y] = [cell % SIDE, Math.floor(cell / SIDE)];
    for (const column of [x - 1, x, x + 1]) if (column in broken[y]) broken[y][column] ^= true;
    for (const row of [y - 1, y + 1]) if (row in broken) broken[row][x] ^= true;
  }
  return broken.map((row) => row.map((cell) => (cell ? "x" : "o")).join("")).join("/");
}

/** `below(bound)` gives the same whole numbers for the same seed. */
export function seededRandom(seed) {
  let draws = 0;
  return (bound) => createHash("md5").update(`${seed} ${draws++}`).digest().readUInt32LE() % bound;
}
