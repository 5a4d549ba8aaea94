// The list of games in progress.
import { PHONE, expect, test } from "../player.js";
import { ROUND, expectScreen } from "../profile.js";

test.use({ viewport: PHONE.viewport });

/** Begins a game at each route, and returns them as they stand, the latest first. */
async function begin(player, ...routes) {
  const games = [];
  for (const route of routes) {
    await player.open(route);
    games.unshift(await player.press(...ROUND, "Space"));
  }
  return games;
}

test("every game in progress is listed, and opens as it was left", async ({ player, page }) => {
  const saved = page.locator("[data-saved]");
  await player.fixDate("2025-03-09T12:00:00");
  const games = await begin(player, "2048?seed=1", "2048?seed=2", "blocks?mode=dig", "2048?seed=3");
  await player.open("gems");
  await player.open("");
  await page.getByRole("link", { name: "Your games" }).click();
  await expect(saved, "a deal that nobody touched is not one").toHaveCount(games.length);
  await expect(saved.nth(1)).toContainText(/Blocks.*Dig.*9 Mar 2025/);
  await expect(saved.nth(1).locator("strong")).toHaveText(String(games[1].score));
  const pictures = await saved.locator("canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
  expect(new Set(pictures).size).toBe(games.length);

  const ids = await saved.evaluateAll((all) => all.map((it) => it.dataset.saved));
  for (const [place, { board, score }] of games.entries()) {
    await page.locator(`[data-saved="${ids[place]}"]`).click();
    await expectScreen(page, "play");
    expect(await player.reload()).toMatchObject({ board, score });
    await page.getByRole("link", { name: "Back" }).click();
  }
});

test("discarding asks first, and takes that game alone", async ({ player, page }) => {
  const [saved, sheet] = [page.locator("[data-saved]"), page.getByRole("dialog")];
  const discardFirst = () => page.locator("#shelf").getByRole("button", { name: "Discard" }).first();
  const [, kept] = await begin(player, "2048?seed=1", "2048?seed=2");
  await player.open("games");
  const id = await saved.first().getAttribute("data-saved");
  await discardFirst().click();
  await sheet.getByRole("button", { name: "Cancel" }).click();
  await expect(saved).toHaveCount(2);
  await discardFirst().click();
  await sheet.getByRole("button", { name: "Discard" }).press("Enter");
  await expect(saved).toHaveCount(1);
  await expect(page.locator("#shelf :focus"), "the keys keep a place on the page").toHaveCount(1);

  await player.open(`games/${id}`);
  await expect(page.getByRole("alert")).toContainText("not kept");
  expect(await player.open("2048")).toEqual(kept);
  await player.open("games");
  await discardFirst().click();
  await sheet.getByRole("button", { name: "Discard" }).click();
  await page.locator("#shelf-empty").getByRole("link").click();
  await expectScreen(page, "hub");
  await expect(page.getByRole("link", { name: "Your games" })).toBeHidden();
});

test("a game that is begun in another tab joins the list", async ({ player, page, context }) => {
  await player.open("games");
  await expect(page.locator("#shelf-empty")).toBeVisible();
  const other = await context.newPage();
  await other.goto("#/2048");
  await expectScreen(other, "play");
  for (const key of ROUND) await other.keyboard.press(key);
  await expect(page.locator("[data-saved]")).toHaveCount(1);
});
