// The page's side of the service worker: installing it, and offering a new release.
import { showOffer } from "./notices.js";
import { betweenGames } from "./offers.js";

/** @type {ServiceWorkerRegistration | undefined} */
let registration;

/** Reloads, into the new release if one is waiting: a reload alone would not activate it. */
export function restart() {
  const waiting = registration?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => location.reload());
  waiting.postMessage("activate");
}

function offerUpdate() {
  betweenGames(() => showOffer("offer", { update: restart, later() {} }));
}

export async function watchForUpdates() {
  // The first picture goes first.
  await new Promise((resolve) => setTimeout(resolve, 100));
  try {
    const script = `${document.documentElement.dataset.top}sw.js`;
    const found = (registration = await navigator.serviceWorker.register(script));
    const watchInstall = () => {
      // The first worker is no update: it holds the release that is already running.
      if (!found.active) return;
      const worker = found.installing;
      worker?.addEventListener(
        "statechange",
        () => worker.state === "installed" && offerUpdate(),
      );
    };
    found.addEventListener("updatefound", watchInstall);
    watchInstall();
    if (found.waiting && found.active) offerUpdate();
    // An installed app may stay open for weeks, with no navigation to prompt a check.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) found.update().catch(() => {});
    });
  } catch {
    // No service workers here (plain HTTP, blocked storage): the games play, but only online.
  }
}
