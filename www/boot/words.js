// The loader's own words, which the build copies into the page from words/boot.*.txt.
import { savedSettings } from "./settings.js";

/**
 * In the page's language or, until the page has started, the one it is going to choose.
 * @returns {Record<string, string>}
 */
export function words() {
  const lists = JSON.parse(document.getElementById("boot-words")?.textContent ?? "{}");
  const shown = document.querySelector("html[data-screen]")?.getAttribute("lang");
  const language = [shown, savedSettings().language, navigator.language]
    .map((tag) => (typeof tag === "string" ? tag.split("-")[0].toLowerCase() : ""))
    .find((primary) => Object.keys(lists).includes(primary));
  return lists[language ?? "en"];
}
