// The <perfect-play> element: its class, its properties and its visibility. The wasm does the rest.
//
// It is defined before the wasm has come, so that a framework finds its properties. Until then it
// shows its own content, and calls to its methods wait.

import { messagesOf } from "perfect-play/messages.js";

/** @typedef {Pick<typeof import("perfect-play/wasm/player.js"), "Embed" | "addMessages" | "playerStyles">} Wasm What every started wasm exports. */

const TEXTS = ["figure", "steps", "theme", "controls", "frame", "caption"];
const SWITCHES = ["autoplay", "loop", "spoiler", "predict", "present", "proof"];

/** @type {{ wasm: Wasm, host: import("perfect-play/host.js").Host } | undefined} */
let engine;
/** @type {CSSStyleSheet | undefined} */
let sheet;
let crashed = false;
/** Each element in the page, with the function that brings it up to date. @type {Map<Element, () => void>} */
const connected = new Map();
const refreshAll = () => connected.forEach((refresh) => refresh());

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
 * Brings the elements to life.
 * @param {Wasm} wasm
 * @param {import("perfect-play/host.js").Host} host
 */
export function define(wasm, host) {
  engine ??= { wasm, host };
  refreshAll();
}

/** @param {Wasm} wasm @param {string} language */
async function learn(wasm, language) {
  wasm.addMessages(language, await messagesOf(language));
  refreshAll();
}

if (typeof customElements !== "undefined" && !customElements.get("perfect-play")) register();

function register() {
  /** @type {WeakSet<Element>} */
  const onScreen = new WeakSet();
  const screenWatch = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      onScreen[isIntersecting ? "add" : "delete"](target);
      connected.get(target)?.();
    }
  });

  class PerfectPlay extends HTMLElement {
    static observedAttributes = [...TEXTS, ...SWITCHES, "lang"];

    #root = this.attachShadow({ mode: "open" });
    /** @type {InstanceType<Wasm["Embed"]> | undefined} */
    #embed;
    /** The attributes that have changed since the wasm last looked. @type {string[]} */
    #changed = [];
    /** The calls that wait for the wasm, or for a language. @type {[string, unknown][]} */
    #calls = [];
    #stale = false;

    constructor() {
      super();
      const waiting = document.createElement("div");
      waiting.append(document.createElement("slot"));
      // Room that the author keeps with `:not(:defined)` is needed until the figure is drawn.
      if (this.isConnected) waiting.style.minHeight = getComputedStyle(this).minHeight;
      this.#root.append(waiting);
      this.#root.addEventListener("keydown", (event) => keepKey(/** @type {KeyboardEvent} */ (event)));
    }

    connectedCallback() {
      // A property that was set before the class existed hides the class's own.
      for (const name of [...TEXTS, ...SWITCHES].filter((name) => Object.hasOwn(this, name))) {
        const value = Reflect.get(this, name);
        Reflect.deleteProperty(this, name);
        Reflect.set(this, name, value);
      }
      connected.set(this, this.#refresh);
      screenWatch.observe(this);
      this.#refresh();
    }

    disconnectedCallback() {
      connected.delete(this);
      screenWatch.unobserve(this);
      this.#refresh();
    }

    /** @param {string} name @param {string | null} old @param {string | null} value */
    attributeChangedCallback(name, old, value) {
      if (old === value) return;
      this.#changed.push(name);
      this.#refresh();
    }

    play() {
      this.#call("play");
    }

    pause() {
      this.#call("pause");
    }

    next() {
      this.#call("next");
    }

    previous() {
      this.#call("previous");
    }

    restart() {
      this.#call("restart");
    }

    /** @param {number | "last"} step */
    seek(step) {
      const number = step === "last" ? Infinity : Number(step);
      if (Number.isNaN(number)) throw new TypeError(`seek(${JSON.stringify(step)})`);
      this.#call("seek", number);
    }

    /** @param {string} text */
    move(text) {
      this.#call("move", String(text));
    }

    /** @param {FocusOptions} [options] */
    focus(options) {
      if (!options?.preventScroll) this.scrollIntoView({ block: "nearest" });
      this.#call("focus");
    }

    /** Changes made together are followed together, so moving the element keeps its step. */
    #refresh = () => {
      this.#stale = true;
      queueMicrotask(() => this.#sync());
    };

    /** @param {string} method @param {unknown} [argument] */
    #call(method, argument) {
      this.#sync();
      if (this.#stale && this.isConnected) this.#calls.push([method, argument]);
      else this.#embed?.call(method, argument);
    }

    #sync() {
      if (!this.#stale || !engine) return;
      const language = this.isConnected && !crashed && engine.wasm.Embed.missingLanguage(this);
      if (language) return void learn(engine.wasm, language);
      this.#stale = false;
      if (crashed) return this.#showCrash();
      if (!this.isConnected) return this.#free();
      if (!this.#embed) {
        // Yew never lets go of what it is mounted on, so that is not the shadow root itself.
        const mount = document.createElement("div");
        this.#root.adoptedStyleSheets = [playerSheet(engine.wasm)];
        this.#root.replaceChildren(mount);
        this.#embed = new engine.wasm.Embed(this, mount, engine.host);
        this.#changed = [];
      }
      this.#embed.update(this.#changed.splice(0), onScreen.has(this) && !document.hidden);
      for (const [method, argument] of this.#calls.splice(0)) this.#embed.call(method, argument);
    }

    #free() {
      this.#embed?.free();
      this.#embed = undefined;
      this.#root.replaceChildren();
    }

    #showCrash() {
      this.#embed = undefined;
      const alert = Object.assign(document.createElement("p"), { className: "alert light" });
      alert.setAttribute("role", "alert");
      alert.textContent = "{{site-embed-crashed}}";
      this.#root.replaceChildren(alert);
    }
  }

  for (const name of [...TEXTS, ...SWITCHES]) Object.defineProperty(PerfectPlay.prototype, name, reflection(name));
  document.addEventListener("visibilitychange", refreshAll);
  addEventListener("perfect-play:crash", () => {
    crashed = true;
    refreshAll();
  });
  customElements.define("perfect-play", PerfectPlay);
}

/**
 * The property for an attribute. Without `proof` the figure decides, so there `false` is written out.
 * @param {string} name
 * @returns {PropertyDescriptor & ThisType<Element>}
 */
function reflection(name) {
  return {
    configurable: true,
    enumerable: true,
    get() {
      const value = this.getAttribute(name);
      if (TEXTS.includes(name)) return value ?? "";
      if (value === null) return name === "proof" ? null : false;
      return value !== "false" && value !== "0";
    },
    set(value) {
      if (value === null || value === undefined || (value === false && name !== "proof")) this.removeAttribute(name);
      else this.setAttribute(name, value === true ? "" : String(value));
    },
  };
}

/**
 * The host's own shortcuts get no key that the figure used.
 * @param {KeyboardEvent} event
 */
function keepKey(event) {
  const { key, target, ctrlKey, metaKey } = event;
  const isTyping = target instanceof HTMLInputElement && target.type === "text" && !ctrlKey && !metaKey;
  if (event.defaultPrevented || (isTyping && key !== "Escape" && key !== "Tab")) event.stopPropagation();
}
