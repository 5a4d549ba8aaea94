// The `player` fixture: someone at the page, under the clock of clock.js.
import { installClock } from "./clock.js";
import { expect, test as base } from "./fixtures.js";
import { Finger, Mouse, watchTouches } from "./pointers.js";
import { arrival, follow } from "./profile.js";

export { expect };

/** For `test.use`. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const COUNT_IN_MS = 1500;
/** For this long, a result ignores presses that were meant for the game. */
export const GUARD_MS = 500;

export const test = base.extend({
  // Painting, styled animation and sound would otherwise take a good part of the run's time.
  viewport: { width: 900, height: 560 },
  hasAudio: [false, { option: true }],

  player: async ({ page, context, hasAudio }, use) => {
    const devtools = await context.newCDPSession(page);
    await devtools.send("Animation.setPlaybackRate", { playbackRate: 100 });
    if (!hasAudio) await page.addInitScript(() => delete window.AudioContext);
    await page.addInitScript(installClock);
    await page.addInitScript(watchTouches);
    await use(new Player(page, devtools));
  },
});

function readPage() {
  const text = (id) => document.getElementById(id).textContent;
  const figures = [...document.querySelectorAll("#figures dd")];
  return {
    ...document.querySelector("main").dataset,
    ...Object.fromEntries(figures.map((figure) => [figure.id, figure.textContent])),
    score: Number(text("score")),
    best: text("best"),
    assisted: text("best-label") === "Assisted",
  };
}

class Player {
  constructor(page, devtools) {
    Object.assign(this, { page, devtools });
    this.mouse = new Mouse(page);
    this.finger = new Finger(page, devtools);
  }

  /** Follows a link, such as "gems?seed=1", and returns what it shows. */
  async open(route) {
    await follow(this.page, route);
    return this.look();
  }

  async reload() {
    await this.page.reload();
    await arrival(this.page);
    return this.look();
  }

  /** Makes chance deal this seed, so that a game is known without being assisted. */
  fixChance(seed) {
    return this.fromNowOn((fixed) => (window.fixedSeed = fixed), seed);
  }

  /** Starts the calendar at a local time. `page.clock` would take over the frames. */
  fixDate(time) {
    return this.fromNowOn((shift) => {
        const { now } = Date;
        Date.now = () => now() + shift;
    }, Date.parse(time) - Date.now());
  }

  /** Runs a script in the page as it stands, and again after every load. */
  async fromNowOn(script, argument) {
    await this.page.addInitScript(script, argument);
    await this.page.evaluate(script, argument);
  }

  /** The page state, `score`, `best`, whether that best is `assisted`, and each figure by its id. */
  look() {
    return this.page.evaluate(readPage);
  }

  async sees(expected) {
    expect(await this.look()).toMatchObject(expected);
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
    return this.look();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(name) {
    await this.button(name).click();
    return this.look();
  }

  /** Changes settings, by name, on their page or on that of Blocks' controls. */
  async choose(settings) {
    for (const [name, value] of Object.entries(settings)) {
      const control = this.page.locator(`#set-${name}`);
      await this.open("settings");
      if (!(await control.count())) await this.open("controls/blocks");
      if (typeof value === "boolean") await control.setChecked(value);
      else if (typeof value === "number") await control.fill(String(value));
      else await control.selectOption({ label: value });
    }
    await this.wait(GUARD_MS);
  }

  async wait(ms, hz = 10) {
    await this.page.evaluate((pace) => window.clock.advance(...pace), [ms, hz]);
    return this.look();
  }

  /** Resumes Blocks or Snake, and sits out the count-in. */
  async resume() {
    await this.press("Enter");
    return this.wait(COUNT_IN_MS);
  }

  /** Lets the picture catch up. Fails if it never stops. */
  async rest() {
    await this.page.evaluate(() => window.clock.rest());
    return this.look();
  }

  /** Repeats `step`, which may return what it then sees, until what the page shows is `done`. */
  async until(done, step = () => this.wait(250, 4)) {
    let seen = await this.look();
    while (!done(seen)) seen = (await step(seen)) ?? (await this.look());
    return seen;
  }

  wantsFrame() {
    return this.page.evaluate(() => window.clock.wantsFrame());
  }

  /** The canvas as it stands, as a digest. */
  picture() {
    return this.page.evaluate(async () => {
      const image = new TextEncoder().encode(document.getElementById("canvas").toDataURL());
      return new Uint8Array(await crypto.subtle.digest("SHA-1", image)).join();
    });
  }

  /** A point of the `index`th element that a selector finds, given as fractions of its size. */
  point(selector, [across, down] = [0.5, 0.5], index = 0) {
    return this.page.evaluate(
      ([selector, index, across, down]) => {
        const box = document.querySelectorAll(selector)[index].getBoundingClientRect();
        return { x: box.x + box.width * across, y: box.y + box.height * down };
      },
      [selector, index, across, down],
    );
  }

  async centreOf(buttonName) {
    const { x, y, width, height } = await this.button(buttonName).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** A point of the board that the Start button does not cover. */
  onBoard() {
    return this.point("#canvas", [0.5, 0.25]);
  }

  onCell(index, place) {
    return this.point("[role=gridcell]", place, index);
  }

  loseFocus() {
    return this.page.evaluate(() => dispatchEvent(new Event("blur")));
  }
}

export const isOver = ({ state }) => state === "over" || state === "won";
