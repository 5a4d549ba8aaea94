// The coach's worker: loads its wasm, whose `main` takes over `onmessage`.
import start from "glue";

/** The page asks at once, before there is anything to answer it. @type {unknown[]} */
const early = [];
onmessage = ({ data }) => early.push(data);

start({ module_or_path: "coach.wasm" }).then(
  () => early.splice(0).forEach((data) => dispatchEvent(new MessageEvent("message", { data }))),
  // Unlike a rejected promise, an exception reaches the page, as the worker's `error` event.
  (error) =>
    setTimeout(() => {
      throw error;
    }),
);
