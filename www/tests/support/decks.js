// Steps that the tests of decks and of presenting share.

import { expect } from "./fixtures.js";

/** Adds a figure to the person's own deck, as a teacher does. */
export async function addToDeck(page, figure, fields = {}) {
  await page.goto(`./#${figure}`);
  await page.getByRole("button", { name: "Add to deck" }).click();
  const dialog = page.getByRole("dialog", { name: "Add to deck" });
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
}

/** Opens the deck of these slides from its link. */
export async function openDeck(page, slides, title = "A test") {
  await page.goto("./#/deck");
  await expect(page.getByLabel("Deck title")).toBeVisible();
  const fragment = await page.evaluate(
    async (deck) => (await import("perfect-play/tools/deck/format.js")).fragmentOf(deck),
    { title, slides: slides.map((slide) => ({ until: "", title: "", note: "", answer: "", ...slide })) },
  );
  await page.goto(`./${fragment}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
}

/** The parts of a presentation. */
export function presentation(page) {
  const show = page.getByRole("dialog", { name: "Presentation" });
  return { show, title: show.getByRole("heading", { level: 2 }), sentence: show.getByRole("status") };
}
