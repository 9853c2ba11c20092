// The page, the embed and the offline file also run in Firefox.

import { test as base, expect } from "@playwright/test";
import { launchFirefox } from "./support/firefox.js";
import { offlineUrl, strictPolicy } from "./support/fixtures.js";
import { embed, embedHead } from "./support/host.js";
import { listen } from "./support/server.js";

const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const firefox = await launchFirefox();
      await use(firefox);
      await firefox.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** A Puppeteer page, on which any error fails the test. */
  tab: async ({ firefox }, use) => {
    const tab = await firefox.newPage();
    const errors = [];
    tab.on("pageerror", (error) => String(error).includes("/favicon.ico") || errors.push(String(error)));
    tab.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await tab.setViewport({ width: 1280, height: 720 });
    await use(tab);
    await tab.close();
    expect(errors).toEqual([]);
  },
});
// One Firefox serves them all.
test.describe.configure({ mode: "default", timeout: 120_000 });

const named = (role, name) => `::-p-aria([role="${role}"][name="${name}"])`;
const click = (scope, name) => scope.locator(named("button", name)).click();
const read = (scope, selector, property) => () =>
  scope.$eval(`pierce/${selector}`, (node, key) => node[key], property).catch(() => "");
const sentence = (scope) => read(scope, ".sentence", "textContent");
const drawn = (scope) => expect.poll(read(scope, "[aria-label=Board]", "isConnected"), { timeout: 30_000 }).toBe(true);

async function expectStepping(scope) {
  const step = read(scope, "[aria-label=Step]", "value");
  await drawn(scope);
  const before = { step: Number(await step()), sentence: await sentence(scope)() };
  await (await scope.$("pierce/[title='Next step']")).click();
  await expect.poll(step).toBe(String(before.step + 1));
  expect(await sentence(scope)()).not.toBe(before.sentence);
}

for (const figure of ["coins", "coins?random=2500&step=1000000", "nim", "lava", "squares?sides=up-to&view=mirror"]) {
  test(`the page steps through ${figure}`, async ({ tab, baseURL }) => {
    await tab.goto(`${baseURL}#${figure}`);
    await expectStepping(tab);
  });
}

test("the page takes typed piles, an example and a move", async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}#nim?view=play&opponent=human`);
  const address = () => tab.evaluate(() => location.hash);
  await tab.locator(named("textbox", "Piles")).fill("5 4");
  await tab.keyboard.press("Enter");
  await tab.locator(named("textbox", "Your move")).fill("1:1");
  await tab.keyboard.press("Enter");
  await expect.poll(address).toBe("#nim?piles=5,4&view=play&moves=1:1&opponent=human");
  await click(tab, "Examples");
  await tab.locator(":popover-open button").click();
  await expect.poll(address).toBe("#nim?piles=8,6,3");
});

test("a presentation fills the screen with its figure", async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}#nim`);
  await click(tab, "Present");
  const show = await tab.waitForSelector("dialog perfect-play");
  await expect.poll(read(show, "[aria-label=Board]", "clientHeight")).toBeGreaterThan(400);
  await click(tab, "Leave");
  await tab.waitForFunction(() => !document.fullscreenElement);
});

test("an embed steps and solves on another origin, under a strict policy", async ({ tab, baseURL }) => {
  const host = await listen((_, response) => {
    response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": strictPolicy(baseURL) });
    response.end(`<!doctype html>${embedHead(baseURL)}${embed("nim?piles=8,6,3")}`);
  });
  await tab.goto(host.origin);
  await expectStepping(tab);
  const solve = async (script) => (await import(script)).solve("coins?row=8,15,3,7");
  expect(await tab.evaluate(solve, `${baseURL}embed.js`)).toMatchObject({ totals: [22, 11] });
  host.close();
});

test("the iframe's page steps", async ({ tab, baseURL }) => {
  await tab.goto(`${baseURL}embed.html?theme=dark#coins`);
  await expectStepping(tab);
});

test("the offline file steps, and opens a tool and a lesson", async ({ tab }) => {
  await tab.goto(`${offlineUrl}#nim`);
  await expectStepping(tab);
  await click(tab, "Share");
  await tab.waitForSelector(named("dialog", "Share this figure"));
  await tab.keyboard.press("Escape");
  await tab.locator(named("link", "Read the lesson")).click();
  await tab.locator("perfect-play").scroll();
  await drawn(tab);
});
