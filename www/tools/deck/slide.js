// What a slide's figure is, and which of its steps the slide shows.

import { describe } from "perfect-play/wasm.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */

/**
 * Throws an `Error` that names what is wrong with `figure`.
 * @param {string} figure
 */
export function about(figure) {
  const [canonical, game, view, , , last, step] = describe(figure);
  const isPlay = /[?&]view=play\b/.test(canonical) || view === "Play";
  return { canonical: String(canonical), name: `${game}: ${view}`, isPlay, step: Number(step), last: Number(last) };
}

/**
 * @param {string} figure
 * @returns {Slide}
 */
export function slideOf(figure) {
  return { figure: about(figure).canonical, until: "", title: "", note: "" };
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
 * The slide's steps, as the element's `steps` attribute takes them.
 * @param {Slide} slide
 */
export function stepsOf({ figure, until }) {
  const first = figure.match(/[?&]step=(\w+)/)?.[1] ?? "";
  return `${first}..${until}`;
}
