// The page's speed and memory in Chromium, on the release in dist/.

import { launch } from "../tests/support/browser.js";
import { serveSite } from "../tests/support/server.js";

const RUNS = 7;
const site = await serveSite();
const browser = await launch();

/** @param {number[]} values */
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
/** @param {number} time */
const ms = (time) => `${time.toFixed(1)} ms`;
/** A row of coins worth up to 1,000. @param {number} count */
const row = (count, seed = 1) => Array.from({ length: count }, () => 1 + ((seed = (seed * 48271) % 2147483647) % 1000));

/**
 * Runs `measure` on a new page, with an empty cache, once it has drawn.
 * @template T
 * @param {string} address
 * @param {(page: import("@playwright/test").Page) => Promise<T>} measure
 */
async function onPage(address, measure) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.addInitScript(watchPage);
  await page.goto(site.url + address);
  await page.waitForFunction(() => performance.getEntriesByName("picture").length);
  try {
    return await measure(page);
  } finally {
    await page.close();
  }
}

/** In the page: marks the frame after the first picture, and times each later animation frame. */
function watchPage() {
  const nextFrame = requestAnimationFrame;
  const watch = new MutationObserver(() => {
    if (!document.querySelector(".stage text")) return;
    watch.disconnect();
    nextFrame(() => setTimeout(() => performance.mark("picture")));
  });
  watch.observe(document, { childList: true, subtree: true });
  window.requestAnimationFrame = (callback) =>
    nextFrame((time) => {
      const start = performance.now();
      callback(time);
      performance.measure("frame", { start });
    });
}

async function firstPicture() {
  console.log(`\nLink to first picture, median of ${RUNS} visits with an empty cache`);
  for (const [name, figure] of [
    ["8 coins", "coins"],
    ["5,000 coins, the puzzle", `coins?row=${row(5000)}`],
    ["5,000 coins, the full table", `coins?row=${row(5000)}&step=last`],
  ]) {
    const times = [];
    for (let run = 0; run < RUNS; run++) {
      const read = () => [
        performance.getEntriesByName("picture")[0].startTime,
        performance.getEntriesByType("resource").reduce((end, file) => Math.max(end, file.startTime + file.duration), 0),
      ];
      times.push(await onPage(`#${figure}`, (page) => page.evaluate(read)));
    }
    const [picture, downloads] = [0, 1].map((column) => median(times.map((time) => time[column])));
    console.log(`  ${name}: ${ms(picture)}, ${(picture / downloads).toFixed(1)} times the downloads alone (${ms(downloads)})`);
  }
}

/** In the page: the script time of each action, and of the frames of motion that follow. @param {string} action */
async function act(action) {
  const slider = /** @type {HTMLInputElement} */ (document.querySelector("[type=range]"));
  const times = [];
  performance.clearMeasures();
  for (let index = 0; index < 30; index++) {
    const map = document.querySelector("[role=application]");
    if (action === "zoom" && !map) return undefined;
    const box = map?.getBoundingClientRect();
    const start = performance.now();
    if (action === "step") {
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
    } else if (action === "seek") {
      // Every third seek is into the perfect game, which is a sliver of a large table's steps.
      const last = Number(slider.max);
      slider.valueAsNumber = index % 3 ? Math.round(last * ((index * 0.618) % 1)) : last - index;
      slider.dispatchEvent(new InputEvent("input", { bubbles: true }));
    } else if (box) {
      const at = { clientX: box.x + box.width / 2, clientY: box.y + box.height * 0.6 };
      map?.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: index < 15 ? -150 : 150, bubbles: true }));
    }
    // Yew renders in microtasks.
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    times.push(performance.now() - start);
    await new Promise((resolve) => setTimeout(resolve, 80));
  }
  return { times, frames: performance.getEntriesByName("frame").map((frame) => frame.duration) };
}

async function interaction() {
  console.log("\nScript time of 30 actions against the 16 ms of a frame: median, worst");
  for (const coins of [8, 40, 5000]) {
    for (const action of ["step", "seek", "zoom"]) {
      const address = `#coins?row=${row(coins)}&step=${Math.floor((coins * coins) / 6)}`;
      const found = await onPage(address, (page) => page.evaluate(act, action));
      if (!found) continue;
      /** @param {number[]} times */
      const both = (times) => `${ms(median(times))}, ${ms(Math.max(...times))}`;
      const frames = found.frames.length ? `; a frame of its motion: ${both(found.frames)}` : "";
      console.log(`  ${coins} coins, ${action}: ${both(found.times)}${frames}`);
    }
  }
}

/**
 * In the page: the first seek into a new figure's table fills it and a later one does not, so
 * their difference is the fill.
 * @param {number[]} coins
 */
async function fillBothWays(coins) {
  const figure = /** @type {any} */ (document.createElement("perfect-play"));
  figure.setAttribute("figure", `coins?row=${coins}`);
  document.body.prepend(figure);
  await new Promise((resolve) => setTimeout(resolve, 200));
  const seeks = [];
  for (const step of [6000, 0, 6000]) {
    const start = performance.now();
    figure.seek(step);
    for (let turn = 0; turn < 20; turn++) await Promise.resolve();
    seeks.push(performance.now() - start);
  }
  figure.remove();

  const start = performance.now();
  const [values, count] = [Int32Array.from(coins), coins.length];
  const leads = new Int32Array((count * (count + 1)) / 2);
  leads.set(values);
  /** @param {number} layer @param {number} below @param {number} length */
  const fillLayer = (layer, below, length) => {
    for (let first = 0; first + length <= count; first++) {
      const left = values[first] - leads[below + first + 1];
      leads[layer + first] = Math.max(left, values[first + length - 1] - leads[below + first]);
    }
  };
  for (let length = 2, below = 0, layer = count; length <= count; below = layer, layer += count - length++ + 1) {
    fillLayer(layer, below, length);
  }
  return [seeks[0] - seeks[2], performance.now() - start];
}

async function table() {
  console.log(`\nThe table of 5,000 coins against the same loop on typed arrays, median of ${RUNS} pages`);
  const pages = [];
  for (let run = 0; run < RUNS; run++) {
    // A smaller heat map has warmed the drawing code, so that only the fill differs.
    const twice = await onPage(`#coins?row=${row(400)}&step=9000`, async (page) => [
      await page.evaluate(fillBothWays, row(5000)),
      await page.evaluate(fillBothWays, row(5000, 2)),
    ]);
    pages.push(twice);
  }
  for (const [index, name] of ["a page's first", "its second"].entries()) {
    const [wasm, script] = [0, 1].map((column) => median(pages.map((page) => page[index][column])));
    console.log(`  ${name}: ${ms(wasm)} against ${ms(script)}, ${(script / wasm).toFixed(1)} times faster`);
  }
}

/** @param {import("@playwright/test").Page} page */
async function memory(page) {
  const tools = await page.context().newCDPSession(page);
  const measure = async () => {
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    const { nodes } = await tools.send("Memory.getDOMCounters");
    const wasm = await page.evaluate(async () => {
      const started = await (await import("perfect-play/wasm.js")).default();
      return started.memory.buffer.byteLength;
    });
    return `wasm ${(wasm / 1e6).toFixed(1)} MB, script ${(usedSize / 1e6).toFixed(1)} MB, ${nodes} nodes`;
  };
  console.log(`\nMemory\n  5,000 coins: ${await measure()}`);
  const kinds = ["coins?random=5000", "nim?piles=8,6,3", "lava?length=21", "coins?random=40", "squares?size=7x5"];
  for (let from = 0; from < 1000; from += 250) {
    for (let change = from; change < from + 250; change++) {
      const open = (/** @type {string} */ figure) =>
        new Promise((resolve) => {
          addEventListener("hashchange", () => setTimeout(resolve, 55), { once: true });
          location.hash = figure;
        });
      await page.evaluate(open, `${kinds[change % kinds.length]}&step=last&seed=${change + 1}`);
    }
    console.log(`  after ${from + 250} changes of figure: ${await measure()}`);
  }
}

await firstPicture();
await interaction();
await table();
await onPage(`#coins?row=${row(5000)}&step=last`, memory);
await browser.close();
site.close();
