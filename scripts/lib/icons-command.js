import fs from "node:fs";
import path from "node:path";
import { launchChromium, needChromium } from "./browsers.js";
import { ROOT, main, say } from "./shell.js";

const USAGE = `Usage: scripts/icons

Draws the PNG icons and the preview card in www/icons from icon.svg.`;

const FOLDER = path.join(ROOT, "www/icons");
const icon = fs.readFileSync(path.join(FOLDER, "icon.svg"), "utf8");
const onInk =
  "background:#14161f;height:100vh;display:flex;align-items:center;justify-content:center";

/** Launchers crop a maskable icon to a circle of 80% of its width. */
const maskable = `<div style="${onInk}"><div style="width:76%">${icon}</div></div>`;
const card = `<div style="${onInk};gap:44px;color:#f6f3ec;font:40px/1.4 system-ui,sans-serif">
  <div style="width:420px">${icon}</div>
  <div>
    <div style="font-size:124px;font-weight:700;letter-spacing:-3px">Fivefold</div>
    2048 · Blocks · Gems<br>Broken Windows · Snake
  </div>
</div>`;

const PICTURES = [
  { name: "icon-192.png", width: 192, height: 192, html: icon },
  { name: "icon-512.png", width: 512, height: 512, html: icon },
  { name: "maskable-512.png", width: 512, height: 512, html: maskable },
  { name: "preview.png", width: 1200, height: 630, html: card },
];

await main(USAGE, async () => {
  needChromium();
  const browser = await launchChromium();
  for (const { name, width, height, html } of PICTURES) {
    const page = await browser.newPage({ viewport: { width, height } });
    await page.setContent(`<style>body{margin:0}svg{display:block}</style>${html}`);
    await page.screenshot({ path: path.join(FOLDER, name), omitBackground: true });
    say(`Drew www/icons/${name}`);
  }
  await browser.close();
});
