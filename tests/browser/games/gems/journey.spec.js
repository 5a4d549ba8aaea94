// The Gems journey: from the front page to the map, by touch and keys, and with no network.
import { expectAccessible, installed, openGame, unplug } from "../../fixtures.js";
import { layoutFaults } from "../../geometry.js";
import { handsOn } from "../../hands.js";
import { GUARD_MS, PHONE, expect, isOver, test } from "../../player.js";
import { legalSwaps } from "../../tactics.js";

const SMALL_SCREENS = [
  [320, 568],
  [390, 844],
  [844, 390],
];

test.describe("on a phone", () => {
  test.use({ ...PHONE, reducedMotion: "reduce" });

  test("a newcomer wins level 1, and the map and the card lead on", async ({ page, player }) => {
    await player.fixChance(1);
    await player.open("");
    const card = page.locator('[data-card="gems"]');
    await card.click();
    await expect(page.locator("#aim")).toContainText("Collect red squares");
    await player.until(isOver, async ({ board }) => {
      await handsOn(player, "finger").swap(legalSwaps(board).at(-1));
      return player.rest();
    });
    await player.sees({ state: "won", goal: "red squares: 0 left." });
    await player.wait(GUARD_MS);
    const stars = await page.locator("#stars").getAttribute("data-count");
    await expect(player.button("Next level")).toBeVisible();
    await player.open("");
    await expect(card).toContainText("Level 2");
    await card.click();

    await page.getByRole("link", { name: "Levels" }).click();
    await expect(page.locator(".tally")).toHaveText(`${stars}/60`);
    await expect(page.locator('.trail [aria-current="true"]')).toHaveText("2");
    await expectAccessible(page);
    await page.locator('[data-level="100"]').click();
    await expect(page.locator("html")).toHaveAttribute("data-chapter", "5");
    await expectAccessible(page);
  });

  test("the largest level and its Modes fit small screens", async ({ page }) => {
    await openGame(page, "gems?mode=levels&level=100");
    await expect(page.locator("#aim")).toBeVisible();
    await page.waitForLoadState();
    expect(await layoutFaults(page, SMALL_SCREENS)).toEqual([]);
    await page.getByRole("button", { name: "Modes" }).click();
    expect(await layoutFaults(page, SMALL_SCREENS, { root: "#dialog" })).toEqual([]);
  });
});

test("a daily does not lead a newcomer's card away from level 1", async ({ page, player }) => {
  const { board } = await player.open("gems?date=2025-01-01");
  await handsOn(player, "keys").swap(legalSwaps(board)[0]);
  await player.open("");
  await expect(page.locator('[data-card="gems"]')).toHaveAttribute("href", /mode=levels&level=1$/);
});

test("slow levels are waited for, and failed ones tried again", async ({
  page,
  player,
  problems,
}) => {
  problems.allow(/503/);
  const asked = new Promise((resolve) => page.route("**/levels/gems.txt*", resolve, { times: 1 }));
  await player.open("snake");
  await page.goto("#/gems?level=3");
  await expect(page.getByRole("heading", { name: "Loading…" })).toBeVisible();
  await expect(page.locator("main")).not.toHaveAttribute("data-state");
  await expectAccessible(page);
  await (await asked).fulfill({ status: 503 });
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await expect(page.getByRole("link", { name: /anyway/ })).toHaveAttribute("href", /mode=moves/);
  await player.click("Try again");
  await expect(page.locator("#aim")).toContainText("make a bomb");
});

test("obstacles are read aloud, and cannot be picked up", async ({ page, player }) => {
  await player.open("gems?mode=levels&level=100&seed=1");
  for (const [cell, name] of [
    [0, /^off the board/],
    [2, /^relic/],
    [19, /on thick frost/],
    [31, /^crate, 3 hits/],
    [38, /^chained .* on frost/],
  ]) {
    await expect(page.locator(`#cell-${cell}`)).toHaveAttribute("aria-label", name);
  }
  await player.press("Enter");
  await expect(page.locator("[aria-live]", { hasText: "That cannot be moved" })).toBeAttached();
});

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow", locale: "zh-CN" });

  test("a level is played by keys with no network, in Chinese", async ({ page, player, site }) => {
    await player.open("");
    await installed(page);
    unplug(site);
    await player.open("gems?mode=levels&level=3&seed=1");
    await expect(page.locator("#aim")).toHaveText("四颗连成一线，合出炸弹。");
    const { board } = await player.look();
    await handsOn(player, "keys").swap(legalSwaps(board)[0]);
    const played = await player.rest();
    expect(played["swaps-left"]).toBe("15");
    await page.reload();
    await expect(page.locator("main")).toHaveAttribute("data-board", played.board);
  });
});
