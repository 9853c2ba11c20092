// Memory at 5,000 coins, and then over 1,000 changes of figure.

import { finish, row, visit } from "./support/visit.js";

const FIGURES = ["coins?random=5000", "nim?piles=8,6,3", "lava?length=21", "coins?random=40", "squares?size=7x5"];

/** In the page. @param {string} figure */
function open(figure) {
  return new Promise((resolve) => {
    addEventListener("hashchange", () => setTimeout(resolve, 100), { once: true });
    location.hash = figure;
  });
}

/** In the page. */
async function wasmBytes() {
  const wasm = await (await import("perfect-play/start.js")).startWasm("page");
  // It has started already, so this only gives its exports.
  return (await wasm.default({ module_or_path: "" })).memory.buffer.byteLength;
}

console.log("Memory");
await visit(`coins?row=${row(5000)}&step=last`, async (page) => {
  const tools = await page.context().newCDPSession(page);
  /** @param {string} when */
  const report = async (when) => {
    await tools.send("HeapProfiler.collectGarbage");
    const { usedSize } = await tools.send("Runtime.getHeapUsage");
    const { nodes } = await tools.send("Memory.getDOMCounters");
    const [wasm, script] = [await page.evaluate(wasmBytes), usedSize].map((bytes) => (bytes / 1e6).toFixed(1));
    console.log(`  ${when}: wasm ${wasm} MB, script ${script} MB, ${nodes} nodes`);
  };
  await report("5,000 coins");
  for (let change = 1; change <= 1000; change++) {
    await page.evaluate(open, `${FIGURES[change % FIGURES.length]}&step=last&seed=${change}`);
    if (change % 250 === 0) await report(`After ${change} changes of figure`);
  }
});
await finish();
