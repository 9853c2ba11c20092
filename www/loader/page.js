// The page's entry point.

import { addFonts } from "perfect-play/fonts.js";
import { host as siteHost, notDownloaded } from "perfect-play/host.js";
import { equipDocument, startWasm, stockUp } from "perfect-play/start.js";

const root = /** @type {Element} */ (document.getElementById("app"));
const host = { ...siteHost, upgrade, run };

/** The page without its tools, while that is what runs. @type {{ stop(): void } | undefined} */
let plainPage;
/** The latest request for a tool. @type {unknown} */
let wanted;

/**
 * Hands the page to a wasm.
 * @param {"page" | "tools"} role
 */
export async function start(role) {
  const isOfflineFile = host.savedFragment !== undefined;
  if (isOfflineFile) addFonts();
  /** @type {any} */
  const wasm = await startWasm(role);
  equipDocument(wasm);
  if (role === "tools" && wasm.startTools) wasm.startTools(root, host, undefined);
  else plainPage = wasm.startPage(root, host);
  if (!isOfflineFile) stockUp();
  catchFiles();
}

/**
 * Hands the page over to the wasm that has the tools. If that cannot be had, the page stays.
 * @param {unknown} request The tool to open, as the page describes it.
 */
async function upgrade(request) {
  wanted = request;
  /** @type {any} */
  const tools = await startWasm("tools").catch(notDownloaded);
  if (!plainPage) return;
  plainPage.stop();
  plainPage = undefined;
  tools.startTools(root, host, wanted);
}

/** Runs a script of www/tools/. @param {string} name @param {string} argument @param {unknown} subject */
async function run(name, argument, subject) {
  await startWasm("tools").catch(notDownloaded);
  await (await import("perfect-play/tools/" + name + ".js").catch(notDownloaded)).default(argument, subject);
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
