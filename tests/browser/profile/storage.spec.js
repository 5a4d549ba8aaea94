// Storage that is blocked, full, damaged, newer, or shared with another tab or site.
import { seal } from "../codes.js";
import { GAMES, expect, expectAccessible, test } from "../fixtures.js";
import {
  ROUND,
  command,
  download,
  fillStorage,
  lose,
  pressAll,
  setHidden,
  standing,
  stored,
  visit,
} from "../profile.js";

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const HEAD_VERSION = 2;
const RECORD = "fivefold:record:2048?mode=standard";

const store = (page, entries) =>
  page.evaluate((it) => void Object.assign(localStorage, it), entries);

/** The key of the game that was dealt last. */
const latestSave = async (page) =>
  Object.keys(await stored(page))
    .filter((key) => key.startsWith("fivefold:game:"))
    .sort()
    .at(-1);

/** Opens 2048, makes some moves, and returns where the game stands. */
async function play2048(page, rounds = 3) {
  await visit(page, "2048");
  await pressAll(page, ROUND, rounds);
  return standing(page);
}

test("with storage blocked all games play, with one notice", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  const toast = page.locator("#toast");
  await visit(page, "", "hub");
  await expect(toast).toContainText("nothing is saved");
  await toast.evaluate((it) => it.replaceChildren());
  const moves = {
    2048: ROUND,
    blocks: ["Space"],
    "gems?board=abacdefg/cadefgbc/defgbcde/fgbcdefg/bcdefgbc/defgbcde/fgbcdefg/bcdefgbc": [
      "ArrowRight",
      "Enter",
      "ArrowDown",
    ],
    "windows?board=ooo/ooo": ["Enter"],
    snake: ["ArrowUp"],
  };
  expect(Object.keys(moves)).toHaveLength(GAMES.length);
  for (const [route, keys] of Object.entries(moves)) {
    await visit(page, route);
    const { board } = await standing(page);
    await pressAll(page, keys);
    await expect(page.locator("main")).not.toHaveAttribute("data-board", board);
    expect(await toast.textContent()).toBe("");
  }
  const game = await play2048(page);
  await visit(page, "", "hub");
  expect(await play2048(page, 0)).toEqual(game);
});

test("with storage full the player is told, can export, and loses nothing stored", async ({
  page,
}) => {
  const saved = await play2048(page, 1);
  const save = await latestSave(page);
  await fillStorage(page);
  const game = await play2048(page, 6);
  expect(game.score).toBeGreaterThan(saved.score);
  await expect(page.locator("#toast")).toContainText("Storage is full");
  await expect(page.locator("#best")).toHaveText(String(game.score));
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(
    expect.arrayContaining(["another site", save, RECORD]),
  );
  const { records } = JSON.parse((await download(page, "Export")).text);
  expect(records["2048?mode=standard"].best).toBe(game.score);

  await page.evaluate(() => localStorage.removeItem("another site"));
  const later = await play2048(page, 1);
  await page.reload();
  expect(await standing(page)).toEqual(later);
});

test("with storage full, discarding many games makes room for the one in play", async ({
  page,
}) => {
  const [sheet, saved] = [page.getByRole("dialog"), page.locator("[data-saved]")];
  for (const seed of [1, 2, 3, 4]) {
    await visit(page, `2048?mode=classic&seed=${seed}`);
    await pressAll(page, ROUND);
  }
  await visit(page, "2048?mode=standard");
  await fillStorage(page);
  const game = await play2048(page, 8);
  await page.locator("#toast").getByRole("button", { name: "Make room" }).click();
  await expect(sheet.locator(".batches button")).toHaveText([
    "Discard those with under 20 moves (4)",
    "Discard them all (5)",
  ]);
  await expectAccessible(page);
  await sheet.getByRole("button", { name: "Cancel" }).click();

  await visit(page, "games", "shelf");
  await expect(saved).toHaveCount(5);
  const notice = page.locator("#shelf-full");
  await expect(notice).toContainText("Storage is full");
  await notice.getByRole("button", { name: "Make room" }).click();
  const { saves } = JSON.parse((await download(page, "Export", sheet)).text);
  expect(Object.keys(saves), "with the game that could not be saved").toHaveLength(5);
  await sheet.getByRole("button", { name: "under 20 moves" }).click();
  await expect(saved).toHaveCount(1);
  await expect(notice).toBeHidden();
  await page.reload();
  expect(await play2048(page, 0)).toEqual(game);
});

test("the warning goes once room is made, and returns if storage fills again", async ({ page }) => {
  const toast = page.locator("#toast");
  /** The first writes that fail may be given the room of old replays. */
  const playUntilFull = async () => {
    // It stops at the warning, which shows only for a while.
    for (let fills = 0; fills < 4 && !(await toast.getByRole("button").count()); fills++) {
      await fillStorage(page);
      await pressAll(page, ROUND, 2);
    }
  };
  for (const seed of [1, 2, 3]) {
    await visit(page, `2048?mode=classic&seed=${seed}`);
    await pressAll(page, ROUND);
  }
  await visit(page, "2048?mode=standard");
  await playUntilFull();
  await toast.getByRole("button", { name: "Make room" }).click();
  await page.getByRole("button", { name: "under 20 moves" }).click();
  expect.soft(await toast.textContent()).not.toContain("Storage is full");

  await toast.evaluate((it) => it.replaceChildren());
  await playUntilFull();
  await expect(toast).toContainText("Storage is full");
});

for (const [moment, leave] of Object.entries({
  "on the next screen": (page) => visit(page, "stats", "stats"),
  "as the page hides": (page) => setHidden(page, true),
})) {
  test(`a record set while storage is full is written ${moment}`, async ({ page, context }) => {
    await visit(page, "", "hub");
    await fillStorage(page);
    await visit(page, "blocks");
    await lose(page);
    const { score } = await standing(page);
    await page.evaluate(() => localStorage.removeItem("another site"));
    await leave(page);
    const other = await context.newPage();
    await visit(other, "stats", "stats");
    await expect(other.locator("#stats summary strong")).toHaveText(String(score));
  });
}

test("persistent storage is asked for once, after a first record", async ({ page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = () => Promise.reject(new Error(`Refused ${++window.asked}`));
  });
  const asked = () => page.evaluate(() => window.asked);
  await visit(page, "2048");
  expect(await asked()).toBe(0);
  await play2048(page);
  await visit(page, "blocks");
  await lose(page);
  expect(await asked()).toBe(1);
});

test("a damaged save loses only itself, and a newer one is left as it is", async ({ page }) => {
  await visit(page, "windows");
  await pressAll(page, ["Enter", "ArrowRight", "Enter", "ArrowDown", "Enter"]);
  const otherGame = await standing(page);
  const { score } = await play2048(page);
  const key = await latestSave(page);
  const code = (await stored(page))[key];
  const payload = Buffer.from(code, "base64url").subarray(8);
  const newer = seal(payload, HEAD_VERSION + 1);
  for (const [save, notice] of [
    ["", "damaged"],
    [code.slice(0, -9), "damaged"],
    [seal([...payload, 0], HEAD_VERSION), "damaged"],
    [newer, "newer version"],
  ]) {
    await visit(page, "stats", "stats");
    await page.evaluate((it) => localStorage.removeItem(it), await latestSave(page));
    await store(page, { [key]: save });
    await page.reload();
    await expect(page.locator("#stats")).toBeVisible();
    expect(await play2048(page, 0)).toMatchObject({ score: 0, state: "playing" });
    await expect(page.locator("#toast")).toContainText(notice);
    await expect(page.locator("#best")).toHaveText(String(score));
  }
  await pressAll(page, [...ROUND, "r", ...ROUND]);
  await visit(page, "windows");
  expect(await standing(page)).toEqual(otherGame);
  expect((await stored(page))[key]).toBe(newer);

  await visit(page, "stats", "stats");
  await store(page, { [RECORD]: '{"best":', "fivefold:settings": "null", "fivefold:daily:x": "[" });
  await page.reload();
  await expect(page.locator('#stats [data-hue="windows"] dd').first()).toHaveText("1");
  await expect(page.locator("#toast")).toContainText("could not be read");
  await visit(page, "windows");
  expect(await standing(page)).toEqual(otherGame);
});

test("two tabs follow one game, and keep both when they part", async ({ page, context }) => {
  const expectGame = (tab, { board }) =>
    expect(tab.locator("main")).toHaveAttribute("data-board", board);
  const other = await context.newPage();
  await play2048(page);
  await expectGame(page, await play2048(other));
  const first = await play2048(page, 5);
  await expectGame(other, first);

  await command(other, "new").click();
  const second = await play2048(other, 1);
  await expect(other.locator("#best")).toHaveText(String(first.score));
  await expectGame(page, first);
  await page.reload();
  await other.reload();
  expect([await standing(page), await standing(other)]).toEqual([first, second]);
  await command(other, "modes").click();
  await other.getByRole("button", { name: "Restore the replaced game" }).click();
  await expectGame(other, first);
  expect(JSON.parse((await stored(other))[RECORD])).toMatchObject({ played: 2, best: first.score });
});

test("clearing asks first, erases all of the site's data, and no other site's", async ({
  page,
}) => {
  const theirs = { settings: "theirs", bestScore: "9", "save:2048:standard": "theirs" };
  await visit(page, "", "hub");
  await store(page, theirs);
  await play2048(page);
  await visit(page, "settings", "settings");
  await page.getByLabel("Theme").selectOption("Dark");
  const before = await stored(page);
  const foreign = Object.entries(before).filter(([key]) => !key.startsWith("fivefold"));
  expect(Object.fromEntries(foreign)).toEqual(theirs);

  await page.getByRole("button", { name: "Clear my data" }).click();
  // The key that opened the dialog must not also confirm it.
  await page.keyboard.press("Enter");
  await expect(page.getByRole("dialog")).toBeHidden();
  expect(await stored(page)).toEqual(before);
  await page.getByRole("button", { name: "Clear my data" }).click();
  await page.getByRole("button", { name: "Erase everything" }).click();
  await expect(page.locator("#toast")).toHaveText("Your data has been erased.");
  await expect(page.locator("html")).toHaveAttribute("data-theme", "light");
  await visit(page, "", "hub");
  await expect(page.locator(".card-best:visible, [data-resumes]")).toHaveCount(0);
  await page.reload();
  expect(await stored(page)).toEqual(theirs);
});
