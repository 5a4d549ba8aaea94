// The coach's worker: loads its wasm, whose `main` takes over `onmessage`.
import start from "glue";

/** Enough for the whole file on a slow phone network. */
const LIMIT_MS = 30_000;

/** The page asks at once, before there is anything to answer it. @type {unknown[]} */
const early = [];
onmessage = ({ data }) => early.push(data);

start({ module_or_path: fetch("coach.wasm", { signal: AbortSignal.timeout(LIMIT_MS) }) }).then(
  () => early.splice(0).forEach((data) => dispatchEvent(new MessageEvent("message", { data }))),
  // Unlike a rejected promise, an exception reaches the page, as the worker's `error` event.
  (error) =>
    setTimeout(() => {
      throw error;
    }),
);
