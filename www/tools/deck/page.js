// The routes `#/deck`, your own deck, and `#/deck/VERSION/DATA`, a deck from a link or a file.

import { el, useStyles } from "perfect-play/tools/common/dom.js";
import { append, rename } from "perfect-play/tools/deck/changes.js";
import { Editor } from "perfect-play/tools/deck/editor.js";
import { fill, labelled } from "perfect-play/tools/deck/fields.js";
import { deckIn, saveFile } from "perfect-play/tools/deck/file.js";
import { fragmentOf, nameOf, write } from "perfect-play/tools/deck/format.js";
import { handout } from "perfect-play/tools/deck/handout.js";
import { showLink } from "perfect-play/tools/deck/link.js";
import { slideOf } from "perfect-play/tools/deck/slide.js";
import { linkedDeck, openedDeck, ownDeck } from "perfect-play/tools/deck/store.js";
import { storageWarning } from "perfect-play/tools/deck/warning.js";
import { present } from "perfect-play/tools/present/show.js";

const OWN = "It is kept in this browser. Save it as a file to teach from any computer, with no network.";
const LINKED =
  "This deck came from a link or a file, and your own is untouched. " +
  "Edit it freely: to keep your changes, save a new file or copy the new link.";

/**
 * @param {string} text `VERSION/DATA`, or nothing.
 * @param {HTMLElement} root
 */
export default async function showDeck(text, root) {
  await useStyles("tools/deck/fields.css", "tools/deck/page.css", "tools/deck/handout.css");
  if (!root.isConnected) return;
  const store = text ? linkedDeck(text) : ownDeck;
  const editor = new Editor(store, follow);
  const heading = el("h1", { dir: "auto" });
  const whereKept = el("p", { class: "note" }, text ? LINKED : OWN);
  const title = el("input", { type: "text", dir: "auto", oninput: () => editor.type(rename(title.value)) });
  const [refusal, warning, paper] = [el("div"), el("div"), el("div", { class: "handout light" })];
  const chooser = el("input", { type: "file", accept: ".html,text/html", hidden: true, onchange: reported(openFile) });
  const link = el("input", { type: "text", placeholder: "nim?piles=7,11,13", autocapitalize: "off", spellcheck: "false" });
  const linkRefusal = el("div");
  const needFigures = [
    button("Present", () => present(store.read().slides), "button main"),
    button("Save as a file", async () => editor.say(`Saved as ${await saveFile(store)}.`)),
    button("Share as a link", () => showLink(store)),
    button("Print worksheet", printWorksheet),
    text ? button("Add to my deck", addToOwn) : button("Empty the deck", () => editor.clear()),
  ];
  const firstSteps = el(
    "p",
    { class: "deck-empty" },
    "No figures yet. ",
    el("a", { href: "#coins" }, "Open a game"),
    ", go to the step that you want, and press “Add to deck”. Or start from the ready deck of a ",
    el("a", { href: "#/lesson" }, "lesson"),
    ".",
  );
  const sheet = el(
    "div",
    { class: "sheet deck" },
    heading,
    whereKept,
    !text && openedDeck && wayBack(openedDeck.read()),
    el("div", { class: "row" }, ...needFigures, button("Open a file", () => chooser.click()), chooser),
    refusal,
    warning,
    labelled("Deck title", title),
    firstSteps,
    editor.list,
    el(
      "form",
      { class: "deck-add", onsubmit: reported(addByLink, linkRefusal) },
      labelled("Add a figure by its link", link),
      el("button", { class: "button" }, "Add"),
    ),
    linkRefusal,
    editor.status,
  );
  /** @type {string | undefined} */
  let warnedOf;
  let onPaper = "";
  root.replaceChildren(sheet, paper);
  editor.show();

  const leaving = new AbortController();
  const { signal } = leaving;
  addEventListener("storage", () => editor.show(), { signal });
  addEventListener("beforeprint", layOutPaper, { signal });
  addEventListener("hashchange", leave, { signal });

  function leave() {
    leaving.abort();
    // Edits change the address in silence, so the page takes the first link for the one on show.
    if (text && location.hash === `#/deck/${text}`) showDeck(text, root);
  }

  /** @param {import("perfect-play/tools/deck/format.js").Deck} deck */
  function follow(deck) {
    heading.textContent = text ? nameOf(deck) : deck.title.trim() || "Your deck";
    document.title = `${heading.textContent} · Perfect Play`;
    fill(title, deck.title);
    whereKept.hidden = Boolean(store.problem);
    firstSteps.hidden = deck.slides.length > 0;
    for (const each of needFigures) each.disabled = deck.slides.length === 0;
    if (store.problem?.message !== warnedOf) warning.replaceChildren(storageWarning(store) ?? "");
    warnedOf = store.problem?.message;
  }

  /**
   * A listener that shows what `action` throws in `place`.
   * @param {(event: Event) => unknown} action
   */
  function reported(action, place = refusal) {
    return async (/** @type {Event} */ event) => {
      place.replaceChildren();
      try {
        await action(event);
      } catch (error) {
        place.append(el("p", { class: "alert", role: "alert" }, /** @type {Error} */ (error).message));
      }
    };
  }

  /** @type {(name: string, action: () => unknown, look?: string) => HTMLButtonElement} */
  function button(name, action, look = "button") {
    return el("button", { type: "button", class: look, onclick: reported(action) }, name);
  }

  async function openFile() {
    const [file] = chooser.files ?? [];
    chooser.value = "";
    if (file) location.hash = `/deck/${await deckIn(file)}`;
  }

  /** @param {Event} event */
  function addByLink(event) {
    event.preventDefault();
    editor.add(slideOf(link.value));
    link.value = "";
  }

  function addToOwn() {
    const { title, slides } = store.read();
    const add = append(slides);
    ownDeck.change((deck) => add(rename(deck.title || title)(deck)));
    store.letPageGo();
    location.hash = "/deck";
  }

  function layOutPaper() {
    // Solving a hard figure takes seconds, and the button and the browser both ask.
    const deck = store.read();
    if (write(deck) !== onPaper) paper.replaceChildren(...handout(deck));
    onPaper = write(deck);
  }

  function printWorksheet() {
    layOutPaper();
    print();
  }
}

/** @param {import("perfect-play/tools/deck/format.js").Deck} deck */
function wayBack(deck) {
  return el("p", { class: "note" }, "You also have open: ", el("a", { href: fragmentOf(deck) }, el("bdi", {}, nameOf(deck))));
}
