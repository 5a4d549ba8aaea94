import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "../../scripts/lib/browsers.js";

const ENGINES = "engines.spec.js";
const SUBSET = "subset.spec.js";

export default defineConfig({
  outputDir: "../../target/test-results",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: {
    launchOptions: chromiumOptions(),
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
