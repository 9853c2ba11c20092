// Presents slides full screen, so that a clicker's two keys run everything.

import { useStyles } from "perfect-play/tools/common/dom.js";
import { atStep, isGame, stepsOf } from "perfect-play/tools/deck/slide.js";
import { actionOf, listKeys } from "perfect-play/tools/present/keys.js";
import { buildScreen } from "perfect-play/tools/present/screen.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */
/**
 * @typedef {object} Options
 * @property {number} [start] The slide to start on.
 * @property {boolean} [predict]
 * @property {boolean} [proof] Whether a game shows its proof, which gives the best move away.
 * @property {boolean} [wholeStory] Whether the steps before a figure's own can be reached too.
 */

/**
 * @param {Slide[]} slides
 * @param {Options} options
 */
export async function present(slides, options = {}) {
  await useStyles("tools/present/show.css");
  if (slides.length > 0 && !document.querySelector(".show")) new Show(slides, options).open();
}

class Show {
  #screen = buildScreen((action) => this.#act(action));
  #closing = new AbortController();
  #opener = /** @type {HTMLElement | null} */ (document.activeElement);
  #slides;
  #options;
  #index = 0;
  /** Whether the title and note fill the screen, in place of the figure. */
  #isOnCard = false;
  /** @type {HTMLDialogElement | undefined} */
  #help;

  /**
   * @param {Slide[]} slides
   * @param {Options} options
   */
  constructor(slides, options) {
    this.#slides = slides;
    this.#options = options;
  }

  open() {
    const { dialog, figure } = this.#screen;
    const { signal } = this.#closing;
    addEventListener("keydown", (event) => this.#onKey(event), { capture: true, signal });
    addEventListener("hashchange", () => dialog.close(), { signal });
    document.addEventListener("fullscreenchange", () => this.#onFullScreenChange(), { signal });
    dialog.addEventListener("close", () => this.#close());
    figure.addEventListener("perfect-play:edge", (event) => {
      this.#passEdge(/** @type {CustomEvent} */ (event).detail.direction);
    });
    figure.addEventListener("perfect-play:step", () => this.#sayPlace());

    this.#setDark(false);
    this.#setPredict(this.#options.predict ?? false);
    this.#setProof(this.#options.proof ?? false);
    document.body.append(dialog);
    dialog.showModal();
    this.#enter(this.#options.start ?? 0, 1);
    this.#act("fullScreen");
  }

  async #close() {
    this.#closing.abort();
    this.#help?.close();
    // Until full screen has ended, the page cannot take the focus back.
    if (document.fullscreenElement) await document.exitFullscreen().catch(() => {});
    this.#screen.dialog.remove();
    this.#opener?.focus({ preventScroll: true });
  }

  /** In full screen the browser keeps Esc to itself, and this is all that we hear of it. */
  #onFullScreenChange() {
    if (document.fullscreenElement) return;
    (this.#help?.open ? this.#help : this.#screen.dialog).close();
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const action = actionOf(event);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    if (this.#help?.open) this.#help.close();
    else this.#act(action);
  }

  /** @param {import("perfect-play/tools/present/screen.js").Action} action */
  #act(action) {
    const { dialog, room, figure, curtain, predict, proof, dark } = this.#screen;
    // The class must not miss a step behind the curtain.
    if (!curtain.hidden) return this.#setBlank(false);
    const isDark = dark.ariaChecked === "true";
    const actions = {
      next: () => this.#step(1),
      previous: () => this.#step(-1),
      first: () => figure.seek(0),
      last: () => figure.seek("last"),
      blank: () => this.#setBlank(true),
      predict: () => this.#setPredict(predict.ariaChecked !== "true"),
      proof: () => this.#setProof(proof.ariaChecked !== "true"),
      theme: () => this.#setDark(!isDark),
      note: () => this.#setCard(!this.#isOnCard),
      // Where the browser refuses, the window is filled all the same.
      fullScreen: () => room.requestFullscreen?.().catch(() => {}),
      help: () => (this.#help = listKeys(isDark ? "dark" : "light")),
      leave: () => dialog.close(),
    };
    actions[action]();
  }

  /** @param {1 | -1} direction */
  #step(direction) {
    const { figure } = this.#screen;
    const isBroken = !figure.shadowRoot?.querySelector(".player");
    if (this.#isOnCard && direction > 0) this.#setCard(false);
    else if (this.#isOnCard || isBroken) this.#passEdge(direction);
    else if (direction > 0) figure.next();
    else figure.previous();
  }

  /** @param {1 | -1} direction */
  #passEdge(direction) {
    if (direction < 0 && !this.#isOnCard && this.#needsCard()) this.#setCard(true);
    else if (this.#slides[this.#index + direction]) this.#enter(this.#index + direction, direction);
    else if (direction > 0) this.#sayPlace("The end");
  }

  /**
   * @param {number} index
   * @param {1 | -1} direction Going back lands on the slide's last step.
   */
  #enter(index, direction) {
    const { figure, words, title, note, predict, proof } = this.#screen;
    const slide = this.#slides[index];
    this.#index = index;
    title.textContent = slide.title.trim();
    note.textContent = slide.note.trim();
    words.hidden = !words.textContent;
    predict.hidden = isGame(slide.figure);
    proof.hidden = !predict.hidden;
    // Two slides may hold the same figure, and the second still starts afresh.
    figure.removeAttribute("figure");
    figure.setAttribute("figure", direction > 0 ? slide.figure : atStep(slide.figure, "last"));
    figure.setAttribute("steps", this.#options.wholeStory ? "" : stepsOf(slide));
    this.#setCard(false);
    this.#setCard(direction > 0 && this.#needsCard());
    this.#sayPlace();
  }

  /** Words too long for the heading come first on their own, so that the figure keeps its size. */
  #needsCard() {
    const { title, note } = this.#screen;
    return [title, note].some((text) => text.scrollHeight > text.clientHeight + 4);
  }

  /** @param {boolean} on */
  #setCard(on) {
    const { room, words, figure } = this.#screen;
    this.#isOnCard = figure.inert = on && !words.hidden;
    room.classList.toggle("on-card", this.#isOnCard);
    words.tabIndex = this.#isOnCard ? 0 : -1;
    if (!this.#screen.controls.contains(document.activeElement)) room.focus();
  }

  /** @param {boolean} on */
  #setBlank(on) {
    const { room, curtain, controls, figure } = this.#screen;
    curtain.hidden = !on;
    controls.inert = on;
    figure.inert = on || this.#isOnCard;
    (on ? curtain : room).focus();
  }

  /** @param {boolean} on */
  #setPredict(on) {
    this.#screen.predict.ariaChecked = String(on);
    this.#screen.figure.toggleAttribute("predict", on);
  }

  /** @param {boolean} on */
  #setProof(on) {
    this.#screen.proof.ariaChecked = String(on);
    this.#screen.figure.setAttribute("proof", String(on));
  }

  /** @param {boolean} on */
  #setDark(on) {
    const { dialog, figure, dark } = this.#screen;
    const theme = on ? "dark" : "light";
    dark.ariaChecked = String(on);
    dialog.className = `show ${theme}`;
    figure.setAttribute("theme", theme);
  }

  #sayPlace(remark = "") {
    const count = this.#slides.length;
    const place = count > 1 ? `${this.#index + 1} of ${count}` : "";
    this.#screen.place.textContent = [place, remark].filter(Boolean).join(" · ");
  }
}
