// Making a level and sending it, and the other things that can be sent.
import { readFileSync } from "node:fs";
import { GAMES, expect, expectAccessible, loaded, test } from "../fixtures.js";
import { layoutFaults } from "../geometry.js";
import { PHONE } from "../player.js";
import { command, golden, routeOf, shareLink, standing, visit } from "../profile.js";
import { legalSwaps } from "../tactics.js";

const GUARD_MS = 450;
const cells = (page) => page.locator("#maker-cells [role=gridcell]");
const button = (page, name) => page.getByRole("button", { name, exact: true });

async function centre(cell) {
  const { x, y, width, height } = await cell.boundingBox();
  return [x + width / 2, y + height / 2];
}

test("the maker loads only when it is opened, and is reached from a game", async ({ page }) => {
  const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").map((it) => it.name).join());
  await visit(page, "windows");
  await loaded(page);
  expect(await fetched()).not.toContain("workshop");
  await command(page, "modes").click();
  await page.getByRole("link", { name: "Make a level" }).click();
  await expect(cells(page)).toHaveCount(25);
  await page.locator("#make-begin").selectOption("table");
  await expect(cells(page)).toHaveCount(24);
});

test("a garden is painted by mouse and keys, checked, kept, sent and won", async ({ page, browser }) => {
  const status = page.locator("#maker-status");
  await visit(page, "make/snake", "maker");
  await button(page, "Hedge").click();
  await page.mouse.move(...(await centre(cells(page).nth(0))));
  await page.mouse.down();
  await page.mouse.move(...(await centre(cells(page).nth(3))), { steps: 6 });
  await page.mouse.up();
  await expect(page.getByRole("gridcell", { name: /^Hedge/ })).toHaveCount(4);
  await button(page, "Undo").click();
  await expect(page.getByRole("gridcell", { name: /^Hedge/ })).toHaveCount(0);

  await button(page, "Portal 1").click();
  await page.locator("#maker-cells").focus();
  for (const key of ["ArrowDown", "Space"]) await page.keyboard.press(key);
  await expect(status).toContainText("Portals come in pairs. See row 2, column 4");
  await expect(cells(page).nth(11)).toHaveAttribute("data-fault");
  await page.keyboard.press("u");

  await button(page, "Apple").click();
  await cells(page).nth(45).click();
  await button(page, "Grass").click();
  await cells(page).nth(22).click();
  await page.getByLabel("Name of the level").fill("<i>Short</i>");
  await page.getByLabel("Your name").fill("Ada");
  await button(page, "Check").click();
  await expect(status).toContainText("It can be won");
  await button(page, "Use").click();
  await page.reload();
  await expect(page.locator("#make-text")).toHaveValue(/^par 2\n/);
  await button(page, "Share").click();
  const link = await page.locator("#share-link").inputValue();

  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.getByRole("heading", { name: "<i>Short</i>" })).toBeVisible();
  await expect(friend.locator("#level-maker")).toContainText("by Ada");
  await expectAccessible(friend);
  await friend.getByRole("link", { name: "Play" }).click();
  await button(friend, "Start").click();
  await expect(friend.getByRole("img", { name: "3 stars" })).toBeVisible();
  await expect(button(friend, "Send result")).toBeVisible();
  await friend.goBack();
  await expect(friend.locator("#level-best").getByRole("img", { name: "3 stars" })).toBeVisible();
  await friend.close();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  for (const game of GAMES) {
    test(`${game} has a maker that fits, is painted by touch and plays at once`, async ({ page }) => {
      await visit(page, `make/${game}`, "maker");
      await loaded(page);
      await expectAccessible(page);
      await expect(page.locator("#maker .field:visible").first()).toBeInViewport();
      const cell = cells(page).nth(game === "blocks" ? 195 : 1);
      const before = await cell.getAttribute("aria-label");
      await page.touchscreen.tap(...(await centre(cell)));
      await expect(cell).not.toHaveAttribute("aria-label", before);
      for (const root of ["#maker .page-bar", "#maker-foot"]) {
        expect.soft(await layoutFaults(page, [[320, 568], [844, 390]], { root }), root).toEqual([]);
      }
      await button(page, "Play").click();
      await expect(page.locator("main")).toHaveAttribute("data-mode", "made");
    });
  }
});

test("a check can be stopped", async ({ page }) => {
  await visit(page, "make/2048", "maker");
  await page.getByLabel("Tile to make").selectOption("2048");
  await page.getByLabel("Most moves").fill("999");
  await button(page, "Check").click();
  await expect(page.locator("#maker-progress")).toBeVisible();
  await page.waitForTimeout(GUARD_MS);
  await button(page, "Stop").click();
  await expect(page.locator("#maker-progress")).toBeHidden();
  await expect.poll(() => page.workers().length).toBe(0);
});

test("a fumen's pages are stepped through, and each can be practised", async ({ page }) => {
  const locked = async () => (await standing(page)).board.split("X").length - 1;
  await visit(page, "blocks?board=v115@vhCRQJTpBSyB");
  await button(page, "Previous").click();
  await expect(page.locator("#page-number")).toHaveText("Page 3 of 3");
  expect(await locked()).toBe(8);
  await page.keyboard.press("Space");
  await expect.poll(locked).toBe(12);
  await page.keyboard.press("r");
  await expect.poll(locked).toBe(8);
  await page.reload();
  await expect(page.locator("#page-number")).toHaveText("Page 3 of 3");
  expect(await layoutFaults(page, [[320, 568], [844, 390]])).toEqual([]);
  await expect(page.locator("#toast")).toBeEmpty();
  await visit(page, "blocks?board=v115@vhCRQJTpBSy");
  await expect(page.locator("#page-number")).toHaveText("Page 1 of 2");
  await expect(page.locator("#toast")).toContainText("cut off");
});

test("a replay gives a link to its moment, a picture and a clip", async ({ page }) => {
  await visit(page, `replay/${golden("windows", "medium", "over").code}?at=2`);
  const { board } = await standing(page);
  await expect(page.locator("#scrubber")).toHaveValue("2");
  await command(page, "share").click();
  await page.getByLabel("Open at this moment").check();
  await expect(page.locator("#share-link")).toHaveValue(/\?at=2$/);
  const saved = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return [file.suggestedFilename(), readFileSync(await file.path())];
  };
  const [picture, png] = await saved("Save picture");
  expect([picture.slice(-4), png.readUInt32BE(16), png.length > 100_000]).toEqual([".png", 1200, true]);
  const [clip, video] = await saved("Save clip");
  expect([/\.(webm|mp4)$/.test(clip), video.length > 20_000]).toEqual([true, true]);
  expect((await standing(page)).board).toBe(board);
});

test("a picture goes to the share sheet, and is saved only if that fails", async ({ page }) => {
  await page.addInitScript(() => {
    window.sent = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      const refusal = [undefined, "AbortError", "NotAllowedError"][window.sent.length];
      window.sent.push(files[0].type);
      if (refusal) throw new DOMException("", refusal);
    };
  });
  const saved = [];
  page.on("download", (file) => saved.push(file));
  await visit(page, `replay/${golden("windows", "medium", "over").code}?watch`);
  await command(page, "share").click();
  for (const [count, status] of [[1, ""], [2, ""], [3, "Saved with your downloads."]]) {
    await button(page, "Save picture").click();
    await expect.poll(() => page.evaluate(() => window.sent)).toEqual(Array(count).fill("image/png"));
    await expect(page.locator("#share-status")).toHaveText(status);
  }
  await expect.poll(() => saved.length).toBe(1);
});

test("two friends take turns at Gems by links", async ({ page, browser }) => {
  async function takeTurn(tab) {
    const [mine, send] = [tab.getByText("You are Player"), button(tab, "Send my move")];
    await expect(mine).toBeVisible();
    await expect(async () => {
      const swap = legalSwaps((await standing(tab)).board)[0];
      if (await mine.isVisible()) for (const cell of swap) await tab.getByRole("gridcell").nth(cell).dispatchEvent("click");
      await expect(send).toBeVisible({ timeout: 3000 });
    }).toPass();
    const link = await shareLink(tab);
    await tab.keyboard.press("Escape");
    return link;
  }
  await visit(page, "versus/gems", "behind");
  await page.getByRole("link", { name: /By links/ }).click();
  const [first, friend] = [await takeTurn(page), await browser.newPage()];
  await friend.goto(first);

  await visit(page, routeOf(await takeTurn(friend)));
  await expect(page.getByText("Your friend has moved. You are Player 1")).toBeVisible();
  const { board } = await standing(friend);
  expect((await standing(page)).board).toBe(board);
  await friend.goto("about:blank");
  await friend.goto(first);
  await expect(button(friend, "Send my move")).toBeVisible();
  expect((await standing(friend)).board).toBe(board);
  await friend.close();
});
