// Where the hosted site's parts come from. The offline file and the npm package have stand-ins.

/** The fragment that the offline file was saved on. @type {string | undefined} */
export const savedFragment = undefined;

/** @param {string} name From this release's folder, `assets/HASH/`. */
export async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave the status ${response.status}.`);
  return response;
}

/** The text of the offline file. */
export async function offlineText() {
  return (await download("../../perfect-play.html")).text();
}
