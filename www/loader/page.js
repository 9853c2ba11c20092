// The page's entry point.

import { addFonts } from "perfect-play/fonts.js";
import { host as siteHost, notDownloaded } from "perfect-play/host.js";
import { equipDocument, startWasm, stockUp } from "perfect-play/start.js";

const root = /** @type {Element} */ (document.getElementById("app"));
const host = { ...siteHost, upgrade };

/** The page without its tools, while that is what runs. @type {{ stop(): void } | undefined} */
let plainPage;
/** The page with its tools. Held here, or the garbage collector would free it. @type {unknown[]} */
const running = [];
/** The latest request for a tool. @type {unknown} */
let wanted;

/**
 * Hands the page to a wasm.
 * @param {"page" | "tools"} role
 */
export async function start(role) {
  const isOfflineFile = host.savedFragment !== undefined;
  if (isOfflineFile) addFonts();
  const wasm = await startWasm(role);
  equipDocument(wasm);
  if (role === "tools") running.push((await startWasm(role)).startTools(root, host, undefined));
  else plainPage = wasm.startPage(root, host);
  if (!isOfflineFile) stockUp();
}

/**
 * Hands the page over to the wasm that has the tools. If that cannot be had, the page stays.
 * @param {unknown} request The tool to open, as the page describes it.
 */
async function upgrade(request) {
  wanted = request;
  const tools = await startWasm("tools").catch(notDownloaded);
  // The handover takes a slow device a second, so its notice is painted first.
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  if (!plainPage) return;
  plainPage.stop();
  plainPage = undefined;
  running.push(tools.startTools(root, host, wanted));
}
