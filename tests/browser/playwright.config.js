import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";

const ENGINES = "engines.spec.js";
const SUBSET = "subset.spec.js";

const { executablePath, args } = chromiumOptions();
/** An emulated GPU in a process of its own costs a tenth more, for the same pictures. */
const WITHOUT_GPU = ["--disable-gpu", "--in-process-gpu"];

export default defineConfig({
  outputDir: "../../target/test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine has cores, as a test often waits for a frame or a worker.
  workers: 3,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath, args: [...args, ...WITHOUT_GPU] },
    locale: "en-GB",
    screenshot: "only-on-failure",
    // A test of the service worker says `test.use({ serviceWorkers: "allow" })`.
    serviceWorkers: "block",
  },
  projects: [
    { name: "engines", testMatch: ENGINES },
    { name: "browser", testIgnore: [ENGINES, SUBSET] },
    { name: "subset", testMatch: SUBSET },
  ],
});
