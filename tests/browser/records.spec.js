// Dailies, statistics, the history and backups.
import { GAMES, expect, test } from "./fixtures.js";
import {
  ROUND,
  changeSettings,
  chooseFile,
  command,
  download,
  fixSeeds,
  lose,
  pressAll,
  shareLink,
  standing,
  stored,
  visit,
} from "./profile.js";

test.beforeEach(fixSeeds);
test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

/** The value beside a label, in a list of figures. */
const figure = (parent, label) => parent.locator(`dt:text-is("${label}") + dd`);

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
    await page.getByRole("button", { name: "Again" }).click();
    await expect(page.locator("#best-label")).toContainText("Assisted");
    await pressAll(page, ["Space", "ArrowLeft"], 2);
    await page.getByRole("link", { name: "Back" }).click();
    await expect(blocks.locator("strong")).toHaveText(String(score));
    await expect(figure(page, "Streak")).toHaveText("2");
    expect(await shareLink(page)).toMatch(/#\/daily\?date=2025-03-01$/);
    await expect(page.locator(".parcel")).toHaveText(
      `Fivefold daily set, 1 Mar 2025 ▫️ Blocks: ${score} 🔥 2 days in a row`,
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
    await page.getByRole("link", { name: "Earlier" }).click();
    await expect(page.locator("#daily-month")).toHaveText("February 2025");
    await expect(page.locator("#daily-days a")).toHaveCount(28);
  });
});

test("statistics list games with dates, and each can be watched or raced", async ({ page }) => {
  await page.clock.setSystemTime("2025-03-09T12:00:00");
  await visit(page, "2048");
  await pressAll(page, ROUND, 8);
  const best = await standing(page);
  // The best game is left without another move after a reload.
  await page.reload();
  await command(page, "new").click();
  await pressAll(page, ROUND, 2);
  const second = await standing(page);
  await visit(page, "windows?level=1");
  await command(page, "autoplay").click();
  await expect(page.locator("#result")).toBeVisible();

  await visit(page, "stats", "stats");
  const panel = page.locator('#stats [data-hue="2048"]');
  await expect(figure(panel, "Played")).toHaveText("2");
  await expect(figure(panel, "Wins")).toHaveCount(0);
  await expect(figure(panel, "Time played")).toHaveText(/^0:\d\d$/);
  await expect(page.getByText("Not played yet.")).toHaveCount(4);
  const scores = [best, second, second, best].map(({ score }) => String(score));
  await expect(panel.locator("li b")).toHaveText(scores);
  await expect(panel.locator("li small")).toHaveText(Array(4).fill("9 Mar 2025 · unfinished"));
  await expect(panel.getByRole("img", { name: `the best being ${best.score}` })).toBeVisible();
  await expect(panel.getByRole("button", { name: "Watch" })).toHaveCount(4);

  await panel.getByRole("button", { name: "Watch" }).first().click();
  await expect(page.locator("#mode-name")).toContainText("Replay");
  await page.keyboard.press("End");
  expect(await standing(page)).toEqual({ ...best, state: "paused" });
  await visit(page, "2048");
  await command(page, "modes").click();
  await page.getByRole("button", { name: "Race my best" }).click();
  await expect(page.locator("#lead")).toHaveText("Even");
  await pressAll(page, ROUND, 8);
  expect(await standing(page)).toEqual(best);
  await expect(page.locator("#lead")).toHaveText("Even");
});

test("a backup carries everything to a fresh profile, once; a wrong file nothing", async ({
  page,
  freshPage,
  site,
}) => {
  await visit(page, "blocks?date=2025-01-01");
  await lose(page);
  await visit(page, "2048");
  await pressAll(page, ROUND, 5);
  const game = await standing(page);
  await changeSettings(page, { theme: "dark" });
  await visit(page, "settings", "settings");
  const { name, text } = await download(page, "Export");
  expect(name).toMatch(/^fivefold-backup-\d{4}-\d\d-\d\d\.json$/);
  const backup = JSON.parse(text);
  expect(backup.records["2048?mode=standard"].best).toBe(game.score);

  const other = await freshPage({ baseURL: site.url, locale: "en-GB" });
  for (const [contents, reason] of [
    ["", "neither a Fivefold backup nor a replay"],
    [text.slice(0, -40), "damaged or cut short"],
    [Buffer.from("89504e470d0a1a0aff", "hex"), "neither a Fivefold backup nor a replay"],
    [JSON.stringify({ ...backup, version: 2 }), "newer version"],
    [`${site.url}#/replay/${Object.values(backup.replays)[0].slice(0, -3)}`, "cut short"],
    [Buffer.alloc(16_000_001), "the limit is 16 MB"],
  ]) {
    await chooseFile(other, contents);
    await expect(other.getByRole("alert")).toContainText(reason);
  }
  await chooseFile(other, text);
  const plan = ["Records: 2", "Daily results: 1", "Replays: 2", "Games in progress: 1", /Settings/];
  await expect(other.locator("#dialog li")).toHaveText(plan);
  await other.getByRole("button", { name: "Cancel" }).click();
  expect(await stored(other)).toEqual({});

  const resaved = `\ufeff${JSON.stringify(backup, null, "\t").replaceAll("\n", "\r\n")}`;
  await chooseFile(other, Buffer.from(resaved, "utf16le"));
  await other.getByRole("button", { name: "Import", exact: true }).click();
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await chooseFile(other, text);
  await expect(other.getByRole("dialog")).toContainText("nothing that is not already here");
  await visit(other, "2048");
  expect(await standing(other)).toEqual(game);
  await expect(other.locator("#best")).toHaveText(String(game.score));
});
