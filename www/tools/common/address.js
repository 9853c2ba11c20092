// The address at which other people find this site.

const STORAGE_KEY = "perfect-play:public-address";
const PRIVATE_NAME = /^[^.]*$|\.(localhost|local|internal|lan|home\.arpa)$/;
const PRIVATE_NUMBER = /^(0|10|127|169\.254|172\.(1[6-9]|2\d|3[01])|192\.168)(\.\d+){2,3}$/;

/** Stands in for storage where the browser refuses it. */
let given = "";

/** Whether readers can open the address that this page has: not a file, localhost or a private network. */
export function isReachable() {
  const { protocol, hostname } = location;
  if (!/^https?:$/.test(protocol)) return false;
  if (hostname.startsWith("[")) return /^\[[23]/.test(hostname);
  return !PRIVATE_NAME.test(hostname) && !PRIVATE_NUMBER.test(hostname);
}

/** The public address that the person gave, or "". */
export function givenAddress() {
  try {
    return given || (localStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    return given;
  }
}

/**
 * Remembers the site's public address as someone typed it, or forgets it if `text` is empty.
 * Throws an `Error` if it is no web address.
 * @param {string} text
 */
export function giveAddress(text) {
  given = text.trim() && folderOf(text.trim());
  try {
    localStorage.setItem(STORAGE_KEY, given);
  } catch {
    // It then lasts until the page is closed.
  }
}

/** The page's address without a fragment: the public one where it is known. Add `#FIGURE` for a link. */
export function pageAddress() {
  return (!isReachable() && givenAddress()) || location.href.replace(/(index\.html)?([?#].*)?$/, "");
}

/**
 * The address of one of the site's files.
 * @param {"embed.js" | "embed.html"} name
 */
export function fileAddress(name) {
  return new URL(name, pageAddress()).href;
}

/** @param {string} text */
function folderOf(text) {
  const whole = text.includes("://") ? text : `https://${text}`;
  if (/\s/.test(text) || !/^https?:/i.test(whole) || !URL.canParse(whole)) {
    throw new Error(`“${text}” is not a web address such as https://example.org/perfect-play/.`);
  }
  const { origin, pathname } = new URL(whole);
  return origin + pathname.replace(/\/([^/]*\.(html|js))?$/, "") + "/";
}
