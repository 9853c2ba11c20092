// The map by hand, guesses, a class with no help, a quiz's score, and variants of a worksheet.

import { expectAccessibleInBothThemes } from "./support/axe.js";
import { openDeck, presentation, teach, worksheet } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";
import { embed, embedHead } from "./support/host.js";
import { link } from "./support/page.js";
import { enter, expectAddress, openFigure, playerIn } from "./support/player.js";

test.use({ reducedMotion: "reduce" });

/** What would give Nim's secret away. */
const SECRET = /xor|nim-sum|binary|partner|equal|a = b|copy|pairing|twos|1, 2, 4/i;

test("a map is marked and played by keyboard, and a guess is refuted, refused and confirmed", async ({ page }) => {
  const { board, sentence, button, field } = await openFigure(page, "nim?piles=3,3&view=map&help=ask");
  await button("I lose").press("Enter");
  await expect(sentence).toContainText("Yes: with 0 and 0 you lose");
  await board.getByRole("application").press("ArrowUp");
  await button("I win").press("Enter");
  await expect(sentence).toContainText("Then beat me");
  await page.keyboard.press("Enter");
  await expect(sentence).toContainText("I win");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(sentence).toContainText("Yes: with 1 and 1 you lose");
  await page.reload();
  await expect(page.getByRole("cell", { name: "lose" })).toHaveCount(2);

  await enter(field("I lose when"), "a + b is even");
  await expect(sentence).toContainText("with 2 and 0 you can win");
  await expectAccessibleInBothThemes(page);
  await button("Play it").click();
  await expect(sentence).toContainText("I leave 0 and 0");
  await enter(field("I lose when"), "a = d");
  await expect(page.getByRole("alert")).toContainText("Character 5");
  await expect(field("I lose when")).toHaveValue("a = d");
  const [error, map] = await Promise.all([page.getByRole("alert").boundingBox(), board.boundingBox()]);
  expect(error?.y).toBeGreaterThanOrEqual(Number(map?.y) + Number(map?.height));
  await enter(field("I lose when"), "b=a");
  await expect(sentence).toContainText("Your rule fits");
  await enter(field("I lose when"), "b = ?");
  await expect(sentence).not.toContainText("Your rule fits");
  await expect(field("I lose when")).toHaveValue("b = ?");

  await button("Start again").click();
  await expect(field("I lose when")).toHaveValue("");
  await button("Watch it").click();
  await page.keyboard.press("End");
  await expect(sentence).toContainText("a = b");
});

test("the 21 game's example is played second", async ({ page }) => {
  const { button } = await openFigure(page, "nim");
  await button("Other rules").click();
  await page.getByRole("dialog").getByText("The 21 game: go second").click();
  await playerIn(page).slider.press("End");
  await button("Your turn").click();
  await expect(page).toHaveURL(/side=2/);
  await expect(page).toHaveURL(/moves=1:\d/);
});

test("an embedded map takes a guess", async ({ page, openHost, baseURL }) => {
  await openHost(embedHead(baseURL) + embed("nim?piles=12&max=3&view=map&help=none"));
  await enter(playerIn(page).field("I lose when"), "n mod 4 = 0");
  await expect(playerIn(page).sentence).toContainText("Your rule fits");
});

test("a presenter shows a watched map as it is, and types the room's guesses on one by hand", async ({ page }) => {
  await openDeck(page, [{ figure: "nim?piles=2,2&view=map&step=last" }, { figure: "nim?piles=2,2&view=map&help=ask" }]);
  await playerIn(page).button("Present").click();
  const { show, sentence } = presentation(page);
  await expect(sentence).toContainText("a = b");
  await page.keyboard.press("PageDown");
  await playerIn(show).button("Buttons").click();
  await playerIn(show).button("b").click();
  await page.keyboard.press("Escape");
  await playerIn(show).field("I lose when").click();
  await page.keyboard.type(" = a\n");
  await expect(sentence).toContainText("Your rule fits");
});

test("one switch gives a link with no help, from which nothing leads to any", async ({ page }) => {
  const { button } = await openFigure(page, "nim?piles=3,4,5&step=9");
  await teach(page, "No help, for a class");
  const dialog = page.getByRole("dialog", { name: "The link for your class" });
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(/#nim\?piles=3,4,5&opponent=human&help=none$/);
  await expect(dialog.getByRole("img")).toBeVisible();
  await expectAccessibleInBothThemes(page);
  await page.keyboard.press("Escape");

  await expect(page.getByRole("link")).toHaveText(["Play", "Map"]);
  for (const menu of ["Examples", "Rules", "Options", "More", "Teach"]) {
    await button(menu).click();
    await expect(page.getByRole("dialog")).not.toContainText(/hint|proof|lesson|help|wins? (from|in)|split|explain|all moves/i);
    await page.keyboard.press("Escape");
  }
  await page.goBack();
  await expectAddress(page, "nim?piles=3,4,5&step=9");
  await expect(link(page, "Lessons")).toBeVisible();
});

test("Options says how to get the help back, and that keeps the game", async ({ page }) => {
  const game = "nim?piles=3,4,5&view=play&opponent=human";
  const { button } = await openFigure(page, game);
  await button("Options").click();
  await expect(page.getByText("Back button brings it back")).toBeVisible();
  await page.getByRole("combobox", { name: "Help" }).selectOption("Never");
  await expect(page.getByText("Back button brings it back")).toBeHidden();
  await page.goBack();
  await expectAddress(page, game);
});

test.describe("on a tablet", () => {
  test.use({ viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true });

  test("a pupil finds the rule in the discovery lesson, and nothing tells it first", async ({ page }) => {
    const { sentence, button } = playerIn(page);
    const expectNoSecret = async () => expect(await page.locator("body").ariaSnapshot()).not.toMatch(SECRET);
    await page.goto("./#/lesson/discover");
    await expect(sentence).toHaveCount(6);
    await expectNoSecret();
    await link(page, "Open its deck").tap();
    await button("Give to students").tap();
    await link(page, "See what they see").tap();
    for (let slide = 1; slide <= 6; slide++) {
      await expect(button(`${slide} of 6`)).toBeVisible();
      await expectNoSecret();
      await expect(link(page, "Lessons")).toHaveCount(0);
      await expect(link(page, "Perfect Play")).toHaveCount(0);
      if (slide === 2) await button("I lose").tap();
      if (slide < 6) await button("Next slide").tap();
    }

    await button("6 of 6").tap();
    await button("2. Make a map").tap();
    await expect(page.getByRole("cell", { name: "lose" })).toHaveCount(1);
    for (const [keys, answer] of [
      ["b Clear a + b is odd Test", "Not always"],
      ["a = even Delete b Test", "Your rule fits"],
    ]) {
      await button("Buttons").tap();
      await expect(button("xor")).toHaveCount(0);
      for (const key of keys.split(" ")) await playerIn(page.getByRole("dialog")).button(key).tap();
      await expect(sentence).toContainText(answer);
    }

    await page.reload();
    await expect(playerIn(page).field("I lose when")).toHaveValue("a = b");
    await expect(page.getByRole("cell", { name: /^lose/ })).toHaveCount(1);

    await page.addInitScript(() => Object.defineProperty(window, "sessionStorage", { get() { throw new Error("denied"); } }));
    await page.reload();
    await button("I lose").tap();
    await expect(sentence).toContainText("Yes");
  });
});

for (const address of ["./#/lesson/discover", "lessons/discover.html"]) {
  test(`marks on a map of ${address} outlast a reload, and stay out of its deck`, async ({ page }) => {
    const [small, large] = [1, 3].map((place) => page.locator("perfect-play").nth(place));
    const lost = (map) => map.getByRole("cell", { name: "lose" });
    await page.goto(address);
    const deck = await link(page, "Open its deck").getAttribute("href");
    await playerIn(small).button("I lose").click();
    await expect(lost(small)).toHaveCount(1);

    await page.reload();
    await expect(lost(small)).toHaveCount(1);
    await expect(playerIn(large).button("I lose")).toBeAttached();
    await expect(lost(large)).toHaveCount(0);
    await expect(link(page, "Open its deck")).toHaveAttribute("href", deck);

    await playerIn(small).button("Start again").click();
    await expect(lost(small)).toHaveCount(0);
    await page.reload();
    await expect(playerIn(small).sentence).toContainText("Start at the end");
    await expect(lost(small)).toHaveCount(0);
  });
}

test("a quiz ends with a score, and asks what was missed on new numbers", async ({ page }) => {
  const { sentence, button, field } = await openFigure(page, "coins?row=8,15,3,7&step=9&quiz=on");
  await button("Next step").click();
  await enter(field("Your answer"), "22");
  while (!(await page.getByText(/^Score: 1 of/).isVisible())) await button("Next step").click();
  await expect(sentence).toContainText("Your score is 1 of");
  await page.getByRole("button", { name: /^Retry/ }).click();
  await expect(field("Your answer")).toBeVisible();
  await expect(field("Coins")).not.toHaveValue("8 15 3 7");
});

test("a worksheet prints in variants, each with its key", async ({ page }) => {
  await openDeck(page, [{ figure: "nim?piles=9,6,4" }, { figure: "nim?piles=6,6&view=map" }]);
  const { problems, key } = await worksheet(page);
  await enter(playerIn(page).field("Variants"), "0");
  await expect(page.getByRole("alert")).toContainText("from 1 to 200");
  await enter(playerIn(page).field("Variants"), "3");
  await expect(problems.getByRole("heading", { level: 2 })).toHaveText([/variant 1/, /variant 2/, /variant 3/]);
  await expect(key).toHaveCount(3);
  const pictures = await problems.getByRole("img").evaluateAll((all) => all.map((picture) => picture.ariaLabel));
  // No other map of about this size is lost, so all three are the same.
  expect(new Set(pictures).size).toBe(4);
});
