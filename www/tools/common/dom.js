// Builds the tools' elements. Text always goes in as text, never as markup.

import { load } from "perfect-play/host.js";

/** @typedef {Node | string | false | null | undefined} Child Only nodes and text are kept. */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => void)>} Attributes */

/**
 * An element. A function is a listener (`onclick`), `true` is a bare attribute, and `false`,
 * `null` and `undefined` leave the attribute out.
 * @template {keyof HTMLElementTagNameMap | "perfect-play"} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {...Child} children
 * @returns {Tag extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[Tag] : HTMLElement}
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
    else if (value != null && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children.filter((child) => child != null && child !== false));
  return /** @type {any} */ (element);
}

/** @type {Set<string>} */
const adopted = new Set();

/**
 * Adds style sheets to the page, each once.
 * @param {...string} names Such as `tools/share.css`.
 */
export async function useStyles(...names) {
  const all = ["tools/common/dialog.css", ...names];
  const texts = await Promise.all(all.map((name) => (adopted.has(name) ? "" : load(name))));
  all.forEach((name, index) => {
    if (adopted.has(name)) return;
    adopted.add(name);
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(texts[index]);
    document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  });
}

/**
 * Opens a modal dialog, which is removed when it closes. Its look comes with `useStyles`.
 * @param {string} title
 * @param {...Child} content
 */
export function openDialog(title, ...content) {
  const close = el("button", { type: "button", class: "button", onclick: () => dialog.close() }, "Close");
  /** @type {HTMLDialogElement} */
  const dialog = el(
    "dialog",
    { class: "dialog", "aria-label": title, closedby: "any", onclose: () => dialog.remove() },
    el("div", { class: "dialog-head" }, el("h2", {}, title), close),
    el("div", { class: "dialog-body" }, ...content),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
