// Decks as objects, to and from the text that the wasm reads and writes.

import { readDeck, writeDeck } from "perfect-play/wasm.js";

/**
 * @typedef {object} Slide
 * @property {string} figure A figure string, at the first step to show.
 * @property {string} until The last step to show, or "" for the end.
 * @property {string} title
 * @property {string} note
 * @property {string} answer To the note, for the answer key alone.
 */
/** @typedef {Slide & { id: string }} Entry A slide in a deck. Its id holds while others move. */
/** @typedef {{ title: string, slides: Entry[] }} Deck */

/** @type {Deck} */
export const EMPTY = { title: "", slides: [] };

/**
 * @param {Slide} slide
 * @returns {Entry}
 */
export function withNewId(slide) {
  return { ...slide, id: Math.random().toString(36).slice(2) };
}

/**
 * Throws an `Error` if the deck is damaged, cut off or newer.
 * @param {string} text `VERSION/DATA`
 * @param {unknown[]} ids The slides' ids, where they are known.
 * @returns {Deck}
 */
export function parse(text, ids = []) {
  const [title, ...fields] = readDeck(text);
  /** @type {Entry[]} */
  const slides = [];
  while (fields.length > 0) {
    const [figure, until, title, note, answer] = fields.splice(0, 5);
    slides.push({ id: String(ids[slides.length] ?? slides.length), figure, until, title, note, answer });
  }
  return { title, slides };
}

/**
 * The deck as `VERSION/DATA`.
 * @param {{ title: string, slides: Slide[] }} deck
 */
export function write({ title, slides }) {
  return writeDeck([title, ...slides.flatMap((slide) => [slide.figure, slide.until, slide.title, slide.note, slide.answer])]);
}

/**
 * The fragment that opens a deck.
 * @param {{ title: string, slides: Slide[] }} deck
 */
export function fragmentOf(deck) {
  return `#/deck/${write(deck)}`;
}

/**
 * What to call a deck that is not your own.
 * @param {Deck} deck
 */
export function nameOf({ title }) {
  return title.trim() || "A deck";
}
