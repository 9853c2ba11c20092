// The page, embeds and files in each language. The words expected are read from locales/.

import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, strictPolicy, test } from "./support/fixtures.js";
import { button, embed, embedHead } from "./support/host.js";
import { enter, fragmentOf } from "./support/player.js";
import { downloaded } from "./support/share.js";

const LOCALES = new URL("../../locales/", import.meta.url);
const TRANSLATIONS = readdirSync(LOCALES).filter((tag) => tag !== "en" && !tag.includes("."));

/** A message that is one line of plain text. */
function word(tag, id) {
  const files = readdirSync(new URL(tag, LOCALES)).filter((name) => name.endsWith(".ftl"));
  const messages = files.map((name) => readFileSync(new URL(`${tag}/${name}`, LOCALES), "utf8")).join("\n");
  return new RegExp(`^${id} = (.*)`, "m").exec(messages)[1];
}

const board = (scope, tag) => scope.getByRole("group", { name: word(tag, "player-board"), exact: true });
const field = (page, tag, id) => page.getByRole("textbox", { name: word(tag, id), exact: true });

test.use({ reducedMotion: "reduce" });

test.describe("in a Swiss browser", () => {
  test.use({ locale: "de-CH" });

  test("the page is German, downloads no other language, and keeps a chosen one in the link", async ({ page }) => {
    const requested = [];
    page.on("request", (request) => requested.push(.../locales\/(\w+)/.exec(request.url())?.slice(1) ?? []));
    await page.goto("./#nim?step=3");
    await expect(board(page, "de")).toBeVisible();
    expect(requested).toEqual(["de"]);
    expect(new URL(page.url()).search).toBe("");

    await button(page, word("de", "page-language")).click();
    await expect(page.getByText(word("de", "page-machine-translations"))).toBeVisible();
    await button(page, word("zh", "language-name")).click();
    await expect(board(page, "zh")).toBeVisible();
    await expect(page).toHaveURL(/\?lang=zh#nim\?piles=8,6,3&step=3$/);
    await button(page, word("zh", "page-share")).click();
    await expect(page.getByRole("dialog").getByRole("textbox", { name: word("zh", "share-link"), exact: true })).toHaveValue(page.url());

    await page.goto("./#lava");
    await expect(board(page, "zh")).toBeVisible();
  });

  test("the front door is German before the wasm has come", async ({ page }) => {
    await page.route("**/*.wasm", () => {});
    await page.goto("./", { waitUntil: "commit" });
    await expect(page.getByRole("heading", { level: 1 })).toContainText(word("de", "page-door-heading"));
  });

  test("English stands in for messages that are missing or broken", async ({ page }) => {
    const body = `player-board = Brett\npage-share = { $nothing }`;
    await page.route("**/messages.ftl", (route) => route.fulfill({ body }));
    await page.goto("./#nim");
    await expect(page.getByRole("group", { name: "Brett" })).toBeVisible();
    await expect(button(page, "Share")).toBeVisible();
    await expect(button(page, "Next step")).toBeVisible();
  });
});

test("a figure's language outlasts the figure, and its numbers can be typed back", async ({ page }) => {
  await page.goto("./#lava?length=7.5&lang=de-AT");
  const length = field(page, "de", "label-lava-length");
  await expect(length).toHaveValue("7,5 km");
  await enter(length, "2,125");
  await expect.poll(() => fragmentOf(page)).toMatch(/^lava\?length=2\.125/);

  await page.getByRole("banner").locator("a[href='#nim']").click();
  await page.reload();
  await enter(field(page, "de", "label-nim-piles"), "1.250 3");
  await expect.poll(() => fragmentOf(page)).toBe("nim?piles=1250,3");
});

test("embeds on one page each have their language, and a call waits for it", async ({ page, openHost, baseURL }) => {
  const figures = embed("nim?lang=zh", 'id="a" lang="de"') + embed("nim", 'id="b" lang="de-DE"') + embed("nim", 'id="c" lang="tlh"');
  await openHost(embedHead(baseURL) + figures, { csp: strictPolicy(baseURL) });
  for (const [id, tag] of [["a", "zh"], ["b", "de"], ["c", "en"]]) await expect(board(page.locator(`#${id}`), tag)).toBeVisible();

  const last = TRANSLATIONS.find((tag) => !["de", "zh"].includes(tag)) ?? "de";
  await page.locator("#c").evaluate((figure, lang) => Object.assign(figure, { lang }).seek(2), last);
  await expect(board(page.locator("#c"), last)).toBeVisible();
  await expect(page.locator("#c").getByRole("slider")).toHaveValue("2");

  await page.goto(`${baseURL}embed.html?lang=de#nim`);
  await expect(board(page, "de")).toBeVisible();
});

test("a picture and the offline file are saved in the page's language", async ({ page }, info) => {
  await page.goto("./?lang=zh#nim?step=2");
  const sentence = await page.getByRole("status").textContent();
  await button(page, word("zh", "page-share")).click();
  const svg = String((await downloaded(page, word("zh", "share-download-svg"))).bytes);
  expect(svg).toContain(sentence.slice(0, 2));

  const path = info.outputPath("saved.html");
  writeFileSync(path, (await downloaded(page, word("zh", "share-offline"))).bytes);
  await page.goto(pathToFileURL(path).href);
  await expect(page.getByRole("status")).toHaveText(sentence);
  await button(page, word("zh", "page-language")).click();
  await button(page, "Deutsch").click();
  await expect(board(page, "de")).toBeVisible();
});

test("a lesson has a page, a deck and a worksheet in each language", async ({ page }) => {
  await page.goto("./lessons/lava.html");
  await page.getByRole("link", { name: "Deutsch" }).click();
  await expect(page).toHaveURL(/\/de\/lessons\/lava\.html$/);
  await expect(board(page, "de").first()).toBeVisible();
  const title = await page.locator("perfect-play[data-title]").first().getAttribute("data-title");
  await page.getByRole("link", { name: word("de", "lesson-open-deck") }).click();
  await expect(page).toHaveURL(/\?lang=de#\/deck\//);
  await button(page, word("de", "deck-print")).click();
  await expect(page.getByRole("article").first()).toContainText(title);
  await expect(page.getByRole("article").first()).toContainText("Streifen");
});

/** For `page.evaluate`. The controls that stick out of the window, or whose label is cut off. */
function crowded() {
  const isCrowded = (control) => {
    const { left, right, width } = control.getBoundingClientRect();
    const scrolls = (node) => node && (/auto|scroll/.test(getComputedStyle(node).overflowX) || scrolls(node.parentElement));
    const sticksOut = (left < -1 || right > innerWidth + 1) && !scrolls(control.parentElement);
    return width > 1 && (sticksOut || control.scrollWidth > control.clientWidth + 1);
  };
  const controls = [...document.querySelectorAll("button, a.button, h1")];
  const found = controls.filter((control) => control.checkVisibility() && isCrowded(control)).map((control) => control.textContent);
  return document.documentElement.scrollWidth > innerWidth ? ["the page", ...found] : found;
}

for (const tag of TRANSLATIONS) {
  test(`the page's controls fit in ${tag}`, async ({ page }) => {
    for (const fragment of ["/", "/puzzles/nim/5", "coins?step=12", "nim?view=play&hint=idea", "lava?step=3&quiz=asking"]) {
      await page.goto(`./?lang=${tag}#${fragment}`);
      await page.locator(".stage").waitFor();
      for (const [width, height] of [[375, 667], [1024, 768], [1280, 720]]) {
        await page.setViewportSize({ width, height });
        await expect.poll(() => page.evaluate(crowded), { message: `${fragment} at ${width}` }).toEqual([]);
      }
    }
  });
}
