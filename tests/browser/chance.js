// Chance that falls the same way on every run, so that no test passes or fails by its deal.

/**
 * An init script. Seeds count up from `start`, or are all `window.fixedSeed` if that is set. The
 * count is kept in a cookie, so that a reload or a second tab draws new seeds, as it really would.
 */
export function installChance(start) {
  crypto.getRandomValues = (bytes) => {
    if ("fixedSeed" in window) return bytes.fill(0).fill(window.fixedSeed, 0, 1);
    const draws = Number(document.cookie.match(/draws=(\d+)/)?.[1] ?? start) + 1;
    document.cookie = `draws=${draws}; path=/`;
    return bytes.fill(draws);
  };
}
