// What every browser test imports. The stock site is served under a sub-path, so addresses are relative:
// `page.goto("#/2048")`. A console error, an uncaught exception or a request to another origin
// fails the test. New games are dealt alike on every run.
import { test as base, expect } from "@playwright/test";
import axe from "axe-core";
import { readdirSync } from "node:fs";
import { serve } from "../../scripts/lib/server.js";
import { STOCK_SITE } from "../../scripts/lib/variants.js";
import { installChance } from "./chance.js";

export { expect };

export const GAMES = ["2048", "blocks", "gems", "windows", "snake"];

/** Where one of the stock site's later files is, such as "words/zh.txt". */
export const later = (file) => `${readdirSync(STOCK_SITE.folder).find((it) => it.startsWith("files-"))}/${file}`;

export const test = base.extend({
  /** This test's own server: see `Site` in scripts/lib/server.js. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve(STOCK_SITE.folder, { base: "/some/path/" });
    await use(site);
    await site.close();
  },

  baseURL: ({ site }, use) => use(site.url),

  context: async ({ context }, use) => {
    await context.addInitScript(installChance, 0);
    await use(context);
  },

  /** `problems.allow(/404/)` for errors that the test causes; `problems.watch(context)` for a context that it makes. */
  problems: [
    async ({ context, site }, use) => {
      const seen = [];
      const allowed = [];
      const { origin } = new URL(site.url);
      const watch = (watched) => {
        watched.on("console", (message) => {
          if (message.type() === "error")
            seen.push(`${message.text()} (${message.location().url})`);
        });
        watched.on("weberror", (event) => seen.push(`Uncaught ${event.error().stack}`));
        watched.on("request", (request) => {
          const url = new URL(request.url());
          if (url.protocol !== "data:" && url.origin !== origin) seen.push(`Request to ${url}`);
        });
      };
      watch(context);
      await use({ watch, allow: (...patterns) => allowed.push(...patterns) });
      const unexpected = seen.filter(
        (problem) => !allowed.some((pattern) => pattern.test(problem)),
      );
      expect(unexpected, "errors in the browser").toEqual([]);
    },
    { auto: true },
  ],

  /** `await freshPage()` is a page in a new profile, with empty storage, watched like `page`. */
  freshPage: async ({ browser, problems }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      problems.watch(context);
      // Two profiles must not draw the same deal by themselves.
      await context.addInitScript(installChance, 100 * contexts.length);
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

/** Opens a game's route, such as "gems?seed=1", waits until it takes input, and returns `<main>`. */
export async function openGame(page, route) {
  // A game starts before the styles and pictures that hold up `load`.
  await page.goto(`#/${route}`, { waitUntil: "domcontentloaded" });
  const main = page.locator("main");
  await expect(main).toHaveAttribute("data-game", route.split("?")[0]);
  await expect(main).toHaveAttribute("data-state");
  return main;
}

/** Waits until every part of the wasm has arrived. */
export const loaded = (page) => expect(page.locator("html")).toHaveAttribute("data-loaded");

/** Waits until the service worker controls the page. */
export const installed = (page) =>
  expect
    .poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state))
    .toBe("activated");

/** Makes every later request to the site fail. */
export function unplug(site) {
  site.intercept = (_, response) => response.destroy();
}

/** Fails if axe-core finds any violation in the page as it now stands. */
export async function expectAccessible(page) {
  // Evaluated, because the content security policy refuses a script tag.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
  expect(found, "axe-core violations").toEqual([]);
}
