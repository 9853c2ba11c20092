import { defineConfig } from "@playwright/test";
import { launchOptions } from "./www/tests/support/browser.js";

export default defineConfig({
  testDir: "www/tests",
  globalSetup: "./www/tests/support/setup.js",
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  timeout: 60_000,
  expect: { timeout: 10_000 },
  // Only the tests of the service worker pay for it.
  use: { launchOptions, actionTimeout: 20_000, serviceWorkers: "block", screenshot: "only-on-failure" },
});
