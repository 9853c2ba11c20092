// A player's controls, by their roles and names.

import { expect } from "@playwright/test";

/** `scope` is a page, a frame or a locator that holds one player. */
export function playerIn(scope) {
  const button = (name) => scope.getByRole("button", { name, exact: true });
  const slider = scope.getByRole("slider", { name: "Step" });
  return {
    button,
    slider,
    sentence: scope.getByRole("status"),
    board: scope.getByRole("group", { name: "Board" }),
    field: (name) => scope.getByRole("textbox", { name, exact: true }),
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
