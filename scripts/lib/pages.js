// Makes every page of the site from one template, index.html: in each language, a front page and a
// page for each game.
import { addSitemap, headOf, nameManifest } from "./listing.js";
import { dataScript, escape, markup } from "./markup.js";
import { ALL_GAMES } from "./site.js";
import { relocateUrls } from "./styles.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {import("./listing.js").Page} Page */
/** @typedef {import("./site.js").Site} Site */
/** @typedef {import("./words.js").Language} Language */

const INDEX = "index.html";

/** @param {Site} site @param {Language[]} languages @returns {Page[]} */
function pagesOf({ games }, languages) {
  const front = { place: "", game: games.length === 1 ? games[0] : undefined };
  const places = [front, ...games.map((game) => ({ place: `${game}/`, game }))];
  return languages.flatMap((language, rank) =>
    places.map(({ place, game }) => {
      const folder = (rank > 0 ? `${language.code}/` : "") + place;
      return { folder, top: folder.replace(/[^/]+/g, ".."), language, place, game };
    }),
  );
}

/** Links that a crawler can follow, which routes are not. @param {Page} page @param {Page[]} pages */
function linksFrom(page, pages) {
  const { words, code } = page.language;
  const links = pages.flatMap((other) => {
    const isSibling = other.language.code === code && other.place !== page.place;
    const isTranslation = other.language.code !== code && other.place === page.place;
    const name = words[other.place ? `game.${other.game}` : "problem.hub"];
    const label = isSibling ? name : words[`choice.${other.language.code}`];
    const link = markup`<a class="button" href="${page.top + other.folder || "./"}">${label}</a>`;
    return isTranslation || (isSibling && other.game !== page.game) ? link : [];
  });
  return markup`<nav class="buttons" aria-label="${words["page.more"]}">${links}</nav>`;
}

/** What a game's page shows until the game starts. @param {Page} page @param {unknown} notice */
function coverOf({ game, language: { words } }, notice) {
  const isRule = new RegExp(`^help\\.${game}\\.\\d+$`);
  const rules = Object.keys(words).filter((key) => isRule.test(key));
  return markup`
    <section id="cover">
      <span class="art"></span>
      <div>
        <h1>${words[`game.${game}`]}</h1>
        <p class="tagline">${words[`page.${game}.about`]}</p>
        <h2>${words["help.rules"]}</h2>
        ${rules.map((key) => markup`<p>${words[key]}</p>`)}
        ${notice}
      </div>
    </section>`;
}

/** An attribute of a tag, which Trunk may have left with or without quotes.
 * @param {string} name */
const attribute = (name) => new RegExp(`\\b${name}=(?:"([^"]*)"|([^\\s>]+))`);

/** @param {string} tag @param {string} name */
function valueIn(tag, name) {
  const [, quoted, bare] = attribute(name).exec(tag) ?? [];
  return quoted ?? bare;
}

/** Translates what the template spells out, for the time before the wasm takes over.
 * @param {string} html @param {Language} language */
function translate(html, { words }) {
  return html
    .replace(/(<\w[^<>]*\bdata-word=[^<>]*>)[^<]+/g, (_, tag) => {
      return tag + escape(words[valueIn(tag, "data-word")]);
    })
    .replace(/<\w[^<>]*\bdata-label=[^<>]*>/g, (tag) => {
      const label = () => `aria-label="${escape(words[valueIn(tag, "data-label")])}"`;
      return tag.replace(attribute("aria-label"), label);
    });
}

/** Has the template's links to files lead there from a page's folder.
 * @param {string} html @param {Page} page @param {Files} files */
function relocate(html, { top, game }, files) {
  // The cover's picture comes with the page, to be in its first frame.
  /** @param {string} file */
  const locate = (file) =>
    file === `art/${game}.svg`
      ? `"data:image/svg+xml,${encodeURI(files.text(file).replaceAll('"', "'")).replaceAll("#", "%23")}"`
      : top + file;
  return html
    .replace(/(<(?:link|script)\b[^<>]*\b(?:href|src)="?)(?:\.\/)?/g, top ? `$1${top}` : "$&")
    .replace(/<style>[^]*?<\/style>/, (style) => relocateUrls(style, locate));
}

/** @param {string} html @param {Site} site */
function withoutAbsentCards(html, { games }) {
  return html.replace(/<a [^<>]*\bdata-card=[^]*?<\/a>/g, (card) =>
    games.includes(valueIn(card, "data-card")) ? card : "",
  );
}

/** What `src/site/hosting.rs` and the styles read. @param {Site} site @param {Page} page */
function rootOf({ address, languages, games }, { top, game, language }) {
  const data = { top, address, languages: languages.join(" "), games: games.length };
  const attributes = Object.entries({ ...data, ...(game && { page: game, world: game }) }).map(
    ([name, value]) => markup` data-${name}="${value}"`,
  );
  return markup`<html id="root" lang="${language.words["language.tag"]}"${attributes}>`;
}

/** @param {Files} files @param {Site} site @param {Language[]} languages */
export function writePages(files, site, languages) {
  const template = withoutAbsentCards(`${files.take(INDEX)}`, site);
  const pages = pagesOf(site, languages);
  const loaderWords = Object.fromEntries(languages.map(({ code, boot }) => [code, boot]));
  for (const page of pages) {
    const { code, list, words } = page.language;
    const notice = markup`<noscript><p>${words["page.noscript"]}</p>${linksFrom(page, pages)}</noscript>`;
    /** @type {Record<string, unknown>} */
    const slots = {
      name: site.name,
      cover: page.game ? coverOf(page, notice) : "",
      noscript: page.game ? "" : notice,
      words: markup`<template id="words" data-list="${code}">${list}</template>`,
    };
    const head = markup`
      ${headOf(site, page, pages)}
      ${dataScript(markup`id="boot-words" type="application/json"`, loaderWords)}`;
    // Text goes in last, so that nothing in it is taken for part of the template.
    const html = translate(relocate(template, page, files), page.language)
      .replace(/<html[^>]*>/, () => `${rootOf(site, page)}`)
      .replace(/\{\{(\w+)\}\}/g, (_, slot) => `${markup`${slots[slot]}`}`)
      .replace(/<title>.*?<\/title>/, () => `${head}`);
    files.set(page.folder + INDEX, Buffer.from(html));
  }
  addSitemap(files, site, pages);
  nameManifest(files, site, pages[0]);
}

/** @param {Files} files @param {Site} site */
export function dropAbsentGames(files, { games }) {
  for (const game of ALL_GAMES.filter((game) => !games.includes(game))) {
    files.delete(`levels/${game}.txt`);
    files.delete(`previews/${game}.png`);
  }
}
