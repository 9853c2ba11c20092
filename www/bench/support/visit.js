// What the page's benchmarks share: the site in dist/, opened in Chromium.
// A script's argument is another build's folder, such as the last release's, to measure beside it.

import { setTimeout as pause } from "node:timers/promises";
import { launch } from "../../tests/support/browser.js";
import { dist, serveSite } from "../../tests/support/server.js";

export const RUNS = 7;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} time */
export const ms = (time) => `${time.toFixed(1)} ms`;

/** A row of coins worth up to 1,000. @param {number} count */
export function row(count, seed = 1) {
  return Array.from({ length: count }, () => 1 + ((seed = (seed * 48271) % 2147483647) % 1000));
}

/** How the second of two times compares, if there is a second. @param {number[]} times */
export const ratio = ([own, other]) => (other ? `, ${(own / other).toFixed(2)} times the other build's ${ms(other)}` : "");

/** As on GitHub Pages, a browser may keep each file for ten minutes. @param {string} folder */
const host = async (folder) => ({ folder, ...(await serveSite({ folder, gzip: true, headers: { "Cache-Control": "max-age=600" } })) });

/** This build, and then the other one. */
export const sites = await Promise.all([dist, ...process.argv.slice(2, 3)].map(host));
export const browser = await launch();
const system = await browser.newBrowserCDPSession();

/**
 * Runs `measure` on a new page, with an empty cache, once it has drawn `figure`.
 * @template T
 * @param {string} figure
 * @param {(page: import("@playwright/test").Page) => Promise<T>} measure
 * @param {{ site?: { url: string }, prepare?: (page: import("@playwright/test").Page) => Promise<void> }} [options]
 *   `prepare` runs before the page opens.
 */
export async function visit(figure, measure, { site = sites[0], prepare } = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.addInitScript(markFirstPicture);
  await prepare?.(page);
  await browserAtRest();
  await page.goto(`${site.url}#${figure}`);
  await page.evaluate(() => Reflect.get(window, "firstPicture"));
  try {
    return await measure(page);
  } finally {
    await page.close();
  }
}

/** A new window keeps the browser busy for about a second, which would be timed along with the page. */
export async function browserAtRest() {
  const [WATCH_MS, MOST_BUSY_SECONDS, MOST_WATCHES] = [200, 0.02, 25];
  const cpuSeconds = async () => {
    const { processInfo } = await system.send("SystemInfo.getProcessInfo");
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  for (let watches = 0; watches < MOST_WATCHES; watches++) {
    const before = await cpuSeconds();
    await pause(WATCH_MS);
    if (Math.abs((await cpuSeconds()) - before) <= MOST_BUSY_SECONDS) return;
  }
  console.log("  (The browser is still busy, so the next times are too long.)");
}

export async function finish() {
  await browser.close();
  for (const site of sites) site.close();
}

/** In the page: `firstPicture` resolves to the time at which the first picture has been painted. */
function markFirstPicture() {
  const firstPicture = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (document.getElementById("loading") || !document.querySelector(".stage text")) return;
      watch.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watch.observe(document, { childList: true, subtree: true });
  });
  // The page fetches its tools when it is idle, which would be timed along with what is measured.
  Object.assign(window, { firstPicture, requestIdleCallback: () => 0 });
}
