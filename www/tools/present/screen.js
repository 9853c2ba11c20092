// What a class sees: a heading, the figure, and a quiet line of controls.

import { el } from "perfect-play/tools/common/dom.js";

/** @typedef {import("perfect-play/tools/present/keys.js").Action | "leave"} Action */
/** @typedef {HTMLElement & { next(): void, previous(): void, seek(step: number | "last"): void }} Figure */

/** @param {(action: Action) => void} act */
export function buildScreen(act) {
  /** @type {(name: string, action: Action, more?: Record<string, string>) => HTMLButtonElement} */
  const button = (name, action, more = {}) => {
    const onclick = (/** @type {MouseEvent} */ event) => {
      // After a click with the mouse, Space goes on stepping.
      if (event.detail > 0) room.focus();
      act(action);
    };
    return el("button", { type: "button", onclick, ...more }, name);
  };
  const title = el("h2", { dir: "auto" });
  const note = el("p", { dir: "auto" });
  const words = el("div", { class: "show-words", "aria-live": "polite" }, title, note);
  const figure = /** @type {Figure} */ (el("perfect-play", { present: true, controls: "none" }));
  const place = el("span", { class: "show-place" });
  const predict = button("Predict", "predict", { role: "switch" });
  const proof = button("Proof", "proof", { role: "switch" });
  const dark = button("Dark", "theme", { role: "switch" });
  const controls = el(
    "div",
    { class: "show-controls" },
    place,
    button("Back", "previous"),
    button("Next", "next"),
    predict,
    proof,
    dark,
    button("Keys", "help"),
    button("Leave", "leave"),
  );
  const curtain = el("button", { type: "button", class: "show-curtain", hidden: true, onclick: () => act("blank") });
  curtain.setAttribute("aria-label", "The screen is blank. Bring it back");
  // A dialog cannot go full screen itself.
  const room = el("div", { class: "show-room", tabindex: -1, autofocus: true }, words, figure, controls, curtain);
  const dialog = el("dialog", { class: "show", "aria-label": "Presentation" }, room);
  return { dialog, room, words, title, note, figure, place, predict, proof, dark, controls, curtain };
}
