// The later files: what waits for them, and what happens when they stall, fail or change.
import { Files } from "../../../scripts/lib/files.js";
import { editHtml, pagesIn } from "../../../scripts/lib/html.js";
import { addServiceWorker } from "../../../scripts/lib/offline.js";
import { addPolicies } from "../../../scripts/lib/policy.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { GAMES, expect, installed, later, loaded, openGame, test, unplug } from "../fixtures.js";
import { beginGame } from "./releases.js";

const release = Files.read(STOCK_SITE.folder);
const isPart = (name) => (file) => file.startsWith(`${name}-`);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const refuse = (site, matches) => (site.intercept = (file, response) => matches(file) && response.destroy());

/** Holds back the matching files until the result is called. */
function holdBack(site, matches) {
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  site.intercept = (file) => matches(file) && held;
  return letGo;
}

function goOnline(page, site) {
  site.intercept = undefined;
  return page.evaluate(() => dispatchEvent(new Event("online")));
}

test.beforeEach(({ problems }) => problems.allow(/Failed to load resource/));

test("the other parts follow unasked, each once, and then need no network", async ({ page, site }) => {
  await openGame(page, "2048");
  await loaded(page);
  const wasm = site.requests.filter((file) => file.endsWith(".wasm")).map((file) => file.split("-")[0]);
  expect(wasm.slice(0, 2).sort()).toEqual(["2048", "page"]);
  expect(wasm.sort()).toEqual([...GAMES, "hub", "menus", "page"].sort());
  unplug(site);
  for (const game of GAMES) await openGame(page, game);
});

test("the parts follow even if the first screen needs none", async ({ page, site }) => {
  await page.goto("#/nowhere");
  await expect(page.getByRole("alert")).toBeVisible();
  await loaded(page);
  unplug(site);
  await openGame(page, "snake");
});

test("a card that is tapped does not wait for the parts before it", async ({ page, site }) => {
  site.intercept = isPart("menus"); // Never answered.
  await page.goto("./");
  await page.locator("[data-card=snake]").click();
  await expect(page.locator("main")).toHaveAttribute("data-game", "snake");
});

test("a press that needs the menus is kept for them, and play goes on meanwhile", async ({ page, site }) => {
  const arrive = holdBack(site, isPart("menus"));
  const board = await beginGame(page);
  await button(page, "Help").click();
  await button(page, "Help").click();
  await expect(page.locator("#toast")).toHaveText("Loading…");
  arrive();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("#toast")).toBeEmpty();
  await expect(page.locator("main")).toHaveAttribute("data-board", board);
});

test("a press whose part fails says so, and works the next time", async ({ page, site }) => {
  refuse(site, isPart("menus"));
  await openGame(page, "2048");
  await button(page, "Help").click();
  await expect(page.locator("#toast")).toContainText("could not be loaded");
  site.intercept = undefined;
  await button(page, "Help").click();
  await expect(page.getByRole("dialog")).toBeVisible();
});

test("a saved game outlasts its part's failure, and opens when the network returns", async ({ page, site }) => {
  const board = await beginGame(page);
  refuse(site, isPart("2048"));
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.evaluate(() => (location.hash = "#/games"));
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  await page.goBack();
  await goOnline(page, site);
  await expect(page.locator("main")).toHaveAttribute("data-board", board);
});

test("levels that are cut short are a failed download", async ({ page, site }) => {
  const levels = later("levels/gems.txt");
  site.intercept = (file, response) => file === levels && response.end(release.get(file).subarray(0, 900));
  await page.goto("#/gems?level=90");
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  site.intercept = undefined;
  await button(page, "Try again").click();
  await expect(page.locator("main")).toHaveAttribute("data-mode", "levels");
});

test("a file that stalls is given up on", async ({ page, site }) => {
  site.intercept = (file) => file === later("levels/gems.txt"); // Never answered.
  await page.clock.install();
  await page.goto("#/gems?level=3");
  await expect.poll(() => site.requests).toContain(later("levels/gems.txt"));
  await page.clock.fastForward(16_000);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
});

test("styles that failed come when the network returns", async ({ page, site }) => {
  refuse(site, isPart("later"));
  await page.goto("#/settings");
  await expect(page.locator("html")).toHaveAttribute("data-styled");
  const sheets = () => page.evaluate(() => [...document.styleSheets].filter((it) => it.href).length);
  expect(await sheets()).toBe(0);
  await goOnline(page, site);
  await expect.poll(sheets).toBe(1);
});

for (const way of ["the button", "the network"]) {
  test(`a Gems rival that failed to load is brought back by ${way}`, async ({ page, site }) => {
    refuse(site, (file) => file.endsWith("coach.wasm"));
    const main = await openGame(page, "gems?mode=duel&rival=1&seed=1");
    await swapUntilRivalsTurn(page);
    await expect(page.locator("#note-text")).toContainText("could not be loaded");
    const board = await main.getAttribute("data-board");
    site.intercept = undefined;
    await (way === "the button" ? button(page, "Try again").click() : goOnline(page, site));
    await expect(main).not.toHaveAttribute("data-board", board);
  });
}

/** Tries each swap along the rows in turn. */
async function swapUntilRivalsTurn(page) {
  const cells = page.getByRole("gridcell");
  for (let cell = 0; (await page.locator("#swaps-left").textContent()) === "15"; cell++) {
    if (cell % 8 === 7) continue;
    for (const picked of [cell, cell + 1]) {
      const { x, y, width, height } = await cells.nth(picked).boundingBox();
      await page.mouse.click(x + width / 2, y + height / 2);
    }
  }
}

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("offline play is set up once the network returns", async ({ page, site, problems }) => {
    problems.allow(/Failed to fetch|fetching the script/);
    refuse(site, (file) => file === "sw.js");
    await openGame(page, "2048");
    await expect.poll(() => site.requests).toContain("sw.js");
    await expect(async () => {
      await goOnline(page, site);
      expect(await page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
    }).toPass();
  });

  test("an open tab keeps to its own release's words after another tab has updated", async ({ page, context, site }) => {
    await page.goto("./");
    await installed(page);
    const other = await context.newPage();
    await openGame(other, "2048");

    const [next, folder] = [new Files(), "files-0123456789/"];
    for (const [name, content] of release) {
      const text = /\.(html|txt)$/.test(name) && `${content}`.replaceAll(later(""), folder);
      const changed = text ? Buffer.from(text.replace("help.2048.1=", "$&Newer ")) : content;
      next.set(name.replace(later(""), folder), changed);
    }
    for (const name of pagesIn(next)) editHtml(next, name, ($) => $("meta[http-equiv]").remove());
    addPolicies(next);
    await addServiceWorker(next);
    site.folder = test.info().outputPath("next");
    next.write(site.folder);
    await page.reload();
    await page.locator("#boot-offer").getByRole("button", { name: "Update" }).click();
    await expect(page.locator("html")).toHaveAttribute("data-files", folder);

    await openGame(page, "2048");
    for (const tab of [page, other]) await button(tab, "Help").click();
    await expect(page.getByRole("dialog")).toContainText("Newer");
    await expect(other.getByRole("dialog")).toContainText("tile");
    await expect(other.getByRole("dialog")).not.toContainText("Newer");
  });
});
