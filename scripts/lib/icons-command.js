import fs from "node:fs";
import path from "node:path";
import { launchChromium, needChromium } from "./browsers.js";
import { WWW, main, say } from "./shell.js";
import { ALL_GAMES } from "./site.js";

const USAGE = `Usage: scripts/icons

Draws the PNG icons from www/icons/icon.svg, and the pictures for link previews from www/art.`;

const icon = fs.readFileSync(path.join(WWW, "icons/icon.svg"), "utf8");
const onInk =
  "background:#14161f;height:100vh;display:flex;align-items:center;justify-content:center";

/** Launchers crop a maskable icon to a circle of 80% of its width. */
const maskable = `<div style="${onInk}"><div style="width:76%">${icon}</div></div>`;

/** As an image of its own, so that the ids in two pictures cannot clash. @param {string} game */
function art(game) {
  const svg = fs.readFileSync(path.join(WWW, `art/${game}.svg`), "base64");
  return `url(data:image/svg+xml;base64,${svg}) center/cover`;
}

// The previews hold no words, so they suit any name and any language.
const CARD = "border:6px solid #fff;border-radius:32px;box-shadow:0 16px 48px #000a";
const hand = ALL_GAMES.map((game, index) => {
  const place = index - (ALL_GAMES.length - 1) / 2;
  const pose = `transform-origin:50% 420%;rotate:${place * 8}deg;z-index:${9 - Math.abs(place)}`;
  return `<div style="${CARD};${pose};position:absolute;top:110px;width:300px;height:330px;background:${art(game)}"></div>`;
});
/** @param {string} game */
const poster = (game) => `<div style="${onInk};overflow:hidden">
  <div style="position:fixed;inset:-80px;background:${art(game)};filter:blur(48px) brightness(.6)"></div>
  <div style="${CARD};position:relative;width:720px;height:540px;background:${art(game)}"></div>
</div>`;

const PREVIEW = { width: 1200, height: 630 };
const PICTURES = [
  { name: "icons/icon-192.png", width: 192, height: 192, html: icon },
  { name: "icons/icon-512.png", width: 512, height: 512, html: icon },
  { name: "icons/maskable-512.png", width: 512, height: 512, html: maskable },
  { name: "icons/preview.png", ...PREVIEW, html: `<div style="${onInk}">${hand.join("")}</div>` },
  ...ALL_GAMES.map((game) => ({ name: `previews/${game}.png`, ...PREVIEW, html: poster(game) })),
];

await main(USAGE, async () => {
  needChromium();
  const browser = await launchChromium();
  for (const { name, width, height, html } of PICTURES) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>body{margin:0}svg{display:block}</style>${html}`);
    await page.screenshot({ path: path.join(WWW, name), omitBackground: true });
    say(`Drew www/${name}`);
  }
  await browser.close();
});
