// The daily set, its calendar and its card.
import { GAMES } from "../fixtures.js";
import { handsOn, slideRound, solve, swapGems } from "../hands.js";
import { GUARD_MS, PHONE, expect, isOver, test } from "../player.js";
import { ROUND, command, expectScreen, figure, lose, pressAll, shareLink, standing, visit } from "../profile.js";

test.use({ viewport: PHONE.viewport, reducedMotion: "reduce" });

test.describe("at UTC+14", () => {
  test.use({ timezoneId: "Pacific/Kiritimati" });

  test("the daily set is the same everywhere on a calendar date", async ({
    page,
    freshPage,
    site,
  }) => {
    const friend = await freshPage({
      baseURL: site.url,
      timezoneId: "Pacific/Pago_Pago",
      viewport: { width: 900, height: 600 },
    });
    await page.clock.setFixedTime("2025-03-09T00:30:00+14:00");
    await friend.clock.setFixedTime("2025-03-09T23:30:00-11:00");
    for (const index of GAMES.keys()) {
      const deal = async (player) => {
        await visit(player, "daily", "daily");
        await expect(figure(player, "Date")).toHaveText("9 Mar 2025");
        await player.locator("#daily-games a").nth(index).press("Enter");
        await expect(player.locator("main")).toHaveAttribute("data-game", GAMES[index]);
        return standing(player);
      };
      expect(await deal(page)).toEqual(await deal(friend));
    }
    await visit(page, "daily", "daily");
    await page.clock.setFixedTime("2025-03-10T07:00:00+14:00");
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect(figure(page, "Date"), "after a night left open").toHaveText("10 Mar 2025");
    await visit(page, "2048?date=2025-03-12", "problem");
    await expect(page.getByRole("alert")).toContainText("not open yet");
  });

  test("a daily's first attempt counts, keeps a streak, and shares without spoilers", async ({
    page,
  }) => {
    const blocks = page.locator("#daily-games a", { hasText: "Blocks" });
    const playOn = async (date) => {
      await page.clock.setFixedTime(`${date}T12:00:00+14:00`);
      await visit(page, "daily", "daily");
      await blocks.click();
      await lose(page);
      return (await standing(page)).score;
    };
    await playOn("2025-02-28");
    const score = await playOn("2025-03-01");
    await page.getByRole("button", { name: "Restart" }).click();
    await expect(page.locator("#best-label")).toContainText("Assisted");
    await pressAll(page, ["Space", "ArrowLeft"], 2);
    await page.getByRole("link", { name: "Back" }).click();
    await expect(blocks.locator("strong")).toHaveText(String(score));
    await expect(figure(page, "Streak")).toHaveText("2");
    expect(await shareLink(page)).toMatch(/#\/daily\?date=2025-03-01$/);
    await expect(page.locator(".parcel")).toHaveText(
      `Fivefold daily set, 1 Mar 2025 ▫️ Blocks · Ultra: ${score} 🔥 2 days in a row`,
    );
    await visit(page, "", "hub");
    await expect(page.locator("#daily-status")).toHaveText("1 of 5 done · streak 2");

    // A missed day can be played from the archive, but does not mend the streak.
    await page.clock.setFixedTime("2025-03-03T12:00:00+14:00");
    await visit(page, "daily", "daily");
    await page.getByRole("link", { name: /\b2 March.*, 0 of 5 done/ }).click();
    await expect(figure(page, "Date")).toHaveText("2 Mar 2025");
    await blocks.click();
    await lose(page);
    await visit(page, "daily", "daily");
    await expect(page.getByRole("link", { name: /\b2 March.*, 1 of 5 done/ })).toBeVisible();
    await expect(page.locator("#daily-figures dd")).toHaveText(["3 Mar 2025", "0", "2"]);
  });
});

test("the front page and the daily set turn over at midnight", async ({ page }) => {
  const status = page.locator("#daily-status");
  await page.clock.install({ time: "2025-03-09T23:00:00" });
  await visit(page, "blocks?date=2025-03-09");
  await lose(page);
  await visit(page, "", "hub");
  await expect(status).toContainText("1 of 5");
  await page.clock.fastForward("01:00:00");
  await expect(status).toHaveText("streak 1");
  await visit(page, "daily", "daily");
  await page.clock.fastForward("24:00:00");
  await expect(page.locator("#daily-figures dd")).toHaveText(["11 Mar 2025", "0", "1"]);
  await expect(page.locator("#daily-games a").first()).toHaveAttribute("href", /2025-03-11$/);
});

test("Autoplay asks before it ends a daily attempt", async ({ player, page }) => {
  const [sheet, autoplay] = [page.getByRole("dialog"), page.locator("#autoplay")];
  await player.fixDate("2025-03-09T12:00:00");
  const start = await player.open("2048?date=2025-03-09");
  await autoplay.click();
  await sheet.getByRole("button", { name: "Cancel" }).click();
  await expect(autoplay).toHaveAttribute("aria-pressed", "false");
  expect(await player.wait(1000)).toEqual(start);

  await autoplay.click();
  await command(page, "confirm").click();
  await player.until(({ moves }) => moves >= 2);
  await autoplay.click();
  await autoplay.click();
  await expect(autoplay, "it asks only once").toHaveAttribute("aria-pressed", "true");
  await player.open("daily");
  await expect(figure(page, "Streak")).toHaveText("0");
});

test("Restart asks during a daily's first try, which counts if it is restored", async ({
  player,
  page,
}) => {
  const sheet = page.getByRole("dialog", { name: "Start this deal again?" });
  await player.fixDate("2025-03-09T12:00:00");
  const deal = await player.open("2048?date=2025-03-09");
  const first = await player.press(...ROUND, ...ROUND);
  await player.press("r");
  await sheet.getByRole("button", { name: "Cancel" }).click();
  await player.sees(first);

  await player.press("r");
  await sheet.getByRole("button", { name: "Restart" }).click();
  await player.sees({ board: deal.board, assisted: true });
  await player.click("Restore");
  await player.sees(first);
  const { score } = await player.until(isOver, () => player.press(...ROUND));
  await player.open("daily");
  const entry = page.locator("#daily-games a", { hasText: "2048" });
  await expect(entry.locator("strong")).toHaveText(String(score));
  await expect(figure(page, "Streak")).toHaveText("1");
});

test("each challenge leads to the next, and the day is shared as a card", async ({
  player,
  page,
  context,
}) => {
  test.slow();
  const hands = handsOn(player, "keys");
  const finish = {
    2048: () => slideRound(hands),
    blocks: () => hands.drop(),
    gems: () => swapGems(handsOn(player, "mouse")),
    windows: () => solve(player),
    snake: () => hands.steer("Up").then(() => player.wait(900)),
  };
  const card = async () => {
    await shareLink(page);
    await command(page, "copy").click();
    await expect(page.locator("#share-status")).toHaveText("Copied.");
    return (await page.evaluate(() => navigator.clipboard.readText())).split("\n");
  };
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await player.fixDate("2025-03-09T12:00:00");
  await player.open("");
  await player.open("daily");
  await expect(player.button("Share")).toBeHidden();
  await page.locator("#daily-games a", { hasText: "Windows" }).click();
  for (const game of ["windows", "snake", "2048", "blocks", "gems"]) {
    await expect(page.locator("main")).toHaveAttribute("data-game", game);
    if (game === "2048") {
      await slideRound(hands);
      await player.open("daily");
      expect(await card(), "an unfinished game is left out").toEqual([
        expect.stringContaining("9 Mar 2025"),
        expect.stringMatching(/^🥇 Broken Windows · Medium: \d/),
        expect.stringMatching(/^▫️ Snake · Rush: \d/),
        expect.stringMatching(/#\/daily\?date=2025-03-09$/),
      ]);
      await player.click("Close");
      await page.goBack();
      await expectScreen(page, "play");
    }
    await player.until(isOver, finish[game]);
    await player.rest();
    await player.wait(GUARD_MS);
    await player.press("Enter");
  }
  await expectScreen(page, "daily");
  expect(await card()).toHaveLength(2 + GAMES.length);
  await player.click("Close");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(page.locator("#daily-status")).toContainText("5 of 5");
  await expectScreen(page, "hub");
});

test("the calendar puts each day under its weekday, and offers none to come", async ({ page }) => {
  const days = page.locator("#daily-days");
  const centre = async (part) => part.boundingBox().then(({ x, width }) => x + width / 2);
  await page.clock.setFixedTime("2024-03-09T12:00:00");
  await visit(page, "daily", "daily");
  await expect(days.getByRole("link")).toHaveCount(9);
  await expect(page.getByRole("link", { name: "Later" })).toHaveCount(0);
  const today = days.locator("[aria-current=true]");
  await expect(today).toHaveAccessibleName(/^Saturday,? 9 March/);
  expect(await centre(today)).toBeCloseTo(await centre(days.locator("small").nth(5)), 0);
  await page.getByRole("link", { name: "Earlier" }).click();
  await expect(page.locator("#daily-month")).toHaveText("February 2024");
  await expect(days.getByRole("link")).toHaveCount(29);
  await page.getByRole("link", { name: "Later" }).click();
  await expect(today).toHaveText("9");
});
