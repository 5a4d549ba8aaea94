// The page's side of the service worker: installing it, and offering a new release.
import { showOffer } from "./notices.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Whether the player has touched the present screen. Until then an offer interrupts nothing. */
let engaged = false;

/** Reloads, into the new release if one is waiting: a reload alone would not activate it. */
export function restart() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage("activate");
}

/** The offer moves the board, so it waits for a pause, a result or another screen. */
function offerBetweenGames() {
  const offerUnlessPlaying = () => {
    if (engaged && document.querySelector("main[data-state=playing]")) return;
    observer.disconnect();
    showOffer(restart);
  };
  const observer = new MutationObserver(offerUnlessPlaying);
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
  offerUnlessPlaying();
}

export async function watchForUpdates() {
  for (const type of ["keydown", "pointerdown", "gamepadconnected"]) {
    addEventListener(type, () => (engaged = true), { capture: true, once: true });
  }
  // The first picture goes first.
  await new Promise((resolve) => setTimeout(resolve, 100));
  try {
    const found = (registration = await navigator.serviceWorker.register("sw.js"));
    const watchInstall = () => {
      // The first worker is no update: it holds the release that is already running.
      if (!found.active) return;
      const worker = found.installing;
      worker?.addEventListener(
        "statechange",
        () => worker.state === "installed" && offerBetweenGames(),
      );
    };
    found.addEventListener("updatefound", watchInstall);
    watchInstall();
    if (found.waiting && found.active) offerBetweenGames();
    // An installed app may stay open for weeks, with no navigation to prompt a check.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) found.update().catch(() => {});
    });
  } catch {
    // No service workers here (plain HTTP, blocked storage): the games play, but only online.
  }
}
