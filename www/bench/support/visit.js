// What the page's benchmarks share: the release in dist/, opened in Chromium.

import { setTimeout as pause } from "node:timers/promises";
import { launch } from "../../tests/support/browser.js";
import { serveSite } from "../../tests/support/server.js";

export const RUNS = 7;

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number} time */
export const ms = (time) => `${time.toFixed(1)} ms`;

/** A row of coins worth up to 1,000. @param {number} count */
export function row(count, seed = 1) {
  return Array.from({ length: count }, () => 1 + ((seed = (seed * 48271) % 2147483647) % 1000));
}

const site = await serveSite();
export const browser = await launch();
const system = await browser.newBrowserCDPSession();

/**
 * Runs `measure` on a new page, with an empty cache, once it has drawn `figure`.
 * @template T
 * @param {string} figure
 * @param {(page: import("@playwright/test").Page) => Promise<T>} measure
 * @param {(page: import("@playwright/test").Page) => Promise<void>} [prepare] Runs before the page opens.
 */
export async function visit(figure, measure, prepare) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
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
async function browserAtRest() {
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
  site.close();
}

/** In the page: `firstPicture` resolves to the time at which the first picture has been painted. */
function markFirstPicture() {
  const firstPicture = new Promise((resolve) => {
    const watch = new MutationObserver(() => {
      if (!document.querySelector(".stage text")) return;
      watch.disconnect();
      console.timeStamp("picture");
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watch.observe(document, { childList: true, subtree: true });
  });
  Object.assign(window, { firstPicture });
}
