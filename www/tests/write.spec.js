// Real code beside a figure, and Write your own.

import { expectAccessibleInBothThemes } from "./support/axe.js";
import { openDeck, presentation } from "./support/decks.js";
import { expect, offlineUrl, test } from "./support/fixtures.js";
import { hurryComputer, link } from "./support/page.js";
import { enter, expectAddress, openFigure, playerIn } from "./support/player.js";
import { listen } from "./support/server.js";

test.use({ reducedMotion: "reduce" });

const RECURRENCE = `function f(s, e) {
  if (e - s < 2) return Math.max(v[s], v[e]);
  return Math.max(v[s] + Math.min(f(s+2, e), f(s+1, e-1)), v[e] + Math.min(f(s+1, e-1), f(s, e-2)));
}`;
const WINNING_MOVE = `function move(piles) {
  const sum = piles.reduce((a, b) => a ^ b);
  const pile = piles.findIndex((coins) => (coins ^ sum) < coins);
  return pile < 0 ? [piles.findIndex(Boolean), 1] : [pile, piles[pile] - (piles[pile] ^ sum)];
}`;

/** The parts of Write your own. */
function deskIn(page) {
  const { button, field } = playerIn(page);
  const code = field("Your JavaScript");
  return {
    button,
    field,
    code,
    verdict: page.getByRole("status").first(),
    alert: page.getByRole("alert"),
    log: page.getByRole("log"),
    async run(source) {
      await code.fill(source);
      await button("Run").click();
    },
    async runStarter(label) {
      await page.getByRole("combobox", { name: "Start from" }).selectOption({ label });
      await button("Run").click();
    },
  };
}

async function openDesk(page, figure) {
  await page.goto(`./#/write/${figure}`);
  return deskIn(page);
}

test("a figure's code changes its language, is copied whole, and leads to Write your own", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const { board, button } = await openFigure(page, "coins?row=8,15,3,7&step=8");
  await page.getByRole("combobox", { name: "Language of the code" }).selectOption("Python");
  await expectAddress(page, "coins?row=8,15,3,7&code=python&step=8");
  await expect(board.getByText("f[s][e] = max(left, right)")).toBeVisible();
  await button("Copy the whole program").click();
  await expect(button("Copied")).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^# Burning Coins[^@]*main\(\)\n$/);
  await link(page, "Write your own").click();
  await expect(deskIn(page).field("Coins")).toHaveValue("8 15 3 7");
});

test("a note keeps its indentation, and shows code as code", async ({ page }) => {
  await openDeck(page, [{ figure: "nim", note: "Is `<b>` 0?\n```python\nif a:\n    b\n```\nA lone ` stays." }]);
  await page.getByRole("button", { name: "Present", exact: true }).click();
  const { show } = presentation(page);
  await expect(show.getByRole("code").first()).toHaveText("<b>");
  expect(await show.getByRole("code").last().innerText()).toBe("if a:\n    b");
  await expect(show).toContainText("A lone ` stays.");
});

test("each classic mistake is named, at its first wrong cell and on its smallest row", async ({ page }) => {
  const desk = await openDesk(page, "coins?row=8,15,3,7");
  const items = (name) => page.getByRole("list", { name }).getByRole("listitem");
  await desk.runStarter("A mistake: greedy");
  await expect(desk.verdict).toContainText("f(0, 3). Your code gives 15, and the right value is 22. This is a classic: greedy play");
  await expect(page.getByRole("cell", { name: "f(0, 3) = 15, wrong" })).toBeVisible();
  await expect(items("Your code read")).toHaveText(["f(1, 2) = 15", "f(2, 3) = 7"]);
  await expect(items("The recurrence reads")).toHaveText(["f(0, 1) = 15", "f(1, 2) = 15", "f(2, 3) = 7"]);
  await expectAccessibleInBothThemes(page);
  await desk.button("Try the smallest failing row: 1 2 1 1").click();
  await expect(desk.verdict).toContainText("This is the smallest failing row");
  await expectAddress(page, "/write/coins?row=1,2,1,1");

  await desk.runStarter("A mistake: max for min");
  await expect(desk.verdict).toContainText("max for min");
  await expect(desk.button("Try the smallest failing row: 1 2 1")).toBeVisible();
  await desk.runStarter("A mistake: a missing base case");
  await expect(desk.verdict).toContainText("a missing base case");
  await expect(desk.alert).toContainText("Line 4: The recursion goes too deep");
  await link(page, "See this cell worked out").click();
  await playerIn(page).expectStep(5);
});

test("faults get a message with their line, and the page goes on", async ({ page, errors }) => {
  errors.allow(/SyntaxError|Unexpected/);
  const desk = await openDesk(page, "coins");
  for (const [source, message] of [
    ["function f(s, e) {\n  return w[s];\n}", /^Line 2: .*w is not defined/],
    ["function f(s, e) {\n\n  return 1 +;\n}", /^Line 3: .*SyntaxError/],
    ["function f(s, e) {\n  return 1;", /never closed/],
    ["const g = () => g();\nfunction f(s, e) { return g(); }", /^Line 1: The recursion goes too deep/],
    ["function f(s, e) { return '<b>8</b>'; }", /returned "<b>8<\/b>". It must return a whole number/],
    ["function g() {}", /function f\(s, e\)/],
    ["function f(s, e) { for (;;); }", /did not finish in 3 seconds/],
  ]) {
    await desk.run(source);
    await expect(desk.alert).toHaveText(message);
  }
  await expect.poll(() => page.workers().length).toBe(0);
  await desk.run(RECURRENCE);
  await expect(desk.verdict).toContainText("Every cell is right, here and on all");
  await expect(desk.alert).toHaveCount(0);
});

test("code reaches no page, storage or network", async ({ page, errors }) => {
  errors.allow(/Content Security Policy/);
  const asked = [];
  const server = await listen((request, response) => response.end(String(asked.push(request.url))));
  const desk = await openDesk(page, "coins");
  await desk.run(`${RECURRENCE}
    const attempt = (reach) => { try { reach(); return "reached"; } catch { return "refused"; } };
    const request = () => { const own = new XMLHttpRequest(); own.open("GET", "${server.origin}", false); own.send(); };
    if (!self.hasTried) {
      self.hasTried = fetch("${server.origin}", { mode: "no-cors" }).catch(() => {});
      console.log(typeof document, typeof parent, typeof localStorage, origin);
      console.log(...[() => indexedDB.open("any"), () => importScripts("${server.origin}"), request].map(attempt));
    }`);
  await expect(desk.log).toHaveText("undefined undefined undefined null refused refused refused");
  server.close();
  expect(asked).toEqual([]);
});

test("on a phone a long line of code wraps, and the numbers stay beside their lines", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 667 });
  const desk = await openDesk(page, "coins");
  await desk.run(`${RECURRENCE.replace("{", "{\n\t// " + "long ".repeat(60))}\noops();`);
  await expect(desk.alert).toContainText("Line 6");
  const [field, number] = await Promise.all([desk.code.boundingBox(), page.locator(".faulty").boundingBox()]);
  const text = await desk.code.evaluate((code) => {
    code.style.height = "0";
    return { right: code.scrollWidth, bottom: code.scrollHeight - parseFloat(getComputedStyle(code).paddingBottom) };
  });
  expect(text.right).toBeLessThanOrEqual(Math.ceil(field.width));
  expect(number.y + number.height - field.y).toBeCloseTo(text.bottom, 0);
  expect(text.bottom).toBeLessThan(field.height);
});

test("what an endless loop printed is shown, in either game", async ({ page }) => {
  for (const [game, head] of [["coins", "f(s, e)"], ["nim", "move(piles)"]]) {
    const desk = await openDesk(page, game);
    await desk.run(`function ${head} { for (let i = 0; ; i++) if (i < 50) console.log("round", i); }`);
    await expect(desk.alert).toContainText("3 seconds", { timeout: 15_000 });
    await expect(desk.log).toHaveText(/^round 0\s.*round 39$/s);
  }
});

test("text survives a reload and a fresh start, and runs only when asked", async ({ page }) => {
  const desk = await openDesk(page, "nim?piles=500");
  await expect(desk.alert).toContainText("at most 100 coins");
  await enter(desk.field("Piles"), "3 4");
  await desk.code.fill("// mine");
  await desk.button("Start again").click();
  await expect(desk.code).toHaveValue(/function move/);
  await desk.button("Bring my code back").click();
  await page.reload();
  await expect(desk.code).toHaveValue("// mine");
  await expect(desk.field("Piles")).toHaveValue("3 4");
  await expect(desk.verdict).toContainText("Write move(piles)");
  await expect(page.locator("iframe")).toHaveCount(0);
});

test("a Nim program meets the computers, and its first blunder opens in the pairing table", async ({ page }) => {
  const desk = await openDesk(page, "nim?piles=8,6,3");
  await desk.runStarter("A mistake: greedy");
  await expect(desk.verdict).toContainText("it could have won from 8 6 3, but left 0 6 3");
  await expect(page.getByRole("table", { name: /^Pairing table/ })).toBeAttached();
  await desk.button("Watch it meet Perfect").click();
  await expect(page.getByRole("status").last()).toContainText("Perfect takes");
  await desk.run("function move(piles) { return [0, 9]; }");
  await expect(desk.alert).toContainText("move([8, 6, 3]) returned [0, 9], which is not a legal move");
  await desk.run(WINNING_MOVE);
  await expect(desk.verdict).toContainText("No blunder");
  await expect(page.getByText("Won 5 of 10 against Perfect")).toBeVisible();
});

test("a student plays against their program, in the offline file", async ({ page }) => {
  await hurryComputer(page);
  await page.goto(`${offlineUrl}#/write/nim?piles=1,2`);
  const desk = deskIn(page);
  await desk.code.fill(WINNING_MOVE);
  await desk.button("Play against it").click();
  await desk.button("Take 2 from pile 2").press("Enter");
  await expect(desk.verdict).toContainText("Program wins");
  await desk.button("New game: it starts").click();
  await expect(desk.verdict).toContainText("Program takes 1 from pile 2");
});

test("where the host forbids the sandbox, the page says so", async ({ page, baseURL, errors }) => {
  errors.allow(/Content Security Policy/);
  await page.route(baseURL, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "content-security-policy": "worker-src 'self'" } });
  });
  const desk = await openDesk(page, "coins");
  await desk.button("Run").click();
  await expect(desk.alert).toContainText("does not allow the sandbox");
});
