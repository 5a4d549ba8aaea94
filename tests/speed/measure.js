// What the measurements share.

export const PHONE = {
  viewport: { width: 390, height: 844 },
  deviceScaleFactor: 2,
  locale: "en-GB",
};

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];
}

export const median = (values) => percentile(values, 0.5);

/** Slows the page's CPU four times, and returns its DevTools session. */
export async function slowDown(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return devtools;
}

/** Returns a reader of the page's counters. Times are CPU seconds, which other programs do not inflate. */
export async function counters(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  return async ({ collectGarbage = false } = {}) => {
    if (collectGarbage) await devtools.send("HeapProfiler.collectGarbage");
    const { metrics } = await devtools.send("Performance.getMetrics");
    return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
  };
}

/** Lets a measurement time the page's frames, see its wasm's memory, and wait for a route. */
function installProbes() {
  const { requestAnimationFrame, setTimeout } = window;
  window.probe = {
    /** For each frame, its milliseconds of script, with the handlers and timers since the last. */
    scriptTimes: [],
    nextFrame: () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))),
    go: (route) =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve, { once: true });
        location.hash = `#/${route}`;
      }),
  };

  let spent = 0;
  const timed = (callback) => (argument) => {
    const start = performance.now();
    callback(argument);
    spent += performance.now() - start;
  };
  window.requestAnimationFrame = (callback) =>
    requestAnimationFrame((time) => {
      timed(callback)(time);
      window.probe.scriptTimes.push(spent);
      spent = 0;
    });
  window.setTimeout = (callback, delay) => setTimeout(timed(callback), delay);
  const listen = window.addEventListener;
  window.addEventListener = (type, listener, options) =>
    listen(type, /^(key|pointer|click)/.test(type) ? timed(listener) : listener, options);
  const onmessage = Object.getOwnPropertyDescriptor(Worker.prototype, "onmessage");
  Object.defineProperty(Worker.prototype, "onmessage", {
    set(listener) {
      onmessage.set.call(this, listener && timed(listener));
    },
  });

  WebAssembly.Instance = class extends WebAssembly.Instance {
    constructor(...args) {
      super(...args);
      window.probe.memory ??= this.exports.memory;
    }
  };
}

/** The milliseconds that it takes to open `route`, or to press the button for `action`. */
export const timeOf = (page, task) =>
  page.evaluate(async ({ route, action }) => {
    const start = performance.now();
    if (action) document.querySelector(`[data-do="${action}"]`).click();
    else await window.probe.go(route);
    // Layout is part of the cost; waiting for the display is not.
    document.body.getBoundingClientRect();
    return performance.now() - start;
  }, task);

/** Gives `measure` a game in a new profile. */
export async function withGame(browser, url, measure) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  await page.addInitScript(installProbes);
  await page.goto(url);
  await page.locator("main[data-board]").waitFor();
  // The bare page has no parts to wait for.
  await page.locator("html:is([data-loaded], :not([data-files]))").waitFor();
  const result = await measure(page);
  await page.close();
  if (errors.length > 0) throw errors[0];
  return result;
}
