// How long a site takes to become playable on a slow phone, and how many bytes it needs.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { serve } from "../../scripts/lib/server.js";
import { PHONE, median, slowDown } from "./measure.js";

const RUNS = 5;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 200_000,
  uploadThroughput: 93_750,
};

/**
 * Playable is the first frame after a page accepts input. Fivefold says when it does; a peer is
 * taken to, once it listens for keys.
 */
export function watchForPlayable(isPeer) {
  window.playable = new Promise((resolve) => {
    const accepted = () => requestAnimationFrame(() => resolve(performance.now()));
    if (!isPeer) {
      const check = () => document.querySelector("main[data-board]") && accepted();
      new MutationObserver(check).observe(document, {
        subtree: true,
        attributeFilter: ["data-board"],
      });
      return;
    }
    const { addEventListener } = EventTarget.prototype;
    EventTarget.prototype.addEventListener = function (type, ...rest) {
      if (type === "keydown") accepted();
      return addEventListener.call(this, type, ...rest);
    };
  });
  window.playable.then(() => console.debug("playable"));
}

function firstPicture() {
  return new Promise((resolve) => {
    const look = (list) => list.getEntriesByName("first-contentful-paint").forEach(resolve);
    new PerformanceObserver(look).observe({ type: "paint", buffered: true });
  }).then((paint) => paint.startTime);
}

async function visit(context, { site, address, isPeer }) {
  const page = await context.newPage();
  const devtools = await slowDown(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await page.addInitScript(watchForPlayable, isPeer);
  // Asking the page anything would run Playwright's own script in the middle of the load.
  await Promise.all([
    page.waitForEvent("console", (message) => message.text() === "playable"),
    page.goto(site.url + address, { waitUntil: "commit" }),
  ]).catch((cause) => {
    throw new Error(`${site.folder} did not become playable.`, { cause });
  });
  const { time, loaded } = await page.evaluate(async () => {
    const time = await window.playable;
    const arrived = performance
      .getEntriesByType("resource")
      .filter((file) => file.responseEnd < time);
    return { time, loaded: arrived.map((file) => file.name) };
  });
  const picture = await page.evaluate(firstPicture);
  if (!isPeer) await page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await page.close();

  const names = loaded.map((url) => url.slice(site.url.length).split("?")[0]);
  const files = [`${address.split("#")[0]}index.html`, ...names].map((name) => path.join(site.folder, name));
  const sizes = files.filter(fs.existsSync).map((file) => gzipSync(fs.readFileSync(file)).length);
  return { time, picture, bytes: sizes.reduce((sum, size) => sum + size) };
}

/**
 * The sites take turns, so that a busy moment on the machine is shared among them.
 * @param {{folder: string, address: string, isPeer?: boolean}[]} sites
 */
export async function measureLoads(browser, sites) {
  const subjects = [];
  for (const { folder, address, isPeer = false } of sites) {
    // What GitHub Pages sends.
    const site = await serve(folder, { cacheControl: "max-age=600" });
    subjects.push({ site, address, isPeer, first: [], repeat: [] });
  }
  for (let run = 0; run < RUNS; run++) {
    for (const subject of subjects) {
      const context = await browser.newContext(PHONE);
      subject.first.push(await visit(context, subject));
      subject.repeat.push(await visit(context, subject));
      await context.close();
    }
  }
  for (const { site } of subjects) await site.close();
  return subjects.map(({ first, repeat }) => ({
    bytes: median(first.map(({ bytes }) => bytes)),
    picture: median(first.map(({ picture }) => picture)),
    first: median(first.map(({ time }) => time)),
    repeat: median(repeat.map(({ time }) => time)),
  }));
}
