// The site on a school's device: the processor slowed 6 times, 1.6 Mbit/s, 150 ms of latency, gzip.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { listen } from "../tests/support/server.js";
import { browser, browserAtRest, finish, median, ms, ratio, row, sites } from "./support/visit.js";

const RUNS = 3;
const SLOWDOWN = 6;
const SLOW_LINK = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 750e3 / 8 };
const AUTOPLAY_MS = 8000;
const FRAME_MS = 1000 / 60;
const DECK = "#/deck/1/V2VlayB0aHJlZf9uaW0_cGlsZXM9OCw2LDMmc3RlcD0z__9QYWlyIHRoZW0gdXD_QSBub3RlIG9uIG5pbf__Y29pbnM_cm93PTgsMTUsMyw3JnZpZXc9cGxheSZtb3Zlcz1S__9HcsO2w59lciA8IOKInj__QSBub3RlIG9uIGNvaW5z__8.8dc797c1";

/** @typedef {import("@playwright/test").Page} Page */
/** @typedef {(typeof sites)[number]} Site */

/** In the page: `firstPicture` resolves to the time at which a figure has first been painted. */
function markFirstPicture() {
  const DRAWN = ".stage text, #early-door:not([hidden]) text, main svg text, main img[src^='blob:'], main img[src^='data:']";
  const isDrawn = () =>
    [document, ...[...document.querySelectorAll("perfect-play")].map((figure) => figure.shadowRoot)].some((root) =>
      [...(root?.querySelectorAll(DRAWN) ?? [])].some((node) => !node.closest("[hidden]")),
    ) || [...document.images].some((image) => image.closest("perfect-play") && image.naturalWidth > 0);
  const firstPicture = new Promise((resolve) => {
    const look = () => (isDrawn() ? requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))) : setTimeout(look, 20));
    look();
  });
  Object.assign(window, { firstPicture });
}

/**
 * Runs `measure` in a new profile on the slow device.
 * @param {(page: Page) => Promise<number[]>} measure
 */
async function onDevice(measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, serviceWorkers: "block" });
  await page.addInitScript(markFirstPicture);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Network.enable");
  await tools.send("Network.emulateNetworkConditions", SLOW_LINK);
  await browserAtRest();
  await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  try {
    return await measure(page);
  } finally {
    await page.close();
  }
}

/** @param {Page} page @param {string} url @returns {Promise<number>} */
async function firstPicture(page, url) {
  await page.goto(url, { waitUntil: "commit" });
  return page.evaluate(() => Reflect.get(window, "firstPicture"));
}

/**
 * Prints the median of each number that `measure` gives, for this build and beside it the other.
 * @param {string[]} names
 * @param {(page: Page, site: Site) => Promise<number[]>} measure
 * @param {(medians: number[]) => string} [written]
 */
async function compare(names, measure, written = (times) => ms(times[0]) + ratio(times)) {
  const bySite = sites.map(() => /** @type {number[][]} */ ([]));
  for (let run = 0; run < RUNS; run++) {
    for (const [index, site] of sites.entries()) bySite[index].push(await onDevice((page) => measure(page, site)));
  }
  for (const [place, name] of names.entries()) {
    console.log(`  ${name}: ${written(bySite.map((runs) => median(runs.map((numbers) => numbers[place]))))}`);
  }
}

const post = await listen((request, response) => {
  const script = `${sites[Number(request.url?.slice(1))]?.url}embed.js`;
  response.setHeader("Content-Type", "text/html");
  response.end(`<!doctype html><script type="module" src="${script}"></script><perfect-play figure="nim"></perfect-play>`);
});

/** @type {Record<string, (site: Site) => string>} */
const LINKS = {
  "The front door": ({ url }) => url,
  "A lesson": ({ url, folder }) => url + (existsSync(join(folder, "lessons")) ? "lessons/nim.html" : "#/lesson/nim"),
  "A figure's link": ({ url }) => `${url}#nim`,
  "A script embed": (site) => `${post.origin}/${sites.indexOf(site)}`,
  "A deck": ({ url }) => url + DECK,
};

async function firstPictures() {
  for (const [name, address] of Object.entries(LINKS)) {
    await compare([name, "  on a second visit"], async (page, site) => {
      const first = await firstPicture(page, address(site));
      await page.waitForLoadState("networkidle");
      await page.goto("about:blank");
      return [first, await firstPicture(page, address(site))];
    });
  }
}

/**
 * In the page: clicks the button `name`, and gives the times until something answers and until the tool is open.
 * @param {string} name
 */
async function timeOpening(name) {
  const TOOL = "dialog[open]:not(.anchored), [role=dialog]:not(.anchored)";
  const buttons = [...document.querySelectorAll("button")];
  const start = performance.now();
  /** @param {string} selector */
  async function painted(selector) {
    do await new Promise(requestAnimationFrame);
    while (!document.querySelector(selector));
    await new Promise((resolve) => setTimeout(resolve));
    return performance.now() - start;
  }
  // Begun before the click, so that it comes ahead of any work that the page leaves until after a paint.
  const times = [`${TOOL}, .fetching`, TOOL].map(painted);
  buttons.find((button) => button.textContent?.trim() === name && button.checkVisibility())?.click();
  return Promise.all(times);
}

async function tools() {
  for (const name of ["Share", "Present"]) {
    await compare([`${name} answers`, "  and is open"], async (page, site) => {
      await firstPicture(page, `${site.url}#nim`);
      // Someone looks at the figure first.
      await pause(10_000);
      if (!(await page.getByRole("button", { name, exact: true }).count())) await page.getByRole("button", { name: "Teach" }).click();
      return page.evaluate(timeOpening, name);
    });
  }
}

/** In the page: starts autoplay, and counts the frames that are painted. @param {number} duration */
async function countFrames(duration) {
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: " ", bubbles: true }));
  const step = () => /** @type {HTMLInputElement} */ (document.querySelector("[type=range]")).value;
  const [start, firstStep] = [performance.now(), step()];
  let frames = 0;
  for (; performance.now() - start < duration; frames++) await new Promise(requestAnimationFrame);
  if (step() === firstStep) throw new Error("Autoplay made no step.");
  return frames;
}

async function frames() {
  const percent = (/** @type {number} */ share) => `${Math.max(0, 100 * share).toFixed(0)}%`;
  const figures = { Coins: "coins?step=9", Nim: "nim", Lava: "lava", "5,000 coins": `coins?row=${row(5000)}&step=3000000` };
  for (const [name, figure] of Object.entries(figures)) {
    const measure = async (/** @type {Page} */ page, /** @type {Site} */ site) => {
      // The download of the tools, at the first idle moment, is no part of autoplay.
      await page.addInitScript(() => Object.assign(window, { requestIdleCallback: () => 0 }));
      await firstPicture(page, `${site.url}#${figure}`);
      await pause(1000);
      return [1 - ((await page.evaluate(countFrames, AUTOPLAY_MS)) * FRAME_MS) / AUTOPLAY_MS];
    };
    await compare([name], measure, (shares) => shares.map(percent).join(", beside the other build's "));
  }
}

const PARTS = { "First picture": firstPictures, "Opening a tool": tools, "Frames dropped in autoplay": frames };
for (const [title, part] of Object.entries(PARTS)) {
  if (!title.includes(process.env.PERFECT_PLAY_BENCH ?? "")) continue;
  console.log(`${title} on a school's device, median of ${RUNS}`);
  await part();
}
post.close();
await finish();
