// From a link to its first picture, beside the time that the downloads alone take.

import { finish, median, ms, row, RUNS, visit } from "./support/visit.js";

async function readTimes() {
  const files = performance.getEntriesByType("resource");
  const downloaded = Math.max(...files.map((file) => file.startTime + file.duration));
  return [await Reflect.get(window, "firstPicture"), downloaded];
}

console.log(`Link to first picture, median of ${RUNS} visits with an empty cache`);
for (const [name, figure] of [
  ["8 coins", `coins?row=${row(8)}`],
  ["5,000 coins, the puzzle", `coins?row=${row(5000)}`],
  ["5,000 coins, the full table", `coins?row=${row(5000)}&step=last`],
]) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await visit(figure, (page) => page.evaluate(readTimes)));
  const [picture, downloads] = [0, 1].map((column) => median(runs.map((run) => run[column])));
  const slowest = Math.max(...runs.map((run) => run[0]));
  console.log(`  ${name}: ${ms(picture)} (slowest ${ms(slowest)}), ${(picture / downloads).toFixed(1)} times the downloads (${ms(downloads)})`);
}
await finish();
