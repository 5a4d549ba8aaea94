import { GAMES, expect, test } from "../fixtures.js";
import { layoutFaults } from "../geometry.js";
import {
  ROUND,
  changeSettings,
  command,
  golden,
  lose,
  pressAll,
  visit,
} from "../profile.js";

const SIZES = [
  [320, 568],
  [375, 550],
  [390, 844],
  [568, 320],
  [667, 300],
  [844, 390],
  [1280, 800],
];

/** `await check(name)` looks over the scene on show at every size. The test goes on after a fault. */
function checker(page, sizes) {
  return async (scene, options) =>
    expect.soft(await layoutFaults(page, sizes, options), scene).toEqual([]);
}

const cellSize = (page) =>
  page.locator("#stage").evaluate((it) => Number(it.style.getPropertyValue("--unit")));

async function askForHint(page) {
  const note = page.locator("#note-text");
  await command(page, "hint").click();
  // Taking the advice is what makes the game assisted.
  await expect(page.locator("#best-label")).toHaveText(/Assisted|辅助/);
  await expect(note).not.toContainText("…");
}

for (const locale of ["en-GB", "zh-CN"]) {
  test.describe(locale, () => {
    test.use({ locale, reducedMotion: "reduce" });

    test("a game fits every screen: with a hint, a race, a replay and a result", async ({
      page,
    }) => {
      test.slow();
      const check = checker(page, SIZES);
      for (const route of ["2048", "blocks", "gems?size=16x8", "windows?mode=hard", "snake"]) {
        await visit(page, route);
        await askForHint(page);
        await check(`a hint in ${route}`);
      }

      await visit(page, `replay/${golden("blocks", "marathon").code}`);
      await page.keyboard.press("End");
      await check("a replay of Blocks");
      await command(page, "race").click();
      await expect(page.locator("#lead")).toBeVisible();
      await check("a race in Blocks");
      await lose(page);
      await check("the result of a race");
      await visit(page, `replay/${golden("snake", "portal").code}`);
      await check("a challenge in Snake");
      await visit(page, `replay/${golden("gems", "zen").code}`);
      await check("a challenge in Gems");
      await visit(page, `race/${golden("windows", "hard").code}`);
      await check("a race in Broken Windows");

      await visit(page, `replay/${golden("2048", "standard", "playing").code}`);
      await page.keyboard.press("End");
      await command(page, "retry").click();
      await check("six-figure scores");
      await visit(page, "2048?mode=classic");
      await pressAll(page, [...ROUND, "r"]);
      await expect(command(page, "restore")).toBeVisible();
      await check("the offer to restore");
      // In this deal the first window is not locked.
      await visit(page, "windows?mode=hard&seed=1");
      await pressAll(page, ["Enter", "Enter", "u"]);
      await expect(command(page, "redo")).toBeVisible();
      await check("the most buttons");
      await visit(page, "windows?board=ox");
      await check("a board without a solution");
      await visit(page, "windows?level=1");
      await page.getByRole("gridcell").nth(4).click();
      await expect(page.locator("#stars")).toBeVisible();
      await check("a result with stars");
      await visit(page, "snake?date=2025-01-01");
      await lose(page);
      await check("the result of a daily");
      await visit(page, "blocks?mode=sprint");
      await check("a Sprint");
    });

    test.describe("by touch", () => {
      test.use({ hasTouch: true });

      test("a first visit fits, and so does the pad for either hand", async ({ page }) => {
        test.slow();
        const check = checker(page, SIZES);
        for (const game of GAMES) {
          await visit(page, game);
          await expect(page.locator("#gesture")).toBeVisible();
          await check(`a first visit to ${game}`);
        }
        for (const leftHanded of [false, true]) {
          await changeSettings(page, { pad: true, "left-handed": leftHanded });
          const routes = {
            blocks: "blocks",
            snake: "snake",
            "a race": `race/${golden("blocks", "sprint").code}`,
          };
          for (const [name, route] of Object.entries(routes)) {
            await visit(page, route);
            await expect(page.locator("#pad")).toBeVisible();
            await check(`the pad in ${name}, left-handed: ${leftHanded}`);
          }
        }
        await lose(page);
        await check("a result, left-handed");
      });

      test("a match fits, with the pad and the gauges or without", async ({ page }) => {
        test.slow();
        const check = checker(page, SIZES);
        await visit(page, "", "hub");
        for (const pad of [false, true]) {
          await changeSettings(page, { pad, gauges: !pad });
          const matches = ["blocks?mode=versus", "snake?mode=duel", ...(pad ? [] : ["gems?mode=duel"])];
          for (const route of matches.flatMap((it) => [`${it}&rival=8`, `${it}&rival=friend`])) {
            await visit(page, route);
            await check(`${route}, pad: ${pad}`);
          }
        }
      });
    });

    test("pages and dialogs fit a narrow screen, and a low one", async ({ page }) => {
      const check = checker(page, [SIZES[0], SIZES[4]]);
      await visit(page, "2048");
      await pressAll(page, ROUND);
      await visit(page, "snake?date=2025-01-01");
      await lose(page);
      for (const [route, button] of [
        ["snake?date=2025-01-01", "share"],
        ["snake", "modes"],
        ["windows?level=60", "modes"],
        ["blocks", "help"],
      ]) {
        await visit(page, route);
        await command(page, button).click();
        await expect(page.locator("#dialog-body > *").first()).toBeVisible();
        await check(`${button} in ${route}`, { root: "#dialog" });
      }
      for (const [route, screen] of [
        ["", "hub"],
        ["daily?date=2025-01-01", "daily"],
        ["stats", "stats"],
        ["games", "shelf"],
        ["settings", "settings"],
        [`gems?mode=${"w".repeat(60)}`, "problem"],
      ]) {
        await visit(page, route, screen);
        await check(screen, { root: `#${screen}` });
      }
    });
  });
}

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("a square board takes all but the margins, and the well 58% of the width", async ({ page }) => {
    for (const game of ["2048", "gems", "snake"]) {
      await visit(page, game);
      expect(await layoutFaults(page, [[390, 844]])).toEqual([]);
      const { x, width } = await page.locator("#canvas").boundingBox();
      expect.soft([x, width].map(Math.round), game).toEqual([12, 366]);
    }
    await visit(page, "blocks");
    expect((await cellSize(page)) * 10).toBeGreaterThanOrEqual(0.58 * 390);
  });

  test("a wide board has the whole of a phone on its side", async ({ page }) => {
    await visit(page, "gems?size=16x8");
    await layoutFaults(page, [[844, 390]]);
    expect(await cellSize(page)).toBeGreaterThanOrEqual(42);
  });

  test("the board and the controls keep clear of the notch and the home bar", async ({ page }) => {
    const devtools = await page.context().newCDPSession(page);
    await visit(page, "", "hub");
    await changeSettings(page, { pad: true });
    for (const [size, insets] of [
      [[390, 844], { top: 47, right: 0, bottom: 34, left: 0 }],
      [[844, 390], { top: 0, right: 47, bottom: 21, left: 47 }],
    ]) {
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      for (const game of GAMES) {
        await visit(page, game);
        await checker(page, [size])(game, { insets });
      }
    }
  });
});
