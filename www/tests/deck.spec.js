import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectAccessibleInBothThemes } from "./support/axe.js";
import { addToDeck, openDeck, presentation } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";

const KEY = "perfect-play:deck";
const VERSION_1 = readFileSync(new URL("../../crates/figure/tests/decks/version-1.txt", import.meta.url), "utf8").trim();
const AWKWARD = `</script><img src=x onerror="throw 1"> "quotes" & 'more' $& 🎲`;

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const card = (page, number) => page.getByRole("listitem", { name: `Figure ${number}` });
const stored = (page) => page.evaluate((key) => localStorage.getItem(key), KEY);

async function expectTitles(page, titles) {
  const fields = page.getByLabel("Title", { exact: true });
  await expect.poll(() => fields.evaluateAll((all) => all.map((field) => field.value))).toEqual(titles);
}

async function ownDeckOf(page, titles) {
  for (const Title of titles) await addToDeck(page, "nim", { Title });
  await page.getByRole("link", { name: "See your deck" }).click();
  await expectTitles(page, titles);
}

async function save(page, name, path) {
  const download = page.waitForEvent("download");
  await button(page, name).click();
  await (await download).saveAs(path);
  return path;
}

test("a deck is built, saved, and taught offline with PageDown alone", async ({ page, browser }, info) => {
  test.slow();
  await addToDeck(page, "coins?row=1,5,1&step=5", { Title: AWKWARD, Note: "שלום, עולם" });
  await addToDeck(page, "nim?piles=8,6,3&step=12", { Title: "Second", "To step": "13" });
  await addToDeck(page, "lava?length=5&grid=1&moves=2-3,0-2,3-5", { Title: "Third" });
  await page.getByRole("link", { name: "Deck", exact: true }).click();
  const first = await save(page, "Save as a file", info.outputPath("first.html"));

  const classroom = await (await browser.newContext({ offline: true })).newPage();
  await classroom.goto(pathToFileURL(first).href);
  await button(classroom, "Present").click();
  const { show, title, sentence } = presentation(classroom);
  const slides = [
    [AWKWARD, 4, "Second wins, 5 to 2"],
    ["Second", 1, "8 XOR 13 = 5"],
    ["Third", 5, "First wins by 1 km"],
  ];
  for (const [name, presses, ending] of slides) {
    await expect(title).toHaveText(name);
    // So long a title first has the screen to itself.
    for (let press = name === AWKWARD ? -1 : 0; press < presses; press++) await classroom.keyboard.press("PageDown");
    await expect(sentence).toContainText(ending);
    await classroom.keyboard.press("PageDown");
  }
  await expect(show).toContainText("3 of 3 · The end");
  await button(show, "Leave").click();

  await card(classroom, 2).getByLabel("Title").fill("Edited");
  const second = await save(classroom, "Save as a file", info.outputPath("second.html"));
  await classroom.goto(pathToFileURL(second).href);
  await expectTitles(classroom, [AWKWARD, "Edited", "Third"]);
  await expect(card(classroom, 1).getByLabel("Note")).toHaveValue("שלום, עולם");
  await classroom.getByRole("link", { name: "Lessons" }).click();
  await classroom.getByRole("link", { name: "Three open questions" }).click();
  await button(classroom, "come back to the chart").click();
  await expect(classroom.getByRole("status").first()).toContainText("largest lead", { timeout: 60_000 });
  await classroom.context().close();

  await page.locator("input[type=file]").setInputFiles(second);
  await expectTitles(page, [AWKWARD, "Edited", "Third"]);
  await page.getByRole("link", { name: "Deck", exact: true }).click();
  await expectTitles(page, [AWKWARD, "Second", "Third"]);
});

test("figures are reordered, edited and removed, with undo, and survive a reload", async ({ page }) => {
  await ownDeckOf(page, ["A", "B", "C"]);
  await button(card(page, 1), "Move down").press("Enter");
  await expect(button(card(page, 2), "Move down")).toBeFocused();
  await button(card(page, 3), "Move up").click();
  await expectTitles(page, ["B", "C", "A"]);
  await button(card(page, 2), "Remove").click();
  await expect(button(page, "Undo")).toBeFocused();
  await expectAccessibleInBothThemes(page);
  await button(page, "Empty the deck").click();
  await expectTitles(page, []);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  await card(page, 3).getByLabel("Title").fill("Z");
  await card(page, 3).getByLabel("From step").fill("9");
  await page.getByLabel("Add a figure by its link").fill("nim?piles=x");
  await button(page, "Add").click();
  await expect(page.getByRole("alert")).toContainText("“x”");
  await page.getByLabel("Add a figure by its link").fill("https://example.org/#coins?row=1,2");
  await button(page, "Add").click();
  await page.reload();
  await expectTitles(page, ["B", "C", "Z", ""]);
  await expect(card(page, 3).getByLabel("From step")).toHaveValue("9");
});

test("someone's deck opens beside your own, and its link carries its edits", async ({ page, context }) => {
  await ownDeckOf(page, ["Mine"]);
  const before = await stored(page);
  await page.goto(`./#/deck/${VERSION_1}`);
  await expectTitles(page, ['</script> "quoted" 🎲', ""]);
  expect(await card(page, 1).getByLabel("Note").evaluate((note) => note.matches(":dir(rtl)"))).toBe(true);
  await card(page, 1).getByLabel("Title").fill("Theirs");
  await button(page, "Share as a link").click();
  await expectAccessibleInBothThemes(page);
  const reader = await context.newPage();
  await reader.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expectTitles(reader, ["Theirs", ""]);
  expect(await stored(page)).toBe(before);
  await button(reader, "Add to my deck").click();
  await expectTitles(reader, ["Mine", "Theirs", ""]);
});

test("a figure joins the deck that is being edited, and closing it unsaved asks first", async ({ page }) => {
  await openDeck(page, [{ figure: "nim", title: "Theirs" }]);
  await page.getByRole("link", { name: "Open figure 1 in the page" }).click();
  await button(page, "Add to deck").click();
  await page.getByLabel("Title", { exact: true }).fill("Added");
  await button(page, "Add").click();
  await expect(page.getByRole("link", { name: "Back to the deck" })).toBeVisible();
  await page.goBack();
  await expectTitles(page, ["Theirs", "Added"]);
  expect(await stored(page)).toBeNull();
  await page.getByRole("link", { name: "Deck", exact: true }).click();
  await page.getByRole("link", { name: "A test" }).click();
  await expectTitles(page, ["Theirs", "Added"]);
  await button(card(page, 1), "Remove").dblclick();
  await expectTitles(page, ["Added"]);
  const [asked] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(asked.type()).toBe("beforeunload");
  await asked.accept();
});

test("a cut-off, damaged or newer deck is refused, and replaces nothing", async ({ page }) => {
  await ownDeckOf(page, ["Mine"]);
  const before = await stored(page);
  const chooser = page.locator("input[type=file]");
  const file = (text) => ({ name: "notes.html", mimeType: "text/html", buffer: Buffer.from(text) });
  await chooser.setInputFiles(file("<p>Hello"));
  await expect(page.getByRole("alert")).toContainText("“notes.html” holds no deck");
  await chooser.setInputFiles(file(`<script id="saved-fragment">"/deck/${VERSION_1.slice(0, 50)}`));
  await expect(page.getByRole("alert")).toContainText("cut off");

  const links = { "cut off": VERSION_1.slice(0, -20), damaged: VERSION_1.replace("W", "X"), newer: "2/abc" };
  for (const [reason, link] of Object.entries(links)) {
    await page.goto(`./#/deck/${link}`);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  expect(await stored(page)).toBe(before);
});

test("two tabs keep each other's work", async ({ page, context }) => {
  await ownDeckOf(page, ["A", "B"]);
  const other = await context.newPage();
  await addToDeck(other, "coins", { Title: "C" });
  await expectTitles(page, ["A", "B", "C"]);
  await button(card(page, 1), "Remove").click();
  await other.goto("./#/deck");
  await expectTitles(other, ["B", "C"]);
  await card(other, 1).getByLabel("Title").fill("B, edited");
  await expectTitles(page, ["B, edited", "C"]);
  await button(page, "Undo").click();
  for (const tab of [page, other]) await expectTitles(tab, ["A", "B, edited", "C"]);
});

const BROKEN_STORAGE = {
  unavailable: () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    }),
  full: () => {
    let filler = "";
    for (let size = 2 ** 23; size >= 1; size /= 2) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Half as much may still fit.
      }
    }
  },
};

for (const [state, breakStorage] of Object.entries(BROKEN_STORAGE)) {
  test(`where storage is ${state}, the page says so and offers the file`, async ({ page }, info) => {
    await page.addInitScript(breakStorage);
    await addToDeck(page, "nim", { Title: "Unkept" });
    await expect(page.getByRole("alert")).toContainText(`storage is ${state}`);
    const path = await save(page, "Save the file now", info.outputPath("deck.html"));
    await button(page, "Close").click();
    await page.getByRole("link", { name: "Deck", exact: true }).click();
    await expectTitles(page, ["Unkept"]);
    await expect(page.getByRole("alert")).toContainText(`storage is ${state}`);
    await page.locator("input[type=file]").setInputFiles(path);
    await expect(button(page, "Add to my deck")).toBeVisible();
    await expectTitles(page, ["Unkept"]);
  });
}

test("a stored deck from a newer release is not written over unasked", async ({ page }, info) => {
  await page.goto("./#nim");
  await page.evaluate((key) => localStorage.setItem(key, "2/future"), KEY);
  await addToDeck(page, "nim", { Title: "New" });
  await expect(page.getByRole("alert")).toContainText("left untouched");
  await expectAccessibleInBothThemes(page);
  expect(await stored(page)).toBe("2/future");
  const old = await save(page, "Download the old deck and replace it", info.outputPath("old.txt"));
  expect(readFileSync(old, "utf8")).toBe("2/future");
  await page.goto("./#/deck");
  await page.reload();
  await expectTitles(page, ["New"]);
});

test("the dialog that adds a figure is accessible", async ({ page }) => {
  await page.goto("./#nim");
  await button(page, "Add to deck").click();
  await expect(page.getByLabel("Title")).toBeFocused();
  await expectAccessibleInBothThemes(page);
});

test("on paper, steps of one figure are one problem, and a game stands at its slide's step", async ({ page }) => {
  const figures = ["nim?step=1", "nim?step=9", "nim?piles=9,6,4&view=play&moves=1:2,2:6&step=1", "chess"];
  await openDeck(page, figures.map((figure) => ({ figure })));
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  await page.emulateMedia({ media: "print" });
  const problems = page.getByRole("region", { name: "Worksheet" }).getByRole("article");
  await expect(problems).toHaveText([/First is to move/, /Second is to move/, /cannot be drawn/]);
});

test("on paper a deck is a worksheet without answers, and a key on its own page", async ({ page }) => {
  await openDeck(page, [{ figure: "coins?row=8,15,3,7&step=last", title: AWKWARD, note: "In pairs.", answer: "By the 7." }]);
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  await button(page, "Print worksheet").click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByLabel("Deck title")).toBeHidden();
  const worksheet = page.getByRole("region", { name: "Worksheet" });
  await expect(worksheet).toContainText(`1. ${AWKWARD}In pairs.`);
  await expect(worksheet).not.toContainText(/22|By the 7/);
  await expect(page.getByRole("region", { name: "Answer key" })).toContainText("In pairs. By the 7.");
  await expect(page.getByRole("region", { name: "Answer key" }).getByRole("img").first()).toContainText("22");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});
