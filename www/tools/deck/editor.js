// A deck's slides as a list to edit, reorder and remove from, with undo.

import { el } from "perfect-play/tools/common/dom.js";
import { slideCard } from "perfect-play/tools/deck/card.js";
import { edit, insert, move, remove, rename } from "perfect-play/tools/deck/changes.js";
import { withNewId } from "perfect-play/tools/deck/format.js";
import { present } from "perfect-play/tools/present/show.js";

/** @typedef {import("perfect-play/tools/deck/changes.js").Change} Change */
/** @typedef {import("perfect-play/tools/deck/format.js").Deck} Deck */

export class Editor {
  list = el("ol", { class: "slides" });
  #message = el("span", { "aria-live": "polite" });
  #undoButton = el("button", { type: "button", class: "button", hidden: true, onclick: () => this.#undo() }, "Undo");
  /** What was last done, and the button that takes it back. */
  status = el("div", { class: "deck-status" }, this.#message, this.#undoButton);

  #store;
  #onShow;
  /** @type {Map<string, ReturnType<typeof slideCard>>} */
  #cards = new Map();
  /** @type {{ done: string, inverse: Change }[]} */
  #history = [];

  /**
   * @param {import("perfect-play/tools/deck/store.js").Store} store
   * @param {(deck: Deck) => void} onShow Told of the deck whenever it may have changed.
   */
  constructor(store, onShow) {
    this.#store = store;
    this.#onShow = onShow;
  }

  /** Brings the list up to date, leaving the focus and the caret where they are. */
  show() {
    const deck = this.#store.read();
    const focused = /** @type {HTMLElement | null} */ (document.activeElement);
    for (const [id, card] of this.#cards) {
      if (deck.slides.some((slide) => slide.id === id)) continue;
      card.element.remove();
      this.#cards.delete(id);
    }
    deck.slides.forEach((slide, index) => {
      const card = this.#cards.get(slide.id) ?? this.#newCard(slide.id);
      card.show(slide, index, deck.slides.length);
      const inItsPlace = this.list.children[index] ?? null;
      if (inItsPlace !== card.element) this.list.insertBefore(card.element, inItsPlace);
    });
    if (focused !== document.activeElement) focused?.focus();
    this.#onShow(deck);
  }

  /** @param {Change} change One that the field's own undo takes back. */
  type(change) {
    this.#store.change(change);
    this.show();
  }

  /** @param {import("perfect-play/tools/deck/format.js").Slide} slide */
  add(slide) {
    const entries = [withNewId(slide)];
    const number = this.#store.read().slides.length + 1;
    this.#do(`Added figure ${number}.`, insert(entries, Infinity), remove(entries));
  }

  clear() {
    const { title, slides } = this.#store.read();
    this.#do(
      "Emptied the deck.",
      (deck) => rename("")(remove(slides)(deck)),
      (deck) => rename(deck.title || title)(insert(slides, 0)(deck)),
    );
    this.#undoButton.focus();
  }

  /** @param {string} text */
  say(text) {
    this.#message.textContent = text;
    this.#undoButton.hidden = this.#history.length === 0;
  }

  /** @param {string} id */
  #newCard(id) {
    const find = () => {
      const { slides } = this.#store.read();
      return { slides, index: slides.findIndex((slide) => slide.id === id) };
    };
    const card = slideCard({
      edit: (fields) => this.type(edit(id, fields)),
      move: (by) => {
        const { slides, index } = find();
        if (!slides[index] || !slides[index + by]) return;
        this.#do(`Moved figure ${index + 1} to place ${index + by + 1}.`, move(id, index + by), move(id, index));
        card.element.scrollIntoView({ block: "nearest" });
      },
      remove: () => {
        const { slides, index } = find();
        const entries = slides.filter((slide) => slide.id === id);
        this.#do(`Removed figure ${index + 1}.`, remove(entries), insert(entries, index));
        this.#undoButton.focus();
      },
      present: () => {
        const { slides, index } = find();
        present(slides, { start: Math.max(index, 0) }).catch((error) => this.say(error.message));
      },
    });
    this.#cards.set(id, card);
    return card;
  }

  /** @type {(done: string, change: Change, inverse: Change) => void} */
  #do(done, change, inverse) {
    this.#history.push({ done, inverse });
    this.type(change);
    this.say(done);
  }

  #undo() {
    const last = this.#history.pop();
    if (!last) return;
    this.type(last.inverse);
    this.say(`Undone: ${last.done}`);
    if (this.#undoButton.hidden) this.list.querySelector("button")?.focus({ preventScroll: true });
  }
}
