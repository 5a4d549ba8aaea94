// Random keys, touches, resizes, routes and reloads. The `problems` fixture fails the test on any
// console error or panic. MONKEY_STEPS=5000 makes it long; MONKEY_SEED picks another run.
import { seededRandom } from "../codes.js";
import { GAMES, expect, test } from "../fixtures.js";
import { GOLDEN, MADE_LEVEL, ROUND, changeSettings, follow, standing, visit } from "../profile.js";

const STEPS = Number(process.env.MONKEY_STEPS ?? 200);
const SEED = process.env.MONKEY_SEED ?? "1";

const KEYS = [
  ...ROUND,
  ...ROUND,
  ..."Space Space Enter Escape Tab Home End F1 u y h r p m z c a d e v".split(" "),
];
const ROUTES = [
  ...GAMES.flatMap((game) => [game, `${game}?seed=3`, `${game}?date=2025-01-01`]),
  ...GOLDEN.filter((_, index) => index % 3 === 0).flatMap(({ game, mode, code }) => [
    `${game}?mode=${mode}`,
    `replay/${code}`,
    `race/${code}`,
  ]),
  ...["blocks?mode=versus", "snake?mode=duel", "gems?mode=duel"].flatMap((match) =>
    ["friend", "2", "8"].map((rival) => `${match}&rival=${rival}`),
  ),
  ...["blocks?mode=drills", "blocks?mode=drills&drill=clear5", "blocks?mode=survival", "blocks?mode=sprint&lines=20", "blocks?board=v115@9gF8DeF8DeF8DeF8NeAgH"],
  ...GAMES.map((game) => `make/${game}`),
  ...["gems?mode=duel&rival=link", "blocks?board=v115@vhCRQJTpBSyB"],
  ...["games/1", "daily?date=2025-01-01", "nowhere", "replay/AAAA", "gems?size=1x1"],
  ...["2048?board=1024,1024,2/2,4,8/4,8,2", "windows?board=ooo", "windows?board=ox"],
];
/** Chance alone could miss these, so the run stops at each in turn and presses something there. */
const STOPS = [
  ...["games", "daily", `replay/${GOLDEN[0].code}`, "stats", "", "settings", "make/gems", MADE_LEVEL],
  ...["map/snake", "versus/gems", "learn/blocks", "records/windows", "looks/2048", "controls/blocks"],
];
const STEPS_BETWEEN_STOPS = 14;
const SETTINGS = {
  language: ["en", "zh"],
  theme: ["light", "dark"],
  motion: ["reduced", "full"],
  pad: [true, false],
  "left-handed": [true, false],
  "step-mode": [true, false],
};

test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

/** Runs in the page: what is wrong with the screen, if anything. */
function trouble() {
  const screens = [...document.querySelectorAll("main > section:not([hidden])")].map((it) => it.id);
  const { game, state, board } = document.querySelector("main").dataset;
  const dialog = document.getElementById("dialog");
  const offers = (selector) =>
    [...document.querySelectorAll(selector)].some((it) => it.checkVisibility());
  if (document.getElementById("boot-failure")) return "the page has crashed";
  if (screens.length !== 1) return `the screens on show are [${screens}]`;
  if ((screens[0] === "play") !== Boolean(game && state && board)) return "stale page state";
  if (dialog.open && !dialog.querySelector("#dialog-body *")) return "an empty dialog";
  // A replay and a review show moments of a game, and have controls of their own.
  if (!game || offers("#scrubber") || offers("#study")) return "";
  if (state === "paused" && !offers("[data-do=start]")) return "paused, with no way to resume";
  if (["won", "over"].includes(state) && !offers("#onward")) return "ended, with no way on";
  return "";
}

test(`${STEPS} random steps from seed ${SEED} leave the site playable`, async ({ page }) => {
  test.setTimeout(60_000 + STEPS * 1000);
  const below = seededRandom(SEED);
  const oneOf = (list) => list[below(list.length)];
  const devtools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) =>
    devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
  const point = (id = 0) => ({
    id,
    x: below(page.viewportSize().width),
    y: below(page.viewportSize().height),
  });
  const loaded = () => expect(page.locator("html")).toHaveAttribute("data-screen");
  // A chooser that nobody listens for would be a native window.
  page.on("filechooser", () => {});

  let stops = 0;
  const steps = {
    async keys() {
      for (let count = below(8); count >= 0; count--) await page.keyboard.press(oneOf(KEYS));
    },
    holdKey: () => page.keyboard[oneOf(["down", "up"])](oneOf(ROUND)),
    async gesture() {
      await touch("touchStart", point());
      if (below(4) === 0) await touch("touchStart", point(), point(1));
      else for (let moves = below(3); moves > 0; moves--) await touch("touchMove", point());
      await touch(below(6) ? "touchEnd" : "touchCancel");
    },
    control: () =>
      page.evaluate((number) => {
        const root = document.querySelector("dialog[open]") ?? document;
        const all = [...root.querySelectorAll("a, button, summary, [role=switch], #scrubber")];
        const shown = all.filter((it) => it.checkVisibility());
        const control = shown[number % shown.length];
        if (control.id !== "scrubber") return control.click();
        control.value = number % (Number(control.max) + 1);
        control.dispatchEvent(new Event("input", { bubbles: true }));
      }, below(100_000)),
    route: () => follow(page, oneOf(ROUTES)),
    async stop() {
      await follow(page, STOPS[stops++ % STOPS.length]);
      await steps.control();
    },
    resize: () => page.setViewportSize({ width: 200 + below(900), height: 200 + below(700) }),
    setting() {
      const [name, values] = oneOf(Object.entries(SETTINGS));
      return changeSettings(page, { [name]: oneOf(values) });
    },
    blur: () => page.evaluate(() => dispatchEvent(new Event("blur"))),
    async back() {
      const { currentIndex, entries } = await devtools.send("Page.getNavigationHistory");
      if (entries[currentIndex - 1]?.url.startsWith("http")) await page.goBack().then(loaded);
    },
    reload: () => page.reload().then(loaded),
  };
  const weights = {
    keys: 12,
    holdKey: 2,
    gesture: 8,
    control: 14,
    route: 5,
    resize: 2,
    setting: 2,
    blur: 1,
    back: 1,
    reload: 1,
  };
  const deck = Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name));

  await visit(page, "2048");
  const taken = [];
  for (let count = 0; count < STEPS; count++) {
    taken.push((count + 1) % STEPS_BETWEEN_STOPS === 0 ? "stop" : oneOf(deck));
    await steps[taken.at(-1)]();
    // Some of these pass by themselves, as a result waits for its animation.
    if (await page.evaluate(trouble)) {
      const message = `step ${count} at ${page.url().slice(0, 99)}, after ${taken.slice(-8)}`;
      await expect.poll(() => page.evaluate(trouble), { message }).toBe("");
    }
  }

  for (const key of ROUND) await page.keyboard.up(key);
  await visit(page, "", "hub");
  await visit(page, "2048?seed=4&board=2,2,0/0,0,0/0,0,0");
  await page.keyboard.press("ArrowLeft");
  expect(await standing(page)).toMatchObject({ score: 4, state: "playing" });
});
