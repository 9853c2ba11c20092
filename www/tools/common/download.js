// Hands things to the person: as a file, or on the clipboard.

import { el } from "perfect-play/tools/common/dom.js";

/**
 * @param {string} name
 * @param {Blob} blob
 */
export function download(name, blob) {
  const href = URL.createObjectURL(blob);
  el("a", { href, download: name }).click();
  // Safari reads the blob only once the person has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 120_000);
}

/**
 * Rejects with an `Error` for the person if the browser refuses.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch (cause) {
    if (!copyBySelection(text)) throw new Error("The browser would not copy. Select the text and copy it.", { cause });
  }
}

/**
 * Pages served over plain http have no `navigator.clipboard`.
 * @param {string} text
 */
function copyBySelection(text) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  const field = el("textarea", { class: "unseen", readonly: true }, text);
  (document.querySelector("dialog[open]") ?? document.body).append(field);
  field.select();
  const copied = document.execCommand("copy");
  field.remove();
  focused?.focus();
  return copied;
}
