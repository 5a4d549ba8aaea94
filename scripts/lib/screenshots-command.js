import fs from "node:fs";
import path from "node:path";
import { launchChromium, needChromium } from "./browsers.js";
import { build } from "./build.js";
import { serve } from "./server.js";
import { ROOT, main, say } from "./shell.js";
import { STOCK_SITE } from "./variants.js";

const USAGE = `Usage: scripts/screenshots

Takes the README's pictures of the stock site, into docs/images.`;

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {import("@playwright/test").Browser} Browser */

const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };
const DESKTOP = { viewport: { width: 1180, height: 760 } };

/** Each picture is a golden replay, so it comes out the same every time.
 * @type {{game: string, mode: string, code: string}[]} */
const GOLDEN = fs
  .readFileSync(path.join(ROOT, "tests/golden/replays.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** @type {[game: string, mode: string, part: number, theme: "light" | "dark"][]} */
const PHONES = [
  ["2048", "standard", 0.8, "light"],
  ["blocks", "dig", 0.3, "dark"],
  ["gems", "moves", 0.8, "light"],
  ["windows", "medium", 0.2, "dark"],
  ["snake", "portal", 0.9, "light"],
];

/** @param {Page} page @param {string} name */
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** @param {Page} page @param {string} game @param {string} mode */
async function watch(page, game, mode) {
  const replay = GOLDEN.find((golden) => golden.game === game && golden.mode === mode);
  await page.goto(`#/replay/${replay?.code}`);
  await page.waitForSelector("main[data-state]");
}

/** Plays on from part of the way through a replay, and waits for a hint.
 * @param {Page} page @param {string} game @param {string} mode @param {number} part */
async function hintAt(page, game, mode, part) {
  await watch(page, game, mode);
  const scrubber = page.locator("#scrubber");
  await scrubber.fill(`${Math.round(part * Number(await scrubber.getAttribute("max")))}`);
  await press(page, "Play on from here");
  // Hint takes that button's place, so a click at once would be the second of a double click.
  await page.waitForTimeout(500);
  await press(page, "Hint");
  await page.getByText("The coach is thinking").waitFor({ state: "hidden" });
}

/** @param {Browser} browser @param {string} name @param {Buffer[]} shots @param {number} width */
async function saveSideBySide(browser, name, shots, width) {
  const page = await browser.newPage({ viewport: { width: 1800, height: 100 } });
  const style = `width:${width}px;border:1px solid #8886;border-radius:22px`;
  const images = shots.map(
    (shot) => `<img style="${style}" src="data:image/png;base64,${shot.toString("base64")}">`,
  );
  await page.setContent(`<div style="display:inline-flex;gap:14px">${images.join("")}</div>`);
  const file = path.join("docs/images", name);
  await page.locator("div").screenshot({ path: path.join(ROOT, file), omitBackground: true });
  say(`Took ${file}`);
}

await main(USAGE, async () => {
  build(STOCK_SITE);
  needChromium();
  const [site, browser] = await Promise.all([serve(STOCK_SITE.folder), launchChromium()]);
  /** @param {import("@playwright/test").BrowserContextOptions} options
   * @param {(page: Page) => Promise<unknown>} arrange */
  async function shoot(options, arrange) {
    const page = await browser.newPage({ baseURL: site.url, deviceScaleFactor: 2, ...options });
    await arrange(page);
    await page.mouse.move(0, 0);
    return page.screenshot({ animations: "disabled" }).finally(() => page.close());
  }

  const phones = [];
  for (const [game, mode, part, colorScheme] of PHONES) {
    phones.push(await shoot({ ...PHONE, colorScheme }, (page) => hintAt(page, game, mode, part)));
  }
  await saveSideBySide(browser, "games.png", phones, 310);

  const hub = await shoot({ ...DESKTOP, colorScheme: "dark" }, (page) => page.goto("#/"));
  const review = await shoot(DESKTOP, async (page) => {
    await watch(page, "2048", "standard");
    await page.keyboard.press("End");
    await press(page, "Review");
    await page.waitForSelector("#grade", { timeout: 120_000 });
    await page.locator("#marks button", { hasText: "?" }).last().click();
    await press(page, "Show me");
  });
  await saveSideBySide(browser, "hub-and-review.png", [hub, review], 796);
  await Promise.all([browser.close(), site.close()]);
});
