// What the page's wasm calls at a split point, in place of the splitter's own loader.
import { initSync } from "glue";

/** @param {string} part */
export function loaderOf(part) {
  return async (/** @type {number} */ callback, /** @type {number} */ data) => {
    // Once the wasm has started, this only returns its exports.
    const core = initSync();
    core.__indirect_function_table.get(callback)(data, await window.downloads.link(part, core));
  };
}
