// A game sent to a friend, their reply, and the rematch.
import { expectAccessible } from "../fixtures.js";
import { layoutFaults } from "../geometry.js";
import { PHONE, expect, test } from "../player.js";
import { command, expectScreen, lose, pressAll, shareLink, standing } from "../profile.js";

test.use({ viewport: PHONE.viewport, reducedMotion: "reduce" });

const SIZES = [
  [320, 568],
  [390, 844],
  [568, 320],
  [844, 390],
  [1280, 800],
];

const MARKUP = "<img src=x>{1}&李";

/** Ends a game of Blocks. Spreading the first pieces out makes it last, and score more. */
async function playOut(page, { spreads }) {
  if (spreads) {
    for (const way of ["ArrowLeft", "ArrowRight"]) {
      await pressAll(page, [way, way, way, way, "Space"], 2);
    }
  }
  await lose(page);
  return (await standing(page)).score;
}

/** Shares the game on show under a name, and opens the link on another's page. */
async function send(from, name, to) {
  await shareLink(from);
  await from.getByLabel("Your name").fill(name);
  const [link, message] = [
    await from.locator("#share-link").inputValue(),
    await from.locator(".parcel").innerText(),
  ];
  await to.goto("about:blank");
  await to.goto(link);
  await expect(to.locator("#invitation")).toBeVisible();
  return message;
}

test("a challenge is played with one press, answered, and played again", async ({
  page: ann,
  freshPage,
}) => {
  const bob = await freshPage();
  await ann.goto("#/blocks");
  const deal = await standing(ann);
  const target = await playOut(ann, { spreads: false });
  expect(await send(ann, MARKUP, bob)).toContain(String(target));
  await expect(bob.locator("#invite-who")).toContainText(MARKUP);
  await expect(bob.locator("img")).toHaveCount(0);
  await expect(bob.locator("#invite-what")).toContainText(String(target));
  await expect(bob.locator("#invite-tally")).toBeHidden();

  await bob.locator("#accept").click();
  expect(await standing(bob)).toEqual(deal);
  const margin = (await playOut(bob, { spreads: true })) - target;
  expect(margin).toBeGreaterThan(0);
  await expect(bob.locator("#remark")).toHaveText(`You beat ${MARKUP} by ${margin}`);
  await expect(bob.locator("#lead")).toHaveText(`${margin} ahead`);
  await expectAccessible(bob);

  expect(await send(bob, "Bob", ann)).toMatch(new RegExp(`by ${margin}\\b.*1–0`));
  await expect(ann.locator("#invite-who")).toHaveText(`Bob beat you by ${margin}`);
  await expect(ann.locator("#invite-tally")).toContainText("0–1");
  await expect(ann.locator("#invitation")).not.toContainText("assist");
  await ann.getByRole("button", { name: "Rematch" }).click();
  await expect(ann.locator("#best-label")).toHaveText("Best");
  const second = await standing(ann);
  expect(second.state).toBe("ready");
  await ann.reload();
  await expectScreen(ann, "play");
  await playOut(ann, { spreads: true });

  await send(ann, "Ann", bob);
  await expect(bob.locator("#invite-tally")).toHaveText("You 1–0 Ann");
  await bob.locator("#accept").click();
  expect(await standing(bob)).toEqual(second);
  await playOut(bob, { spreads: false });
  await expect(bob.locator("#rivalry")).toHaveText("You 1–1 Ann");
  await expect(bob.locator("#nearness")).toHaveText(/^Their result: \d+$/);
  await expect(bob.getByRole("button", { name: "Watch" })).toBeVisible();
  await bob.getByRole("button", { name: "Send reply" }).click();
  await expect(bob.locator(".parcel")).toContainText("That makes it 1–1");
});

for (const [game, mode] of [
  ["blocks", "marathon"],
  ["snake", "classic"],
]) {
  test(`${game}: the tally is in sight on every screen, in a race, its result and a rematch`, async ({
    page,
    freshPage,
  }) => {
    const friend = await freshPage({ reducedMotion: "reduce" });
    const check = async (scene) => {
      for (const size of SIZES) {
        expect.soft(await layoutFaults(friend, [size]), scene).toEqual([]);
        const isInSight = (it) => it.checkVisibility({ opacityProperty: true });
        expect.soft(await friend.locator("#rivalry").evaluate(isInSight), `${scene} at ${size}`).toBe(true);
      }
    };
    await page.goto(`#/${game}?mode=${mode}`);
    await lose(page);
    await send(page, "Annabel Featherstonehaugh", friend);
    await friend.locator("#accept").click();
    await check("a race");
    await lose(friend);
    await check("its result");
    await friend.getByRole("button", { name: "New game" }).click();
    await expect(friend.locator("#result")).toBeHidden();
    await check("a rematch");
  });
}

test("a name has a limit, is remembered, and is not put to a friend's game", async ({
  page,
  freshPage,
}) => {
  const [name, friend] = [page.getByLabel("Your name"), await freshPage()];
  await page.goto("#/blocks?mode=sprint");
  await lose(page);
  await shareLink(page);
  // These letters are the game's own keys too.
  await name.pressSequentially("prush ".repeat(5));
  await expect(name).toHaveValue("prush ".repeat(4));
  await page.reload();
  await shareLink(page);
  await expect(name).toHaveValue("prush ".repeat(4).trim());
  await page.keyboard.press("Escape");

  expect(await send(page, "Ann", friend), "a lost Sprint has no time").not.toMatch(/–|0:00/);
  await expect(friend.locator("#invitation")).not.toContainText(/–|0:00/, { useInnerText: true });
  await command(friend, "start").click();
  await expect(friend.locator("#invitation"), "it can be watched instead").toBeHidden();
  expect(await shareLink(friend)).toBe(friend.url());
  await expect(friend.getByLabel("Your name")).toHaveCount(0);
});
