// In a frame, the site leaves the page round it alone until it is played.
import { expect } from "../fixtures.js";
import { test } from "./embedding.js";

const scrolled = (page) => page.evaluate(() => scrollY);

test("the wheel reaches the end of Settings in a frame that may not scroll", async ({ page, embed }) => {
  const frame = await embed("#/settings", 'scrolling="no"');
  await frame.locator("#set-theme").waitFor();
  await page.mouse.move(190, 300);
  await expect(async () => {
    await page.mouse.wheel(0, 600);
    const { y } = await frame.locator("#pasted").boundingBox();
    expect(y + (await scrolled(page))).toBeLessThan(640);
  }).toPass({ intervals: [50] });
});

test("the wheel over a game scrolls the page round it", async ({ page, embed }) => {
  const frame = await embed("2048/?embed");
  await frame.locator("main[data-board]").waitFor();
  await page.mouse.move(350, 300);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("a swipe scrolls past a game until it has been tapped", async ({ page, context, embed }) => {
    const frame = await embed("2048/?embed#/2048?board=0,0,0/0,0,0/0,2,0");
    await frame.locator("main[data-board]").waitFor();
    const devtools = await context.newCDPSession(page);
    const swipeUp = async () => {
      const touch = (type, y) => devtools.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x: 350, y }] : [] });
      await touch("touchStart", 400);
      for (let y = 392; y > 300; y -= 8) await touch("touchMove", y);
      await touch("touchEnd");
    };
    await swipeUp();
    await expect.poll(() => scrolled(page)).toBeGreaterThan(0);
    await expect(frame.locator("#moves")).toHaveText("0");
    await expect(page.locator("input")).toBeFocused();
    await frame.locator("#canvas").tap();
    await page.evaluate(() => scrollTo(0, 0));
    await swipeUp();
    await expect(frame.locator("#moves")).toHaveText("1");
  });
});
