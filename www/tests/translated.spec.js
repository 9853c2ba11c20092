// A browser's translator replaces the page's text nodes with its own.

import { expect, test } from "./support/fixtures.js";
import { drawn, embed, embedHead } from "./support/host.js";
import { openFigure, playerIn } from "./support/player.js";

test.use({ reducedMotion: "reduce" });

/** In the page: keeps every text under `root` in «marks», in Chrome's way or in Safari's. */
function translate(root, way) {
  const pass = () => {
    const walker = document.createTreeWalker(root.shadowRoot ?? root, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.data.startsWith("«") || text.parentElement.closest("style, script, option")) continue;
      const words = document.createTextNode(`«${text.data}»`);
      if (way === "text") text.replaceWith(words);
      else {
        const font = document.createElement("font");
        font.append(words);
        text.before(font);
        text.remove();
      }
    }
    requestAnimationFrame(pass);
  };
  pass();
}

/** Waits until `locator` says `words`, all of them translated. */
async function expectTranslated(locator, words) {
  await expect(locator).toHaveText(/^(«[^«»]*»|\s)+$/);
  await expect.poll(async () => (await locator.textContent()).replace(/[«»]/g, "")).toBe(words);
}

for (const way of ["font", "text"]) {
  test(`the page goes on working, translated into ${way} nodes`, async ({ page }) => {
    const player = await openFigure(page, "coins?row=8,15,3,7&step=8");
    const shown = [];
    for (const step of [8, 9, 10, 11]) {
      await player.slider.fill(String(step));
      await expect(player.slider).toHaveAttribute("aria-valuetext", new RegExp(`^Step ${step} `));
      shown.push([step, await player.sentence.textContent(), await page.getByRole("table").first().textContent()]);
    }
    await page.locator("body").evaluate(translate, way);
    for (const [step, sentence, table] of shown) {
      await player.slider.fill(String(step));
      await expectTranslated(player.sentence, sentence);
      await expectTranslated(page.getByRole("table").first(), table);
    }

    await openFigure(page, "nim?piles=8,6,3&view=play&help=ask");
    await player.button("«Hint»").click();
    await player.button("«Show the move»").click();
    await expect(player.sentence).toHaveText(/^«.*3 from pile 1/);
    await player.button("«More»").click();
    await player.button("«Show the proof»").click();
    await expect(page).toHaveURL(/proof=on/);
  });
}

test("so does an embed", async ({ page, openHost, baseURL }) => {
  await openHost(embedHead(baseURL) + embed("nim?piles=8,6,3"));
  await drawn(page);
  await page.locator("perfect-play").evaluate(translate, "font");
  const player = playerIn(page);
  await player.button("«Play»").click();
  await player.button("«Pause»").click();
  await player.button("«Your turn»").click();
  await expect(player.button("«Hint»")).toBeVisible();
});
