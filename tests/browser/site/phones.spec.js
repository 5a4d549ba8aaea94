// What phones and their browsers do differently, each against a stand-in.
import { expectAccessible } from "../fixtures.js";
import { PHONE, expect, test } from "../player.js";
import { ROUND, command, download, expectScreen, golden, setHidden, shareLink } from "../profile.js";

test.use(PHONE);

const scale = (page) => page.evaluate(() => visualViewport.scale);

test("a game opens at its own size after the front page was pinched", async ({ player, page }) => {
  const viewport = page.locator("meta[name=viewport]");
  await player.open("");
  const usual = await viewport.getAttribute("content");
  await player.finger.pinch(40, 160);
  await expect.poll(() => scale(page)).toBeGreaterThan(1.5);
  await player.open("2048");
  await expect.poll(() => scale(page)).toBe(1);
  await expect(viewport, "pages can be pinched again").toHaveAttribute("content", usual);
  await expect(page.locator("#stage")).toHaveCSS("touch-action", "none");
});

test("where the browser keeps the zoom, a game can be pinched back", async ({ player, page }) => {
  await player.open("2048");
  await player.devtools.send("Emulation.setPageScaleFactor", { pageScaleFactor: 2 });
  await expect(page.locator("#stage")).toHaveCSS("touch-action", "pinch-zoom");
  await player.finger.pinch(170, 20);
  await expect.poll(() => scale(page)).toBe(1);
  await expect(page.locator("#stage")).toHaveCSS("touch-action", "none");
});

test.describe("inside another app", () => {
  const selected = (page) =>
    page.evaluate(() => {
      const { value, selectionStart, selectionEnd } = document.activeElement;
      return value?.slice(selectionStart, selectionEnd);
    });

  for (const [clipboard, standIn] of Object.entries({
    refuses: () => (navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"))),
    "is missing": () => delete Navigator.prototype.clipboard,
  })) {
    test(`if the clipboard ${clipboard}, the link is selected`, async ({ player, page }) => {
      await page.addInitScript(standIn);
      await player.open("2048");
      const link = await shareLink(page);
      await command(page, "copy").click();
      await expect(page.locator("#share-status")).toContainText("by hand");
      expect(await selected(page)).toBe(link);
    });
  }

  test("a refused share sheet and an ignored download each say what to do", async ({
    player,
    page,
  }) => {
    await page.addInitScript(() => {
      navigator.share = () => Promise.reject(new Error("Not allowed"));
      HTMLAnchorElement.prototype.click = () => {};
    });
    await player.open("2048");
    const { score } = await player.press(...ROUND, ...ROUND);
    await player.click("Share");
    await command(page, "send").click();
    await expect(page.locator("#share-status")).toContainText("copy the link");
    await command(page, "save").click();
    await expect(page.locator("#share-status")).toContainText("ignores downloads");

    await player.open("settings");
    await player.click("Export");
    await command(page, "backup").click();
    const { records } = JSON.parse(await page.locator("#share-link").inputValue());
    expect(records["2048?mode=standard"].best).toBe(score);
  });
});

test("the screen stays awake for a replay and for autoplay, and only then", async ({
  player,
  page,
}) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      if (window.savesBattery) throw new DOMException("Refused", "NotAllowedError");
      window.locks++;
      return { release: async () => window.locks-- };
    };
  });
  const locksAfter = (step) => step.then(() => page.evaluate(() => window.locks));
  expect(await locksAfter(player.open(`replay/${golden("2048", "classic").code}`))).toBe(0);
  expect(await locksAfter(player.click("Watch"))).toBe(1);
  expect(await locksAfter(player.click("Play or pause"))).toBe(0);
  expect(await locksAfter(player.click("Play or pause"))).toBe(1);
  expect(await locksAfter(setHidden(page, true))).toBe(0);
  await setHidden(page, false);
  await player.open("2048");
  expect(await locksAfter(player.click("Autoplay"))).toBe(1);
  expect(await locksAfter(player.open(""))).toBe(0);

  await page.evaluate(() => (window.savesBattery = true));
  await player.open("2048");
  await player.click("Autoplay");
  expect(await player.until(({ moves }) => moves >= 2)).toMatchObject({ state: "playing" });
});

test("no canvas keeps its pixels once it is off the screen", async ({ player, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    window.canvases = new Set();
    HTMLCanvasElement.prototype.getContext = function (...options) {
      window.canvases.add(this);
      return getContext.apply(this, options);
    };
  });
  const holding = () =>
    page.evaluate(() => [...window.canvases].filter((it) => it.width * it.height > 0).length);
  for (const route of ["2048", "blocks", "gems", "windows", `race/${golden("snake", "maze").code}`]) {
    await player.open(route);
    await player.press("ArrowDown", "Space");
    await player.wait(200);
    await page.setViewportSize({ width: 380 + (page.viewportSize().width % 20) + 1, height: 800 });
    await player.click("Modes");
  }
  await page.getByRole("link", { name: "Your games" }).click();
  await expectScreen(page, "shelf");
  expect(await holding()).toBe(await page.locator("[data-saved]").count());
  await player.open("");
  expect(await holding()).toBe(0);
});

test("Vibration is offered only where something can vibrate", async ({
  player,
  page,
  freshPage,
}) => {
  const setting = (tab) => tab.locator("#set-vibration");
  await player.open("settings");
  await expect(setting(page)).toBeVisible();
  await page.addInitScript(() => delete Navigator.prototype.vibrate);
  await player.reload();
  const desktop = await freshPage({ hasTouch: false, isMobile: false });
  await desktop.goto(page.url());
  for (const tab of [page, desktop]) {
    await expect(tab.getByLabel("Effects volume")).toBeVisible();
    await expect(setting(tab)).toHaveCount(0);
  }
});

test("wide Gems suggests turning the phone, and then has the whole screen", async ({
  player,
  page,
}) => {
  const note = page.locator("#note-text");
  const gem = async () => (await page.getByRole("gridcell").first().boundingBox()).width;
  await player.open("gems?size=8x8");
  await expect(note).not.toContainText("sideways");
  await player.open("gems?size=16x8");
  await expect(note).toContainText("sideways");
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(note).not.toContainText("sideways");
  await expect.poll(gem).toBeGreaterThanOrEqual(40);
});

test("on Safari, the front page says once that a site can be cleared", async ({
  player,
  page,
}) => {
  const notice = page.locator("#eviction");
  const visitAfterAGame = async () => {
    await player.open("2048");
    await player.press(...ROUND, ...ROUND);
    await player.open("");
  };
  await visitAfterAGame();
  await expect(notice, "in Chrome").toBeHidden();

  const userAgent =
    "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) AppleWebKit/605.1.15 " +
    "(KHTML, like Gecko) Version/18.0 Mobile/15E148 Safari/604.1";
  await player.devtools.send("Emulation.setUserAgentOverride", { userAgent });
  await page.evaluate(() => localStorage.clear());
  await player.reload();
  await expect(notice, "with nothing to lose").toBeHidden();
  await page.evaluate(() => (navigator.standalone = true));
  await visitAfterAGame();
  await expect(notice, "once installed").toBeHidden();
  await player.reload();
  await expect(notice).toContainText("seven days");
  await expectAccessible(page);
  const { text } = await download(page, "Export");
  expect(Object.keys(JSON.parse(text).records)).toEqual(["2048?mode=standard"]);
  await player.reload();
  await expect(notice).toBeHidden();
});
