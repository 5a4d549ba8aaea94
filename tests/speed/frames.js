// What drawing costs: the delay after an input, script time in busy frames, and idleness at rest.
import { counters, median, percentile, slowDown, withGame } from "./measure.js";

const SCENE_MS = 10_000;
const FINALES = 3;
const REST_MS = 5000;
/** Long enough for any animation or toast to end. */
const SETTLE_MS = 5000;

const ARROWS = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];

/** Each game's largest board, the keys that lead up to a first move, and that move. */
export const SCENES = {
  2048: { link: "mode=6x6", before: [], move: "ArrowLeft", mash: ARROWS },
  blocks: { link: "mode=marathon", before: [], move: "ArrowLeft" },
  gems: { link: "mode=zen&size=16x8", before: ["ArrowRight"], move: "Enter" },
  windows: { link: "mode=hard", before: ["ArrowRight"], move: "Enter" },
  snake: { link: "size=24&speed=fast", before: [], move: "ArrowUp" },
};

/** Scenes that are measured only while they are busy, with the coach in the player's seat. */
export const SPECTACLES = {
  "A Blocks match": (browser, site) => coached(browser, `${site.url}#/blocks?mode=versus&rival=8`),
  "A Gems finale": finaleFrames,
};

const address = (site, game) => `${site.url}#/${game}?${SCENES[game].link}&seed=1`;

/** How many frames pass between a key and a change on a canvas that was still: 1 is the next frame. */
export function framesToPicture(browser, site, game) {
  return withGame(browser, address(site, game), async (page) => {
    for (const key of SCENES[game].before) await page.keyboard.press(key);
    await page.waitForTimeout(1500);
    await page.evaluate(() => {
      const picture = () => document.querySelector("#canvas").toDataURL();
      const before = picture();
      window.delay = new Promise((resolve) => {
        let frames = 0;
        // Asked for after the page's own request, so it sees what that frame has drawn.
        const look = () =>
          requestAnimationFrame(() =>
            ++frames > 60 || picture() !== before ? resolve(frames) : look(),
          );
        addEventListener("keydown", look, { once: true });
      });
    });
    await page.keyboard.press(SCENES[game].move);
    return page.evaluate(() => window.delay);
  });
}

/** The coach plays, as it clears the most; in 2048, ten keys a second are busier still. */
export function busyFrames(browser, site, game) {
  const { mash } = SCENES[game];
  if (!mash) return coached(browser, address(site, game));
  return withGame(browser, address(site, game), async (page) => {
    // The first input of a visit also opens the sound device, which is no part of a scene.
    await page.keyboard.press(mash[0]);
    return timeFrames(page, mash);
  });
}

const autoplay = (page) => page.getByRole("button", { name: "Autoplay" }).click();

function coached(browser, url) {
  return withGame(browser, url, (page) => autoplay(page).then(() => timeFrames(page)));
}

/** From the swap that wins a level to the last frame of its bursts, in each of the first levels. */
async function finaleFrames(browser, site) {
  const times = [];
  for (let level = 1; level <= FINALES; level++) {
    const url = `${site.url}#/gems?mode=levels&level=${level}&seed=1`;
    await withGame(browser, url, async (page) => {
      await autoplay(page);
      await slowDown(page);
      times.push(...(await page.evaluate(framesAfterWin)));
    });
  }
  return summary(times);
}

async function framesAfterWin() {
  const { probe } = window;
  const main = document.querySelector("main");
  await new Promise((resolve, reject) => {
    const look = () => {
      if (main.dataset.state === "won") resolve();
      if (main.dataset.state === "over") reject(new Error("The coach lost the level."));
    };
    new MutationObserver(look).observe(main, { attributeFilter: ["data-state"] });
  });
  probe.scriptTimes = [];
  for (let seen; seen !== probe.scriptTimes.length; ) {
    seen = probe.scriptTimes.length;
    await new Promise((resolve) => setTimeout(resolve, 1000));
  }
  return probe.scriptTimes;
}

const summary = (times) => ({
  frames: times.length,
  median: median(times),
  p99: percentile(times, 0.99),
});

/** The same measure of bare/, a few lines of JavaScript. */
export function bareFrames(browser, site) {
  return withGame(browser, site.url, timeFrames);
}

async function timeFrames(page, keys) {
  await page.evaluate(() => window.probe.nextFrame());
  await slowDown(page);
  await page.evaluate(() => (window.probe.scriptTimes = []));
  for (let turn = 0, end = Date.now() + SCENE_MS; Date.now() < end; turn++) {
    if (keys) await page.keyboard.press(keys[turn % keys.length]);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return summary(await page.evaluate(() => window.probe.scriptTimes));
}

/** After a move; a game on a clock is then paused. */
export function atRest(browser, site, game) {
  return withGame(browser, address(site, game), async (page) => {
    const { before, move } = SCENES[game];
    for (const key of [...before, move, "p"]) await page.keyboard.press(key);
    const read = await counters(page);
    await page.waitForTimeout(SETTLE_MS);
    await page.evaluate(() => (window.probe.scriptTimes = []));
    const start = await read();
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
    const cpu = ((await read()).ThreadTime - start.ThreadTime) * 1000;
    return { cpu, frames: await page.evaluate(() => window.probe.scriptTimes.length) };
  });
}
