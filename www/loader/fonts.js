// The typeface, where no style sheet of ours can name it: in an embed, and in the offline file.

import { download } from "perfect-play/source.js";

const FACES = [
  { file: "fonts/nunito-regular.woff2", weight: "normal" },
  { file: "fonts/nunito-bold.woff2", weight: "bold" },
];

/** The regular and the bold face, as WOFF2. */
export function fontFiles() {
  return Promise.all(FACES.map(async ({ file }) => (await download(file)).arrayBuffer()));
}

/** A face made from bytes needs no `font-src` in the host's policy. */
export async function addFonts() {
  if (typeof document === "undefined") return;
  try {
    for (const [index, bytes] of (await fontFiles()).entries()) {
      document.fonts.add(await new FontFace("Perfect Play Nunito", bytes, { weight: FACES[index].weight }).load());
    }
  } catch {
    // The figure does without, in the system's typeface.
  }
}
