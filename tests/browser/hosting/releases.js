// What the tests of hosting share: a second release to deploy, and a game to keep through it.
import { Files } from "../../../scripts/lib/files.js";
import { editHtml } from "../../../scripts/lib/html.js";
import { addServiceWorker } from "../../../scripts/lib/offline.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { expect, openGame } from "../fixtures.js";

export const isPageWasm = (file) => /^page-\w+\.wasm$/.test(file);

/** Writes a release that differs from the stock one as if only Rust had changed.
 * Returns its wasm's name. */
export async function writeNextRelease(folder) {
  const files = Files.read(STOCK_SITE.folder);
  const old = [...files.keys()].find(isPageWasm);
  const emptySection = Buffer.from([0, 2, 1, 120]);
  const name = files.addHashed("page.wasm", Buffer.concat([files.take(old), emptySection]));
  editHtml(files, "index.html", ($) => $("#page-wasm").attr("href", name));
  await addServiceWorker(files);
  files.write(folder);
  return name;
}

/** Writes a release that differs from the stock one only in its HTML, as a change of style would. */
export async function writeRetitledRelease(folder, title) {
  const files = Files.read(STOCK_SITE.folder);
  const html = files.text("index.html").replace("title=Fivefold", `title=${title}`);
  files.set("index.html", Buffer.from(html));
  await addServiceWorker(files);
  files.write(folder);
}

/** The name of the wasm that the page has loaded. */
export function runningRelease(page) {
  return page.locator("#page-wasm").getAttribute("href");
}

/** Plays a few moves of 2048, and returns the position reached. */
export async function beginGame(page) {
  const main = await openGame(page, "2048");
  const start = await main.getAttribute("data-board");
  for (const key of ["ArrowLeft", "ArrowUp", "ArrowRight"]) await page.keyboard.press(key);
  await expect(main).not.toHaveAttribute("data-board", start);
  return main.getAttribute("data-board");
}

export function pngSize(bytes) {
  return `${bytes.readUInt32BE(16)}x${bytes.readUInt32BE(20)}`;
}
