// Every wasm holds the English messages. Those of another language are downloaded when it is used.

import { load } from "perfect-play/host.js";

/** @type {Map<string, Promise<string>>} */
const downloads = new Map();

/**
 * A language's messages. If they cannot be had there are none, and English stands in.
 * @param {string} tag
 */
export function messagesOf(tag) {
  const isEnglish = tag.split("-")[0] === "en";
  const messages = downloads.get(tag) ?? (isEnglish ? Promise.resolve("") : load(`locales/${tag}/messages.ftl`).catch(() => ""));
  downloads.set(tag, messages);
  return messages;
}
