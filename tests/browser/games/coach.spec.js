// Hints, autoplay and reviews, from the real worker.
import { handsOn, slideRound, swapGems } from "../hands.js";
import { COUNT_IN_MS, GUARD_MS, expect, isOver, test } from "../player.js";
import { GOLDEN, golden } from "../profile.js";
import { find, pieceAt, shortestPresses, widthOf } from "../tactics.js";

/** Lets a test keep the worker's answers back: they pile up in `window.withheld` while it exists. */
function tapTheLine() {
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", (event) => {
        if (!window.withheld || !event.isTrusted) return;
        event.stopImmediatePropagation();
        window.withheld.push(() =>
          this.dispatchEvent(new MessageEvent("message", { data: event.data })),
        );
      });
    }
  };
}

test.beforeEach(({ page }) => page.addInitScript(tapTheLine));

const withhold = (page) => page.evaluate(() => (window.withheld = []));
const untilWithheld = (page, count) =>
  expect.poll(() => page.evaluate(() => window.withheld.length)).toBeGreaterThanOrEqual(count);
const deliver = (page) =>
  page.evaluate(() => {
    const answers = window.withheld;
    delete window.withheld;
    answers.forEach((answer) => answer());
  });

const note = (page) => page.locator("#note-text");
const capital = (word) => word[0].toUpperCase() + word.slice(1);
const cellAt = (board, row, column) => (row - 1) * widthOf(board) + (column - 1);

/** For each game: how a hint reads, how to follow it, and how to play badly to the end. */
const GAMES = {
  2048: {
    route: "2048?mode=3x3&seed=3",
    hint: /^Slide (up|down|left|right)\. \w/,
    async follow(hands, [way]) {
      expect(await hands.steer(capital(way))).toMatchObject({ moves: "1" });
    },
    blunder: slideRound,
  },
  blocks: {
    route: "blocks?mode=sprint&seed=4",
    hint: /ut the \w, ([\w ]+), with its left side in column (\d+)\. \w/,
    async follow(hands, [facing, column], text) {
      const { player } = hands;
      const turns = { "turned clockwise": "x", "turned twice": "xx", "turned anticlockwise": "z" };
      const { board } = await player.press(
        ...(text.startsWith("Hold") ? "c" : ""),
        ...(turns[facing] ?? ""),
      );
      await hands.shift(column - 1 - pieceAt(board).left);
      const locked = find((await hands.drop()).board, "X");
      expect(Math.min(...locked.map(([x]) => x))).toBe(column - 1);
      const supported = ([x, y]) => y === 19 || locked.some(([a, b]) => a === x && b === y + 1);
      expect(locked.every(supported)).toBe(text.includes("covers no more gaps"));
    },
    blunder: (hands) => hands.drop(),
  },
  gems: {
    route: "gems?seed=1",
    hint: /^Swap row (\d), column (\d) with the gem (on its right|below it)\. \w/,
    async follow(hands, [row, column, partner]) {
      const cell = cellAt((await hands.player.look()).board, row, column);
      await hands.swap([cell, cell + (partner === "below it" ? 8 : 1)]);
      await hands.player.sees({ "swaps-left": "29" });
    },
    blunder: (hands) => swapGems(handsOn(hands.player, "mouse")),
  },
  windows: {
    route: "windows?mode=medium&seed=1",
    hint: /^Press row (\d), column (\d)\. It starts a shortest solution: (\d+) presses/,
    async follow(hands, [row, column, presses]) {
      const { board, par } = await hands.player.look();
      const pressed = await hands.pick(cellAt(board, row, column));
      expect([presses, shortestPresses(pressed.board).length]).toEqual([par, par - 1]);
    },
    blunder: (hands) => hands.player.press("Space"),
  },
  snake: {
    route: "snake?size=10&speed=slow&seed=1",
    hint: /^Go (up|down|right)\. \w/,
    async follow(hands, [way]) {
      await hands.steer(capital(way));
      expect(await hands.player.wait(200)).toMatchObject({ steps: "1", state: "playing" });
    },
    blunder: (hands) => hands.player.wait(900),
  },
};

for (const [game, { route, hint, follow, blunder }] of Object.entries(GAMES)) {
  test(`${game}: a hint, a review, a retry and autoplay`, async ({ player, page, site }) => {
    const hands = handsOn(player, "keys");
    const start = await player.open(route);
    await player.rest();
    const plain = await player.picture();
    expect(
      site.requests.filter((file) => file.includes("coach")),
      "before first use",
    ).toEqual([]);
    await player.click("Hint");
    await expect(note(page)).toHaveText(hint);
    const text = await note(page).textContent();
    await expect(page.locator("#spoken")).toHaveText(text);
    expect(await player.rest()).toMatchObject({ board: start.board });
    expect(await player.picture(), "it is drawn on the board").not.toBe(plain);
    await follow(hands, text.match(hint).slice(1), text);
    await expect(note(page)).not.toHaveText(hint);

    await player.until(isOver, () => blunder(hands));
    const end = await player.rest();
    await player.click("Review");
    await expect(page.locator("#grade")).toHaveText(/^\d\d?$/, { timeout: 30_000 });
    await expect(page.locator("#overview"), "the grade is the one figure").not.toContainText("%");
    await expect(page.getByRole("img", { name: /^Graph/ })).toBeVisible();
    await page.locator("#marks button", { hasText: "?" }).first().click();
    const move = Number((await page.locator("#study-title").textContent()).match(/Move (\d+)/)[1]);
    const { board } = await player.rest();
    const mine = await player.picture();
    await player.click("Show me");
    await player.rest();
    expect(await player.picture(), "the better move is marked").not.toBe(mine);
    await player.wait(GUARD_MS);
    await player.click("Better");
    await player.until((seen) => seen.board !== board);
    await player.click("Close");
    await player.sees({ board: end.board, state: end.state });
    await player.click("Review");
    await page.locator("#marks button", { hasText: "?" }).first().click({ timeout: 30_000 });
    await player.click("Retry from here");
    const retry = await player.look();
    expect([isOver(retry), retry.assisted, turnsIn(retry)]).toEqual([false, true, move - 1]);
    expect(await player.reload()).toEqual(retry);

    await player.press("r");
    await player.click("Autoplay");
    await expect(player.button("Autoplay")).toHaveAttribute("aria-pressed", "true");
    await player.until((seen) => turnsIn(seen) >= 2);
    expect(await player.press("ArrowLeft")).toMatchObject({ state: "playing" });
    await expect(player.button("Autoplay")).toHaveAttribute("aria-pressed", "false");
    await expect(note(page)).not.toContainText("coach");
  });
}

/** The turns taken in any game, until a line is cleared in Blocks. */
function turnsIn({ game, board, moves, steps, presses, ...figures }) {
  if (game === "blocks") return find(board, "X").length / 4;
  return game === "gems" ? 30 - figures["swaps-left"] : parseInt(moves ?? steps ?? presses);
}

test("autoplay finishes a game at speed, and sets no record", async ({ player, page }) => {
  await player.fixChance(1);
  const { best } = await player.open("blocks?mode=dig");
  await player.click("Autoplay");
  for (const speed of [1, 2, 4, 16]) await player.click(`Speed ${speed}×`);
  expect(await player.until(isOver)).toMatchObject({ state: "won", best });
  await player.rest();
  await expect(page.locator("#remark")).toHaveText("Sets no record");
  expect(await player.press("r")).toMatchObject({ best });
});

test("where autoplay stops, the game is saved and described", async ({ player, page }) => {
  await player.open("2048?seed=1");
  await player.click("Autoplay");
  await player.until(
    ({ moves }) => moves >= 3,
    () => player.wait(50, 20),
  );
  const { board } = await player.click("Autoplay");
  await expect(page.locator("#description li")).toHaveText(board.replaceAll(",", ", ").split("/"));
  const other = await page.context().newPage();
  await other.goto("#/2048");
  await expect(other.locator("main")).toHaveAttribute("data-board", board);
});

test("the coach has a hint in every mode", async ({ player, page }) => {
  const listed = GOLDEN.filter(({ mode }) => mode !== "made");
  for (const route of new Set(listed.map(({ game, mode }) => `${game}?mode=${mode}`))) {
    await player.open(route);
    await expect(page.locator("main")).toHaveAttribute("data-mode", route.split("=")[1]);
    await player.press("h");
    await expect(note(page), route).toHaveText(/^(Slide|Go) \w+\.|column \d/);
  }
});

test("a replay is reviewed, with each game's own findings", async ({ player, page }) => {
  const findings = [
    [golden("blocks", "dig"), /spared 3 of your key presses over 22 pieces/],
    [golden("windows", "medium", "over"), /Away from the solution/],
    [golden("snake", "portal"), /Last way out/],
  ];
  for (const [{ game, code }, finding] of findings) {
    await player.open(`replay/${code}`);
    await expect(page.locator("main")).toHaveAttribute("data-game", game);
    await player.click("Review");
    await expect(page.locator("#grade")).toBeVisible({ timeout: 30_000 });
    await page.locator("#marks button").last().click();
    if (game === "blocks") await player.press("PageDown");
    await expect(page.locator("#study")).toContainText(finding);
  }
  await player.click("Retry from here");
  await player.sees({ game: "snake", mode: "portal", state: "paused", assisted: true });
  await page.goBack();
  await expect(page.locator("#mode-name")).toContainText("Review");
  await page.goBack();
  await expect(page.locator("#mode-name")).toContainText("Replay");
});

test("a hint marks the game assisted, and holds its clock until the next input", async ({
  player,
  page,
}) => {
  await player.open("blocks?mode=sprint");
  await page.keyboard.down("ArrowDown");
  const asked = await player.press("h");
  await page.keyboard.up("ArrowDown");
  await expect(note(page)).toHaveText(GAMES.blocks.hint);
  expect(await player.wait(5000)).toEqual({ ...asked, assisted: true });
  await player.press("Enter");
  expect(await player.wait(500)).toMatchObject({ state: "playing", time: "0:00.50" });
  await player.press("h");
  await expect(note(page)).toHaveText(GAMES.blocks.hint);
  await player.loseFocus();
  await expect(player.button("Resume")).toBeVisible();
  expect(await player.reload()).toMatchObject({ assisted: true });
});

test("an answer about an earlier position is dropped", async ({ player, page }) => {
  await player.open("windows?board=oLo/LLL/oLo");
  await withhold(page);
  await player.press("h");
  await expect(note(page)).toHaveText("The coach is thinking…");
  await untilWithheld(page, 1);
  await player.press("Space", "h");
  await deliver(page);
  await expect(note(page)).toHaveText(/solution: 3 presses/);

  await player.open("2048");
  await withhold(page);
  await player.click("Autoplay");
  await untilWithheld(page, 1);
  const moved = await player.press("ArrowLeft", "ArrowUp");
  await deliver(page);
  expect(await player.wait(900), "advice never seen does not assist").toEqual({
    ...moved,
    assisted: false,
  });
});

test("a review shows progress, and can be cancelled", async ({ player, page }) => {
  await player.open(GAMES[2048].route);
  const end = await player.until(isOver, () => slideRound(handsOn(player, "keys")));
  await withhold(page);
  const started = page.waitForEvent("worker");
  await player.click("Review");
  const stopped = (await started).waitForEvent("close");
  await untilWithheld(page, 3);
  await page.evaluate(() => window.withheld.splice(0, 2).forEach((answer) => answer()));
  const done = await page.getByRole("progressbar").evaluate((bar) => bar.position);
  expect(done > 0 && done < 1, `progress of ${done}`).toBe(true);
  await player.click("Cancel");
  await stopped;
  await deliver(page);
  expect(await player.look()).toEqual(end);
  await expect(page.locator("#study")).toBeHidden();
  await player.click("Review");
  await expect(page.locator("#grade")).toBeVisible();
});

test("a coach that fails is reported, and play goes on", async ({
  player,
  page,
  site,
  problems,
}) => {
  problems.allow(/coach/, /WebAssembly/);
  const failures = {
    "a missing script": [/coach\.js$/, 404, ""],
    "a damaged module": [/coach.*\.wasm$/, 200, "\0asm"],
    "missing words": [/coach\.en\.txt$/, 404, ""],
  };
  await player.open("snake?seed=1&speed=slow");
  for (const [failure, [file, status, body]] of Object.entries(failures)) {
    site.intercept = (name, response) =>
      file.test(name) && Boolean(response.writeHead(status).end(body));
    await player.reload();
    await player.click("Autoplay");
    await expect(page.getByRole("status"), failure).toHaveText(/coach is not available/);
    const { steps } = await player.click("Resume");
    await player.wait(COUNT_IN_MS);
    expect(await player.wait(200)).toMatchObject({
      state: "playing",
      steps: `${Number(steps) + 1}`,
    });
  }
  await player.until(isOver);
  await player.click("Review");
  await expect(page.getByRole("dialog")).toBeHidden();
  site.intercept = undefined;
  await player.wait(GUARD_MS);
  await player.press("Enter", "h");
  await expect(note(page), "it is tried again").toHaveText(GAMES.snake.hint);
});

test("Autoplay asks before it forfeits a record in the making", async ({ player, page }) => {
  const [sheet, autoplay] = [page.getByRole("dialog"), player.button("Autoplay")];
  await player.open("2048");
  const own = await slideRound(handsOn(player, "keys"));
  await autoplay.click();
  await expect(sheet).toContainText("can set no record");
  await player.click("Cancel");
  expect(await player.wait(1000)).toEqual(own);

  await autoplay.click();
  await player.click("Hand over");
  await player.until(({ score }) => score > own.score);
  await player.open("stats");
  await expect(page.locator("#stats summary strong")).toHaveText(String(own.score));
});
