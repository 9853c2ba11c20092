// A deck as a file: the whole product, set to open on the deck.

import { offlineFile } from "perfect-play/host.js";
import { download } from "perfect-play/tools/common/download.js";
import { fragmentOf, parse, write } from "perfect-play/tools/deck/format.js";

const LONGEST_NAME = 60;
const SAVED_DECK = /id="saved-fragment">"\/deck\/([^"<]*)/;
/** The deck stands near the start of its file. This spares reading a film chosen by mistake. */
const MOST_BYTES_READ = 20_000_000;

/**
 * Downloads the deck, and gives the file's name.
 * @param {import("perfect-play/tools/deck/store.js").Store} store
 */
export async function saveFile(store) {
  const deck = store.read();
  const words = deck.title.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["perfect-play-deck"];
  const name = `${[...words.join("-")].slice(0, LONGEST_NAME).join("")}.html`;
  download(name, new Blob([await offlineFile(fragmentOf(deck))], { type: "text/html" }));
  store.letPageGo();
  return name;
}

/**
 * The deck in a saved file, as `VERSION/DATA`. Nothing in the file is run.
 * @param {File} file
 */
export async function deckIn(file) {
  const text = (await file.slice(0, MOST_BYTES_READ).text()).match(SAVED_DECK)?.[1];
  if (text === undefined) throw new Error(`“${file.name}” holds no deck. Choose a file made with “Save as a file”.`);
  return write(parse(text));
}
