// A finger and a mouse behind one interface. Both send real input, and return once the page has it.

class Pointer {
  async tap(point) {
    await this.down(point);
    await this.up();
  }

  /** Goes down at `from`, makes each `[dx, dy]` in turn, and lifts. */
  async stroke(from, ...legs) {
    await this.down(from);
    for (const leg of legs) await this.move(leg);
    await this.up();
  }

  async move([dx, dy]) {
    this.at = { x: this.at.x + dx, y: this.at.y + dy };
    await this.moveTo(this.at);
  }
}

export class Mouse extends Pointer {
  constructor(page) {
    super();
    this.mouse = page.mouse;
  }

  async down(point) {
    this.at = point;
    await this.moveTo(point);
    await this.mouse.down();
  }

  moveTo({ x, y }) {
    return this.mouse.move(x, y);
  }

  up() {
    return this.mouse.up();
  }
}

/** An init script for `Finger`: the browser acknowledges a touch before the page has seen it. */
export function watchTouches() {
  let [unclaimed, wake] = [0, () => {}];
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    addEventListener(type, ({ pointerType }) => {
      if (pointerType !== "touch") return;
      unclaimed++;
      wake();
    });
  }
  window.nextTouch = async () => {
    if (unclaimed === 0) await new Promise((resolve) => (wake = resolve));
    unclaimed--;
  };
}

export class Finger extends Pointer {
  constructor(page, devtools) {
    super();
    Object.assign(this, { page, devtools });
  }

  down(point) {
    this.at = point;
    return this.send("touchStart", [point]);
  }

  moveTo(point) {
    return this.send("touchMove", [point]);
  }

  up() {
    return this.send("touchEnd", []);
  }

  /** A stroke that the browser times at `ms`, however busy the machine is. */
  async flick({ x, y }, [dx, dy], ms) {
    const [start, steps] = [Date.now() - ms, 5];
    const timeOf = (step) => (start + (ms * step) / steps) / 1000;
    for (let step = 0; step <= steps; step++) {
      const point = { x: x + (dx * step) / steps, y: y + (dy * step) / steps };
      await this.send(step === 0 ? "touchStart" : "touchMove", [point], timeOf(step));
    }
    await this.send("touchEnd", [], timeOf(steps));
  }

  /** Two fingers, each of which goes from one distance to another from a point between them. */
  async pinch(from, to) {
    const touch = (type, reach) => {
      const touchPoints = reach ? [-1, 1].map((side, id) => ({ id, x: 190 + side * reach, y: 300 })) : [];
      return this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints });
    };
    await touch("touchStart", from);
    for (let step = 1; step <= 8; step++) await touch("touchMove", from + ((to - from) * step) / 8);
    await touch("touchEnd");
  }

  /** As when the system takes the touch for itself. */
  cancel() {
    return this.send("touchCancel", []);
  }

  async send(type, touchPoints, timestamp) {
    await this.devtools.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
    await this.page.evaluate(() => window.nextTouch());
  }
}
