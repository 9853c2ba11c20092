// The <perfect-play> element.

/**
 * Defines the element, unless the page already has it.
 * @param {typeof import("perfect-play/wasm.js")} _wasm The started wasm's exports.
 * @param {import("perfect-play/host.js").Host} _host
 */
export function define(_wasm, _host) {
  if (customElements.get("perfect-play")) return;
  customElements.define("perfect-play", class extends HTMLElement {});
}
