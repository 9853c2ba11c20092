// Stands in for ../loader/source.js in the npm package, in a form that bundlers can follow.

import { fromBase64 } from "perfect-play/base64.js";
import messages from "./message-files.js";

let wasmAddress = new URL("./wasm/player.wasm", import.meta.url).href;

export const savedFragment = undefined;

/**
 * For development servers, which move a package's scripts away from its wasm, and for Node.
 * @param {string} dataUrl
 */
export function inlineWasm(dataUrl) {
  wasmAddress = dataUrl;
}

/** @param {string} name */
export async function download(name) {
  if (name.endsWith(".wasm")) return fetch(wasmAddress);
  if (name.endsWith(".woff2")) return new Response(fromBase64((await import("./font-files.js")).default[name]));
  if (Object.hasOwn(messages, name)) return new Response((await messages[name]()).default);
  const texts = (await (name.startsWith("code/") ? import("./code.js") : import("./atlas.js"))).default;
  if (!Object.hasOwn(texts, name)) throw new Error(`There is no ${name}.`);
  return new Response(texts[name]);
}

/** @returns {Promise<string>} */
export async function offlineText() {
  throw new Error("The package has no offline file.");
}
