// The keys of a presentation, and the dialog that lists them.

import { el, openDialog } from "perfect-play/tools/common/dom.js";

/** @typedef {"next" | "previous" | "first" | "last" | "blank" | "predict" | "proof" | "theme" | "note" | "fullScreen" | "help"} Action */

/** @type {{ action?: Action, keys: string[], shown: string[], does: string }[]} */
const KEYS = [
  { action: "next", keys: ["pagedown", "arrowright", "arrowdown", " "], shown: ["Page Down", "→", "Space"], does: "Next step, or reveal the answer" },
  { action: "previous", keys: ["pageup", "arrowleft", "arrowup"], shown: ["Page Up", "←"], does: "Previous step" },
  { action: "first", keys: ["home"], shown: ["Home"], does: "First step of this figure" },
  { action: "last", keys: ["end"], shown: ["End"], does: "Last step of this figure" },
  { action: "blank", keys: ["b", "."], shown: ["B", "."], does: "Blank the screen, and bring it back" },
  { action: "predict", keys: ["p"], shown: ["P"], does: "Predict: ask the room before each key step" },
  { action: "proof", keys: ["w"], shown: ["W"], does: "Why: show or hide the proof beside a game" },
  { action: "theme", keys: ["d"], shown: ["D"], does: "Dark or light" },
  { action: "note", keys: ["n"], shown: ["N"], does: "The title and note, in large type" },
  // A clicker's "start" button sends F5, which would reload the page.
  { action: "fullScreen", keys: ["f", "f5"], shown: ["F"], does: "Full screen" },
  { action: "help", keys: ["?"], shown: ["?"], does: "This list" },
  { keys: [], shown: ["Esc"], does: "Leave" },
];

/**
 * What a key asks for, unless the control that has the focus has its own use for it.
 * @param {KeyboardEvent} event
 */
export function actionOf(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return undefined;
  // On a keyboard without Latin letters, a key goes by its place.
  const key = (/^\p{Script=Latin}|^\P{L}/u.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
  const target = /** @type {Element} */ (event.composedPath()[0]);
  if (key === " " && target.matches("button, .target")) return undefined;
  if (key.startsWith("arrow") && target.matches(".target")) return undefined;
  return KEYS.find(({ keys }) => keys.includes(key))?.action;
}

/** @param {string} theme */
export function listKeys(theme) {
  const rows = KEYS.map(({ shown, does }) =>
    el("tr", {}, el("th", { scope: "row" }, ...shown.map((key) => el("kbd", {}, key))), el("td", {}, does)),
  );
  const dialog = openDialog("Keys", el("table", { class: "key-list" }, el("tbody", {}, ...rows)));
  dialog.classList.add(theme);
  return dialog;
}
