// The service worker: playing with no network, and taking a new release.
import { GAMES, expect, expectAccessible, installed, openGame, test, unplug } from "../fixtures.js";
import {
  beginGame,
  isPageWasm,
  runningRelease,
  writeNextRelease,
  writeRetitledRelease,
} from "./releases.js";

test.use({ serviceWorkers: "allow" });

const cacheNames = (page) => page.evaluate(() => caches.keys());
const offer = (page) => page.locator("#boot-offer");

async function deploy(site) {
  const folder = test.info().outputPath("next");
  const release = await writeNextRelease(folder);
  site.folder = folder;
  return release;
}

/** Has the browser look for a release, and gives the state in which the new worker settles. */
function checkForUpdate(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    while (worker.state === "installing")
      await new Promise((next) => (worker.onstatechange = next));
    return worker.state;
  });
}

test("after one visit to the hub, everything starts with no network", async ({ page, site }) => {
  await page.goto("./");
  await installed(page);
  await expect(offer(page)).toHaveCount(0);
  unplug(site);
  for (const address of ["./", "index.html", "?x=1"]) {
    await page.goto("about:blank");
    await page.goto(address);
    for (const game of GAMES) {
      await page.evaluate((route) => (location.hash = route), `#/${game}`);
      await expect(page.locator(`main[data-game="${game}"][data-state]`)).toBeVisible();
    }
  }
});

test("the coach works offline, without even a reload", async ({ page, site }) => {
  const main = await openGame(page, "2048");
  await installed(page);
  unplug(site);
  const start = await main.getAttribute("data-board");
  await page.getByRole("button", { name: "Autoplay" }).click();
  await expect(main).not.toHaveAttribute("data-board", start);
});

test("a release in which only Rust changed is offered, and keeps the game", async ({
  page,
  site,
}) => {
  const board = await beginGame(page);
  await installed(page);
  await page.evaluate(() => caches.open("another-site"));
  const [oldCache] = await cacheNames(page);
  const release = await deploy(site);

  await page.reload();
  await expect(offer(page)).toBeVisible();
  expect(await runningRelease(page)).not.toBe(release);
  await expectAccessible(page);
  await offer(page).getByRole("button", { name: "Update" }).click();

  await expect(page.locator("#page-wasm")).toHaveAttribute("href", release);
  await expect(page.locator("main")).toHaveAttribute("data-board", board);
  await expect(offer(page)).toHaveCount(0);
  const names = await cacheNames(page);
  expect(names).toEqual(["another-site", expect.stringMatching(/^fivefold/)]);
  expect(names).not.toContain(oldCache);
});

test("the offer waits while a game is being played, and can be put off", async ({ page, site }) => {
  await beginGame(page);
  await installed(page);
  const release = await deploy(site);
  expect(await checkForUpdate(page)).toBe("installed");
  await expect(offer(page)).toHaveCount(0);

  await page.goto("#/");
  await offer(page).getByRole("button", { name: "Later" }).click();
  await expect(offer(page)).toHaveCount(0);
  expect(await runningRelease(page)).not.toBe(release);
});

test("on a small phone the offer covers no control and pushes none away", async ({
  page,
  site,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await openGame(page, "2048");
  await installed(page);
  await deploy(site);
  await checkForUpdate(page);
  await expect(offer(page)).toBeVisible();
  const bar = await offer(page).boundingBox();
  const controls = await page.locator("main :is(a, button, canvas):visible").all();
  expect(controls.length).toBeGreaterThan(3);
  for (const control of controls) {
    await expect(control).toBeInViewport({ ratio: 0.99 });
    expect((await control.boundingBox()).y).toBeGreaterThanOrEqual(bar.y + bar.height);
  }
});

test("updating in one tab does not reload another", async ({ page, context, site }) => {
  await page.goto("./");
  await installed(page);
  const other = await context.newPage();
  await beginGame(other);
  const release = await deploy(site);
  await checkForUpdate(page);
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(page.locator("#page-wasm")).toHaveAttribute("href", release);
  expect(await runningRelease(other)).not.toBe(release);

  await other.goto("#/");
  await offer(other).getByRole("button", { name: "Update" }).click();
  await expect(other.locator("#page-wasm")).toHaveAttribute("href", release);
});

for (const [part, matches] of Object.entries({
  page: (file) => file === "index.html",
  wasm: isPageWasm,
})) {
  test(`a deploy whose ${part} is wrong is not taken`, async ({ page, site, problems }) => {
    problems.allow(/integrity|another release|Failed to fetch/);
    await page.goto("./");
    await installed(page);
    await deploy(site);
    site.intercept = (file, response) => matches(file) && response.end("Back soon");
    expect(await checkForUpdate(page)).toBe("redundant");
    unplug(site);
    await page.goto("about:blank");
    await openGame(page, "2048");
  });
}

test("a release in which only the HTML changed waits for that HTML", async ({
  page,
  site,
  request,
  problems,
}) => {
  problems.allow(/another release/);
  await page.goto("./");
  await installed(page);
  const stale = await (await request.get("./")).text();
  site.folder = test.info().outputPath("next");
  await writeRetitledRelease(site.folder, "Sixfold");
  site.intercept = (file, response) => file === "index.html" && response.end(stale);
  expect(await checkForUpdate(page)).toBe("redundant");
  site.intercept = undefined;
  expect(await checkForUpdate(page)).toBe("installed");
  await offer(page).getByRole("button", { name: "Update" }).click();
  await expect(page).toHaveTitle(/^Sixfold/);
});

test("an emptied cache is filled again by the next visit", async ({ page }) => {
  await page.goto("./");
  await installed(page);
  const [name] = await cacheNames(page);
  const count = () =>
    page.evaluate(async (cache) => (await (await caches.open(cache)).keys()).length, name);
  const full = await count();
  await page.evaluate((cache) => caches.delete(cache), name);
  await page.reload();
  await openGame(page, "2048");
  await expect.poll(count).toBe(full);
});
