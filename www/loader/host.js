// What the wasm and the tools can ask of the site, whether it is hosted or one offline file.

import { withBlock } from "perfect-play/blocks.js";
import { offlineText, text } from "perfect-play/source.js";

/** @type {Set<string>} The tools that are being run. */
const starting = new Set();

/**
 * An on-demand text, such as `lessons/nim.html`, `atlas/lava.csv` or `tools/share.css`.
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function load(name) {
  return text(checked(name));
}

/**
 * An on-demand module: `share` is www/tools/share.js.
 * @param {string} name
 * @returns {Promise<any>}
 */
export async function tool(name) {
  return import("perfect-play/tools/" + checked(name) + ".js");
}

/**
 * Runs a tool's default export for the page.
 * @param {string} name
 * @param {string} argument The figure on show, or a route.
 * @param {unknown} subject The element that a route fills, or a file.
 * @returns {Promise<void>}
 */
export async function run(name, argument, subject) {
  // A button stays clickable while its tool downloads, and would open it twice.
  if (!subject && starting.has(name)) return;
  starting.add(name);
  try {
    const module = await tool(name).catch((cause) => {
      throw new Error("That part of the page could not be downloaded. Check the connection, then reload.", { cause });
    });
    await module.default(argument, subject);
  } finally {
    starting.delete(name);
  }
}

/**
 * The text of the offline file, set to open on `fragment`.
 * @param {string} fragment A figure or a route, with or without its `#`.
 * @returns {Promise<string>}
 */
export async function offlineFile(fragment) {
  return withBlock(await offlineText(), "saved-fragment", JSON.stringify(fragment.replace(/^#/, "")));
}

/**
 * Names can come from a link, so none may lead out of the site's folder.
 * @param {string} name
 */
function checked(name) {
  if (!/^[\w-]+([./][\w-]+)*$/.test(name)) throw new Error(`There is no "${name}".`);
  return name;
}

export const host = { load, tool, run, offlineFile };

/** @typedef {typeof host} Host */
