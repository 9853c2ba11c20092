// The dialog that gives a deck's link.

import { givenAddress, isReachable, pageAddress } from "perfect-play/tools/common/address.js";
import { el, openDialog } from "perfect-play/tools/common/dom.js";
import { copy } from "perfect-play/tools/common/download.js";
import { labelled } from "perfect-play/tools/deck/fields.js";
import { fragmentOf } from "perfect-play/tools/deck/format.js";

/** Chat and mail programs start to cut links at about this length. */
const SAFE_LENGTH = 2000;

/** @param {import("perfect-play/tools/deck/store.js").Store} store */
export function showLink(store) {
  const link = pageAddress() + fragmentOf(store.read());
  const field = el("input", { type: "text", readonly: true, value: link, onfocus: () => field.select() });
  const outcome = el("span", { "aria-live": "polite" });
  const copyLink = () =>
    copy(link).then(
      () => {
        outcome.textContent = "Copied.";
        store.letPageGo();
      },
      (error) => (outcome.textContent = error.message),
    );
  const button = el("button", { type: "button", class: "button main", onclick: copyLink }, "Copy link");
  const notes = [
    "The link holds the whole deck as it is now. Whoever opens it gets a copy, and keeps their own deck.",
    !isReachable() && !givenAddress() && "This page has no public address, so others may not reach it: send the file.",
    link.length > SAFE_LENGTH && "Some apps cut a link this long. If that happens the page says so; the file is safer.",
  ];
  openDialog(
    "Share as a link",
    el(
      "div",
      { class: "add-form" },
      labelled("Link", field),
      ...notes.map((note) => note && el("div", { class: "note" }, note)),
      el("div", { class: "entry" }, button, outcome),
    ),
  );
  button.focus();
}
