import { expectAccessible } from "./support/axe.js";
import { openDeck, presentation } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";

test.use({ viewport: { width: 1280, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

async function start(page) {
  await page.getByRole("button", { name: "Present", exact: true }).click();
  await expect(presentation(page).show).toBeVisible();
  return presentation(page);
}

test("a figure is presented in light, run by a clicker, blanked and left", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await page.goto("./#nim?step=2");
  const { show, sentence } = await start(page);
  await expect(sentence).toContainText("Pile 2 gives");
  await expect(show.getByRole("group", { name: /^Nim/ })).toHaveCSS("background-color", "rgb(255, 255, 255)");
  expect((await show.locator(".stage").boundingBox()).height).toBeGreaterThan(500);
  await expectAccessible(page);
  await page.keyboard.press("PageUp");
  await expect(sentence).toContainText("Pile 1 gives");

  const curtain = show.getByRole("button", { name: "The screen is blank" });
  for (const [blank, back] of [["b", "B"], [".", "PageDown"]]) {
    await page.keyboard.press(blank);
    expect(await curtain.boundingBox()).toEqual({ x: 0, y: 0, width: 1280, height: 720 });
    await page.keyboard.press(back);
    await expect(curtain).toBeHidden();
    await expect(sentence).toContainText("Pile 1 gives");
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
  await expect(page.getByRole("button", { name: "Present" })).toBeFocused();
  await expect(page.getByRole("status")).toContainText("Pile 2 gives");
});

test("it pauses the page and takes over Predict: a question waits for the next click", async ({ page }) => {
  await page.goto("./#nim?step=3");
  await page.getByRole("switch", { name: "Predict" }).click();
  const { show, sentence } = await start(page);
  await expect(show.getByRole("switch", { name: "Predict" })).toBeChecked();
  await page.keyboard.press("PageDown");
  await expect(sentence).toHaveText(/\?$/);
  await page.keyboard.press("PageDown");
  await expect(sentence).toContainText("Only pile 1 has a substack of 8");
  await page.keyboard.press("p");
  await page.keyboard.press("PageDown");
  await expect(sentence).toContainText("Only pile 2 has a substack of 4");
  await show.getByRole("button", { name: "Leave" }).click();

  await page.goto("./#coins?random=40");
  await page.getByRole("switch", { name: "Predict" }).click();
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
  await expect(sentence).toContainText("Pile 3 gives");

  for (const name of ["Three", "Two", "One"]) {
    await page.keyboard.press("PageUp");
    await expect(title).toHaveText(name);
  }
  await expect(sentence).toContainText("Pile 2 gives");
});

test("a game in a deck is played without its proof, until W shows it", async ({ page }) => {
  await openDeck(page, [{ figure: "nim?view=play" }, { figure: "nim?piles=3,4,5&view=play" }]);
  const { show } = await start(page);
  const proof = show.locator(".stage").getByText("paired?");
  await expect(show.locator(".stage")).toContainText("pile 3");
  await expect(proof).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(show).toContainText("2 of 2");
  await expect(proof).toBeHidden();
  await page.keyboard.press("w");
  await expect(proof).toBeVisible();
});

/** In the page: the smallest type in a slide's first steps and questions, and a spread of later ones. */
async function smallestType(figure) {
  const { describe } = await import("perfect-play/wasm.js");
  const drawn = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const find = (selector) => [...figure.shadowRoot.querySelectorAll(selector)];
  const size = (element) => parseFloat(getComputedStyle(element).fontSize);
  const least = { text: Infinity, sentence: Infinity, spill: 0 };
  async function measure() {
    await drawn();
    await drawn();
    const [sentence] = find(".sentence");
    least.text = Math.min(least.text, ...find(".stage text").map((text) => size(text) * text.getScreenCTM().a));
    least.sentence = Math.min(least.sentence, size(sentence));
    least.spill = Math.max(least.spill, sentence.getBoundingClientRect().bottom - innerHeight);
  }

  // A long sentence is what takes room from the figure, so each taller one is measured.
  const last = describe(figure.getAttribute("figure"))[5];
  let [step, tallest] = [0, 0];
  figure.addEventListener("perfect-play:step", (event) => (step = event.detail.step));
  figure.seek(0);
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const height = find(".caption")[0].offsetHeight;
    if (height > tallest) await measure();
    tallest = Math.max(tallest, height);
    if (step >= Math.min(last, last > 100 ? 5 : 100)) break;
    figure.next();
  }
  for (const quarter of [1, 2, 3, 4]) {
    figure.seek(Math.round((last * quarter) / 4));
    await measure();
  }
  return least;
}

for (const game of ["coins", "nim", "lava", "squares"]) {
  test(`every example of ${game} reads from the back row, under a title and a note`, async ({ page }) => {
    test.slow();
    await page.goto(`./#${game}`);
    await expect(page.getByRole("status")).toBeVisible();
    const slides = [];
    for (const example of await page.locator("#examples button").all()) {
      await page.getByRole("button", { name: "Examples" }).click();
      await example.click();
      const figure = await page.evaluate(() => location.hash.slice(1));
      slides.push({ figure, title: `Example ${slides.length + 1}`, note: "A note that takes two lines. ".repeat(4) });
    }
    expect(new Set(slides.map(({ figure }) => figure)).size).toBeGreaterThan(5);

    await openDeck(page, slides);
    const { show, title } = await start(page);
    await page.keyboard.press("p");
    for (const slide of slides) {
      await expect(title).toHaveText(slide.title);
      const { text, sentence, spill } = await show.locator("perfect-play").evaluate(smallestType);
      expect.soft(text, slide.figure).toBeGreaterThanOrEqual(18);
      expect.soft(text, slide.figure).toBeLessThan(Infinity);
      expect.soft(sentence, slide.figure).toBeGreaterThanOrEqual(28);
      expect.soft(spill, slide.figure).toBe(0);
      await page.keyboard.press("End");
      await page.keyboard.press("PageDown");
    }
  });
}
