// A deck on paper: a worksheet with empty tables, and then its answer key.

import { el } from "perfect-play/tools/common/dom.js";
import { about, puzzleOf } from "perfect-play/tools/deck/slide.js";
import { exercise } from "perfect-play/wasm.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */
/** @typedef {{ slides: Slide[], name: string, task: string, answer?: string, empty?: Picture, full?: Picture }} Problem */
/** @typedef {{ svg: string, description: string }} Picture */

/** Across A4 or Letter, this prints a figure's smallest text at about 7 points. */
const WIDTH = 860;

/** @param {import("perfect-play/tools/deck/format.js").Deck} deck */
export function handout(deck) {
  const title = () => el("bdi", {}, deck.title.trim() || "Perfect Play");
  const problems = problemsOf(deck.slides);
  const blank = (/** @type {string} */ label) => el("span", { class: "blank" }, label);
  return [
    el(
      "section",
      { "aria-label": "Worksheet" },
      el("header", {}, el("h2", {}, title()), blank("Name"), blank("Date")),
      ...problems.map(onWorksheet),
    ),
    el(
      "section",
      { "aria-label": "Answer key" },
      el("header", {}, el("h2", {}, "Answer key: ", title())),
      ...problems.map(inKey),
    ),
  ];
}

/**
 * Neighbours that come to the same puzzle, such as different steps of one figure, are one problem.
 * @param {Slide[]} slides
 */
function problemsOf(slides) {
  /** @type {Problem[]} */
  const problems = [];
  const printed = (/** @type {Problem} */ { task, answer, empty }) => [task, answer, empty?.svg].join();
  for (const problem of slides.map(problemOf)) {
    const previous = problems.at(-1);
    if (previous && printed(previous) === printed(problem)) previous.slides.push(...problem.slides);
    else problems.push(problem);
  }
  return problems;
}

/**
 * @param {Slide} slide
 * @returns {Problem}
 */
function problemOf(slide) {
  try {
    const puzzle = puzzleOf(slide.figure);
    const [svg, task, answer, description] = exercise(puzzle, WIDTH, false);
    const [solved, , , solvedDescription] = exercise(puzzle, WIDTH, true);
    const name = slide.title || about(puzzle).name;
    const full = { svg: solved, description: solvedDescription };
    return { slides: [slide], name, task, answer, empty: { svg, description }, full };
  } catch (error) {
    const task = `This figure cannot be drawn. ${/** @type {Error} */ (error).message}`;
    return { slides: [slide], name: slide.title, task };
  }
}

/** @type {(problem: Problem, index: number) => HTMLElement} */
function onWorksheet({ slides, name, task, empty }, index) {
  const words = slides.flatMap(({ title, note }, at) => [
    at > 0 && title && el("h4", { dir: "auto" }, title),
    note && el("p", { class: "own", dir: "auto" }, note),
  ]);
  const line = empty && el("p", { class: "blank" }, "Answer");
  return el("article", {}, heading(name, index), ...words, el("p", {}, task), empty && drawn(empty), line);
}

/** @type {(problem: Problem, index: number) => HTMLElement} */
function inKey({ slides, name, task, answer, full }, index) {
  const teachers = slides
    .filter((slide) => slide.answer)
    .map(({ note, answer }) => el("p", { class: "own", dir: "auto" }, note, " ", el("b", {}, answer)));
  const line = answer && el("p", {}, el("b", {}, "Answer: "), answer);
  return el("article", {}, heading(name, index), ...teachers, el("p", {}, task), full && drawn(full), line);
}

/** @type {(name: string, index: number) => HTMLElement} */
function heading(name, index) {
  return el("h3", {}, `${index + 1}. `, el("bdi", {}, name));
}

/** @param {Picture} picture */
function drawn({ svg, description }) {
  const picture = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  return el("div", { role: "img", "aria-label": description }, picture);
}
