// A page on another origin that holds the site in a frame.
import fs from "node:fs";
import { serve } from "../../../scripts/lib/server.js";
import { test as base } from "../fixtures.js";

export const test = base.extend({
  /** `await embed("2048/?embed")` shows that address in a frame, and returns the frame. */
  embed: async ({ page, site, problems }, use, { outputDir }) => {
    const host = await serve(outputDir);
    problems.allow(new RegExp(`^Request to ${host.url}`));
    await use(async (address, attributes = "") => {
      const frame = `<iframe src="${site.url}${address}" width="400" height="640" ${attributes}></iframe>`;
      fs.mkdirSync(outputDir, { recursive: true });
      fs.writeFileSync(`${outputDir}/index.html`, `<link rel="icon" href="data:,"><input autofocus>${frame}<p style="height: 200vh">`);
      await page.goto(host.url);
      return page.frameLocator("iframe");
    });
    await host.close();
  },
});
