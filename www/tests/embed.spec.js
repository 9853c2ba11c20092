// <perfect-play> in someone else's page, on a second origin.

import { expect, strictPolicy, test } from "./support/fixtures.js";
import { button, drawn, embed, embedHead, record, slider } from "./support/host.js";
import { playerIn } from "./support/player.js";

const COINS = "coins?row=8,15,3,7";
const NIM = "nim?piles=8,6,3";
const LIGHT = "rgb(255, 255, 255)";
const DARK = "rgb(29, 35, 80)";

/** Opens a post, and gives its first figure. */
let openPost;
test.beforeEach(({ page, openHost, baseURL }) => {
  openPost = async (body, options) => {
    await openHost(embedHead(baseURL) + body, options);
    await drawn(page);
    return page.locator("perfect-play").first();
  };
});

const set = (figure, name, value) => figure.evaluate((element, pair) => element.setAttribute(...pair), [name, value]);
const player = (figure) => figure.locator(".player");

test("hostile styles do not get in, and ours do not get out", async ({ page }) => {
  const post = `<div style="width:700px">${embed(`${COINS}&step=6`)}</div><button class="button gold">Theirs</button>`;
  const figure = await openPost(`<style>div { position: fixed; top: 0; left: 0; background: #fff }</style>${post}`);
  const theirs = await button(page, "Theirs").evaluate((element) => getComputedStyle(element).borderRadius);
  expect(theirs).toBe("0px");
  // Inside its rounded corners, whose smoothing differs from one paint to the next.
  const { width, height } = await figure.boundingBox();
  const clip = { x: 20, y: 20, width: width - 40, height: height - 40 };
  await page.waitForFunction(() => document.fonts.size === 2);
  const before = await page.screenshot({ clip });
  await page.addStyleTag({
    content: `* { font: italic 40px/3 serif !important; color: red !important; letter-spacing: 9px !important;
      text-transform: uppercase !important; text-align: right !important; direction: rtl !important;
      white-space: nowrap !important; fill: lime !important; stroke: lime !important; text-indent: 50px !important;
      text-shadow: 2px 2px blue !important; --ink: red !important; --surface: red !important; --figure: 9px !important }
      svg, p, input, .player, .stage { display: none !important }`,
  });
  expect((await page.screenshot({ clip })).equals(before)).toBe(true);
});

test("under a strict policy it draws a heat map, loads an atlas, plays and solves", async ({ page, baseURL }) => {
  const figures = ["nim?piles=1,2,4&view=play", "coins?random=300&step=last", "lava?view=atlas&step=last"];
  const loaded = page.waitForResponse(/atlas\/lava/);
  const game = await openPost(figures.map((figure) => embed(figure)).join(""), { csp: strictPolicy(baseURL) });
  const moves = await record(page, "perfect-play:move");
  await playerIn(game).typeMove("3:1");
  await expect.poll(moves).toMatchObject([{ move: "3:1", player: 1 }, { player: 2 }]);
  await expect(page.locator("perfect-play").nth(1).locator("canvas")).toBeVisible();
  await page.locator("perfect-play").last().scrollIntoViewIfNeeded();
  expect((await loaded).ok()).toBe(true);
  const solve = async ([script, figure]) => (await import(script)).solve(figure);
  expect(await page.evaluate(solve, [`${baseURL}embed.js`, COINS])).toMatchObject({ exact: true, totals: [22, 11] });
  expect(await page.evaluate(solve, [`${baseURL}embed.js`, "coins?row=3,3"])).toMatchObject({ winner: null });
});

test("twenty share one download, and a bad one harms no other", async ({ page }) => {
  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const piles = Array.from({ length: 20 }, (_, index) => (index === 7 ? "a<b>x" : `${index + 1},2`));
  await openPost(piles.map((piles) => embed(`nim?piles=${piles}`)).join(""));
  await expect(page.getByRole("group", { name: "Board" })).toHaveCount(19);
  await expect(page.getByRole("alert")).toHaveText(/a<b>x/);
  expect(requests.filter((url) => url.endsWith(".wasm"))).toHaveLength(1);

  const figures = page.locator("perfect-play");
  await button(figures.nth(19), "Next step").click();
  await expect(slider(figures.nth(19))).toHaveValue("1");
  await expect(slider(figures.nth(18))).toHaveValue("0");
  await set(figures.nth(7), "figure", COINS);
  await drawn(figures.nth(7));
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("its child content shows until it loads", async ({ page, openHost, baseURL }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/*.wasm", (route) => arrived.then(() => route.continue()));
  await openHost(embedHead(baseURL) + embed(NIM, "", "<p>Three piles</p>"));
  await expect(page.getByText("Three piles", { exact: true })).toBeVisible();
  arrive();
  await drawn(page);
  await expect(page.getByText("Three piles", { exact: true })).toBeHidden();
});

test("its theme follows the host's colour scheme, else light", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const figure = await openPost(`<article>${embed(NIM)}</article>`);
  await expect(player(figure)).toHaveCSS("background-color", LIGHT);
  await page.evaluate(() => document.head.insertAdjacentHTML("beforeend", '<meta name="color-scheme" content="light dark">'));
  await expect(player(figure)).toHaveCSS("background-color", DARK);
  await page.emulateMedia({ colorScheme: "light" });
  await expect(player(figure)).toHaveCSS("background-color", LIGHT);
  await page.locator("article").evaluate((article) => (article.style.colorScheme = "dark"));
  await expect(player(figure)).toHaveCSS("background-color", DARK);
  await set(figure, "theme", "light");
  await expect(player(figure)).toHaveCSS("background-color", LIGHT);
});

test("attributes choose its controls, range and spoiler, and may change", async () => {
  const figure = await openPost(embed(`${COINS}&step=last`, "spoiler"));
  expect(await figure.ariaSnapshot()).not.toContain("22");
  await button(figure, "Show the answer").click();
  await expect(figure.getByRole("status")).toHaveText(/22/);
  await set(figure, "controls", "minimal");
  await expect(button(figure, "Your turn")).toHaveCount(0);
  await expect(figure.getByRole("status")).toHaveText(/22/);
  await set(figure, "spoiler", "false");
  await set(figure, "steps", "3..5");
  await expect(slider(figure)).toHaveValue("5");
  await set(figure, "controls", "none");
  await expect(slider(figure)).toHaveCount(0);
  await set(figure, "theme", "sepia");
  await expect(figure.getByRole("alert")).toHaveText(/sepia/);
});

test("a post's own script drives it and hears each step", async ({ page }) => {
  const figure = await openPost(embed(COINS));
  const steps = await record(page, "perfect-play:step");
  const last = Number(await slider(figure).getAttribute("max"));
  await figure.evaluate((element) => element.seek(4));
  await figure.evaluate((element) => element.seek(999));
  await expect.poll(steps).toEqual([{ step: 4, last }, { step: last, last }]);
  await figure.evaluate((element) => element.play());
  await expect(button(figure, "Pause")).toBeVisible();
  await figure.evaluate((element) => element.pause());
  await expect(button(figure, "Play")).toBeVisible();
});

test("it loops its range on screen, and does nothing off screen or once removed", async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const figure = await openPost(`${embed(COINS, 'autoplay loop steps="2..3"')}<div style="height:5000px"></div>`);
  const steps = await record(page, "perfect-play:step");
  const stepsIn = async (time) => {
    await steps.clear();
    await page.clock.runFor(time);
    return new Set((await steps()).map(({ step }) => step));
  };
  await expect.poll(() => stepsIn(15_000)).toEqual(new Set([2, 3]));
  await page.evaluate(() => scrollTo(0, 3000));
  await expect.poll(() => stepsIn(15_000)).toEqual(new Set());
  await page.evaluate(() => scrollTo(0, 0));
  await expect.poll(() => stepsIn(15_000)).toEqual(new Set([2, 3]));

  const removed = await figure.elementHandle();
  await removed.evaluate((element) => element.remove());
  await page.clock.runFor(15_000);
  expect(await removed.evaluate((element) => element.shadowRoot.querySelectorAll("svg").length)).toBe(0);
});

test("removing a figure frees it, and moving one keeps its step", async ({ page }) => {
  await page.addInitScript(() => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (...parts) => (globalThis.wasm = await instantiate(...parts));
  });
  const figure = await openPost(embed(NIM));
  await figure.evaluate((element) => element.seek(3));
  await figure.evaluate((element) => document.body.append(element));
  await expect(slider(figure)).toHaveValue("3");

  const memoryAfter = (rounds) =>
    page.evaluate(async (rounds) => {
      for (let round = 0; round < rounds; round++) {
        const element = document.createElement("perfect-play");
        element.setAttribute("figure", "coins?random=300&step=last");
        document.body.prepend(element);
        while (!element.shadowRoot.querySelector(".stage")) await new Promise(requestAnimationFrame);
        element.remove();
        (globalThis.removed ??= []).push(new WeakRef(element));
      }
      return globalThis.wasm.instance.exports.memory.buffer.byteLength;
    }, rounds);
  const settled = await memoryAfter(4);
  expect((await memoryAfter(15)) - settled).toBeLessThan(500_000);
  const survivors = async () => {
    await page.requestGC();
    return page.evaluate(() => globalThis.removed.filter((element) => element.deref()).length);
  };
  await expect.poll(survivors).toBe(0);
});

test("keys go only to the figure in focus; the scroll, focus and address stay the host's", async ({ page }) => {
  const first = await openPost(`<input autofocus>${embed(COINS)}${embed(NIM, "autoplay")}<div style="height:3000px"></div>`);
  const address = page.url();
  const keys = await record(page, "keydown");
  await expect(page.locator("body > input")).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect(slider(first)).toHaveValue("0");

  await page.keyboard.press("Tab");
  for (const key of ["ArrowLeft", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  await expect(slider(first)).toHaveValue("2");
  expect(await keys()).toEqual(["ArrowRight", "Tab"]);
  expect([page.url(), await page.evaluate(() => scrollY)]).toEqual([address, 0]);

  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 300);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(300);
});

test("a key or click is answered at once, however late the figure gets to draw", async () => {
  const figure = await openPost(embed(`${COINS}&view=play&opponent=human&moves=L&step=0`));
  // An event from a script is over before any queued work runs, as it is on a busy machine.
  const press = (player) => player.dispatchEvent(new KeyboardEvent("keydown", { key: "End", cancelable: true }));
  expect(await player(figure).evaluate(press)).toBe(false);
  await expect(slider(figure)).toHaveValue("1");
  await figure.locator(".target[role=button]").first().dispatchEvent("click");
  await expect(slider(figure)).toHaveValue("2");
});

for (const width of [320, 600, 900]) {
  test(`at ${width} px it fits, and no step shifts the page or shrinks the picture`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const column = `display:flex; flex-direction:column; align-items:center; width:${width}px`;
    const figure = await openPost(`<div style="${column}">${embed(NIM)}</div>`);
    for (const text of [COINS, NIM, "lava?length=5", "nim?piles=1,2&view=play&moves=2:1,1:1,2:1"]) {
      await set(figure, "figure", text);
      const boxes = await figure.evaluate(async (element) => {
        const find = (selector) => element.shadowRoot.querySelector(selector);
        const boxes = new Set();
        await new Promise(requestAnimationFrame);
        for (let step = 0; step <= Number(find("[type=range]").max); step++) {
          element.seek(step);
          await new Promise((resolve) => setTimeout(resolve));
          const { scrollWidth, scrollHeight } = element;
          boxes.add([scrollWidth, element.offsetHeight, scrollHeight, find(".frame").offsetHeight].join(" "));
        }
        return [...boxes];
      });
      expect.soft(boxes, text).toEqual([expect.stringMatching(new RegExp(`^${width} (\\d+) \\1 [1-4]\\d\\d$`))]);
    }
  });
}
