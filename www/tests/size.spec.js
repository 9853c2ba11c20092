// Holds the download budget, on the requests that a browser really makes.

import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";

const BUDGET = 250_000;

/** Checks all that `open` downloads from anywhere but the host page, until the network rests. */
async function expectWithinBudget(page, open, isHostPage = () => false) {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  await open();
  await page.waitForFunction(() => customElements.get("perfect-play"));
  await page.waitForLoadState("networkidle");

  const downloads = responses.filter((response) => !isHostPage(response));
  expect(downloads.filter((response) => response.url().endsWith(".wasm.bin"))).toHaveLength(1);
  let total = 0;
  const sizes = [];
  for (const response of downloads) {
    // Fetched again, because the browser does not keep the body of a streamed wasm.
    const size = gzipSync(await (await page.request.get(response.url())).body()).length;
    total += size;
    sizes.push(`${size} ${response.url()}`);
  }
  expect(total, `gzipped bytes:\n${sizes.join("\n")}`).toBeLessThanOrEqual(BUDGET);
}

for (const address of ["./", "./#lava", "embed.html#nim"]) {
  test(`${address} keeps to the download budget`, async ({ page }) => {
    await expectWithinBudget(page, () => page.goto(address));
  });
}

test("an embed keeps to the download budget", async ({ page, openHost, baseURL }) => {
  const html = `<script type="module" src="${baseURL}embed.js"></script>
    <perfect-play figure="coins"></perfect-play><perfect-play figure="nim"></perfect-play>`;
  const isHostPage = (response) => new URL(response.url()).origin === new URL(page.url()).origin;
  await expectWithinBudget(page, () => openHost(html), isHostPage);
});
