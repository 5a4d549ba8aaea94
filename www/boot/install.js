// Offers to install the site, once the player has come back to it.
import { showOffer } from "./notices.js";
import { betweenGames } from "./offers.js";

/** Counts the visits on which the site could have been installed, until the offer is answered. */
const VISITS_KEY = "fivefold:visits";
const ANSWERED = "answered";
const VISITS_BEFORE_OFFER = 3;

/** Resolves to the browser's own prompt, or to nothing in Safari, which installs only from its menu.
 * @type {Promise<{prompt(): unknown} | undefined>} */
const installable = new Promise((resolve) => {
  if (Reflect.get(navigator, "standalone") === false) resolve(undefined);
  addEventListener("beforeinstallprompt", (event) => {
    // Or the browser would make its own offer, on the first visit and in the middle of play.
    event.preventDefault();
    resolve(/** @type {Event & {prompt(): unknown}} */ (event));
  });
});

/** Blocked or full storage means no offer, as the answer would be forgotten. @param {string} visits */
function noteVisits(visits) {
  try {
    localStorage.setItem(VISITS_KEY, visits);
    return true;
  } catch {
    return false;
  }
}

function isOfferDue() {
  try {
    const before = localStorage.getItem(VISITS_KEY);
    const visits = (Number(before) || 0) + 1;
    return before !== ANSWERED && noteVisits(`${visits}`) && visits >= VISITS_BEFORE_OFFER;
  } catch {
    return false;
  }
}

export async function offerToInstall() {
  const browser = await installable;
  if (!isOfferDue()) return;
  const answer = () => noteVisits(ANSWERED);
  const install = () => answer() && browser?.prompt();
  // An app installed from Safari starts with empty storage.
  const carry = () => {
    answer();
    for (const action of ["send-progress", "copy"]) {
      /** @type {HTMLElement | null} */ (document.querySelector(`[data-do=${action}]`))?.click();
    }
  };
  betweenGames(() => {
    // An update matters more.
    if (document.getElementById("boot-offer")) return;
    if (browser) showOffer("installable", { install, decline: answer });
    else showOffer(navigator.maxTouchPoints ? "by-hand" : "by-hand-mac", { carry, decline: answer });
  });
}
