// What a slide's figure is, and which of its steps the slide shows.

import { describe } from "perfect-play/wasm.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */

/**
 * Throws an `Error` that names what is wrong with `figure`.
 * @param {string} figure
 */
export function about(figure) {
  const [canonical, game, view, , , last, step] = describe(figure);
  const isPlay = view === "Play";
  return { canonical: String(canonical), name: `${game}: ${view}`, isPlay, step: Number(step), last: Number(last) };
}

/**
 * Whether it is played, and not explained. A figure that cannot be opened is neither.
 * @param {string} figure
 */
export function isGame(figure) {
  try {
    return about(figure).isPlay;
  } catch {
    return false;
  }
}

/**
 * @param {string} figure
 * @returns {Slide}
 */
export function slideOf(figure) {
  return { figure: about(figure).canonical, until: "", title: "", note: "", answer: "" };
}

/**
 * @param {string} figure A canonical figure string.
 * @param {number | string} step
 */
export function atStep(figure, step) {
  const [game, query] = figure.split("?");
  const keys = query?.split("&").filter((key) => !key.startsWith("step=")) ?? [];
  return `${game}?${[...keys, `step=${step}`].join("&")}`;
}

/**
 * The figure to set on paper: a game stands as the slide first shows it.
 * @param {string} figure
 */
export function puzzleOf(figure) {
  const { canonical, isPlay, step } = about(figure);
  const upToStep = (/** @type {string} */ moves) => moves.split(",", step).join();
  return isPlay ? canonical.replace(/(?<=[?&]moves=)[^&]*/, upToStep) : canonical;
}

/**
 * The slide's steps, as the element's `steps` attribute takes them.
 * @param {Slide} slide
 */
export function stepsOf({ figure, until }) {
  const first = figure.match(/[?&]step=(\w+)/)?.[1] ?? "";
  return `${first}..${until}`;
}
