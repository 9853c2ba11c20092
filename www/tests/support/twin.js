// A second tab that loads a page's address afresh, to check that a reload would lose nothing.

import { expect } from "@playwright/test";

/** Long waits never end, so that neither autoplay nor the computer moves on. */
function holdTime() {
  const wait = window.setTimeout;
  window.setTimeout = (task, ms, ...rest) => wait(ms >= 100 ? () => {} : task, ms, ...rest);
}

/**
 * What a reader would miss: the position, its step, its aids and its set-up. What the pointer
 * shows, a reply to an answer and a zoom are passing, and so is the sentence while they speak.
 */
function screenOf() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  if (!document.querySelector("main .stage") || document.querySelector(".reading, .write, :modal, .fetching")) return null;
  const isBadLink = document.querySelector(".workbench > [role=alert]") && !document.querySelector("[aria-invalid]");
  if (isBadLink || document.querySelector("[role=progressbar]")) return null;
  return {
    heading: all("h1").map((node) => node.textContent),
    tabs: all("nav :is([aria-current], .current)").map((node) => node.textContent),
    step: all("input[type=range]").map((slider) => `${slider.value} of ${slider.max}`),
    toggles: all("main [aria-pressed]").map((node) => `${node.textContent} ${node.ariaPressed}`),
    buttons: all(":is(.player, .hero) button:not(.timeline *, .hero-confirm *, .confirm, .code-copy *)")
      .map((node) => `${node.textContent} ${node.ariaDisabled ?? ""}`.replace("Pause", "Play")),
    tables: all("main caption").length,
    // The panel that repeats the coins' two moves gives way to a cell under the pointer.
    moves: all(".playing .target[role=button]:not([data-id=left], [data-id=right])").map((node) => node.ariaLabel),
  };
}

export class Twin {
  /** How many screens it has compared. */
  comparisons = 0;
  #page;
  #twin;
  #last;

  static async of(page, context) {
    const twin = new Twin();
    twin.#page = page;
    twin.#twin = await context.newPage();
    await twin.#twin.addInitScript(holdTime);
    await page.bringToFront();
    return twin;
  }

  /** A dialog, a lesson, Write your own or a search in progress is passed over. */
  async expectSameScreen() {
    const [page, twin] = [this.#page, this.#twin];
    await expect(async () => {
      const screen = await page.evaluate(screenOf);
      const [address, size] = [await page.evaluate(() => location.href), page.viewportSize()];
      const state = JSON.stringify([screen, address, size]);
      if (screen && state !== this.#last) {
        await twin.setViewportSize(size);
        await twin.goto("about:blank");
        await twin.goto(address);
        await expect.poll(() => twin.evaluate(screenOf), { message: address, timeout: 5_000 }).toEqual(screen);
        this.#last = state;
      }
      if (screen) this.comparisons++;
    }).toPass({ timeout: 20_000 });
  }
}
