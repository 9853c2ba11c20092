// Where the hosted site's parts come from. In the offline file, offline/source.js stands in.

/** @param {string} path From this release's folder, `assets/HASH/`. */
async function download(path) {
  const failure = `"${path.replaceAll("../", "")}" could not be downloaded`;
  const response = await fetch(new URL(path, import.meta.url)).catch((cause) => {
    throw new Error(`${failure}. Check the connection.`, { cause });
  });
  if (!response.ok) throw new Error(`${failure} (error ${response.status}).`);
  return response;
}

/** @returns {Promise<Response | BufferSource>} */
export function wasmFile() {
  return download("app.wasm.bin");
}

/** @param {string} name */
export async function text(name) {
  return (await download(name)).text();
}

/** The text of the offline file. */
export function offlineText() {
  return text("../../perfect-play.html");
}
