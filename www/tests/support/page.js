// The page around a figure: its list of games, its menus, and following its aids.

import { expect } from "@playwright/test";
import { fragmentOf, playerIn } from "./player.js";

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const heading = (page) => page.getByRole("heading", { level: 1 });

/** Opens the front door or a puzzle, and waits until the wasm has drawn it. */
export async function openRoute(page, route = "") {
  await page.goto(route ? `./#${route}` : "./");
  const player = playerIn(page);
  await expect(player.sentence).toBeVisible();
  await expect(player.board).toBeVisible();
  return player;
}

/** Each game's `name`, `views` and `puzzles`, from the list in the wasm. The page must be open. */
export function gamesOf(page) {
  return page.evaluate(async () => (await (await import("perfect-play/start.js")).startWasm("page")).games());
}

/** The solver's verdict on a figure. */
export function verdictOn(page, figure) {
  return page.evaluate(async (figure) => {
    const { Solver } = await (await import("perfect-play/start.js")).startWasm("page");
    const solver = new Solver(figure);
    for (;;) {
      const verdict = solver.advance();
      if (verdict) return verdict;
    }
  }, figure);
}

/** Opens a menu, and presses one of its buttons. */
export async function pick(page, menu, item) {
  const { button } = playerIn(page);
  await button(menu).click();
  await page.getByRole("dialog").getByRole("button", { name: item }).first().click();
}

export const movesOf = (page) => /[?&]moves=([^&]*)/.exec(fragmentOf(page))?.[1] ?? "";

/** What a person can make a move on. */
export const choices = (board) => board.getByRole("button").or(board.getByRole("application"));

/** Asks for both hints, and makes the move that the second one gives. */
export async function followHint(page) {
  const { board, sentence, button } = playerIn(page);
  await button("Hint").click();
  await button("Show the move").click();
  await button("Hide the hint").waitFor();
  const hint = await sentence.textContent();
  const surface = board.getByRole("application");
  if (await surface.count()) {
    await surface.press("Enter");
    // Unless the keyboard's arrival has drafted the move, the first Enter only does that.
    if (await button("Hide the hint").isVisible()) await surface.press("Enter");
    return;
  }
  const names = await board.getByRole("button").evaluateAll((all) => all.map((node) => node.ariaLabel));
  const isFree = /Only one|equally good/.test(hint);
  const named = names.filter((name) => isFree || new RegExp(`${name}\\b`, "i").test(hint));
  expect(named, `"${hint}" names one of ${names}`).not.toEqual([]);
  await board.getByRole("button", { name: named[0], exact: true }).press("Enter");
}

/** Calls `move` on each of the person's turns, until `end` is on show. */
export async function playUntil(page, end, move) {
  const { board } = playerIn(page);
  for (let turn = 0; turn < 100; turn++) {
    await expect(end.or(choices(board)).first()).toBeVisible();
    if (await end.isVisible()) return;
    await move(turn);
  }
  throw new Error(`The game does not end: ${fragmentOf(page)}`);
}

/** Lets the computer answer at once. Call it before opening the page. */
export function hurryComputer(page) {
  return page.addInitScript(() => {
    const wait = window.setTimeout;
    window.setTimeout = (task, ms, ...rest) => wait(task, ms < 1000 ? Math.min(ms, 20) : ms, ...rest);
  });
}
