// Stands in for ../source.js in the offline file, whose parts are blocks of JSON.

import { withBlock } from "perfect-play/blocks.js";

/** @param {string} id */
const block = (id) => document.getElementById(id)?.textContent ?? "";

// Read before the app starts, so that nothing it does to the page reaches a saved copy.
const modules = block("saved-modules");
const partsJson = block("saved-parts");
/** @type {{ shell: string, wasm: string, texts: Record<string, string> }} */
const parts = JSON.parse(partsJson);

const savedFragment = JSON.parse(block("saved-fragment"));
if (savedFragment && !location.hash) history.replaceState(null, "", `#${savedFragment}`);

/** @returns {Promise<Response | BufferSource>} */
export async function wasmFile() {
  const binary = atob(parts.wasm);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

/** @param {string} name */
export async function text(name) {
  if (!Object.hasOwn(parts.texts, name)) throw new Error(`There is no "${name}".`);
  return parts.texts[name];
}

/** The text of this file, as it was built. */
export async function offlineText() {
  return withBlock(withBlock(parts.shell, "saved-modules", modules), "saved-parts", partsJson);
}
