// Whether long play gets slower or larger.
import { SCENES } from "./frames.js";
import { counters, median, withGame } from "./measure.js";

const LONG_GAME = 20_000;
const SAMPLE = 200;
const SWITCHES = 500;
/** A 6×6 game that these keys, in turn, play for more than LONG_GAME moves. */
const GAME = "2048?mode=6x6&seed=1";

/** Makes moves by key events. Given a pause after each, the page draws and saves every one. */
async function play({ moves, pauseMs = 0 }) {
  const main = document.querySelector("main");
  const press = (key) => {
    for (const type of ["keydown", "keyup"]) {
      document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
    }
  };
  const arrows = ["ArrowLeft", "ArrowDown", "ArrowRight", "ArrowUp"];
  for (let made = 0, refused = 0; made < moves;) {
    const { board, state } = main.dataset;
    if (state === "over" || refused > arrows.length) throw new Error(`The game stopped: ${state}`);
    // A result ignores the first presses.
    if (state === "won") await new Promise((resolve) => setTimeout(resolve, 600));
    window.turn = (window.turn ?? 0) + 1;
    press(state === "won" ? "Enter" : arrows[window.turn % arrows.length]);
    if (main.dataset.board === board) refused++;
    else [made, refused] = [made + 1, 0];
    if (pauseMs > 0) await new Promise((resolve) => setTimeout(resolve, pauseMs));
  }
}

/** CPU milliseconds a drawn and saved move, early and late in one game, and the time to resume it there. */
export function longGame(browser, site) {
  return withGame(browser, `${site.url}#/2048?mode=6x6&seed=2`, async (page) => {
    const read = await counters(page);
    const costOfMove = async () => {
      const start = await read({ collectGarbage: true });
      await page.evaluate(play, { moves: SAMPLE, pauseMs: 60 });
      return (((await read()).ThreadTime - start.ThreadTime) * 1000) / SAMPLE;
    };
    // Another game first, so that the early moves do not pay for compiling.
    await page.evaluate(play, { moves: 10 * SAMPLE });
    await page.evaluate((route) => window.probe.go(route), GAME);
    await page.evaluate(play, { moves: 20 });
    const early = await costOfMove();
    await page.evaluate(play, { moves: LONG_GAME - SAMPLE - 20 });
    const late = await costOfMove();

    const board = await page.locator("main").getAttribute("data-board");
    const resumes = [];
    for (let run = 0; run < 5; run++) {
      await page.goto("about:blank");
      await page.goto(site.url);
      await page.locator("html[data-screen][data-loaded]").waitFor();
      resumes.push(await page.evaluate(resume, { route: GAME, board }));
    }
    return { early, late, resume: median(resumes) };
  });
}

async function resume({ route, board }) {
  const start = performance.now();
  await window.probe.go(route);
  await window.probe.nextFrame();
  if (document.querySelector("main").dataset.board !== board) throw new Error("It did not resume.");
  return performance.now() - start;
}

async function switchGames({ games, count }) {
  for (let turn = 0; turn < count; turn++) {
    await window.probe.go(games[turn % games.length]);
    await window.probe.nextFrame();
  }
}

/** The engine keeps the code that it compiles on the heap too, and compiles more as a page runs. */
async function heapSizes(page) {
  const devtools = await page.context().newCDPSession(page);
  let text = "";
  devtools.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => (text += chunk));
  await devtools.send("HeapProfiler.takeHeapSnapshot");
  const { snapshot, nodes } = JSON.parse(text);
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const sizes = { code: 0, data: 0 };
  for (let node = 0; node < nodes.length; node += fields.length) {
    const [type, size] = [types[0][nodes[node]], nodes[node + fields.indexOf("self_size")]];
    // The native ones are the browser's own, outside the heap.
    if (type !== "native") sizes[type === "code" ? "code" : "data"] += size;
  }
  return sizes;
}

/** What the page holds after a warm-up, and again after SWITCHES more changes of game. */
export function memory(browser, site) {
  return withGame(browser, `${site.url}#/snake`, async (page) => {
    const read = await counters(page);
    const after = async (count) => {
      await page.evaluate(switchGames, { games: Object.keys(SCENES), count });
      const { Nodes, JSEventListeners } = await read({ collectGarbage: true });
      const wasm = await page.evaluate(() => window.probe.memory.buffer.byteLength);
      return { wasm, ...(await heapSizes(page)), nodes: Nodes, listeners: JSEventListeners };
    };
    return [await after(100), await after(SWITCHES)];
  });
}
