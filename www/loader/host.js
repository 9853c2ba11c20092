// What the wasm can ask of the site, whether it is hosted, a package or one offline file.
// crates/player/src/host.rs is the other side. An error's message is ready to be shown.

import { withBlock } from "perfect-play/blocks.js";
import { fontFiles } from "perfect-play/fonts.js";
import { download, offlineText, savedFragment } from "perfect-play/source.js";

/** How every whole offline file ends, give or take what a host adds. */
const END_OF_FILE = /id="saved-end"[^]*<\/html>/;

/**
 * For `catch`: says in our words that a download failed.
 * @param {unknown} cause
 * @returns {never}
 */
export function notDownloaded(cause) {
  throw new Error("{{site-part-not-downloaded}}", { cause });
}

/**
 * An on-demand text, such as `locales/de/lessons/nim.html` or `atlas/lava-1-2.csv`.
 * @param {string} name
 */
export async function load(name) {
  const unknown = () => new Error("{{site-part-unknown}}".replace("{name}", () => name));
  // Names can come from a link, so none may lead out of the site's folder.
  if (!/^[\w-]+([./][\w-]+)*$/.test(name)) throw unknown();
  const response = await download(name).catch((cause) => {
    // Only the network fails with a TypeError.
    if (cause instanceof TypeError) notDownloaded(cause);
    throw unknown();
  });
  return response.text().catch(notDownloaded);
}

/**
 * The text of the offline file, set to open on `fragment`.
 * @param {string} fragment A figure or a route, with or without its `#`.
 * @param {string} [language] The tag of the language that it opens in. Without one, that is its reader's.
 */
export async function offlineFile(fragment, language = "") {
  const text = await offlineText().catch(notDownloaded);
  if (!END_OF_FILE.test(text)) throw new Error("{{site-copy-is-cut}}");
  const inLanguage = withBlock(text, "saved-language", JSON.stringify(language));
  return withBlock(inLanguage, "saved-fragment", JSON.stringify(fragment.replace(/^#/, "")));
}

export const host = { load, offlineFile, savedFragment, fonts: () => fontFiles().catch(notDownloaded) };

/** @typedef {typeof host} Host */
