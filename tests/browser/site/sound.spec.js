// Sound and vibration, overheard at the browser's own interfaces.
import { handsOn, placePiece, slideRound } from "../hands.js";
import { PHONE, expect, isOver, test } from "../player.js";
import { expectScreen, setHidden } from "../profile.js";
import { GEMS_WITHOUT_MOVES, legalSwaps, wayToFood } from "../tactics.js";

function eavesdrop() {
  window.heard = { pitches: [], peaks: [], buzzes: [] };
  const { setValueAtTime, exponentialRampToValueAtTime } = AudioParam.prototype;
  const gains = new WeakSet();
  window.AudioContext = class extends AudioContext {
    constructor() {
      super();
      Object.assign(window, { audio: this, audioState: "running" });
    }
    // The state is the test's to set, as a machine without a sound card may never run.
    get state() {
      return window.audioState;
    }
    resume() {
      if (window.callGoesOn) return new Promise(() => {});
      window.audioState = "running";
      return Promise.resolve();
    }
    createGain() {
      const node = super.createGain();
      gains.add(node.gain);
      return node;
    }
  };
  AudioParam.prototype.setValueAtTime = function (value, time) {
    if (!gains.has(this)) window.heard.pitches.push(Math.round(value));
    return setValueAtTime.call(this, value, time);
  };
  AudioParam.prototype.exponentialRampToValueAtTime = function (value, time) {
    if (gains.has(this)) window.heard.peaks.push(value);
    return exponentialRampToValueAtTime.call(this, value, time);
  };
  navigator.vibrate = (ms) => window.heard.buzzes.push(ms) > 0;
}

test.use({ hasAudio: true });
test.beforeEach(({ page }) => page.addInitScript(eavesdrop));

/** What is heard and felt during `action`. */
async function during(page, action) {
  await page.evaluate(() => (window.heard = { pitches: [], peaks: [], buzzes: [] }));
  await action();
  return page.evaluate(() => window.heard);
}

test("each kind of event has a sound of its own", async ({ player, page }) => {
  const hands = handsOn(player, "keys");
  const known = new Set();
  /** The action must sound a pitch that nothing before it in this game has. */
  const expectNew = async (event, action) => {
    const { pitches } = await during(page, action);
    expect
      .soft(
        pitches.filter((pitch) => !known.has(pitch)),
        event,
      )
      .not.toEqual([]);
    pitches.forEach((pitch) => known.add(pitch));
  };
  const key = (name) => () => player.press(name);
  const open = (route) => player.open(route).finally(() => known.clear());

  await open("2048?seed=1&board=0,0,0/0,0,0/128,0,0");
  await expectNew("a blocked move", key("ArrowLeft"));
  await expectNew("a slide", key("ArrowRight"));
  await expectNew("undo", key("u"));
  await expectNew("a hint", () =>
    player.press("h").then(() =>
      page
        .getByText(/^Slide \w+\./)
        .first()
        .waitFor(),
    ),
  );
  await open("2048?seed=1&board=4,4,0/128,16,32/128,8,64");
  await expectNew("a merge", key("ArrowRight"));
  await expectNew("a win", key("ArrowDown"));

  await open("blocks?seed=4");
  await expectNew("a fall", () => player.press("Enter").then(() => player.wait(1100)));
  for (const name of ["ArrowLeft", "ArrowUp", "c", "Space"]) await expectNew(name, key(name));
  await expectNew("a line", () =>
    player.until(
      ({ lines }) => lines !== "0/150",
      () => placePiece(hands),
    ),
  );

  const { board } = await open("gems?seed=1");
  await expectNew("a pick", key("Space"));
  await player.press("Space");
  await expectNew("a refusal", () => hands.swap([0, 1]));
  await hands.swap(legalSwaps(board)[0]);
  await expectNew("a swap", () => player.wait(20));
  await expectNew("a match", () => player.rest());
  await player.open(`gems?seed=1&board=AB${GEMS_WITHOUT_MOVES.slice(2)}`);
  await expectNew("a blast", () => hands.swap([0, 1]).then(() => player.rest()));

  await open("windows?board=ooL/ooo");
  await expectNew("breaking", key("Space"));
  await expectNew("mending", key("Space"));
  await expectNew("a lock", () => hands.pick(2));

  await open("snake?seed=1&size=10&speed=slow");
  await expectNew("a turn", key("ArrowUp"));
  await player.wait(200);
  const chase = (seen) => hands.steer(wayToFood(seen.board)).then(() => player.wait(200));
  await expectNew("eating", () => player.until(({ score }) => score > 0, chase));
  await expectNew("a crash", () => player.until(isOver));
});

test("sounds overlap, leave silence behind them, and then let the device rest", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 3 * 44_100, 44_100);
        Object.assign(window, { audio: this, audioTime: 0, rested: false });
      }
      get state() {
        return "running";
      }
      get currentTime() {
        return window.audioTime;
      }
      async suspend() {
        window.rested = true;
      }
    };
  });
  await player.open("2048?seed=1&board=0,0,0/0,0,0/128,0,0");
  // The same blocked move: once, and then five times at once.
  await player.press("ArrowLeft");
  await page.evaluate(() => (window.audioTime = 2));
  await player.press(..."aaaaa");
  const [once, between, together, after] = await page.evaluate(async () => {
    const samples = (await window.audio.startRendering()).getChannelData(0);
    const peak = (from, to) =>
      samples.subarray(from * 44_100, to * 44_100).reduce((a, b) => Math.max(a, Math.abs(b)), 0);
    return [peak(0, 0.2), peak(0.2, 1.99), peak(2, 2.2), peak(2.2, 3)];
  });
  expect([between, after]).toEqual([0, 0]);
  expect(once).toBeGreaterThan(0.1);
  expect(together).toBeGreaterThan(1.5 * once);
  await page.waitForFunction(() => window.rested, null, { polling: 100 });
});

test("volume and mute hold, across a reload", async ({ player, page }) => {
  const loudness = async () => {
    await player.open("windows?board=ooo/ooo");
    await player.press("r");
    return Math.max(0, ...(await during(page, () => player.press("Space"))).peaks);
  };
  const usual = await loudness();
  await player.choose({ volume: 30 });
  const quiet = await loudness();
  expect(quiet).toBeGreaterThan(0);
  expect(quiet).toBeLessThan(usual / 2);
  await player.press("m");
  await player.reload();
  expect(await loudness()).toBe(0);
  expect(await page.evaluate(() => "audio" in window), "audio started while muted").toBe(false);
  await player.choose({ muted: false });
  expect(await loudness()).toBe(quiet);
  await player.choose({ volume: 0 });
  expect(await loudness()).toBe(0);
});

test("play never waits for audio, which returns after an interruption", async ({
  player,
  page,
}) => {
  await player.open("2048?seed=2");
  await player.press("w");
  await page.evaluate(() => Object.assign(window, { audioState: "interrupted", callGoesOn: true }));
  expect(await player.press(..."dsawdsa")).toMatchObject({ moves: "8" });
  await page.evaluate(() => (window.callGoesOn = false));
  await player.mouse.tap(await player.onBoard());
  expect(await page.evaluate(() => window.audioState)).toBe("running");
  expect((await during(page, () => player.press("w"))).pitches).not.toEqual([]);

  await page.addInitScript(() => delete window.AudioContext);
  await player.reload();
  expect(await player.press("d"), "with no audio at all").toMatchObject({ moves: "10" });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tap on the front page starts the sound, for play by swipes alone", async ({
    player,
    page,
  }) => {
    const state = () => page.evaluate(() => window.audioState);
    // As on iOS, audio that starts anywhere but in a tap stays suspended.
    await page.addInitScript(() => {
      window.AudioContext = class extends AudioContext {
        constructor() {
          super();
          window.audioState = window.event?.type === "click" ? "running" : "suspended";
          window.wasUnlocked = window.audioState === "running";
        }
        resume() {
          window.wasUnlocked ||= window.event?.type === "click";
          return window.wasUnlocked ? super.resume() : new Promise(() => {});
        }
      };
    });
    await player.open("");
    await page.locator("[data-card='2048']").tap();
    await expectScreen(page, "play");
    expect(await state()).toBe("running");
    const { pitches } = await during(page, () => slideRound(handsOn(player, "finger")));
    expect(pitches).not.toEqual([]);

    await setHidden(page, true);
    await page.evaluate(() => (window.audioState = "interrupted"));
    await setHidden(page, false);
    expect(await state(), "after the page was hidden").toBe("running");
  });

  test("a finger's move vibrates, unless that is off or missing", async ({ player, page }) => {
    const buzzes = async (device) => {
      await player.open("windows?board=ooo/ooo");
      await player.press("r");
      const felt = await during(page, () => handsOn(player, device).pick(0));
      await player.sees({ presses: "1" });
      return felt.buzzes.length;
    };
    expect([await buzzes("finger"), await buzzes("keys")]).toEqual([1, 0]);
    await player.choose({ vibration: false });
    expect(await buzzes("finger")).toBe(0);
    await player.choose({ vibration: true });
    await page.evaluate(() => delete navigator.vibrate && delete Navigator.prototype.vibrate);
    expect(await buzzes("finger")).toBe(0);
  });
});
