// The loader: slow loads, failed loads, unfit browsers and panics.
import { Files } from "../../../scripts/lib/files.js";
import { bundleStyles } from "../../../scripts/lib/styles.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { expect, expectAccessible, later, openGame, test } from "../fixtures.js";
import { beginGame, isPageWasm, writeNextRelease } from "./releases.js";

const release = Files.read(STOCK_SITE.folder);
const failure = (page) => page.locator("#boot-failure");
const pageLoads = (site) => site.requests.filter((file) => file === "index.html").length;

test("a slow load shows the hub and its progress", async ({ page, site }) => {
  let finish;
  site.intercept = (file, response) => {
    if (!isPageWasm(file)) return false;
    const wasm = release.get(file);
    const half = wasm.length >> 1;
    response.setHeader("Content-Type", "application/wasm").write(wasm.subarray(0, half));
    finish = () => response.end(wasm.subarray(half));
    return true;
  };
  await page.goto("./", { waitUntil: "domcontentloaded" });
  await expect(page.locator("[data-card='2048']").first()).toBeVisible();
  const bar = page.getByRole("progressbar", { name: "Loading the games" });
  await expect.poll(() => bar.evaluate((element) => element.value)).toBeCloseTo(0.5, 1);
  await expectAccessible(page);
  finish();
  await expect(bar).toHaveCount(0);
  await openGame(page, "2048");
});

test("a link to a game shows progress, then the hub, if the wasm is slow", async ({
  page,
  site,
}) => {
  site.intercept = isPageWasm; // Never answered.
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(1000);
  await page.goto("#/gems", { waitUntil: "domcontentloaded" });
  await page.clock.runFor(500);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(page.locator("main :visible")).toHaveCount(0);
  await page.clock.runFor(2000);
  await expect(page.locator("#hub")).toBeVisible();
  await expect(page.getByRole("progressbar")).toBeVisible();
});

for (const [fault, answer] of Object.entries({
  "a dropped connection": (response) => response.destroy(),
  "a server error": (response) => response.writeHead(503).end(),
  "a login page in place of the wasm": (response) => response.end("<!doctype html>"),
  "wasm that is cut short": (response, wasm) => response.end(wasm.subarray(0, 5000)),
})) {
  test(`${fault} gets a message, and Reload finds the game kept`, async ({
    page,
    site,
    problems,
  }) => {
    problems.allow(/Failed to (load|fetch)|HTTP 503|CompileError/);
    const board = await beginGame(page);
    site.intercept = (file, response) => isPageWasm(file) && answer(response, release.get(file));
    await page.reload();
    await expect(failure(page).getByRole("alert")).toContainText("could not be loaded");
    site.intercept = undefined;
    await failure(page).getByRole("button", { name: "Reload" }).click();
    await expect(page.locator("main")).toHaveAttribute("data-board", board);
  });
}

test("cached HTML that names a deleted file recovers by itself", async ({
  page,
  site,
  problems,
}) => {
  problems.allow(/404/);
  site.folder = test.info().outputPath("next");
  const next = await writeNextRelease(site.folder);
  site.intercept = (file, response) =>
    file === "index.html" &&
    pageLoads(site) === 1 &&
    response.setHeader("Content-Type", "text/html").end(release.get(file));
  await page.goto("#/2048", { waitUntil: "commit" });
  await expect(page.locator("main")).toHaveAttribute("data-state", "playing");
  await expect(page.locator("#page-wasm")).toHaveAttribute("href", next);
  expect(pageLoads(site)).toBe(2);
});

test("a file that stays missing costs one reload, not a loop", async ({ page, site, problems }) => {
  problems.allow(/404/);
  site.intercept = (file, response) => isPageWasm(file) && response.writeHead(404).end();
  await page.goto("./", { waitUntil: "commit" });
  await expect(failure(page).getByRole("alert")).toContainText("could not be loaded");
  expect(pageLoads(site)).toBe(2);
});

for (const [locale, colorScheme, advice] of [
  ["en-GB", "light", "need WebAssembly"],
  ["zh-CN", "dark", "需要 WebAssembly"],
]) {
  test(`a browser without wasm is told so, in ${locale}`, async ({ freshPage, problems }) => {
    problems.allow(/WebAssembly is not defined/);
    const page = await freshPage({ locale, colorScheme });
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto("./");
    await expect(failure(page).getByRole("alert")).toContainText(advice);
    await expectAccessible(page);
    const { width, height } = await failure(page).getByRole("button").boundingBox();
    expect(Math.min(width, height)).toBeGreaterThanOrEqual(44);
  });
}

for (const [language, locale, message] of [
  ["zh", "en-GB", "游戏未能加载"],
  ["auto", "fr-FR", "could not be loaded"],
]) {
  test(`the loader has words for "${language}" in ${locale}`, async ({
    freshPage,
    site,
    problems,
  }) => {
    problems.allow(/503/);
    site.intercept = (file, response) => isPageWasm(file) && response.writeHead(503).end();
    const page = await freshPage({ locale });
    const settings = JSON.stringify({ language });
    await page.addInitScript((text) => localStorage.setItem("fivefold:settings", text), settings);
    await page.goto("./");
    await expect(failure(page).getByRole("alert")).toContainText(message);
  });
}

/** Makes the page's next drawing trap, as a panic does, with the page's wasm on the stack. */
function trapOnNextDraw() {
  const header = [0, 97, 115, 109, 1, 0, 0, 0];
  const oneFunction = [1, 4, 1, 96, 0, 0, 3, 2, 1, 0, 7, 5, 1, 1, 102, 0, 0];
  const unreachable = [10, 5, 1, 3, 0, 0, 11];
  const module = new WebAssembly.Module(
    new Uint8Array([...header, ...oneFunction, ...unreachable]),
  );
  const { f } = new WebAssembly.Instance(module).exports;
  Object.assign(CanvasRenderingContext2D.prototype, { fill: f, fillRect: f, drawImage: f });
}

for (const way of ["Reload", "All games"]) {
  test(`a panic gets a message, and "${way}" finds the game kept`, async ({ page, problems }) => {
    problems.allow(/unreachable|recursively/);
    const board = await beginGame(page);
    await page.reload();
    await expect(page.locator("main")).toHaveAttribute("data-board", board);
    await page.evaluate(trapOnNextDraw);
    await page.setViewportSize({ width: 500, height: 700 });
    await expect(failure(page).getByRole("alert")).toContainText("Something went wrong");
    await page.keyboard.press("Escape");
    await expect(failure(page)).toBeVisible();

    await failure(page).getByRole("button", { name: way }).press("Enter");
    await expect(failure(page)).toHaveCount(0);
    await expect(page).toHaveURL(way === "Reload" ? /#\/2048/ : /#\/$/);
    await expect(await openGame(page, "2048")).toHaveAttribute("data-board", board);
  });
}

test("an exception thrown through the wasm gets the message too", async ({ page, problems }) => {
  problems.allow(/No drawing|unreachable|recursively/);
  await openGame(page, "2048");
  await page.evaluate(() => {
    const refuse = () => {
      throw new TypeError("No drawing");
    };
    Object.assign(CanvasRenderingContext2D.prototype, { fill: refuse, fillRect: refuse });
  });
  await page.setViewportSize({ width: 500, height: 700 });
  await expect(failure(page).getByRole("alert")).toContainText("Something went wrong");
});

/** Fails as the scripts of Brave and Firefox on iOS do: at once, later, and in a listener. */
function injectedScript() {
  const fail = () => window.__firefox__.reader;
  window.thrownAt = [];
  addEventListener("error", ({ filename }) => window.thrownAt.push(filename));
  addEventListener("keydown", fail, { once: true });
  addEventListener("focusin", fail, { once: true }); // The page's wasm sets this one off.
  addEventListener("DOMContentLoaded", fail);
  Promise.resolve().then(fail);
}

test("errors in a script that the browser injects are no crash", async ({
  page,
  site,
  problems,
}) => {
  problems.allow(/reading 'reader'/);
  // In the HTML, so that it throws under the page's own address, and ahead of the policy.
  const html = release.text("index.html").replace("<meta", `<script>(${injectedScript})()</script>$&`);
  site.intercept = (file, response) =>
    file === "index.html" && response.setHeader("Content-Type", "text/html").end(html);
  await openGame(page, "2048?board=2,2,0/0,0,0/0,0,0");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#score")).toHaveText("4");
  const ours = expect.stringContaining(site.url);
  expect(await page.evaluate(() => window.thrownAt)).toEqual([ours, ours, ours]);
  await expect(failure(page)).toHaveCount(0);
});

for (const [chosen, system, shown] of [
  ["dark", "light", "dark"],
  ["light", "dark", "light"],
  ["system", "dark", "dark"],
]) {
  test(`the ${chosen} theme holds before the wasm arrives`, async ({ page, site }) => {
    site.intercept = isPageWasm; // Never answered.
    await page.emulateMedia({ colorScheme: system });
    const settings = JSON.stringify({ theme: chosen });
    await page.addInitScript((text) => localStorage.setItem("fivefold:settings", text), settings);
    await page.goto("./", { waitUntil: "domcontentloaded" });
    await expect(page.locator("html")).toHaveCSS("color-scheme", shown);
  });
}

test.describe("the later styles", () => {
  test("hold up no game, and find their pictures under a sub-path", async ({ page, site }) => {
    const css = await bundleStyles(release, "main { background: url(../../icons/icon-512.png) }", { folder: later("") });
    const asked = new Promise((resolve) => {
      site.intercept = (file, response) => {
        if (!file.startsWith("later-")) return false;
        resolve(() => response.setHeader("Content-Type", "text/css").end(css));
        return true;
      };
    });
    await page.goto("#/2048", { waitUntil: "domcontentloaded" });
    const main = page.locator("main");
    await expect(main).toHaveAttribute("data-state", "playing");
    (await asked)();
    await expect(main).toHaveCSS("background-image", `url("${site.url}icons/icon-512.png")`);
    await expect(page.locator("html")).toHaveAttribute("data-styled");
  });

  test("fail the build if they name a missing file", async () => {
    const css = "main { background: url(art/none.svg) }";
    await expect(bundleStyles(release, css, { folder: later("") })).rejects.toThrow("art/none.svg");
  });
});

test("scenery holds up no move, and is fetched only for the game on show", async ({
  page,
  site,
}) => {
  const isScenery = (file) => file.includes("/scenery/");
  const asked = () => site.requests.filter(isScenery);
  site.intercept = isScenery; // Never answered.
  await page.goto("./");
  await expect(page.locator("html")).toHaveAttribute("data-styled");
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(asked()).toEqual([]);
  await openGame(page, "2048?board=2,2,0/0,0,0/0,0,0");
  await expect.poll(asked).toContainEqual(expect.stringContaining("desk"));
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#score")).toHaveText("4");
  expect(asked()).not.toContainEqual(expect.stringContaining("city"));
});

test.describe("the coach's loader", () => {
  const askAtOnce = (page) =>
    page.evaluate(
      () =>
        new Promise((resolve) => {
          const worker = new Worker(`${document.documentElement.dataset.files}coach.js`);
          let answers = 0;
          worker.onmessage = () => ++answers === 3 && resolve("three answers");
          worker.onerror = (event) => (event.preventDefault(), resolve("error"));
          for (let question = 0; question < 3; question++) worker.postMessage(new Uint8Array());
        }),
    );

  test("keeps the questions asked before its wasm is ready", async ({ page }) => {
    await page.goto("./");
    expect(await askAtOnce(page)).toBe("three answers");
  });

  test("reports a failed load as an error event", async ({ page, site, problems }) => {
    problems.allow(/404/);
    site.intercept = (file, response) => file.endsWith("coach.wasm") && response.writeHead(404).end();
    await page.goto("./");
    expect(await askAtOnce(page)).toBe("error");
  });
});
