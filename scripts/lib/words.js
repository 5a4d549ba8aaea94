// The word lists, fitted to the site's name, languages and games.
import { ALL_GAMES, STOCK } from "./site.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {import("./site.js").Site} Site */
/** @typedef {Record<string, string>} Words */

/**
 * @typedef {object} Language
 * @property {string} code
 * @property {string} list Its main list, which its pages hold.
 * @property {Words} boot The loader's words.
 * @property {Words} words All that a page's HTML is written with.
 */

/** The entries of a `key=text` list. @param {string | Buffer} list @returns {Words} */
function parseList(list) {
  const entries = [...`${list}`.matchAll(/^([^#=\r\n]+)=(.*)/gm)];
  return Object.fromEntries(entries.map(([, key, text]) => [key, text.trimEnd()]));
}

/** @param {Words} words */
function printList(words) {
  return Object.entries(words).map(([key, text]) => `${key}=${text}\n`).join("");
}

/** @param {string} text @param {string[]} values For its gaps, `{0}` and so on. */
export function fill(text, ...values) {
  return text.replace(/\{(\d)\}/g, (_, place) => values[place]);
}

/** An absent game keeps only its name, for explaining links to it. @param {Words} words @param {Site} site */
function fitToSite(words, { name, games }) {
  const absent = ALL_GAMES.filter((game) => !games.includes(game));
  /** @param {string} key */
  const isNeeded = (key) =>
    key.startsWith("game.") || !key.split(".").some((part) => absent.includes(part));
  const needed = Object.entries(words).filter(([key]) => isNeeded(key));
  return Object.fromEntries(needed.map(([key, text]) => [key, text.split(STOCK.name).join(name)]));
}

/** Rewrites the lists that the page fetches, and takes out those that only the build reads.
 * @param {Files} files @param {Site} site @returns {Language[]} */
export function fitWords(files, site) {
  const languages = site.languages.map((code) => {
    /** @param {string} topic */
    const take = (topic) => fitToSite(parseList(files.take(`words/${topic}${code}.txt`)), site);
    const [main, menus, subset, pages, boot] = ["", "menus.", "subset.", "pages.", "boot."].map(take);
    if (site.games.length < ALL_GAMES.length) {
      subset["daily.done"] = fill(subset["daily.done"], "{0}", `${site.games.length}`);
      for (const [key, text] of Object.entries(subset)) (key in menus ? menus : main)[key] = text;
    }
    files.set(`words/menus.${code}.txt`, Buffer.from(printList(menus)));
    const help = fitToSite(parseList(files.text(`words/help.${code}.txt`)), site);
    return { code, list: printList(main), boot, words: { ...main, ...menus, ...help, ...pages } };
  });
  for (const name of [...files.keys()].filter((name) => name.startsWith("words/"))) {
    const list = files.take(name);
    if (site.languages.some((code) => name.endsWith(`.${code}.txt`)))
      files.set(name, Buffer.from(printList(fitToSite(parseList(list), site))));
  }
  for (const { code, list } of languages) files.set(`words/${code}.txt`, Buffer.from(list));
  return languages;
}
