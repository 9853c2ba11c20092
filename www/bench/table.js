// The table of 5,000 coins, beside the same loop on typed arrays.

import { finish, median, ms, row, RUNS, visit } from "./support/visit.js";

/**
 * In the page. The first seek into a new figure's table fills it and a later one does not, so
 * their difference is the fill.
 * @param {number[]} coins
 */
async function fillInWasm(coins) {
  const figure = /** @type {HTMLElement & { seek(step: number): void }} */ (document.createElement("perfect-play"));
  figure.setAttribute("figure", `coins?row=${coins}`);
  document.body.prepend(figure);
  const seeks = [];
  for (const step of [6000, 0, 6000]) {
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    const drawn = new Promise((resolve) => figure.addEventListener("perfect-play:step", resolve, { once: true }));
    figure.seek(step);
    await drawn;
    seeks.push(performance.now() - start);
  }
  figure.remove();
  return seeks[0] - seeks[2];
}

/** In the page: the solver's loop, which keeps the same layers. @param {number[]} coins */
function fillInScript(coins) {
  const KEPT_EVERY = 2;
  const start = performance.now();
  const [values, count] = [Int32Array.from(coins), coins.length];
  const layers = Math.floor(count / KEPT_EVERY) + 1;
  const kept = new Int32Array(layers * (count + 1) - (KEPT_EVERY * layers * (layers - 1)) / 2);
  /** @param {Int32Array} layer @param {Int32Array} below @param {number} length */
  const fillLayer = (layer, below, length) => {
    for (let first = 0; first + length <= count; first++) {
      layer[first] = Math.max(values[first] - below[first + 1], values[first + length - 1] - below[first]);
    }
  };
  let [layer, below, end] = [new Int32Array(count + 1), new Int32Array(count + 1), count + 1];
  for (let length = 1; length <= count; length++) {
    fillLayer(layer, below, length);
    if (length % KEPT_EVERY === 0) {
      kept.set(layer.subarray(0, count - length + 1), end);
      end += count - length + 1;
    }
    [layer, below] = [below, layer];
  }
  return performance.now() - start;
}

/** @param {import("@playwright/test").Page} page */
async function fillTwice(page) {
  const times = [];
  for (const coins of [row(5000), row(5000, 2)]) {
    times.push([await page.evaluate(fillInWasm, coins), await page.evaluate(fillInScript, coins)]);
  }
  return times;
}

console.log(`The table of 5,000 coins against the same loop on typed arrays, median of ${RUNS} pages`);
const pages = [];
// A small heat map warms the drawing code first, so that the seeks differ only by the fill.
while (pages.length < RUNS) pages.push(await visit(`coins?row=${row(400)}&step=9000`, fillTwice));
for (const [index, name] of ["A page's first", "Its second"].entries()) {
  const [wasm, script] = [0, 1].map((column) => median(pages.map((page) => page[index][column])));
  console.log(`  ${name}: ${ms(wasm)} against ${ms(script)}, ${(script / wasm).toFixed(1)} times faster`);
}
await finish();
