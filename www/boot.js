// Starts the page's wasm, and speaks for it while it cannot: before it arrives, and after it fails.
import { showFailure, showProgress } from "./boot/notices.js";
import { savedSettings } from "./boot/settings.js";
import { restart, watchForUpdates } from "./boot/updates.js";
import init from "./page.js";

const wasmLink = /** @type {HTMLLinkElement} */ (document.getElementById("page-wasm"));
/** Only the release build states a size, and only it has a service worker. */
const releaseBytes = Number(wasmLink.dataset.bytes);

/** @type {Promise<unknown>} */
const parsed = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/** Spares the hub a flash of the other theme. */
function applySavedTheme() {
  const { theme } = savedSettings();
  if (theme === "light" || theme === "dark") document.documentElement.dataset.theme = theme;
}

/** A panic is a trap. After one, or any exception thrown through it, the wasm is not to be trusted. */
function watchForCrashes() {
  addEventListener("error", ({ error, filename }) => {
    const ours = error && filename.startsWith(location.origin);
    if (ours || isTrap(error)) showFailure("crashed", restart);
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isTrap(reason)) showFailure("crashed", restart);
  });
}

/** @param {unknown} error */
function isTrap(error) {
  return error instanceof WebAssembly.RuntimeError;
}

/** @param {Response} response @param {HTMLProgressElement} bar */
async function trackDownload(response, bar) {
  const reader = response.body?.getReader();
  for (let chunk; (chunk = await reader?.read()) && !chunk.done;) {
    if (releaseBytes) bar.value += chunk.value.length / releaseBytes;
  }
}

function wasReloaded() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return visit?.type !== "navigate";
}

async function start() {
  await parsed;
  if (!window.WebAssembly) return showFailure("unsupported", restart);
  watchForCrashes();
  const bar = showProgress();
  /** @type {import("./boot/notices.js").Failure} */
  let failure = "unloaded";
  try {
    // With these options every engine uses the preloaded copy.
    const response = await fetch(wasmLink.href, { mode: "no-cors", credentials: "include" });
    // Cached HTML can name a file that a deploy has deleted. One reload fetches new HTML.
    if (response.status === 404 && !wasReloaded()) return restart();
    if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
    trackDownload(response.clone(), bar).catch(() => {}); // `init` reports a broken download.
    await init({ module_or_path: response });
    return;
  } catch (error) {
    console.error(error);
    if (isTrap(error)) failure = "crashed";
    else if (!("roundRect" in Path2D.prototype)) failure = "unsupported";
  } finally {
    bar.parentElement?.remove();
  }
  showFailure(failure, restart);
}

applySavedTheme();
start().then(() => {
  if (releaseBytes) watchForUpdates();
});
