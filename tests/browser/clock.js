// A clock for the page that moves only when a test moves it. Unlike `page.clock`, it runs frames at
// any rate, knows whether one is requested, and stamps input events too. Timers stay real.

/** An init script, which leaves the clock in `window.clock`. */
export function installClock() {
  let now = 1000;
  const requested = [];
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.requestAnimationFrame = (callback) => requested.push(callback);

  function frame(time) {
    now = time;
    requested.splice(0).forEach((callback) => callback(now));
  }

  window.clock = {
    /** Lets `ms` pass in even frames, about `hz` a second. */
    advance(ms, hz) {
      const [start, frames] = [now, Math.max(1, Math.round((ms * hz) / 1000))];
      for (let count = 1; count <= frames; count++) frame(start + (ms * count) / frames);
    },
    /** Runs frames until none is requested. */
    rest() {
      for (let count = 0; requested.length > 0; count++) {
        if (count === 200) throw new Error("The page still requests frames after 40 s");
        frame(now + 200);
      }
    },
    /** Lets `ms` pass without a frame. */
    freeze(ms) {
      now += ms;
    },
    wantsFrame: () => requested.length > 0,
  };
}
