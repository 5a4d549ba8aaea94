// Whether the site gets slower as years of daily play pile up.
import fs from "node:fs";
import { watchForPlayable } from "./loads.js";
import { median, slowDown, timeOf, withGame } from "./measure.js";

const RUNS = 9;
const DAY_MS = 86_400_000;
const GAMES = ["2048", "blocks", "gems", "windows", "snake"];

/** The golden backup, with all five challenges finished on each day of the last `years`. */
function backupOf(years) {
  const backup = JSON.parse(fs.readFileSync(new URL("../golden/backup.json", import.meta.url)));
  const days = Array.from({ length: 365 * years }, (_, ago) => {
    const time = Date.now() - ago * DAY_MS;
    const attempts = GAMES.map((game, index) => {
      const outcome = { id: time * 1000 + index, value: 1000 + ago, won: false, assisted: false };
      return [game, { ...outcome, finished: true, on_time: true }];
    });
    const date = new Date(time).toISOString().slice(0, 10);
    return [date, { ...Object.fromEntries(attempts), version: 1 }];
  });
  return Buffer.from(JSON.stringify({ ...backup, dailies: Object.fromEntries(days) }));
}

async function timeOfStartUp(page) {
  await page.reload();
  return page.evaluate(() => window.playable);
}

/** Each task: the route that it starts from, and how it is timed. */
const TASKS = {
  "Start-up": ["2048", timeOfStartUp],
  "Front page": ["settings", (page) => timeOf(page, { route: "" })],
  "New game": ["2048", (page) => timeOf(page, { action: "new" })],
  Statistics: ["settings", (page) => timeOf(page, { route: "stats" })],
  Export: ["settings", (page) => timeOf(page, { action: "export" })],
};

/** The characters stored after `years` of daily play, and the milliseconds that each task takes. */
export function costAfter(browser, site, years) {
  return withGame(browser, `${site.url}#/2048`, async (page) => {
    await page.addInitScript(watchForPlayable, false);
    await page.goto(`${site.url}#/settings`);
    const file = { name: "backup.json", mimeType: "application/json", buffer: backupOf(years) };
    await page.locator("#file").setInputFiles(file);
    await page.getByRole("button", { name: "Import", exact: true }).click();
    await page.getByText("Imported.").waitFor();
    const stored = await page.evaluate(() => Object.entries(localStorage).flat().join("").length);

    await slowDown(page);
    const times = {};
    for (const [name, [route, time]] of Object.entries(TASKS)) {
      const runs = [];
      for (let run = 0; run < RUNS; run++) {
        await page.goto(`${site.url}#/${route}`);
        // New game then has a game to put on the shelf.
        for (const key of ["ArrowLeft", "ArrowDown"]) await page.keyboard.press(key);
        await page.evaluate(() => window.probe.nextFrame());
        runs.push(await time(page));
      }
      times[name] = median(runs);
    }
    return { stored, times };
  });
}
