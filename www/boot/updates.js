// The page's side of the service worker: installing it, and offering a new release.
import { nextChance } from "./again.js";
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
  // There are none over plain HTTP: the games play, but only online.
  if (!navigator.serviceWorker) return;
  try {
    const script = `${document.documentElement.dataset.top}sw.js`;
    const found = (registration = await navigator.serviceWorker.register(script));
    const watchInstall = () => {
      const [worker, isUpdate] = [found.installing, Boolean(found.active)];
      worker?.addEventListener("statechange", () => {
        // The first worker is no update: it holds the release that is already running.
        if (isUpdate && worker.state === "installed") offerUpdate();
        if (!found.active && worker.state === "redundant") nextChance().then(watchForUpdates);
      });
    };
    found.addEventListener("updatefound", watchInstall);
    watchInstall();
    if (found.waiting && found.active) offerUpdate();
    // An installed app may stay open for weeks, with no navigation to prompt a check.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) found.update().catch(() => {});
    });
  } catch {
    nextChance().then(watchForUpdates);
  }
}
