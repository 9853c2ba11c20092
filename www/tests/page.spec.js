// The page: typed input, stepping, the address, refusals and layout.

import { expect, test } from "./support/fixtures.js";
import { enter, expectAddress, fragmentOf, openFigure, playerIn } from "./support/player.js";

const TYPED = [
  ["Burning Coins", "Coins", "[8, 15, 3, 7]", "coins?row=8,15,3,7", /First.*22.*11/],
  ["Nim", "Piles", "9 6 4 10", "nim?piles=9,6,4,10", /First wins/],
  ["Lava lease", "Length", "6,5 km", "lava?length=6.5", /First.*1 km/],
  ["Squares", "Size", "5 × 3", "squares?size=5x3", /First/],
];

for (const [game, field, typed, figure, ending] of TYPED) {
  test(`${game} goes from typed input to the last step`, async ({ page }) => {
    const player = await openFigure(page, "nim");
    await page.getByRole("link", { name: game }).click();
    await enter(player.field(field), typed);
    await expectAddress(page, figure);
    const last = await player.lastStep();
    for (let step = 1; step <= last; step++) {
      const before = await player.sentence.textContent();
      await player.button("Next step").click();
      await player.expectStep(step);
      await expect(player.sentence).not.toHaveText(before);
    }
    await expect(player.sentence).toHaveText(ending);
    await expect(player.button("Next step")).toBeDisabled();
  });
}

test("with no link it opens in motion, with the rules; a link opens paused", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  await page.goto("./");
  const player = playerIn(page);
  await expect(player.button("Pause")).toBeInViewport({ ratio: 1 });
  await expect(page.getByRole("main").getByText(/take.*coin/).first()).toBeAttached();
  await expect(player.slider).not.toHaveValue("1");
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
  await expect(player.sentence).toHaveText(/positions 3 to 7.*12.*18/);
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
  await expect(page.getByRole("alert")).toHaveText(/met a fault.*Reload/);
});

test("examples, Random, options and views open other figures", async ({ page }) => {
  const player = await openFigure(page, "coins");
  await player.button("Examples").click();
  await page.getByRole("button", { name: /greedy/i }).first().click();
  await expect(player.field("Coins")).toHaveValue("3 6 4 0 2");

  await player.button("Options").click();
  await page.getByRole("combobox", { name: "Layout" }).selectOption("grid");
  await enter(player.field("Moves so far"), "l q");
  await expect(page.getByRole("alert")).toContainText("“q”");
  await enter(player.field("Moves so far"), "l r");
  await page.keyboard.press("Escape");
  await page.getByRole("link", { name: "Memo" }).click();
  await expectAddress(page, "coins?row=3,6,4,0,2&layout=grid&view=memo&moves=L,R");

  await player.button("Random").click();
  await expect(page).toHaveURL(/#coins\?row=(\d+,){5,}\d+&layout=grid&view=memo$/);
});

test("pointing at a cell, or reaching it by keyboard, shows its coins and sources", async ({ page }) => {
  const player = await openFigure(page, "coins?step=36");
  await page.getByRole("img", { name: "The cell of positions 3 to 7: 18" }).hover();
  await expect(player.board).toContainText("f(3, 7)");
  await page.getByRole("img", { name: /positions 1 to 3:/ }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(player.board).toContainText("f(2, 4)");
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
  await expect(background).toHaveCSS("background-color", "rgb(18, 21, 29)");
  await player.button("Dark theme").click();
  await page.reload();
  await expect(background).toHaveCSS("background-color", "rgb(246, 245, 240)");
});

const VIEWS = ["coins?step=29", "coins?view=tree&step=40", "nim?view=play", "lava?step=4", "squares", "coins?random=5000&step=last"];

for (const [width, height] of [[1280, 720], [375, 667], [640, 360], [320, 568]]) {
  test(`at ${width}×${height} nothing scrolls sideways and no text is under 12 px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    for (const figure of VIEWS) {
      const { board } = await openFigure(page, figure);
      const scale = () => board.evaluate((svg) => svg.getScreenCTM().a);
      await expect.poll(scale, figure).toBeGreaterThanOrEqual(0.999);
      const size = await page.evaluate(() => {
        return [document.documentElement.scrollWidth, document.documentElement.scrollHeight];
      });
      expect(size[0], figure).toBe(width);
      if (width === 1280) expect(size[1], figure).toBe(height);
      const spilled = await page.locator(".extras > *").evaluateAll((controls) => {
        const spills = (control) => control.scrollWidth > control.clientWidth + 1 || control.getBoundingClientRect().left < 0;
        return controls.filter(spills).map((control) => control.textContent);
      });
      expect(spilled, figure).toEqual([]);
    }
  });
}
