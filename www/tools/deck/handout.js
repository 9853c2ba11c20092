// A deck on paper: a worksheet with empty tables, and then its answer key.

import { el } from "perfect-play/tools/common/dom.js";
import { about, atStep } from "perfect-play/tools/deck/slide.js";
import { exercise } from "perfect-play/wasm.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */

/** Across A4 or Letter, this prints a figure's smallest text at about 7 points. */
const WIDTH = 860;

/** @param {import("perfect-play/tools/deck/format.js").Deck} deck */
export function handout(deck) {
  const title = () => el("bdi", {}, deck.title.trim() || "Perfect Play");
  const groups = byPuzzle(deck.slides);
  const blank = (/** @type {string} */ label) => el("span", { class: "blank" }, label);
  return [
    el(
      "section",
      { "aria-label": "Worksheet" },
      el("header", {}, el("h2", {}, title()), blank("Name"), blank("Date")),
      ...groups.map((slides, index) => problem(slides, index + 1, false)),
    ),
    el(
      "section",
      { "aria-label": "Answer key" },
      el("header", {}, el("h2", {}, "Answer key: ", title())),
      ...groups.map((slides, index) => problem(slides, index + 1, true)),
    ),
  ];
}

/**
 * Neighbours that show different steps of one figure are one problem on paper.
 * @param {Slide[]} slides
 */
function byPuzzle(slides) {
  /** @type {Slide[][]} */
  const groups = [];
  slides.forEach((slide, index) => {
    const isSame = index > 0 && atStep(slide.figure, 0) === atStep(slides[index - 1].figure, 0);
    if (isSame) groups[groups.length - 1].push(slide);
    else groups.push([slide]);
  });
  return groups;
}

/**
 * @param {Slide[]} slides
 * @param {number} number
 * @param {boolean} isKey
 */
function problem(slides, number, isKey) {
  const [{ figure, title }] = slides;
  const name = el("bdi", {}, title);
  const element = el("article", {}, el("h3", {}, `${number}. `, name));
  slides.forEach((slide, index) => {
    if (index > 0 && slide.title && !isKey) element.append(el("h4", { dir: "auto" }, slide.title));
    if (slide.note && !isKey) element.append(el("p", { class: "own", dir: "auto" }, slide.note));
  });
  try {
    name.textContent ||= about(figure).name;
    const [svg, task, answer, description] = exercise(figure, WIDTH, isKey);
    const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
    element.append(
      el("p", {}, task),
      el("div", { role: "img", "aria-label": description }, picture),
      isKey ? el("p", {}, el("b", {}, "Answer: "), answer) : el("p", { class: "blank" }, "Answer"),
    );
  } catch (error) {
    element.append(el("p", {}, `This figure cannot be drawn. ${/** @type {Error} */ (error).message}`));
  }
  return element;
}
