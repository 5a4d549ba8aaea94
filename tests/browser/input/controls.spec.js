// Picking in Gems and Broken Windows, steering in Snake, the on-screen pads, and step mode.
import { handsOn } from "../hands.js";
import { PHONE, expect, test } from "../player.js";
import { GEMS_WITHOUT_MOVES, find, headOf, pieceAt } from "../tactics.js";

test.use(PHONE);

/** Swapping cells 2 and 3 makes a line in the top row, and 58 and 59 in the bottom one. */
const TWO_SWAPS = `gems?seed=1&board=ddbdefge${GEMS_WITHOUT_MOVES.slice(8, -8)}ffgfedge`;

test("Gems takes two taps, and refuses a swap that makes no line", async ({ player, page }) => {
  const hands = handsOn(player, "finger");
  const start = await player.open(TWO_SWAPS);
  await player.rest();
  const atRest = await player.picture();
  await hands.swap([6, 7]);
  await expect(page.locator("#spoken")).toHaveText("That makes no line.");
  expect(await player.wait(100)).toEqual(start);
  expect(await player.picture(), "they are seen to swap back").not.toBe(atRest);
  await player.rest();
  expect(await player.picture()).toBe(atRest);
  // A second tap puts a gem down, and a tap far away picks another.
  for (const cell of [2, 2, 3, 40, 2]) await hands.pick(cell);
  expect(await player.look()).toEqual(start);
  await hands.pick(3);
  await player.sees({ "swaps-left": "29", score: 30 });
});

test("a swap during a cascade applies if both gems stay put", async ({ player, page }) => {
  const hands = handsOn(player, "finger");
  await player.open(TWO_SWAPS);
  await hands.swap([2, 3]);
  const first = await player.wait(100);
  await hands.swap([1, 9]);
  await expect(page.locator("#spoken")).toHaveText("Those gems are still moving.");
  expect(await player.look()).toEqual(first);
  await hands.swap([58, 59]);
  const hurried = await player.rest();
  const picture = await player.picture();
  expect(hurried["swaps-left"]).toBe("28");

  await player.press("r");
  await hands.swap([2, 3]);
  await player.rest();
  await hands.swap([58, 59]);
  expect(await player.rest()).toEqual(hurried);
  expect(await player.picture()).toBe(picture);
});

test("pointing at a window shows what would flip; sliding off calls it off", async ({ player }) => {
  const { finger } = player;
  await player.open("windows?board=ooo/ooo/ooo");
  await player.rest();
  const plain = await player.picture();
  const [from, to] = [await player.onCell(4), await player.onCell(5)];
  await finger.down(from);
  await player.rest();
  expect(await player.picture()).not.toBe(plain);
  await finger.move([to.x - from.x, 0]);
  await finger.up();
  expect(await player.rest()).toMatchObject({ presses: "0" });
  expect(await player.picture()).toBe(plain);
  await player.mouse.moveTo(from);
  await player.rest();
  expect(await player.picture()).not.toBe(plain);
});

test("Snake queues two turns, never reverses, and chains swipes", async ({ player }) => {
  expect(headOf(await player.open("snake?seed=1&speed=slow"))).toEqual([4, 8]);
  await player.press("ArrowLeft");
  expect(headOf(await player.wait(200))).toEqual([5, 8]);
  await player.press("ArrowUp", "ArrowLeft", "ArrowDown");
  for (const cell of [
    [5, 7],
    [4, 7],
    [3, 7],
  ])
    expect(headOf(await player.wait(200))).toEqual(cell);
  await player.finger.down(await player.onBoard());
  for (const [leg, cell] of [
    [
      [0, -40],
      [3, 6],
    ],
    [
      [40, 0],
      [4, 6],
    ],
    [
      [0, -40],
      [4, 5],
    ],
  ]) {
    await player.finger.move(leg);
    expect(headOf(await player.wait(200))).toEqual(cell);
  }
});

test("the on-screen pads play Blocks and Snake", async ({ player, page }) => {
  const { finger } = player;
  const pad = (name) => player.point(`#pad [aria-label="${name}"]`);
  const tap = async (name) => finger.tap(await pad(name)).then(() => player.look());
  await player.open("blocks?seed=4");
  await expect(player.button("Hold")).toBeHidden();
  await player.choose({ pad: true });
  const start = await player.open("blocks?seed=4");
  expect((await tap("Turn right")).board).not.toBe(start.board);
  expect(await tap("Turn left")).toEqual({ ...start, state: "playing" });
  expect(pieceAt((await tap("Right")).board).left).toBe(4);
  expect(pieceAt((await player.wait(400)).board).left).toBe(4);
  expect(await tap("Soft drop")).toMatchObject({ score: 1 });
  await finger.down(await pad("Left"));
  expect(pieceAt((await player.wait(400)).board).left, "a held button repeats").toBe(0);
  await finger.move([0, -300]);
  await finger.up();
  expect(pieceAt((await tap("Hold")).board).left).toBeGreaterThan(2);
  expect(pieceAt((await player.wait(400)).board).left, "let go elsewhere").toBeGreaterThan(2);
  expect(find((await tap("Hard drop")).board, "X")).toHaveLength(4);

  await player.open("snake?seed=1&speed=slow");
  await player.wait(500);
  const path = { Up: [4, 7], Left: [3, 7], Down: [3, 8], Right: [4, 8] };
  for (const [name, cell] of Object.entries(path)) {
    await tap(name);
    expect(headOf(await player.wait(200))).toEqual(cell);
  }
  await player.open("2048");
  await expect(page.locator("#pad")).toBeHidden();
});

test("in step mode time moves only on input, and the game is assisted", async ({
  player,
  page,
}) => {
  await player.fixChance(4);
  await player.choose({ "step-mode": true });
  await player.open("snake");
  const stepped = await player.press("ArrowRight", "ArrowUp");
  expect([headOf(stepped), stepped.assisted]).toEqual([[5, 7], true]);
  await expect(page.locator("#spoken")).toContainText("Head at row 8, column 6, going up.");
  await player.rest();
  expect(await player.wait(5000)).toEqual(stepped);
  await handsOn(player, "finger").steer("Up");
  expect(headOf(await player.look())).toEqual([5, 6]);

  const { bottom } = pieceAt((await player.open("blocks")).board);
  const moved = await player.press("ArrowRight", "ArrowDown");
  expect([pieceAt(moved.board), moved.assisted]).toEqual([{ left: 4, bottom: bottom + 1 }, true]);
  await player.rest();
  expect(await player.wait(5000)).toEqual(moved);
  for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down("ArrowLeft");
  expect(pieceAt((await player.look()).board).left, "a held key goes on shifting").toBe(1);
});
