// Which keys are held, what they are called, and whose they are.
import { COUNT_IN_MS, expect, test } from "../player.js";
import { setHidden } from "../profile.js";
import { lockedCells, pieceAt } from "../tactics.js";

/** Sends one half of a key press, as a keyboard of any layout would. */
const send = (player, type, code, key = code) =>
  player.devtools.send("Input.dispatchKeyEvent", { type, code, key });

async function strike(player, code, key) {
  for (const type of ["keyDown", "keyUp"]) await send(player, type, code, key);
  return player.look();
}

/** The keys that the list beside the board gives for a button. */
const listed = (page, button) => page.locator(`#keys dt:text-is("${button}") + dd kbd`);

async function askToRebind(page, button) {
  await page.getByRole("button", { name: new RegExp(`^${button}`) }).click();
  await expect(page.getByRole("dialog")).toContainText(button);
}

test("a held direction outlasts a restart and a pause, and no longer", async ({ player, page }) => {
  const leftAfter = async (ms) => pieceAt((await player.wait(ms)).board).left;
  await player.fixChance(4);
  await player.open("blocks");
  await page.keyboard.down("ArrowLeft");
  await player.wait(400);
  await player.press("r");
  expect(await leftAfter(400), "through R").toBe(0);
  await player.press("Space", "p", "p");
  expect(await leftAfter(COUNT_IN_MS)).toBeGreaterThan(0);
  expect(await leftAfter(400), "through a pause").toBe(0);
  await player.press("Space", "p");
  await page.keyboard.up("ArrowLeft");
  const { left } = pieceAt((await player.resume()).board);
  expect(await leftAfter(400), "let go during a pause").toBe(left);
  await player.press("p");
  await page.keyboard.down("ArrowLeft");
  await player.resume();
  expect(await leftAfter(400), "pressed during a pause").toBe(0);
});

test("a key that is let go under Cmd, of which macOS says nothing, stops", async ({
  player,
  page,
}) => {
  await player.open("blocks?seed=4");
  await send(player, "keyDown", "ArrowDown");
  const { score } = await player.wait(200);
  expect(score).toBeGreaterThan(1);
  await page.keyboard.down("Meta");
  expect(await player.wait(300)).toMatchObject({ score });
  await page.keyboard.up("Meta");
  expect(await player.wait(300)).toMatchObject({ score });
  expect(await player.press("ArrowDown"), "and works again").toMatchObject({ score: score + 1 });
});

test("a repeat that is reported as a fresh press drops no second piece", async ({ player }) => {
  await player.open("blocks?seed=4");
  await send(player, "keyDown", "Space", " ");
  await player.wait(500);
  await send(player, "keyDown", "Space", " ");
  expect(lockedCells(await player.look())).toBe(4);
  await send(player, "keyUp", "Space", " ");
  expect(lockedCells(await player.press("Space"))).toBe(8);
});

test("losing focus pauses, and no key stays down", async ({ player, page }) => {
  const absences = [
    () => player.loseFocus(),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () => page.locator("#canvas").dispatchEvent("contextmenu"),
    () => player.reload(),
  ];
  for (const [seed, goAway] of absences.entries()) {
    await player.open(`blocks?seed=${seed}`);
    // A key that goes down with no key-up to follow.
    for (const code of ["ArrowLeft", "ArrowDown"]) await send(player, "keyDown", code);
    const before = await player.look();
    await goAway();
    expect(await player.wait(900)).toEqual({ ...before, state: "paused" });
    await player.resume();
    expect(pieceAt((await player.wait(300)).board)).toEqual(pieceAt(before.board));
  }
});

test("movement goes by a key's place, and commands by its letter", async ({ player }) => {
  const { board } = await player.open("2048?board=0,0,0/0,0,0/0,64,0");
  const layouts = [
    ["z", "KeyU", "u"],
    ["W", "KeyF", "U"],
    ["ц", "KeyU", "г"],
    ["Process", "KeyU", "Process"],
  ];
  for (const [key, ...undo] of layouts) {
    expect((await strike(player, "KeyW", key)).board, key).toMatch(/^\d,64,/);
    expect((await strike(player, ...undo)).board, key).toBe(board);
  }
});

test("keys are listed as the browser says that they are printed", async ({ player, page }) => {
  await page.addInitScript(() => {
    navigator.keyboard.getLayoutMap = async () => new Map([["KeyZ", "y"]]);
  });
  const { board } = await player.open("blocks?seed=4");
  await expect(listed(page, "Turn left")).toHaveText(["Y"]);
  expect((await strike(player, "KeyZ", "y")).board).not.toBe(board);
  await player.open("controls/blocks");
  await expect(page.getByRole("button", { name: /^Turn left/ }).locator("kbd")).toHaveText(["Y"]);
});

test("where the browser does not say, a key's letter is learnt from a press", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => delete Navigator.prototype.keyboard);
  await player.open("blocks?seed=4");
  await expect(listed(page, "Turn left")).toHaveText(["Z"]);
  await strike(player, "KeyZ", "y");
  await expect(listed(page, "Turn left")).toHaveText(["Y"]);
  await player.reload();
  await expect(listed(page, "Turn left")).toHaveText(["Y"]);
});

test("keys can be rebound, and a game's own binding wins", async ({ player, page }) => {
  await player.open("controls/blocks");
  for (const [button, key] of [
    ["Left", "j"],
    ["Hard drop", "r"],
    ["Hold", "x"],
    ["Right", "Escape"],
  ]) {
    await askToRebind(page, button);
    await player.press(key);
    await expect(page.getByRole("dialog")).toBeHidden();
  }
  await player.reload();
  const start = await player.open("blocks?seed=4");
  await expect(listed(page, "Left")).toHaveText(["J"]);
  await expect(page.locator("#note-text"), "the tip").toHaveText(/\bJ\b.*\bR\b/);
  expect(await player.press("ArrowLeft", "Space", "c")).toEqual(start);
  expect(pieceAt((await player.press("j", "j", "d")).board).left).toBe(2);
  await player.press("x");
  expect(lockedCells(await player.press("r"))).toBe(4);
  await player.press("p");
  await expect(page.locator("#description")).toContainText(/Held: [A-Z]/);
  await player.open("controls/blocks");
  await player.click("Reset keys");
  await player.open("blocks");
  await player.resume();
  expect(lockedCells(await player.press("Space"))).toBe(8);
});

test("rebinding refuses Ctrl, Alt and Enter in words, and announces a swap", async ({
  player,
  page,
}) => {
  const refusal = page.getByRole("dialog").getByRole("alert");
  await player.open("controls/blocks");
  await askToRebind(page, "Hard drop");
  for (const [key, name] of [
    ["Control", "Ctrl"],
    ["Enter", "Enter"],
    ["Alt", "Alt"],
  ]) {
    await player.press(key);
    await expect(refusal).toContainText(name);
  }
  await player.press("Semicolon");
  await expect(page.getByRole("status")).toHaveText(/Hard drop.*;/);
  await askToRebind(page, "Turn left");
  await player.press("Semicolon");
  await expect(page.getByRole("status")).toHaveText(/Turn left.*;.*Hard drop.*Z/);
  // Space also presses a button, such as the one that gets the focus back.
  await askToRebind(page, "Hold");
  await player.press("Space");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page.getByRole("button", { name: /^Hold/ })).toBeFocused();
});

test("Ctrl+Z and Cmd+Z undo, and each has its redo", async ({ player }) => {
  const { board } = await player.open("2048?seed=2");
  const moved = await player.press("ArrowUp");
  for (const [undo, redo] of [
    ["Control+z", "Control+y"],
    ["Control+z", "Control+Shift+z"],
    ["Meta+z", "Meta+Shift+z"],
  ]) {
    expect(await player.press(undo), undo).toMatchObject({ board });
    expect(await player.press(redo), redo).toEqual(moved);
  }
});

test("the browser keeps its shortcuts, and the game its keys", async ({ player, page }) => {
  await player.open("blocks?seed=4");
  await page.evaluate(() => {
    window.taken = [];
    addEventListener("keydown", (event) => {
      if (event.defaultPrevented) window.taken.push(event.key);
      // The page has had its say. The test would not outlive a real reload.
      if (event.key !== "Tab") event.preventDefault();
    });
  });
  const playing = await player.press("Enter");
  const shortcuts = ["Control+r", "Meta+r", "Control+l", "Alt+ArrowLeft", "Control+s", "F5", "Tab"];
  expect(await player.press(...shortcuts)).toEqual(playing);
  await expect(player.button("New game")).toBeFocused();
  await player.click("New game");
  expect(lockedCells(await player.press("ArrowDown", "Space"))).toBe(4);
  expect(await page.evaluate(() => window.taken)).toEqual(["Enter", "ArrowDown", " "]);
  await player.click("Pause");
  await player.click("Resume");
  await player.wait(COUNT_IN_MS);
  expect(lockedCells(await player.press("Space"))).toBe(8);
  const backInPlay = await player.press("Tab", "ArrowLeft", "Space");
  expect(lockedCells(backInPlay), "after tabbing to New game").toBe(12);
});

test("walking back through the buttons with Shift+Tab holds no piece", async ({ player }) => {
  const start = await player.open("blocks");
  expect(await player.press("Tab", "Tab", "Shift+Tab")).toEqual(start);
});
