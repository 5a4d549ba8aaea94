// Modes, the picker and the level map, and the ways from one game to the next.
import { handsOn, placePiece, slideRound, solve, swapGems } from "../hands.js";
import { expect, isOver, test } from "../player.js";
import { find, legalSwaps, wayToFood, widthOf } from "../tactics.js";

const sizeOf = (board) => {
  const rows = board.split("/");
  return `${board.includes(",") ? rows[0].split(",").length : widthOf(board)}x${rows.length}`;
};

/** For each game: a little play, and what each mode shows after it. */
const MODES = {
  2048: {
    play: (player) => slideRound(handsOn(player, "keys")),
    standard: { size: "4x4", goal: "2048", moves: "4" },
    classic: { size: "4x4", goal: "2048", moves: "4" },
    "3x3": { size: "3x3", goal: "256", moves: "4" },
    "5x5": { size: "5x5", goal: "8192", moves: "4" },
    "6x6": { size: "6x6", goal: "16384", moves: "4" },
    lessons: { size: "4x4", state: "over" },
  },
  blocks: {
    play: (player) => player.press("ArrowDown", "Space").then(() => player.wait(2000)),
    marathon: { locked: 4, lines: "0/150", level: "1", time: "0:02", pace: "0.50" },
    sprint: { locked: 4, lines: "0/40", time: "0:02.00" },
    ultra: { locked: 4, time: "1:58" },
    dig: { locked: 94, garbage: "10" },
    versus: { locked: 4, incoming: "0" },
    survival: { locked: 31, time: "0:02.00" },
    classic: { locked: 4, score: 0 },
    drills: { locked: 0, done: "0/20", slips: "1/20", time: "0:02.00" },
    practice: { locked: 4, lines: "0" },
    lessons: { locked: 16 },
  },
  gems: {
    play: async (player) => {
      await handsOn(player, "mouse").swap(legalSwaps((await player.look()).board)[0]);
      return player.wait(1000);
    },
    moves: { size: "8x8", "swaps-left": "29" },
    timed: { size: "8x8", time: "1:29", state: "playing" },
    zen: { size: "8x8", swaps: "1", level: "1" },
    classic: { size: "16x8", swaps: "1" },
    levels: { size: "7x7", "swaps-left": "14" },
    duel: { size: "8x8", "rival-swaps-left": "15" },
    lessons: { size: "8x8" },
  },
  windows: {
    play: solve,
    classic: { size: "4x6", state: "won" },
    easy: { size: "4x4", state: "won" },
    medium: { size: "5x6", state: "won" },
    hard: { size: "7x8", state: "won" },
    levels: { state: "won" },
    custom: { size: "5x5", state: "won" },
    lessons: { state: "won" },
  },
  snake: {
    play: async (player) => {
      const chase = ({ board }) =>
        player.press(`Arrow${wayToFood(board)}`).then(() => player.wait(2000 / 15));
      return player.until((seen) => seen.score > 0 || isOver(seen), chase);
    },
    classic: { size: "16x16", length: "5", food: 1, locked: 0, speed: "7.5" },
    wrap: { length: "5", food: 1 },
    maze: { length: "5", board: expect.stringContaining("X") },
    portal: { length: "5", food: 2 },
    rush: { length: "5", speed: "7.7" },
    levels: { size: "8x8", steps: "3", food: 2 },
    duel: { size: "16x16", length: "5", food: 2 },
    lessons: { score: 1 },
  },
};

for (const [game, { play, ...modes }] of Object.entries(MODES)) {
  test(`every mode of ${game} is played, and keeps a save of its own`, async ({ player, page }) => {
    const left = {};
    for (const [mode, expected] of Object.entries(modes)) {
      await player.open(`${game}?mode=${mode}&seed=2`);
      const seen = await play(player);
      const [locked, food] = ["X", "*"].map((letter) => find(seen.board, letter).length);
      expect({ ...seen, size: sizeOf(seen.board), locked, food }).toMatchObject({
        mode,
        ...expected,
      });
      if (!isOver(seen)) left[mode] = seen.board;
    }
    for (const [mode, board] of Object.entries(left)) {
      expect(await player.open(`${game}?mode=${mode}`)).toMatchObject({ board });
    }
    await player.click("Modes");
    await expect(page.locator("dialog :is(.mode, .mode-doors a)"), "no mode is left out").toHaveCount(
      Object.keys(modes).length,
    );
  });
}

test("limits of time and presses end a game", async ({ player, page }) => {
  const verdict = page.locator("#verdict");
  const limits = { "blocks?mode=ultra": 120, "gems?mode=timed": 90, "windows?mode=hard": 300 };
  for (const [route, seconds] of Object.entries(limits)) {
    await player.open(`${route}&seed=1`);
    // With its first piece off to the side, the stack in Blocks outlasts the clock.
    await player.press("Enter", ..."aaa");
    expect(await player.wait(seconds * 1000 - 100, 1.1)).toMatchObject({
      state: "playing",
      time: "0:01",
    });
    expect(isOver(await player.wait(100))).toBe(true);
    await player.rest();
    await expect(verdict).toHaveText("Time is up");
  }
  const { board, par } = await player.open("windows?mode=medium&seed=1");
  const [hands, limit] = [handsOn(player, "keys"), Number(par) + 6];
  await hands.pick(board.search(/[ox]/));
  expect(await player.press(...Array(limit - 2).fill("Space"))).toMatchObject({ state: "playing" });
  expect(await player.press("Space")).toMatchObject({
    state: "over",
    presses: `${limit}/${limit}`,
  });
  await expect(verdict).toHaveText("No presses left");
  expect(await player.click("Again")).toMatchObject({ board, state: "playing" });
});

test("every mode's card has a picture, and the chosen one is in view", async ({ player, page }) => {
  for (const [game, modes] of Object.entries(MODES)) {
    const names = Object.keys(modes).filter((name) => !/^(play|levels|lessons|duel|versus)$/.test(name));
    await player.open(`${game}?mode=${names.at(-1)}`);
    await player.click("Modes");
    await expect(page.locator(".mode canvas"), game).toHaveCount(names.length);
    await expect(page.locator(".mode[aria-pressed=true]"), game).toBeInViewport({ ratio: 1 });
    await player.press("Escape");
  }
});

test("the picker's choice is remembered", async ({ player, page }) => {
  const choose = (name) => page.getByRole("dialog").getByRole("button", { name }).click();
  await player.open("");
  await player.open("snake");
  await player.click("Modes");
  for (const name of [/^Wrap/, /^10/, /^Fast$/, /^Play$/]) await choose(name);
  const chosen = { mode: "wrap", speed: "12.0", board: expect.stringMatching(/^.{10}\//) };
  await player.sees({ ...chosen, state: "ready" });
  const { board } = await player.look();
  await player.press("Enter");
  expect(find((await player.wait(10_000 / 12)).board, "H"), "round the board").toEqual(
    find(board, "H"),
  );
  expect(await player.click("New game")).toMatchObject(chosen);
  await page.goBack();
  await expect(page.locator("#hub")).toBeVisible();
  await player.reload();
  expect(await player.open("snake")).toMatchObject(chosen);

  await player.open("blocks");
  await player.click("Modes");
  for (const name of [/^Marathon/, /^12$/, /^Play$/]) await choose(name);
  await player.sees({ mode: "marathon", level: "12" });
  await player.click("Modes");
  for (const name of [/^Dig/, /^Play$/]) await choose(name);
  await player.open("2048");
  expect(await player.open("blocks")).toMatchObject({ mode: "dig" });
});

test("the level map shows stars, and leads to any level", async ({ player, page }) => {
  const first = await player.open("windows?level=1");
  expect(await solve(player)).toMatchObject({ mode: "levels", state: "won", assisted: false });
  const second = await player.click("Next level");
  expect(second.board).not.toBe(first.board);
  await expect(page).toHaveURL(/level=2$/);
  await handsOn(player, "keys").pick(second.board.replaceAll("/", "").indexOf("x"));
  await player.press("Space");
  expect(await solve(player)).toMatchObject({ score: 100 * second.par - 50 });
  await player.reload();
  await page.getByRole("link", { name: "Levels" }).click();
  const levels = page.locator("[data-level]");
  await expect(levels).toHaveCount(60);
  await expect(levels.nth(0)).toHaveAccessibleName(/3 of 3 stars/);
  await expect(levels.nth(1)).toHaveAccessibleName(/2 of 3 stars/);
  await levels.last().click();
  await expect(page.locator("#mode-name")).toContainText("60");
  await solve(player);
  await expect(page.locator("#onward")).toHaveText("See the map");
  expect(await player.open("windows?level=1")).toMatchObject({
    board: first.board,
    best: `${first.par}00`,
  });
});

test("Undo and Redo retrace a game, across a reload", async ({ player }) => {
  const { board } = await player.open("2048?seed=2");
  const end = await player.press("w", "d");
  await expect(player.button("Redo")).toHaveAttribute("data-idle");
  await player.click("Undo");
  expect(await player.press("u")).toMatchObject({ board, score: 0, moves: "0" });
  await player.reload();
  await player.click("Redo");
  expect(await player.press("y")).toEqual(end);
  await expect(player.button("Redo")).toHaveAttribute("data-idle");
});

test("Restore brings back the game that New game or a link replaced", async ({ player }) => {
  await player.open("2048");
  await expect(player.button("Restore")).toBeHidden();
  const game = await slideRound(handsOn(player, "keys"));
  expect(await player.click("New game")).toMatchObject({ moves: "0", score: 0 });
  await player.press("r");
  await player.reload();
  expect(await player.click("Restore")).toEqual(game);
  await player.open("2048?seed=5");
  const linked = await player.press("ArrowLeft", "ArrowDown");
  expect(await player.click("Restore")).toEqual(game);
  expect(await player.reload()).toEqual(game);
  expect(await player.click("Restore"), "neither game is lost").toEqual(linked);

  await player.open("blocks");
  await placePiece(handsOn(player, "keys"));
  const stack = await player.look();
  await player.click("New game");
  expect(await player.click("Restore")).toEqual({ ...stack, state: "paused" });
});

test("a best is stored as it is beaten, by mode, and apart from assisted bests", async ({
  player,
  page,
}) => {
  const hands = handsOn(player, "keys");
  await player.open("2048");
  const { score } = await player.until(
    (seen) => seen.score >= 20,
    () => slideRound(hands),
  );
  expect(await player.reload()).toMatchObject({ best: String(score), assisted: false });
  expect(await player.press("u")).toMatchObject({ assisted: true });
  const helped = await player.until(
    (seen) => seen.score > score,
    () => slideRound(hands),
  );
  expect(await player.reload()).toMatchObject({ best: String(helped.score), assisted: true });
  expect(await player.press("r")).toMatchObject({ best: String(score), assisted: false });
  expect(await player.open("2048?seed=1")).toMatchObject({
    best: String(helped.score),
    assisted: true,
  });
  await player.open("");
  await expect(page.locator("[data-card='2048']")).toContainText(`Best ${score}`);
  expect(await player.open("2048?mode=classic")).toMatchObject({ best: "0" });

  await player.open("gems?size=8x8");
  const gems = await swapGems(handsOn(player, "mouse"));
  expect(await player.open("gems?size=16x8")).toMatchObject({ best: "0" });
  expect(await player.open("gems?size=8x8")).toMatchObject({ best: String(gems.score) });

  await player.open("windows?mode=easy");
  await solve(player);
  await expect(page.locator("#remark")).toHaveText("New record");
  expect(await player.press("r"), "the same board again").toMatchObject({ assisted: true });
  await solve(player);
  await expect(page.locator("#remark")).toHaveText("Assisted game");
  expect(await player.click("Next puzzle")).toMatchObject({ assisted: false });
});

/** Makes 256 in the 3×3 game of seed 1. */
const WINNING_KEYS =
  "swwdwdwwawdwwdwwdwwdddssdsdsdwwddwadwadadwadwaddawdaaawawawdwds" +
  "dwaaaawdwwdwwdawawdawdwawdwdasdwdwdawawaawdsdwwwwwsawawwdddawd";

test("a win is shown once: going on outlasts a reload", async ({ player, page }) => {
  await player.fixChance(1);
  await player.open("2048?mode=3x3");
  const won = await player.press(...WINNING_KEYS);
  expect(won).toMatchObject({
    state: "won",
    tile: "256",
    best: String(won.score),
    assisted: false,
  });
  expect(await player.press(..."wasd"), "it waits for the player's word").toEqual(won);
  expect(await player.reload()).toEqual(won);
  await expect(page.locator("#remark")).toHaveText("New record");
  expect(await player.click("Keep going")).toEqual({ ...won, state: "playing" });
  expect(await player.reload()).toEqual({ ...won, state: "playing" });
  const end = await player.until(isOver, () => slideRound(handsOn(player, "keys")));
  expect(end).toMatchObject({ state: "over", best: String(end.score) });
});
