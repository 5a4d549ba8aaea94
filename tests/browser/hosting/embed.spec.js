// `?embed`: one game in somebody else's page.
import { test } from "./embedding.js";
import { expect } from "../fixtures.js";
import { ROUND, expectScreen, follow, golden, pressAll } from "../profile.js";

test("it plays in a frame on another origin, and takes the keys only when asked", async ({
  page,
  site,
  embed,
}) => {
  const frame = await embed("2048/?embed");
  const main = frame.locator("main");
  await expect(main).toHaveAttribute("data-board");
  const start = await main.getAttribute("data-board");
  await expect(page.locator("input")).toBeFocused();

  await frame.locator("#board").click();
  await pressAll(page, ROUND);
  await expect(main).not.toHaveAttribute("data-board", start);
  await frame.getByRole("button", { name: "Share" }).click();
  const link = await frame.locator("#share-link").inputValue();
  expect(link.split("#/replay/")[0]).toBe(`${site.url}2048/`);
});

test("neither the game nor its sheets link to the rest of the site", async ({ page }) => {
  await page.goto("2048/?embed");
  await expect(page.locator("main")).toHaveAttribute("data-board");
  await pressAll(page, ROUND);
  await expect(page.locator('a:visible:not([href$="/2048"][href^="#/"])')).toHaveCount(0);
  for (const [name, content] of [
    ["Help", "In every game"],
    ["Modes", "Standard"],
  ]) {
    await page.getByRole("button", { name }).click();
    await expect(page.getByRole("dialog")).toContainText(content);
    await expect(page.locator('a:visible:not([href$="/2048"][href^="#/"])')).toHaveCount(0);
    await page.getByRole("button", { name: "Close" }).click();
  }
});

for (const [address, game] of [
  ["snake/?embed#/gems", "snake"],
  ["index.html?utm_source=x&Embed=1#/gems", "gems"],
  ["#/windows?mode=easy&embed", "windows"],
  ["?embed", "2048"],
  [`?embed#/replay/${golden("blocks", "marathon").code}`, "blocks"],
]) {
  test(`${address.slice(0, 40)} keeps to ${game}, whatever the route`, async ({ page }) => {
    await page.goto(address);
    const [main, other] = [page.locator("main"), game === "2048" ? "snake" : "2048"];
    await expect(main).toHaveAttribute("data-game", game);
    const replay = `replay/${golden(other, "classic").code}`;
    for (const route of ["", "stats", "daily", "games", other, replay]) {
      await follow(page, route);
      await expectScreen(page, "play");
      await expect(main).toHaveAttribute("data-game", game);
    }
    await page.reload();
    await expect(main).toHaveAttribute("data-game", game);
    await expect(page.locator("#exit")).toBeHidden();
  });
}

test("a wrong link is explained, and leads only to the game", async ({ page }) => {
  await page.goto("snake/?embed#/nowhere");
  await expect(page.getByRole("alert")).toContainText("nowhere");
  await page.locator('a:visible:not([href$="/2048"][href^="#/"])').click();
  await expect(page.locator("main")).toHaveAttribute("data-game", "snake");
});

test("a review can be closed", async ({ page }) => {
  await page.goto(`2048/?embed#/review/${golden("2048", "3x3").code}`);
  await page.getByRole("button", { name: "Close" }).click();
  await expect(page.getByRole("button", { name: "New game" })).toBeVisible();
});
