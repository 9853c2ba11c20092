// The page's "Add to deck" button: asks for a title and a note, and adds the figure.

import { el, openDialog, useStyles } from "perfect-play/tools/common/dom.js";
import { append } from "perfect-play/tools/deck/changes.js";
import { slideFields } from "perfect-play/tools/deck/fields.js";
import { slideOf } from "perfect-play/tools/deck/slide.js";
import { ownDeck } from "perfect-play/tools/deck/store.js";
import { storageWarning } from "perfect-play/tools/deck/warning.js";

const CONFIRMATION_MS = 6000;

/** It is in the page before it speaks, or a screen reader would not hear it. */
const confirmation = el("div", { class: "added", "aria-live": "polite" });
const hide = () => confirmation.replaceChildren();
let timer = 0;
addEventListener("hashchange", hide);

/** @param {string} figure */
export default async function addToDeck(figure) {
  await useStyles("tools/deck/fields.css");
  if (!confirmation.isConnected) document.body.append(confirmation);
  hide();

  let slide = slideOf(figure);
  const fields = slideFields((edit) => fields.show((slide = { ...slide, ...edit })));
  fields.show(slide);
  const form = el(
    "form",
    { class: "add-form", onsubmit: add },
    fields.element,
    el("button", { class: "button main" }, "Add"),
  );
  const dialog = openDialog("Add to deck", form);
  form.querySelector("input")?.focus();

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    ownDeck.change(append([slide]));
    const warning = storageWarning(ownDeck);
    if (warning) {
      form.replaceWith(warning);
      warning.querySelector("button")?.focus();
    } else {
      dialog.close();
      confirm(ownDeck.read().slides.length);
    }
  }
}

/** @param {number} count */
function confirm(count) {
  confirmation.append(
    el("p", {}, `Added as figure ${count}. `, el("a", { href: "#/deck" }, "See your deck")),
  );
  clearTimeout(timer);
  timer = setTimeout(() => confirmation.matches(":hover, :focus-within") || hide(), CONFIRMATION_MS);
}
