// A player's controls, by their roles and names.

import { expect } from "@playwright/test";

/** `scope` is a page, a frame or a locator that holds one player. */
export function playerIn(scope) {
  const button = (name) => scope.getByRole("button", { name, exact: true });
  const field = (name) => scope.getByRole("textbox", { name, exact: true });
  const slider = scope.getByRole("slider", { name: "Step" });
  return {
    button,
    slider,
    sentence: scope.getByRole("status"),
    board: scope.getByRole("group", { name: "Board" }),
    field,
    again: scope.getByRole("button", { name: /^(Try|Play) again$/ }),
    /** Presses an item of a game's menu. */
    async fromMenu(name) {
      await button("More").click();
      await button(name).click();
    },
    /** Types a move into a game's menu, which closes if the move is accepted. */
    async typeMove(text) {
      if (!(await field("Your move").isVisible())) await button("More").click();
      await enter(field("Your move"), text);
    },
    expectStep: (step) => expect(slider).toHaveValue(String(step)),
    lastStep: async () => Number(await slider.getAttribute("max")),
  };
}

/** Opens a figure on the page, and waits for its picture. */
export async function openFigure(page, figure) {
  await page.goto(`./#${figure}`);
  const player = playerIn(page);
  await expect(player.board).toBeVisible();
  return player;
}

export async function enter(field, text) {
  await field.fill(text);
  await field.press("Enter");
}

export const fragmentOf = (page) => new URL(page.url()).hash.slice(1);

export function expectAddress(page, figure) {
  return expect.poll(() => fragmentOf(page)).toBe(figure);
}
