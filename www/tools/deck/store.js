// Where a deck is kept: your own in the browser's storage, anyone else's in the address.

import { EMPTY, fragmentOf, parse, write } from "perfect-play/tools/deck/format.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Deck} Deck */
/** @typedef {import("perfect-play/tools/deck/changes.js").Change} Change */
/**
 * @typedef {object} Place
 * @property {() => Deck} load Like `save`, it throws an `Error` that says why it cannot.
 * @property {(deck: Deck) => void} save
 * @property {boolean} [isFleeting] Whether what it keeps goes with the tab.
 */

const KEY = "perfect-play:deck";

/** What is in storage is not a deck that this page can read, and so is left as it is. */
export class Unreadable extends Error {}

export class Store {
  /** @type {Error | undefined} Why the deck is not being kept. */
  problem;
  #place;
  /** @type {Change[]} Not kept yet. They are made again on whatever the place holds by then. */
  #pending = [];
  /** @param {Event} event */
  #holdPage = (event) => event.preventDefault();

  /** @param {Place} place */
  constructor(place) {
    this.#place = place;
  }

  /** The deck as it stands, another tab's changes included. */
  read() {
    return this.#pending.reduce((deck, change) => change(deck), this.#load() ?? EMPTY);
  }

  /** @param {Change} change */
  change(change) {
    this.#pending.push(change);
    try {
      if (this.#load()) {
        this.#place.save(this.read());
        this.#pending = [];
        this.problem = undefined;
      }
    } catch (error) {
      this.problem = /** @type {Error} */ (error);
    }
    if (this.problem || this.#place.isFleeting) addEventListener("beforeunload", this.#holdPage);
    else this.letPageGo();
  }

  /** Stops asking before the page closes, as the changes so far are safe. */
  letPageGo() {
    removeEventListener("beforeunload", this.#holdPage);
  }

  #load() {
    try {
      return this.#place.load();
    } catch (error) {
      this.problem = /** @type {Error} */ (error);
    }
  }
}

/** Your own deck. In storage it is its text form and then its slides' ids, with spaces between. */
export const ownDeck = new Store({
  load() {
    const stored = storedText();
    if (stored === null) return EMPTY;
    const [text, ...ids] = stored.split(" ");
    try {
      return parse(text, ids);
    } catch (cause) {
      const reason = "The deck kept in this browser is damaged, or from a newer Perfect Play, and is left untouched.";
      throw new Unreadable(reason, { cause });
    }
  },
  save(deck) {
    const stored = [write(deck), ...deck.slides.map(({ id }) => id)].join(" ");
    try {
      localStorage.setItem(KEY, stored);
    } catch (cause) {
      throw new Error("This browser’s storage is full, or closed to this page.", { cause });
    }
  },
});

/** What storage holds, readable or not. */
export function storedText() {
  try {
    return localStorage.getItem(KEY);
  } catch (cause) {
    throw new Error("This browser’s storage is unavailable to this page.", { cause });
  }
}

/** Clears storage of a deck that cannot be read, and keeps what was made since in its place. */
export function dropUnreadable() {
  localStorage.removeItem(KEY);
  ownDeck.change((deck) => deck);
}

/** @type {Store | undefined} The deck from a link or a file that was opened last. */
export let openedDeck;
/** The fragment that the browser's history has for it. */
let openedAt = "";

/**
 * A deck from a link or a file. Changing it changes the address, and nothing else.
 * @param {string} text `VERSION/DATA`
 */
export function linkedDeck(text) {
  let current = parse(text);
  const fragment = fragmentOf(current);
  // Back leads to the address from before figures were added on other pages.
  if (openedDeck && [openedAt, fragmentOf(openedDeck.read())].includes(fragment)) {
    putInAddress(openedDeck.read());
    return openedDeck;
  }
  openedDeck?.letPageGo();
  openedAt = fragment;
  return (openedDeck = new Store({
    isFleeting: true,
    load: () => current,
    save(deck) {
      if (location.hash.startsWith("#/deck/")) putInAddress(deck);
      current = deck;
    },
  }));
}

/** @param {Deck} deck */
function putInAddress(deck) {
  try {
    history.replaceState(null, "", fragmentOf(deck));
  } catch (cause) {
    throw new Error("This browser would not put the deck in its address.", { cause });
  }
  openedAt = fragmentOf(deck);
}
