// The page of each game: what its HTML says, how it starts, and the links that lead to it.
import { Files } from "../../../scripts/lib/files.js";
import { firstVisitFiles } from "../../../scripts/lib/size.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { GAMES, expect, expectAccessible, installed, later, loaded, openGame, test, unplug } from "../fixtures.js";
import { layoutFaults } from "../geometry.js";
import { ROUND, changeSettings, expectScreen, follow, pressAll, shareLink } from "../profile.js";
import { pngSize } from "./releases.js";

const release = Files.read(STOCK_SITE.folder);
const FOLDERS = ["", "zh/"].flatMap((language) => GAMES.map((game) => `${language}${game}/`));
const pageLoads = (site) => site.requests.filter((file) => file.endsWith("index.html"));

function readHead() {
  const read = (selector, name = "content") => document.querySelector(selector).getAttribute(name);
  const links = [...document.querySelectorAll("link[hreflang]")];
  return {
    lang: document.documentElement.lang,
    title: document.title,
    description: read("meta[name=description]"),
    preview: [read("[property='og:title']"), read("[property='og:description']")],
    picture: new URL(read("[property='og:image']"), location).href,
    canonical: document.querySelector("link[rel=canonical]").href,
    languages: Object.fromEntries(links.map((link) => [link.hreflang, link.href])),
    data: JSON.parse(document.querySelector("[type='application/ld+json']").textContent),
    heading: document.querySelector("h1").textContent,
    text: document.body.innerText,
  };
}

test("without a script, each page tells of its own game in its own language", async ({
  freshPage,
  site,
}) => {
  const page = await freshPage({ javaScriptEnabled: false });
  const heads = [];
  for (const folder of FOLDERS) {
    await page.goto(site.url + folder);
    const [game, code] = [folder.split("/").at(-2), folder.startsWith("zh/") ? "zh" : "en"];
    const head = await page.evaluate(readHead);
    heads.push(head);
    const english = `${site.url}${game}/`;
    expect(head).toMatchObject({
      lang: { en: "en", zh: "zh-Hans" }[code],
      preview: [head.title, head.description],
      picture: `${site.url}previews/${game}.png`,
      canonical: site.url + folder,
      languages: { en: english, "zh-Hans": `${site.url}zh/${game}/`, "x-default": english },
      data: { name: head.heading, description: head.description, inLanguage: head.lang },
    });
    expect(head.title).toContain(head.heading);
    expect(head.data["@type"]).toContain("VideoGame");
    expect(pngSize(release.get(`previews/${game}.png`))).toBe("1200x630");
    const rules = new RegExp(`^help\\.${game}\\.1=(.+)`, "m");
    expect(head.text).toContain(rules.exec(release.text(later(`words/help.${code}.txt`)))[1]);
  }
  for (const part of ["title", "description"])
    expect(new Set(heads.map((head) => head[part])).size).toBe(FOLDERS.length);

  await page.goto(`${site.url}zh/`);
  await expect(page.locator("#hub")).toContainText("贪吃蛇");
  await page.getByRole("navigation").getByRole("link", { name: "宝石" }).click();
  await expect(page).toHaveURL(`${site.url}zh/gems/`);
});

test("each page starts its game from its HTML, the core and its own part alone", async ({ page, site }) => {
  for (const folder of FOLDERS) {
    const needed = [`${folder}index.html`, ...firstVisitFiles(STOCK_SITE.folder, folder.split("/").at(-2))];
    site.intercept = (file) => !needed.includes(file); // Never answered.
    await page.goto(folder, { waitUntil: "domcontentloaded" });
    await expect(page.locator("main")).toHaveAttribute("data-game", folder.split("/").at(-2));
    const name = folder.startsWith("zh/") ? "分享" : "Share";
    await expect(page.getByRole("button", { name })).toBeVisible();
    await expect(page.locator("#cover")).toBeHidden();
    expect(page.url().split("#")[0]).toBe(site.url + folder);
    await page.goto("about:blank");
  }
});

test("until the wasm arrives, a game's page shows the game and how to play it", async ({
  page,
  site,
}) => {
  site.intercept = (file) => !file.endsWith("index.html"); // Never answered.
  await page.goto("snake/", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();
  await expect(page.locator("#cover .art")).toHaveCSS("background-image", /data:image\/svg/);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("#hub")).toBeHidden();
  await expectAccessible(page);
});

test("every route works on a game's page, and none loads another", async ({ page, site }) => {
  await page.goto("zh/2048/");
  const main = page.locator("main");
  await expect(main).toHaveAttribute("data-game", "2048");
  await page.locator("#exit").click();
  await page.locator("[data-card=gems]").click();
  await expect(main).toHaveAttribute("data-mode", "levels");
  await expect.poll(() => site.requests).toContainEqual(expect.stringMatching(/scenery\/cavern/));
  const start = await main.getAttribute("data-board");
  await page.locator("#autoplay").click();
  await expect(main).not.toHaveAttribute("data-board", start);
  await follow(page, "stats");
  await expectScreen(page, "stats");
  expect(pageLoads(site)).toEqual(["zh/2048/index.html"]);
  await page.reload();
  await expectScreen(page, "stats");
});

test("Back returns to the game that the page opened in", async ({ page }) => {
  await page.goto("2048/");
  const main = page.locator("main");
  await expect(main).toHaveAttribute("data-board");
  await pressAll(page, ROUND);
  const board = await main.getAttribute("data-board");
  await follow(page, "snake");
  await page.goBack();
  await expect(main).toHaveAttribute("data-board", board);
});

test("a language that the player has chosen outranks the page's", async ({ page }) => {
  await page.goto("zh/snake/");
  await expect(page.locator("#game-name")).toHaveText("贪吃蛇");
  await changeSettings(page, { language: "en" });
  await page.reload();
  await expect(page.locator("#game-name")).toHaveText("Snake");
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});

for (const [from, to] of [
  ["?utm_source=x#/2048", "2048/"],
  ["zh/snake/#/2048", "zh/2048/"],
  ["gems/index.html#/2048", "2048/index.html"],
]) {
  test(`a game shared from ${from} is on its own page`, async ({ page, site, freshPage }) => {
    await page.goto(from);
    await expect(page.locator("main")).toHaveAttribute("data-game", "2048");
    await pressAll(page, ROUND);
    await page.locator(".bar [data-do=share]").click();
    const link = await page.locator("#share-link").inputValue();
    expect(link.split("#/replay/")[0]).toBe(site.url + to);
    const friend = await freshPage();
    await friend.goto(link);
    await expect(friend.locator("#invitation")).toBeVisible();
  });
}

test.describe("offline", () => {
  test.use({ serviceWorkers: "allow" });

  test("after a visit to one game's page, every page starts", async ({ page, site }) => {
    await page.goto("zh/snake/");
    await installed(page);
    unplug(site);
    for (const address of ["2048/", "zh/gems/index.html", "blocks?x=1", "zh/#/windows"]) {
      await page.goto(address);
      await expect(page.locator("main")).toHaveAttribute("data-game", /\w{4,}/.exec(address)[0]);
    }
  });

  test("it plays from a host that answers for no folder", async ({ page, site }) => {
    site.intercept = (_, response) => /\/(\?|$)/.test(response.req.url) && response.writeHead(403).end();
    await page.goto("index.html");
    await installed(page);
    unplug(site);
    await page.goto("about:blank");
    await page.goto("index.html#/2048");
    await expect(page.locator("main")).toHaveAttribute("data-game", "2048");
    await page.goto(await shareLink(page));
    await expect(page.locator("#invitation")).toBeVisible();
  });
});

test.describe("the offer to install", () => {
  const offer = (page) => page.locator("#boot-offer");

  /** Does what a browser does on each visit to a site that it could install. */
  async function visit(page) {
    await page.goto("about:blank");
    await openGame(page, "snake");
    await loaded(page);
    await page.evaluate(() => {
      const prompt = () => (window.prompted = true);
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });
  }

  for (const [answer, prompted] of [
    ["Install", true],
    ["No thanks", undefined],
  ]) {
    test(`comes on the third visit, and never again after "${answer}"`, async ({ page }) => {
      await page.setViewportSize({ width: 320, height: 568 });
      for (let visits = 0; visits < 3; visits++) {
        await expect(offer(page)).toHaveCount(0);
        await visit(page);
      }
      await expect(offer(page).getByRole("button").last()).toBeInViewport({ ratio: 1 });
      await offer(page).getByRole("button", { name: answer }).click();
      await expect(offer(page)).toHaveCount(0);
      expect(await page.evaluate(() => window.prompted)).toBe(prompted);
      await visit(page);
      await expect(offer(page)).toHaveCount(0);
    });
  }

  for (const [system, hasTouch, menuItem] of [
    ["iOS", true, "Add to Home Screen"],
    ["a Mac", false, "Add to Dock"],
  ]) {
    test.describe(() => {
      test.use({ hasTouch });

      test(`tells Safari on ${system}, which has no prompt, where to look`, async ({ page }) => {
        const sizes = [
          [320, 568],
          [390, 844],
          [844, 390],
        ];
        await page.addInitScript(() => (navigator.standalone = false));
        await openGame(page, "2048");
        await page.evaluate(() => localStorage.setItem("fivefold:visits", "2"));
        await page.reload();
        await expect(offer(page)).toContainText(menuItem);
        await expect(offer(page).getByRole("button")).toHaveText(["Copy my progress", "No thanks"]);
        expect(await layoutFaults(page, sizes, { root: "body" })).toEqual([]);
        expect(await layoutFaults(page, sizes)).toEqual([]);
      });
    });
  }
});

test("once its game has started, a page still has its title, its rules and real links", async ({ page, site }) => {
  await page.goto("blocks/");
  await expect(page.locator("main")).toHaveAttribute("data-state");
  await expect(page).toHaveTitle("Blocks: the falling-piece puzzle · Fivefold");
  await expect(page.locator("#rules")).toContainText(/^help\.blocks\.1=(.*)/m.exec(release.text(later("words/help.en.txt")))[1]);
  await expect(page.getByRole("link", { name: "Snake" })).toHaveJSProperty("href", `${site.url}snake/`);
});

test("a card is a real link to its game's page, and is followed with no page load", async ({ page, site }) => {
  await page.goto("zh/");
  await expect(page.locator("html")).toHaveAttribute("data-screen", "hub");
  await expect(page.locator("[data-card=blocks]")).toHaveJSProperty("href", `${site.url}zh/blocks/`);
  await page.locator("[data-card=blocks]").click();
  await expect(page.locator("main")).toHaveAttribute("data-game", "blocks");
  expect(site.requests.filter((file) => file.endsWith(".html"))).toEqual(["zh/index.html"]);
});

test("an app installed from a Chinese page starts in Chinese, with a shortcut for each game", async ({ page, context, site }) => {
  await page.goto("zh/gems/");
  const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ startUrl: `${site.url}zh/`, scope: site.url });
  expect(manifest.shortcuts).toHaveLength(5);
  expect(manifest.shortcuts).toContainEqual({ name: "贪吃蛇", url: `${site.url}zh/snake/` });
  expect(manifest.icons[0].url).toBe(`${site.url}icons/icon.svg`);
});
