// How Blocks handles: key repeat, drops and gestures.
import { handsOn, placePiece } from "../../hands.js";
import { PHONE, expect, isOver, test } from "../../player.js";
import { find, lockedCells, pieceAt } from "../../tactics.js";

// Seed 4 opens with a piece that is three cells wide, in columns 3 to 5.

const TICK_MS = 1000 / 60;

/** Lets ticks pass, and returns where the piece is. */
async function after(player, ticks) {
  return pieceAt((await player.wait(ticks * TICK_MS)).board);
}

test("a held direction repeats, and the newest one wins", async ({ player, page }) => {
  const { keyboard } = page;
  await player.fixChance(4);
  await player.open("blocks");
  await keyboard.down("ArrowRight");
  await player.sees({ state: "playing" });
  expect(await after(player, 9)).toMatchObject({ left: 4 });
  await keyboard.down("ArrowRight");
  expect(await after(player, 0), "the keyboard's own repeat").toMatchObject({ left: 4 });
  expect(await after(player, 1), "167 ms").toMatchObject({ left: 5 });
  expect(await after(player, 1)).toMatchObject({ left: 5 });
  expect(await after(player, 1), "33 ms more").toMatchObject({ left: 6 });
  expect(await after(player, 10)).toMatchObject({ left: 7 });
  await player.press("ArrowLeft");
  expect(await after(player, 0), "a tap the other way").toMatchObject({ left: 6 });
  expect(await after(player, 12), "and back to the wall").toMatchObject({ left: 7 });
  await keyboard.down("a");
  expect(await after(player, 30)).toMatchObject({ left: 0 });
  await keyboard.up("a");
  await keyboard.up("ArrowRight");
  expect(await after(player, 30)).toMatchObject({ left: 0 });

  await player.choose({ "repeat-delay": 50, "repeat-rate": 0, "soft-drop": "Instant" });
  await player.open("blocks?mode=sprint");
  await keyboard.down("ArrowRight");
  expect(await after(player, 2)).toMatchObject({ left: 4 });
  expect(await after(player, 1)).toMatchObject({ left: 7 });
  await keyboard.down("ArrowDown");
  expect(await after(player, 1)).toMatchObject({ bottom: 19 });
});

test("drops, hold and the lock delay", async ({ player, page }) => {
  const { keyboard } = page;
  const start = await player.open("blocks?seed=4");
  const held = await player.press("c");
  expect(held.board).not.toBe(start.board);
  expect(await player.press("Shift"), "a second hold").toEqual(held);
  const turned = await player.press("x");
  expect(turned.board).not.toBe(held.board);
  expect(await player.press("z")).toEqual(held);
  await player.press("Space");
  expect(find((await player.press("Shift")).board, "o")).toEqual(find(start.board, "o"));

  const { bottom } = pieceAt((await player.open("blocks?mode=sprint&seed=4")).board);
  await keyboard.down("ArrowDown");
  expect(await after(player, 15), "20 rows a second").toMatchObject({ bottom: bottom + 6 });
  await keyboard.up("ArrowDown");
  expect(await after(player, 15)).toMatchObject({ bottom: bottom + 6 });
  await player.sees({ score: 6 });
  await player.until(
    ({ board }) => pieceAt(board).bottom === 19,
    () => player.press("s"),
  );
  expect(lockedCells(await player.wait(28 * TICK_MS))).toBe(0);
  expect(lockedCells(await player.wait(3 * TICK_MS))).toBe(4);
  expect(lockedCells(await player.press("Space")), "a drop meant for the last piece").toBe(4);
  await player.wait(100);
  await keyboard.down("Space");
  await keyboard.down("Space");
  expect(lockedCells(await player.look()), "one drop, however long it is held").toBe(8);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("each gesture does one thing, to one piece", async ({ player }) => {
    const { finger } = player;
    const start = await player.open("blocks?seed=4");
    const [from, cell] = [await player.onBoard(), await handsOn(player, "finger").cellSize()];
    const { bottom } = pieceAt(start.board);
    await finger.down(from);
    await finger.move([-2.2 * cell, 4]);
    expect(await after(player, 7), "while the finger is down").toEqual({ left: 1, bottom });
    for (let row = 1; row <= 3; row++) {
      await finger.move([3, cell + 1]);
      expect(await after(player, 7), "a slow drag down").toEqual({ left: 1, bottom: bottom + row });
    }
    await finger.up();
    const lowered = await player.look();
    expect(lockedCells(lowered)).toBe(0);
    await finger.down(from);
    await finger.cancel();
    expect(await player.look(), "a cancelled touch is no tap").toEqual(lowered);

    await finger.stroke(from, [0, -60]);
    expect(await after(player, 0), "a flick up holds").toMatchObject({ bottom });
    await finger.down(from);
    await finger.move([0, 80]);
    const dropped = await player.look();
    expect(lockedCells(dropped)).toBe(4);
    await finger.move([0, 80]);
    await finger.move([60, 0]);
    await finger.up();
    expect(await player.look(), "the rest of the flick").toEqual(dropped);
  });

  test("a Sprint is finished with gestures alone", async ({ player, page }) => {
    test.slow();
    const hands = handsOn(player, "finger");
    await player.fixChance(1);
    await player.open("blocks?mode=sprint");
    const end = await player.until(isOver, () => placePiece(hands).then(() => player.wait(200, 5)));
    expect(end).toMatchObject({ state: "won", best: end.time });
    await player.rest();
    await expect(page.locator("#result-value")).toHaveText(end.time);
    await expect(page.locator("#remark")).toHaveText("New record");
  });
});
