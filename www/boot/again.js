// Trying again what a lack of network has stopped.

const CHANCES = ["online", "hashchange", "click", "visibilitychange"];

/** Resolves when the network returns, or when the player does something that may need it. */
export function nextChance() {
  const done = new AbortController();
  return new Promise((resolve) => {
    for (const type of CHANCES) addEventListener(type, resolve, { signal: done.signal });
  }).then(() => done.abort());
}
