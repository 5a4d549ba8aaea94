// Every press lands where the player meant it to, and on nothing else.
import { GUARD_MS, PHONE, expect, isOver, test } from "../player.js";

/** One press in the corner wins. */
const ALMOST_WON = "windows?board=oox/oxx/xxx";

test("a result ignores play input for half a second", async ({ player }) => {
  const start = await player.open(ALMOST_WON);
  const won = await player.press("Enter");
  expect(won.state).toBe("won");
  expect(await player.press("Enter", "Space", "ArrowDown")).toEqual(won);
  await player.wait(GUARD_MS - 1);
  expect(await player.press("Enter")).toEqual(won);
  await player.wait(1);
  expect(await player.press("Enter")).toMatchObject({ board: start.board, state: "playing" });
});

test("an Enter that is held through the winning press keeps the result", async ({
  player,
  page,
}) => {
  await player.open(ALMOST_WON);
  await page.keyboard.down("Enter");
  await player.wait(2 * GUARD_MS);
  await page.keyboard.down("Enter");
  await player.sees({ state: "won" });
});

test("the second half of a double click does not press the result", async ({ player, page }) => {
  await player.open(ALMOST_WON);
  await player.mouse.tap(await player.onCell(0));
  const won = await player.look();
  // On a small screen the result's buttons lie where the board was.
  await player.button("Again").hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  expect(await player.look()).toEqual(won);
  expect(await player.click("Again"), "a click that is aimed").toMatchObject({ state: "playing" });
});

test("Shift+/ opens Help and holds no piece; Shift alone holds one", async ({ player, page }) => {
  await player.open("blocks?seed=4");
  const { board } = await player.press("Enter");
  await player.press("Shift+Slash");
  await expect(page.getByRole("dialog", { name: "Help" })).toBeVisible();
  await player.press("Escape");
  expect(await player.resume()).toMatchObject({ board, state: "playing" });
  expect((await player.press("Shift")).board).not.toBe(board);
});

test("pausing a timed game that has not begun starts no clock", async ({ player }) => {
  const start = await player.open("gems?mode=timed&seed=1");
  await player.click("Pause");
  expect(await player.wait(3000)).toEqual({ ...start, state: "paused" });
  await player.open("gems?mode=timed&seed=2");
  await player.press("p");
  expect(await player.wait(3000)).toMatchObject({ time: start.time, state: "paused" });
});

test("Blocks Classic offers only the moves that it has", async ({ player, page }) => {
  const offered = ["Left", "Right", "Soft drop", "Turn right"];
  const absent = /Hold|Hard drop|Turn left|anticlockwise|Space/i;
  await player.choose({ pad: true });
  const start = await player.open("blocks?mode=classic&seed=4");
  const pad = page.locator("#pad button");
  expect(await pad.evaluateAll((all) => all.map((it) => it.ariaLabel))).toEqual(offered);
  for (const part of ["#keys", "#note-text"]) {
    await expect(page.locator(part)).toContainText("←");
    await expect(page.locator(part)).not.toContainText(absent);
  }
  expect(await player.press("c", "z", "Space", "Shift")).toEqual(start);
  await player.press("h");
  await expect(page.locator("#note-text")).toHaveText(/column \d/);
  await expect(page.locator("#note-text")).not.toContainText(absent);
  await player.click("Help");
  await expect(page.locator("#dialog .keys")).toContainText("Turn right");
  await expect(page.locator("#dialog .keys")).not.toContainText(absent);
});

test.describe("in a low window", () => {
  test.use({ viewport: { width: 900, height: 400 } });

  test("a sheet stays open under a press on its scrollbar, or a drag out of it", async ({
    player,
    page,
  }) => {
    const sheet = page.getByRole("dialog");
    await player.open("2048");
    await player.click("Help");
    await expect(sheet.getByRole("link", { name: "Settings" })).toBeAttached();
    // Headless Chromium draws no scrollbar, but leaves the gutter that one would fill.
    await sheet.evaluate((it) => (it.style.paddingRight = "15px"));
    await player.mouse.tap(await player.point("#dialog", [0.99, 0.5]));
    await expect(sheet).toBeVisible();
    await player.mouse.stroke(await player.point("#dialog"), [400, 0]);
    await expect(sheet).toBeVisible();
    await player.mouse.tap(await player.point("#dialog", [1.1, 0.5]));
    await expect(sheet).toBeHidden();
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const [place, start] of Object.entries({
    "the board": (player) => player.onBoard(),
    "the pad": (player) => player.centreOf("Left"),
    "a button": (player) => player.centreOf("Hint"),
  })) {
    test(`a tap soon after a brisk swipe from ${place} is not swallowed`, async ({
      player,
      page,
    }) => {
      await player.choose({ pad: true });
      await player.open("snake?mode=wrap&seed=1");
      await player.press("Enter");
      const [from, pause] = [await start(player), await player.centreOf("Pause")];
      await player.finger.flick(from, [0, -140], 80);
      await player.finger.tap(pause);
      await expect(page.locator("main")).toHaveAttribute("data-state", "paused");
    });
  }

  test("a tap on the backdrop closes the sheet, and presses nothing beneath", async ({
    player,
    page,
  }) => {
    await player.open("2048?seed=1");
    const game = await player.press("ArrowLeft", "ArrowUp");
    const beneath = await player.centreOf("Modes");
    await player.click("Share");
    await player.finger.tap(beneath);
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(await player.rest()).toEqual(game);
  });

  test("a late tap, meant for the pad, does not throw the result away", async ({
    player,
    page,
  }) => {
    await player.choose({ pad: true });
    await player.open("blocks?seed=4");
    const drop = await player.centreOf("Hard drop");
    const end = await player.until(isOver, () => player.finger.tap(drop));
    await player.until(
      () => page.locator("#result").isVisible(),
      () => player.wait(100),
    );
    await player.button("Again").tap();
    expect(await player.look()).toEqual(end);
    await player.wait(GUARD_MS);
    await player.button("Again").tap();
    await player.sees({ state: "ready", score: 0 });
  });
});
