// A build of 2048 alone, under another owner's settings, on an origin that the whole site shares.
import { readFileSync } from "node:fs";
import { Files } from "../../../scripts/lib/files.js";
import { REBRANDED, STOCK_SITE } from "../../../scripts/lib/variants.js";
import { test } from "./embedding.js";
import { expect, expectAccessible, openGame } from "../fixtures.js";
import {
  ROUND,
  chooseFile,
  download,
  expectScreen,
  fillStorage,
  golden,
  pressAll,
  stored,
  visit,
} from "../profile.js";

const NAME = `Tom & Jo's <b>"$&"</b>`;
const ADDRESS = "https://games.example.org/";
const subset = Files.read(REBRANDED.folder);
const VERSION_1 = JSON.parse(readFileSync(new URL("../../golden/storage.json", import.meta.url)));

test.beforeEach(({ site }) => {
  site.folder = REBRANDED.folder;
});

test("it holds one game in one language, and never the stock name", () => {
  const names = [...subset.keys()];
  expect(names.filter((name) => /index\.html$|levels\/|^previews|zh\.|^(blocks|gems|snake|windows)-/.test(name))).toEqual([
    "2048/index.html",
    "index.html",
    "previews/2048.png",
  ]);
  expect(names.filter((name) => subset.get(name).includes("Fivefold"))).toEqual([]);
  const whole = Files.read(STOCK_SITE.folder);
  for (const wasm of [/^page-/, /coach\.wasm$/]) {
    // Only Snake has this option.
    const hasSnake = (files) => [...files].find(([name]) => wasm.test(name))[1].includes("foods");
    expect([whole, subset].map(hasSnake)).toEqual([true, false]);
  }
});

test("it opens in its game, with the owner's name, address and accent", async ({ page }) => {
  await page.goto("./");
  const main = page.locator("main");
  await expect(main).toHaveAttribute("data-game", "2048");
  await expect(page).toHaveTitle(`2048: slide and merge the tiles · ${NAME}`);
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", `${ADDRESS}index.html`);
  const picture = page.locator("[property='og:image']");
  await expect(picture).toHaveAttribute("content", `${ADDRESS}previews/2048.png`);
  expect(subset.text("robots.txt")).toContain(`Sitemap: ${ADDRESS}sitemap.xml`);
  expect(JSON.parse(subset.text("manifest.webmanifest")).name).toBe(NAME);

  const start = await main.getAttribute("data-board");
  await page.getByRole("button", { name: "Autoplay" }).click();
  await expect(main).not.toHaveAttribute("data-board", start);
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.locator(".parcel")).toContainText(NAME);
  const copy = page.getByRole("button", { name: "Copy" });
  await expect(copy).toHaveCSS("background-color", "rgb(255, 204, 0)");
  await expectAccessible(page);

  await visit(page, "", "hub");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(NAME);
  await expect(page.locator(".card")).toHaveCount(2);
});

for (const colorScheme of ["light", "dark"]) {
  test(`text in a pale accent can be read in the ${colorScheme} theme`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto(`#/replay/${golden("2048", "3x3").code}`);
    await expect(page.locator("#invite-what")).toBeVisible();
    await expectAccessible(page);
  });
}

test("it speaks only its own languages", async ({ freshPage, site }) => {
  const page = await freshPage({ locale: "zh-CN" });
  await page.addInitScript(() => localStorage.setItem("fivefold:settings", '{"language":"zh"}'));
  await page.goto(`${site.url}#/settings`);
  await expect(page.getByLabel("Language")).toHaveValue("0");
  await expect(page.getByLabel("Language")).not.toContainText("中文");
  await expect(page.locator("#settings-list")).not.toContainText(/Blocks|Snake|Step mode|pad/);
});

for (const address of ["?embed", "index.html"]) {
  test(`in a frame at ${address}, it shares links to the owner's address`, async ({ embed }) => {
    const frame = await embed(address);
    await frame.getByRole("button", { name: "Share" }).click();
    const link = await frame.locator("#share-link").inputValue();
    expect(link.split("#/replay/")[0]).toBe(`${ADDRESS}2048/index.html`);
  });
}

test("a link to another game is explained", async ({ page }) => {
  const replay = `replay/${golden("snake", "classic").code}`;
  for (const route of ["Snake?mode=wrap", replay, replay.replace("replay", "race")]) {
    await visit(page, route, "problem");
    await expect(page.getByRole("alert")).toContainText("Snake is not on this site.");
  }
  await chooseFile(page, `${ADDRESS}#/${replay}`);
  await expect(page.getByRole("alert")).toContainText("Snake is not on this site.");
});

test.describe("other games' data", () => {
  async function deploy(page, site, folder) {
    site.folder = folder;
    await page.goto("about:blank");
    await visit(page, "", "hub");
  }

  async function exported(page) {
    await visit(page, "settings", "settings");
    return (await download(page, "Export")).text;
  }

  /** What the whole site holds of the other four, as its own export tells. */
  async function others(page, site) {
    await deploy(page, site, STOCK_SITE.folder);
    const { records, dailies, achievements, replays, settings } = JSON.parse(await exported(page));
    const ofOthers = (section) =>
      Object.entries(section ?? {}).filter(([key]) => /^(blocks|gems|windows|snake)/.test(key));
    const listed = ofOthers(records).flatMap(([, { top, recent }]) => [...top, ...recent]);
    // An import writes a record in today's form, which leaves out what is false.
    const totals = ([key, { played, best }]) => [key, played, best];
    await visit(page, "games", "shelf");
    const shelf = page.locator("#shelf-games li:not([data-world='2048'])");
    return {
      records: ofOthers(records).map(totals),
      results: listed.map(({ id, value }) => [id, value]),
      achievements: ofOthers(achievements),
      settings: ofOthers(settings),
      dailies: Object.values(dailies).flatMap(ofOthers),
      replays: listed.map(({ id, assisted }) => replays[id + (assisted ? "a" : "")]),
      shelf: await shelf.allTextContents(),
    };
  }

  const store = (page, entries) =>
    page.evaluate((entries) => {
      localStorage.clear();
      Object.assign(localStorage, entries);
    }, entries);

  /** Version 1's entries, and then some of today's. Returns what `others` finds in them. */
  async function playOnWholeSite(page, site) {
    await deploy(page, site, STOCK_SITE.folder);
    await store(page, VERSION_1);
    await openGame(page, "windows?mode=levels");
    await pressAll(page, ["ArrowRight", "Enter"]);
    const before = await others(page, site);
    for (const [name, part] of Object.entries(before)) expect(part, name).not.toEqual([]);
    return before;
  }

  async function useEverything(page) {
    for (const route of ["2048?date=2025-06-15", "2048?board=1024,1024,0,0/0,0,0,0/0,0,0,0/0,0,0,0", "2048"]) {
      await openGame(page, route);
      await pressAll(page, ROUND, 2);
    }
    await page.getByRole("button", { name: "New game" }).click();
    for (const [route, screen] of [["daily"], ["games", "shelf"], ["stats"], ["puzzles"]])
      await visit(page, route, screen ?? route);
  }

  test("is whole after play, and after a full disk", async ({ page, site }) => {
    const before = await playOnWholeSite(page, site);
    await deploy(page, site, REBRANDED.folder);
    await useEverything(page);
    await expect(page.locator("#toast")).not.toContainText(/newer|damaged/);
    const replays = async () => Object.keys(await stored(page)).filter((key) => /:replay:/.test(key));
    const count = (await replays()).length;
    await fillStorage(page);
    await openGame(page, "2048?mode=5x5");
    await pressAll(page, ROUND, 40);
    await expect(page.locator("#toast")).toContainText("full");
    expect((await replays()).length).toBeLessThan(count);
    await page.evaluate(() => localStorage.removeItem("another site"));
    expect(await others(page, site)).toEqual(before);
  });

  test("is whole if this build is the first to open what version 1 stored", async ({ page, site }) => {
    await deploy(page, site, STOCK_SITE.folder);
    await store(page, VERSION_1);
    const before = await others(page, site);
    await store(page, VERSION_1);
    await deploy(page, site, REBRANDED.folder);
    await useEverything(page);
    expect(await others(page, site)).toEqual(before);
  });

  test("goes into an export, and outlasts an import and a clearing", async ({ page, site }) => {
    const before = await playOnWholeSite(page, site);
    await deploy(page, site, REBRANDED.folder);
    const backup = await exported(page);
    await page.getByRole("button", { name: "Clear my data" }).click();
    await page.getByRole("button", { name: "Erase everything" }).click();
    await expect(page.locator("#toast")).toContainText("erased");
    expect(await exported(page)).not.toMatch(/"2048/);
    await visit(page, "games", "shelf");
    await expect(page.locator("#shelf-empty")).toBeVisible();

    await chooseFile(page, backup);
    await expect(page.getByRole("dialog")).toContainText("games that are not on this site");
    await page.getByRole("button", { name: "Import", exact: true }).click();
    expect(await exported(page)).toContain("2048?mode=standard");
    expect(await others(page, site)).toEqual(before);

    await store(page, {});
    await chooseFile(page, backup);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    expect(await others(page, site)).toEqual(before);
  });

  test("if there is none, clearing leaves nothing", async ({ page }) => {
    await useEverything(page);
    await visit(page, "settings", "settings");
    await page.getByLabel("Theme").selectOption("Dark");
    await page.getByRole("button", { name: "Clear my data" }).click();
    await page.getByRole("button", { name: "Erase everything" }).click();
    await expectScreen(page, "settings");
    expect(await stored(page)).toEqual({});
  });
});
