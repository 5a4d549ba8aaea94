// Starts the page's wasm, and speaks for it while it cannot: before it arrives, and after it fails.
import { offerToInstall } from "./boot/install.js";
import { hideProgress, isAwayFromHub, setProgress, showFailure, showProgress } from "./boot/notices.js";
import { watchEngagement } from "./boot/offers.js";
import { savedSettings } from "./boot/settings.js";
import { restart, watchForUpdates } from "./boot/updates.js";

/** A load that is quicker than this shows no progress. */
const QUICK_MS = 300;
/** How long a link to another screen waits for it, before showing the hub meanwhile. */
const PATIENCE_MS = 2000;

const root = document.documentElement;
const wasmLink = /** @type {HTMLLinkElement} */ (document.getElementById("page-wasm"));
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** Spares the hub a flash of the other theme. */
function applyTheme() {
  const { theme } = savedSettings();
  const dark = theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark || theme === "dark" ? "dark" : "light";
}

/** Tells the styles and the wasm whether the page is in a frame, and whether it keeps to one game. */
function noteEmbedding() {
  const asksToEmbed = /[?&]embed(?![\w-]|=(0|false|no)\b)/i;
  root.toggleAttribute("data-framed", window !== parent);
  if (!asksToEmbed.test(location.href)) return;
  root.dataset.embed = "true";
  // Typed after the route, it would be lost with the first change of route.
  if (!asksToEmbed.test(location.search)) history.replaceState(null, "", `?embed${location.hash}`);
}

/** A game's cover is worth showing while the wasm is downloaded, if that game is what will follow. */
function isCoverWanted() {
  const { page } = root.dataset;
  const leadsToGame = new RegExp(`^$|^#/(${page}|replay|race|review)\\b`).test(location.hash);
  return page && leadsToGame && !navigator.serviceWorker?.controller;
}

/** Laying out a hub or a cover that is about to be replaced would delay the game, and flash. */
function holdBackFirstScreen() {
  if (isCoverWanted() || !(isAwayFromHub() || root.dataset.page)) return;
  root.dataset.arriving = "quickly";
  setTimeout(() => delete root.dataset.arriving, PATIENCE_MS);
}

/** A panic is a trap. After one, or any exception thrown through it, the wasm is not to be trusted. */
function watchForCrashes() {
  addEventListener("error", ({ error }) => {
    // Some browsers inject scripts that throw under the page's own address, so only the stack tells
    // whose error it is. If the wasm is still running, it merely set off somebody's listener.
    const unwoundWasm = hasWasmFrame(error) && !hasWasmFrame(new Error());
    if (unwoundWasm || isTrap(error)) showFailure("crashed", restart);
  });
  addEventListener("unhandledrejection", ({ reason }) => {
    if (isTrap(reason)) showFailure("crashed", restart);
  });
}

/** @param {unknown} error */
function isTrap(error) {
  return window.WebAssembly && error instanceof WebAssembly.RuntimeError;
}

/** @param {{stack?: unknown} | null | undefined} error */
function hasWasmFrame(error) {
  return /wasm-function\[|\[wasm code\]/.test(String(error?.stack));
}

/** Asked for once the wasm is here, so as not to slow it. `data-styled` says that the wait is over. */
function loadLaterStyles() {
  const link = /** @type {HTMLLinkElement} */ (document.getElementById("later-styles"));
  link.onload = link.onerror = () => root.toggleAttribute("data-styled", true);
  link.rel = "stylesheet";
  // Last in the head, so that its rules win a tie.
  document.head.append(link);
}

/** @param {Response} response */
async function trackDownload(response) {
  const reader = response.body?.getReader();
  for (let chunk, bytes = 0; (chunk = await reader?.read()) && !chunk.done;) {
    setProgress((bytes += chunk.value.length) / RELEASE_BYTES);
  }
}

/** A navigation of any other kind may already be the one retry. */
function isFirstAttempt() {
  const [visit] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming} */ (visit)?.type === "navigate";
}

/** Compiles the wasm as it arrives. */
async function compile() {
  // With these options every engine uses the preloaded copy.
  const response = await fetch(wasmLink.href, { mode: "no-cors", credentials: "include" });
  // Cached HTML can name a file that a deploy has deleted. One reload fetches new HTML.
  if (response.status === 404 && isFirstAttempt()) await new Promise(() => location.reload());
  if (!response.ok) throw new Error(`${response.url}: HTTP ${response.status}`);
  // The service worker's copy is no download. A broken download is reported by the compiler.
  if (RELEASE_BYTES && !navigator.serviceWorker?.controller) {
    trackDownload(response.clone()).catch(() => {});
  }
  return response.headers.get("Content-Type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}

/** Does while the wasm is on its way what is slow only the first time. */
function warmUp() {
  if (!document.getElementById("boot-progress")) return;
  // boot.css now lays out the play screen unseen.
  root.toggleAttribute("data-warming", true);
  document.querySelector("canvas")?.getContext("2d")?.fillText("", 0, 0);
  (1000).toLocaleString(root.lang);
}

function useTheWait() {
  showProgress();
  if (root.dataset.arriving) root.dataset.arriving = "slowly";
  // A cover's first picture goes first.
  if (isAwayFromHub()) requestAnimationFrame(() => setTimeout(warmUp));
}

async function start() {
  let waiting = 0;
  parsed.then(() => (waiting = setTimeout(useTheWait, QUICK_MS - performance.now())));
  try {
    watchForCrashes();
    const [module] = await Promise.all([compile(), parsed]);
    loadLaterStyles();
    wasm_bindgen.initSync({ module });
  } catch (error) {
    console.error(error);
    await parsed;
    // Safari's Lockdown Mode, for one, turns WebAssembly off.
    showFailure(isTrap(error) ? "crashed" : window.WebAssembly ? "unloaded" : "unsupported", restart);
  }
  clearTimeout(waiting);
  hideProgress();
  delete root.dataset.arriving;
  delete root.dataset.warming;
  if (!RELEASE_BYTES) return;
  watchEngagement();
  watchForUpdates();
  if (window === parent && !root.dataset.embed) offerToInstall();
}

applyTheme();
noteEmbedding();
holdBackFirstScreen();
start();
