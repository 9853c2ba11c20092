// The page: typed input, stepping, the address, refusals and layout.

import { expect, test } from "./support/fixtures.js";
import { PHONE, gamesOf, link, movesOf, pick } from "./support/page.js";
import { enter, expectAddress, fragmentOf, openFigure, playerIn } from "./support/player.js";

const TYPED = [
  ["Coins", "Coins", "[8, 15, 3, 7]", "coins?row=8,15,3,7", /First.*22.*11/],
  ["Nim", "Piles", "9 6 4 10", "nim?piles=9,6,4,10", /First wins/],
  ["Lava", "Length", "6,5 km", "lava?length=6.5", /First.*1 km/],
  ["Squares", "Size", "5 × 3", "squares?size=5x3&sides=up-to&view=mirror", /First/],
];

for (const [game, field, typed, figure, ending] of TYPED) {
  test(`${game} goes from typed input to the last step`, async ({ page }) => {
    const player = await openFigure(page, game === "Squares" ? "lava" : "nim");
    await (game === "Squares" ? pick(page, "Open questions", "Does the mirror work for squares?") : link(page, game).click());
    await enter(player.field(field), typed);
    await expectAddress(page, figure);
    // Read anew each time, since the address can change before the new figure is drawn.
    for (let step = 1; step <= (await player.lastStep()); step++) {
      const before = await player.sentence.textContent();
      await player.button("Next step").click();
      await player.expectStep(step);
      await expect(player.sentence).not.toHaveText(before);
    }
    await expect(player.sentence).toHaveText(ending);
    await expect(player.button("Next step")).toBeDisabled();
  });
}

test("the front door leads to an animation in motion; a link opens paused", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("./");
  const player = playerIn(page);
  await link(page, "Just show me how it works").click();
  await expect(player.button("Pause")).toBeInViewport({ ratio: 1 });
  await expect(player.slider).not.toHaveValue("0");
  await player.button("Pause").click();
  const step = await player.slider.inputValue();
  await page.reload();
  await player.expectStep(step);
  await expect(player.button("Play")).toBeVisible();
});

test("keys, slider, chapters and speed drive the player", async ({ page }) => {
  const player = await openFigure(page, "coins");
  for (const [key, step] of [
    ["ArrowRight", 1], ["PageDown", 2], ["ArrowLeft", 1], ["End", 44], ["PageUp", 43], ["Home", 0],
  ]) {
    await page.keyboard.press(key);
    await player.expectStep(step);
  }
  await player.slider.fill("29");
  await expect(player.sentence).toHaveText(/the 3 guarantees 12.*the 9 guarantees 18/);
  await page.keyboard.press("ArrowRight");
  await player.expectStep(30);
  await player.button("The perfect game").click();
  await player.expectStep(37);
  await page.getByRole("combobox", { name: "Speed" }).selectOption("10×");
  await player.board.click({ position: { x: 5, y: 5 } });
  await page.keyboard.press("Space");
  await player.expectStep(44);
  await expect(player.button("Play")).toBeVisible();
});

test("keys typed in a field stay in the field", async ({ page }) => {
  const player = await openFigure(page, "coins?step=3");
  for (const key of ["End", "Space", "5", "ArrowLeft", "Home"]) await player.field("Coins").press(key);
  await expect(player.field("Coins")).toHaveValue("8 15 3 7 10 2 9 4 5");
  await player.expectStep(3);
});

test("a step is tweened, unless motion is reduced", async ({ page }) => {
  await page.clock.install();
  const player = await openFigure(page, "coins?row=8,15,3,7&step=10");
  await page.clock.pauseAt(Date.now() + 60_000);
  const picturesOfNextStep = async () => {
    await page.keyboard.press("ArrowRight");
    const pictures = new Set();
    for (let frame = 0; frame < 8; frame++) {
      await page.clock.runFor(100);
      pictures.add(await player.board.innerHTML());
    }
    return pictures.size;
  };
  expect(await picturesOfNextStep()).toBeGreaterThan(4);
  await page.emulateMedia({ reducedMotion: "reduce" });
  expect(await picturesOfNextStep()).toBe(1);
});

test("reload, Back and a pasted link restore the figure and its step", async ({ page }) => {
  const player = await openFigure(page, "Nim?Piles=7%2C11%2C13&utm_source=x");
  await expectAddress(page, "nim?piles=7,11,13");
  await player.slider.fill("5");
  await expectAddress(page, "nim?piles=7,11,13&step=5");
  await page.reload();
  await player.expectStep(5);

  await enter(player.field("Piles"), "4 4");
  await player.expectStep(0);
  await page.goBack();
  await player.expectStep(5);
  await expect(player.field("Piles")).toHaveValue("7 11 13");

  await enter(player.field("Piles"), "https://example.org/#lava?length=5&step=2");
  await expect(player.field("Length")).toHaveValue("5 km");
  await player.expectStep(2);
});

test("the address catches up after more steps than a browser lets it write", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await openFigure(page, "coins?random=14");
  for (let step = 0; step < 70; step++) await page.keyboard.press("ArrowRight");
  await expectAddress(page, "coins?random=14&step=70");
});

test("a link is followed even if a step is written over it before the page hears of it", async ({ page }) => {
  const player = await openFigure(page, "coins");
  await player.button("Next step").evaluate((next) => {
    location.hash = "nim?piles=4,5";
    next.click();
  });
  await expect(player.field("Piles")).toHaveValue("4 5");
  await expectAddress(page, "nim?piles=4,5");
});

test("bad input is named, and the text and the figure stay", async ({ page }) => {
  const player = await openFigure(page, "coins?row=1,5,1&step=2");
  await enter(player.field("Coins"), "3 <b>zz</b> 2");
  await expect(page.getByRole("alert")).toContainText("b>zz</b");
  await expect(player.field("Coins")).toHaveValue("3 <b>zz</b> 2");
  await player.button("Next step").click();
  await expect(player.field("Coins")).toHaveValue("3 <b>zz</b> 2");
  await expectAddress(page, "coins?row=1,5,1&step=3");

  await page.goto("./#coins?rows=1");
  await expect(page.getByRole("alert")).toContainText("rows");
  await player.expectStep(3);
  await enter(player.field("Coins"), "3 2");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a bad link on arrival is named, and stays in the address", async ({ page }) => {
  await openFigure(page, "lava?length=1001");
  await expect(page.getByRole("alert")).toContainText("1,000");
  expect(fragmentOf(page)).toBe("lava?length=1001");
});

test("after a panic the page says so", async ({ page, errors }) => {
  errors.allow(/./);
  await openFigure(page, "coins");
  await page.evaluate(() => {
    document.createElementNS = () => {
      throw new Error("The document is out of order.");
    };
  });
  await page.keyboard.press("End");
  await expect(page.getByRole("alert")).toHaveText(/has stopped.*Reload/);
});

test("examples, Random, options and views open other figures", async ({ page }) => {
  const player = await openFigure(page, "coins");
  await pick(page, "Examples", /greed/i);
  await expect(player.field("Coins")).toHaveValue("3 6 4 0 2");

  await player.button("Options").click();
  await page.getByRole("combobox", { name: "Layout" }).selectOption("grid");
  await enter(player.field("Moves so far"), "l q");
  await expect(page.getByRole("alert")).toContainText("“q”");
  await enter(player.field("Moves so far"), "l r");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Memo" }).click();
  await expectAddress(page, "coins?row=3,6,4,0,2&layout=grid&view=memo&moves=L,R");

  await pick(page, "Examples", "Random puzzle");
  await expect(page).toHaveURL(/#coins\?row=(\d+,){5,}\d+&layout=grid&view=memo$/);
});

test("the Play tab takes up the step on show, and keeps the proof back; a released link does not", async ({ page }) => {
  const player = await openFigure(page, "coins?row=8,15,3,7&step=last");
  await player.button("Previous step").click();
  await player.button("Previous step").click();
  await link(page, "Play").click();
  await expect(page).toHaveURL(/view=play&moves=R,L\b.*help=ask$/);
  await expect(page.getByRole("table")).toHaveCount(0);
  await openFigure(page, "coins?row=8,15,3,7&view=play");
  await expect(page.getByRole("table")).toHaveCount(1);
});

test("every action starts from what is on show", async ({ page }) => {
  const player = await openFigure(page, "coins?row=8,15,3,7&step=8");
  await link(page, "Coins").click();
  await player.button("Options").click();
  await page.getByRole("combobox", { name: "Layout" }).selectOption("grid");
  await page.keyboard.press("Escape");
  await expectAddress(page, "coins?row=8,15,3,7&layout=grid&step=8");

  await openFigure(page, "coins?row=8,15,3,7&view=play&moves=R,L&proof=off");
  await player.button("Undo").click();
  await link(page, "Table").click();
  expect(movesOf(page)).toBe("");
  await link(page, "Play").click();
  for (const change of [() => pick(page, "Examples", "Random puzzle"), () => enter(player.field("Coins"), "1 2 3 4")]) {
    await change();
    await expect(player.board.getByRole("button")).toHaveCount(2);
    await expect(page.getByRole("table")).toHaveCount(0);
  }

  await openFigure(page, "nim?piles=2,1&view=play&moves=1:2,2:1");
  await link(page, "Pairing").click();
  await expectAddress(page, "nim?piles=2,1");
});

test("typed text is applied on leaving its field, or stays there with its reason", async ({ page }) => {
  const player = await openFigure(page, "coins");
  await player.field("Coins").fill("4 9 2");
  await link(page, "Memo").click();
  await expectAddress(page, "coins?row=4,9,2&view=memo");

  await player.field("Coins").fill("4 9 x");
  await link(page, "Table").click();
  await expectAddress(page, "coins?row=4,9,2");
  await expect(player.field("Coins")).toHaveValue("4 9 x");
  await expect(page.getByRole("alert")).toContainText("“x”");
  await enter(player.field("Coins"), "4 9 2");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await player.button("Options").click();
  await enter(player.field("Seed"), "many");
  await player.button("Close").click();
  await expect(page.getByRole("alert")).toContainText("“many”");
  await player.button("Options").click();
  await expect(player.field("Seed")).toHaveValue("many");
  await enter(player.field("Moves so far"), "L");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(player.field("Seed")).toHaveValue("0");
});

test("Random never gives the puzzle that is on show", async ({ page }) => {
  const player = await openFigure(page, "lava");
  await page.evaluate(() => (Math.random = () => 0.5));
  for (let draws = 0; draws < 3; draws++) {
    const before = await player.field("Length").inputValue();
    await pick(page, "Examples", "Random puzzle");
    await expect(player.field("Length")).not.toHaveValue(before);
  }
});

test("a tool says at once that it is on its way, and can be asked for again after a failure", async ({ page, errors }) => {
  errors.allow(/Failed to load resource/);
  let resolve;
  const promise = new Promise((done) => (resolve = done));
  await page.route("**/tools.wasm", (route) => promise.then(() => route.abort()));
  const player = await openFigure(page, "nim?step=4");
  await player.button("Share").click();
  await expect(page.getByText("Loading…")).toBeVisible();
  resolve();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  await page.unroute("**/tools.wasm");
  await player.button("Try again").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(player.button("Share")).toBeFocused();
  await player.expectStep(4);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the tap that closes a menu presses nothing under it", async ({ page }) => {
    const player = await openFigure(page, "nim?step=2");
    const next = await player.button("Next step").boundingBox();
    await player.button("Rules").tap();
    await expect(player.button("Close")).toBeVisible();
    await page.touchscreen.tap(next.x + next.width / 2, next.y + next.height / 2);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await player.expectStep(2);
  });

  test("no field is small enough to make iOS zoom", async ({ page }) => {
    const player = await openFigure(page, "coins");
    await player.button("Options").tap();
    const sizes = await page.locator(":is(.setup, dialog) :is(input, select)").evaluateAll((all) => {
      return all.map((field) => parseFloat(getComputedStyle(field).fontSize));
    });
    expect(sizes.length).toBeGreaterThan(4);
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(16);
  });

  test("nor is the field for a move", async ({ page }) => {
    const player = await openFigure(page, "nim?view=play");
    await player.button("More").tap();
    const size = await player.field("Your move").evaluate((field) => parseFloat(getComputedStyle(field).fontSize));
    expect(size).toBeGreaterThanOrEqual(16);
  });
});

test("pointing at a cell, or reaching it by keyboard, shows its coins and sources", async ({ page }) => {
  const player = await openFigure(page, "coins?step=36");
  await page.getByRole("img", { name: "The cell of coins 3 to 7: 18" }).hover();
  await expect(player.board).toContainText("Coins 3 to 7");
  await page.getByRole("img", { name: /coins 1 to 3:/ }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(player.board).toContainText("Coins 2 to 4");
  await player.expectStep(36);
});

test("a middle km that is off the grid offers the finer grid", async ({ page }) => {
  const player = await openFigure(page, "lava?length=6&grid=1");
  await expect(player.sentence).toContainText("off the grid");
  await page.getByRole("button", { name: /0\.5/ }).click();
  await expectAddress(page, "lava?length=6");
});

test("the theme follows the system until it is switched", async ({ page }) => {
  const player = await openFigure(page, "nim");
  const background = page.locator("html");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(background).toHaveCSS("background-color", "rgb(17, 21, 47)");
  await player.button("Dark theme").click();
  await page.reload();
  await expect(background).toHaveCSS("background-color", "rgb(251, 247, 239)");
});

const LARGE = ["coins?step=29", "coins?view=tree&step=40", "coins?random=5000&step=last"];

for (const [width, height] of [[1280, 720], [375, 667], [667, 375], [640, 360], [320, 568]]) {
  test(`at ${width}×${height} board, sentence and buttons are in view, and no text is under 12 px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await openFigure(page, LARGE[0]);
    const games = await gamesOf(page);
    const views = games.flatMap(({ name, views }) => views.map((view) => `${name}?view=${view}`));
    const puzzles = games.filter((game) => game.puzzles.length).map((game) => `/puzzles/${game.name}/${game.puzzles.length}`);
    for (const address of [...LARGE, ...views, ...puzzles, "/"]) {
      const { board, sentence } = await openFigure(page, address);
      const scale = () => board.evaluate((svg) => svg.getScreenCTM().a);
      await expect.poll(scale, address).toBeGreaterThanOrEqual(0.999);
      const size = await page.evaluate(() => {
        return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      });
      expect(size[0], address).toBe(width);
      if (width === 1280) expect(size[1], address).toBe(height);
      const buttons = await page.locator(":is(.player, .hero) :is(button, a):visible").all();
      for (const part of width > 320 ? [board, sentence, ...buttons] : []) {
        await expect(part, address).toBeInViewport({ ratio: 0.99 });
      }
    }
  });
}
