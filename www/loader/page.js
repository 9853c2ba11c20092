// The page's entry point.

import { define, playerSheet } from "perfect-play/element.js";
import { host } from "perfect-play/host.js";
import { wasmFile } from "perfect-play/source.js";
import * as wasm from "perfect-play/wasm.js";

/** Starts the wasm and hands it the page. */
export async function start() {
  await wasm.default({ module_or_path: wasmFile() });
  document.adoptedStyleSheets = [playerSheet(wasm)];
  define(wasm, host);
  wasm.startPage(/** @type {Element} */ (document.getElementById("app")), host);
}
