#!/usr/bin/env node
// The least that speaks the Tetris Bot Protocol: it drops each piece, unturned, where it lies
// lowest. It knows its well only from the messages, so a wrong one makes its moves unplayable.
const CELLS = {
  I: [[-1, 0], [0, 0], [1, 0], [2, 0]],
  O: [[0, 0], [1, 0], [0, 1], [1, 1]],
  T: [[-1, 0], [0, 0], [1, 0], [0, 1]],
  S: [[-1, 0], [0, 0], [0, 1], [1, 1]],
  Z: [[-1, 1], [0, 1], [0, 0], [1, 0]],
  J: [[-1, 1], [-1, 0], [0, 0], [1, 0]],
  L: [[-1, 0], [0, 0], [1, 0], [1, 1]],
};
let board, queue;

const send = (message) => console.log(JSON.stringify(message));
const fits = (type, x, y) => CELLS[type].every(([dx, dy]) => board[y + dy]?.[x + dx] === null);

function landing(type, x) {
  let y = 30;
  while (fits(type, x, y - 1)) y--;
  return { location: { type, orientation: "north", x, y }, spin: "none" };
}

const HANDLERS = {
  rules: () => send({ type: "ready" }),
  start: (message) => ({ board, queue } = message),
  new_piece: ({ piece }) => queue.push(piece),
  suggest() {
    const moves = [...Array(10).keys()].filter((x) => fits(queue[0], x, 30)).map((x) => landing(queue[0], x));
    send({ type: "suggestion", moves: moves.sort((a, b) => a.location.y - b.location.y).slice(0, 1) });
  },
  play({ move: { location } }) {
    for (const [dx, dy] of CELLS[queue.shift()]) board[location.y + dy][location.x + dx] = "G";
    board = board.filter((row) => row.includes(null));
  },
};

send({ type: "info", name: "Dropper", version: "1", author: "Fivefold", features: [] });
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    HANDLERS[message.type]?.(message);
  }
});
