// For binary files that travel inside a script or a page. A strict policy forbids fetching `data:`.

/** @param {string} text */
export function fromBase64(text) {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}
