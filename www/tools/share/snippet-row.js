// One thing to paste: where it works, its text, and its Copy button.

import { el } from "perfect-play/tools/common/dom.js";
import { copy } from "perfect-play/tools/common/download.js";

/**
 * @param {string} name
 * @param {string} advice Where to use it.
 * @param {() => string} text
 * @param {object} extras
 * @param {Element} [extras.option]
 * @param {() => string | null | undefined} [extras.problem] Why the text would not work, if it would not.
 * @param {() => Promise<string>} [extras.afterCopy] Gives what to say.
 */
export function snippetRow(name, advice, text, { option, problem, afterCopy } = {}) {
  const field = el("textarea", { readonly: true, rows: 1, wrap: "off", "aria-label": name });
  field.addEventListener("focus", () => field.select());
  const note = el("p", { class: "share-advice", "aria-live": "polite" }, advice);
  const button = el("button", { class: "button main", "aria-label": `Copy ${name}`, onclick: copyText }, "Copy");

  /** @param {string} message */
  function say(message) {
    note.textContent = message;
    note.classList.toggle("told", message !== advice);
  }

  async function copyText() {
    if (problem?.()) return say(`Not copied. ${problem()}`);
    try {
      await copy(field.value);
      say("Copied.");
      if (afterCopy) say(await afterCopy());
    } catch (error) {
      field.focus();
      say(/** @type {Error} */ (error).message);
    }
  }

  // What to do with the picture stays in view; a plain "Copied." has served once the focus moves on.
  if (!afterCopy) button.addEventListener("blur", () => say(advice));
  return {
    element: el("div", { class: "share-snippet" }, el("h3", {}, name), note, el("div", {}, field, option, button)),
    write() {
      if (field.value === text()) return;
      field.value = text();
      say(advice);
    },
  };
}
