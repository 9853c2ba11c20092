// Shows what readers will see: the embed, or the picture.

import { el } from "perfect-play/tools/common/dom.js";
import { still, svgAddress } from "perfect-play/tools/share/pictures.js";

export class Preview {
  #shared;
  #choices;
  #described;
  #showsPicture = false;
  #isDescribed = false;
  #drawing = new AbortController();
  #embed = el("perfect-play");
  #picture = el("div", { class: "share-picture" });
  #buttons = ["Embed", "Picture"].map((name) => {
    const onclick = () => {
      this.#showsPicture = name === "Picture";
      this.show();
    };
    return el("button", { class: "button", onclick }, name);
  });

  /**
   * @param {import("perfect-play/tools/share.js").Shared} shared
   * @param {import("perfect-play/tools/share/choices.js").Choices} choices
   * @param {() => void} described Called once `shared` has the words that a finished search gives.
   */
  constructor(shared, choices, described) {
    this.#shared = shared;
    this.#choices = choices;
    this.#described = described;
    const head = el("div", { class: "share-head" }, el("h3", {}, "Preview"), ...this.#buttons);
    this.element = el("div", { class: "share-preview" }, head, this.#embed, this.#picture);
  }

  /** Follows the choices. */
  show() {
    const attributes = new Map([["figure", this.#shared.figure], ...this.#choices.attributes()]);
    for (const name of this.#embed.getAttributeNames()) if (!attributes.has(name)) this.#embed.removeAttribute(name);
    for (const [name, value] of attributes) this.#embed.setAttribute(name, value);

    this.#embed.hidden = this.#showsPicture;
    this.#picture.hidden = !this.#showsPicture;
    this.#buttons.forEach((button, index) => (button.ariaPressed = String(index === Number(this.#showsPicture))));
    if (this.#showsPicture || !this.#isDescribed) this.#draw();
  }

  /** Why the embed does not open with these choices, if it does not. */
  problem() {
    return this.#embed.shadowRoot?.querySelector(".mount > [role=alert]")?.textContent;
  }

  stop() {
    this.#drawing.abort();
  }

  async #draw() {
    this.stop();
    const { signal } = (this.#drawing = new AbortController());
    this.#picture.replaceChildren("Drawing…");
    try {
      const { svg, sentence, board } = await still(this.#shared.figure, this.#choices.look(), { signal });
      this.#picture.replaceChildren(el("img", { src: svgAddress(svg), alt: `${board} ${sentence}` }));
      Object.assign(this.#shared, { sentence, board });
      this.#isDescribed = true;
      this.#described();
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      if (!signal.aborted) this.#picture.replaceChildren(el("p", { class: "alert", role: "alert" }, message));
    }
  }
}
