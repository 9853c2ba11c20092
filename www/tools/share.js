// The Share dialog: what to paste on each kind of platform, beside a preview and the downloads.

import { el, openDialog, useStyles } from "perfect-play/tools/common/dom.js";
import { addressForm } from "perfect-play/tools/share/address-form.js";
import { Choices } from "perfect-play/tools/share/choices.js";
import { Downloads } from "perfect-play/tools/share/downloads.js";
import { Preview } from "perfect-play/tools/share/preview.js";
import { snippetRow } from "perfect-play/tools/share/snippet-row.js";
import * as snippets from "perfect-play/tools/share/snippets.js";
import { describe } from "perfect-play/wasm.js";

/**
 * @typedef {object} Shared The figure being shared.
 * @property {string} figure Its canonical string.
 * @property {string} title Its game and view.
 * @property {string} sentence
 * @property {string} board The picture in words.
 * @property {number} last Its last step.
 */

/** @param {string} text The figure on show. */
export default async function share(text) {
  await useStyles("tools/share/share.css");
  const [figure, game, view, sentence, board, last] = describe(text);
  /** @type {Shared} */
  const shared = { figure, title: `${game}: ${view}`, sentence, board, last };

  const choices = new Choices(last, view === "Play", follow);
  const downloads = new Downloads(shared, choices);
  const preview = new Preview(shared, choices, writeSnippets);
  const rows = [
    snippetRow("Link", "For email, chat and class sites.", () => snippets.link(shared)),
    snippetRow(
      "Script embed",
      "Where scripts are allowed: your own site, Ghost, Jekyll, Hugo.",
      () => snippets.script(shared, choices.attributes()),
      { problem: () => preview.problem() },
    ),
    snippetRow(
      "Iframe",
      "Where only frames are: Notion, Moodle, Canvas, web slides.",
      () => snippets.iframe(shared, choices.attributes()),
      { problem: () => preview.problem() },
    ),
    snippetRow(
      "Markdown",
      "Where only pictures are: GitHub, Substack, Medium.",
      () => snippets.markdown(shared, choices.markdownFormat()),
      { option: choices.markdownField, afterCopy: savePicture },
    ),
  ];

  function writeSnippets() {
    for (const row of rows) row.write();
  }

  function follow() {
    writeSnippets();
    preview.show();
  }

  async function savePicture() {
    const name = await downloads.save(choices.markdownFormat());
    if (!name) return "Copied, but the picture was not saved.";
    return `Copied. Now upload ${name} from your downloads, and put its address in place of its name.`;
  }

  const pastes = rows.map((row) => row.element);
  const dialog = openDialog(
    "Share this figure",
    el("div", { class: "share-column" }, addressForm(writeSnippets), ...pastes, choices.embedFields),
    el("div", { class: "share-column" }, preview.element, downloads.element),
  );
  dialog.classList.add("share");
  dialog.addEventListener("close", () => {
    preview.stop();
    downloads.stop();
  });
  follow();
}
