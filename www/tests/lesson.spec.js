import { readFileSync, readdirSync } from "node:fs";
import { expectAccessibleInBothThemes } from "./support/axe.js";
import { evaluateClaims, stated } from "./support/claims.js";
import { worksheet } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";

const LESSONS = ["coins", "discover", "nim", "rules", "lava", "upstarts"];
const atlasFolder = new URL("../atlas/", import.meta.url);
const atlasFiles = Object.fromEntries(
  readdirSync(atlasFolder).map((file) => [file.replace(".csv", ""), readFileSync(new URL(file, atlasFolder), "utf8")]),
);

async function openLesson(page, name) {
  await page.goto(`./#/lesson/${name}`);
  await expect(page.getByRole("button", { name: "Present this lesson" })).toBeVisible();
}

/** For `page.evaluate`. The steps that a lesson names and its figures do not have. */
async function stepsOutOfReach() {
  const check = async (figure) => {
    const text = figure.getAttribute("figure");
    const whole = Object.assign(document.createElement("perfect-play"), { figure: text });
    let end = 0;
    whole.addEventListener("perfect-play:step", ({ detail }) => (end = detail.last));
    document.body.append(whole);
    for (const step of ["last", 0]) {
      whole.seek(step);
      await new Promise((resolve) => setTimeout(resolve));
    }
    whole.remove();
    const [first, last] = figure.getAttribute("steps")?.split("..").map(Number) ?? [0, end];
    const cues = [...figure.closest("section").querySelectorAll("[data-step]")];
    const named = [last, ...cues.map((cue) => Number(cue.dataset.step))];
    return named.filter((step) => step < first || step > Math.min(last, end)).map((step) => `${text}: ${step}`);
  };
  return (await Promise.all([...document.querySelectorAll(".lesson perfect-play")].map(check))).flat();
}

for (const name of LESSONS) {
  test(`the ${name} lesson's numbers are the solver's`, async ({ page }) => {
    await openLesson(page, name);
    const claims = await page.evaluate(evaluateClaims, atlasFiles);
    expect(claims.length).toBeGreaterThan(20);
    for (const { expression, text, value } of claims) expect.soft(stated(text), expression).toEqual(value);

    const unmarked = await page.getByRole("article").evaluate((article) => {
      const prose = article.cloneNode(true);
      for (const marked of prose.querySelectorAll("data, [data-given], code, pre, time")) marked.remove();
      return prose.textContent.match(/.{0,30}\d.{0,30}/g);
    });
    expect(unmarked).toBeNull();
  });

  test(`the ${name} lesson's figures open, have the steps it names, and are accessible`, async ({ page }) => {
    test.slow();
    await openLesson(page, name);
    await expect(page.getByText("Answer", { exact: true }).first()).toBeVisible();
    await expect(page.locator("details p").first()).toBeHidden();
    for (const answer of await page.locator("summary").all()) await answer.click();
    for (const figure of await page.locator("perfect-play").all()) {
      await expect(figure.getByRole("status")).not.toBeEmpty();
    }
    await expect(page.getByRole("alert")).toHaveCount(0);

    await expect.poll(() => page.evaluate(stepsOutOfReach)).toEqual([]);
    const sections = await page.getByRole("navigation", { name: "In this lesson" }).getByRole("link").all();
    const links = sections.map(async (link) => [await link.textContent(), await link.getAttribute("href")]);
    const headings = await page.getByRole("heading", { level: 2 }).evaluateAll((all) => all.map((one) => [one.textContent, one.id]));
    expect(await Promise.all(links)).toEqual(headings.map(([text, id]) => [text, `#/lesson/${name}/${id}`]));
    await expectAccessibleInBothThemes(page);
  });

  test(`the ${name} lesson's deck opens, and prints every figure`, async ({ page }) => {
    test.slow();
    await openLesson(page, name);
    const wanted = await page.locator("perfect-play[data-title]").evaluateAll((all) => all.map((one) => one.dataset.title));
    const charts = await page.locator("perfect-play[data-title][figure*='view=atlas']").count();
    await page.getByRole("link", { name: "Open its deck" }).click();
    await expect(page.getByRole("listitem", { name: /^Figure/ })).toHaveCount(wanted.length);
    const { problems, key } = await worksheet(page);
    for (const title of wanted) await expect(problems).toContainText(title);
    const printed = await problems.getByRole("article").count();
    for (const part of [problems, key]) await expect(part.getByRole("img")).toHaveCount(printed);
    // Only a chart is too large for paper, and the teacher is told of each.
    await expect(page.getByRole("alert").getByRole("listitem")).toHaveText(Array(charts).fill(/only the smallest games/));
  });
}

test("the page leads to the lessons, whose words drive their figures", async ({ page }) => {
  await page.goto("./#nim");
  await page.getByRole("button", { name: "Teach" }).click();
  await page.getByRole("link", { name: "Read the lesson" }).click();
  await expect(page).toHaveTitle("Nim · Perfect Play");
  const cue = page.getByRole("button", { name: "pick it up" });
  await cue.click();
  await expect(page.locator("section", { has: cue }).getByRole("status")).toContainText("Drop the 8");
  await page.locator("section", { has: cue }).getByRole("button", { name: "Your turn" }).click();
  await cue.press("Enter");
  await expect(page.locator("section", { has: cue }).getByRole("status")).toContainText("Drop the 8");

  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(LESSONS.length);
  await expectAccessibleInBothThemes(page);
});

test("Back returns to the place that a link left, with its answers open", async ({ page }) => {
  await openLesson(page, "nim");
  await page.getByRole("link", { name: "Exercises" }).click();
  await expect(page.getByRole("heading", { name: "Exercises" })).toBeInViewport();
  await page.locator("summary").nth(2).click();
  const link = page.getByRole("link", { name: "try piles of your own" });
  await link.scrollIntoViewIfNeeded();
  const { y } = await link.boundingBox();
  await link.click();
  await expect(page.getByRole("textbox", { name: "Piles" })).toBeVisible();
  await page.goBack();
  await expect(page.locator("details[open]").getByRole("status")).not.toBeEmpty();
  await expect.poll(async () => Math.abs((await link.boundingBox()).y - y)).toBeLessThan(3);
});

test("a lesson's own page comes alive, and leads to its deck", async ({ page }) => {
  await page.goto("./lessons/nim.html");
  const cue = page.getByRole("button", { name: "pick it up" });
  await cue.click();
  await expect(page.locator("section", { has: cue }).getByRole("status")).toContainText("Drop the 8");
  await page.getByRole("link", { name: "Open its deck" }).click();
  await expect(page.getByRole("listitem", { name: /^Figure/ })).toHaveCount(9);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the lessons can be found and read", async ({ page }) => {
    await page.goto("./lessons/index.html");
    await page.getByRole("link", { name: "Nim", exact: true }).click();
    await expect(page).toHaveTitle("Nim · Perfect Play");
    await expect(page.locator("meta[name=description]")).toHaveAttribute("content", /^Nim looks as if/);
    // A quick build draws no pictures, and writes each figure's note in their place.
    const note = /Which opening move is best/;
    await expect(page.getByRole("img", { name: note }).or(page.getByText(note))).toBeVisible();
    await page.getByRole("link", { name: "Why twos?" }).click();
    await expect(page.getByRole("heading", { name: "Why twos?" })).toBeInViewport();
    await page.getByRole("link", { name: "the lava lease" }).click();
    await expect(page).toHaveTitle("The lava lease · Perfect Play");
  });
});

test("an unknown lesson or page is named", async ({ page }) => {
  await page.goto("./#/lesson/chess");
  await expect(page.getByRole("alert")).toContainText("There is no lesson “chess”");
  await page.goto("./#/elsewhere");
  await expect(page.getByRole("alert")).toContainText("There is no page “elsewhere”");
  await expectAccessibleInBothThemes(page);
});
