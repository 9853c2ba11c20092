// Playing each game against the computer: by pointer, by touch and by keyboard.

import { expect, test } from "./support/fixtures.js";
import { expectAddress, fragmentOf, openFigure } from "./support/player.js";

test.use({ reducedMotion: "reduce" });

const GAMES = [
  "coins?row=8,15,3,7&view=play",
  "nim?piles=3,2,2&view=play",
  "lava?length=5&grid=1&view=play",
  "lava?length=5&grid=1&players=3",
  "squares?size=6x4",
  "squares?size=3x3&sides=up-to",
];

const movesOf = (page) => new URLSearchParams(fragmentOf(page).split("?")[1]).get("moves") ?? "";
const choices = (player) => player.board.getByRole("button").or(player.board.getByRole("application"));

/** Makes `move` on each of the person's turns, going on past mistakes, until the game is over. */
async function finish(page, player, move, goOn) {
  const over = player.again;
  let reloaded = false;
  for (let attempt = 0; attempt < 200; attempt++) {
    await expect(over.or(player.button("Go on")).or(choices(player)).first()).toBeVisible();
    if (await over.isVisible()) return expect(reloaded || movesOf(page).split(",").length <= 3).toBe(true);
    if (await player.button("Go on").isVisible()) await goOn(player.button("Go on"));
    else if (movesOf(page) && !reloaded) {
      const sentence = await player.sentence.textContent();
      await page.reload();
      await expect(player.sentence).toHaveText(sentence);
      reloaded = true;
    } else await move(attempt);
  }
  throw new Error(`The game does not end: ${fragmentOf(page)}`);
}

/** A button of the board, or else one place after another on its surface. */
async function spot(player, attempt) {
  const box = await choices(player).first().boundingBox();
  const isSurface = await player.board.getByRole("application").count();
  const [across, down] = isSurface ? [(0.3 + attempt * 0.382) % 1, (0.5 + attempt * 0.13) % 1] : [0.5, 0.5];
  return [box.x + box.width * across, box.y + box.height * down];
}

async function tabTo(page, control) {
  for (let presses = 0; presses < 60; presses++) {
    if (await control.evaluateAll((all) => all.includes(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  throw new Error("Tab does not reach the control.");
}

for (const game of GAMES) {
  test(`${game} is finished by pointer`, async ({ page }) => {
    const player = await openFigure(page, game);
    const click = async (attempt) => page.mouse.click(...(await spot(player, attempt)));
    await finish(page, player, click, (button) => button.click());
  });

  test(`${game} is finished by keyboard alone`, async ({ page }) => {
    const player = await openFigure(page, game);
    const press = async (control) => {
      await tabTo(page, control);
      await page.keyboard.press("Enter");
    };
    await finish(page, player, () => press(choices(player)), press);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

    test(`${game} is finished by touch`, async ({ page }) => {
      const player = await openFigure(page, game);
      const tap = async (attempt) => {
        const confirm = page.locator(".confirm");
        if (await confirm.isVisible()) await confirm.tap();
        else await page.touchscreen.tap(...(await spot(player, attempt)));
      };
      await finish(page, player, tap, (button) => button.tap());
    });
  });
}

test("a mistake is explained, and can be taken back or played on", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=8,6,3&view=play");
  await player.typeMove("3:4");
  await expect(page.getByRole("alert")).toContainText("3:4");
  await expect(player.field("Your move")).toHaveValue("3:4");
  await player.typeMove("1:1");
  await expect(player.sentence).toHaveText(/2s unpaired.*3 from pile 1/);
  await page.reload();
  await player.button("Take it back").click();
  await expectAddress(page, "nim?piles=8,6,3&view=play&moves=1:1&step=0");

  await player.typeMove("1:8");
  await player.button("Go on").click();
  await expectAddress(page, "nim?piles=8,6,3&view=play&moves=1:8,2:3");
  await player.button("Undo").click();
  await expectAddress(page, "nim?piles=8,6,3&view=play&moves=1:8,2:3&step=0");
  await player.fromMenu("Redo");
  await expectAddress(page, "nim?piles=8,6,3&view=play&moves=1:8,2:3");
});

test("a refused choice does not stay selected", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=5,6&take=1,3,4&view=play");
  await player.button("Options").click();
  const rule = page.getByRole("combobox", { name: "Last coin" });
  await rule.selectOption("misere");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(rule).toHaveValue("normal");
});

test("Back returns to a mistake that can be taken back, with the proof still hidden", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=8,6,3&view=play");
  const proof = page.locator(".stage").getByText("paired?");
  await expect(proof).toBeVisible();
  await player.fromMenu("Hide the proof");
  await player.typeMove("1:1");
  await expect(player.button("Take it back")).toBeVisible();
  await page.getByRole("link", { name: "Coins", exact: true }).click();
  await expect(player.field("Coins")).toBeVisible();
  await page.goBack();
  await expect(player.button("Take it back")).toBeVisible();
  await expect(proof).toBeHidden();
});

test("with the proof hidden, a mistake gives no move away until the proof is shown", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=8,6,3&view=play");
  await player.fromMenu("Hide the proof");
  await player.typeMove("1:1");
  await expect(player.sentence).toContainText("a mistake");
  await expect(player.sentence).not.toContainText("3 from pile 1");
  await player.fromMenu("Show the proof");
  await expect(player.sentence).toContainText("3 from pile 1");
});

test("a loss leads to the move that lost, to the reason, and to another try", async ({ page }) => {
  const lost = "coins?row=8,15,3,7&view=play&moves=L,L,R,L&help=ask";
  const player = await openFigure(page, lost);
  await expect(player.sentence).toContainText("You could have won");
  await player.fromMenu("See the mistake at move 1");
  await expect(player.sentence).toHaveText(/\b7\b/);
  await player.expectStep(1);
  await page.keyboard.press("End");
  await player.button("Show me why").click();
  await expect(player.sentence).toHaveText(/\b22\b/);
  await page.goBack();
  await player.button("Try again").click();
  await expectAddress(page, "coins?row=8,15,3,7&view=play&help=ask");
  await expect(player.slider).toHaveCount(0);
});

test("a win is celebrated, unless motion is unwelcome", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=2&view=play&help=ask");
  await player.board.getByRole("button", { name: /Take 2/ }).click();
  await expect(player.button("Play again")).toBeVisible();
  await expect(page.locator(".confetti")).toBeHidden();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator(".confetti")).toBeVisible();
  await player.button("Play again").click();
  await expect(page.locator(".confetti")).toHaveCount(0);
});

test("with no help, no control leads to the method", async ({ page }) => {
  const player = await openFigure(page, "coins?row=8,15,3,7&view=play&moves=L,L,R,L&help=none");
  await player.button("More").click();
  const names = await page.locator(".player").locator("button, option").allTextContents();
  expect(names).toContain("Try again");
  expect(names.filter((name) => /hint|proof|why|all moves|explain|mistake|turned|watch/i.test(name))).toEqual([]);
});

test("computers that play each other can be paused, and stepped", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=9,9,8,7,6&view=play&side=none");
  await player.button("Pause").click();
  await expect(page).toHaveURL(/pause=/);
  const step = Number(await player.slider.inputValue());
  await player.button("Next step").click();
  await player.expectStep(step + 1);
  await expect(player.button("Play")).toBeVisible();
});

test("a hint gives the idea and then the move; aids switch on and off", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=8,6,3&view=play");
  await player.button("Hint").click();
  await expect(player.sentence).toContainText("8");
  await expect(player.sentence).not.toContainText("3 from pile 1");
  await player.button("Show the move").click();
  await expect(player.sentence).toContainText("3 from pile 1");
  await player.button("Hide the hint").click();

  await player.fromMenu("Show all moves");
  await expect(player.board.getByRole("button", { name: /wins/ })).toHaveCount(1);
  await expect(page.getByRole("table")).toHaveCount(1);
  await player.fromMenu("Hide the proof");
  await expect(page.getByRole("table")).toHaveCount(0);
});

test("the computer opens for a person who plays second; two people take turns", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=8,6,3&view=play");
  await player.button("More").click();
  await page.getByRole("combobox", { name: "Your side" }).selectOption("Second");
  await expectAddress(page, "nim?piles=8,6,3&view=play&moves=1:3&side=2");
  await page.getByRole("combobox", { name: "Opponent" }).selectOption("human");
  await player.typeMove("1:5");
  await player.typeMove("2:3");
  await expectAddress(page, "nim?piles=8,6,3&view=play&moves=1:3,1:5,2:3&side=2&opponent=human");
});

test("a dragged lease snaps to the grid and stops at the allowance", async ({ page }) => {
  const player = await openFigure(page, "lava?length=8&grid=1&view=play&opponent=human");
  const box = await player.board.getByRole("application").boundingBox();
  await page.mouse.move(box.x + box.width * 0.31, box.y + box.height / 2);
  await page.mouse.down();
  await page.mouse.move(box.x + box.width * 0.9, box.y + box.height / 2, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => movesOf(page)).toBe("2-3");
});

test("playing and watching lead to each other", async ({ page }) => {
  const player = await openFigure(page, "coins?row=8,15,3,7&step=11");
  await player.button("Your turn").click();
  await expectAddress(page, "coins?row=8,15,3,7&view=play&moves=R&side=2&help=ask");
  await player.fromMenu("Explain this position");
  await expect(page).toHaveURL(/#coins\?row=8,15,3,7&moves=R/);
  await page.goBack();
  await expect(player.button("Hint")).toBeVisible();
});

test("a long search shows progress and can be stopped; the computer says how it then plays", async ({ page }) => {
  await page.clock.install();
  await openFigure(page, "nim");
  await page.clock.pauseAt(Date.now() + 60_000);
  const player = await openFigure(page, "lava?length=40&grid=1&players=3&side=2");
  await expect(page.getByRole("progressbar", { name: "Searching" })).toBeVisible();
  await player.button("Stop").click();
  await page.clock.resume();
  await expect(player.sentence).toContainText(/rule of thumb/i);
});

test("a point of the atlas opens that game, ready to play", async ({ page }) => {
  const player = await openFigure(page, "squares?view=atlas&step=last");
  await expect(page.getByRole("progressbar")).toHaveCount(0, { timeout: 40_000 });
  await player.board.getByRole("application").focus();
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(player.button("Hint")).toBeVisible();
  await expect(page).toHaveURL(/#squares\?size=\d+x\d+(&|$)(?!view)/);
});

test("a data file that hangs is given up, and the next one is asked for", async ({ page }) => {
  await page.clock.install();
  const asked = [];
  await page.route("**/atlas/*.csv", (route) => asked.push(route.request().url()) > 1 && route.continue());
  await openFigure(page, "lava?view=atlas&step=last");
  await expect.poll(() => asked.length).toBe(1);
  await page.clock.fastForward(11_000);
  await expect.poll(() => new Set(asked).size).toBeGreaterThan(1);
});
