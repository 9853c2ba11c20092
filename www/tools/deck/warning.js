// Says that a deck is not being kept, and offers the way out.

import { el } from "perfect-play/tools/common/dom.js";
import { download } from "perfect-play/tools/common/download.js";
import { saveFile } from "perfect-play/tools/deck/file.js";
import { Unreadable, dropUnreadable, storedText } from "perfect-play/tools/deck/store.js";

/**
 * Nothing, if all is well.
 * @param {import("perfect-play/tools/deck/store.js").Store} store
 */
export function storageWarning(store) {
  if (!store.problem) return undefined;
  const advice = "Your changes last only until this page is closed or reloaded: save the deck as a file to keep them.";
  const message = el("p", { class: "alert", role: "alert" }, `${store.problem.message} ${advice}`);
  const save = () => saveFile(store).catch((error) => (message.textContent = error.message));
  const setAside = () => {
    download("unreadable-deck.txt", new Blob([storedText() ?? ""]));
    dropUnreadable();
    warning.replaceChildren(storageWarning(store) ?? el("p", {}, "The old deck is downloaded, and this one is kept."));
  };
  const warning = el(
    "div",
    { class: "storage-warning" },
    message,
    el("button", { type: "button", class: "button main", onclick: save }, "Save the file now"),
    store.problem instanceof Unreadable &&
      el("button", { type: "button", class: "button", onclick: setAside }, "Download the old deck and replace it"),
  );
  return warning;
}
