// A gamepad in games and menus. `navigator.getGamepads` is the test's own.
import { GUARD_MS, expect, isOver, test as base } from "../player.js";
import { find, pieceAt } from "../tactics.js";

const BUTTONS = {
  A: 0,
  B: 1,
  X: 2,
  Y: 3,
  L: 4,
  LT: 6,
  RT: 7,
  Select: 8,
  Start: 9,
  Up: 12,
  Down: 13,
  Left: 14,
  Right: 15,
};

function provideGamepad() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false }));
  window.pad = { mapping: "standard", connected: true, buttons, axes: [0, 0, 0, 0] };
  window.pads = [null, window.pad];
  navigator.getGamepads = () => {
    window.onPoll?.();
    if (!window.pads) throw new DOMException("Refused", "SecurityError");
    return window.pads;
  };
  window.polled = () => new Promise((resolve) => (window.onPoll = resolve));
}

const test = base.extend({
  pad: async ({ page, player }, use) => {
    await page.addInitScript(provideGamepad);
    await player.fixChance(4);
    await player.open("");
    await page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    const hold = (name, pressed) =>
      page.evaluate(
        ([number, pressed]) =>
          Object.assign(window.pad.buttons[number], { pressed }) && window.polled(),
        [BUTTONS[name], pressed],
      );
    const press = async (...names) => {
      for (const name of names) await hold(name, true).then(() => hold(name, false));
      return player.look();
    };
    const tilt = (axes) =>
      page.evaluate((axes) => Object.assign(window.pad, { axes }) && window.polled(), axes);
    /** Walks the focus to a control. */
    const reach = async (control) => {
      for (
        let steps = 0;
        !(await control.evaluate((it) => it === document.activeElement));
        steps++
      ) {
        expect(steps, "presses to reach a control").toBeLessThan(30);
        await press("Down");
      }
    };
    await use({ hold, press, tilt, reach });
  },
});

test("a gamepad plays every game", async ({ player, page, pad }) => {
  const { board } = await player.open("2048?board=0,0,0/0,64,0/0,0,0");
  expect((await pad.press("Up")).board).toMatch(/^\d,64,/);
  expect(await pad.press("B")).toMatchObject({ board });
  expect(await pad.press("X")).toMatchObject({ moves: "1" });
  await pad.press("B");
  await pad.tilt([0.3, 0.2]);
  await player.sees({ board });
  await pad.tilt([0.4, 0.9]);
  await pad.tilt([0, 0]);
  await player.sees({ board: expect.stringMatching(/,64,\d$/), moves: "1" });
  await pad.press("Y");
  await expect(page.locator("#note-text")).toHaveText(/^Slide \w+\./);

  await player.open("windows?board=oL/Lo");
  expect(await pad.press("A", "Right", "Down", "A")).toMatchObject({
    board: "xL/Lx",
    state: "won",
  });
  expect(await pad.press("A"), "a press too many").toMatchObject({ state: "won" });
  await player.wait(GUARD_MS);
  expect(await pad.press("A")).toMatchObject({ board: "oL/Lo", state: "playing" });

  await player.open(
    "gems?board=ddbdefge/bcabcabc/cabcabca/abcabcab/bcabcabc/cabcabca/abcabcab/bcabcabc",
  );
  expect(await pad.press("Right", "Right", "A", "Right")).toMatchObject({ "swaps-left": "29" });

  const start = await player.open("blocks");
  expect(await pad.press("A"), "A only starts").toEqual({ ...start, state: "playing" });
  expect((await pad.press("A")).board).not.toBe(start.board);
  expect(await pad.press("B")).toMatchObject({ board: start.board });
  await pad.hold("Left", true);
  expect(pieceAt((await player.wait(400)).board).left).toBe(0);
  await pad.hold("Left", false);
  expect(pieceAt((await pad.press("L")).board).left).toBeGreaterThan(2);
  expect(find((await pad.press("Up")).board, "X")).toHaveLength(4);
  expect(await pad.press("Start")).toMatchObject({ state: "paused" });
  expect(await pad.press("Start")).toMatchObject({ state: "playing" });

  const slot = await player.open("blocks?board=XXX...XXXX/XXXX.XXXXX:T");
  expect(await pad.press("X", "Up"), "a half turn").toMatchObject({ lines: "2" });
  expect(await pad.press("LT")).toMatchObject({ board: slot.board });
  expect(await pad.press("RT")).toMatchObject({ lines: "2" });
});

test("a direction starts Snake, and one held into the crash stays out of the menu", async ({
  player,
  page,
  pad,
}) => {
  await player.open("snake?speed=slow");
  await pad.hold("Up", true);
  expect(find((await player.wait(200)).board, "H")).toEqual([[4, 7]]);
  await player.until(isOver);
  await player.wait(500);
  await page.evaluate(() => window.polled());
  await expect(page.locator("#board")).toBeFocused();
  await pad.hold("Up", false);
  expect(await pad.press("A")).toMatchObject({ state: "ready" });
});

test("a direction that is let go under a sheet stays let go", async ({ player, pad }) => {
  await player.open("blocks");
  await pad.hold("Left", true);
  const { board } = await player.click("Help");
  await pad.hold("Left", false);
  await pad.press("B");
  await player.resume();
  expect(await player.wait(400)).toMatchObject({ board, state: "playing" });
});

test("a gamepad works the hub, the picker and the settings", async ({ player, page, pad }) => {
  await pad.reach(page.locator("[data-card='2048']"));
  await pad.press("A");
  await expect(page.locator("main")).toHaveAttribute("data-game", "2048");
  await pad.press("Select");
  await pad.reach(player.button("Modes"));
  await pad.press("A", "B");
  await expect(page.getByRole("dialog")).toBeHidden();
  await pad.press("Select", "Right", "A");
  await pad.reach(page.getByRole("button", { name: /^5×5/ }));
  expect(await pad.press("A", "Left", "Up")).toMatchObject({
    mode: "5x5",
    moves: expect.stringMatching(/[12]/),
  });
  await pad.press("Select", "A");
  await expect(page.locator("#hub")).toBeVisible();

  await pad.reach(page.getByRole("link", { name: "Settings" }));
  await pad.press("A");
  await pad.reach(page.getByLabel("Theme"));
  await pad.press("Right", "Right");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");
  await expect(page.getByLabel("Theme")).toHaveCSS("outline-style", "solid");
  await pad.reach(page.getByLabel("Mute"));
  await pad.press("A", "Down", "Left");
  await expect(page.getByLabel("Mute")).toBeChecked();
  await expect(page.getByLabel("Effects volume")).toHaveValue("65");
  await pad.press("B");
  await expect(page.locator("#hub")).toBeVisible();
});

test("a gamepad without the standard mapping is explained", async ({ page, pad }) => {
  await pad.press("Down");
  await expect(page.getByRole("status")).toBeHidden();
  await page.evaluate(() => {
    window.pads.push({ ...window.pad, mapping: "" });
    dispatchEvent(new Event("gamepadconnected"));
  });
  await expect(page.getByRole("status")).toContainText("does not know your gamepad's layout");
});

test("an unknown, refused or unplugged gamepad does no harm", async ({ player, page, pad }) => {
  await player.open("blocks");
  const playing = await player.press("Enter");
  await page.evaluate(() => (window.pad.mapping = ""));
  expect(await pad.press("Up")).toEqual(playing);
  await page.evaluate(() => (window.pads = null));
  expect(await pad.press("Up")).toEqual(playing);
  await page.evaluate(() => (window.pads = [Object.assign(window.pad, { mapping: "standard" })]));
  await pad.hold("Left", true);
  const shifted = await player.look();
  await page.evaluate(() => {
    window.pads = [null];
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await player.sees({ state: "paused" });
  await player.resume();
  expect(await player.wait(400)).toMatchObject({ board: shifted.board });
});

test("a seat stays with its pad when the other drops out", async ({ page, player, pad }) => {
  await page.evaluate(() => {
    window.pads = [null, structuredClone(window.pad), window.pad];
    dispatchEvent(new Event("gamepadconnected"));
  });
  await player.open("blocks?mode=versus&rival=friend");
  await page.evaluate(() => {
    window.pads[1] = null;
    dispatchEvent(new Event("gamepaddisconnected"));
  });
  await player.click("Start");
  const before = await player.wait(4000);
  const after = await pad.press("Left");
  expect([after.board === before.board, after.rivalBoard === before.rivalBoard]).toEqual([true, false]);
});

test("a thumb that rolls from left to up drops nothing", async ({ player, pad }) => {
  await player.open("blocks?mode=practice");
  await pad.hold("Left", true);
  await pad.press("Up");
  await pad.hold("Left", false);
  for (const axes of [[1, 0], [0.7, -0.7], [0, -1], [0, 0]]) await pad.tilt(axes);
  await player.sees({ score: 0 });
  expect((await pad.press("Up")).score).toBeGreaterThan(0);
});

test("help that would cost a record takes a second press", async ({ player, pad }) => {
  await player.open("2048");
  await pad.press("Left", "Up", "Right");
  expect(await pad.press("LT")).toMatchObject({ assisted: false });
  expect(await pad.press("LT")).toMatchObject({ assisted: true });
});

test("a pad of unknown layout plays once its buttons are chosen", async ({ page, player, pad }) => {
  await page.evaluate(() => (window.pad.mapping = ""));
  await player.open("blocks?mode=practice");
  expect(await pad.press("Up", "L")).toMatchObject({ score: 0 });
  await player.open("controls/blocks");
  await page.locator("#key-blocks-hard").click();
  await pad.press("L");
  await expect(page.locator("#key-blocks-hard")).toContainText("Gamepad 5");
  await player.open("blocks?mode=practice");
  expect((await pad.press("L")).score).toBeGreaterThan(0);
});
