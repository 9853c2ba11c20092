// The download buttons, with the progress of the file being made.

import { offlineFile } from "perfect-play/host.js";
import { el } from "perfect-play/tools/common/dom.js";
import { download } from "perfect-play/tools/common/download.js";
import { gif, png, still } from "perfect-play/tools/share/pictures.js";
import { fileName } from "perfect-play/tools/share/snippets.js";

/** @typedef {"svg" | "png" | "gif" | "html"} Format */

const HINT = "SVG and PNG show this step; a GIF plays the steps. The offline file is the whole site.";

export class Downloads {
  #shared;
  #choices;
  #job = new AbortController();
  #bar = el("progress", { "aria-label": "Export" });
  #note = el("p", { class: "share-advice", "aria-live": "polite" }, HINT);
  #alert = el("p", { class: "alert", role: "alert", hidden: true });
  #busy = el(
    "div",
    { class: "share-busy", hidden: true },
    this.#bar,
    el("button", { class: "button", onclick: () => this.stop() }, "Stop"),
  );

  /**
   * @param {import("perfect-play/tools/share.js").Shared} shared
   * @param {import("perfect-play/tools/share/choices.js").Choices} choices
   */
  constructor(shared, choices) {
    this.#shared = shared;
    this.#choices = choices;
    /** @type {(format: Format, label: string, name?: string) => Element} */
    const button = (format, label, name = `Download ${label}`) =>
      el("button", { class: "button", "aria-label": name, onclick: () => this.save(format) }, label);
    const pictures = [button("svg", "SVG"), button("png", "PNG"), button("gif", "GIF")];
    const offline = button("html", "Save for offline", "Save for offline");
    this.element = el(
      "div",
      { class: "share-downloads" },
      el("div", { class: "share-head" }, el("h3", {}, "Download"), choices.pictureFields, el("div", {}, ...pictures, offline)),
      el("div", { class: "share-outcome" }, this.#note, this.#alert, this.#busy),
    );
  }

  /**
   * Makes a file and downloads it, in place of any that was being made.
   * @param {Format} format
   * @returns {Promise<string | undefined>} Its name, unless it failed or was stopped.
   */
  async save(format) {
    this.stop();
    const job = (this.#job = new AbortController());
    const starter = /** @type {HTMLElement | null} */ (document.activeElement);
    const name = fileName(this.#shared, format);
    this.#bar.removeAttribute("value");
    this.#say(`Making ${name}…`, true);
    try {
      const file = await this.#make(format, { signal: job.signal, progress: (share) => (this.#bar.value = share) });
      job.signal.throwIfAborted();
      download(name, file);
      this.#say(`Saved ${name} (${Math.ceil(file.size / 1000).toLocaleString("en")} kB).`);
      return name;
    } catch (error) {
      if (job !== this.#job) return;
      if (this.#busy.contains(document.activeElement)) starter?.focus();
      if (job.signal.aborted) this.#say("Stopped. Nothing was saved.");
      else this.#say("", false, /** @type {Error} */ (error).message);
    }
  }

  stop() {
    this.#job.abort();
  }

  /**
   * @param {Format} format
   * @param {import("perfect-play/tools/share/pictures.js").Job} job
   */
  async #make(format, job) {
    const { figure } = this.#shared;
    if (format === "html") return new Blob([await offlineFile(figure)], { type: "text/html" });
    const look = this.#choices.look();
    if (format === "gif") return gif(figure, this.#choices.steps(), look, job);
    const { svg } = await still(figure, look, job);
    return format === "png" ? png(svg) : new Blob([svg], { type: "image/svg+xml" });
  }

  /** @param {string} note */
  #say(note, isBusy = false, refusal = "") {
    this.#note.textContent = note;
    this.#busy.hidden = !isBusy;
    this.#alert.textContent = refusal;
    this.#alert.hidden = !refusal;
    this.#note.parentElement?.scrollIntoView({ block: "nearest" });
  }
}
