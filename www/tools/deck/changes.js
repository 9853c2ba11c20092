// What can be done to a deck. Each change finds its slide by id, so that it still means the
// same on a deck that another tab has changed meanwhile.

import { withNewId } from "perfect-play/tools/deck/format.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Deck} Deck */
/** @typedef {import("perfect-play/tools/deck/format.js").Entry} Entry */
/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */
/** @typedef {(deck: Deck) => Deck} Change */

/** @type {(title: string) => Change} */
export const rename = (title) => (deck) => ({ ...deck, title });

/** @type {(id: string, fields: Partial<Slide>) => Change} */
export const edit = (id, fields) => (deck) => ({
  ...deck,
  slides: deck.slides.map((slide) => (slide.id === id ? { ...slide, ...fields } : slide)),
});

/** @type {(entries: Entry[]) => Change} */
export const remove = (entries) => (deck) => ({
  ...deck,
  slides: deck.slides.filter((slide) => !entries.some(({ id }) => id === slide.id)),
});

/** @type {(entries: Entry[], index: number) => Change} */
export const insert = (entries, index) => (deck) => ({
  ...deck,
  slides: remove(entries)(deck).slides.toSpliced(index, 0, ...entries),
});

/** @type {(slides: Slide[]) => Change} */
export const append = (slides) => insert(slides.map(withNewId), Infinity);

/** @type {(id: string, index: number) => Change} */
export const move = (id, index) => (deck) =>
  insert(deck.slides.filter((slide) => slide.id === id), index)(deck);
