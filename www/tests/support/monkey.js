// A seeded user who does anything at all.

import { expect } from "@playwright/test";

const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", "Shift+ArrowRight", "Shift+ArrowDown", "Tab"]
  .concat(["Shift+Tab", "Enter", "Space", "Home", "End", "PageUp", "PageDown", "Escape", "+", "-", "Delete"]);
const TEXTS = ["", "0", "3", "7", "0.5", "-4 9 2", "8, 15; 3 7", "1,000", "4x3", "65x1", "L", "R", "1:1", "0:0", "0-1"]
  .concat(["2:2:1", "99999999999999999999", "３、５", "<img src=x onerror=alert(1)>", "😀", "%", "3..9", "nim?piles=2,2"]);
const SCREENS = [[1280, 720], [375, 667], [320, 480], [667, 375], [800, 1100], [1920, 1080], [240, 200]];

// The checks that follow a monkey read English.
const CONTROLS = "button:enabled:not(.languages *), a[href^='#'], summary, input:is([type=checkbox], [type=radio], [type=range])";
const FIELDS = "input:is([type=text], [type=number], [type=url], :not([type])), textarea";

export class Monkey {
  /** What it has done, to print when a test fails. */
  trail = [];
  #page;
  #state;

  constructor(page, seed) {
    this.#page = page;
    this.#state = seed;
  }

  /** Does one thing, of any kind or of one of `kinds`. */
  async act(kinds) {
    const { mouse, keyboard } = this.#page;
    const actions = {
      click: () => this.#at(CONTROLS, (x, y) => mouse.click(x, y)),
      tap: () => this.#at(".target", (x, y) => mouse.click(x, y)),
      drag: () => this.#at(".target, input[type=range]", (x, y) => this.#drag(x, y)),
      wheel: () => this.#at(".target", (x, y) => mouse.move(x, y).then(() => mouse.wheel(0, this.#below(1200) - 800))),
      type: () => this.#at(FIELDS, (x, y) => this.#type(x, y)),
      choose: () => this.#choose(),
      press: () => keyboard.press(this.#pick(KEYS)),
      resize: () => this.#resize(...this.#pick(SCREENS)),
    };
    const name = this.#pick(kinds ?? [...Object.keys(actions), "click", "click", "click", "tap", "press", "press"]);
    this.trail.push(`${name} on ${this.#page.url().slice(-100)}`);
    await actions[name]();
  }

  /** A linear congruential generator, by its high bits. */
  #below(bound) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * bound);
  }

  #pick(items) {
    this.#below(1);
    return items[this.#below(items.length)];
  }

  /** Acts on a point of some element that matches, within the dialog if one is open. */
  async #at(selector, action) {
    const shares = [this.#below(1000), 100 + this.#below(800), 100 + this.#below(800)].map((n) => n / 1000);
    const spot = await this.#page.locator(selector).evaluateAll((all, [which, across, down]) => {
      const dialog = [...document.querySelectorAll(":modal")].at(-1);
      const isReachable = (node) => !dialog || dialog.contains(node.getRootNode().host ?? node);
      const nodes = all.filter((node) => node.checkVisibility() && isReachable(node));
      const node = nodes[Math.floor(which * nodes.length)];
      if (!node) return null;
      node.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = node.getBoundingClientRect();
      return { x: x + across * width, y: y + down * height, name: node.ariaLabel ?? node.textContent };
    }, shares);
    if (!spot) return;
    this.trail.push(`  ${spot.name}`);
    await action(spot.x, spot.y);
  }

  async #drag(x, y) {
    const { mouse } = this.#page;
    await mouse.move(x, y);
    await mouse.down();
    await mouse.move(x + this.#below(600) - 300, y + this.#below(300) - 150, { steps: 2 });
    // A key in mid-drag changes the picture under the pointer.
    if (this.#below(4) === 0) await this.#page.keyboard.press(this.#pick(KEYS));
    await mouse.up();
  }

  async #type(x, y) {
    const { mouse, keyboard } = this.#page;
    await mouse.click(x, y, { clickCount: this.#pick([1, 3, 3]) });
    await keyboard.insertText(this.#pick(TEXTS));
    await keyboard.press("Enter");
  }

  /** A window cannot be resized in full screen, nor on its way in or out. */
  #resize(width, height) {
    return expect(async () => {
      await this.#page.evaluate(() => document.fullscreenElement && document.exitFullscreen());
      await this.#page.setViewportSize({ width, height });
    }).toPass({ timeout: 10_000 });
  }

  #choose() {
    return this.#page.locator("select:visible").evaluateAll((all, [which, option]) => {
      const select = all[which % all.length];
      if (!select) return;
      select.selectedIndex = option % select.length;
      for (const name of ["input", "change"]) select.dispatchEvent(new Event(name, { bubbles: true }));
    }, [this.#below(1000), this.#below(1000)]);
  }
}
