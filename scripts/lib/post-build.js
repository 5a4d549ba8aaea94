// Trunk's post_build hook: finishes the site in Trunk's staging folder. It needs only Node.
import path from "node:path";
import { accentStyles } from "./accent.js";
import { Files } from "./files.js";
import { dropAbsentGames, writePages } from "./pages.js";
import { addPolicies, addServiceWorker, bundle } from "./release.js";
import { Failure, WWW, main } from "./shell.js";
import { STOCK, chosenSite } from "./site.js";
import { addLaterStyles } from "./styles.js";
import { fitWords } from "./words.js";

const USAGE = "Trunk runs this after each build. See Trunk.toml.";
const LATER_STYLES = path.join(WWW, "style", "later");

await main(USAGE, () => {
  const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
  if (!staging) throw new Failure(USAGE);
  const site = chosenSite(process.env);
  const files = Files.read(staging);
  // A policy and a service worker would both stop `trunk serve --release` from reloading the page.
  const isRelease = profile === "release" && !files.text("index.html").includes("__TRUNK_ADDRESS__");

  dropAbsentGames(files, site);
  addLaterStyles(files, LATER_STYLES);
  if (site.accent !== STOCK.accent)
    files.set("base.css", Buffer.from(files.text("base.css") + accentStyles(site.accent)));
  if (isRelease) bundle(files);
  writePages(files, site, fitWords(files, site));
  if (isRelease) {
    addPolicies(files);
    addServiceWorker(files);
  }
  files.write(staging);
});
