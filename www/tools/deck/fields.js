// The fields of one slide, alike when it is added and when it is edited.

import { el } from "perfect-play/tools/common/dom.js";
import { about, atStep } from "perfect-play/tools/deck/slide.js";

/** @typedef {import("perfect-play/tools/deck/format.js").Slide} Slide */

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  return el("label", { class: "stacked" }, el("span", {}, label), control);
}

/**
 * Writing a field's own value back would move its caret.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @param {string} value
 */
export function fill(field, value) {
  if (field.value !== value) field.value = value;
}

/** @param {(edit: Partial<Slide>) => void} onEdit */
export function slideFields(onEdit) {
  const title = el("input", { type: "text", dir: "auto", oninput: () => onEdit({ title: title.value }) });
  const note = el("textarea", { rows: 2, dir: "auto", oninput: () => onEdit({ note: note.value }) });
  const answer = el("textarea", { rows: 1, dir: "auto", oninput: () => onEdit({ answer: answer.value }) });
  const [from, to] = [0, 1].map(() => el("input", { type: "number", min: 0, required: true, onchange: editSteps }));
  const length = el("span", { class: "note" });
  const steps = el("div", { class: "slide-steps" }, labelled("From step", from), labelled("To step", to), length);
  /** @type {Slide | undefined} */
  let shown;
  let last = 0;

  function editSteps() {
    to.min = from.value;
    if (!shown || !from.reportValidity() || !to.reportValidity()) return;
    const figure = about(atStep(shown.figure, from.valueAsNumber)).canonical;
    onEdit({ figure, until: to.valueAsNumber < last ? String(to.valueAsNumber) : "" });
  }

  /** @param {Slide} slide */
  function showSteps({ figure, until }) {
    try {
      const facts = about(figure);
      last = facts.last;
      title.placeholder = facts.name;
      from.max = to.max = String(last);
      from.value = to.min = String(facts.step);
      to.value = until || String(last);
      length.textContent = `of ${last.toLocaleString("en")}`;
      steps.hidden = facts.isPlay || last === 0;
    } catch {
      // The slide's picture says what is wrong with its figure.
      steps.hidden = true;
    }
    from.disabled = to.disabled = steps.hidden;
  }

  return {
    element: el(
      "div",
      { class: "slide-fields" },
      labelled("Title", title),
      labelled("Note", note),
      labelled("Answer, for the printed key only", answer),
      steps,
    ),
    /** @param {Slide} slide */
    show(slide) {
      fill(title, slide.title);
      fill(note, slide.note);
      fill(answer, slide.answer);
      if (slide.figure !== shown?.figure || slide.until !== shown.until) showSteps(slide);
      shown = slide;
    },
  };
}
