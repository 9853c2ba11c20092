// One slide in the editor: its picture, its fields, and what can be done with it.

import { el } from "perfect-play/tools/common/dom.js";
import { slideFields } from "perfect-play/tools/deck/fields.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */
/**
 * @typedef {object} Actions
 * @property {(fields: Partial<Slide>) => void} edit
 * @property {(by: number) => void} move
 * @property {() => void} remove
 * @property {() => void} present
 */

/** @param {Actions} actions */
export function slideCard(actions) {
  /** @type {(name: string, act: () => void) => HTMLButtonElement} */
  const button = (name, act) => {
    // By a double click's second half, another slide's button lies under the pointer.
    const onclick = (/** @type {MouseEvent} */ event) => event.detail > 1 || act();
    return el("button", { type: "button", class: "button", onclick }, name);
  };
  const up = button("Move up", () => actions.move(-1));
  const down = button("Move down", () => actions.move(1));
  const heading = el("h2");
  const picture = el("perfect-play", { controls: "none", proof: "false", inert: true });
  const link = el("a", { class: "slide-picture" }, picture);
  const fields = slideFields(actions.edit);
  const buttons = [button("Present from here", actions.present), up, down, button("Remove", actions.remove)];
  const element = el(
    "li",
    { class: "slide" },
    el("div", { class: "row" }, heading, ...buttons),
    link,
    fields.element,
  );

  return {
    element,
    /**
     * @param {Slide} slide
     * @param {number} index
     * @param {number} count
     */
    show(slide, index, count) {
      const name = `Figure ${index + 1}`;
      heading.textContent = name;
      element.setAttribute("aria-label", name);
      link.href = `#${slide.figure}`;
      link.setAttribute("aria-label", `Open figure ${index + 1} in the page`);
      picture.setAttribute("figure", slide.figure);
      up.setAttribute("aria-disabled", String(index === 0));
      down.setAttribute("aria-disabled", String(index === count - 1));
      fields.show(slide);
    },
  };
}
