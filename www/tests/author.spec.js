// What an author can make of <perfect-play>: its look, its words, and what it tells their script.

import { readFile } from "node:fs/promises";
import { expect, strictPolicy, test } from "./support/fixtures.js";
import { button, drawn, embed, embedHead, record, slider } from "./support/host.js";

test.use({ reducedMotion: "reduce" });

const NIM = "nim?piles=8,6,3";
const BARE = 'frame="none" caption="none" controls="none"';

/** Opens a post, and gives its first figure. */
let openPost;
test.beforeEach(({ page, openHost, baseURL }) => {
  openPost = async (body, options) => {
    await openHost(embedHead(baseURL) + body, options);
    await drawn(page);
    return page.locator("perfect-play").first();
  };
});

const call = (figure, method, argument) => figure.evaluate((element, [name, value]) => element[name](value), [method, argument]);
const board = (figure) => figure.getByRole("group", { name: "Board" });

/** The size in pixels of the board's smallest text, as it is drawn. */
function smallestText(figure) {
  const texts = board(figure).locator("text");
  return texts.evaluateAll((all) => Math.min(...all.map((text) => text.getAttribute("font-size") * text.getScreenCTM().a)));
}

test("the post in the docs runs as written", async ({ page, openHost, baseURL }) => {
  const docs = await readFile(new URL("../../docs/embedding.md", import.meta.url), "utf8");
  const [, post] = docs.match(/```html\n<!doctype html>([^]*?)```/);
  await openHost(post.replaceAll("https://example.org/perfect-play/", baseURL));
  await drawn(page);
  const figure = page.locator("perfect-play");
  const box = await figure.boundingBox();
  expect(box.width).toBe(640);
  expect(box.height).toBeLessThan(260);
  await expect(board(figure).locator('[fill="#ffd23f"]').first()).toBeVisible();
  await expect(board(figure).locator("text").first()).toHaveCSS("font-family", /Georgia/);
  await expect(figure.getByRole("button")).toHaveCount(0);
  await expect(figure.getByRole("status")).toContainText("Teal");
  await expect(page.getByText("You found the mirror")).toBeHidden();

  await figure.evaluate(async (element, script) => {
    const { solve } = await import(script);
    const answer = async (position) => element.move((await solve(position)).best[0]);
    let shown = element.figure;
    element.addEventListener("perfect-play:change", ({ detail }) => (shown = detail.figure));
    element.addEventListener("perfect-play:move", ({ detail }) => {
      if (detail.player === 2) setTimeout(() => answer(shown).catch(() => {}));
    });
    await answer(shown);
  }, `${baseURL}embed.js`);
  await expect(page.getByText("You found the mirror")).toBeVisible({ timeout: 30_000 });
  await button(figure, "Play again").click();
  await expect(board(figure).getByRole("application")).toBeVisible();
});

test("colours and a font can change at any time, reach the sentence, and pass a strict policy", async ({ baseURL }) => {
  const figure = await openPost(embed(`${NIM}&names=<b>Ada</b>,Bo&step=last`), { csp: strictPolicy(baseURL) });
  const name = figure.getByRole("status").getByText("<b>Ada</b>").first();
  const vary = (...pair) => figure.evaluate((element, [name, value]) => element.style.setProperty(`--perfect-play-${name}`, value), pair);
  await vary("player-1", "color(srgb 0.4 0 0.2)");
  await expect(name).toHaveCSS("color", "rgb(102, 0, 51)");
  await expect(board(figure).locator('[fill="#660033"]').first()).toBeVisible();
  await vary("background", "black");
  await expect(figure.locator(".player")).toHaveCSS("background-color", "rgb(0, 0, 0)");
  // So dark a colour could not be read on black.
  await expect(name).not.toHaveCSS("color", "rgb(102, 0, 51)");
  await vary("font", "monospace");
  await expect(name).toHaveCSS("font-family", "monospace");
});

test("labels are measured in the author's font", async () => {
  const game = "coins?row=3,9,1,2&view=play&help=ask&names=illililillililillililill,Bo";
  const figure = await openPost(`<div style="width:360px">${embed(game)}</div>`);
  const name = board(figure).getByText(/^illi/).first();
  await expect(name).toBeVisible();
  const label = () => name.evaluate((text) => text.textContent.length * text.getAttribute("font-size"));
  const inOurs = await label();
  // These narrow letters are twice as wide in a monospace, so the label must give way.
  await figure.evaluate((element) => element.style.setProperty("--perfect-play-font", "monospace"));
  await expect.poll(label).toBeLessThan(inOurs);
});

test("parts take styles, a slot replaces one step's sentence, and lang is the element's own", async ({ page }) => {
  const styles = ["board", "sentence", "controls"].map((part) => `perfect-play::part(${part}) { outline: 7px solid }`);
  const own = embed(`${NIM}&step=2`, "", '<i slot="step-3">In my words</i>');
  const figure = await openPost(`<style>${styles.join("")}</style>${own}${embed(`${NIM}&view=play`, 'lang="en-XA"')}`);
  for (const part of [".frame", ".sentence", ".bar"]) await expect(figure.locator(part)).toHaveCSS("outline-width", "7px");
  await expect(page.getByText("In my words")).toBeHidden();
  await button(figure, "Next step").click();
  await expect(page.getByText("In my words")).toBeVisible();
  await expect(figure.getByRole("status").locator("span")).toBeHidden();

  const other = page.locator("perfect-play").last();
  await other.locator(".more").click();
  await expect(other.getByRole("dialog")).toBeVisible();
  const words = await other.locator(".player").evaluate((player) => {
    const labels = [...player.querySelectorAll("[aria-label]")].map((element) => element.ariaLabel);
    return [player.textContent, ...labels].join(" ");
  });
  expect(words).not.toMatch(/[a-z]/i);
});

test("a script moves, hears the result, and restarts", async ({ page }) => {
  const figure = await openPost(embed("nim?piles=1,2&view=play&opponent=human&help=ask", BARE));
  const [results, changes] = [await record(page, "perfect-play:result"), await record(page, "perfect-play:change")];
  for (const move of ["2:2", "1:1"]) await call(figure, "move", move);
  await expect.poll(results).toEqual([{ winner: 2 }]);
  await call(figure, "restart");
  await expect.poll(async () => (await changes()).at(-1).figure).toBe("nim?piles=1,2&view=play&opponent=human&help=ask");
  await call(figure, "move", "9:9");
  await expect(figure.getByRole("alert")).toBeVisible();

  await figure.evaluate((element) => {
    element.figure = "coins?row=3,3&view=play&opponent=human";
    element.move("L");
    element.move("L");
  });
  await expect.poll(results).toEqual([{ winner: 2 }, { winner: null }]);
});

test("a script hears a cover lifted and an answer given; autoplay waits for the cover", async ({ page }) => {
  const figure = await openPost(embed("coins?row=8,15,3,7&step=9", "spoiler autoplay predict"));
  const [reveals, answers] = [await record(page, "perfect-play:reveal"), await record(page, "perfect-play:answer")];
  await button(figure, "Show the answer").click();
  await expect(button(figure, "Reveal")).toBeVisible();
  for (const answer of ["15", "22"]) await call(figure, "move", answer);
  await expect.poll(answers).toEqual([{ right: false }, { right: true }]);
  expect(await reveals()).toHaveLength(1);
});

test("a cover hides the winner of a finished game, which can be played again with no controls", async () => {
  const figure = await openPost(embed("coins?row=8,15,3,7&view=play&moves=L,L,R,L", 'spoiler controls="none" proof="false"'));
  expect(await figure.ariaSnapshot()).not.toMatch(/18|Computer wins/);
  await button(figure, "Show the answer").click();
  await expect(figure.getByRole("status")).toContainText("18");
  await expect(figure.getByRole("status")).not.toContainText("proof");
  await button(figure, "Try again").click();
  await expect(board(figure).getByRole("button")).toHaveCount(2);
});

test("it has properties and takes calls before its wasm has come, as a framework needs", async ({ page, openHost, baseURL }) => {
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await page.route("**/*.wasm", (route) => arrived.then(() => route.continue()));
  await openHost(`${embedHead(baseURL)}<style>perfect-play:not(:defined) { display: block; min-height: 500px }</style>
    <perfect-play></perfect-play><script>document.querySelector("perfect-play").figure = "${NIM}"</script>`);
  await page.evaluate((game) => {
    document.querySelector("perfect-play").seek(4);
    document.body.append(Object.assign(document.createElement("perfect-play"), { figure: game, proof: false, loop: false }));
  }, `${NIM}&view=play`);
  const [first, second] = await page.locator("perfect-play").all();
  expect((await first.boundingBox()).height).toBe(500);
  arrive();
  await expect(slider(first)).toHaveValue("4");
  await drawn(second);
  await expect(second.getByRole("table")).toHaveCount(0);
  await second.evaluate((element) => (element.proof = true));
  await expect(second.getByRole("table")).toHaveCount(1);
});

test("it is wide in a box that shrinks to fit, and never wider than its room", async ({ page }) => {
  const figure = embed(NIM);
  await openPost(`<div style="display:flex;justify-content:center"><figure>${figure}</figure></div>
    <table><tr><td>${figure}</table><div style="float:left">${figure}</div>`);
  const widths = () => page.locator("perfect-play").evaluateAll((all) => all.map((element) => element.offsetWidth));
  await expect.poll(widths).toEqual([720, 720, 720]);
  await page.setViewportSize({ width: 420, height: 700 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBe(420);
});

test("in a small height it lays itself out again, with no text under 12 px", async () => {
  const figure = await openPost(`<div style="width:700px">${embed(`${NIM}&step=7`)}</div>`);
  for (const height of [330, 220]) {
    await figure.evaluate((element, height) => element.style.setProperty("--perfect-play-height", `${height}px`), height);
    await expect(figure).toHaveCSS("height", `${height}px`);
    await expect.poll(async () => (await board(figure).getAttribute("viewBox")).split(" ")[3]).toBe(height === 330 ? "232" : "200");
    expect(await smallestText(figure)).toBeGreaterThanOrEqual(12);
  }
});

test("printed, it moves whole to the next sheet", async ({ page }) => {
  await openPost(`<style>@page { size: 800px 700px; margin: 0 } body { margin: 0 }</style>
    <div style="height:400px"></div>${embed(NIM)}<div style="height:300px">After</div>`);
  // Cut in two, it would leave room for all of this on two sheets.
  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString("latin1").match(/\/Type\s*\/Page\b/g)).toHaveLength(3);
});
