// A smoke test of all five games in each browser engine.
import { test } from "@playwright/test";
import { serve } from "../../../scripts/lib/server.js";
import { STOCK_SITE } from "../../../scripts/lib/variants.js";
import { ENGINES } from "./engines.js";
import { expect, later } from "../fixtures.js";
import { MADE_LEVEL, golden } from "../profile.js";
import { isPageWasm } from "./releases.js";

test.use({ serviceWorkers: "allow" });

/** Swapping the first two gems makes a line. */
const GEMS = "abaacdef/cdefgabc/efgabcde/gabcdefg/bcdefgab/defgabcd/fgabcdef/abcdefga";

/** Each game's link, and keys that make a move in it. */
const PLAYS = {
  2048: ["?seed=1", "ArrowLeft", "ArrowUp", "ArrowRight"],
  blocks: ["?seed=1", "Enter", "ArrowLeft", " ", "p"],
  gems: [`?mode=moves&board=${GEMS}`, "Enter", "ArrowRight"],
  windows: ["?mode=easy&seed=1", "ArrowRight", "Enter"],
  snake: ["?size=10&speed=fast&seed=1", "ArrowUp"],
};

/** Modes with rules, pictures or files of their own. */
const COACHED = [
  "blocks?mode=versus&rival=8",
  "blocks?mode=survival",
  "blocks?mode=drills&drill=clear4",
  "blocks?mode=practice",
  "gems?mode=duel&rival=8",
  "gems?mode=levels",
  "snake?mode=duel&rival=8",
  "snake?mode=levels",
  "windows?mode=custom",
];

/** Other screens, each with something that only it shows. The maker is last, and is then used. */
const SCREENS = {
  "map/gems": "#behind .stop",
  "versus/snake": "#behind .ladder",
  "learn/2048": "#behind .course",
  "controls/blocks": "#behind input[type=range]",
  "records/snake": "#behind [data-achievement]",
  [MADE_LEVEL]: "#level-picture canvas",
  "looks/blocks": "#behind-body canvas",
  "blocks?board=v115@vhCRQJTpBSyB": "#page-number",
  "make/windows": "#maker-brushes canvas",
};

/** Cards that lie on a board, which an engine has stretched to its whole height. */
const CARDS = { "blocks?seed=2": ".waiting", [`replay/${golden("gems", "moves").code}`]: "#invitation" };

function readPage() {
  const canvas = document.querySelector("#canvas");
  const { width, height } = canvas ?? {};
  const pixels =
    width && height ? canvas.getContext("2d").getImageData(0, 0, width, height).data : [];
  return {
    ...document.querySelector("main").dataset,
    drawn: new Set(new Uint32Array(pixels.buffer)).size > 3,
    failed: document.querySelector("#boot-failure") !== null,
  };
}

const filesAskedFor = () => performance.getEntriesByType("resource").map(({ name }) => name);
const workerState = () => navigator.serviceWorker.controller?.state;

const isShown = (selector) => document.querySelector(selector)?.checkVisibility();

const heightOf = (selector) => document.querySelector(selector).offsetHeight;

function middleOf(selector) {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

for (const { name, installed, launch } of ENGINES) {
  test(`${name} plays all five games, then resumes and is coached offline`, async () => {
    test.skip(!installed, `${name} is not installed`);
    test.slow();
    const site = await serve(STOCK_SITE.folder, { base: "/some/path/" });
    const browser = await launch();
    console.log(`${name} ${browser.version}`);
    const read = () => browser.evaluate(readPage);
    const open = async (game, page = "snake/") => {
      await browser.goto(`${site.url}${page}#/${game}${PLAYS[game][0]}`);
      const ready = { game, board: expect.any(String), drawn: true, failed: false };
      await expect.poll(read).toMatchObject(ready);
      return (await read()).board;
    };
    const changeFrom = (board) => expect.poll(async () => (await read()).board).not.toBe(board);

    try {
      const reached = {};
      for (const [game, [, ...keys]] of Object.entries(PLAYS)) {
        const start = await open(game);
        for (const key of keys) await browser.press(key);
        await changeFrom(start);
        if (game === "snake") await expect.poll(read).toMatchObject({ state: "over" });
        else reached[game] = (await read()).board;
        expect(await read()).toMatchObject({ drawn: true, failed: false });
      }
      // A chapter's pictures are named in custom properties, which engines have resolved differently.
      await browser.goto(`${site.url}snake/#/gems?level=21`);
      await expect.poll(() => browser.evaluate(filesAskedFor)).toContain(site.url + later("scenery/glacier-roof.svg"));
      await expect.poll(() => browser.evaluate(workerState)).toBe("activated");
      // The preload is not fetched again. The service worker asks too, unless the browser has kept it.
      const asked = (await browser.evaluate(filesAskedFor)).map((url) => url.slice(site.url.length));
      expect(asked.filter(isPageWasm)).toHaveLength(1);
      expect(site.requests.filter(isPageWasm).length).toBeLessThanOrEqual(2);

      site.intercept = (_, response) => response.destroy();
      await browser.goto("about:blank");
      for (const [game, board] of Object.entries(reached)) expect(await open(game, "")).toBe(board);

      const board = await open("2048", "2048/");
      await browser.click(...(await browser.evaluate(middleOf, "#autoplay")));
      await changeFrom(board);
      expect(await read()).toMatchObject({ failed: false });

      for (const route of COACHED) {
        await browser.goto(`${site.url}#/${route}&seed=1`);
        const [game, mode] = route.split(/\?mode=|&/);
        await expect.poll(read).toMatchObject({ game, mode, drawn: true });
        const { board } = await read();
        await browser.click(...(await browser.evaluate(middleOf, "#autoplay")));
        // Under autoplay, nothing moves until the coach and any rival have answered.
        await changeFrom(board);
        expect(await read()).toMatchObject({ failed: false });
      }

      for (const [route, selector] of Object.entries(CARDS)) {
        await browser.goto(`${site.url}#/${route}`);
        await expect.poll(() => browser.evaluate(isShown, selector)).toBe(true);
        expect(await browser.evaluate(heightOf, selector)).toBeLessThan(300);
      }
      for (const [route, selector] of Object.entries(SCREENS)) {
        await browser.goto(`${site.url}#/${route}`);
        await expect.poll(() => browser.evaluate(isShown, selector)).toBe(true);
      }
      for (const target of ["#maker-cell-0", "#maker-check"]) {
        await browser.click(...(await browser.evaluate(middleOf, target)));
      }
      const status = () => document.getElementById("maker-status").textContent;
      await expect.poll(() => browser.evaluate(status)).toContain("It can be won");
    } finally {
      await browser.close().finally(site.close);
    }
  });
}
