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
  use: { launchOptions, screenshot: "only-on-failure" },
});
