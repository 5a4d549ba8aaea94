// The custom game of Broken Windows, and pencil marks.
import { PHONE, expect, test } from "../../player.js";

const PRACTICE = "windows?board=oooo/oooo/oooo";

test("a ring is played from its link, resumes as a ring, and has its own help", async ({
  page,
  player,
}) => {
  await player.open("windows?mode=custom&shape=ring&board=ooox/oxox/ooox");
  await player.sees({ par: "1" });
  await player.reload();
  await player.press("?");
  await expect(page.getByRole("dialog")).toContainText("Ring flips the eight");
  await player.press("Escape");
  await player.mouse.tap(await player.onCell(5));
  await player.sees({ board: "xxxx/xxxx/xxxx", state: "won" });
});

test("a key marks a window, and the mark is drawn and read aloud", async ({ page, player }) => {
  await player.open(PRACTICE);
  await player.press("ArrowRight");
  await player.rest();
  const bare = await player.picture();
  await player.press("x");
  await player.rest();
  expect(await player.picture()).not.toBe(bare);
  await expect(page.locator("[aria-live]", { hasText: "row 1, column 2, marked" })).toBeAttached();
  await expect(page.locator("#cell-1")).toHaveAttribute("aria-label", /marked/);
  await player.press("x");
  await player.rest();
  expect(await player.picture()).toBe(bare);
});

test("marks are still there after a reload, also in a game with no press yet", async ({
  page,
  player,
}) => {
  const marked = () =>
    page.locator('[role=gridcell][aria-label*="marked"]').evaluateAll((all) => all.map((it) => it.id));
  await player.open("windows?mode=classic");
  await player.press("ArrowRight", "x");
  await player.reload();
  expect(await marked()).toEqual(["cell-1"]);
  await player.press("Enter", "x");
  await player.reload();
  expect(await marked()).toEqual(["cell-0", "cell-1"]);
});

test("a gamepad's shoulder marks the window under the cursor", async ({ page, player }) => {
  await player.open(PRACTICE);
  await page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, number) => ({ pressed: number === 5 }));
    navigator.getGamepads = () => [{ mapping: "standard", connected: true, buttons, axes: [0, 0] }];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(page.locator("[aria-live]", { hasText: "row 1, column 1, marked" })).toBeAttached();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the pencil on the largest house takes a finger", async ({ page, player }) => {
    const { board } = await player.open("windows?mode=custom&columns=10&rows=10&locks=0&seed=1");
    const pencil = await player.onCell(0, [0.5, -0.7]);
    await player.finger.tap({ x: pencil.x + 20, y: pencil.y - 15 });
    await player.finger.tap(await player.onCell(99));
    await player.sees({ board, presses: "0" });
    await player.finger.tap(pencil);
    await player.finger.tap(await player.onCell(0));
    await player.sees({ presses: "1" });
    await expect(page.locator("#cell-99")).toHaveAttribute("aria-label", /marked/);
  });
});
