// The page's entry point.

import { define, playerSheet } from "perfect-play/element.js";
import { host } from "perfect-play/host.js";
import { wasmFile } from "perfect-play/source.js";
import { unpack } from "perfect-play/unpack.js";
import * as wasm from "perfect-play/wasm.js";

/** Starts the wasm and hands it the page. */
export async function start() {
  await wasm.default({ module_or_path: unpack(wasmFile()) });
  document.adoptedStyleSheets = [playerSheet(wasm)];
  define(wasm, host);
  wasm.startPage(/** @type {Element} */ (document.getElementById("app")), host);
  catchFiles();
}

/** Tells the page of a file that is dropped on a figure, and of lines pasted into its set-up field. */
function catchFiles() {
  /** @param {Event} event @param {Blob | undefined} file */
  const hand = (event, file) => {
    if (!file) return;
    event.preventDefault();
    dispatchEvent(new CustomEvent("perfect-play:file", { detail: file }));
  };
  const showsFigure = () => document.querySelector(".setup") && !document.querySelector(":modal");
  addEventListener("dragover", (event) => {
    if (showsFigure() && event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  addEventListener("drop", (event) => showsFigure() && hand(event, event.dataTransfer?.files[0]));
  addEventListener("paste", (event) => {
    if (!(event.target instanceof Element && event.target.closest(".takes-files > .entry"))) return;
    const text = event.clipboardData?.getData("text") ?? "";
    // A field would flatten the lines, and read a contest's counts as coins.
    if (!text) hand(event, event.clipboardData?.files[0]);
    else if (/[\n\r\t]/.test(text.trim())) hand(event, new Blob([text]));
  });
}
