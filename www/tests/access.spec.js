// Every view with axe, and what a screen reader is given.

import { expectAccessible, expectAccessibleInBothThemes } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { PHONE, openRoute } from "./support/page.js";
import { enter, openFigure } from "./support/player.js";

const VIEWS = [
  "coins?step=29",
  "coins?layout=grid&step=40",
  "coins?random=500&step=last",
  "coins?view=memo&step=12",
  "coins?view=tree&step=30",
  "coins?view=shortcut&step=2",
  "coins?view=play",
  "nim?step=9",
  "nim?view=play",
  "nim?piles=3,3,2&view=map&step=20",
  "nim?take=1,3,4&view=grundy&step=6",
  "wythoff?view=play",
  "lava?step=4",
  "lava?length=7&view=play",
  "lava?view=atlas&step=last",
  "squares",
  "squares?sides=up-to&view=mirror&step=4",
  "squares?view=atlas&step=last",
];

for (const figure of VIEWS) {
  test(`${figure} has no violation`, async ({ page }) => {
    await openFigure(page, figure);
    await expectAccessibleInBothThemes(page);
  });
}

test("menus, a refusal, a question and a mistake have no violation", async ({ page }) => {
  const player = await openFigure(page, "coins?row=8,15,3,7&step=7");
  await enter(player.field("Coins"), "zz");
  await player.button("Quiz me").click();
  await player.button("Next step").click();
  await expectAccessibleInBothThemes(page);
  for (const menu of ["Examples", "Options", "Rules", "Teach", "More views"]) {
    await player.button(menu).click();
    await expectAccessibleInBothThemes(page);
    await page.keyboard.press("Escape");
  }
  await openFigure(page, "nim?view=play&moves=1:1&pause=on");
  await expect(player.button("Take it back")).toBeVisible();
  await expectAccessibleInBothThemes(page);
});

test("a phone has no violation", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  for (const figure of ["coins?step=29", "nim?view=play", "lava?length=7&view=play"]) {
    await openFigure(page, figure);
    await expectAccessible(page);
  }
});

const LOST = "/?moves=L,L,R,R,R,L";
const WON = "/?moves=R,L,L,R,R,L";

test("the front door, its endings and the puzzles have no violation", async ({ page }) => {
  for (const route of ["", LOST, WON, "/puzzles/nim/4"]) {
    await openRoute(page, route);
    await expectAccessibleInBothThemes(page);
  }
  await page.getByRole("link", { name: "All Nim puzzles" }).click();
  await expectAccessibleInBothThemes(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the front door, its menu and a puzzle have no violation", async ({ page }) => {
    const player = await openRoute(page);
    await expectAccessibleInBothThemes(page);
    await player.button("Menu").tap();
    await expectAccessible(page);
    await openRoute(page, "/puzzles/lava/4");
    await expectAccessible(page);
  });
});

test("the DP table and the pairing table are real tables", async ({ page }) => {
  await openFigure(page, "coins?row=8,15,3,7&step=10");
  const table = page.getByRole("table");
  await expect(table.getByRole("rowheader")).toHaveCount(4);
  await expect(table.getByRole("cell", { name: "22", exact: true })).toHaveCount(1);

  await openFigure(page, "nim?piles=8,6,3&step=9");
  await expect(table.getByRole("columnheader", { name: /pile 2/i })).toHaveCount(1);
  const twos = table.getByRole("row").filter({ has: page.getByRole("rowheader", { name: "2s" }) });
  await expect(twos.getByRole("cell")).toHaveText(["0", "1", "1", /yes/]);
});

test("a step is announced once, and autoplay is silent", async ({ page }) => {
  const player = await openFigure(page, "nim");
  await expect(page.locator("[aria-live], [role=status], [role=alert]")).toHaveCount(1);
  await expect(player.sentence).toHaveAttribute("aria-live", "polite");
  await player.button("Play").click();
  await expect(player.sentence).toHaveAttribute("aria-live", "off");
  await player.button("Pause").click();
  await expect(player.sentence).toHaveAttribute("aria-live", "polite");
});

test("the keyboard stays on the board through the computer's turn", async ({ page }) => {
  const player = await openFigure(page, "coins?row=8,15,3,7&view=play");
  await player.board.getByRole("button", { name: "Take the 8 on the left", exact: true }).focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/moves=\w,\w/);
  await expect(player.board.getByRole("button").and(page.locator(":focus-visible"))).toHaveCount(1);
});
