// Predict, then reveal: on the page and in an embed.

import { expect, test } from "./support/fixtures.js";
import { enter, openFigure, playerIn } from "./support/player.js";

async function predictFrom(page, figure) {
  const player = await openFigure(page, figure);
  await player.button("Quiz me").click();
  await player.button("Next step").click();
  return player;
}

test("the cells that a cell reads are picked on the figure", async ({ page }) => {
  const player = await predictFrom(page, "coins?row=8,15,3,7&step=7");
  await expect(player.sentence).toHaveText(/Which.*cells/);
  const cell = (name) => player.board.getByRole("button", { name });
  await cell(/[Cc]oin 4\b/).click();
  await expect(player.field("Your answer")).toBeVisible();
  for (const position of [3, 1, 2]) await cell(new RegExp(`[Cc]oin ${position}\\b`)).click();
  await expect(player.sentence).toHaveText(/^Correct\./);
  await player.expectStep(8);
});

test("a typed answer is judged, and a wrong one gets its reason", async ({ page }) => {
  const player = await predictFrom(page, "coins?row=8,15,3,7&step=9");
  await expect(page.getByRole("table")).not.toContainText("22");
  const question = await player.sentence.textContent();
  await enter(player.field("Your answer"), "15");
  await expect(player.sentence).not.toHaveText(question);
  await expect(player.sentence).not.toHaveText(/^Correct/);
  await expect(player.sentence).toHaveText(/\. What [^.]*\?$/);
  await expect(player.field("Your answer")).toHaveValue("15");
  await enter(player.field("Your answer"), "２２");
  await expect(player.sentence).toHaveText(/^Correct\..*22/);
});

test("a question takes the focus, says how to answer, outlasts a reload, and gives the focus back", async ({ page }) => {
  const player = await predictFrom(page, "coins?row=8,15,3,7&step=9");
  await expect(player.field("Your answer")).toBeFocused();
  await expect(page.locator(".caption .note")).toHaveText(/type/);
  await page.keyboard.type("22\n");
  await expect(player.button("Next step")).toBeFocused();

  await player.button("Previous step").click();
  await player.button("Next step").click();
  await expect(page).toHaveURL(/quiz=asking/);
  await page.reload();
  await expect(player.field("Your answer")).toBeFocused();
  await expect(page.getByRole("table")).not.toContainText("22");
});

test("the next click reveals, and autoplay waits at a question", async ({ page }) => {
  const player = await predictFrom(page, "lava?length=5&grid=1&moves=2-3,0-2&step=3");
  await page.keyboard.press("Home");
  await page.getByRole("combobox", { name: "Speed" }).selectOption("10×");
  await player.button("Play").click();
  await expect(player.button("Reveal")).toBeVisible();
  const step = await player.slider.inputValue();
  await page.keyboard.press("PageDown");
  await expect(player.button("Reveal")).toHaveCount(0);
  await player.expectStep(step);
});

test("an embed asks too", async ({ page, openHost, baseURL }) => {
  await openHost(`<script type="module" src="${baseURL}embed.js"></script>
    <perfect-play predict figure="coins?row=8,15,3,7&step=9"></perfect-play>`);
  const player = playerIn(page);
  await player.button("Next step").click();
  await enter(player.field("Your answer"), "22");
  await expect(player.sentence).toHaveText(/^Correct\./);
});
