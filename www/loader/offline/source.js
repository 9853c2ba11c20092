// Stands in for ../source.js in the offline file, whose parts are blocks of JSON.

import { fromBase64 } from "perfect-play/base64.js";
import { withBlock } from "perfect-play/blocks.js";

/** @param {string} id */
const block = (id) => document.getElementById(id)?.textContent ?? "";

// Read before the app starts, so that nothing it does to the page reaches a saved copy.
const modules = block("saved-modules");
const partsJson = block("saved-parts");
/** @type {{ shell: string, binaries: Record<string, string>, texts: Record<string, string> }} */
const { shell, binaries, texts } = JSON.parse(partsJson);

/** @type {string} */
export const savedFragment = JSON.parse(block("saved-fragment"));
if (savedFragment && !location.hash) history.replaceState(null, "", `#${savedFragment}`);

/** @param {string} name */
export async function download(name) {
  if (Object.hasOwn(texts, name)) return new Response(texts[name]);
  if (!Object.hasOwn(binaries, name)) throw new Error(`There is no ${name}.`);
  const type = name.endsWith(".wasm") ? "application/wasm" : "font/woff2";
  return new Response(fromBase64(binaries[name]), { headers: { "Content-Type": type } });
}

/** The text of this file, as it was built. */
export async function offlineText() {
  return withBlock(withBlock(shell, "saved-modules", modules), "saved-parts", partsJson);
}
