// The loader's own words, which the build copies into the page from words/boot.*.txt.
import { savedSettings } from "./settings.js";

/**
 * In the page's language or, until the page has started, the one it is going to choose.
 * @returns {Record<string, string>}
 */
export function words() {
  const lists = JSON.parse(document.getElementById("boot-words")?.textContent ?? "{}");
  const [first] = Object.keys(lists);
  const { lang, dataset } = document.documentElement;
  const shown = dataset.screen && lang;
  // The folder of any language but the site's first asks for that language.
  const asked = lang !== lists[first].lang && lang;
  const language = [shown, savedSettings().language, asked, navigator.language]
    .map((tag) => (typeof tag === "string" ? tag.split("-")[0].toLowerCase() : ""))
    .find((primary) => Object.keys(lists).includes(primary));
  return lists[language ?? first];
}
