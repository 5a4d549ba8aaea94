// Snake's gardens, and its peaceful game.
import { readFileSync } from "node:fs";
import { expectAccessible, installed, unplug } from "../../fixtures.js";
import { handsOn } from "../../hands.js";
import { GUARD_MS, PHONE, expect, isOver, test } from "../../player.js";

const WINS = readFileSync(new URL("../../../native/games/snake/garden/wins.txt", import.meta.url), "utf8").split("\n");
const WAYS = { U: "Up", R: "Right", D: "Down", L: "Left" };

async function enter(player, level) {
  await player.open(`snake?mode=levels&level=${level}`);
  await expect(player.page.locator("main")).toHaveAttribute("data-state", "ready");
  await expect(player.page.locator("#aim")).toBeVisible();
}

/** Takes a garden's shortest win, a step at a time. */
async function win(hands, level) {
  const { player } = hands;
  for (const [taken, letter] of [...WINS[level].split(" ")[1]].entries()) {
    await hands.steer(WAYS[letter]);
    await player.until(
      (seen) => Number(seen.steps) > taken || isOver(seen),
      () => player.wait(150, 7),
    );
  }
  return player.rest();
}

test("keys win a garden with a gate at par, and Enter leads to the next", async ({
  page,
  player,
}) => {
  await enter(player, 6);
  await expect(page.locator("#aim")).toHaveText("Pick up the key, and the gate opens.");
  await expectAccessible(page);
  expect(await win(handsOn(player, "keys"), 6)).toMatchObject({ state: "won", steps: "22" });
  await expect(page.getByRole("img", { name: /3 of 3 stars/ })).toBeVisible();
  await player.wait(GUARD_MS);
  await player.press("Enter");
  await expect(page.locator("#aim")).toHaveText("One key opens both gates.");
});

test("a peaceful snake waits at the wall, and goes on after a reload", async ({ player }) => {
  const { board } = await player.open("snake?size=10&foods=5&crash=stops&seed=1");
  expect(board.split("*")).toHaveLength(6);
  await player.press("ArrowUp");
  const stopped = await player.wait(3000);
  expect(stopped).toMatchObject({ state: "playing", board: expect.stringMatching(/^..H/) });
  await player.reload();
  await player.press("ArrowRight");
  expect((await player.wait(100)).board).toMatch(/^..oH/);
});

test.describe("on a phone, in Chinese", () => {
  test.use({ ...PHONE, locale: "zh-CN" });

  test("swipes win the first garden", async ({ page, player }) => {
    await enter(player, 1);
    await expect(page.locator("#aim")).toHaveText("吃掉三个苹果，步数越少越好。");
    expect(await win(handsOn(player, "finger"), 1)).toMatchObject({ state: "won", steps: "7" });
  });
});

test.describe("after one visit to the front page", () => {
  test.use({ serviceWorkers: "allow" });

  test("a garden and its hint need no network", async ({ page, player, site }) => {
    await page.goto("./");
    await installed(page);
    unplug(site);
    await page.goto("about:blank");
    await enter(player, 26);
    await player.press("h");
    await expect(page.getByText("The apple is next").first()).toBeVisible();
  });
});
