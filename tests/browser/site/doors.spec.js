// The ways to levels, rivals, lessons, records and looks, and what a win leads to.
import { GAMES, expectAccessible, loaded } from "../fixtures.js";
import { layoutFaults } from "../geometry.js";
import { GUARD_MS, PHONE, expect, test } from "../player.js";
import { arrival, changeSettings, expectScreen, visit } from "../profile.js";

const DOORS = {
  2048: ["Learn"],
  blocks: ["Versus", "Learn"],
  gems: ["Levels", "Versus", "Learn"],
  windows: ["Levels", "Learn"],
  snake: ["Levels", "Versus", "Learn"],
};

test.use(PHONE);

const link = (parent, name) => parent.getByRole("link", { name, exact: true });

/** Wins the first level of Broken Windows, whose one press is in the middle. */
async function winFirstLevel(player) {
  await player.open("windows?level=1");
  await player.page.getByRole("gridcell").nth(4).click();
  await player.rest();
  await player.wait(GUARD_MS);
}

/** Records of the first levels of a campaign, as an earlier visit would have left them. */
function haveWon(page, game, levels) {
  return page.evaluate(([game, levels]) => {
    for (let level = 1; level <= levels; level++) {
      const record = { version: 1, played: 1, wins: 1, stars: 3, best: 100 };
      localStorage.setItem(`fivefold:record:${game}?mode=levels&level=${level}`, JSON.stringify(record));
    }
  }, [game, levels]);
}

test("each door is one tap from the front page, and from its game", async ({ player, page }) => {
  for (const [game, doors] of Object.entries(DOORS)) {
    for (const door of doors) {
      await player.open("");
      await player.wait(GUARD_MS);
      await link(page.locator(`.tile[data-world="${game}"]`), door).tap();
      await expect(page.locator("#behind h1")).toContainText(door);
      await expect(page.locator("html")).toHaveAttribute("data-world", game);
    }
    await player.open(game);
    await expect(page.locator(".doors a:visible")).toHaveText([...doors, "Records"]);
    await player.wait(GUARD_MS);
    await link(page, "Records").tap();
    await expect(page).toHaveURL(new RegExp(`#/records/${game}$`));
  }
});

test("a newcomer to a game's own page begins at level 1, and its route keeps its default", async ({ player, page }) => {
  for (const [game, usual] of [["gems", "moves"], ["windows", "classic"]]) {
    await page.goto(`${game}/`);
    await arrival(page);
    await expect(page.locator("#mode-name")).toHaveText("Level 1");
    await page.evaluate(() => localStorage.clear());
    await page.goto(`./#/${game}`);
    await arrival(page);
    await player.sees({ mode: usual });
  }
});

test("a map has every level, opens at the player's place, and shows the next reward", async ({ player, page }) => {
  await player.open("");
  await haveWon(page, "gems", 57);
  await player.reload();
  for (const [game, levels] of [["snake", 40], ["windows", 60], ["gems", 100]]) {
    await player.open(`map/${game}`);
    await expect(page.locator("a[data-level]")).toHaveCount(levels);
  }
  await expect(page.locator('[data-level][aria-current="true"]')).toHaveText("58");
  await expect(page.locator('[data-level="58"]')).toBeInViewport();
  await expect(page.locator('[data-level="57"]')).toHaveAccessibleName("Level 57, 3 of 3 stars");
  await expect(page.locator(".next-look")).toContainText("89 more stars");
  await page.locator('[data-level="59"]').tap();
  await expect(page.locator("#mode-name")).toHaveText("Level 59");
});

test("a win leads straight on or back to the map, without lengthening the history", async ({ player, page }) => {
  await player.open("map/windows");
  await winFirstLevel(player);
  const length = await page.evaluate(() => history.length);
  await expect(player.button("Next level")).toBeVisible();
  await player.click("Map");
  await expectScreen(page, "behind");
  await expect(page.locator("#behind-foot .primary")).toHaveText("Play Level 2");
  expect(await page.evaluate(() => history.length)).toBe(length);
});

test("no button moves when a result comes", async ({ player, page }) => {
  const places = () =>
    Promise.all(["New game", "Restart", "Undo", "Redo", "Share", "Help"].map((it) => player.centreOf(it)));
  for (const [width, height] of [[390, 844], [844, 390], [1280, 800]]) {
    await page.setViewportSize({ width, height });
    await player.open("");
    await player.open("windows?level=1");
    const before = await places();
    await winFirstLevel(player);
    await expect(player.button("Hint")).toBeHidden();
    expect(await places()).toEqual(before);
  }
});

test("a look is offered once when it is earned, and changes the picture alone", async ({ player, page }) => {
  await player.open("");
  await haveWon(page, "windows", 2);
  await player.reload();
  await winFirstLevel(player);
  await expect(page.locator("#reward")).toContainText("Beach house");
  const [picture, { board }] = [await player.picture(), await player.look()];
  await player.click("Use it");
  await player.rest();
  expect(await player.picture()).not.toBe(picture);
  await player.sees({ board, state: "won", assisted: false });
  await player.reload();
  await expect(page.locator("#reward")).toBeEmpty();

  await player.open("looks/windows");
  await expect(page.locator("#look-1")).toHaveAttribute("aria-pressed", "true");
  await page.locator("#look-2").click({ force: true });
  await expect(page.locator("#look-2")).toHaveAttribute("aria-pressed", "false");
});

test("each game has five looks that differ", async ({ player, page }) => {
  for (const game of GAMES) {
    await player.open(`looks/${game}`);
    const pictures = await page.locator(".looks canvas").evaluateAll((all) => all.map((it) => it.toDataURL()));
    expect(new Set(pictures).size, game).toBe(5);
  }
});

test("an idle board of Gems wiggles, which is no help, and a setting stops it", async ({ player, page }) => {
  // The wait is a timer's, which the test's clock leaves alone.
  await page.addInitScript(() => {
    const { setTimeout, clearTimeout } = window;
    window.waits = new Map();
    window.setTimeout = (call, ms) => {
      const id = setTimeout(ms === 5000 ? () => {} : call, ms);
      if (ms === 5000) window.waits.set(id, call);
      return id;
    };
    window.clearTimeout = (id) => window.waits.delete(id) + clearTimeout(id);
  });
  async function stirs(route) {
    await player.open(route);
    await player.rest();
    const still = await player.picture();
    await page.evaluate(() => [...window.waits.values()].forEach((call) => call()));
    await player.wait(200);
    const moved = (await player.picture()) !== still;
    await player.rest();
    expect(await player.picture()).toBe(still);
    return moved;
  }
  expect(await stirs("gems?level=1")).toBe(true);
  await player.sees({ assisted: false });
  expect(await stirs("gems?mode=timed")).toBe(false);
  await changeSettings(page, { nudge: false });
  expect(await stirs("gems?level=2")).toBe(false);
});

test("Modes is all in view on a small phone", async ({ player, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const game of GAMES) {
    await player.open(game);
    await player.click("Modes");
    await expect(page.locator(".mode-doors a").last()).toBeInViewport({ ratio: 1 });
    await player.press("Escape");
    await player.wait(GUARD_MS);
  }
});

for (const [colorScheme, locale] of [["light", "zh-CN"], ["dark", "en-GB"]]) {
  test.describe(`${colorScheme}, ${locale}`, () => {
    test.use({ colorScheme, locale });

    test("what is behind each door fits, and is accessible", async ({ page }) => {
      test.slow();
      await visit(page, "", "hub");
      await haveWon(page, "snake", 12);
      await page.reload();
      for (const route of ["map/snake", "versus/gems", "learn/windows", "records/snake", "looks/2048", "controls/blocks"]) {
        await visit(page, route, "behind");
        await loaded(page);
        await expectAccessible(page);
        // Unrolled, so that what is scrolled away lies under nothing.
        await page.locator("#behind").evaluate((it) => (it.style.position = "static"));
        expect.soft(await layoutFaults(page, [[320, 568], [450, 800], [844, 390]], { root: "#behind" }), route).toEqual([]);
        await page.locator("#behind").evaluate((it) => (it.style.position = ""));
      }
    });
  });
}
