// Makes every page of the site from one template, index.html: in each language, a front page and a
// page for each game.
import { load } from "cheerio";
import { accentStyles } from "./accent.js";
import { dropCommentsAndIndents } from "./html.js";
import { addManifests, addSitemap, headOf } from "./listing.js";
import { dataScript, markup } from "./markup.js";
import { ALL_GAMES, STOCK } from "./site.js";
import { OPEN_ON_LEVELS } from "./size.js";
import { bundleStyles, importsOf } from "./styles.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {import("./html.js").Html} Html */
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

/** @param {Page} page */
function rulesOf({ game, language: { words } }) {
  const isRule = new RegExp(`^help\\.${game}\\.\\d+$`);
  const rules = Object.keys(words).filter((key) => isRule.test(key));
  return markup`<h2>${words["help.rules"]}</h2>${rules.map((key) => markup`<p>${words[key]}</p>`)}`;
}

/** What a game's page shows until the game starts. @param {Page} page @param {unknown} notice */
function coverOf(page, notice) {
  const { game, language: { words } } = page;
  return markup`
    <section id="cover">
      <span class="art"></span>
      <div>
        <h1>${words[`game.${game}`]}</h1>
        <p class="tagline">${words[`page.${game}.about`]}</p>
        ${rulesOf(page)}
        ${notice}
      </div>
    </section>`;
}

/** Translates what the template spells out, for the time before the wasm takes over.
 * @param {Html} $ @param {Language} language */
function translate($, { words }) {
  for (const element of $("[data-word]:not(:empty)")) $(element).text(words[element.attribs["data-word"]]);
}

/** What `src/site/hosting.rs` and the styles read. @param {Html} $ @param {Site} site @param {Page} page */
function describeRoot($, { address, languages, games }, { top, game, language }) {
  const root = $("html").attr({
    lang: language.words["language.tag"],
    "data-top": top,
    "data-address": address,
    "data-languages": languages.join(" "),
    "data-games": `${games.length}`,
  });
  if (game) root.attr({ "data-page": game, "data-world": game });
}

/** Moves the linked stylesheets into the page, with the cover's picture, to be in its first frame.
 * @param {Html} $ @param {Files} files @param {Site} site @param {Page} page @param {string} folder */
async function inlineStyles($, files, { accent }, { top, game }, folder) {
  const sheets = [...$("link[rel=stylesheet]").remove()].map((link) => link.attribs.href);
  const css = importsOf(sheets) + (accent === STOCK.accent ? "" : accentStyles(accent));
  $("head").append($("<style>").text(await bundleStyles(files, css, { top, folder, inlined: `art/${game}.svg` })));
}

/** What goes in each `<slot>` of the template. @param {Site} site @param {Page} page @param {Page[]} pages */
function slotsOf(site, page, pages) {
  const { code, list, words } = page.language;
  const notice = markup`<noscript><p>${words["page.noscript"]}</p>${linksFrom(page, pages)}</noscript>`;
  return {
    name: markup`${site.name}`,
    cover: page.game ? coverOf(page, notice) : "",
    // Once the game has taken the cover's place, for those who read the page and do not see it.
    rules: page.game ? markup`<div id="rules" class="unseen">${rulesOf(page)}${linksFrom(page, pages)}</div>` : "",
    noscript: page.game ? "" : notice,
    words: markup`<template id="words" data-list="${code}">${list}</template>`,
  };
}

/** @param {Files} files @param {Site} site @param {Language[]} languages @param {string} folder The later files'. */
export async function writePages(files, site, languages, folder) {
  const template = `${files.take(INDEX)}`;
  const pages = pagesOf(site, languages);
  const bootWords = Object.fromEntries(languages.map(({ code, boot }) => [code, boot]));
  const bootData = dataScript(markup`id="boot-words" type="application/json"`, bootWords);
  for (const page of pages) {
    const $ = load(template);
    $("[data-trunk]").remove();
    $("[data-card]").filter((_, card) => !site.games.includes(card.attribs["data-card"])).parent().remove();
    dropCommentsAndIndents($);
    await inlineStyles($, files, site, page, folder);
    if (OPEN_ON_LEVELS.includes(page.game ?? ""))
      $("head").append(`<link rel="preload" as="fetch" href="${folder}levels/${page.game}.txt">`);
    const home = page.folder.slice(0, page.folder.length - page.place.length);
    $("link[rel=manifest], [data-card]").attr("href", (_, file) => home + file);
    $("link, [data-card]").attr("href", (_, file) => page.top + file);
    translate($, page.language);
    describeRoot($, site, page);
    $("html").attr("data-files", page.top + folder);
    $("head title").replaceWith(`${headOf(site, page, pages)}${bootData}`);
    for (const [name, content] of Object.entries(slotsOf(site, page, pages)))
      $(`slot[name=${name}]`).replaceWith(`${content}`);
    $("#rules a").attr("tabindex", "-1");
    files.set(page.folder + INDEX, Buffer.from($.html()));
  }
  addMissingPage(files, site, languages);
  addSitemap(files, site, pages);
  addManifests(files, site, pages);
}

/**
 * Without one, Cloudflare Pages answers any path with the front page. A host shows it at any depth,
 * so it uses no other file, and links home only if the site's address is known.
 * @param {Files} files @param {Site} site @param {Language[]} languages
 */
function addMissingPage(files, { name, address }, languages) {
  const notices = languages.map(({ words }) => {
    const home = address ? markup` <a href="${address}">${words["problem.hub"]}</a>` : "";
    return markup`<p lang="${words["language.tag"]}">${words["page.missing"]}${home}</p>`;
  });
  const page = markup`<!doctype html>
<html lang="${languages[0].words["language.tag"]}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta name="robots" content="noindex">
<title>${name}</title>
<body style="max-width: 30rem; margin: 20vh auto; padding: 1rem; font: 1.1rem system-ui, sans-serif">
<main><h1>${name}</h1>${notices}</main>
`;
  files.set("404.html", Buffer.from(`${page}`));
}

/** @param {Files} files @param {Site} site */
export function dropAbsentGames(files, { games }) {
  for (const game of ALL_GAMES.filter((game) => !games.includes(game))) {
    files.delete(`levels/${game}.txt`);
    files.delete(`music/${game}.txt`);
    files.delete(`previews/${game}.png`);
  }
}
