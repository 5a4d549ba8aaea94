// The three browser engines behind one small interface. Playwright drives only its own builds of
// Firefox and WebKit, so the system's are driven by Puppeteer and by plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import net from "node:net";
import puppeteer from "puppeteer-core";
import {
  findChromium,
  findFirefox,
  findWebKitDriver,
  launchChromium,
} from "../../../scripts/lib/browsers.js";
import { expect } from "../fixtures.js";

export const ENGINES = [
  {
    name: "Chromium",
    installed: findChromium(),
    launch: async () => drive(await launchChromium()),
  },
  { name: "Firefox", installed: findFirefox(), launch: launchFirefox },
  { name: "WebKit", installed: findWebKitDriver(), launch: launchWebKit },
];

async function launchFirefox() {
  return drive(await puppeteer.launch({ browser: "firefox", executablePath: findFirefox() }));
}

/** Playwright and Puppeteer agree on this much. */
async function drive(browser) {
  const page = await browser.newPage();
  return {
    version: await browser.version(),
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    press: (key) => page.keyboard.press(key),
    click: (x, y) => page.mouse.click(x, y),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = {
  Enter: "\uE007",
  ArrowLeft: "\uE012",
  ArrowUp: "\uE013",
  ArrowRight: "\uE014",
  ArrowDown: "\uE015",
};

/** A virtual screen has only software OpenGL, in which WebKit's compositor often crashes. */
const WITHOUT_GPU = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1" };

async function freePort() {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function launchWebKit() {
  // Xvfb picks a free display, and prints its number.
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x900x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const display = `:${Number(await once(screen.stdout, "data"))}`;
  const port = await freePort();
  const driver = spawn(findWebKitDriver(), [`--port=${port}`], {
    env: { ...process.env, ...WITHOUT_GPU, DISPLAY: display, GDK_BACKEND: "x11" },
    stdio: "ignore",
  });
  const stop = () => [driver, screen].forEach((child) => child.kill());

  async function call(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const { value } = await (await fetch(url, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`WebDriver ${path}: ${value.error} ${value.message}`);
    return value;
  }

  try {
    await expect(() => call("GET", "/status")).toPass({ timeout: 20_000 });
    const { sessionId, capabilities } = await call("POST", "/session", { capabilities: {} });
    const post = (command, body) => call("POST", `/session/${sessionId}/${command}`, body);
    const act = (type, actions) => post("actions", { actions: [{ type, id: type, actions }] });
    return {
      version: capabilities.browserVersion,
      goto: (url) => post("url", { url }),
      evaluate: (script, argument = null) =>
        post("execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
      press(key) {
        const value = WEBDRIVER_KEYS[key] ?? key;
        return act(
          "key",
          ["keyDown", "keyUp"].map((type) => ({ type, value })),
        );
      },
      click: (x, y) =>
        act("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
          ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 })),
        ]),
      close: () => call("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
