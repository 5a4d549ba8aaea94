// Matches as only a browser shows them: two people's devices, and the rival in its worker.
import { expectAccessible } from "../../fixtures.js";
import { GUARD_MS, PHONE, expect, isOver, test } from "../../player.js";
import { routeOf, shareLink } from "../../profile.js";
import { find, pieceAt } from "../../tactics.js";

const FRIENDS = "blocks?mode=versus&rival=friend&seed=2";

const columns = ({ board, rivalBoard }) => [board, rivalBoard].map((well) => pieceAt(well).left);
const locked = ({ board, rivalBoard }) => [board, rivalBoard].map((well) => find(well, "X").length);

test("friends share a keyboard, and their match is a link", async ({ player, page }) => {
  const [start] = columns(await player.open(FRIENDS));
  await expect(page.locator("#pair-keys")).toContainText("Player 2");
  await page.keyboard.down("a");
  await page.keyboard.down("ArrowRight");
  expect(columns(await player.look())).toEqual([start - 1, start + 1]);
  expect(columns(await player.wait(600))[0]).toBe(0);
  await page.keyboard.up("a");
  await page.keyboard.up("ArrowRight");
  expect(locked(await player.press("Enter", "Enter", "Space", "r"))).toEqual([4, 8]);

  const end = await player.until(isOver, () => player.press("Space").then(() => player.wait(400, 5)));
  await player.rest();
  await expect(page.locator("#verdict")).toHaveText("Player 2 wins!");
  await expect(page.locator("#result-value")).toHaveText("0 – 2");
  await expect(page.locator("#spoken")).toContainText("Player 2 wins! 0 – 2.");
  await expectAccessible(page);
  await player.wait(600);
  await player.open(routeOf(await shareLink(page)));
  await expect(page.locator("#invite-about")).toContainText("0 – 2");
  expect(await player.press("End")).toMatchObject({ board: end.board, rivalBoard: end.rivalBoard });
});

test("a friend's key can be changed", async ({ player, page }) => {
  await player.open("controls/blocks");
  await page.locator("#friends-keys summary").click();
  const left = page.getByRole("button", { name: /^Player 2: Left/ });
  await player.wait(GUARD_MS);
  await left.click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await player.press("j");
  await expect(left.locator("kbd")).toHaveText(["J"]);
  await expect(left).toBeFocused();
  const [start] = columns(await player.open(FRIENDS));
  await expect(page.locator("#pair-keys kbd").getByText("J", { exact: true })).toBeVisible();
  expect(columns(await player.press("j", "ArrowLeft"))).toEqual([start, start - 1]);
});

test("each of two gamepads has a well", async ({ player, page }) => {
  await page.addInitScript(() => {
    const buttons = () => Array.from({ length: 16 }, () => ({ pressed: false }));
    window.pads = [0, 1].map(() => ({ mapping: "standard", buttons: buttons(), axes: [0, 0] }));
    navigator.getGamepads = () => window.pads;
  });
  const [start] = columns(await player.open(FRIENDS));
  await page.evaluate(() => {
    dispatchEvent(new Event("gamepadconnected"));
    window.pads[0].buttons[15].pressed = window.pads[1].buttons[14].pressed = true;
  });
  await expect.poll(async () => columns(await player.look())).toEqual([start + 1, start - 1]);
  // Y, which alone would ask for a hint, and so stop both clocks.
  await page.evaluate(() => {
    window.pads[0].buttons[15].pressed = window.pads[1].buttons[14].pressed = false;
    window.pads[0].buttons[14].pressed = window.pads[1].buttons[3].pressed = true;
  });
  await expect.poll(async () => columns(await player.look())[0]).toBe(start);
  await expect(page.locator("#note-text")).toBeEmpty();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("friends face to face drag at once, each their own way round, and can pause", async ({ player }) => {
    const [start] = columns(await player.open(FRIENDS));
    await player.click("Start");
    const [near, far] = [await player.point("#canvas", [0.5, 0.8]), await player.point("#canvas", [0.5, 0.2])];
    const touch = (type, dx) => {
      const touchPoints = [near, far].map(({ x, y }, id) => ({ id, x: x + dx, y }));
      return player.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", 0);
    await touch("touchMove", 40);
    await expect.poll(async () => columns(await player.look())).toEqual([start + 2, start - 2]);

    const touchPoints = [{ id: 0, ...near }, { id: 2, ...(await player.point("#pause", [0.5, 0.5])) }];
    await player.devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    await player.sees({ state: "paused" });
  });
});

test("a rival is picked from the ladder, plays from its worker, and wins", async ({ player, page }) => {
  await player.open("blocks");
  await player.click("Modes");
  await page.getByRole("dialog").getByRole("link", { name: /^Versus/ }).click();
  await expect(page.locator(".ladder a")).toHaveCount(9);
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Dragon/ }).click();
  await expect(page.locator("#name-second")).toHaveText("Dragon");
  await player.press("Enter");
  const attacked = await player.until((seen) => Number(seen.incoming) > 0);
  expect(find((await player.press("Space")).board, "X").length).toBeGreaterThanOrEqual(9 * attacked.incoming);
  await player.until(isOver, () => player.press("Space").then(() => player.wait(400, 5)));
  await player.rest();
  await expect(page.locator("#remark")).toHaveText("Against Dragon");
});

test("a match waits for a rival that cannot be loaded", async ({ player, page, site, problems }) => {
  problems.allow(/coach/);
  site.intercept = (file, response) => file.includes("coach") && response.destroy();
  await player.open("blocks?mode=versus&rival=8");
  await player.press("Enter");
  await expect(page.locator("#toast")).toContainText("rival could not be loaded");
  await player.sees({ state: "paused" });
  site.intercept = undefined;
  await player.resume();
  await player.until(({ rivalBoard }) => rivalBoard.includes("X"));
});
