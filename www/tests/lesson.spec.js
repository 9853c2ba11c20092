import { readFileSync, readdirSync } from "node:fs";
import { expectAccessibleInBothThemes } from "./support/axe.js";
import { evaluateClaims, stated } from "./support/claims.js";
import { expect, test } from "./support/fixtures.js";

const LESSONS = ["coins", "nim", "lava", "upstarts"];
const atlasFolder = new URL("../atlas/", import.meta.url);
const atlasFiles = Object.fromEntries(
  readdirSync(atlasFolder).map((file) => [file.replace(".csv", ""), readFileSync(new URL(file, atlasFolder), "utf8")]),
);

async function openLesson(page, name) {
  await page.goto(`./#/lesson/${name}`);
  await expect(page.getByRole("button", { name: "Present this lesson" })).toBeVisible();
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

    const strays = await page.evaluate(async () => {
      const { describe } = await import("perfect-play/wasm.js");
      return [...document.querySelectorAll("perfect-play")].flatMap((figure) => {
        const text = figure.getAttribute("figure");
        const end = describe(text)[5];
        const [first, last] = figure.getAttribute("steps")?.split("..").map(Number) ?? [0, end];
        const cues = [...figure.closest("section").querySelectorAll("[data-step]")];
        const named = [last, ...cues.map((cue) => Number(cue.dataset.step))];
        return named.filter((step) => step < first || step > Math.min(last, end)).map((step) => `${text}: ${step}`);
      });
    });
    expect(strays).toEqual([]);
    await expectAccessibleInBothThemes(page);
  });

  test(`the ${name} lesson's deck opens, and prints every figure`, async ({ page }) => {
    await openLesson(page, name);
    const count = await page.locator("perfect-play[data-title]").count();
    await page.getByRole("link", { name: "Open its deck" }).click();
    await expect(page.getByRole("listitem", { name: /^Figure/ })).toHaveCount(count);
    await expect(page.locator("perfect-play .player")).toHaveCount(count);
    await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
    const problems = await page.locator(".handout article").count();
    expect(problems).toBeGreaterThan(count);
    await expect(page.locator(".handout svg")).toHaveCount(problems);
  });
}

test("the page leads to the lessons, whose words drive their figures", async ({ page }) => {
  await page.goto("./#nim");
  await page.getByRole("link", { name: "Read the lesson" }).click();
  await expect(page).toHaveTitle("Nim · Perfect Play");
  const cue = page.getByRole("button", { name: "pick it up" });
  await cue.click();
  await expect(page.locator("section", { has: cue }).getByRole("status")).toContainText("Drop the 8");
  await page.locator("section", { has: cue }).getByRole("button", { name: "Play from here" }).click();
  await cue.press("Enter");
  await expect(page.locator("section", { has: cue }).getByRole("status")).toContainText("Drop the 8");

  await page.getByRole("link", { name: "Lessons", exact: true }).click();
  await expect(page.getByRole("main").getByRole("link")).toHaveCount(LESSONS.length);
  await expectAccessibleInBothThemes(page);
});

test("an unknown lesson or page is named", async ({ page }) => {
  await page.goto("./#/lesson/chess");
  await expect(page.getByRole("alert")).toContainText("There is no lesson “chess”");
  await page.goto("./#/elsewhere");
  await expect(page.getByRole("alert")).toContainText("There is no page “elsewhere”");
  await expectAccessibleInBothThemes(page);
});
