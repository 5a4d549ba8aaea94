// When an offer may be made. It moves the board, so it waits for a pause, a result or another screen.

/** Whether the player has touched the present screen. Until then an offer interrupts nothing. */
let engaged = false;

export function watchEngagement() {
  for (const type of ["keydown", "pointerdown", "gamepadconnected"]) {
    addEventListener(type, () => (engaged = true), { capture: true, once: true });
  }
}

/** @param {() => void} offer */
export function betweenGames(offer) {
  const offerUnlessPlaying = () => {
    if (engaged && document.querySelector("main[data-state=playing]")) return;
    observer.disconnect();
    offer();
  };
  const observer = new MutationObserver(offerUnlessPlaying);
  observer.observe(document.body, { subtree: true, attributeFilter: ["data-state"] });
  offerUnlessPlaying();
}
