// What search engines, chat previews and launchers are told about the site.
import { dataScript, markup } from "./markup.js";
import { ALL_GAMES, published } from "./site.js";
import { fill } from "./words.js";

/** @typedef {import("./files.js").Files} Files */
/** @typedef {import("./site.js").Site} Site */
/** @typedef {import("./words.js").Language} Language */

/**
 * @typedef {object} Page
 * @property {string} folder Empty, or ending in a slash.
 * @property {string} top The way from that folder to the top of the site.
 * @property {Language} language
 * @property {string} place Its folder within its language's, and so the same in every language.
 * @property {string} [game] The game that it opens in.
 */

/** @param {string} [game] */
export const previewOf = (game) => (game ? `previews/${game}.png` : "icons/preview.png");

/** A path's full address if the site's is known, or else the way to it from a page.
 * @param {Site} site @param {Page} page @param {string} path */
function addressOf(site, page, path) {
  return site.address ? published(site.address, path) : page.top + path || "./";
}

/** @param {Page} page */
function titleOf({ game, language: { words } }) {
  return game ? fill(words["title.of"], words[`page.${game}.title`]) : words.title;
}

/** @param {Site} site @param {Page} page */
function descriptionOf(site, { game, language: { words } }) {
  if (game) return words[`page.${game}.about`];
  const names = site.games.map((game) => words[`game.${game}`]);
  return fill(words["page.about"], new Intl.ListFormat(words["page.locale"]).format(names));
}

/** The same page in each language, and the one for any other.
 * @param {Page} page @param {Page[]} pages @returns {[tag: string, folder: string][]} */
function translations(page, pages) {
  const alike = pages.filter((other) => other.place === page.place);
  /** @type {[string, string][]} */
  const tagged = alike.map(({ language, folder }) => [language.words["language.tag"], folder]);
  return alike.length > 1 ? [...tagged, ["x-default", page.place]] : [];
}

/** @param {Site} site @param {Page} page @param {string} picture */
function structuredData(site, page, picture) {
  const { words } = page.language;
  const game = page.game && {
    "@type": ["VideoGame", "WebApplication"],
    name: words[`game.${page.game}`],
    applicationCategory: "GameApplication",
    operatingSystem: "Any",
    gamePlatform: "Web browser",
    offers: { "@type": "Offer", price: 0, priceCurrency: "USD" },
    isPartOf: { "@type": "WebSite", name: site.name },
  };
  return {
    "@context": "https://schema.org",
    ...(game || { "@type": "WebSite", name: site.name }),
    description: descriptionOf(site, page),
    url: addressOf(site, page, page.folder),
    image: picture,
    inLanguage: words["language.tag"],
  };
}

/** @param {Site} site @param {Page} page @param {Page[]} pages */
export function headOf(site, page, pages) {
  const [title, description] = [titleOf(page), descriptionOf(site, page)];
  // The front page's picture shows every game.
  const pictured = page.game ?? (site.games.length < ALL_GAMES.length ? site.games[0] : undefined);
  const [own, picture] = [page.folder, previewOf(pictured)].map((it) => addressOf(site, page, it));
  const alternates = translations(page, pages).map(
    ([tag, folder]) =>
      markup`<link rel="alternate" hreflang="${tag}" href="${addressOf(site, page, folder)}">`,
  );
  return markup`
    <title>${title}</title>
    <meta name="description" content="${description}">
    <link rel="canonical" href="${own}">
    ${alternates}
    <meta property="og:type" content="website">
    <meta property="og:site_name" content="${site.name}">
    <meta property="og:title" content="${title}">
    <meta property="og:description" content="${description}">
    ${site.address && markup`<meta property="og:url" content="${own}">`}
    <meta property="og:image" content="${picture}">
    <meta name="twitter:card" content="summary_large_image">
    ${dataScript(markup`type="application/ld+json"`, structuredData(site, page, picture))}`;
}

/** A sitemap holds only full addresses, and `robots.txt` counts only at the top of a host.
 * @param {Files} files @param {Site} site @param {Page[]} pages */
export function addSitemap(files, { address }, pages) {
  if (!address) return;
  const entries = pages.map((page) => {
    const links = translations(page, pages).map(
      ([tag, folder]) =>
        markup`<xhtml:link rel="alternate" hreflang="${tag}" href="${published(address, folder)}"/>`,
    );
    return markup`<url><loc>${published(address, page.folder)}</loc>${links}</url>`;
  });
  const sitemap = markup`
    <?xml version="1.0" encoding="UTF-8"?>
    <urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
      ${entries}
    </urlset>`;
  files.set("sitemap.xml", Buffer.from(`${sitemap}\n`));
  const listed = new URL(published(address, "sitemap.xml"));
  if (listed.pathname === "/sitemap.xml")
    files.set("robots.txt", Buffer.from(`User-agent: *\nAllow: /\nSitemap: ${listed}\n`));
}

/** One for each language, so that an app starts in the language that it was installed in.
 * @param {Files} files @param {Site} site @param {Page[]} pages */
export function addManifests(files, site, pages) {
  const common = JSON.parse(files.text("manifest.webmanifest"));
  for (const front of pages.filter((page) => !page.place)) {
    const { words } = front.language;
    const manifest = {
      name: site.name,
      short_name: site.name,
      description: descriptionOf(site, front),
      lang: words["language.tag"],
      theme_color: site.accent,
      ...common,
      scope: front.top || "./",
      icons: common.icons.map((/** @type {{src: string}} */ icon) => ({ ...icon, src: front.top + icon.src })),
      shortcuts: site.games.map((game) => ({ name: words[`game.${game}`], url: `${game}/` })),
    };
    files.set(`${front.folder}manifest.webmanifest`, Buffer.from(JSON.stringify(manifest)));
  }
}
