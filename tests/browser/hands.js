// One move of each game, made with keys, a mouse or a finger.
import { WAYS, legalSwaps, pieceAt, placement, shortestPresses, widthOf } from "./tactics.js";

const times = (count, key) => Array(Math.max(count, 0)).fill(key);

class Keys {
  constructor(player) {
    this.player = player;
  }

  steer(way) {
    return this.player.press(`Arrow${way}`);
  }

  /** Walks the cursor to a cell, and picks or presses it. */
  async pick(cell) {
    const { player } = this;
    const width = widthOf((await player.look()).board);
    const cursor = await player.page.getAttribute("#board", "aria-activedescendant");
    const from = Number(cursor.replace("cell-", ""));
    const dx = (cell % width) - (from % width);
    const dy = Math.floor(cell / width) - Math.floor(from / width);
    const across = times(Math.abs(dx), dx > 0 ? "ArrowRight" : "ArrowLeft");
    return player.press(...across, ...times(Math.abs(dy), dy > 0 ? "s" : "w"), "Space");
  }

  async swap([a, b]) {
    await this.pick(a);
    await this.steer(b === a + 1 ? "Right" : "Down");
  }

  turn() {
    return this.player.press("ArrowUp");
  }

  shift(cells) {
    return this.player.press(...times(Math.abs(cells), cells > 0 ? "ArrowRight" : "ArrowLeft"));
  }

  drop() {
    return this.player.press("Space");
  }
}

class Gestures {
  constructor(player, pointer) {
    Object.assign(this, { player, pointer });
  }

  async steer(way) {
    await this.pointer.stroke(
      await this.player.onBoard(),
      WAYS[way].map((unit) => unit * 70),
    );
  }

  async pick(cell) {
    await this.pointer.tap(await this.player.onCell(cell));
  }

  async swap([a, b]) {
    const [from, to] = [await this.player.onCell(a), await this.player.onCell(b)];
    await this.pointer.stroke(from, [to.x - from.x, to.y - from.y]);
  }

  async turn() {
    await this.pointer.tap(await this.player.onBoard());
  }

  /** The side of a cell of the well, in pixels. */
  cellSize() {
    const unit = () => Number(document.getElementById("stage").style.getPropertyValue("--unit"));
    return this.player.page.evaluate(unit);
  }

  async shift(cells) {
    if (cells === 0) return;
    const length = (cells + Math.sign(cells) * 0.3) * (await this.cellSize());
    await this.pointer.stroke(await this.player.onBoard(), [length, 0]);
  }

  drop() {
    return this.steer("Down");
  }
}

/** `device` is "keys", "mouse" or "finger". */
export function handsOn(player, device) {
  return device === "keys" ? new Keys(player) : new Gestures(player, player[device]);
}

/** Blocks: puts the falling piece in a good place. */
export async function placePiece(hands) {
  const { player } = hands;
  const { board } = await player.look();
  const { turns, left } = placement(board);
  for (let turn = 0; turn < turns; turn++) await hands.turn();
  await hands.shift(left - pieceAt(turns ? (await player.look()).board : board).left);
  await hands.drop();
}

/** Gems: makes the first legal swap, and watches the cascade out. */
export async function swapGems(hands) {
  await hands.swap(legalSwaps((await hands.player.look()).board)[0]);
  return hands.player.rest();
}

/** Broken Windows: clicks a shortest solution, and waits for the result. */
export async function solve(player) {
  const hands = handsOn(player, "mouse");
  for (const cell of shortestPresses((await player.look()).board)) await hands.pick(cell);
  return player.rest();
}

/** 2048: slides each way in turn. */
export async function slideRound(hands) {
  for (const way of Object.keys(WAYS)) await hands.steer(way);
  return hands.player.look();
}
