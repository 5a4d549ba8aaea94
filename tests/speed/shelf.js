// Whether the site gets slower as games in progress pile up.
import { watchForPlayable } from "./loads.js";
import { PHONE, median, slowDown, timeOf, withGame } from "./measure.js";

export const SHELF_SIZES = [10, 1000];
const RUNS = 15;
const KEYS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** The storage of a player who has begun so many games of 2048, and put each aside. */
function storageWith(browser, site, games) {
  return withGame(browser, `${site.url}#/2048`, async (page) => {
    await page.evaluate(
      async ({ games, keys }) => {
        for (let seed = 1; seed <= games; seed++) {
          await window.probe.go(`2048?seed=${seed}`);
          for (const key of keys) {
            for (const type of ["keydown", "keyup"]) {
              document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
            }
          }
        }
        await window.probe.go("games");
      },
      { games, keys: KEYS },
    );
    const listed = await page.locator("#shelf-games li").count();
    if (listed !== games) throw new Error(`The shelf has ${listed} games, not ${games}.`);
    return page.context().storageState();
  });
}

/** Opens a new tab, which has yet to read the storage, and replaces the game that it resumes. */
async function visit(context, site) {
  const page = await context.newPage();
  await slowDown(page);
  await Promise.all([
    page.waitForEvent("console", (message) => message.text() === "playable"),
    page.goto(`${site.url}#/2048`, { waitUntil: "commit" }),
  ]);
  const startUp = await page.evaluate(() => window.playable);
  // A tab's first input starts its sound, at a cost that would hide that of the shelf.
  for (const key of KEYS) await page.keyboard.press(key);
  await page.waitForLoadState("networkidle");
  const newGame = await timeOf(page, { action: "new" });
  // The new game is begun, so that as many are in progress as before.
  for (const key of KEYS) await page.keyboard.press(key);
  await page.close();
  return { "Start-up": startUp, "New game": newGame };
}

/**
 * For each of `SHELF_SIZES`, the milliseconds that each task takes. The shelves take turns, so
 * that a busy moment on the machine is shared between them.
 */
export async function costsOfShelves(browser, site) {
  const shelves = [];
  for (const games of SHELF_SIZES) {
    const storageState = await storageWith(browser, site, games);
    const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", storageState });
    await context.addInitScript(watchForPlayable, false);
    shelves.push({ context, runs: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const { context, runs } of shelves) runs.push(await visit(context, site));
  }
  for (const { context } of shelves) await context.close();
  return shelves.map(({ runs }) =>
    Object.fromEntries(Object.keys(runs[0]).map((task) => [task, median(runs.map((it) => it[task]))])),
  );
}
