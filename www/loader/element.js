// The <perfect-play> element: attributes, theme and visibility around the wasm's player.

/** @typedef {typeof import("perfect-play/wasm.js")} Wasm The started wasm's exports. */

/** A change of one of these starts the figure again. */
const CONTENT = ["figure", "steps", "autoplay", "loop", "spoiler"];
const LOOK = ["theme", "controls", "present", "predict", "proof"];
const CRASHED = "This figure met a fault and has stopped. Reload the page to start it again.";

/** @type {CSSStyleSheet | undefined} */
let sheet;

/**
 * The player's styles. An adopted sheet passes a strict content security policy.
 * @param {Wasm} wasm
 */
export function playerSheet(wasm) {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(wasm.playerStyles());
  }
  return sheet;
}

/**
 * Defines the element, unless the page already has it or there is no page.
 * @param {Wasm} wasm
 * @param {import("perfect-play/host.js").Host} host
 */
export function define(wasm, host) {
  if (typeof customElements === "undefined" || customElements.get("perfect-play")) return;

  /** @type {Set<PerfectPlay>} */
  const connected = new Set();
  /** @type {WeakSet<Element>} */
  const onScreen = new WeakSet();
  let crashed = false;

  class PerfectPlay extends HTMLElement {
    static observedAttributes = [...CONTENT, ...LOOK];

    #mount = document.createElement("div");
    /** White where the host's colour scheme is dark. Its transition tells of a change, however made. */
    #probe = document.createElement("span");
    /** @type {InstanceType<Wasm["Embed"]> | undefined} */
    #embed;
    #restart = false;
    #stale = false;

    constructor() {
      super();
      const root = this.attachShadow({ mode: "open" });
      root.adoptedStyleSheets = [playerSheet(wasm)];
      root.append(this.#probe, this.#mount);
      this.#probe.style.cssText = "color:#000;color:light-dark(#000,#fff);forced-color-adjust:none;transition:color 1ms";
      this.#probe.ontransitionend = () => PerfectPlay.refresh(this);
      root.addEventListener("keydown", (event) => keepKey(/** @type {KeyboardEvent} */ (event)));
    }

    connectedCallback() {
      connected.add(this);
      screenWatch.observe(this);
      PerfectPlay.refresh(this);
    }

    disconnectedCallback() {
      connected.delete(this);
      screenWatch.unobserve(this);
      PerfectPlay.refresh(this);
    }

    /** @param {string} name @param {string | null} old @param {string | null} value */
    attributeChangedCallback(name, old, value) {
      if (old === value) return;
      this.#restart ||= CONTENT.includes(name);
      if (name === "predict" && this.#embed) {
        this.#embed.command(name, Number(![null, "false", "0"].includes(value)));
      }
      if (name === "proof") this.#followProof();
      PerfectPlay.refresh(this);
    }

    /** Starts autoplay. */
    play() {
      this.#command("play");
    }

    /** Stops autoplay. */
    pause() {
      this.#command("pause");
    }

    /** Goes one step on, or reveals what is being asked. */
    next() {
      this.#command("next");
    }

    /** Goes one step back. */
    previous() {
      this.#command("previous");
    }

    /** @param {number | "last"} step A step past the end is the end. */
    seek(step) {
      const number = step === "last" ? Infinity : Number(step);
      if (Number.isNaN(number)) throw new TypeError(`"${step}" is not a step.`);
      this.#command("seek", number);
    }

    /** @param {FocusOptions} [options] */
    focus(options) {
      this.#sync();
      /** @type {HTMLElement | null} */ (this.#mount.querySelector(".player"))?.focus(options);
    }

    /**
     * Changes made together are followed together, so moving the element keeps its step.
     * @param {PerfectPlay} element
     */
    static refresh(element) {
      element.#stale = true;
      queueMicrotask(() => element.#sync());
    }

    /** @param {string} name */
    #command(name, number = 0) {
      this.#sync();
      this.#embed?.command(name, number);
    }

    #sync() {
      if (!this.#stale) return;
      const restart = this.#restart;
      this.#stale = this.#restart = false;
      const dark = getComputedStyle(this.#probe).color.includes("255");
      this.#mount.className = `mount ${dark ? "dark" : "light"}`;
      if (crashed) return this.#fail(CRASHED);
      if (!this.isConnected) return this.#free();
      try {
        const isNew = !this.#embed;
        this.#embed ??= new wasm.Embed(this, this.#mount, dark, host, this.#report);
        this.#embed.update(this, restart && !isNew, dark, onScreen.has(this) && !document.hidden);
        if (isNew || restart) this.#followProof();
      } catch (error) {
        this.#fail(crashed || !(error instanceof Error) ? CRASHED : error.message);
      }
    }

    /** `proof="false"` starts a game without the table that gives its best move away. */
    #followProof() {
      this.#embed?.command("proof", Number(!["false", "0"].includes(this.getAttribute("proof") ?? "")));
    }

    #free() {
      if (!this.#embed) return;
      if (!crashed) this.#embed.free();
      this.#embed = undefined;
      // Yew never lets go of what it was mounted on, which must not keep this element alive.
      const fresh = /** @type {HTMLDivElement} */ (this.#mount.cloneNode());
      this.#mount.replaceWith(fresh);
      this.#mount = fresh;
    }

    /** @param {string} message */
    #fail(message) {
      this.#free();
      const alert = Object.assign(document.createElement("p"), { className: "alert", textContent: message });
      alert.setAttribute("role", "alert");
      this.#mount.replaceChildren(alert);
    }

    /** @type {(name: "step" | "move" | "edge" | "open", first: unknown, second: unknown) => void} */
    #report = (name, first, second) => {
      const detail = {
        step: { step: first, last: second },
        move: { move: first, player: second },
        edge: { direction: first },
        open: { figure: first },
      }[name];
      const event = new CustomEvent(`perfect-play:${name}`, { detail, bubbles: true, composed: true });
      // A listener may call back into the figure, so it runs once the wasm has returned.
      queueMicrotask(() => this.dispatchEvent(event));
    };
  }

  const screenWatch = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      onScreen[isIntersecting ? "add" : "delete"](target);
      PerfectPlay.refresh(/** @type {PerfectPlay} */ (target));
    }
  });
  const refreshAll = () => connected.forEach(PerfectPlay.refresh);
  document.addEventListener("visibilitychange", refreshAll);
  addEventListener("perfect-play:crash", () => {
    crashed = true;
    refreshAll();
  });
  customElements.define("perfect-play", PerfectPlay);
}

/**
 * The host's own shortcuts get no key that the figure used.
 * @param {KeyboardEvent} event
 */
function keepKey(event) {
  const { key, target, ctrlKey, metaKey } = event;
  const isTyping = /** @type {Element} */ (target).matches("input[type=text]") && !ctrlKey && !metaKey;
  if (event.defaultPrevented || (isTyping && key !== "Escape" && key !== "Tab")) event.stopPropagation();
}
