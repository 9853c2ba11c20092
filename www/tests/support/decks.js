// Steps that the tests of decks and of presenting share.

import { expect } from "./fixtures.js";

/** Chooses an entry of the header's Teach menu. */
export async function teach(page, name) {
  await page.getByRole("button", { name: "Teach", exact: true }).click();
  await page.getByRole("dialog", { name: "Teach" }).getByText(name, { exact: true }).click();
}

/** Adds a figure to a deck, as a teacher does. Gives the dialog, which then says where it went. */
export async function addToDeck(page, figure, fields = {}) {
  await page.goto(`./#${figure}`);
  await teach(page, "Add to deck");
  const dialog = page.getByRole("dialog", { name: "Add to deck" });
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label).fill(value);
  await dialog.getByRole("button", { name: "Add", exact: true }).click();
  await expect(dialog.getByRole("status")).toContainText("Added");
  return dialog;
}

/** A deck as `VERSION/DATA`, written from docs/deck-format.md alone. */
export function deckText(slides, title = "A test") {
  const fields = slides.flatMap((slide) => [slide.figure, slide.until, slide.title, slide.note, slide.answer]);
  const ended = [title, ...fields].flatMap((field) => [Buffer.from(field ?? ""), Buffer.of(0xff)]);
  const payload = Buffer.concat(ended).toString("base64url");
  const hash = [...payload].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 0x811c9dc5);
  return `1/${payload}.${(hash >>> 0).toString(16).padStart(8, "0")}`;
}

/** Opens the deck of these slides from its link. */
export async function openDeck(page, slides, title = "A test") {
  await page.goto(`./#/deck/${deckText(slides, title)}`);
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
}

/** Prepares the worksheet of the deck on show. Gives its two parts. */
export async function worksheet(page) {
  await page.getByRole("button", { name: "Print worksheet" }).click();
  const [problems, key] = ["Worksheet", "Answer key"].map((name) => page.getByRole("region", { name }));
  await expect(problems).toBeVisible({ timeout: 60_000 });
  return { problems, key };
}

/** The parts of a presentation. */
export function presentation(page) {
  const show = page.getByRole("dialog", { name: "Presentation" });
  return { show, title: show.getByRole("heading", { level: 2 }), sentence: show.getByRole("status") };
}
