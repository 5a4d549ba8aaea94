// The Back arrow, and the browser's Back and Forward.
import { solve } from "../hands.js";
import { PHONE, expect, isOver, test } from "../player.js";
import { ROUND, expectScreen, golden, routeOf, setHidden, shareLink } from "../profile.js";

test.use({ viewport: PHONE.viewport });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const entries = (page) => page.evaluate(() => history.length);
const scrolled = (page) => page.evaluate(() => Math.round(scrollY));

/** Presses the arrow, which must lead to `screen` without adding to the history. */
async function backTo(page, screen) {
  const before = await entries(page);
  await link(page, "Back").click();
  await expectScreen(page, screen);
  expect(await entries(page)).toBe(before);
}

test("Statistics, Watch and Back returns to the very spot", async ({ player, page }) => {
  for (const mode of ["standard", "classic", "5x5"]) {
    await player.open(`2048?mode=${mode}`);
    await player.press(...ROUND, ...ROUND);
  }
  await player.open("");
  await link(page, "Statistics").click();
  for (const summary of await page.locator("#stats summary").all()) await summary.click();
  const watch = player.button("Watch").last();
  await watch.scrollIntoViewIfNeeded();
  const spot = await scrolled(page);
  expect(spot).toBeGreaterThan(0);
  await watch.click();
  await expect(page.locator("#scrubber")).toBeVisible();
  await backTo(page, "stats");
  expect(await scrolled(page)).toBe(spot);
  await expect(watch).toBeFocused();

  await setHidden(page, true);
  await setHidden(page, false);
  expect(await scrolled(page), "so does a look at another tab").toBe(spot);
  await expect(watch).toBeFocused();
  await backTo(page, "hub");
  await link(page, "Statistics").click();
  await expectScreen(page, "stats");
  expect(await scrolled(page), "a new visit starts at the top").toBe(0);
});

test("a game, Help, Settings and Back returns to the game", async ({ player, page }) => {
  await player.open("");
  await player.open("2048");
  const game = await player.press(...ROUND);
  await player.click("Help");
  await link(page, "Settings").click();
  await expectScreen(page, "settings");
  await player.reload();
  await backTo(page, "play");
  expect(await player.look()).toEqual(game);
  await expect(page.getByRole("dialog")).toBeHidden();
  await backTo(page, "hub");
});

test("an archive game goes back to its day, and picking days adds no steps", async ({
  player,
  page,
}) => {
  const day = page.locator("#daily time");
  await player.fixDate("2025-03-09T12:00:00");
  await player.open("");
  await player.open("daily");
  for (const date of ["2025-03-02", "2025-03-05"]) {
    await page.locator(`#daily-days [href$="${date}"]`).click();
    await expect(day).toHaveAttribute("datetime", date);
    await expect(day).toBeInViewport();
  }
  await page.locator("#daily-games a").first().click();
  await expectScreen(page, "play");
  await backTo(page, "daily");
  await expect(day).toHaveAttribute("datetime", "2025-03-05");
  await backTo(page, "hub");
});

test("from a link that was opened directly, the arrow leads one level up", async ({
  player,
  page,
}) => {
  await player.open("gems?date=2025-03-05");
  await backTo(page, "daily");
  await expect(page.locator("#daily time")).toHaveAttribute("datetime", "2025-03-05");
  await backTo(page, "hub");
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("the browser's Back closes a sheet, and stays in the game", async ({ player, page }) => {
  const sheet = page.getByRole("dialog");
  await player.open("");
  await player.open("2048");
  const game = await player.press(...ROUND);
  for (const name of ["Help", "Modes", "Share"]) {
    await player.click(name);
    await expect(sheet).toBeVisible();
    await page.goBack();
    await expect(sheet).toBeHidden();
    expect(await player.look()).toEqual(game);
  }
  // A sheet that was closed in another way costs no second press, in either direction.
  await player.click("Help");
  await player.click("Close");
  await page.goBack();
  await expectScreen(page, "hub");
  await page.goForward();
  await expectScreen(page, "play");
  expect(await player.look()).toEqual(game);
  await expect(sheet).toBeHidden();
});

test("Back and Forward deal nothing over a result, and restart no race", async ({
  player,
  page,
}) => {
  const { code } = golden("snake", "classic");
  await player.open("");
  for (const route of ["snake?size=10", `race/${code}`]) {
    await player.open(route);
    await player.press("ArrowUp");
    await player.until(isOver);
    const result = await player.rest();
    const verdict = await page.locator("#result").innerText();
    const expectResult = async () => {
      await expectScreen(page, "play");
      expect(await player.rest()).toEqual(result);
      await expect(page.locator("#result")).toHaveText(verdict, { useInnerText: true });
    };
    await player.open("stats");
    await page.goBack();
    await expectResult();
    await backTo(page, "hub");
    await page.goForward();
    await expectResult();
    await backTo(page, "hub");
  }
});

test("a friend's challenge is still there after playing it and going back", async ({
  player,
  page,
}) => {
  await player.open("2048?seed=1");
  await player.press(...ROUND);
  await player.open(routeOf(await shareLink(page)));
  await player.click("Play");
  const race = await player.press(...ROUND);
  await link(page, "Back").click();
  await expect(page.locator("#invitation")).toBeVisible();
  expect(await player.click("Play"), "and so is the race").toEqual(race);
});

test("returning to the levels opens the next unsolved one", async ({ player, page }) => {
  const card = page.locator("[data-card=windows]");
  await player.open("");
  for (const level of [1, 2]) {
    await card.click();
    await expect(page.locator("#mode-name")).toHaveText(`Level ${level}`);
    await solve(player);
    await backTo(page, "hub");
  }
  await player.open("windows?mode=levels");
  await expect(page.locator("#mode-name")).toHaveText("Level 3");
});
