// Time, input and the screen: the faults that such games are known for.
import { GAMES, test as realTimeTest, openGame } from "../fixtures.js";
import { handsOn } from "../hands.js";
import { PHONE, expect, test } from "../player.js";
import { setHidden, stored } from "../profile.js";
import { legalSwaps } from "../tactics.js";

async function startOver(player) {
  await player.open("");
  await player.page.evaluate(() => localStorage.clear());
}

test("20 moves give the same board and picture, however fast they come", async ({ player }) => {
  const ends = [];
  for (const gap of [10, 500]) {
    await startOver(player);
    await player.open("2048?seed=1");
    for (const key of "wdsa".repeat(5)) await player.press(key).then(() => player.wait(gap, 4));
    ends.push({ ...(await player.rest()), picture: await player.picture() });
  }
  expect(ends[0].moves).toBe("20");
  expect(ends[0]).toEqual(ends[1]);
});

test("progress is the same at any frame rate, and a long gap pauses", async ({ player }) => {
  const games = {
    "snake?mode=wrap&seed=1": { steps: "75" },
    "blocks?mode=sprint&seed=1": { time: "0:10.00" },
  };
  for (const [route, progress] of Object.entries(games)) {
    const ends = [];
    for (const hz of [30, 144]) {
      await startOver(player);
      await player.open(route);
      await player.press("Enter");
      ends.push(await player.wait(10_000, hz));
    }
    const [end] = ends;
    expect(end).toMatchObject(progress);
    expect(ends).toEqual([end, end]);
    expect(await player.wait(60_000, 0)).toEqual({ ...end, state: "paused" });
    await player.resume();
    expect(await player.wait(1), "nothing is made up for").toEqual(end);
    await player.page.evaluate(() => window.clock.freeze(60_000));
    expect(await player.press("ArrowUp"), "a key that waited").toEqual({ ...end, state: "paused" });
  }
});

test("a reload at any moment changes nothing that follows", async ({ player }) => {
  const games = {
    "blocks?level=8&seed=1": ["c", "ArrowUp", "ArrowLeft", "Space", "z"],
    "blocks?mode=classic&seed=1": ["ArrowDown", "ArrowLeft"],
    "snake?mode=wrap&seed=1": ["ArrowUp", "ArrowLeft"],
  };
  for (const [route, keys] of Object.entries(games)) {
    const ends = [];
    for (const reloads of [false, true]) {
      await startOver(player);
      await player.open(route);
      for (const ms of [50, 350]) {
        await player.press(...keys);
        await player.wait(ms);
        if (reloads) await player.reload().then(() => player.resume());
      }
      ends.push(await player.wait(3000, 2));
    }
    expect(ends[1], route).toEqual(ends[0]);
  }
});

test("time alone is painted when it shows, and only then", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    CanvasRenderingContext2D.prototype.clearRect = function (...area) {
      window.paintings++;
      clearRect.apply(this, area);
    };
  });
  const paintingsIn = async (ms) => {
    await page.evaluate(() => (window.paintings = 0));
    await player.wait(ms, 50);
    return page.evaluate(() => window.paintings);
  };
  await player.open("blocks?seed=4");
  await player.press("Enter").then(() => player.wait(200));
  expect(await paintingsIn(2000), "a piece falls a row a second").toBe(2);
  await page.keyboard.down("ArrowDown");
  await player.until(
    ({ board }) => board.slice(-10).includes("o"),
    () => player.wait(20, 50),
  );
  await page.keyboard.up("ArrowDown");
  expect(await paintingsIn(200), "it darkens as it locks").toBe(10);

  await player.open("snake?seed=1&speed=slow");
  await player.press("ArrowUp").then(() => player.wait(300));
  expect(await paintingsIn(600), "a snake glides").toBe(30);
});

test("a board at rest, paused or left requests no frames", async ({ player, page }) => {
  await page.addInitScript(() => {
    window.timers = new Set();
    const { setTimeout, setInterval, clearTimeout, clearInterval } = window;
    const started = (id) => window.timers.add(id) && id;
    window.setInterval = (...args) => started(setInterval(...args));
    window.setTimeout = (callback, ms) => {
      const id = setTimeout(() => window.timers.delete(id) && callback(), ms);
      return started(id);
    };
    window.clearTimeout = (id) => window.timers.delete(id) && clearTimeout(id);
    window.clearInterval = (id) => window.timers.delete(id) && clearInterval(id);
  });
  for (const game of GAMES) {
    const { board, state } = await player.open(`${game}?seed=1`);
    await player.rest();
    if (game === "gems") await handsOn(player, "keys").swap(legalSwaps(board)[0]);
    else await player.press("ArrowDown", "Space");
    expect(await player.wantsFrame()).toBe(true);
    if (state === "ready") await player.press("p");
    await player.rest();

    const worker = page.waitForEvent("worker");
    await player.click("Autoplay");
    const stopped = (await worker).waitForEvent("close");
    await player.open("settings");
    await stopped;
    const before = await stored(page);
    await player.press("ArrowLeft", "Space", "r");
    await player.wait(1);
    expect(await player.wantsFrame(), game).toBe(false);
    expect(await stored(page)).toEqual(before);
  }
  await expect.poll(() => page.evaluate(() => window.timers.size), "timers left running").toBe(0);
});

test("no scenery or style moves round a board at rest", async ({ player, page }) => {
  const running = () =>
    document
      .getAnimations()
      .filter((it) => it.playState === "running")
      .map((it) => it.animationName ?? it.transitionProperty);
  for (const game of GAMES) {
    await player.open(`${game}?seed=1`);
    await player.rest();
    await expect(page.locator("html[data-styled][data-scenic]")).toBeAttached();
    await expect.poll(() => page.evaluate(running), game).toEqual([]);
  }
});

test("the canvas is sharp at any pixel ratio, and is redrawn if wiped", async ({
  player,
  page,
}) => {
  const canvas = page.locator("#canvas");
  const measure = () =>
    canvas.evaluate((it) => ({
      excess: Math.abs(Math.round(it.width - it.getBoundingClientRect().width * devicePixelRatio)),
      ratio: devicePixelRatio,
      painted: it.getContext("2d").getImageData(it.width / 2, it.height / 2, 1, 1).data[3] === 255,
    }));
  await player.open("snake?seed=1");
  await player.press("Enter", "p");
  await player.rest();
  // Zooming changes the size too; moving to another screen does not.
  for (const [ratio, width] of [
    [1.25, 1024],
    [3, 426],
    [2, 426],
    [1, 1280],
  ]) {
    const metrics = { width, height: 640, deviceScaleFactor: ratio, mobile: false };
    await player.devtools.send("Emulation.setDeviceMetricsOverride", metrics);
    // An emulated ratio reaches media queries only when something else makes them run again.
    await page.emulateMedia({ media: ratio === 2 ? "screen" : null });
    await expect.poll(measure).toEqual({ excess: 0, ratio, painted: true });
  }
  for (const game of GAMES) {
    await player.open(game);
    await player.rest();
    const picture = await player.picture();
    await setHidden(page, true);
    await player.rest();
    await canvas.evaluate((it) => it.getContext("2d").reset());
    expect(await player.picture()).not.toBe(picture);
    await setHidden(page, false);
    await player.rest();
    expect(await player.picture(), game).toBe(picture);
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a swipe outside the board is a move, and taps never zoom", async ({ player, page }) => {
    const { finger } = player;
    await player.open("2048?board=0,64,0/0,0,0/0,0,0");
    await page.evaluate(() =>
      addEventListener("pointercancel", () => (window.takenByBrowser = true)),
    );
    await finger.down(await player.point("#canvas", [0.5, -0.03]));
    await finger.move([0, 40]);
    await player.sees({ board: expect.stringMatching(/,64,\d$/) });
    await finger.move([0, 300]);
    await finger.move([-100, 0]);
    await finger.up();
    await player.sees({ moves: "1" });
    for (const place of [
      [0.5, 0.5],
      [1, -0.1],
    ]) {
      const point = await player.point("#undo", place);
      for (let tap = 0; tap < 5; tap++) await finger.tap(point);
    }
    const view = () => [scrollY, visualViewport.scale, window.takenByBrowser ?? false];
    expect(await page.evaluate(view)).toEqual([0, 1, false]);
    // Safari zooms on a double tap unless told not to, which Chromium cannot show.
    await expect(player.button("Undo")).toHaveCSS("touch-action", /none|manipulation/);
    await player.open("");
    await expect(page.locator("body")).toHaveCSS("touch-action", "manipulation");
  });
});

realTimeTest("a game runs on the browser's own clock", async ({ page }) => {
  const main = await openGame(page, "snake?size=10&speed=fast");
  await expect(async () => {
    // This also resumes the game, should a busy machine stall for long enough to pause it.
    if (["ready", "paused"].includes(await main.getAttribute("data-state")))
      await page.keyboard.press("p");
    await expect(main).toHaveAttribute("data-state", "over", { timeout: 1500 });
  }).toPass();
  await expect(page.locator("#steps")).toHaveText("8");
});
