import { GAMES, expect, expectAccessible, test } from "../fixtures.js";
import {
  ROUND,
  changeSettings,
  chooseFile,
  command,
  golden,
  lose,
  pressAll,
  visit,
} from "../profile.js";

/** The next replay uses up its first slice of time, and never gets a second. */
function slowDownNextCheck(page) {
  return page.evaluate(() => {
    const { setTimeout } = window;
    let time = performance.now();
    performance.now = () => (time += 100);
    window.setTimeout = () => {
      window.setTimeout = setTimeout;
      delete performance.now;
    };
  });
}

// Each theme takes one language and one layout, so that all four are looked at.
for (const [colorScheme, locale, viewport] of [
  ["light", "zh-CN", { width: 390, height: 844 }],
  ["dark", "en-GB", { width: 1280, height: 800 }],
]) {
  test.describe(`${colorScheme} theme`, () => {
    test.use({ colorScheme, locale, viewport, reducedMotion: "reduce" });

    test("axe-core passes every route and dialog", async ({ page }) => {
      test.slow();
      const check = (scene) => test.step(scene, () => expectAccessible(page));
      const checkDialog = async (button, content) => {
        // A result ignores a press for its first half second.
        await expect(async () => {
          await button.first().click();
          expect(await page.locator("#dialog").isVisible()).toBe(true);
        }).toPass();
        await expect(page.locator(`#dialog-body ${content}`).first()).toBeVisible();
        await check(String(button));
        await page.keyboard.press("Escape");
      };

      for (const [route, screen] of Object.entries({ games: "shelf", stats: "stats" })) {
        await visit(page, route, screen);
        await check(`${screen}, empty`);
      }
      await changeSettings(page, { pad: true });
      for (const game of GAMES) {
        await visit(page, game);
        await check(game);
      }
      await checkDialog(command(page, "modes"), ".mode");
      await checkDialog(command(page, "help"), "p");

      await visit(page, "blocks?date=2025-01-01");
      await lose(page);
      await check("a result");
      await checkDialog(command(page, "share"), "#share-link");
      await visit(page, "windows?level=1");
      await command(page, "autoplay").click();
      await expect(page.locator("#result")).toBeVisible();
      await check("a level's result");
      await visit(page, `replay/${golden("windows", "medium", "over").code}`);
      await check("a challenge");
      await page.keyboard.press("ArrowRight");
      await check("a replay");
      await command(page, "review").click();
      await expect(page.locator("#grade")).toBeVisible();
      await check("a review");
      await command(page, "reveal").click();
      await check("a review's answer");
      await visit(page, "snake?mode=lessons&level=4");
      await expect(page.locator("#lesson-idea")).not.toBeEmpty();
      await check("a lesson");
      await visit(page, `race/${golden("2048", "classic").code}`);
      await pressAll(page, [...ROUND, "r"]);
      await check("a race, with the offer to restore");

      await slowDownNextCheck(page);
      await visit(page, `replay/${golden("2048", "classic").code}`, "checking");
      await check("checking a replay");
      await page.locator("#checking a").click();
      await expect(page.locator("#hub")).toBeVisible();

      await visit(page, "2048");
      await pressAll(page, ROUND, 3);
      for (const [route, screen] of [
        ["", "hub"],
        ["daily?date=2025-01-01", "daily"],
        ["stats", "stats"],
        ["gems?mode=none", "problem"],
        ["games", "shelf"],
      ]) {
        await visit(page, route, screen);
        await check(screen);
      }
      await checkDialog(page.locator("#shelf-games .icon-button"), "p");
      await checkDialog(command(page, "discard-many"), ".batches");
      await visit(page, "daily?date=2025-01-01", "daily");
      await checkDialog(command(page, "share-daily"), "#share-link");
      await visit(page, "2048?date=2025-01-01");
      await checkDialog(command(page, "autoplay"), "p");

      await chooseFile(page, "{}");
      await expect(page.locator("#settings-alert")).toBeVisible();
      await command(page, "export").click();
      await check("settings");
      await checkDialog(command(page, "backup"), "#share-link");
      await checkDialog(command(page, "ask-clear"), "p");

      const backup = { app: "fivefold", version: 1, settings: { volume: 5 } };
      await chooseFile(page, JSON.stringify(backup));
      await expect(command(page, "confirm")).toBeVisible();
      await check("import");
      await visit(page, "controls/blocks", "behind");
      await checkDialog(page.locator("#key-blocks-hold"), "p");
    });
  });
}

test("a screen reader can read each board, and hears each move's result", async ({ page }) => {
  const [spoken, lines] = [page.locator("#spoken"), page.locator("#description li")];
  await visit(page, "2048?seed=1&board=1024,0,0,0/1024,0,0,0/8,8,0,0/0,0,0,0");
  await expect(spoken).toHaveAttribute("aria-live", "polite");
  await expect(page.getByRole("application", { name: "2048" })).toBeFocused();
  await expect(lines).toHaveText([/1024/, /1024/, /8\D+8/, /./]);
  await page.keyboard.press("ArrowLeft");
  await expect(spoken).toHaveText(/Made 16\. New [24] at row \d, column \d\./);
  await page.keyboard.press("u");
  await expect(spoken).toHaveText("Undone.");
  await page.keyboard.press("ArrowUp");
  await expect(spoken).toContainText("Goal reached!");

  await visit(page, "windows?board=xoL/ooo");
  const cells = page.getByRole("gridcell");
  await expect(cells.nth(2)).toHaveAccessibleName("locked, row 1, column 3");
  await pressAll(page, ["ArrowRight", "Enter"]);
  const cursor = await page.getByRole("grid").getAttribute("aria-activedescendant");
  await expect(page.locator(`#${cursor}`)).toHaveAccessibleName("broken, row 1, column 2");
  await expect(spoken).toContainText("Broke 2, mended 1. 3 intact.");

  await visit(page, "gems?size=8x8&seed=1");
  await expect(cells.last()).toHaveAccessibleName(/^\w+ \w+, row 8, column 8$/);
  await page.keyboard.press("Enter");
  const [kind] = (await cells.first().getAttribute("aria-label")).split(",");
  await expect(spoken).toHaveText(`Picked ${kind}.`);

  await changeSettings(page, { "step-mode": true });
  await visit(page, "snake?seed=1");
  await page.keyboard.press("ArrowUp");
  await expect(spoken).toHaveText(/Head at row \d+, column \d+, going up\./);
  await expect(lines.nth(1)).toHaveText(/Food at row/);
  await visit(page, "blocks?seed=1");
  await page.keyboard.press("Space");
  await expect(spoken).toHaveText(/piece in columns.*Column heights:.*[1-4].*Next:/);
});

test("the keyboard reaches every control, and the focus shows and follows", async ({ page }) => {
  const tabThrough = async (root) => {
    const controls = page.locator(`${root} :is(a, button, summary, input, select, #board):visible`);
    const unreached = await controls.evaluateAll((all) => (window.unreached = new Set(all)).size);
    for (let presses = 0; presses < unreached + 2; presses++) {
      await page.keyboard.press("Tab");
      await page.evaluate(() => {
        const focused = document.activeElement;
        if (getComputedStyle(focused).outlineStyle !== "none") window.unreached.delete(focused);
      });
    }
    expect(await page.evaluate(() => [...window.unreached].map((it) => it.outerHTML))).toEqual([]);
  };
  await visit(page, "", "hub");
  await tabThrough("#hub");
  await page.getByRole("link", { name: "Gems" }).press("Enter");
  await expect(page.locator("#board")).toBeFocused();
  await tabThrough("#play");
  await page.getByRole("button", { name: "Modes" }).press("Enter");
  await tabThrough("#dialog");
  await page.keyboard.press("Escape");
  await expect(page.locator("#board")).toBeFocused();
  await visit(page, "stats", "stats");
  await expect(page.getByRole("heading", { name: "Statistics" })).toBeFocused();
  await expect(page).toHaveTitle("Statistics · Fivefold");
});

test("reduced motion stills a blocked move's nudge and the page's animations", async ({ page }) => {
  // Counts the pictures that the board shows in the frames after a key that moves nothing.
  const picturesOfBlockedMove = () =>
    page.evaluate(async () => {
      const picture = async () => {
        await new Promise(requestAnimationFrame);
        return document.getElementById("canvas").toDataURL();
      };
      for (let last; last !== (last = await picture()););
      const pictures = new Set([await picture()]);
      dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowLeft", code: "ArrowLeft" }));
      for (let frame = 0; frame < 6; frame++) pictures.add(await picture());
      return pictures.size;
    });
  const gesture = page.locator("#gesture i");
  await page.setViewportSize({ width: 320, height: 568 });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, "2048?board=2,0,0/4,0,0/0,0,0");
  await expect(gesture).toHaveCSS("animation-name", "none");
  expect(await picturesOfBlockedMove()).toBe(1);
  await changeSettings(page, { motion: "full" });
  await expect(gesture).not.toHaveCSS("animation-name", "none");
  await expect.poll(picturesOfBlockedMove).toBeGreaterThan(1);
});

test("the theme follows the system until one is chosen, on the board too", async ({ page }) => {
  const root = page.locator("html");
  const picture = () => page.locator("#canvas").evaluate((canvas) => canvas.toDataURL());
  await page.emulateMedia({ colorScheme: "light", reducedMotion: "reduce" });
  await visit(page, "2048?seed=1");
  await expect(root).toHaveCSS("color-scheme", "light");
  const light = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(root).toHaveCSS("color-scheme", "dark");
  await expect.poll(async () => (await picture()) === light).toBe(false);

  await visit(page, "settings", "settings");
  await page.getByLabel("Theme").selectOption("Light");
  await expect(root).toHaveCSS("color-scheme", "light");
  await page.reload();
  await expect(page.getByLabel("Theme").locator(":checked")).toHaveText("Light");
  await expect(root).toHaveCSS("color-scheme", "light");
});

test.describe("in a Chinese browser", () => {
  test.use({ locale: "zh-CN" });

  test("no English is left, until the switch asks for it", async ({ page }) => {
    // Whole words in lower case: names of keys and of the site are the same in both languages.
    const english = async () => {
      const labels = await page
        .locator("[aria-label]:visible")
        .evaluateAll((all) => all.map((it) => it.ariaLabel));
      const text = [await page.locator("body").innerText(), await page.title(), ...labels].join(
        " ",
      );
      return text.match(/\b[A-Z]?[a-z]{3,}\b/g)?.filter((word) => !SHARED.includes(word)) ?? [];
    };
    const SHARED = ["Fivefold", "Enter", "Shift", "English"];
    const SCREENS = { "": "hub", games: "shelf" };
    for (const route of [...GAMES, "", "games", "daily", "stats", "settings"]) {
      await visit(page, route, GAMES.includes(route) ? "play" : (SCREENS[route] ?? route));
      expect.soft(await english(), route).toEqual([]);
    }
    await expect(page.locator("html")).toHaveAttribute("lang", /^zh/);

    await page.locator("#set-language").selectOption("English");
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
    await page.reload();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Settings");
    await expect(page.locator("html")).toHaveAttribute("lang", "en");
  });
});
