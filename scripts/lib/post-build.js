// Trunk's post_build hook: finishes the site in Trunk's staging folder.
import { Files } from "./files.js";
import { moveLaterFiles } from "./later-files.js";
import { addServiceWorker } from "./offline.js";
import { dropAbsentGames, writePages } from "./pages.js";
import { addPolicies } from "./policy.js";
import { addCoachProgram, addPageProgram } from "./programs.js";
import { Failure, main } from "./shell.js";
import { chosenSite } from "./site.js";
import { addLaterStyles } from "./styles.js";
import { fitWords } from "./words.js";

const USAGE = "Trunk runs this after each build. See Trunk.toml.";

await main(USAGE, async () => {
  const { TRUNK_STAGING_DIR: staging, TRUNK_PROFILE: profile } = process.env;
  if (!staging) throw new Failure(USAGE);
  const site = chosenSite(process.env);
  const files = Files.read(staging);
  // A policy and a service worker would both stop `trunk serve --release` from reloading the page.
  const isRelease = profile === "release" && !files.text("index.html").includes("__TRUNK_ADDRESS__");

  dropAbsentGames(files, site);
  await addCoachProgram(files, { staging, isRelease });
  const languages = fitWords(files, site);
  const folder = moveLaterFiles(files);
  await addPageProgram(files, { staging, isRelease }, await addLaterStyles(files, folder));
  await writePages(files, site, languages, folder);
  if (isRelease) {
    addPolicies(files);
    await addServiceWorker(files);
  }
  files.write(staging);
});
