// Starts the page's wasm, and speaks for it while it cannot: before it arrives, and after it fails.
import { nextChance } from "./boot/again.js";
import { HttpError, compileCore, compilePart, partsSettled } from "./boot/downloads.js";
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
const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

/** Spares the hub a flash of the other theme. */
function applyTheme() {
  const { theme } = savedSettings();
  const dark = theme !== "light" && matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark || theme === "dark" ? "dark" : "light";
}

/** Until it is tapped or typed in, a framed page leaves swipes and the focus to the page round it. */
function waitAsGuest() {
  root.toggleAttribute("data-guest", true);
  for (const type of ["pointerup", "keydown"])
    addEventListener(type, () => root.toggleAttribute("data-guest", false), { capture: true, once: true });
}

/** A card is a real link to its game's page, but this page can play that game too. */
function followCards() {
  document.addEventListener("click", (event) => {
    const card = /** @type {Element} */ (event.target).closest("a[data-card]");
    if (!(card instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    location.hash = card.hash || `#/${card.dataset.card}`;
  });
}

/** Tells the styles and the wasm whether the page is in a frame, and whether it keeps to one game. */
function noteEmbedding() {
  const asksToEmbed = /[?&]embed(?![\w-]|=(0|false|no)\b)/i;
  root.toggleAttribute("data-framed", window !== parent);
  if (window !== parent) waitAsGuest();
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
  const link = document.createElement("link");
  link.onload = link.onerror = (event) => {
    root.toggleAttribute("data-styled", true);
    if (/** @type {Event} */ (event).type === "load") return;
    link.remove();
    nextChance().then(loadLaterStyles);
  };
  // Last in the head, so that its rules win a tie.
  document.head.append(Object.assign(link, { rel: "stylesheet", href: root.dataset.top + LATER_STYLES }));
}

/** A navigation of any other kind may already be the one retry. */
function isFirstAttempt() {
  const [visit] = performance.getEntriesByType("navigation");
  return /** @type {PerformanceNavigationTiming} */ (visit)?.type === "navigate";
}

/** The part that the address is likely to need. The wasm decides, and asks for any other. */
function addressedPart() {
  const named = (/^#\/(\w*)/.exec(location.hash)?.[1] ?? root.dataset.page) || "hub";
  return Object.hasOwn(PARTS, named) ? named : "menus";
}

/** Compiles the core as it arrives, and beside it the part that is needed first. */
async function compile() {
  let [bytes, total] = [0, CORE_BYTES];
  const count = (/** @type {number} */ more) => setProgress((bytes += more) / total);
  function fetchPart() {
    total += PARTS[addressedPart()].bytes;
    // The wasm tries it again, and explains if that fails too.
    return compilePart(addressedPart(), count).catch(() => {});
  }
  const tapped = new AbortController();
  addEventListener("hashchange", fetchPart, { signal: tapped.signal });
  try {
    return (await Promise.all([compileCore(count), fetchPart()]))[0];
  } catch (error) {
    // Cached HTML can name a file that a deploy has deleted. One reload fetches new HTML.
    const isGone = error instanceof HttpError && error.status === 404;
    if (isGone && isFirstAttempt()) await new Promise(() => location.reload());
    throw error;
  } finally {
    tapped.abort();
  }
}

/** Does while the wasm is on its way what is slow only the first time. */
function warmUp() {
  if (!document.getElementById("boot-progress")) return;
  // boot.css now lays out the play screen unseen.
  root.toggleAttribute("data-warming", true);
  document.querySelector("canvas")?.getContext("2d")?.fillText("", 0, 0);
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
    const compiled = compile();
    // The first use of `Intl` is slow, and the wasm is not here yet.
    (1000).toLocaleString(root.lang);
    const [module] = await Promise.all([compiled, parsed]);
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
  if (!IS_RELEASE) return;
  watchEngagement();
  partsSettled.then(watchForUpdates);
  if (window === parent && !root.dataset.embed) partsSettled.then(offerToInstall);
}

applyTheme();
noteEmbedding();
holdBackFirstScreen();
followCards();
start();
