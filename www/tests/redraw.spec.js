// The picture and its reading are rewritten in place, and must end as if drawn afresh.

import { expect, test } from "./support/fixtures.js";
import { openFigure, playerIn } from "./support/player.js";

const FIGURES = [
  "coins",
  "coins?random=40",
  "coins?random=40&layout=grid&color=move",
  "coins?random=300",
  "coins?random=7&view=tree",
  "coins?random=9&view=shortcut",
  "nim?piles=9,6,4,10",
  "lava?length=7",
  "squares?size=5x5&sides=up-to&view=mirror",
];

/** Each element of the board and of its reading, with its attributes in one order. */
function drawing(page) {
  const elements = playerIn(page).board.locator("g *").or(page.locator(".frame > .unseen *"));
  return elements.evaluateAll((nodes) =>
    nodes.map((node) => {
      const attributes = [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort();
      return [node.namespaceURI, node.tagName, ...attributes, node.childElementCount || node.textContent].join(" ");
    }),
  );
}

for (const figure of FIGURES) {
  test(`${figure} ends as if drawn afresh, whatever came before`, async ({ page, context }) => {
    const player = await openFigure(page, figure);
    await expect(page.getByRole("progressbar")).toHaveCount(0);
    const last = await player.lastStep();
    // Within each run, a seek interrupts the motion of the one before.
    for (const shares of [[1], [0.1, 0.97, 0.5], [0.8, 0], [0.3, 0.02, 0.7]]) {
      const steps = shares.map((share) => Math.round(share * last));
      for (const step of steps) await player.slider.fill(String(step));
      if (steps.length === 2) await player.button("Dark theme").click();

      const fresh = await context.newPage();
      await openFigure(fresh, `${figure}${figure.includes("?") ? "&" : "?"}step=${steps.at(-1)}`);
      await expect(async () => {
        const expected = await drawing(fresh);
        expect(expected.length).toBeGreaterThan(10);
        expect(await drawing(page)).toEqual(expected);
      }).toPass({ timeout: 10_000 });
      await fresh.close();
    }
  });
}

test("a seek within a large table rewrites its elements, and builds few", async ({ page }) => {
  const player = await openFigure(page, "coins?random=40&step=200");
  const shapes = player.board.locator("g > *");
  const words = await shapes.allTextContents();
  await shapes.evaluateAll((nodes) => nodes.forEach((node) => (node.wasThere = true)));
  await player.slider.fill("450");
  await expect.poll(() => shapes.allTextContents()).not.toEqual(words);
  const built = await shapes.evaluateAll((nodes) => nodes.filter((node) => !node.wasThere).length);
  expect(built).toBeLessThan(words.length / 5);
});

test("steps that outrun their motion leave no growing trail of fading shapes", async ({ page }) => {
  const player = await openFigure(page, "coins?random=40&step=195");
  const counts = await player.board.locator("g").evaluate(async (group) => {
    const counts = [];
    while (counts.length < 20) {
      counts.push(group.childElementCount);
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true }));
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    }
    return counts;
  });
  await player.expectStep(215);
  expect(Math.max(...counts)).toBeGreaterThan(counts[0]);
  expect(Math.max(...counts)).toBeLessThan(1.25 * counts[0]);
});
