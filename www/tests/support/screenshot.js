// Takes pictures of dist/ at desktop and phone size, light and dark.
// Usage: node www/tests/support/screenshot.js FOLDER ADDRESS...   (such as "#nim?step=3")

import { join } from "node:path";
import { launch } from "./browser.js";
import { serveSite } from "./server.js";

const VIEWPORTS = { desktop: { width: 1280, height: 720 }, phone: { width: 375, height: 667 } };
const SETTLE_MS = 500;

const [folder, ...addresses] = process.argv.slice(2);
if (addresses.length === 0) throw new Error("Give a folder, then one or more addresses.");

const site = await serveSite();
const browser = await launch();
for (const [index, address] of addresses.entries()) {
  for (const [size, viewport] of Object.entries(VIEWPORTS)) {
    for (const colorScheme of ["light", "dark"]) {
      const page = await browser.newPage({ viewport, colorScheme, reducedMotion: "reduce", serviceWorkers: "block" });
      page.on("pageerror", console.error);
      page.on("console", (message) => console.error(message.text()));
      await page.goto(site.url + address);
      await page.locator("#loading").waitFor({ state: "detached" });
      await page.waitForTimeout(SETTLE_MS);
      const path = join(folder, `${index + 1}-${size}-${colorScheme}.png`);
      await page.screenshot({ path, fullPage: true });
      console.log(path);
      await page.close();
    }
  }
}
await browser.close();
site.close();
