// Progress carried to another browser: as a link, as pasted text, and into an app installed from Safari.
import { expect, expectAccessible, test } from "../fixtures.js";
import { ROUND, download, expectScreen, pressAll, standing, stored, visit } from "../profile.js";

test.use({ viewport: { width: 390, height: 844 }, reducedMotion: "reduce" });

const button = (page, name) => page.getByRole("button", { name, exact: true });

async function play(page) {
  await visit(page, "2048");
  await pressAll(page, ROUND, 4);
  return standing(page);
}

/** Agrees to the import on show, which must bring `game` and its best. */
async function expectImportOf(page, game) {
  await expect(page.getByRole("dialog")).toContainText("Saved games: 1");
  await button(page, "Import").click();
  await expect(page.locator("#toast")).toHaveText("Imported.");
  await visit(page, "2048");
  expect(await standing(page)).toEqual(game);
  await expect(page.locator("#best")).toHaveText(String(game.score));
}

async function paste(page, text) {
  await page.getByRole("textbox", { name: "Paste a link or a backup" }).last().fill(text);
  await button(page, "Import pasted text").last().click();
}

test("a link carries progress to another browser, and leaves its address", async ({
  page,
  freshPage,
}) => {
  const game = await play(page);
  await visit(page, "settings", "settings");
  await button(page, "Send my progress").click();
  await expect(page.getByRole("dialog")).toContainText("It holds everything.");
  await expectAccessible(page);
  const link = await page.locator("#share-link").inputValue();
  expect(link).toMatch(/#\/progress\/[\w.-]+$/);

  const other = await freshPage();
  await other.goto(link.slice(0, -20));
  await expect(other.getByRole("alert")).toContainText("cut short");
  await other.goto("about:blank");
  await other.goto(link);
  await expect(other).toHaveURL(/#\/settings$/);
  expect(await stored(other), "nothing is taken unasked").toEqual({});
  await expectImportOf(other, game);
});

test("a pasted backup or link is found inside a message and a code fence", async ({
  page,
  freshPage,
  site,
}) => {
  const game = await play(page);
  await visit(page, "settings", "settings");
  const { text } = await download(page, "Export");
  await button(page, "Send my progress").click();
  for (const contents of [text, await page.locator("#share-link").inputValue()]) {
    const other = await freshPage({ baseURL: site.url });
    await visit(other, "settings", "settings");
    await paste(other, "See you at #1 {maybe}");
    await expect(other.getByRole("alert")).toContainText("neither a Fivefold backup nor a link");
    await paste(other, `Here it is:\n\`\`\`\n${contents}\n\`\`\`\nSent from my phone`);
    await expectImportOf(other, game);
  }
});

test("Safari's offer copies the progress, and the installed app asks for it", async ({
  page,
  context,
  freshPage,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.standalone = false));
  const game = await play(page);
  await page.evaluate(() => localStorage.setItem("fivefold:visits", "2"));
  await page.reload();
  await button(page, "Copy my progress").click();
  await expect(page.locator("#share-status")).toHaveText("Copied.");
  const copied = await page.evaluate(() => navigator.clipboard.readText());

  const app = await freshPage({ baseURL: site.url });
  await app.addInitScript(() => (navigator.standalone = true));
  await app.goto("./");
  const welcome = app.getByRole("dialog", { name: "Bring your progress" });
  await expect(welcome).toBeVisible();
  await expectAccessible(app);
  await paste(app, copied.slice(0, -20));
  await expect(welcome.getByRole("alert")).toContainText("cut short");
  await paste(app, copied);
  await expectImportOf(app, game);
});

test("an installed app that starts afresh does not ask again", async ({ page }) => {
  await page.addInitScript(() => (navigator.standalone = true));
  await page.goto("./");
  await button(page, "Start afresh").click();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.reload();
  await expectScreen(page, "hub");
  await expect(page.getByRole("dialog")).toBeHidden();
});
