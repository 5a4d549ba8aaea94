// Lessons, puzzles and achievements, as a newcomer meets them.
import { expectAccessible } from "../fixtures.js";
import { handsOn, slideRound, solve } from "../hands.js";
import { GUARD_MS, PHONE, expect, isOver, test } from "../player.js";

test.use(PHONE);

test("a first visit offers a lesson, which answers a wrong try", async ({ player, page }) => {
  const hands = handsOn(player, "finger");
  await player.open("2048");
  await player.click("Teach me");
  await expect(page.locator("#lesson")).toContainText("Keep your biggest tile in one corner");
  await expectAccessible(page);
  await hands.steer("Up");
  await player.wait(GUARD_MS * 2);
  await expect(page.locator("#result")).toContainText("left its corner. Begin with Down");
  await player.click("Again");
  for (const way of ["Down", "Left", "Left"]) await hands.steer(way);
  await player.wait(GUARD_MS * 2);
  await player.click("Next lesson");
  await expect(page.locator("#mode-name")).toHaveText("Lesson 2");
  expect(await player.open("2048")).toMatchObject({ mode: "standard" });
  await expect(player.button("Teach me")).toBeHidden();
});

test("a reviewed mistake comes back as a puzzle, and its grade is kept", async ({
  player,
  page,
}) => {
  await player.open("2048?mode=3x3&seed=2");
  await player.until(isOver, () => slideRound(handsOn(player, "keys")));
  await player.wait(GUARD_MS * 2);
  await player.click("Review");
  await expect(page.locator("#grade")).toBeVisible({ timeout: 30_000 });
  const grade = await page.locator("#grade").textContent();
  await page.locator("#marks button", { hasText: "?" }).first().click();
  await player.click("Show me");
  const [, better] = (await page.locator("#study-advice").textContent()).match(/^Slide (\w+)/);
  await expectAccessible(page);
  await player.press(...Array(6).fill("PageDown"));
  await expect(page.getByRole("link", { name: /^Lesson: \w/ })).toBeVisible();

  await page.goto("#/");
  await page.getByRole("link", { name: /^Puzzles/ }).click();
  await expect(player.button("Show me")).toBeVisible();
  await handsOn(player, "finger").steer(better[0].toUpperCase() + better.slice(1));
  await expect(page.locator("#study-title")).toHaveText("Yes, that is the best!");
  await player.click("Next");
  const [end, reveal] = [page.getByText("That is all for today"), player.button("Show me")];
  for (;;) {
    await expect(end.or(reveal).filter({ visible: true })).toBeVisible();
    if (await end.isVisible()) break;
    await player.click("Show me");
    await player.click("Next");
  }
  await page.goto("#/stats");
  await expect(page.locator(".grades strong")).toHaveText(grade);
});

test("a Gems hint stays drawn while a gem is picked", async ({ player, page }) => {
  await player.open("gems?seed=1");
  await player.press("Enter");
  await player.rest();
  const picked = await player.picture();
  await player.press("h");
  await expect(page.locator("#note-text")).toContainText("Swap row");
  await player.rest();
  expect(await player.picture()).not.toBe(picked);
});

test("an achievement is announced, and shown in Statistics", async ({ player, page }) => {
  await player.open("windows?mode=hard");
  await player.press("Enter");
  await solve(player);
  await expect(page.locator("#toast")).toContainText("Not a stone wasted · Against the clock");
  await page.goto("#/stats");
  await expect(page.locator("[data-achievement='windows.hard']")).toContainText("Earned");
  await expect(page.locator("[data-achievement='windows.large']")).toContainText("56 of 100");
  await expectAccessible(page);
});
