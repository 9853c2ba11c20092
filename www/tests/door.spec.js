// The front door: play, lose, ask why, win. And its picture, which comes before the wasm.

import { expect, test } from "./support/fixtures.js";
import { PHONE, choices, gamesOf, heading, hurryComputer, link, openRoute, playUntil } from "./support/page.js";
import { expectAddress, playerIn } from "./support/player.js";

test.use({ reducedMotion: "reduce" });

/** From the bare address to the first puzzle, with `press` as the only way to act. */
async function loseLearnAndWin(page, press) {
  await hurryComputer(page);
  const player = await openRoute(page);
  const take = (ends) => (turn) => press(choices(player.board)[ends[turn]]());

  await playUntil(page, player.button("Try again"), take(["first", "last", "last"]));
  await expect(heading(page)).toHaveText("I win, 17 to 13");
  await expect(player.sentence).toContainText(/first.*\b6\b.*You could have won/);

  await press(player.button("Show me why"));
  await expect(player.sentence).toContainText(/the 4 on the right.*17.*13/);
  const [step, reason] = [await player.slider.inputValue(), await player.sentence.textContent()];
  expect(Number(step)).toBeGreaterThan(0);
  await page.reload();
  await expect(player.sentence).toHaveText(reason);
  await press(link(page, "Back to the game"));
  await expect(heading(page)).toHaveText("I win, 17 to 13");
  await page.reload();

  await press(player.button("Try again"));
  const evenPlace = () => press(player.board.getByRole("button", { name: /\b(10|3|4)\b/ }));
  await playUntil(page, player.button("Next puzzle"), evenPlace);
  await expect(heading(page)).toHaveText("You win, 17 to 13!");
  await press(player.button("Next puzzle"));
  await expect(heading(page)).toContainText("Puzzle 1");
  await expectAddress(page, "/puzzles/coins/1");
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a loss, its reason, a win and the next puzzle, by touch", async ({ page }) => {
    await loseLearnAndWin(page, async (control) => {
      await expect(control).toBeInViewport({ ratio: 0.99 });
      await control.tap();
    });
  });

  test("the first screen has at most eight controls", async ({ page }) => {
    await openRoute(page);
    const shown = await page.locator("a, button, input, select, [role=button]").evaluateAll((all) => {
      return all.filter((node) => node.checkVisibility() && node.getBoundingClientRect().top < innerHeight).length;
    });
    expect(shown).toBeGreaterThan(2);
    expect(shown).toBeLessThanOrEqual(8);
  });
});

test("a loss, its reason, a win and the next puzzle, by keyboard alone", async ({ page }) => {
  await loseLearnAndWin(page, async (control) => {
    await control.waitFor();
    const hasFocus = () => control.evaluate((node) => node === document.activeElement);
    for (let presses = 0; !(await hasFocus()); presses++) {
      expect(presses, "the keyboard reaches it").toBeLessThan(40);
      const isOnBoard = await control.evaluate((node) => node.matches("svg *") && node.parentNode.contains(document.activeElement));
      await page.keyboard.press(isOnBoard ? ["ArrowRight", "ArrowLeft"][presses % 2] : "Tab");
    }
    await page.keyboard.press("Enter");
  });
});

test("each game is one click from its puzzles and from its animation, which moves", async ({ page }) => {
  const player = await openRoute(page);
  const games = (await gamesOf(page)).filter((game) => game.puzzles.length > 0);
  for (const [index, game] of games.entries()) {
    await link(page, "Puzzles").nth(index).click();
    await expectAddress(page, `/puzzles/${game.name}`);
    await page.goBack();
    await link(page, "See why").nth(index).click();
    await expect(player.button("Pause")).toBeVisible();
    await expect(page).toHaveURL(new RegExp(`#${game.name}\\b`));
    await page.goBack();
  }
  await page.getByRole("button", { name: /^Writing/ }).click();
  await expect(page.getByRole("dialog")).toContainText(/embed/i);
});

test.describe("before the wasm", () => {
  /** Opens the page, and keeps the wasm back until the function that it returns is called. */
  async function openEarly(page, address) {
    let resolve;
    const promise = new Promise((done) => (resolve = done));
    await page.route("**/*.wasm", (route) => promise.then(() => route.continue()));
    await page.goto(address, { waitUntil: "commit" });
    await page.locator("#loading").waitFor({ state: "attached" });
    return resolve;
  }

  for (const [width, height] of [[1280, 720], [800, 1100], [375, 667], [320, 568], [667, 375]]) {
    test(`at ${width}×${height} nothing moves when it takes over`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const letWasmIn = await openEarly(page, "./");
      const { board, sentence } = playerIn(page);
      await expect(board).toBeVisible();
      await page.evaluate(() => Promise.all([...document.fonts].map((face) => face.load())));
      const places = () => page.locator(".brand, .games a, .hero-words > *, .hero-status, .hero svg :is(text, [role=button])").evaluateAll((all) =>
        all.filter((node) => node.getBoundingClientRect().width > 0).map((node) => {
          const { x, y, width } = node.getBoundingClientRect();
          return [node.textContent.trim(), ...[x, y, width].map(Math.round)].join(" ");
        }),
      );
      const before = await places();
      expect(before.length).toBeGreaterThan(10);
      letWasmIn();
      await expect(sentence).toBeVisible();
      await expect.poll(places).toEqual(before);
    });
  }

  test("a tap is played once it comes", async ({ page }) => {
    const letWasmIn = await openEarly(page, "./");
    await choices(playerIn(page).board).last().click();
    letWasmIn();
    await expect(page).toHaveURL(/#\/\?moves=R,[LR]$/);
  });

  test("a figure's link shows no front door", async ({ page }) => {
    const letWasmIn = await openEarly(page, "./#nim");
    await expect(page.locator("#loading")).toBeVisible();
    await expect(page.locator("#early-door")).toBeAttached();
    await expect(playerIn(page).board).toHaveCount(0);
    letWasmIn();
    await expect(playerIn(page).field("Piles")).toBeVisible();
  });
});
