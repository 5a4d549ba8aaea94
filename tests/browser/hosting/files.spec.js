// The release as a static site: where it can be served, what it loads, and what it tells others.
import os from "node:os";
import { Files } from "../../../scripts/lib/files.js";
import { serve } from "../../../scripts/lib/server.js";
import { ROOT } from "../../../scripts/lib/shell.js";
import { firstVisitFiles } from "../../../scripts/lib/size.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { GAMES, expect, loaded, openGame, test } from "../fixtures.js";
import { pngSize } from "./releases.js";

test("the same files play at the root of a host", async ({ freshPage, problems }) => {
  const root = await serve(STOCK_SITE.folder);
  problems.allow(new RegExp(`^Request to ${root.url}`));
  const page = await freshPage({ baseURL: root.url });
  await openGame(page, "2048");
  await loaded(page);
  await page.close();
  await root.close();
});

test("it plays from a host that knows no wasm type and does not compress", async ({
  page,
  site,
}) => {
  const files = Files.read(STOCK_SITE.folder);
  site.intercept = (file, response) =>
    file.endsWith(".wasm") &&
    response.setHeader("Content-Type", "application/octet-stream").end(files.get(file));
  await openGame(page, "2048");
});

for (const game of GAMES) {
  test(`${game} starts from the files that its first visit's size counts, each fetched once`, async ({ page, site }) => {
    const needed = firstVisitFiles(STOCK_SITE.folder, game);
    site.intercept = (file) => !needed.includes(file); // Any other request is never answered.
    await page.goto(`${game}/`, { waitUntil: "domcontentloaded" });
    await expect(page.locator("main")).toHaveAttribute("data-state");
    expect(site.requests.filter((file) => needed.includes(file)).sort()).toEqual(needed.sort());
    expect(site.requests.filter((file) => file.includes("coach"))).toEqual([]);
  });
}

test("a host has a page for a wrong address, which needs no other file", async ({ page, site }) => {
  await page.goto("404.html");
  await expect(page.getByRole("main")).toContainText("no page at this address");
  expect(site.requests).toEqual(["404.html"]);
});

test("no file holds a path of the machine that built it", () => {
  for (const [name, content] of Files.read(STOCK_SITE.folder)) {
    for (const folder of [ROOT, `${os.homedir()}/`])
      expect(content.includes(folder), name).toBe(false);
  }
});

test("the security policy refuses injected script and style", async ({ page, problems }) => {
  problems.allow(/Content Security Policy/);
  await openGame(page, "2048");
  const policy = await page
    .locator("meta[http-equiv=Content-Security-Policy]")
    .getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  expect(policy).not.toMatch(/'unsafe-|https?:|\*/);

  await page.evaluate(() => {
    window.refused = [];
    addEventListener("securitypolicyviolation", (event) =>
      window.refused.push(event.effectiveDirective),
    );
    document.body.append(
      Object.assign(document.createElement("script"), { textContent: "window.ran = true" }),
      Object.assign(document.createElement("style"), { textContent: "main { display: none }" }),
    );
  });
  await expect
    .poll(() => page.evaluate(() => window.refused.sort()))
    .toEqual(["script-src-elem", "style-src-elem"]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

test("a shared link has a title, a description and a picture", async ({ page, request }) => {
  await page.goto("./");
  await expect(page).toHaveTitle(/Fivefold/);
  const content = (selector) => page.locator(`meta[${selector}]`).getAttribute("content");
  expect(await content("property='og:description'")).toBe(await content("name=description"));
  const picture = await request.get(await content("property='og:image'"));
  expect(pngSize(await picture.body())).toBe("1200x630");
});

test("the manifest makes it installable under its own path", async ({
  page,
  context,
  site,
  request,
}) => {
  await page.goto("./");
  const devtools = await context.newCDPSession(page);
  const { errors, manifest, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Fivefold", startUrl: site.url, scope: site.url });
  const { display, icons } = JSON.parse(data);
  expect(display).toBe("standalone");
  const pictures = icons.filter(({ type }) => type === "image/png");
  expect(pictures.map(({ sizes }) => sizes)).toEqual(
    expect.arrayContaining(["192x192", "512x512"]),
  );
  for (const { src, sizes } of pictures)
    expect(pngSize(await (await request.get(src)).body())).toBe(sizes);
});
