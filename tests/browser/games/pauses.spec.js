// Time to get ready after a pause, and what a pause hides.
import { COUNT_IN_MS, expect, isOver, test } from "../player.js";
import { headOf } from "../tactics.js";

/** The game stands still in plain view for three beats, and then moves. */
async function expectCountIn(player) {
  const [count, { board }] = [player.page.locator("#count"), await player.look()];
  for (const beat of ["3", "2", "1"]) {
    await expect(count).toBeVisible();
    await expect(count).toHaveText(beat);
    await expect(player.button("Resume")).toBeHidden();
    expect(await player.wait(COUNT_IN_MS / 3)).toMatchObject({ board, state: "playing" });
  }
  await expect(count).toBeHidden();
  expect((await player.wait(1100)).board).not.toBe(board);
}

for (const route of ["blocks?seed=4", "snake?mode=wrap&seed=1"]) {
  test(`${route} counts in after Resume, and after Autoplay`, async ({ player }) => {
    await player.open(route);
    await player.click("Start");
    await player.click("Pause");
    await player.click("Resume");
    await expectCountIn(player);

    const { board } = await player.click("Autoplay");
    await player.until(
      (seen) => seen.board !== board,
      () => player.wait(50, 20),
    );
    await player.click("Autoplay");
    await expectCountIn(player);
  });
}

test("a Snake retry waits in plain view, and a direction resumes it", async ({ player, page }) => {
  await player.open("snake?size=10&seed=1");
  await player.press("Enter");
  await player.until(isOver);
  await player.rest();
  await player.click("Review");
  await player.button("Retry from here").last().click({ timeout: 30_000 });
  const retry = await player.wait(5000);
  expect(retry.state).toBe("paused");
  await expect(page.locator("#stage .waiting")).toBeHidden();
  await player.press("ArrowUp");
  const [x, y] = headOf(retry);
  expect(headOf(await player.wait(140))).toEqual([x, y - 1]);
});

test("a game against the clock hides its pieces while it is paused", async ({ player, page }) => {
  for (const mode of ["blocks?mode=dig", "gems?mode=timed", "windows?mode=hard"]) {
    const pictures = [];
    for (const seed of [1, 2]) {
      await player.open(`${mode}&seed=${seed}`);
      await player.press("Enter");
      await player.wait(300);
      const playing = await player.picture();
      await player.press("p");
      await player.rest();
      const paused = await player.picture();
      await player.click("Help");
      await player.rest();
      expect(await player.picture(), "behind a sheet too").toBe(paused);
      await player.press("Escape");
      await expect(page.getByRole("dialog")).toBeHidden();
      await player.click("Resume");
      await player.wait(100);
      expect(await player.picture(), "they are back at once").not.toBe(paused);
      pictures.push({ playing, paused });
    }
    expect(pictures[0].playing, mode).not.toBe(pictures[1].playing);
    expect(pictures[0].paused, `${mode}: two deals look alike`).toBe(pictures[1].paused);
  }
});
