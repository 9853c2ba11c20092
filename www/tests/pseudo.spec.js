// In the pseudo-language, which has no ASCII letter, any English is a string outside locales/.

import { expect, test } from "./support/fixtures.js";
import { gamesOf } from "./support/page.js";

test.use({ reducedMotion: "reduce" });

/** Every English word that can be seen or heard, with the text around it. */
function englishWords() {
  // Code, addresses and what people type are in no language.
  const EXEMPT = "script, style, noscript, template, code, pre, textarea, body [lang=en], .languages, text[font-family*=mono i]";
  const found = new Set();
  const isFigure = (text) => /^\w+\?\S+$/.test(text);
  const check = (text, node) => /[A-Za-z]{2,}/.test(text) && !isFigure(text) && found.add(`<${node.localName}> ${text.trim().slice(0, 80)}`);
  const visit = (node) => {
    if (node.matches(EXEMPT)) return;
    for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) check(node.getAttribute(name) ?? "", node);
    for (const child of [...node.childNodes, ...(node.shadowRoot?.childNodes ?? [])]) {
      if (child instanceof Element) visit(child);
      else if (child instanceof Text) check(child.data, node);
    }
  };
  visit(document.documentElement);
  return [...found];
}

async function expectNoEnglish(page, where) {
  expect.soft(await page.evaluate(englishWords), where).toEqual([]);
}

async function open(page, address, ready = ".stage") {
  await page.goto(`./?lang=en-XA#${address}`);
  await page.locator(ready).first().waitFor();
}

/** Opens each menu that is on show. */
async function checkMenus(page, where) {
  for (const opener of await page.locator("[aria-haspopup]:visible").all()) {
    await opener.click();
    await page.locator("dialog[open]").waitFor();
    await expectNoEnglish(page, `a menu of ${where}`);
    await page.keyboard.press("Escape");
  }
}

test("English is found where there is some", async ({ page }) => {
  await page.goto("./#nim");
  await page.locator(".stage").waitFor();
  expect(await page.evaluate(englishWords)).toContain("<span> Piles");
});

test("no English shows in any view or its menus", async ({ page }) => {
  test.setTimeout(180_000);
  await open(page, "/");
  for (const { name, views } of await gamesOf(page)) {
    for (const view of views) {
      const states = view === "play" ? ["", "hint=idea", "hint=move&show=moves"] : ["", "step=3&quiz=asking", "step=last"];
      for (const state of states) {
        await open(page, `${name}?view=${view}&${state}`);
        await expectNoEnglish(page, page.url());
      }
      if (view === "play" || view === views[0]) await checkMenus(page, page.url());
    }
  }
});

test("no English shows on the front door or in the puzzles", async ({ page }) => {
  await open(page, "/");
  const ladders = (await gamesOf(page)).filter((game) => game.puzzles.length > 0);
  const puzzles = ladders.flatMap(({ name, puzzles }) => puzzles.map((_, index) => `/puzzles/${name}/${index + 1}`));
  for (const route of ["/", "/?moves=L,L,R,R,R,L", "/?moves=R,L,L,R,R,L", "/?why=coins", "/daily", ...puzzles]) {
    await open(page, route);
    await expectNoEnglish(page, route);
  }
  for (const route of [...ladders.map(({ name }) => `/puzzles/${name}`), "/404"]) {
    await open(page, route, ".reading h1");
    await expectNoEnglish(page, route);
  }
  await page.setViewportSize({ width: 375, height: 667 });
  await open(page, "/");
  await checkMenus(page, "a phone");
});

test("no English shows in a tool", async ({ page }) => {
  const tool = page.locator("dialog[open]:not(.anchored)");
  const checkTool = async (where) => {
    await tool.waitFor();
    await tool.locator("details").evaluateAll((all) => all.forEach((details) => (details.open = true)));
    await expectNoEnglish(page, where);
  };
  await open(page, "coins?step=3");
  for (const [menu, item] of [[".share-opener"], [".teach-opener", 0], [".examples", -1], [".teach-opener", 1]]) {
    await page.locator(`${menu}:visible`).click();
    if (item !== undefined) await page.locator("button.item").nth(item).click();
    await checkTool(`${menu} ${item}`);
    if (item === 1) {
      await tool.locator(".gold").click();
      await checkTool("a figure added to a deck");
    }
    await page.keyboard.press("Escape");
    await expect(tool).toHaveCount(0);
  }
  await open(page, "/deck", ".reading h1");
  await expectNoEnglish(page, "the shelf");
  await page.locator("main a[href^='#/deck/']").first().click();
  await expect(page).toHaveURL(/#\/deck\/./);
  await expectNoEnglish(page, "a deck");
  await checkMenus(page, "a deck");
  for (const game of ["coins", "nim"]) {
    await open(page, `/write/${game}`, ".code-editor");
    await page.locator(".write .gold").click();
    await page.locator(".readings, .scores").waitFor();
    await expectNoEnglish(page, page.url());
  }
});
