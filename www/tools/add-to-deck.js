// The page's "Add to deck" button: asks for a title and a note, and adds the figure.

import { el, openDialog, useStyles } from "perfect-play/tools/common/dom.js";
import { append } from "perfect-play/tools/deck/changes.js";
import { labelled, slideFields } from "perfect-play/tools/deck/fields.js";
import { fragmentOf, nameOf } from "perfect-play/tools/deck/format.js";
import { slideOf } from "perfect-play/tools/deck/slide.js";
import { openedDeck, ownDeck } from "perfect-play/tools/deck/store.js";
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
  const names = openedDeck ? [nameOf(openedDeck.read()), "Your deck"] : [];
  const which = el("select", {}, ...names.map((name) => el("option", {}, name)));
  const form = el(
    "form",
    { class: "add-form", onsubmit: add },
    fields.element,
    openedDeck && labelled("Add it to", which),
    el("button", { class: "button main" }, "Add"),
  );
  const dialog = openDialog("Add to deck", form);
  form.querySelector("input")?.focus();

  /** @param {Event} event */
  function add(event) {
    event.preventDefault();
    const store = openedDeck && which.selectedIndex === 0 ? openedDeck : ownDeck;
    store.change(append([slide]));
    const warning = storageWarning(store);
    if (warning) {
      form.replaceWith(warning);
      warning.querySelector("button")?.focus();
    } else {
      dialog.close();
      confirm(store);
    }
  }
}

/** @param {typeof ownDeck} store */
function confirm(store) {
  const deck = store.read();
  const [href, words] = store === ownDeck ? ["#/deck", "See your deck"] : [fragmentOf(deck), "Back to the deck"];
  confirmation.append(el("p", {}, `Added as figure ${deck.slides.length}. `, el("a", { href }, words)));
  clearTimeout(timer);
  timer = setTimeout(() => confirmation.matches(":hover, :focus-within") || hide(), CONFIRMATION_MS);
}
