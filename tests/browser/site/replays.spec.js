import { boardAfter, seal, seededRandom, windowsCode } from "../codes.js";
import { expect, isOver, test } from "../player.js";
import {
  GOLDEN,
  ROUND,
  chooseFile,
  command,
  download,
  golden,
  lose,
  pressAll,
  routeOf,
  shareLink,
  standing,
  stored,
  visit,
} from "../profile.js";

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

async function watchToEnd(page, route) {
  await visit(page, route);
  await page.keyboard.press("End");
  return standing(page);
}

test("every golden replay ends as it does natively, and watching stores nothing", async ({
  page,
}) => {
  await visit(page, "2048");
  await pressAll(page, ROUND, 2);
  await visit(page, "", "hub");
  const before = await stored(page);
  for (const { game, mode, code, board, score, state } of GOLDEN) {
    const expected = { board, score, state: state === "playing" ? "paused" : state };
    expect.soft(await watchToEnd(page, `replay/${code}?watch`), `${game} ${mode}`).toEqual(expected);
  }
  await pressAll(page, ["u", "h", "r", "Home", "Enter"]);
  await visit(page, "", "hub");
  expect(await stored(page)).toEqual(before);
});

test("a shared game of each kind has the same board and score in a fresh profile", async ({
  page,
  context,
  freshPage,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const friend = await freshPage();
  const plays = {
    2048: () => pressAll(page, [...ROUND, ...ROUND, "u"], 3),
    blocks: () => lose(page),
    "gems?board=abacdefg/cadefgbc/defgbcde/fgbcdefg/bcdefgbc/defgbcde/fgbcdefg/bcdefgbc": () =>
      pressAll(page, ["ArrowRight", "Enter", "ArrowDown"]),
    "windows?board=xoo/oxo/xoo&seed=1": () => pressAll(page, ["Enter", "ArrowDown", "Enter"]),
    "snake?size=10&speed=fast": () => lose(page),
  };
  for (const [route, play] of Object.entries(plays)) {
    await visit(page, route);
    const start = await standing(page);
    await play();
    const link = await shareLink(page);
    const { board, score } = await standing(page);
    expect(board).not.toBe(start.board);
    await command(page, "copy").click();
    await expect(page.locator("#share-status")).toHaveText("Copied.");
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link);

    await friend.goto(link);
    await expect(friend.locator("main")).toHaveAttribute("data-board", start.board);
    await friend.keyboard.press("End");
    expect(await standing(friend), route).toMatchObject({ board, score });
    await expect(friend.locator("#note-text")).toContainText(`Ends at ${score}`);
  }
  expect(await stored(friend)).toEqual({});
});

test("a replay whose player went on after a win, and lost, ends as over", async ({ page }) => {
  await visit(page, "2048?seed=1&board=1024,1024,8,8/32,64,128,256/512,256,64,32/32,64,128,256");
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("button", { name: "Keep going" }).click();
  while ((await standing(page)).state === "playing") await pressAll(page, ROUND);
  const lost = await standing(page);
  expect(lost.state).toBe("over");
  expect(await watchToEnd(page, routeOf(await shareLink(page)))).toEqual(lost);
});

test("the share sheet gets the link and a message", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.share = async (data) => (window.sent = data);
  });
  const { code, score } = golden("gems", "moves");
  await visit(page, `replay/${code}`);
  const link = await shareLink(page);
  expect(link).toBe(page.url().replace("#", "gems/#"));
  await page.getByRole("button", { name: "Send" }).click();
  const text = expect.stringContaining(`can you beat my ${score.toLocaleString("en-GB")}?`);
  expect(await page.evaluate(() => window.sent)).toEqual({ url: link, text });
});

test("the viewer plays, pauses, steps and speeds up, and play goes on from any point", async ({
  page,
}) => {
  const presses = Array.from({ length: 40 }, (_, index) => (index * 7) % 100);
  const main = page.locator("main");
  const expectStep = async (step) => {
    await expect(main).toHaveAttribute("data-board", boardAfter(presses.slice(0, step)));
    await expect(page.getByRole("slider")).toHaveValue(String(step));
  };
  await visit(page, `replay/${windowsCode(presses)}`);
  await expect(main).toHaveAttribute("data-state", "ready");
  await command(page, "forward").click();
  await pressAll(page, ["ArrowRight"], 2);
  await expectStep(3);
  await command(page, "back").click();
  await expectStep(2);

  await page.getByRole("button", { name: "Play or pause" }).click();
  await expect(main).not.toHaveAttribute("data-board", boardAfter(presses.slice(0, 2)));
  await page.keyboard.press("Space");
  await expect(main).toHaveAttribute("data-state", "paused");
  for (const speed of [2, 4, 16, 64]) {
    await command(page, "speed").click();
    await expect(command(page, "speed")).toHaveText(`Speed ${speed}×`);
  }
  await page.keyboard.press("Enter");
  await expectStep(40);
  await expect(main).toHaveAttribute("data-state", "paused");
  await page.keyboard.press("Home");
  await expectStep(0);

  const { code } = golden("2048", "classic");
  await visit(page, `replay/${code}`);
  await page.getByRole("slider").fill("100");
  const fork = await standing(page);
  await page.getByRole("button", { name: "Play on from here" }).click();
  expect(await standing(page)).toEqual({ ...fork, state: "playing" });
  await expect(page.locator("#best-label")).toContainText("Assisted");
  await pressAll(page, ROUND);
  const further = await standing(page);
  await page.reload();
  expect(await standing(page)).toEqual(further);
  expect(JSON.parse((await stored(page))["fivefold:record:2048?mode=classic"]).best).toBe(0);
  await page.goBack();
  await expect(page.locator("#mode-name")).toContainText("Replay");
});

test("a game of 30,000 moves seeks anywhere, and travels as a file", async ({ page }) => {
  const below = seededRandom(1);
  const presses = Array.from({ length: 30_000 }, () => below(100));
  await visit(page, `replay/${windowsCode(presses)}`);
  for (const step of [29_999, 1, 20_000, 12_800, 12_799, 30_000]) {
    await page.getByRole("slider").fill(String(step));
    expect((await standing(page)).board).toBe(boardAfter(presses.slice(0, step)));
  }
  await command(page, "share").click();
  await expect(page.getByRole("dialog")).toContainText("too long for a link");
  await expect(page.locator("#share-link")).toBeHidden();
  const { text } = await download(page, "Save as a file");

  // As an editor might leave it: wrapped, and in UTF-16.
  await chooseFile(page, Buffer.from(`\ufeff${text.replace(/.{72}/g, "$&\r\n")}`, "utf16le"));
  await expect(page.locator("main")).toHaveAttribute("data-state", "ready");
  await page.keyboard.press("End");
  expect((await standing(page)).board).toBe(boardAfter(presses));
});

test("a race deals the ghost's game, shows the lead, and ends in a verdict", async ({ page }) => {
  const [lead, remark] = [page.locator("#lead"), page.locator("#remark")];
  await visit(page, "2048?board=256,256,0,0/2,4,8,16/512,0,0,0/1024,0,0,0&seed=1");
  const start = await standing(page);
  await page.keyboard.press("ArrowLeft");
  await visit(page, routeOf(await shareLink(page)));
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await expect(lead).toHaveText("Even");
  await expect(page.getByRole("img", { name: "The ghost's board" })).toBeVisible();
  expect(await standing(page)).toEqual(start);
  await page.keyboard.press("ArrowUp");
  await expect(lead).toHaveText("512 behind");
  await page.reload();
  await expect(lead).toHaveText("512 behind");
  await pressAll(page, ["u", "ArrowLeft"]);
  await expect(lead).toHaveText("Even");

  // One press in the middle solves this board; wasting two scores less.
  const direct = ["ArrowRight", "Enter"];
  const wasteful = ["Enter", "Enter", ...direct];
  const races = [];
  for (const keys of [direct, wasteful]) {
    await visit(page, `windows?board=ooo&seed=${keys.length}`);
    await pressAll(page, keys);
    races.push(routeOf(await shareLink(page)).replace("replay", "race"));
  }
  for (const [race, keys, verdict] of [
    [races[0], wasteful, "You lost to the ghost by 50"],
    [races[1], direct, "You beat the ghost by 50"],
    [races[0], direct, "A tie with the ghost"],
  ]) {
    await visit(page, race);
    await pressAll(page, keys);
    await expect(remark).toHaveText(verdict);
  }
});

test("a ghost keeps to the clock in a clocked race", async ({ page, player }) => {
  const ghost = () => page.locator("#ghost-canvas").evaluate((canvas) => canvas.toDataURL());
  await visit(page, `race/${golden("blocks", "sprint").code}`);
  const atStart = await ghost();
  await page.keyboard.press("Enter");
  await player.wait(10_000);
  await expect(page.locator("#lead")).toHaveText(/\d+ behind/);
  expect(await ghost()).not.toBe(atStart);
  await player.until(isOver, () => player.press("Space"));
  await player.rest();
  await expect(page.locator("#remark")).toHaveText("You lost to the ghost");
  await expect(page.locator("#nearness")).toHaveText(/Their result: 0:\d\d/);
});

test("a mangled link still opens, and a bad one says why and changes nothing", async ({ page }) => {
  const { code, board } = golden("gems", "moves");
  await visit(page, "gems");
  await visit(page, "", "hub");
  const before = await stored(page);
  const encoded = Buffer.from(code).toString("hex").replace(/../g, "%$&");
  for (const route of [
    `replay/${code}.`,
    `replay/${code}).`,
    `replay%2F${encoded}`,
    `replay/${code}。`,
  ]) {
    await visit(page, "", "hub");
    expect((await watchToEnd(page, route)).board).toBe(board);
  }

  const payload = Buffer.from(code, "base64url").subarray(8);
  const altered = code.slice(0, 30) + (code[30] === "A" ? "B" : "A") + code.slice(31);
  for (const [route, reason] of [
    [`replay/${code.slice(0, -5)}`, "cut short"],
    ["replay/", "cut short"],
    [`race/${altered}`, "altered"],
    [`replay/${seal(payload, 2)}`, "newer version"],
    [`replay/${windowsCode([5, 127])}`, "not a legal game"],
    [`replay/${seal([99, ...payload.subarray(1)])}`, "newer version"],
    [`replay/${windowsCode(Array(100_001).fill(0))}`, "longer than the limit"],
    ["<b>bold", "There is no page called “<b>bold”"],
    [`replay/${"A".repeat(700_000)}`, "longer than the limit"],
  ]) {
    await visit(page, route, "problem");
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  await page.getByRole("link", { name: "All games" }).click();
  await expect(page.locator("#hub")).toBeVisible();
  expect(await stored(page)).toEqual(before);
});
