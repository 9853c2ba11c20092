// Random use of every view, tool and embed leaves no error and nothing stuck.
// PERFECT_PLAY_ROUNDS=10 runs ten times as many seeds.

import { expect, test } from "./support/fixtures.js";
import { button, drawn, embed, embedHead, slider } from "./support/host.js";
import { Monkey } from "./support/monkey.js";
import { followHint, gamesOf, hurryComputer, openRoute, pick, playUntil, verdictOn } from "./support/page.js";
import { fragmentOf, openFigure, playerIn } from "./support/player.js";
import { Twin } from "./support/twin.js";

const ROUNDS = Number(process.env.PERFECT_PLAY_ROUNDS ?? 1);
const ACTIONS = 30;

const VIEWS = {
  coins: ["table", "memo", "tree", "shortcut", "play"],
  "coins?random=900&step=200000": ["table"],
  nim: ["pairing", "play"],
  lava: ["mirror", "play", "atlas"],
  "squares?size=5x5&sides=up-to": ["mirror"],
  squares: ["play", "atlas"],
};
const FIGURES = Object.entries(VIEWS).flatMap(([puzzle, views]) =>
  views.map((view) => `${puzzle}${puzzle.includes("?") ? "&" : "?"}view=${view}`),
);

/** Each tool: the buttons that lead to it from a figure, and the route that it ends on. */
const TOOLS = [["Share"], ["Teach", "Present"], ["Teach", "Add to deck", "#/deck"], ["#/lesson/nim"]];
const ROUTES = ["/", "/puzzles/nim/5", "/daily"];

test.describe.configure({ timeout: 180_000 });

/** Lets a monkey loose. `keepNear` brings it back whenever it has wandered off, and `check` follows each action. */
async function rampage(page, seed, { keepNear = () => {}, check = () => {} } = {}) {
  const monkey = new Monkey(page, seed);
  try {
    for (let count = 1; count <= ACTIONS; count++) {
      await monkey.act();
      await check();
      if (count % 6 === 0 && count < ACTIONS) await keepNear();
    }
    await expect(page.getByText("Something went wrong")).toHaveCount(0);
  } finally {
    await test.info().attach("trail", { body: monkey.trail.join("\n") });
  }
}

async function expectStepping(scope) {
  const last = Number(await slider(scope).getAttribute("max"));
  await slider(scope).press("End");
  await button(scope, "Previous step").click({ timeout: 5_000 });
  await expect(slider(scope)).toHaveValue(String(last - 1));
}

/** Without a reload, the page goes to another figure and steps through it. */
async function expectUnstuck(page) {
  // A tool that was still downloading may open its dialog at any moment.
  await expect(async () => {
    await page.keyboard.press("Escape");
    await expect(page.locator(":modal")).toHaveCount(0, { timeout: 200 });
    await page.setViewportSize({ width: 1280, height: 720 });
    await goTo(page, "#nim?piles=9,7,4");
    await expect(page.getByRole("textbox", { name: "Piles" })).toHaveValue("9 7 4");
    await expectStepping(page);
  }).toPass({ timeout: 40_000 });
}

/** Takes back moves until the person can force a win, and then lets the perfect opponent take over. */
async function backToWonPosition(page) {
  const [name, query] = fragmentOf(page).split("?");
  const keys = new URLSearchParams(query);
  const moves = keys.get("moves")?.split(",") ?? [];
  for (const key of ["opponent", "step"]) keys.delete(key);
  for (let count = moves.length - 1; ; count--) {
    keys.set("moves", moves.slice(0, Math.max(count, 0)).join(","));
    const { exact, winner } = await verdictOn(page, `${name}?${keys}`);
    if (exact && winner) return openFigure(page, `${name}?${keys}&side=${winner}`).then(() => page.reload());
    expect(count, `someone can win ${name}`).toBeGreaterThan(0);
  }
}

/** Makes a move that "Show all moves" marks as winning. */
async function followTick(page) {
  if (!fragmentOf(page).includes("show=moves")) await playerIn(page).fromMenu("Show all moves");
  const moves = playerIn(page).board.getByRole("button");
  const [names, described] = [await moves.evaluateAll((all) => all.map((move) => move.ariaLabel)), await page.locator(".player").textContent()];
  const place = names.findLastIndex((name) => /: wins\b/.test(name) || described.includes(`${name}: wins`));
  expect(place, `one of ${names} is marked in: ${described}`).toBeGreaterThanOrEqual(0);
  await moves.nth(place).click();
}

function goTo(page, fragment) {
  return page.evaluate((fragment) => (location.hash = fragment), fragment);
}

for (const [menu, name] of [[null, "Share"], ["Teach", "Present"], ["Teach", "Add to deck"]]) {
  test(`impatient clicks on ${name} open it once`, async ({ page }) => {
    await page.goto("./#nim");
    const tool = page.locator("dialog[open]:not(.anchored)");
    if (menu) await button(page, menu).click();
    await button(page, name).evaluate((node) => [1, 2, 3].forEach(() => node.click()));
    await expect(tool).toHaveCount(1);
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog")).toHaveCount(0);
    await (menu ? pick(page, menu, name) : button(page, name).click());
    await expect(tool).toHaveCount(1);
  });
}

for (let round = 0; round < ROUNDS; round++) {
  let seeds = 1000 * round;

  for (const address of [...FIGURES, ...ROUTES]) {
    const seed = ++seeds;
    test(`seed ${seed} on ${address}, where a reload gives the same screen`, async ({ page, context }) => {
      const twin = await Twin.of(page, context);
      await page.goto(`./#${address}`);
      await drawn(page);
      const keepNear = () => page.keyboard.press("Escape").then(() => goTo(page, address));
      await rampage(page, seed, { keepNear, check: () => twin.expectSameScreen() });
      expect(twin.comparisons).toBeGreaterThan(5);
      await expectUnstuck(page);
    });
  }

  for (const [aid, follow] of [["hints", followHint], ["ticks", followTick]]) {
    const seed = ++seeds;
    test(`seed ${seed} leaves positions from which ${aid} win`, async ({ page }) => {
      await hurryComputer(page);
      const player = await openRoute(page);
      for (const { name } of await gamesOf(page)) {
        await openFigure(page, `${name}?view=play&help=ask&opponent=random&seed=${seed}`);
        const monkey = new Monkey(page, seed);
        for (let count = 0; count < 4; count++) await monkey.act(["tap", "drag", "wheel"]);
        await backToWonPosition(page);
        await playUntil(page, player.again, () => follow(page));
        await expect(player.button("Play again"), page.url()).toBeVisible();
      }
    });
  }

  for (const way of TOOLS) {
    const seed = ++seeds;
    test(`seed ${seed} after ${way.join(", ")}`, async ({ page }) => {
      await page.goto(`./#${FIGURES[seed % FIGURES.length]}`);
      await drawn(page);
      for (const step of way) await (step.startsWith("#") ? goTo(page, step) : button(page, step).click());
      await page.locator(":modal:not(.anchored), .reading h1").first().waitFor();
      await rampage(page, seed);
      await expectUnstuck(page);
    });
  }

  for (const attributes of ["predict", "autoplay loop steps=1..4", "spoiler controls=minimal"]) {
    const seed = ++seeds;
    test(`seed ${seed} on embeds with ${attributes}`, async ({ page, openHost, baseURL }) => {
      const figures = [0, 5, 9].map((offset) => embed(FIGURES[(seed + offset) % FIGURES.length], attributes));
      await openHost(embedHead(baseURL) + figures.join(""));
      await drawn(page);
      await rampage(page, seed);
      await page.setViewportSize({ width: 1280, height: 720 });
      for (const element of await page.locator("perfect-play").all()) {
        await element.evaluate((node) => {
          for (const name of ["autoplay", "spoiler"]) node.removeAttribute(name);
          node.setAttribute("figure", "nim?piles=9,7,4");
        });
        await expectStepping(element);
      }
    });
  }
}
