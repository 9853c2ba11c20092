import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expectAccessibleInBothThemes } from "./support/axe.js";
import { addToDeck, deckText, openDeck, presentation, teach, worksheet } from "./support/decks.js";
import { expect, test } from "./support/fixtures.js";

const frozen = (name) => readFileSync(new URL(`../../crates/figure/tests/decks/${name}`, import.meta.url), "utf8").trim();
const OLD_KEY = "perfect-play:deck";
const VERSION_1 = frozen("version-1.txt");
const AWKWARD = `</script><img src=x onerror="throw 1"> "quotes" & 'more' $& 🎲`;

const button = (scope, name) => scope.getByRole("button", { name, exact: true });
const link = (scope, name) => scope.getByRole("link", { name, exact: true });
const card = (page, number) => page.getByRole("listitem", { name: `Figure ${number}` });
const stored = (page) => page.evaluate(() => Object.entries(localStorage).filter(([key]) => /:(shelf|deck)/.test(key)));
const htmlFile = (text) => ({ name: "notes.html", mimeType: "text/html", buffer: Buffer.from(text) });

async function expectTitles(page, titles) {
  const fields = page.getByLabel("Title", { exact: true });
  await expect.poll(() => fields.evaluateAll((all) => all.map((field) => field.value))).toEqual(titles);
}

async function ownDeckOf(page, titles) {
  for (const [index, Title] of titles.entries()) {
    const dialog = await addToDeck(page, "nim", { Title });
    await (index + 1 < titles.length ? button(dialog, "Done") : link(dialog, "See the deck")).click();
  }
  await expectTitles(page, titles);
}

async function more(page, name) {
  await button(page, "More").click();
  await button(page, name).click();
}

async function openFile(page, file) {
  await page.goto("./#/deck");
  await expect(button(page, "Open a file")).toBeVisible();
  await page.locator("input[type=file]").setInputFiles(file);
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
  await link(page, "See the deck").click();
  await expect(page.getByText("No copy in a file yet.")).toBeVisible();
  const first = await save(page, "Save as a file", info.outputPath("first.html"));
  await expect(page.getByText("Saved as a file.")).toBeVisible();

  const classroom = await (await browser.newContext({ offline: true })).newPage();
  await classroom.goto(pathToFileURL(first).href);
  await button(classroom, "Present").click();
  const { show, title, sentence } = presentation(classroom);
  const slides = [
    [AWKWARD, 4, "5 to 2"],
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

  await link(classroom, "Open figure 2 in the page").click();
  await classroom.reload();
  await teach(classroom, "Decks");
  await link(classroom, "Untitled deck").click();
  await card(classroom, 2).getByLabel("Title").fill("Edited");
  const second = await save(classroom, "Save as a file", info.outputPath("second.html"));
  await classroom.goto(pathToFileURL(second).href);
  await expectTitles(classroom, [AWKWARD, "Edited", "Third"]);
  await expect(card(classroom, 1).getByLabel("Note")).toHaveValue("שלום, עולם");
  await classroom.goto(`${pathToFileURL(second).href}#/lesson/upstarts`);
  await button(classroom, "come back to the chart").click();
  await expect(classroom.getByRole("status").first()).toContainText("lead", { timeout: 60_000 });
  await classroom.context().close();

  await openFile(page, second);
  await expectTitles(page, [AWKWARD, "Edited", "Third"]);
  await link(page, "All decks").click();
  await link(page, "Untitled deck").click();
  await expectTitles(page, [AWKWARD, "Second", "Third"]);
});

test("figures are reordered, edited and removed, with undo, and survive a reload", async ({ page }) => {
  await ownDeckOf(page, ["A", "B", "C"]);
  await button(card(page, 1), "Move down").press("Enter");
  await expect(button(card(page, 2), "Move down")).toBeFocused();
  await button(card(page, 3), "Move up").click();
  await expectTitles(page, ["B", "C", "A"]);
  await button(card(page, 2), "Remove").dblclick();
  await expectTitles(page, ["B", "A"]);
  await expectAccessibleInBothThemes(page);
  await link(page, "Open figure 1 in the page").click();
  await page.goBack();
  await button(page, "Undo").click();
  await button(card(page, 1), "Remove").press("Enter");
  await expect(button(page, "Undo")).toBeFocused();
  await page.keyboard.press("Enter");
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

test("deleting a deck asks first, and can be taken back after a reload", async ({ page }) => {
  await ownDeckOf(page, ["A"]);
  await more(page, "Delete the deck");
  await button(page, "Keep it").click();
  await more(page, "Delete the deck");
  await button(page.getByRole("dialog", { name: "Delete this deck?" }), "Delete the deck").click();
  await page.reload();
  await expect(page.getByText("No decks yet")).toBeVisible();
  await button(page, "Bring back").click();
  await expectAccessibleInBothThemes(page);
  await link(page, "Untitled deck").click();
  await expectTitles(page, ["A"]);
});

test("editing a linked deck shelves a copy, which its link then finds", async ({ page, browser }) => {
  await page.goto(`./#/deck/${VERSION_1}`);
  await expectTitles(page, ['</script> "quoted" 🎲', ""]);
  expect(await card(page, 1).getByLabel("Note").evaluate((note) => note.matches(":dir(rtl)"))).toBe(true);
  expect(await stored(page)).toEqual([]);
  await page.evaluate(() => {
    const replace = history.replaceState.bind(history);
    Object.assign(window, { writes: 0, asks: 0 });
    history.replaceState = (...given) => (window.writes++, replace(...given));
    navigator.storage.persist = async () => Boolean(++window.asks);
  });
  await card(page, 2).getByLabel("Title").pressSequentially("Typed key by key");
  expect(await page.evaluate(() => [window.writes, window.asks])).toEqual([1, 1]);

  const edited = ['</script> "quoted" 🎲', "Typed key by key"];
  await more(page, "Send to a teacher");
  await expect(page.getByRole("dialog")).toContainText("with your answers");
  const colleague = await (await browser.newContext()).newPage();
  await colleague.goto(await page.getByLabel("Link", { exact: true }).inputValue());
  await expectTitles(colleague, edited);
  await colleague.context().close();

  await page.goto(`./#/deck/${VERSION_1}`);
  await expectTitles(page, edited);
  await link(page, "Open the original").click();
  await expectTitles(page, [edited[0], ""]);
  await link(page, "Open your copy").click();
  await expectTitles(page, edited);
});

test("a figure joins the deck that is being worked on, and never one that was only looked at", async ({ page }) => {
  await ownDeckOf(page, ["Mine"]);
  await openDeck(page, [{ figure: "nim", title: "Theirs" }]);
  await link(await addToDeck(page, "coins", { Title: "Added" }), "See the deck").click();
  await expectTitles(page, ["Mine", "Added"]);

  await openDeck(page, [{ figure: "nim", title: "Theirs" }]);
  await link(page, "Open figure 1 in the page").click();
  await teach(page, "Add to deck");
  await expect(page.getByLabel("Title", { exact: true })).toBeFocused();
  await expectAccessibleInBothThemes(page);
  await page.keyboard.type("Joined\n");
  await button(page, "Done").click();
  await page.goBack();
  await expectTitles(page, ["Theirs", "Joined"]);
  await more(page, "Add to another deck");
  await button(page.getByRole("dialog"), "Add").click();
  await link(page, "See the deck").click();
  await expectTitles(page, ["Mine", "Added", "Theirs", "Joined"]);
});

test("students get the slides and no answer, by link and by file", async ({ page, browser }, info) => {
  const slides = [
    { figure: "nim?piles=8,6,3&view=play", title: "Try it", note: "Who wins?\n  Why?", answer: "The secret" },
    { figure: "nim?piles=8,6,3&step=1", until: "2", title: "Pairs" },
  ];
  await openDeck(page, slides);
  await expect(page.getByText("It holds the answers.")).toBeVisible();
  await expect(card(page, 1).getByLabel("Answer")).toBeHidden();
  await button(card(page, 1), "Show the answer").click();
  await expect(card(page, 1).getByLabel("Answer")).toHaveValue("The secret");

  await button(page, "Give to students").click();
  await expectAccessibleInBothThemes(page);
  const theirs = deckText([{ ...slides[0], figure: `${slides[0].figure}&help=ask`, answer: "" }, slides[1]]);
  const address = await page.getByLabel("Link", { exact: true }).inputValue();
  expect(new URL(address).hash).toBe(`#/class/${theirs}`);
  const file = await save(page, "Save the students’ file", info.outputPath("class.html"));
  const html = readFileSync(file, "utf8");
  expect([html.includes(theirs), html.includes(deckText(slides))]).toEqual([true, false]);

  const student = await (await browser.newContext({ offline: true })).newPage();
  await student.goto(pathToFileURL(file).href);
  await expect(student.getByRole("heading", { name: "Try it" })).toBeVisible();
  await student.context().close();

  await page.goto(address);
  expect(await page.getByText("Who wins?").innerText()).toBe("Who wins?\n  Why?");
  await expectAccessibleInBothThemes(page);
  await button(page, "Take 3 from pile 1").press("Enter");
  await expect(button(page, "Take 8 from pile 1")).toBeHidden();
  await button(page, "Next slide").click();
  await button(page, "Next step").click();
  await expect(page.getByRole("status")).toContainText("Pile 2");
  await button(page, "Previous slide").click();
  await expect(button(page, "Undo")).toBeEnabled();
  await button(page, "Next slide").click();
  await page.reload();
  await expect(page.getByRole("heading", { name: "Pairs" })).toBeVisible();
});

test("a student's mark, made as the slide turns, does not replace the next slide", async ({ page }) => {
  await page.goto(`./#/class/${deckText([{ figure: "nim?piles=3,3&view=map&help=none" }, { figure: "nim?step=2" }])}`);
  const next = await button(page, "Next slide").elementHandle();
  // Both in one task, as they reach a busy page.
  await button(page, "I lose").evaluate((mark, next) => {
    mark.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    next.click();
  }, next);
  await expect(page.getByRole("status")).toContainText("Pile 2 splits");
  await page.reload();
  await expect(page.getByRole("status")).toContainText("Pile 2 splits");
});

test("what version 0.1 stored or saved opens whole", async ({ page }) => {
  async function expectWhole() {
    await expect(page.getByLabel("Deck title")).toHaveValue("Year 9, Monday");
    await expectTitles(page, ["Fill the table", "</script> “Nim” 🎲", ""]);
    await button(card(page, 1), "Show the answer").click();
    const fields = { Note: "Short runs first.\n  Then longer ones.", Answer: "22", "From step": "2", "To step": "9" };
    for (const [label, value] of Object.entries(fields)) await expect(card(page, 1).getByLabel(label)).toHaveValue(value);
    await expect(card(page, 2).getByRole("link")).toHaveAttribute("href", "#nim?piles=8,6,3&view=play&moves=1:2");
  }
  await openFile(page, htmlFile(frozen("saved-0.1-start.txt")));
  await expectWhole();

  await page.evaluate((entry) => localStorage.setItem(...entry), [OLD_KEY, frozen("stored-0.1.txt")]);
  await page.goto("about:blank");
  await page.goto("./#/deck");
  await link(page, "Year 9, Monday").click();
  await page.reload();
  await expectWhole();
  expect((await stored(page)).map(([key]) => key)).toEqual([expect.stringContaining(":shelf:")]);
});

test("a cut-off, damaged or newer deck is refused, and replaces nothing", async ({ page }) => {
  await ownDeckOf(page, ["Mine"]);
  const before = await stored(page);
  await openFile(page, htmlFile("<p>Hello"));
  await expect(page.getByRole("alert")).toContainText("“notes.html” holds no deck");
  await openFile(page, htmlFile(`<script id="saved-fragment">"/deck/${VERSION_1.slice(0, 50)}`));
  await expect(page.getByRole("alert")).toContainText("cut off");

  const links = {
    "cut off": `class/${VERSION_1.slice(0, -20)}`,
    damaged: `deck/${VERSION_1.replace("W", "X")}`,
    newer: "deck/2/abc",
    "not on the shelf": "deck/my/7",
  };
  for (const [reason, route] of Object.entries(links)) {
    await page.goto(`./#/${route}`);
    await expect(page.getByRole("alert")).toContainText(reason);
  }
  expect(await stored(page)).toEqual(before);
});

test("two tabs keep each other's work", async ({ page, context }) => {
  await ownDeckOf(page, ["A", "B"]);
  const other = await context.newPage();
  await addToDeck(other, "coins", { Title: "C" });
  await expectTitles(page, ["A", "B", "C"]);
  await button(card(page, 1), "Remove").click();
  await link(other, "See the deck").click();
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
  test(`where storage is ${state}, the page says so, offers the file and asks before closing`, async ({ page }, info) => {
    await page.addInitScript(breakStorage);
    await addToDeck(page, "nim", { Title: "Unkept" });
    await expect(page.getByRole("alert")).toContainText(`storage is ${state}`);
    const path = await save(page, "Save the file now", info.outputPath("deck.html"));
    await link(page, "See the deck").click();
    await expectTitles(page, ["Unkept"]);
    await expect(page.getByRole("alert")).toContainText(`storage is ${state}`);
    await page.getByLabel("Title", { exact: true }).fill("Changed");
    await openFile(page, path);
    await expectTitles(page, ["Unkept"]);
    const [asked] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    expect(asked.type()).toBe("beforeunload");
    await asked.accept();
  });
}

test("a stored deck from a newer release is never written over", async ({ page }, info) => {
  await page.goto("./#nim");
  await page.evaluate((key) => localStorage.setItem(key, "2/future"), OLD_KEY);
  await addToDeck(page, "nim", { Title: "New" });
  await page.goto("./#/deck");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("left untouched");
  const old = await save(page, "Download it as it is", info.outputPath("old.txt"));
  expect(readFileSync(old, "utf8")).toBe("2/future");
  await link(page, "Untitled deck").click();
  await expectTitles(page, ["New"]);
  expect(await stored(page)).toContainEqual([OLD_KEY, "2/future"]);
});

test("a file that the host cut short is not called saved", async ({ page }) => {
  await page.route("**/perfect-play.html*", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).slice(0, -100_000) });
  });
  await ownDeckOf(page, ["A"]);
  await button(page, "Save as a file").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByText("Saved as")).toBeHidden();
  await expect(page.getByText("No copy in a file yet.")).toBeVisible();
});

test("on paper a deck is a worksheet without answers, and a key on its own page", async ({ page }) => {
  await openDeck(page, [{ figure: "coins?row=8,15,3,7&step=last", title: AWKWARD, note: "In pairs.", answer: "By the 7." }]);
  await page.evaluate(() => (window.print = () => (window.printed = true)));
  const { problems, key } = await worksheet(page);
  await expectAccessibleInBothThemes(page);
  await button(page, "Print").click();
  expect(await page.evaluate(() => window.printed)).toBe(true);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("banner")).toBeHidden();
  await expect(problems.getByRole("heading", { level: 3 })).toHaveText(`1 ${AWKWARD}`);
  await expect(problems).toContainText("In pairs.");
  await expect(problems).not.toContainText(/22|By the 7/);
  await expect(key).toContainText("By the 7.");
  await expect(key.getByRole("img").first()).toContainText("22");
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(2);
});

test("a hard worksheet can be stopped, and says what it lacks before it is printed", async ({ page }) => {
  const hard = ["20x20", "21x20", "22x20", "20x21"].map((size) => `squares?size=${size}&view=play`);
  await openDeck(page, [...hard, "chess"].map((figure) => ({ figure })));
  await page.keyboard.press("Control+p");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await expect(button(page, "Print")).toBeDisabled();
  await button(page, "Stop").click();
  await expect(page.getByRole("alert")).toContainText("Problem 4: You stopped the search");
  await expect(page.getByRole("alert")).toContainText("Problem 5: This figure cannot be drawn");
  await expect(page.getByRole("region", { name: "Worksheet" }).getByRole("article")).toHaveCount(5);
});
