// What people made with release 0.1.0 keeps working: links, embeds and saved files.
// Everything here is written as that release documented it, and never changes.

import { fileURLToPath } from "node:url";
import { expect, test } from "./support/fixtures.js";
import { drawn, slider } from "./support/host.js";

/** A link, and the step and last step on which the release opened it. */
const LINKS = [
  ["coins", 0, 44],
  ["coins?row=8,15,3,7&view=memo&step=5", 5, 8],
  ["coins?row=8,15,3,7&view=tree&step=last", 10, 10],
  ["coins?random=40&seed=7&step=100", 100, 860],
  ["coins?view=shortcut&step=2", 2, 8],
  ["Nim?Piles=8%2C6+3&amp;step=2&utm_source=mail", 2, 21],
  ["lava?length=13&step=4", 4, 11],
  ["lava?view=atlas&step=1", 1, 2],
  ["squares?sides=up-to&view=mirror&step=1", 1, 9],
];

/** A game in progress, and the address that the release wrote for it. */
const GAMES = [
  ["nim?piles=3,4,5&rule=misere&view=play&opponent=human&moves=1:2,2:1", "nim?piles=3,4,5&rule=misere&view=play&moves=1:2,2:1&opponent=human"],
  ["lava?length=5&grid=1&view=play&opponent=human&moves=0-1,2-4", "lava?length=5&grid=1&view=play&moves=0-1,2-4&opponent=human"],
  ["squares?size=7x5&opponent=human&moves=0:0", "squares?size=7x5&moves=0:0&opponent=human"],
];

/** A file that the release saved, with its styles, scripts and wasm emptied. */
const SAVED_FILE = fileURLToPath(new URL("released/week-three.html", import.meta.url));
const DECK_LINK = "#/deck/1/V2VlayB0aHJlZf9uaW0_cGlsZXM9OCw2LDMmc3RlcD0z__9QYWlyIHRoZW0gdXD_QSBub3RlIG9uIG5pbf__Y29pbnM_cm93PTgsMTUsMyw3JnZpZXc9cGxheSZtb3Zlcz1S__9HcsO2w59lciA8IOKInj__QSBub3RlIG9uIGNvaW5z__8.8dc797c1";

async function expectSteps(scope, step, last) {
  await expect(slider(scope)).toHaveValue(String(step));
  await expect(slider(scope)).toHaveAttribute("max", String(last));
}

test("a figure's link opens on the same step", async ({ page }) => {
  for (const [link, step, last] of LINKS) {
    await test.step(link, async () => {
      await page.goto("about:blank");
      await page.goto(`./#${link}`);
      await expectSteps(page, step, last);
      await expect(page.getByRole("alert")).toHaveCount(0);
    });
  }
});

test("a game's link opens with its moves", async ({ page }) => {
  for (const [link, written] of GAMES) {
    await page.goto(`./#${link}`);
    await expect.poll(() => new URL(page.url()).hash).toBe(`#${written}`);
    await drawn(page);
  }
});

test("a lesson's link opens that lesson", async ({ page }) => {
  for (const [lesson, game] of [["coins", "coins"], ["nim", "nim"], ["lava", "lava"], ["upstarts", "squares"]]) {
    await page.goto(`./#/lesson/${lesson}`);
    await expect(page.locator(`perfect-play[figure^=${game}]`).first()).toBeAttached();
  }
});

test.describe("a deck opens whole", () => {
  async function expectWeekThree(page) {
    await expect(page.getByLabel("Deck title")).toHaveValue("Week three");
    const texts = () => page.locator("input, textarea").evaluateAll((fields) => fields.map((field) => field.value));
    const slides = ["Pair them up", "A note on nim", "Größer < ∞?", "A note on coins"];
    await expect.poll(texts).toEqual(expect.arrayContaining(slides));
  }

  test("from its link", async ({ page }) => {
    await page.goto(`./${DECK_LINK}`);
    await expectWeekThree(page);
  });

  test("from its file", async ({ page }) => {
    await page.goto("./#/deck");
    await page.locator("input[type=file]").setInputFiles(SAVED_FILE);
    await expectWeekThree(page);
  });
});

test.describe("the element, under the documented policy", () => {
  let openPost;
  test.beforeEach(({ page, openHost, baseURL }) => {
    const { origin } = new URL(baseURL);
    const csp = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
    openPost = async (markup) => {
      await openHost(`<script type="module" src="${baseURL}embed.js"></script>${markup}`, { csp });
      await drawn(page);
      return page.locator("perfect-play");
    };
  });

  /** Starts a list of the events of these kinds that bubble up to the document. */
  async function hear(page, ...kinds) {
    const list = await page.evaluateHandle((kinds) => {
      const heard = [];
      for (const kind of kinds) document.addEventListener(`perfect-play:${kind}`, ({ detail }) => heard.push(detail));
      return heard;
    }, kinds);
    return () => list.jsonValue();
  }

  test("has its methods and its events", async ({ page }) => {
    const figure = await openPost('<perfect-play figure="nim?piles=8,6,3">This shows until the figure loads.</perfect-play>');
    expect(await figure.ariaSnapshot()).not.toContain("This shows until");
    const heard = await hear(page, "step", "edge");
    for (const [call, detail] of [
      [["next"], { step: 1, last: 21 }],
      [["seek", 9], { step: 9, last: 21 }],
      [["previous"], { step: 8, last: 21 }],
      [["seek", "last"], { step: 21, last: 21 }],
      [["next"], { direction: 1 }],
      [["play"], { step: 0, last: 21 }],
      [["pause"], { step: 0, last: 21 }],
      [["previous"], { direction: -1 }],
    ]) {
      await figure.evaluate((element, [method, ...values]) => element[method](...values), call);
      await expect.poll(async () => (await heard()).at(-1), call.join(" ")).toEqual(detail);
    }
  });

  test("tells of moves, and of another figure", async ({ page }) => {
    const figure = await openPost('<perfect-play figure="coins?row=8,15,3,7&amp;side=none"></perfect-play>');
    const [opened, moves] = [await hear(page, "open"), await hear(page, "move")];
    await page.getByRole("button", { name: "Your turn" }).click();
    await expect.poll(opened).toEqual([{ figure: expect.stringMatching(/^coins\?row=8,15,3,7&view=play/) }]);
    await figure.evaluate((element) => element.setAttribute("figure", "nim?piles=4&view=play&side=2"));
    await expect.poll(async () => (await moves()).at(-1)).toEqual({ move: "1:4", player: 1 });
  });

  test("follows its attributes", async ({ page }) => {
    const figure = await openPost('<perfect-play figure="https://example.org/#nim" steps="3..9" controls="minimal"></perfect-play>');
    const set = (name, value = "") => figure.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
    const sentence = figure.getByRole("status");
    await expectSteps(page, 3, 9);
    await expect(page.getByRole("button", { name: "Your turn" })).toHaveCount(0);

    const style = (name) => sentence.evaluate((element, name) => getComputedStyle(element)[name], name);
    const [color, fontSize] = [await style("color"), await style("fontSize")];
    await set("theme", "dark");
    await expect(sentence).not.toHaveCSS("color", color);
    await set("present");
    await expect.poll(async () => parseFloat(await style("fontSize"))).toBeGreaterThan(parseFloat(fontSize));

    await figure.evaluate((element) => element.style.setProperty("--perfect-play-height", "700px"));
    await expect.poll(async () => Math.round((await figure.boundingBox()).height)).toBe(700);
    await set("controls", "none");
    await expect(slider(page)).toHaveCount(0);
  });

  test("plays by itself and loops", async ({ page }) => {
    await page.clock.install();
    await openPost('<perfect-play figure="nim" steps="1-2" autoplay loop></perfect-play>');
    const heard = await hear(page, "step");
    const steps = async () => (await page.clock.runFor(3000), (await heard()).map(({ step }) => step).join());
    await expect.poll(steps).toContain("2,1");
  });

  test("keeps an answer back", async () => {
    const figures = await openPost(`
      <perfect-play figure="nim?step=last"></perfect-play>
      <perfect-play figure="nim?step=last" spoiler></perfect-play>
      <perfect-play figure="nim?view=play"></perfect-play>
      <perfect-play figure="nim?view=play" proof="false"></perfect-play>
      <perfect-play figure="nim" predict></perfect-play>`);
    const [plain, covered, proved, unproved, asking] = await figures.all();
    await expect(plain.getByRole("status")).toContainText("wins");
    await covered.scrollIntoViewIfNeeded();
    await expect(covered.getByRole("button", { name: "Show the answer" })).toBeVisible();
    await expect(covered).not.toContainText("First wins");
    await proved.scrollIntoViewIfNeeded();
    await expect(proved.getByRole("table")).toHaveCount(1);
    await unproved.scrollIntoViewIfNeeded();
    await drawn(unproved);
    await expect(unproved.getByRole("table")).toHaveCount(0);
    await asking.scrollIntoViewIfNeeded();
    const stepOn = async () => (await asking.evaluate((element) => element.next()), asking.getByRole("status").textContent());
    await expect.poll(stepOn, { intervals: [50] }).toContain("?");
  });

  test("exports the solver", async ({ page, baseURL }) => {
    await openPost('<perfect-play figure="nim"></perfect-play>');
    const solve = (figure) => page.evaluate(async ([url, figure]) => (await import(url)).solve(figure), [`${baseURL}embed.js`, figure]);
    expect(await solve("coins?row=8,15,3,7")).toMatchObject({ exact: true, winner: 1, best: ["R"], totals: [22, 11] });
    await expect(solve("chess")).rejects.toThrow(/chess/);
  });
});

test("a sandboxed iframe takes its query, and tells its parent of an edge", async ({ page, openHost, baseURL }) => {
  await openHost(`<script>addEventListener("message", ({ data }) => data.type === "perfect-play:edge" && (window.edge = data))</script>
    <iframe src="${baseURL}embed.html?theme=dark&amp;steps=3..9#nim?piles=8,6,3"
      title="Nim" width="100%" height="620" frameborder="0" sandbox="allow-scripts"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expectSteps(frame, 3, 9);
  await slider(frame).press("PageUp");
  await expect.poll(() => page.evaluate(() => window.edge)).toEqual({ type: "perfect-play:edge", direction: -1 });
});
