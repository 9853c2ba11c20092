// The page's Present button: the figure on show, as a deck of one.

import { present } from "perfect-play/tools/present/show.js";

/** @param {string} figure */
export default async function presentFigure(figure) {
  /** @param {string} name */
  const control = (name) =>
    [...document.querySelectorAll(".player button")].find((button) => button.textContent === name);

  /** @type {HTMLElement | undefined} */ (control("Pause"))?.click();
  const predict = control("Predict")?.getAttribute("aria-checked") === "true";
  const proof = control("Proof")?.getAttribute("aria-pressed") === "true";
  await present([{ figure, until: "", title: "", note: "", answer: "" }], { predict, proof, wholeStory: true });
}
