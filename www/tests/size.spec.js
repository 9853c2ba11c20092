// Catches an accident that swells the download, on the requests that a browser really makes.

import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.js";
import { drawn, embed, embedHead } from "./support/host.js";

const MOST_BYTES = 550_000;
/** Both are over that limit today. Until they are not, these catch their accidents. */
const MOST_BYTES_TODAY = { "player.wasm": 660_000, "page.wasm": 750_000 };

/** Checks all that `open` asks of the site until a wasm draws, and that it asks for no other wasm. */
async function expectLean(page, baseURL, open, wasm, most = MOST_BYTES_TODAY[wasm]) {
  const requested = new Set();
  page.on("request", (request) => request.url().startsWith(baseURL) && requested.add(request.url()));
  // What waits for an idle moment is no part of the first picture.
  await page.addInitScript(() => (window.requestIdleCallback = () => 0));
  await open();
  await expect(page.locator("#loading")).toHaveCount(0);
  await drawn(page);

  const urls = [...requested];
  expect(urls.filter((url) => url.endsWith(".wasm"))).toEqual([expect.stringContaining(wasm)]);
  let total = 0;
  const sizes = [];
  for (const url of urls) {
    // Fetched again, because the browser does not keep the body of a streamed wasm.
    const size = gzipSync(await (await page.request.get(url)).body()).length;
    total += size;
    sizes.push(`${size} ${url}`);
  }
  expect(total, `gzipped bytes:\n${sizes.join("\n")}`).toBeLessThanOrEqual(most);
}

for (const address of ["./", "./#lava"]) {
  test(`${address} downloads only the page, and has not swollen`, async ({ page, baseURL }) => {
    await expectLean(page, baseURL, () => page.goto(address), "page.wasm");
  });
}

test.fail("a figure's link is within the limit: not yet, as docs/performance.md explains", async ({ page, baseURL }) => {
  await expectLean(page, baseURL, () => page.goto("./#lava"), "page.wasm", MOST_BYTES);
});

test.fail("an embed is within the limit: not yet either", async ({ page, baseURL }) => {
  await expectLean(page, baseURL, () => page.goto("embed.html#nim"), "player.wasm", MOST_BYTES);
});

test("an iframe downloads only the player", async ({ page, baseURL }) => {
  await expectLean(page, baseURL, () => page.goto("embed.html#nim"), "player.wasm");
});

test("an embed downloads only the player", async ({ page, openHost, baseURL }) => {
  const html = embedHead(baseURL) + embed("coins") + embed("nim");
  await expectLean(page, baseURL, () => openHost(html), "player.wasm");
});
