// The duel of Gems, by touch, with the rival in its worker.
import { expectAccessible } from "../../fixtures.js";
import { handsOn, swapGems } from "../../hands.js";
import { PHONE, expect, test } from "../../player.js";

test.use(PHONE);

test("a rival answers a swap of gems, and the turn comes back", async ({ player, page }) => {
  await player.open("gems?mode=duel&rival=8&seed=1");
  const hands = handsOn(player, "finger");
  await player.until((seen) => seen["swaps-left"] === "14", () => swapGems(hands));
  await player.until((seen) => seen["rival-swaps-left"] === "14");
  await expect(page.locator("#seat-first")).toHaveAttribute("data-to-move");
  await expect(page.locator("#tally-second")).not.toHaveText("0");
  await expectAccessible(page);
});
