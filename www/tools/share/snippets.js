// The text to paste on each kind of platform.

import { fileAddress, pageAddress } from "perfect-play/tools/common/address.js";

/** @typedef {import("perfect-play/tools/share.js").Shared} Shared */
/** @typedef {[name: string, value: string][]} Attributes A switch that is on has the value "". */

/** @param {Shared} shared */
export function link({ figure }) {
  return `${pageAddress()}#${figure}`;
}

/**
 * The link inside shows until the element loads, and in feed readers.
 * @param {Shared} shared
 * @param {Attributes} attributes
 */
export function script(shared, attributes) {
  const written = attributes.map(([name, value]) => (value ? ` ${name}="${html(value)}"` : ` ${name}`));
  return [
    `<script type="module" src="${html(fileAddress("embed.js"))}"></script>`,
    `<perfect-play figure="${html(shared.figure)}"${written.join("")}>`,
    `  <a href="${html(link(shared))}">${html(shared.title)}</a>`,
    "</perfect-play>",
  ].join("\n");
}

/**
 * It has no `style`, which many platforms strip.
 * @param {Shared} shared
 * @param {Attributes} attributes
 */
export function iframe({ figure, title }, attributes) {
  const query = attributes.map(([name, value]) => (value ? `${name}=${encodeURIComponent(value)}` : name));
  const address = `${fileAddress("embed.html")}${query.length ? "?" : ""}${query.join("&")}#${figure}`;
  const size = 'width="100%" height="620" frameborder="0" loading="lazy"';
  return `<iframe src="${html(address)}" title="${html(title)}" ${size}></iframe>`;
}

/**
 * @param {Shared} shared
 * @param {"png" | "gif"} format
 */
export function markdown(shared, format) {
  const { title, board, sentence } = shared;
  const alt = format === "gif" ? `${title}, animated step by step. ${board}` : `${title}. ${board} ${sentence}`;
  const address = link(shared).replaceAll("(", "%28").replaceAll(")", "%29");
  return `[![${alt.replace(/[\\[\]*_`<&]/g, "\\$&")}](${fileName(shared, format)})](${address})`;
}

/**
 * Such as `nim-piles-8-6-3-step-2.png`.
 * @param {Shared} shared
 * @param {string} format
 */
export function fileName({ figure }, format) {
  const step = format === "gif" ? "" : (figure.match(/[?&]step=\w+/)?.[0] ?? "");
  const name = figure.replace(/[?&]step=\w+/, "").slice(0, 60) + step;
  return `${name.match(/[a-z\d]+/gi)?.join("-")}.${format}`;
}

/** @param {string} text */
function html(text) {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}
