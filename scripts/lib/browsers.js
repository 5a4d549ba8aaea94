// Finds the browsers that tests and benchmarks drive, and installs the missing ones.
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";
import { Failure, ROOT, attempt, say, which } from "./shell.js";
import { needPackages } from "./tools.js";

const MAC_CHROME = "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome";
const MAC_FIREFOX = "/Applications/Firefox.app/Contents/MacOS/firefox";

/** Only as root: these scripts never ask for a password. @param {string[]} packages */
function installFromApt(...packages) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return;
  say(`Installing ${packages.join(", ")} with apt-get`);
  const env = { DEBIAN_FRONTEND: "noninteractive" };
  attempt(["apt-get", "update", "-qq"], { env });
  attempt(["apt-get", "install", "-qqy", "--no-install-recommends", ...packages], { env });
}

/** @returns {import("@playwright/test").BrowserType} */
function playwrightChromium() {
  return createRequire(path.join(ROOT, "tests/"))("@playwright/test").chromium;
}

export function findChromium() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  // The headless shell is the same engine, and opens a page in half the time.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
  const installed = which(...names, MAC_CHROME);
  if (installed) return installed;
  const downloaded = playwrightChromium().executablePath();
  return existsSync(downloaded) ? downloaded : undefined;
}

export function chromiumOptions() {
  return { executablePath: findChromium(), args: ["--disable-quic"] };
}

export function launchChromium() {
  return playwrightChromium().launch(chromiumOptions());
}

export function findFirefox() {
  return process.env.FIREFOX || which("firefox-esr", "firefox", MAC_FIREFOX);
}

/** WebKitGTK's driver, which has no headless mode and so needs a virtual screen. */
export function findWebKitDriver() {
  return which("Xvfb") && which("WebKitWebDriver");
}

export function needChromium() {
  needPackages();
  if (!findChromium()) installFromApt("chromium-headless-shell", "fonts-noto-cjk");
  if (!findChromium()) {
    say("Downloading Playwright's Chromium");
    attempt(["tests/node_modules/.bin/playwright", "install", "--no-shell", "chromium"]);
  }
  if (!findChromium()) {
    throw new Failure(
      "No Chromium. Install it (on Debian: sudo apt-get install chromium-headless-shell), or set CHROMIUM to its path.",
    );
  }
}

/** CI must have both. Elsewhere the smoke test skips an engine that is missing. */
export function wantOtherEngines() {
  const missing = () => [
    ...(findFirefox() ? [] : ["firefox-esr"]),
    ...(findWebKitDriver() ? [] : ["webkit2gtk-driver", "xvfb"]),
  ];
  if (missing().length > 0) installFromApt(...missing());
  if (missing().length === 0) return;
  const remedy = `On Debian: sudo apt-get install ${missing().join(" ")}`;
  if (process.env.CI) throw new Failure(`The smoke test lacks a browser. ${remedy}`);
  say(`The smoke test will skip the browsers it lacks. ${remedy}`);
}
