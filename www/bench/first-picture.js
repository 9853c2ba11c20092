// From a link to its first picture, beside the time that the downloads alone take.

import { finish, median, ms, ratio, row, RUNS, sites, visit } from "./support/visit.js";

/** In the page. @returns {Promise<number[]>} */
async function readTimes() {
  const files = performance.getEntriesByType("resource");
  const downloaded = Math.max(...files.map((file) => file.startTime + file.duration));
  return [await Reflect.get(window, "firstPicture"), downloaded];
}

const LINKS = [
  { name: "8 coins", figure: `coins?row=${row(8)}` },
  { name: "5,000 coins, the puzzle", figure: `coins?row=${row(5000)}` },
  { name: "5,000 coins, the full table", figure: `coins?row=${row(5000)}&step=last` },
];

console.log(`Link to first picture, median of ${RUNS} visits with an empty cache`);
for (const { name, figure } of LINKS) {
  const bySite = sites.map(() => /** @type {number[][]} */ ([]));
  for (let run = 0; run < RUNS; run++) {
    for (const [index, site] of sites.entries()) {
      bySite[index].push(await visit(figure, (page) => page.evaluate(readTimes), { site }));
    }
  }
  const pictures = bySite.map((runs) => median(runs.map(([picture]) => picture)));
  const downloads = median(bySite[0].map(([, downloaded]) => downloaded));
  const slowest = Math.max(...bySite[0].map(([picture]) => picture));
  console.log(`  ${name}: ${ms(pictures[0])}${ratio(pictures)} (slowest ${ms(slowest)}, downloads alone ${ms(downloads)})`);
}
await finish();
