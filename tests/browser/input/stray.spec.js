// Presses that were begun before the screen changed, and buttons that must not move.
import { GUARD_MS, PHONE, expect, isOver, test } from "../player.js";
import { arrival } from "../profile.js";

async function tapTwice(page, control) {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  for (let tap = 0; tap < 2; tap++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await arrival(page);
  }
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the second tap on a card, a level or a mode presses no window", async ({ page, player }) => {
    await player.open("");
    await tapTwice(page, page.locator("[data-card=windows]"));
    await player.sees({ game: "windows", presses: expect.stringMatching(/^0\b/) });
    for (const [door, choice] of [
      [page.getByRole("link", { name: "Levels" }), page.locator('[data-level="17"]')],
      [player.button("Modes"), page.getByRole("button", { name: /^Hard/ })],
    ]) {
      await player.wait(GUARD_MS);
      await door.click();
      await player.wait(GUARD_MS);
      await tapTwice(page, choice);
      await expect(page.getByRole("dialog")).toBeHidden();
      await player.sees({ presses: expect.stringMatching(/^0\b/) });
    }
    await player.wait(GUARD_MS);
    await tapTwice(page, page.getByRole("gridcell", { name: /broken|intact/ }).first());
    await player.sees({ presses: expect.stringMatching(/^2\b/) });
  });

  test("the second tap on a bin leaves its question open", async ({ page, player }) => {
    await player.open("2048?seed=1");
    await player.press("ArrowLeft", "ArrowUp");
    await player.open("games");
    await tapTwice(page, page.locator("#shelf-games .icon-button"));
    await expect(page.getByRole("dialog")).toBeVisible();
  });
});

for (const viewport of [{ width: 390, height: 720 }, { width: 1280, height: 800 }, { width: 844, height: 390 }]) {
  test(`after a loss at ${viewport.width}×${viewport.height}, four taps on Undo are four undos`, async ({ page, player }) => {
    await page.setViewportSize(viewport);
    await player.open("2048?mode=3x3&seed=1");
    const { moves } = await player.until(isOver, () => player.press("ArrowLeft", "ArrowUp", "ArrowRight", "ArrowDown"));
    await player.rest();
    await player.wait(GUARD_MS);
    const { x, y } = await player.centreOf("Undo");
    for (let tap = 0; tap < 4; tap++) await page.mouse.click(x, y);
    await player.sees({ moves: `${moves - 4}` });
    for (const button of await page.locator(":is(.actions, .bar) button:visible").all())
      expect((await button.locator("span").boundingBox()).height).toBeGreaterThan(8);
  });
}

test("Player 2's drop key does not leave the result of a match, which stays among the games", async ({ page, player }) => {
  await player.open("blocks?mode=versus&rival=friend");
  await player.click("Start");
  await player.until(isOver, () => player.press("Enter").then(() => player.wait(250, 4)));
  await player.rest();
  const result = await player.wait(4 * GUARD_MS);
  expect(await player.press("Enter", "Space")).toEqual(result);
  await player.click("Again");
  await player.open("games");
  await page.locator("#shelf-matches a").click();
  await expect(page.locator("main")).toHaveAttribute("data-board", result.board);
});

test("friends can each hold with a Shift at once, and Enter can be bound again", async ({ page, player }) => {
  await player.open("controls/blocks");
  await page.locator("#friends-keys summary").click();
  for (const [control, key] of [["hold-1", "ShiftLeft"], ["hold-2", "ShiftRight"], ["hard-2", "KeyK"], ["hard-2", "Enter"]]) {
    await player.wait(GUARD_MS);
    await page.locator(`#key-blocks-${control}`).click();
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await player.open("blocks?mode=versus&rival=friend&seed=1");
  await player.click("Start");
  const before = await player.wait(4000);
  await player.press("ShiftLeft+ShiftRight");
  const after = await player.look();
  expect([after.board === before.board, after.rivalBoard === before.rivalBoard]).toEqual([false, false]);
});

test("sideways, Player 1's pad lies in their own half", async ({ page, player }) => {
  await player.choose({ pad: true });
  await page.setViewportSize({ width: 844, height: 390 });
  for (const route of ["blocks?mode=versus&rival=friend", "snake?mode=duel&rival=friend"]) {
    await player.open(route);
    const [{ x, width }, middle] = [await page.locator("#pad").boundingBox(), await player.point("#canvas")];
    expect(x + width).toBeLessThan(middle.x);
  }
});
