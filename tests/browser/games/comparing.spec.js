// Comparing moves beside a hint and in a review, and the drills of Blocks.
import { expectAccessible } from "../fixtures.js";
import { layoutFaults } from "../geometry.js";
import { GUARD_MS, PHONE, expect, test } from "../player.js";
import { command, golden, visit } from "../profile.js";

test.use(PHONE);
const SIZES = [[320, 568], [390, 844], [844, 390], [1280, 800]];

for (const [route, count, figure] of [
  ["2048?seed=1", 4, /% to make 128/],
  ["blocks?seed=1", 3, /Height \d/],
  ["gems?level=1", 3, /% to win the level/],
  ["windows?seed=1", 3, /more presses/],
  ["snake?seed=1", 3, /Food in \d+ steps/],
]) {
  test(`a hint in ${route} can be compared with other moves`, async ({ player, page }) => {
    const lines = page.locator("#lines-compared button");
    await player.open(route);
    await player.press("h");
    await player.click("Compare");
    await expect(lines).toHaveCount(count, { timeout: 30_000 });
    await expect(lines.first()).toContainText(figure);
    await expect(lines.first()).toContainText("Best");
    await player.rest();
    const best = await player.picture();
    await lines.nth(1).click();
    await player.rest();
    expect(await player.picture()).not.toBe(best);
    await expectAccessible(page);
  });
}

test("from any move of a review, a line is tried and taken back", async ({ player, page }) => {
  const lines = page.locator("#lines-compared button");
  await player.open(`review/${golden("gems", "moves").code}`);
  await expect(page.locator("#grade")).toBeVisible({ timeout: 30_000 });
  await player.click("Compare");
  await page.locator("#move-place").fill("3");
  await expect(page.locator("#study-title")).toContainText("Move 4 of");
  await expect(lines).toHaveCount(3, { timeout: 30_000 });
  const { board } = await player.rest();
  await lines.nth(2).click();
  await player.click("Play it");
  await player.wait(3000);
  expect((await player.look()).board).not.toBe(board);
  await player.wait(GUARD_MS);
  await player.click("Come back");
  await player.sees({ board });
});

test("in the finesse drill, a tap on the left half turns anticlockwise", async ({ player }) => {
  await player.open("blocks?mode=drills&seed=4");
  await player.click("Start");
  const start = (await player.wait(2000)).board;
  await player.finger.tap(await player.point("#canvas", [0.2, 0.5]));
  const left = (await player.wait(GUARD_MS)).board;
  await player.finger.tap(await player.point("#canvas", [0.8, 0.5]));
  expect((await player.look()).board).toBe(start);
  expect((await player.press("z")).board).toBe(left);
  expect(left).not.toBe(start);
});

test("compared moves fit every screen", async ({ page }) => {
  const first = page.locator("#lines-compared button").first();
  for (const route of ["2048", "blocks", "snake"]) {
    await visit(page, route);
    await page.keyboard.press("h");
    await command(page, "compare").click();
    await expect(first).toBeVisible();
    expect.soft(await layoutFaults(page, SIZES), route).toEqual([]);
  }
  await visit(page, `review/${golden("gems", "moves").code}`);
  await command(page, "compare-moves").click({ timeout: 30_000 });
  await expect(first).toBeVisible();
  expect(await layoutFaults(page, SIZES)).toEqual([]);
});
