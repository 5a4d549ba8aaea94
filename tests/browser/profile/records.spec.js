// Statistics, medals, the history and backups.
import { expect, test } from "../fixtures.js";
import {
  ROUND,
  changeSettings,
  chooseFile,
  command,
  download,
  figure,
  lose,
  pressAll,
  standing,
  stored,
  visit,
} from "../profile.js";
import { shortestPresses } from "../tactics.js";

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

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
    ["", "neither a Fivefold backup nor a link"],
    [text.slice(0, -40), "damaged or cut short"],
    [Buffer.from("89504e470d0a1a0aff", "hex"), "neither a Fivefold backup nor a link"],
    [JSON.stringify({ ...backup, version: 2 }), "newer version"],
    [`${site.url}#/replay/${Object.values(backup.replays)[0].slice(0, -3)}`, "cut short"],
    [Buffer.alloc(16_000_001), "the limit is 16 MB"],
  ]) {
    await chooseFile(other, contents);
    await expect(other.getByRole("alert")).toContainText(reason);
  }
  await chooseFile(other, text);
  const plan = ["Records: 2", "Daily results: 1", "Replays: 2", "Saved games: 1", /Settings/];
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

test("an import is worked out at the yes, after whatever another tab has done", async ({
  page,
  context,
}) => {
  const record = async () => JSON.parse((await stored(page))["fivefold:record:2048?mode=standard"]);
  await visit(page, "2048");
  await pressAll(page, ROUND, 2);
  await visit(page, "settings", "settings");
  const { text } = await download(page, "Export");
  await page.evaluate(() => localStorage.clear());
  await chooseFile(page, text);
  await expect(command(page, "confirm")).toBeVisible();

  const other = await context.newPage();
  await visit(other, "settings", "settings");
  // Another tab learns of the clearing a moment later.
  await expect.poll(async () => Object.keys(await stored(other)).join()).not.toContain(":game:");
  await visit(other, "2048");
  await pressAll(other, ROUND, 8);
  const { score } = await standing(other);
  await expect.poll(record).toMatchObject({ best: score, played: 1 });
  await command(page, "confirm").click();
  expect(await record()).toMatchObject({ best: score, played: 2 });
  await visit(page, "games", "shelf");
  await expect(page.locator("[data-saved]")).toHaveCount(2);
});

test("the next medal is shown in play, and one that is won from then on", async ({ page }) => {
  const [next, gold] = [page.locator("#next-medal"), page.getByRole("img", { name: "Gold" })];
  await visit(page, "2048");
  await expect(next).toHaveText(/Bronze.*3,?000/);
  await pressAll(page, [...ROUND, "u"]);
  await expect(next, "help earns none").toBeHidden();
  await visit(page, "blocks?mode=sprint");
  await expect(next).toHaveText(/Bronze.*5:00/);

  await visit(page, "windows?mode=classic");
  for (const cell of shortestPresses((await standing(page)).board)) {
    await page.getByRole("gridcell").nth(cell).dispatchEvent("click");
  }
  await expect(gold).toBeVisible();
  await visit(page, "", "hub");
  await expect(page.locator("[data-card=windows]").filter({ has: gold })).toBeVisible();
  await visit(page, "stats", "stats");
  await expect(page.locator("#stats-medals li").filter({ has: gold })).toContainText("1");
});
