// What Blocks has for its regulars, where it needs the page.
import { expectAccessible } from "../../fixtures.js";
import { expect, test } from "../../player.js";

const CODE = "v115@RhD8BeH8BeD8JeAgH";
const SLOT = /\/XXXX\.\.XXXX\/XXXX\.\.XXXX$/;

test("a pasted position is practised, undone and copied out", async ({ player, page }) => {
  await player.open("blocks");
  await player.click("Modes");
  const box = page.getByRole("textbox");
  await box.fill(CODE.slice(0, -2));
  await player.click("Open position");
  await expect(page.locator("dialog").getByRole("alert")).toHaveText(/cut short/);
  await expectAccessible(page);
  await box.fill(`https://example.org/fumen/?${CODE}`);
  expect(await player.press("Enter")).toMatchObject({ mode: "practice", board: expect.stringMatching(SLOT) });
  await player.press("Space");
  await player.click("Modes");
  await box.fill(CODE);
  expect((await player.click("Open position")).board).toMatch(/^[^X]*\/XXXX\.\.XXXX\/XXXX\.\.XXXX$/);

  const start = await player.open("blocks?board=XXXX..XXXX/XXXX..XXXX:OTI:Z");
  expect((await player.press("Space")).lines).toBe("2");
  expect((await player.click("Undo")).board).toBe(start.board);
  await player.click("Share");
  const code = await page.getByLabel("This position as a fumen code").inputValue();
  await player.click("Copy as fumen");
  await expect(page.locator("#position-status")).toHaveText(/^(Copied|Could not copy)/);
  await player.click("Close");
  await player.reload();
  expect((await player.click("Redo")).lines).toBe("2");
  expect((await player.open(`blocks?seed=1&board=${encodeURIComponent(code)}`)).board).toBe(start.board);
});

test("a Sprint's length is chosen in Modes, with its splits and live figures", async ({ player, page }) => {
  await player.choose({ gauges: true, pad: true });
  await player.fixChance(4);
  await player.open("blocks");
  await player.click("Modes");
  await page.getByRole("button", { name: /^Sprint/ }).click();
  await player.click("20 lines");
  expect(await player.click("Play")).toMatchObject({ mode: "sprint", lines: "0/20" });
  await expect(page.locator("#splits dt")).toHaveText(["5 lines", "10 lines", "15 lines", "20 lines"]);
  const { board } = await player.look();
  expect((await player.press("v")).board).not.toBe(board);
  await player.finger.tap(await player.centreOf("Turn 180°"));
  await player.sees({ board });
  await player.press("Space");
  await expect(page.locator("#gauges dd")).toHaveText(["1.00", "3.00", "4"]);
  await player.click("Modes");
  await page.getByRole("button", { name: /^Sprint/ }).click();
  await player.click("40 lines");
  expect(await player.click("Play")).toMatchObject({ lines: "0/40" });
});

test("the ghost, the grid and the colours change the picture, in a match too", async ({ player, page }) => {
  const pictures = async () => {
    const seen = [];
    for (const mode of ["marathon", "versus&rival=friend"]) {
      await player.open(`blocks?seed=4&mode=${mode}`);
      await player.rest();
      seen.push(await player.picture());
    }
    return seen;
  };
  const usual = await pictures();
  const seen = [...usual];
  for (const settings of [{ ghost: false }, { grid: false }, { palette: "Familiar" }]) {
    await player.choose(settings);
    seen.push(...(await pictures()));
  }
  await player.open("controls/blocks");
  await page.getByLabel("Colour of the T piece").fill("#ffffff");
  await expect(page.locator("#set-palette option:checked")).toHaveText("My own");
  seen.push(...(await pictures()));
  expect(new Set(seen).size).toBe(seen.length);
  await player.choose({ ghost: true, grid: true, palette: "Default" });
  expect(await pictures()).toEqual(usual);
});
