// Snake's duel, by keys and by touch, with the rival in its worker.
import { expectAccessible } from "../../fixtures.js";
import { PHONE, expect, isOver, test } from "../../player.js";

/** The rows of the two snakes' heads, from the top. */
const rows = ({ board }) => ["H", "R"].map((head) => board.split("/").findIndex((row) => row.includes(head)));

test("friends steer a snake each at one keyboard, to three rounds", async ({ player, page }) => {
  expect(rows(await player.open("snake?mode=duel&rival=friend&seed=1"))).toEqual([12, 3]);
  await player.press("w", "ArrowDown");
  expect(rows(await player.wait(400))).toEqual([10, 5]);
  await player.until(isOver, () => player.press("s").then(() => player.wait(500, 4)));
  await player.rest();
  await expect(page.locator("#verdict")).toHaveText("Player 2 wins!");
  await expect(page.locator("#result-value")).toHaveText("0 – 3");
});

test("a rival's snake steers itself from the worker", async ({ player, page }) => {
  await player.open("snake?mode=duel&rival=8&seed=1");
  await expectAccessible(page);
  await player.press("Enter");
  await player.until((seen) => rows(seen)[1] !== 3, () => player.wait(100));
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("friends face to face swipe at once, each in their own half", async ({ player }) => {
    await player.open("snake?mode=duel&rival=friend&seed=1");
    await player.click("Start");
    const [near, far] = [await player.point("#canvas", [0.5, 0.8]), await player.point("#canvas", [0.5, 0.2])];
    const touch = (type, inwards) => {
      const touchPoints = [{ id: 0, x: near.x, y: near.y - inwards }, { id: 1, x: far.x, y: far.y + inwards }];
      return player.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0);
    await touch("touchMove", 50);
    await player.page.evaluate(() => window.nextTouch());
    expect(rows(await player.wait(400))).toEqual([10, 5]);
  });
});
