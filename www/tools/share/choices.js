// The dialog's options, for embeds and for pictures.

import { el } from "perfect-play/tools/common/dom.js";

/** @typedef {import("perfect-play/tools/share/pictures.js").Look} Look */

/** Each attribute that is on or off: its label, and its value when ticked. */
const SWITCHES = { autoplay: ["Autoplay", ""], loop: ["Loop", ""], spoiler: ["Hide the answer", ""] };
const FOR_ANIMATIONS = { ...SWITCHES, predict: ["Predict", ""] };
const FOR_GAMES = { ...SWITCHES, proof: ["Hide the proof", "false"] };

export class Choices {
  #theme = select({ "": "Automatic", light: "Light", dark: "Dark" });
  #controls = select({ "": "Full", minimal: "Minimal", none: "None" });
  #steps = el("input", { type: "text", spellcheck: "false" });
  #switches;
  #width = el("input", { type: "text", inputmode: "numeric", value: 800 });
  #caption = el("input", { type: "checkbox", checked: true });
  #format = select({ png: "PNG", gif: "GIF" });

  /**
   * @param {number} lastStep
   * @param {boolean} isGame
   * @param {() => void} changed
   */
  constructor(lastStep, isGame, changed) {
    this.#switches = Object.entries(isGame ? FOR_GAMES : FOR_ANIMATIONS).map(([name, [label, value]]) => {
      return { name, label, value, box: el("input", { type: "checkbox" }) };
    });
    this.#steps.placeholder = `0..${lastStep}`;
    this.#format.ariaLabel = "Markdown's picture";
    this.embedFields = el(
      "div",
      { class: "share-fields share-options", role: "group", "aria-label": "Options", onchange: changed },
      field("Theme", this.#theme),
      field("Controls", this.#controls),
      field("Steps", this.#steps),
      el("div", { class: "share-fields" }, el("span", { class: "note" }, "Embeds only:"), ...this.#switches.map(({ label, box }) => tick(label, box))),
    );
    this.pictureFields = el(
      "div",
      { class: "share-fields", onchange: changed },
      field("Width", this.#width),
      tick("Caption", this.#caption),
    );
    this.markdownField = el("span", { class: "field", onchange: changed }, this.#format);
  }

  /** @returns {import("perfect-play/tools/share/snippets.js").Attributes} Those that are not the default. */
  attributes() {
    const values = Object.entries({ theme: this.#theme.value, controls: this.#controls.value, steps: this.steps() });
    const attributes = values.filter(([, value]) => value);
    for (const { name, value, box } of this.#switches) if (box.checked) attributes.push([name, value]);
    return attributes;
  }

  /** The range as typed, or "" for every step. */
  steps() {
    return this.#steps.value.trim();
  }

  /** @returns {Look} Throws an `Error` if the width is no number. */
  look() {
    const width = this.#width.value.normalize("NFKC").replace(/px\s*$/i, "").trim();
    if (!/^\d{1,9}$/.test(width)) throw new Error(`The width must be a number of pixels, not “${this.#width.value}”.`);
    const theme = this.#theme.value || (document.documentElement.classList.contains("dark") ? "dark" : "light");
    return { width: Number(width), dark: theme === "dark", caption: this.#caption.checked };
  }

  markdownFormat() {
    return this.#format.value === "gif" ? "gif" : "png";
  }
}

/** @param {Record<string, string>} labels By value. */
function select(labels) {
  return el("select", {}, ...Object.entries(labels).map(([value, label]) => el("option", { value }, label)));
}

/** @param {string} label @param {Element} control */
function field(label, control) {
  return el("label", { class: "field" }, el("span", {}, label), control);
}

/** @param {string} label @param {Element} box */
function tick(label, box) {
  return el("label", { class: "share-tick" }, box, label);
}
