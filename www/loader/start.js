// Starts the page's two wasms: the page alone, and the page with its tools.

import { define, playerSheet } from "perfect-play/element.js";
import { host } from "perfect-play/host.js";
import { messagesOf } from "perfect-play/messages.js";
import { download } from "perfect-play/source.js";

/** @typedef {{ page: typeof import("perfect-play/wasm/page.js"), tools: typeof import("perfect-play/wasm/tools.js") }} Wasms */

/** @type {Map<string, Promise<any>>} */
const started = new Map();
let failures = 0;
/** Read at once, since a browser's translator changes it. */
const language = document.documentElement.lang;

/**
 * The exports of a wasm, once it runs. After a failure, the next call tries again.
 * @template {keyof Wasms} Role
 * @param {Role} role
 * @returns {Promise<Wasms[Role]>}
 */
export function startWasm(role) {
  const wasm = started.get(role) ?? instantiate(role);
  started.set(role, wasm);
  return wasm;
}

/** @param {keyof Wasms} role */
async function instantiate(role) {
  // A browser remembers a module that failed, by its address.
  const script = `${role}.js${failures ? `?try=${failures}` : ""}`;
  try {
    const messages = messagesOf(language);
    const [wasm, binary] = await Promise.all([import("perfect-play/wasm/" + script), download(`wasm/${role}.wasm`)]);
    await wasm.default({ module_or_path: binary });
    wasm.addMessages(language, await messages);
    return wasm;
  } catch (error) {
    started.delete(role);
    failures++;
    throw error;
  }
}

/**
 * Gives the document the player's styles and its element.
 * @param {Wasms[keyof Wasms]} wasm
 */
export function equipDocument(wasm) {
  document.adoptedStyleSheets = [playerSheet(wasm)];
  define(wasm, host);
}

/** Once the first picture has had the network to itself, gets what a lost connection would keep from us. */
export function stockUp() {
  const whenIdle = window.requestIdleCallback ?? setTimeout;
  const fetchTheRest = async () => {
    // If either fails, the page works as it does without them.
    await startWasm("tools").catch(() => {});
    try {
      await navigator.serviceWorker.register(new URL(`../../sw.js?lang=${language}`, import.meta.url));
    } catch {
      // Plain HTTP, a private window or a sandbox.
    }
  };
  setTimeout(() => whenIdle(fetchTheRest), 1000);
}
