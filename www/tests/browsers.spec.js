// Each game, an embed, Share, a deck and the offline file also work in Firefox and in WebKit.

import { test as base, expect } from "@playwright/test";
import { deckText } from "./support/decks.js";
import { firefoxPath, launchFirefox } from "./support/firefox.js";
import { offlineUrl, strictPolicy } from "./support/fixtures.js";
import { embed, embedHead } from "./support/host.js";
import { listen, serveSite } from "./support/server.js";
import { tabOf } from "./support/tab.js";
import { launchWebKit, webkitPath } from "./support/webkit.js";

const BROWSERS = [
  { name: "Firefox", path: firefoxPath, launch: launchFirefox },
  { name: "WebKit", path: webkitPath, launch: launchWebKit },
];

const text = (node) => node.textContent;

async function expectStepping(tab) {
  await tab.expect("group", "Board").toBe(true);
  await tab.expect("status", "", text).toMatch(/\w/);
  const step = (slider) => slider.valueAsNumber;
  const before = { step: await tab.read("slider", "Step", step), sentence: await tab.read("status", "", text) };
  await tab.click("button", "Next step");
  await tab.expect("slider", "Step", step).toBe(before.step + 1);
  await tab.expect("status", "", text).not.toBe(before.sentence);
}

async function expectPictureSaved(tab) {
  // Neither driver can take a download, so the picture is caught on its way there.
  await tab.run(() => {
    HTMLAnchorElement.prototype.click = async function () {
      window.savedWidth = (await createImageBitmap(await (await fetch(this.href)).blob())).width;
    };
  });
  await tab.click("button", "Download PNG");
  await expect.poll(() => tab.run(() => window.savedWidth ?? 0), { timeout: 30_000 }).toBeGreaterThan(300);
}

for (const { name, path, launch } of BROWSERS) {
  let driver;
  const test = base.extend({
    /** Any error or alert on it fails the test. */
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    tab: async ({}, use) => {
      const tab = tabOf(driver);
      await use(tab);
      expect(await driver.takeErrors()).toEqual([]);
      expect((await tab.read("alert", "", text)) ?? "").toBe("");
    },
  });

  test.describe(name, () => {
    // One browser serves them all.
    test.describe.configure({ mode: "default", timeout: 120_000 });
    test.skip(!path && !process.env.CI, `There is no ${name}. \`cargo xtask browser\` looks for one.`);
    test.beforeAll(async () => {
      test.setTimeout(120_000);
      if (!path) throw new Error(`CI may not skip ${name}. Run this by \`cargo xtask browser\`.`);
      driver = await launch({ width: 1280, height: 800 });
    });
    test.afterAll(() => driver?.close());

    for (const figure of ["coins", "coins?random=2500&step=1000000", "nim", "lava", "squares?sides=up-to&view=mirror"]) {
      test(`steps through ${figure}`, async ({ tab, baseURL }) => {
        await tab.open(`${baseURL}#${figure}`);
        await expectStepping(tab);
      });
    }

    for (const [figure, move, moves] of [
      ["coins?row=8,15,3,7&view=play", "Take the 7", /moves=R,[LR]/],
      ["nim?piles=1,2,4&view=play", "Take 1 from pile 3", /moves=3:1,\d:\d/],
    ]) {
      test(`plays ${figure} by a click`, async ({ tab, baseURL }) => {
        await tab.open(`${baseURL}#${figure}`);
        await tab.click("button", move);
        await tab.expectAddress().toMatch(moves);
      });
    }

    for (const [game, move] of [["lava?length=5&grid=1&view=play", "2-3"], ["squares?size=5x5&side=1", "1:1"]]) {
      test(`plays ${game} by a typed move`, async ({ tab, baseURL }) => {
        await tab.open(`${baseURL}#${game}`);
        await tab.click("button", "More");
        await tab.enter("Your move", move);
        await tab.expectAddress().toContain(`moves=${move}`);
      });
    }

    test("the front door is played", async ({ tab, baseURL }) => {
      await tab.open(baseURL);
      await tab.click("button", "Take the 6");
      await tab.expectAddress().toMatch(/moves=L,[LR]/);
    });

    test("a menu is as tall as what it holds", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}#nim`);
      await tab.click("button", "Options");
      await tab.expect("dialog", "Options", (menu) => menu.offsetHeight / innerHeight).toBeLessThan(0.7);
    });

    test("Share makes a picture", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}#nim?step=3`);
      await tab.click("button", "Share");
      await expectPictureSaved(tab);
    });

    test("a deck is opened, renamed and presented", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}#/deck/${deckText([{ figure: "nim", title: "Pairs" }])}`);
      // Safari allows 100 writes of the address in 10 s.
      const title = "a".repeat(110);
      await tab.enter("Deck title", title);
      await tab.expect("heading", title).toBe(true);
      await tab.click("button", "Present");
      await tab.expect("heading", "Pairs").toBe(true);
      await tab.expect("group", "Board", (board) => board.getBoundingClientRect().height).toBeGreaterThan(300);
      await tab.click("button", "Leave");
      await tab.expect("dialog", "Presentation").toBeNull();
    });

    test("takes typed piles and an example", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}#nim`);
      await tab.enter("Piles", "5 4");
      await tab.expectAddress().toBe("#nim?piles=5,4");
      await tab.click("button", "Examples");
      await tab.click("button", "8 6 3");
      await tab.expectAddress().toBe("#nim?piles=8,6,3");
    });

    test("an embed steps and solves on another origin, under a strict policy", async ({ tab, baseURL }) => {
      const host = await listen((_, response) => {
        response.writeHead(200, { "Content-Type": "text/html", "Content-Security-Policy": strictPolicy(baseURL) });
        response.end(`<!doctype html>${embedHead(baseURL)}${embed("nim?piles=8,6,3")}`);
      });
      await tab.open(host.origin);
      await expectStepping(tab);
      const solve = async (script) => (await import(script)).solve("coins?row=8,15,3,7");
      expect(await tab.run(solve, `${baseURL}embed.js`)).toMatchObject({ totals: [22, 11] });
      host.close();
    });

    test("the iframe's page steps", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}embed.html?theme=dark#coins`);
      await expectStepping(tab);
    });

    test("the offline file steps, and opens a tool and a lesson", async ({ tab }) => {
      await tab.open(`${offlineUrl}#nim`);
      await expectStepping(tab);
      await tab.click("button", "Share");
      await expectPictureSaved(tab);
      await tab.click("button", "Close");
      await tab.run(() => void (location.hash = "/lesson/nim"));
      await expect.poll(() => tab.run(() => Boolean(document.querySelector("perfect-play")))).toBe(true);
      await tab.run(() => document.querySelector("perfect-play").scrollIntoView());
      await tab.expect("group", "Board").toBe(true);
    });

    test("a student's code runs in its sandbox", async ({ tab, baseURL }) => {
      await tab.open(`${baseURL}#/write/coins`);
      await tab.enter("Your JavaScript", "function f(s, e) {\nreturn 1 +; }");
      await tab.click("button", "Run");
      await tab.expect("alert", "", text).toMatch(/^Line 2: .*SyntaxError/);
      await tab.click("button", "Start again");
      await tab.click("button", "Run");
      await tab.expect("status", "", text).toContain("The first wrong cell is f(0, 0)");
    });

    // An iPad has no other way to work offline.
    if (name !== "WebKit") return;
    test("reloads with the network off", async ({ tab }) => {
      const site = await serveSite();
      await tab.open(`${site.url}#nim`);
      await expect.poll(() => tab.run(() => Boolean(navigator.serviceWorker.controller)), { timeout: 60_000 }).toBe(true);
      site.close();
      await tab.open(`${site.url}#lava`);
      await expectStepping(tab);
    });
  });
}
