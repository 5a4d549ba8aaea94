// The music: when it plays, and how it comes out when it is rendered without a loudspeaker.
import { readFileSync } from "node:fs";
import { GAMES } from "../fixtures.js";
import { expect, test } from "../player.js";
import { changeSettings, setHidden } from "../profile.js";

const RATE = 8000;

/** Every context renders offline, by a clock and a timer that the test moves. */
function goOffline([rate, seconds]) {
  Object.assign(window, { bands: [], tickers: new Map() });
  window.AudioContext = class extends OfflineAudioContext {
    time = 0;
    told = "suspended";
    constructor() {
      super(1, rate * seconds, rate);
      window.bands.push(this);
    }
    get currentTime() { return this.time; }
    get state() { return this.told; }
    async resume() { this.told = "running"; }
    async suspend() { this.told = "suspended"; }
    async close() { this.told = "closed"; }
  };
  let count = 0;
  window.setInterval = (tick) => window.tickers.set(++count, tick) && count;
  window.clearInterval = (id) => window.tickers.delete(id);
}

/** In seconds, by the tune's longest voice. */
function lengthOf(game) {
  const text = readFileSync(new URL(`../../../www/music/${game}.txt`, import.meta.url), "utf8");
  const steps = text.split("voice ").slice(1).map((voice) => voice.split(/[\s|]+/).filter(Boolean).length - 3);
  return (Math.max(...steps) * /^step (\d+)/m.exec(text)[1]) / 1000;
}

const states = (page) => page.evaluate(() => window.bands.map((band) => band.state));

test.use({ hasAudio: true });

test("music loads only once it is chosen, follows the world, and stops when the page is hidden", async ({ player, page }) => {
  await page.addInitScript(goOffline, [RATE, 1]);
  const tunes = [];
  page.on("request", (request) => tunes.push(...(/music\/\w+/.exec(request.url()) ?? [])));
  await player.open("snake");
  expect([tunes, await states(page)]).toEqual([[], []]);

  await changeSettings(page, { music: true });
  await expect.poll(() => states(page)).toEqual(["running"]);
  await setHidden(page, true);
  expect(await states(page)).toEqual(["suspended"]);
  expect(await page.evaluate(() => window.tickers.size)).toBe(0);
  await setHidden(page, false);
  await player.open("map/gems");
  await expect.poll(() => states(page)).toEqual(["closed", "running"]);
  expect(tunes).toEqual(["music/snake", "music/gems"]);
  await changeSettings(page, { muted: true });
  expect(await states(page)).toEqual(["closed", "closed"]);
});

for (const game of GAMES) {
  test(`the music of ${game} is quiet, never silent, and loops without a seam`, async ({ player, page }) => {
    const length = lengthOf(game);
    await page.addInitScript(goOffline, [RATE, Math.ceil(length) + 12]);
    await player.open(game);
    await changeSettings(page, { music: true, "music-volume": 100 });
    await expect.poll(() => states(page)).toEqual(["running"]);
    const heard = await page.evaluate(async ([rate, length]) => {
      const [band] = window.bands;
      for (; band.time < length + 12; band.time += 0.25) window.tickers.forEach((tick) => tick());
      const sound = (await band.startRendering()).getChannelData(0);
      const part = (from, seconds) => sound.subarray(Math.round(from * rate), Math.round((from + seconds) * rate));
      const level = (samples) => Math.sqrt(samples.reduce((sum, it) => sum + it * it, 0) / samples.length);
      const steepest = (samples) => samples.reduce((most, it, n) => Math.max(most, Math.abs(it - (samples[n - 1] ?? it))), 0);
      return {
        peak: sound.reduce((most, it) => Math.max(most, Math.abs(it)), 0),
        levels: Array.from({ length: Math.floor(length / 2) }, (_, n) => level(part(2 * n + 1, 2))),
        seam: { level: level(part(length - 0.9, 2)), steepest: steepest(part(length - 0.4, 1)) },
        steepest: steepest(part(1, length - 2)),
        // Once the last round's notes have died away, the second round is as the first.
        rounds: [5, length + 5].map((from) => [0, 1, 2, 3, 4].map((second) => level(part(from + second, 1)))),
      };
    }, [RATE, length]);
    expect(length).toBeGreaterThanOrEqual(60);
    expect(heard.peak).toBeLessThan(0.8);
    const [softest, loudest] = [Math.min(...heard.levels), Math.max(...heard.levels)];
    expect(softest).toBeGreaterThan(0.03);
    expect(loudest / softest).toBeLessThan(2);
    expect(heard.seam.level).toBeGreaterThan(0.8 * softest);
    expect(heard.seam.level).toBeLessThan(1.2 * loudest);
    expect(heard.seam.steepest).toBeLessThan(1.2 * heard.steepest);
    heard.rounds[0].forEach((level, second) => expect(heard.rounds[1][second] / level).toBeCloseTo(1, 0.5));
  });
}
