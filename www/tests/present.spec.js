import { expectAccessible } from "./support/axe.js";
import { openDeck, presentation, teach } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

async function start(page) {
  if (page.url().includes("#/deck")) await page.getByRole("button", { name: "Present", exact: true }).click();
  else await teach(page, "Present");
  await expect(presentation(page).show).toBeVisible();
  return presentation(page);
}

test("a figure is presented in light, run by a clicker, blanked and left", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./#nim?step=2");
  const { show, sentence } = await start(page);
  await expect(sentence).toContainText("Pile 2 splits");
  await expect(show.getByRole("group", { name: /^Nim/ })).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect((await show.locator(".stage").boundingBox()).height).toBeGreaterThan(500);
  await expectAccessible(page);
  await page.keyboard.press("PageUp");
  await expect(sentence).toContainText("Pile 1 makes");

  const curtain = show.getByRole("button", { name: "The screen is blank" });
  for (const [blank, back] of [["b", "B"], [".", "PageDown"]]) {
    await page.keyboard.press(blank);
    expect(await curtain.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
    await page.keyboard.press(back);
    await expect(curtain).toBeHidden();
    await expect(sentence).toContainText("Pile 1 makes");
  }

  await page.keyboard.press("d");
  await expect(show.getByRole("switch", { name: "Dark" })).toBeChecked();
  await expectAccessible(page);
  await page.keyboard.press("?");
  const keys = page.getByRole("dialog", { name: "Keys" });
  await expect(keys).toContainText("Blank the screen");
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expect(keys).toBeHidden();
  await page.keyboard.press("Escape");
  await expect(show).toBeHidden();
  await expect(page.getByRole("button", { name: "Teach" })).toBeFocused();
  await expect(page.getByRole("status")).toContainText("Pile 2 splits");
});

test("it pauses the page and takes over the quiz: a question waits for the next click", async ({ page }) => {
  await page.goto("./#nim?step=3");
  await page.getByRole("button", { name: "Quiz me" }).click();
  const { show, sentence } = await start(page);
  await expect(show.getByRole("switch", { name: "Quiz" })).toBeChecked();
  await page.keyboard.press("PageDown");
  await expect(sentence).toHaveText(/\?$/);
  await page.keyboard.press("PageDown");
  await expect(sentence).toContainText("Only pile 1 has a group of 8");
  await page.keyboard.press("p");
  await page.keyboard.press("PageDown");
  await expect(sentence).toContainText("Only pile 2 has a group of 4");
  await show.getByRole("button", { name: "Leave" }).click();

  await page.goto("./#coins?random=40");
  await page.getByRole("button", { name: "Quiz me" }).click();
  await page.getByRole("button", { name: "Play", exact: true }).click();
  await start(page);
  await show.getByRole("button", { name: "Leave" }).click();
  await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
});

test("PageUp lands on a slide's last step, and no slide can stop the clicker", async ({ page }) => {
  const note = "A note too long for the heading. ".repeat(12).trim();
  await openDeck(page, [
    { figure: "nim?step=1", until: "2", title: "One" },
    { figure: "chess", title: "Two" },
    { figure: "nim?step=3", title: "Three", note },
  ]);
  const { show, title, sentence } = await start(page);
  await page.keyboard.press("End");
  await page.keyboard.press("PageDown");
  await expect(show.getByRole("alert")).toContainText("“chess”");
  await page.keyboard.press("PageDown");
  await expect(title).toHaveText("Three");
  const isWhole = () => show.getByText(note).evaluate((text) => text.scrollHeight <= text.clientHeight);
  expect(await isWhole()).toBe(true);
  await expectAccessible(page);
  await page.keyboard.press("PageDown");
  expect(await isWhole()).toBe(false);
  await expect(sentence).toContainText("Pile 3 splits");

  for (const name of ["Three", "Two", "One"]) {
    await page.keyboard.press("PageUp");
    await expect(title).toHaveText(name);
  }
  await expect(sentence).toContainText("Pile 2 splits");
});

test("a reload finds the presenter's slide again, until the presentation is left", async ({ page }) => {
  await openDeck(page, [{ figure: "nim?step=1", until: "1", title: "One" }, { figure: "lava", title: "Two" }]);
  const linked = page.url();
  for (const isShelved of [false, true]) {
    if (isShelved) await page.getByLabel("Title", { exact: true }).first().fill("Edited");
    const { show, title } = await start(page);
    await page.keyboard.press("PageDown");
    await expect(title).toHaveText("Two");
    await page.reload();
    await expect(title).toHaveText("Two");
    await page.keyboard.press("PageUp");
    await expect(title).toHaveText(isShelved ? "Edited" : "One");

    await show.getByRole("button", { name: "Leave" }).click();
    await expect(page).toHaveURL(isShelved ? /#\/deck\/my\/[^/]+$/ : linked);
    await page.reload();
    await expect(page.getByRole("button", { name: "Print worksheet" })).toBeVisible();
    await expect(show).toBeHidden();
  }
});

test("a game in a deck is played without its proof, until W shows it", async ({ page }) => {
  await openDeck(page, [{ figure: "nim?view=play" }, { figure: "nim?piles=3,4,5&view=play" }]);
  const { show } = await start(page);
  const proof = show.locator(".stage").getByText("paired?");
  await expect(show.getByRole("button", { name: "Take 1 from pile 3" })).toBeAttached();
  await expect(proof).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(show).toContainText("2 of 2");
  await expect(proof).toBeHidden();
  await page.keyboard.press("w");
  await expect(proof).toBeVisible();
});

test("a game outlasts a hasty click, and the presentation outlasts full screen", async ({ page }) => {
  await openDeck(page, [{ figure: "nim?piles=8,6,3&view=play", title: "Game" }, { figure: "nim", title: "After" }]);
  const { show, title, sentence } = await start(page);
  const move = show.getByRole("button", { name: "Take 3 from pile 1" });
  await expect(move).toBeAttached();
  // With the clock stopped, only the click can bring the computer's answer.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await move.press("Enter");
  await page.keyboard.press("PageDown");
  await expect(sentence).toContainText(/Computer .*takes/);
  await expect(title).toHaveText("Game");
  await page.keyboard.press("PageDown");
  await expect(title).toHaveText("After");

  await page.evaluate(() => document.exitFullscreen());
  await expect(show.getByRole("button", { name: "Full screen" })).toBeVisible();
  await expect(title).toHaveText("After");
  await page.keyboard.press("PageUp");
  await expect(sentence).toContainText(/Computer .*takes/);
});

test("presses that pile up at a slide's edge skip no slide", async ({ page }) => {
  await openDeck(page, ["One", "Two", "Three"].map((title) => ({ figure: "nim", title })));
  const { show, title } = await start(page);
  // All in one task, as they reach a busy page.
  const pressAtOnce = (...keys) =>
    show.evaluate((show, keys) => {
      for (const key of keys) show.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    }, keys);
  await pressAtOnce("End", "PageDown", "PageDown");
  await expect(title).toHaveText("Two");
  await pressAtOnce("End", "PageDown");
  await expect(title).toHaveText("Three");
  await pressAtOnce("PageUp", "PageUp");
  await expect(title).toHaveText("Two");
});

/** In the page: the smallest type in a slide's first steps and questions, and in its last step. */
async function smallestType(show) {
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const sentence = () => show.querySelector("[role=status]");
  const title = () => show.querySelector("h2").textContent;
  const least = { text: Infinity, sentence: Infinity, spill: 0 };
  async function press(key) {
    show.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    // A busy Yew goes on from a timer, which the browser may hold back for 4 ms. This one follows it.
    await scheduler.postTask(() => {}, { priority: "background" });
    await new Promise((resolve) => setTimeout(resolve, 5));
  }
  async function measure() {
    await drawn();
    await drawn();
    const texts = [...show.querySelectorAll(".stage text")];
    least.text = Math.min(least.text, ...texts.map((text) => size(text) * text.getScreenCTM().a));
    least.sentence = Math.min(least.sentence, size(sentence()));
    least.spill = Math.max(least.spill, sentence().getBoundingClientRect().bottom - innerHeight);
  }

  const own = title();
  await press("End");
  await measure();
  await press("Home");
  // A long sentence is what takes room from the figure, so each taller one is measured.
  for (let presses = 0, tallest = 0; presses < 40 && title() === own; presses++) {
    const { height } = sentence().getBoundingClientRect();
    if (height > tallest) await measure();
    tallest = Math.max(tallest, height);
    if (title() === own) await press("PageDown");
  }
  await drawn();
  if (title() === own) for (const key of ["End", "PageDown"]) await press(key);
  return least;
}

for (const game of ["coins", "nim", "lava", "squares"]) {
  test(`every example of ${game} reads from the back row, under a title and a note`, async ({ page }) => {
    test.slow();
    await page.goto(`./#${game}`);
    const menu = page.getByRole("button", { name: "Examples", exact: true });
    const items = page.getByRole("dialog", { name: "Examples" }).getByRole("button");
    const examples = items.filter({ hasNotText: /^(Close|Random puzzle|Open a .*…)$/ });
    await menu.click();
    await expect(examples.first()).toBeVisible();
    const slides = [];
    for (const example of await examples.all()) {
      await example.click();
      const figure = await page.evaluate(() => location.hash.slice(1));
      slides.push({ figure, title: `Example ${slides.length + 1}`, note: "A note that takes two lines. ".repeat(4) });
      await menu.click();
    }
    expect(new Set(slides.map(({ figure }) => figure)).size).toBeGreaterThan(5);

    await openDeck(page, [...slides, { figure: "nim", title: "The end" }]);
    const { show, title } = await start(page);
    await page.keyboard.press("p");
    for (const slide of slides) {
      await expect(title).toHaveText(slide.title);
      const { text, sentence, spill } = await show.evaluate(smallestType);
      expect.soft(text, slide.figure).toBeGreaterThanOrEqual(18);
      expect.soft(text, slide.figure).toBeLessThan(Infinity);
      expect.soft(sentence, slide.figure).toBeGreaterThanOrEqual(28);
      expect.soft(spill, slide.figure).toBe(0);
    }
  });
}
