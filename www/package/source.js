// Stands in for ../loader/source.js in the npm package, in a form that bundlers can follow.

let address = new URL("./app.wasm.bin", import.meta.url).href;

/**
 * For development servers, which move a package's scripts away from its wasm, and for Node.
 * @param {string} dataUrl
 */
export function inlineWasm(dataUrl) {
  address = dataUrl;
}

export function wasmFile() {
  return fetch(address);
}
