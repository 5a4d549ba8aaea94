// What a player has stored, and the recorded games that tests open.
import { readFileSync } from "node:fs";
import { expect } from "./fixtures.js";

export const GOLDEN = readFileSync(new URL("../golden/replays.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/** A link to a made house, as it was released. */
export const MADE_LEVEL = "level/KwAAATsDcRQEAZ8AAAAAAAAAAB8KCnh4eHh4Cnh4b3h4Cnhvb294Cnh4b3h4Cnh4eHh4";

/** The first golden replay of a mode that ends in `state`, or in any state. */
export function golden(game, mode, state) {
  const fits = (it) => it.game === game && it.mode === mode && it.state === (state ?? it.state);
  return GOLDEN.find(fits);
}

/** All of `localStorage`, as an object. */
export const stored = (page) => page.evaluate(() => ({ ...localStorage }));

/** Uses up all the room in `localStorage`, under the key "another site". */
export function fillStorage(page) {
  return page.evaluate(() => {
    let filler = localStorage.getItem("another site") ?? "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("another site", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may fit.
      }
    }
  });
}

/** Changes settings as another tab would. */
export function changeSettings(page, changes) {
  return page.evaluate((changes) => {
    const key = "fivefold:settings";
    const settings = { version: 1, ...JSON.parse(localStorage.getItem(key)), ...changes };
    localStorage.setItem(key, JSON.stringify(settings));
    dispatchEvent(new StorageEvent("storage", { key }));
  }, changes);
}

export function setHidden(page, hidden) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

/** Follows a link inside the site, or loads the site at it. */
export async function follow(page, route) {
  if (page.url() === "about:blank") {
    await page.goto(`#/${route}`);
  } else {
    await page.evaluate(async (hash) => {
      const before = location.href;
      location.hash = hash;
      if (location.href === before) return;
      await new Promise((done) => addEventListener("hashchange", done, { once: true }));
    }, `#/${route}`);
  }
  await arrival(page);
}

/** Waits until the page shows what its address names, and has all its parts. */
export const arrival = (page) =>
  page.locator('html[data-loaded][data-screen]:not([data-screen="fetching"])').waitFor({ state: "attached" });

export const expectScreen = (page, screen) =>
  expect(page.locator("html")).toHaveAttribute("data-screen", screen);

/** Follows a link, and waits until `screen` has replaced whatever was on show. */
export async function visit(page, route, screen = "play") {
  await follow(page, route);
  await expectScreen(page, screen);
}

/** The game on show: `{ board, score, state }`, as a golden replay states them. */
export async function standing(page) {
  await expect(page.locator("main")).toHaveAttribute("data-state");
  return page.evaluate(() => {
    const { board, state } = document.querySelector("main").dataset;
    return { board, score: Number(document.getElementById("score").textContent), state };
  });
}

/** The visible button with a command, whatever the language. */
export const command = (page, name) => page.locator(`[data-do="${name}"]:visible`);

/** The value beside a label, in a list of figures. */
export const figure = (parent, label) => parent.locator(`dt:text-is("${label}") + dd`);

/** Presses keys in turn. `pressAll(page, ROUND, 5)` makes up to 20 moves of 2048. */
export async function pressAll(page, keys, times = 1) {
  for (let round = 0; round < times; round++) {
    for (const key of keys) await page.keyboard.press(key);
  }
}

export const ROUND = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** Ends a game of Blocks or Snake as soon as can be. */
export async function lose(page) {
  const main = page.locator("main");
  await expect(main).toHaveAttribute("data-game");
  const key = (await main.getAttribute("data-game")) === "blocks" ? "Space" : "ArrowUp";
  await expect(async () => {
    // A busy machine can stall for long enough to pause the game.
    if ((await main.getAttribute("data-state")) === "paused") await page.keyboard.press("p");
    await pressAll(page, [key], key === "Space" ? 8 : 1);
    await expect(page.locator("#result")).toBeVisible({ timeout: 100 });
  }).toPass({ intervals: [0], timeout: 30_000 });
}

/** Opens the share dialog of the game on show, and returns its link. */
export async function shareLink(page) {
  await page.getByRole("button", { name: "Share" }).click();
  return page.locator("#share-link").inputValue();
}

export const routeOf = (link) => new URL(link).hash.slice("#/".length);

/** Clicks a button that saves a file, and returns `{ name, text }`. */
export async function download(page, button, within = page) {
  const arrival = page.waitForEvent("download");
  await within.getByRole("button", { name: button }).click();
  const file = await arrival;
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), "utf8") };
}

/** Hands the settings page a file with these contents. */
export async function chooseFile(page, contents) {
  await visit(page, "settings", "settings");
  const file = { name: "file.json", mimeType: "text/plain", buffer: Buffer.from(contents) };
  await page.locator("#file").setInputFiles(file);
}
