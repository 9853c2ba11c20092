// Each limit in the page, at the limit and just past it, and a search past its budget.

import { expect, test } from "./support/fixtures.js";
import { button, drawn, slider } from "./support/host.js";

const TABLE_BYTES = 6e6;
const LARGEST_PILE = "18446744073709551615";
const coins = (count) => Array.from({ length: count }, (_, place) => (place % 3 ? "" : "-") + 1e10).join(",");
const piles = (count) => Array(count).fill(LARGEST_PILE).join(",");
const padded = (length) => "nim?piles=2,1&utm_x=".padEnd(length, "a");

/** What is limited, the last figure that opens, the first that does not, and the stated limit. */
const LIMITS = [
  ["coins", `coins?row=${coins(5000)}`, `coins?row=${coins(5001)}`, "5,000"],
  ["random coins", "coins?random=5000", "coins?random=1000000000", "5,000"],
  ["a coin's value", "coins?row=10000000000,-10000000000", "coins?row=10000000001", "10,000,000,000"],
  ["piles", `nim?piles=${piles(64)}`, `nim?piles=${piles(65)}`, "64"],
  ["a pile", `nim?piles=${LARGEST_PILE},1`, "nim?piles=18446744073709551616", "18,446,744,073,709,551,615"],
  ["a length", "lava?length=1000&grid=0.001", "lava?length=1000.001", "1,000 km"],
  ["players", "lava?length=3&players=6&side=none", "lava?length=3&players=7", "2 to 6"],
  ["a side", "squares?size=64x64&sides=up-to&view=mirror", "squares?size=64x65", "64"],
  ["characters", padded(200_000), padded(200_001), "200,000"],
];

test.describe.configure({ timeout: 180_000 });

const wasmBytes = (page) =>
  page.evaluate(async () => (await (await import("perfect-play/wasm/page.js")).default()).memory.buffer.byteLength);

for (const [what, at, past, limit] of LIMITS) {
  test(`the limit on ${what}`, async ({ page }) => {
    await page.goto(`./#${at}`);
    await drawn(page);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await expect(slider(page)).toHaveAttribute("max", /[1-9]/);
    await slider(page).press("End");
    await expect(slider(page)).not.toHaveValue("0");
    expect(await wasmBytes(page)).toBeLessThan(256e6);

    await page.evaluate((figure) => (location.hash = figure), past);
    await expect(page.getByRole("alert")).toContainText(limit);
    await slider(page).press("Home");
    await expect(slider(page)).toHaveValue("0");
  });
}

test("the largest table costs nothing until a step needs it", async ({ page }) => {
  await page.goto("./#coins?random=5000");
  await drawn(page);
  expect(await wasmBytes(page)).toBeLessThan(TABLE_BYTES);
  await button(page, "Next step").click();
  await expect.poll(() => wasmBytes(page)).toBeGreaterThan(TABLE_BYTES);
});

for (const [view, most] of [["tree", 12], ["memo", 60]]) {
  test(`${view} shows ${most} coins, and past that offers the table`, async ({ page }) => {
    const offer = page.getByRole("button", { name: /table/i });
    await page.goto(`./#coins?random=${most}&view=${view}`);
    await button(page, "Next step").click();
    await expect(slider(page)).toHaveValue("1");
    await page.goto(`./#coins?random=${most + 1}&view=${view}`);
    await expect(page.getByRole("status")).toContainText(String(most));
    await offer.click();
    await expect(page).toHaveURL(new RegExp(`#coins\\?random=${most + 1}$`));
  });
}

for (const figure of ["lava?length=90&grid=1&view=play", "squares?size=10x8&sides=up-to"]) {
  test(`${figure} is not solved exactly, and can be used meanwhile`, async ({ page }) => {
    await page.goto("./#nim");
    await drawn(page);
    // All in the page, since the search may end between two of the test's calls.
    const answersInMidSearch = await page.evaluate(async (figure) => {
      const pause = () => new Promise((resolve) => setTimeout(resolve));
      const isSearching = () => Boolean(document.querySelector("[aria-label=Searching]"));
      location.hash = figure;
      while (!isSearching()) await pause();
      const theme = document.querySelector("[title='Dark theme']");
      theme.click();
      await pause();
      return theme.ariaPressed === "true" && isSearching();
    }, figure);
    expect(answersInMidSearch).toBe(true);
    const searching = page.getByRole("progressbar", { name: "Searching" });
    await expect(searching).toBeHidden({ timeout: 150_000 });
    await expect(page.getByRole("main")).toContainText(/not solved exactly/i);
    expect(await wasmBytes(page)).toBeLessThan(256e6);
  });
}
