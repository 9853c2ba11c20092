// Asks for the site's public address, where readers could not reach the one that the page has.

import { giveAddress, givenAddress, isReachable } from "perfect-play/tools/common/address.js";
import { el } from "perfect-play/tools/common/dom.js";

/** @param {() => void} changed */
export function addressForm(changed) {
  if (isReachable()) return null;
  const place = location.protocol === "file:" ? "a file on this computer" : `at ${location.hostname}`;
  const alert = el("p", { class: "alert", role: "alert", hidden: true });
  const input = el("input", {
    type: "text",
    inputmode: "url",
    spellcheck: "false",
    value: givenAddress(),
    placeholder: "https://example.org/perfect-play/",
    oninput: () => read(false),
    onchange: () => read(true),
  });

  /** @param {boolean} isFinished A half-typed address is not yet a mistake. */
  function read(isFinished) {
    try {
      giveAddress(input.value);
      alert.hidden = true;
      changed();
    } catch (error) {
      alert.textContent = /** @type {Error} */ (error).message;
      alert.hidden = !isFinished;
    }
    input.ariaInvalid = alert.hidden ? null : "true";
  }

  return el(
    "div",
    { class: "share-address" },
    el("p", {}, `This page is ${place}, which your readers cannot reach. Where is it published?`),
    el("label", { class: "field" }, el("span", {}, "Public address"), input),
    alert,
  );
}
