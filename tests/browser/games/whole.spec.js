// Each game from its first move to its result, by each device, with a reload on the way and at the end.
import { handsOn, placePiece, slideRound, swapGems } from "../hands.js";
import { PHONE, expect, isOver, test } from "../player.js";
import { find, legalSwaps, shortestPresses, wayToFood } from "../tactics.js";

/** Reloads, in mid-animation if there is one. A clocked game comes back paused, and is resumed. */
async function expectResumed(player, { clocked = false } = {}) {
  const before = await player.look();
  expect(await player.reload()).toEqual({ ...before, state: clocked ? "paused" : "playing" });
  if (clocked) {
    expect(await player.wait(900)).toEqual({ ...before, state: "paused" });
    expect(await player.click("Resume")).toEqual(before);
  }
}

/** The result outlasts a reload, and one key starts the next game. */
async function expectResult(player, state, verdict) {
  const result = await player.rest();
  const heading = player.page.getByRole("heading", { name: verdict });
  expect(result.state).toBe(state);
  await expect(heading).toBeVisible();
  await expect(player.page.locator("#spoken")).toContainText(verdict);
  await expect(player.page.locator("#result-value")).toHaveText(String(result.score));
  expect(await player.reload()).toEqual(result);
  await expect(heading).toBeVisible();
  const next = await player.press("Enter");
  expect([next.score, isOver(next)]).toEqual([0, false]);
}

for (const device of ["keys", "mouse", "finger"]) {
  test.describe(`by ${device}`, () => {
    if (device === "finger") test.use(PHONE);

    test("2048 is played until nothing moves", async ({ player }) => {
      const hands = handsOn(player, device);
      await player.open("2048?seed=1&board=0,0,0/0,64,0/0,0,0");
      for (const [way, corner] of [
        ["Left", 3],
        ["Up", 0],
      ]) {
        await hands.steer(way);
        expect((await player.look()).board.split(/[,/]/)[corner]).toBe("64");
      }
      await player.open("2048?mode=3x3&seed=3");
      expect(await slideRound(hands)).toMatchObject({ state: "playing", moves: "4" });
      await expectResumed(player);
      const { board } = await player.until(isOver, () => slideRound(hands));
      expect(board.split(/[,/]/)).not.toContain("0");
      await expectResult(player, "over", "No moves left");
    });

    test("Blocks clears a line, and tops out", async ({ player }) => {
      const hands = handsOn(player, device);
      await player.open("blocks?seed=1");
      await player.until(
        ({ lines }) => lines !== "0/150",
        () => placePiece(hands),
      );
      await player.wait(1500);
      await expectResumed(player, { clocked: true });
      await player.until(isOver, () => hands.drop());
      await expectResult(player, "over", "Topped out");
    });

    test("Gems is played to its last swap", async ({ player }) => {
      const hands = handsOn(player, device);
      const { board } = await player.open("gems?seed=1");
      await hands.swap(legalSwaps(board)[0]);
      await player.sees({ "swaps-left": "29" });
      await expectResumed(player);
      const { score } = await player.until(isOver, () => swapGems(hands));
      expect(score).toBeGreaterThanOrEqual(30 * 30);
      await expectResult(player, "over", "No swaps left");
    });

    test("Broken Windows is solved at par", async ({ player, page }) => {
      const hands = handsOn(player, device);
      const { board, par } = await player.open("windows?seed=1");
      const [first, ...others] = shortestPresses(board);
      expect(Number(par)).toBe(1 + others.length);
      await hands.pick(board.replaceAll("/", "").indexOf("L"));
      await player.sees({ board, presses: "0" });
      await hands.pick(first);
      await expectResumed(player);
      for (const cell of others) await hands.pick(cell);
      await player.sees({ board: board.replaceAll("o", "x"), score: 100 * par });
      await expect(page.locator("#remark"), "a chosen deal earns no medal").toHaveText("Assisted game");
      await expect(page.locator("#result").getByRole("img", { name: "Gold" })).toHaveCount(0);
      await expectResult(player, "won", "All broken!");
    });

    test("Snake eats, and crashes", async ({ player }) => {
      const hands = handsOn(player, device);
      const start = await player.open("snake?seed=1&size=10&speed=slow");
      expect(await player.wait(900)).toEqual({ ...start, state: "ready" });
      await hands.steer("Up");
      const [[x, y]] = find(start.board, "H");
      expect(find((await player.wait(200)).board, "H")).toEqual([[x, y - 1]]);
      const chase = ({ board }) => hands.steer(wayToFood(board)).then(() => player.wait(200));
      expect(await player.until(({ score }) => score === 2, chase)).toMatchObject({ length: "6" });
      await expectResumed(player, { clocked: true });
      await player.until(isOver);
      await expectResult(player, "over", "Crashed");
    });
  });
}
