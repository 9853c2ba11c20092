// The table of 5,000 coins, beside the same loop on typed arrays.

import { finish, median, ms, row, RUNS, visit } from "./support/visit.js";

/**
 * In the page: the time from opening a figure in mid-table to its sentence, which comes after the
 * fill's last slice. Reading the row and drawing count too, so the fill alone takes less.
 * @param {number[]} coins
 */
async function fillInWasm(coins) {
  const figure = document.createElement("perfect-play");
  figure.setAttribute("figure", `coins?row=${coins}&step=6000`);
  const root = /** @type {ShadowRoot} */ (figure.shadowRoot);
  let [sentence, changedAt] = ["", NaN];
  new MutationObserver(() => {
    const now = root.querySelector("[role=status]")?.textContent ?? "";
    if (now !== sentence) [sentence, changedAt] = [now, performance.now()];
  }).observe(root, { childList: true, characterData: true, subtree: true });
  const start = performance.now();
  document.body.prepend(figure);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  figure.remove();
  return changedAt - start;
}

/**
 * In the page: the solver's loop, which keeps the same layers. Returns the time of its first run,
 * and the best of five, by when the engine has optimised it.
 * @param {number[]} coins
 */
function fillInScript(coins) {
  const KEPT_EVERY = 8;
  const [values, count] = [Int32Array.from(coins), coins.length];
  const layers = Math.floor(count / KEPT_EVERY) + 1;
  /** @param {Int32Array} layer @param {Int32Array} below @param {number} length */
  const fillLayer = (layer, below, length) => {
    for (let first = 0; first + length <= count; first++) {
      layer[first] = Math.max(values[first] - below[first + 1], values[first + length - 1] - below[first]);
    }
  };
  const fill = () => {
    const start = performance.now();
    const kept = new Int32Array(layers * (count + 1) - (KEPT_EVERY * layers * (layers - 1)) / 2);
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
  };
  const times = Array.from({ length: 5 }, fill);
  return [times[0], Math.min(...times)];
}

/** @param {import("@playwright/test").Page} page */
async function fillTwice(page) {
  const wasm = [await page.evaluate(fillInWasm, row(5000)), await page.evaluate(fillInWasm, row(5000, 2))];
  const script = await page.evaluate(fillInScript, row(5000));
  return [[wasm[0], script[0]], [wasm[1], script[1]], [wasm[0], script[1]]];
}

console.log(`Filling and drawing the table of 5,000 coins, against the fill alone on typed arrays, median of ${RUNS} pages`);
/** @type {number[][][]} */
const pages = [];
// A small heat map warms the drawing code first.
while (pages.length < RUNS) pages.push(await visit(`coins?row=${row(400)}&step=9000`, fillTwice));
const PAIRS = ["Each one's first fill", "Both warmed up", "Our first against the script's best"];
for (const [index, name] of PAIRS.entries()) {
  const [wasm, script] = [0, 1].map((column) => median(pages.map((page) => page[index][column])));
  console.log(`  ${name}: ${ms(wasm)} against ${ms(script)}, ${(wasm / script).toFixed(2)} times as long`);
}
await finish();
