// Good moves, worked out from `data-board` alone.

export const WAYS = { Up: [0, -1], Right: [1, 0], Down: [0, 1], Left: [-1, 0] };

/** The `[x, y]` of each cell that holds `letter`, in reading order. */
export function find(board, letter) {
  const inRow = (row, y) => [...row].flatMap((cell, x) => (cell === letter ? [[x, y]] : []));
  return board.split("/").flatMap(inRow);
}

/** Blocks: how many cells have locked, in what the page shows. */
export const lockedCells = ({ board }) => find(board, "X").length;

/** Snake: where its head is, in what the page shows. */
export const headOf = ({ board }) => find(board, "H")[0];

export const widthOf = (board) => board.split("/")[0].replaceAll("!", "").length;

/** Gems: each swap that makes a line, as two cell numbers. */
export function legalSwaps(board) {
  const [width, gems] = [widthOf(board), [...board.toLowerCase().replace(/[!/]/g, "")]];
  const hasLine = (cells) =>
    cells.some((kind, at) => {
      const runs = (step) => kind !== "*" && [1, 2].every((n) => cells[at + n * step] === kind);
      return runs(width) || (at % width < width - 2 && runs(1));
    });
  return gems
    .flatMap((_, a) => [a + 1, a + width].map((b) => [a, b]))
    .filter(([a, b]) => b < gems.length && (b === a + width || b % width > 0))
    .filter(([a, b]) => hasLine(gems.with(a, gems[b]).with(b, gems[a])));
}

/** Broken Windows: the cells of a shortest solution, by elimination over GF(2). */
export function shortestPresses(board) {
  const [width, cells] = [widthOf(board), [...board.replaceAll("/", "")]];
  const setOf = (has) =>
    cells.reduce((set, _, at) => (has(at) ? set | (1n << BigInt(at)) : set), 0n);
  const apart = (a, b) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  const [basis, idle] = [[], []];
  const reduce = (start) =>
    basis.reduce(
      ([flips, presses], row) =>
        (flips ^ row[0]) < flips ? [flips ^ row[0], presses ^ row[1]] : [flips, presses],
      start,
    );
  for (const cell of cells.keys()) {
    if (cells[cell] === "L") continue;
    const row = reduce([
      setOf((at) => cells[at] !== "L" && apart(at, cell) < 2),
      1n << BigInt(cell),
    ]);
    (row[0] ? basis : idle).push(row);
  }
  const [, solution] = reduce([setOf((at) => cells[at] === "o"), 0n]);
  return idle
    .reduce((all, [, presses]) => all.flatMap((one) => [one, one ^ presses]), [solution])
    .map((set) => [...cells.keys()].filter((at) => (set >> BigInt(at)) & 1n))
    .reduce((best, presses) => (presses.length < best.length ? presses : best));
}

/** Snake: the way to a free cell that is nearest to the food. */
export function wayToFood(board) {
  const [rows, [[x, y]], [[foodX, foodY]]] = [board.split("/"), find(board, "H"), find(board, "*")];
  const distance = ([, [dx, dy]]) => Math.abs(x + dx - foodX) + Math.abs(y + dy - foodY);
  const free = ([, [dx, dy]]) => [".", "*"].includes(rows[y + dy]?.[x + dx]);
  return Object.entries(WAYS)
    .filter(free)
    .sort((a, b) => distance(a) - distance(b))[0][0];
}

/** Blocks: the falling piece's leftmost column and lowest row. */
export function pieceAt(board) {
  const cells = find(board, "o");
  return { left: Math.min(...cells.map(([x]) => x)), bottom: Math.max(...cells.map(([, y]) => y)) };
}

/** Blocks: the clockwise `turns`, and the `left` column, at which to drop the falling piece. */
export function placement(board) {
  const stack = board.replaceAll("o", ".").split("/");
  const choices = [];
  let cells = find(board, "o");
  for (let turns = 0; turns < 4; turns++, cells = cells.map(([x, y]) => [-y, x])) {
    const [minX, minY] = [0, 1].map((axis) => Math.min(...cells.map((cell) => cell[axis])));
    for (let left = 0; left < 10; left++) {
      const at = (top) => cells.map(([x, y]) => [x - minX + left, y - minY + top]);
      const fits = (top) => at(top).every(([x, y]) => stack[y]?.[x] === ".");
      let top = 0;
      while (fits(top) && fits(top + 1)) top++;
      if (fits(top)) choices.push({ turns, left, cost: roughness(stack, at(top)) - top });
    }
  }
  return choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));
}

/** Counts the edges between full and empty cells once a piece has locked; a covered gap costs more. */
function roughness(stack, piece) {
  const rows = stack.map((row) => [...row]);
  piece.forEach(([x, y]) => (rows[y][x] = "X"));
  const kept = rows.map((row) => row.join("")).filter((row) => row.includes("."));
  const edges = (line) => line.match(/X\./g)?.length ?? 0;
  const columns = [...kept[0]].map((_, x) => kept.map((row) => row[x]).join(""));
  const sum = (lines) => lines.reduce((total, line) => total + edges(line), 0);
  return 2 * sum(kept.map((row) => `X${row}`)) + 8 * sum(columns);
}

/** Gems: diagonal stripes of three kinds, in which no swap makes a line. */
export const GEMS_WITHOUT_MOVES = [...Array(8).keys()]
  .map((row) => "abcabcabcabc".substring(row % 3, (row % 3) + 8))
  .join("/");
