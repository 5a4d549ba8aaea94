// What players bookmark and scripts drive: routes, links, page state, cells, keys and errors.
import { GAMES } from "../fixtures.js";
import { handsOn, swapGems } from "../hands.js";
import { PHONE, expect, test } from "../player.js";
import { golden } from "../profile.js";
import { GEMS_WITHOUT_MOVES, widthOf } from "../tactics.js";

const rowsOf = (cell, width, height) =>
  new RegExp(`^(${cell}){${width}}(/(${cell}){${width}}){${height - 1}}$`);

const ARRIVALS = {
  2048: { mode: "standard", state: "playing", board: rowsOf("[024],?", 4, 4) },
  blocks: { mode: "marathon", state: "ready", board: rowsOf("[.o]", 10, 20) },
  // A newcomer's card leads to the first level of these two.
  gems: { mode: "levels", state: "playing", board: rowsOf("[a-e]", 7, 7) },
  windows: { mode: "levels", state: "playing", board: rowsOf("[ox]", 3, 3) },
  snake: { mode: "classic", state: "ready", board: rowsOf("[.H*]", 16, 16) },
};

test("each card opens its game, and Back and Forward retrace the way", async ({ player, page }) => {
  await player.open("");
  const hub = page.getByRole("heading", { name: "Fivefold" });
  for (const game of GAMES) {
    await page.locator(`[data-card="${game}"]`).click();
    await expect(page.locator("main")).toHaveAttribute("data-game", game);
    const { board, ...state } = ARRIVALS[game];
    await player.sees({ ...state, board: expect.stringMatching(board), score: 0 });
    // Starting anew adds no step to the history.
    await player.press("ArrowLeft", "r");
    await page.goBack();
    await expect(hub).toBeVisible();
    expect(await page.locator("main").evaluate((main) => ({ ...main.dataset }))).toEqual({});
  }
  await page.goForward();
  await expect(page).toHaveTitle("Snake · Fivefold");
  await page.getByRole("link", { name: "Back" }).click();
  await expect(hub).toBeVisible();
  const pages = { daily: "Daily set", stats: "Statistics", settings: "Settings" };
  for (const [route, name] of Object.entries(pages)) {
    await player.open(route);
    await expect(page.getByRole("heading", { name, level: 1 })).toBeFocused();
  }
});

test("a bare link to Broken Windows opens the classic house", async ({ player }) => {
  const board = expect.stringMatching(rowsOf("[oL]", 4, 6));
  expect(await player.open("windows")).toMatchObject({ mode: "classic", board });
});

test("links as people type and paste them lead where clean ones do", async ({ player }) => {
  const { code } = golden("gems", "moves");
  for (const [clean, typed] of [
    ["gems?mode=zen&size=8x8&seed=42", "Gems?mode=Zen&size=8X8&seed=42&utm_source=a"],
    ["snake", "Snake!"],
    [`replay/${code}`, `replay/${code.slice(0, 30)}> ${code.slice(30)} try this`],
  ]) {
    const expected = await player.open(clean);
    await player.open("stats");
    expect(await player.open(typed), typed).toEqual(expected);
  }
  await player.page.goto("#_=_");
  await expect(player.page.locator("#hub")).toBeVisible();
});

test("a seed deals the same game whatever the screen or the last choice", async ({
  player,
  page,
}) => {
  const dealAll = async () => {
    const games = [];
    for (const game of GAMES) {
      const { mode, board } = await player.open(`${game}?seed=18446744073709551615`);
      games.push({ mode, board });
    }
    return games;
  };
  await player.open("");
  const dealt = await dealAll();
  await page.evaluate(() => localStorage.clear());
  await page.setViewportSize(PHONE.viewport);
  await player.open("");
  await player.reload();
  expect(widthOf((await player.open("gems")).board), "a narrow screen's default").toBe(8);
  const others = [
    "2048?mode=5x5",
    "blocks?level=9",
    "gems?size=16x8",
    "windows?level=2",
    "snake?size=24",
  ];
  for (const route of others) await player.open(route);
  expect(await dealAll()).toEqual(dealt);
  expect((await player.open("gems?seed=0")).board).not.toBe(dealt[2].board);
});

test("a bare route, or a link already begun, resumes", async ({ player, page }) => {
  await player.open("gems?mode=zen&size=8x8&seed=42");
  const begun = await swapGems(handsOn(player, "mouse"));
  await player.open("");
  await expect(page.locator("[data-card=gems]")).toContainText("Continue");
  await expect(page.locator("[data-card=snake]")).toContainText("Play");
  expect(await player.open("gems")).toEqual(begun);
  expect(await player.open("gems?seed=42&size=8x8&mode=zen")).toEqual(begun);
});

test("a position starts a practice game with a save of its own", async ({ player, page }) => {
  await player.open("2048");
  const saved = await player.press("ArrowLeft", "ArrowUp", "ArrowRight");
  const board = "131072,131072,0/0,0,0/0,0,4";
  expect(await player.open(`2048?board=${board}`)).toMatchObject({ board, state: "playing" });
  const merged = await player.press("ArrowLeft");
  expect(merged).toMatchObject({ board: expect.stringMatching(/^262144,/), score: 262144 });
  expect(await player.reload()).toEqual(merged);
  expect(await player.open("2048"), "practice sets no record").toEqual(saved);

  const specials = `A${GEMS_WITHOUT_MOVES.slice(1, -2)}*C!`;
  expect(await player.open(`gems?board=${specials}`)).toMatchObject({ board: specials });
  await expect(page.getByRole("gridcell").last()).toHaveAccessibleName(
    /diamond cross, row 8, column 8/,
  );
  const shuffled = await player.open(`gems?board=${GEMS_WITHOUT_MOVES}`);
  expect(shuffled.board).not.toBe(GEMS_WITHOUT_MOVES);

  const largest = Array(10).fill("ooooLooooo").join("/");
  expect(await player.open(`windows?board=${largest}`)).toMatchObject({ board: largest });
  expect(await player.open("windows?board=oo/oo")).toMatchObject({ par: "4" });
  expect(await player.press("Enter")).toMatchObject({ board: "xx/xo", state: "playing" });
  expect(await player.open("windows?board=ox")).toMatchObject({ state: "over" });
  await expect(page.getByRole("heading", { name: "This board has no solution" })).toBeVisible();
  expect(await player.press("Enter"), "a way on").toMatchObject({ state: "playing" });
});

test("cells lie over the drawn cells, in reading order", async ({ player, page }) => {
  const cells = page.getByRole("gridcell");
  for (const route of ["gems?seed=1&size=16x8", "windows?seed=1&mode=medium"]) {
    const { board } = await player.open(route);
    const boxes = await cells.evaluateAll((all) =>
      all.map((it) => it.getBoundingClientRect().toJSON()),
    );
    const [{ x, y, width: side }, width] = [boxes[0], widthOf(board)];
    const places = boxes.map((box) => [box.x - x, box.y - y].map((it) => Math.round(it / side)));
    const count = board.replaceAll("/", "").length;
    expect(places).toEqual(
      [...Array(count).keys()].map((at) => [at % width, Math.floor(at / width)]),
    );
    await expect(page.getByRole("grid")).toHaveAttribute("aria-activedescendant", "cell-0");
  }
  // The game finds a window from where it is drawn, so each corner of a cell must lead to it.
  await page.setViewportSize({ width: 601, height: 733 });
  await player.open("windows?board=oLo/LoL/oLo");
  for (const cell of [0, 8]) {
    for (const [corner, name] of [
      [0.02, /^broken/],
      [0.98, /^intact/],
    ]) {
      await player.mouse.tap(await player.onCell(cell, [corner, corner]));
      await expect(cells.nth(cell)).toHaveAccessibleName(name);
    }
  }
  // Voice control and screen readers click without a pointer.
  await cells.nth(4).dispatchEvent("click");
  await player.sees({ board: "oLo/LxL/oLo" });
});

test("keys work on arrival", async ({ player, page }) => {
  const start = await player.open("snake?seed=1");
  expect(await player.press("Enter")).toEqual({ ...start, state: "playing" });
  const help = page.getByRole("dialog", { name: "Help" });
  for (const [pause, resume] of [
    ["p", "Enter"],
    ["Escape", "P"],
  ]) {
    expect(await player.press(pause)).toEqual({ ...start, state: "paused" });
    expect(await player.press(resume)).toEqual({ ...start, state: "playing" });
  }
  for (const key of ["F1", "?"]) {
    await player.press(key);
    await expect(help).toContainText("Up");
    await player.press("Escape");
    await expect(help).toBeHidden();
    await player.sees({ state: "paused" });
  }
  await player.press("m");
  await expect(page.getByRole("status")).toHaveText("Sound off");
  await player.resume();
  expect(await player.wait(400)).toMatchObject({ steps: "3" });
  await expect(page.locator("#board")).toHaveAttribute("role", "application");
  expect(await player.press("p", "r")).toMatchObject({ state: "ready", steps: "0" });

  const puzzle = await player.open("windows?mode=hard&seed=1");
  expect(await player.press("Enter"), "Enter only starts").toEqual({ ...puzzle, state: "playing" });
  expect(await player.press("Enter")).toMatchObject({ presses: expect.stringMatching(/^1\//) });
  expect(await player.press("r"), "the same board").toEqual(puzzle);

  const { board } = await player.open("2048?seed=1");
  expect(await player.press("p", "Escape", "a", "w")).toMatchObject({ state: "playing" });
  expect(await player.press("u", "U")).toMatchObject({ board });
  await expect(page.locator("#spoken")).toHaveText("Undone.");
  for (const name of ["New game", "Undo", "Hint", "Autoplay"])
    await expect(player.button(name)).toBeVisible();
  await player.click("Share");
  await expect(page.locator("input#share-link")).toHaveValue(/\/some\/path\/2048\/#\/replay\/[\w-]+$/);
});

const MARKUP = "<img src=x>y";
const BAD_LINKS = {
  chess: "no page called “chess”",
  "2048/extra": "no page called “2048/extra”",
  "2048?mode=huge": "no mode “huge”. Its modes are: standard, classic",
  "2048?size=4": "no option “size”",
  "gems?size=9x9": "“9x9” is not a valid size. Use one of: 8x8, 16x8",
  "snake?sede=1": "says “sede”. Did you mean “seed”?",
  "snake?speed=": "“” is not a valid speed",
  "windows?level=61": "“61” is not a valid level",
  "blocks?level=0": "“0” is not a valid level",
  "blocks?mode=sprint&level=2": "no option “level”",
  "snake?seed=-1": "seed “-1” is not a whole number",
  "snake?seed=18446744073709551616": "seed “18446744073709551616” is not",
  "gems?date=2025-02-30": "date “2025-02-30” is not a real date",
  "gems?date=2025-02-03&seed=1": "cannot go with a seed",
  "2048?board=": "The board is empty",
  "2048?board=2,2/2,2": "is 2×2, but it must be 3×3",
  "2048?board=2,2,0/0,0/0,0,0": "Row 2 of the board",
  "2048?board=3,0,0/0,0,0/0,0,0": "cannot hold “3”",
  "gems?board=abc/bca": "is 3×2, but it must be 8×8",
  [`gems?board=aaa${GEMS_WITHOUT_MOVES.slice(3)}`]: "line of three at row 1, column 1",
  [`gems?mode=classic&board=*${GEMS_WITHOUT_MOVES.slice(1)}`]: "has specials",
  "windows?board=ooooooooooo": "is 11×1",
  "windows?board=o窗": "cannot hold “窗”",
  [`windows?board=${"o".repeat(5000)}`]: "longer than",
  "snake?board=H": "cannot start from a board",
  // What a link says is quoted as it stands: it is neither markup nor one of the page's own words.
  [MARKUP]: `“${MARKUP}”`,
  [`gems?mode=${MARKUP}`]: `“${MARKUP}”`,
  "2048?board=<img>y and some words": "cannot hold “<img>y”",
  "2048?mode={1}y": "no mode “{1}y”",
  "2048?board=@title": "cannot hold “@title”",
};

test("a bad link names its cause, changes nothing, and offers a way on", async ({
  player,
  page,
}) => {
  await player.open("2048");
  const saved = await player.press("ArrowLeft", "ArrowUp");
  const alert = page.getByRole("alert");
  for (const [route, cause] of Object.entries(BAD_LINKS)) {
    expect((await player.open(route)).state, route).toBeUndefined();
    expect.soft(await alert.innerText(), route).toContain(cause);
  }
  await expect(page.locator("img")).toHaveCount(0);
  await player.reload();
  await expect(page.getByRole("link", { name: "All games" })).toBeVisible();
  await page.getByRole("link", { name: "Play this game anyway" }).click();
  await expect.poll(() => player.look()).toEqual(saved);
});
