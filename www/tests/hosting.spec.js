// The hosted site outlives a lost connection, and a deploy.

import { execFile } from "node:child_process";
import { cpSync, readdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { test as base, expect } from "./support/fixtures.js";
import { button, drawn, embed, embedHead, slider } from "./support/host.js";
import { dist, serveSite } from "./support/server.js";

const [FIRST] = readdirSync(join(dist, "assets"));
const SECOND = "0123456789abcdef";
const KEEP_EARLIER = join(dist, "../www/publish/keep-earlier.js");

/** Writes dist/ again in `folder`, as a release with another folder of assets. */
function buildSecondRelease(folder) {
  cpSync(dist, folder, { recursive: true });
  renameSync(join(folder, "assets", FIRST), join(folder, "assets", SECOND));
  for (const name of readdirSync(folder, { recursive: true }).filter((name) => /^(?!assets).*\.(html|js|json)$/.test(name))) {
    const text = readFileSync(join(folder, name), "utf8").replaceAll(FIRST, SECOND);
    writeFileSync(join(folder, name), name === "sw.js" ? text.replace(/"id":"\w+"/, '"id":"second"') : text);
  }
}

const test = base.extend({
  /** A host of the test's own. Like GitHub Pages, it lets a browser cache every file for ten minutes. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use, info) => {
    const [live, second] = [info.outputPath("live"), info.outputPath("second")];
    symlinkSync(dist, live, "junction");
    const site = await serveSite({ folder: live, headers: { "Cache-Control": "max-age=600" } });
    const deploy = async ({ keepEarlier }) => {
      buildSecondRelease(second);
      if (keepEarlier) await promisify(execFile)(process.execPath, [KEEP_EARLIER, site.url, second]);
      rmSync(live);
      symlinkSync(second, live, "junction");
    };
    await use({ ...site, deploy });
    site.close();
    for (const folder of [live, second]) rmSync(folder, { recursive: true, force: true });
  },
});

const neverIdle = (page) => page.addInitScript(() => (window.requestIdleCallback = () => 0));
const releaseOf = (page) => page.locator("script[type=importmap]").textContent();

async function openShare(page) {
  await button(page, "Share").click();
  await expect(page.getByRole("dialog", { name: /Share/ })).toBeVisible();
}

async function openLesson(page) {
  await page.evaluate(() => (location.hash = "/lesson/nim"));
  await expect(page.locator("perfect-play").first()).toBeAttached();
}

test.describe("after one visit", () => {
  test.use({ serviceWorkers: "allow" });

  async function visit(page, site) {
    await page.goto(`${site.url}#nim?step=3`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
  }

  async function clearHttpCache(page) {
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
  }

  test("the page reloads with the network off, with its tools and lessons", async ({ page, site, errors }) => {
    await visit(page, site);
    site.close();
    await clearHttpCache(page);
    await page.reload();
    await expect(slider(page)).toHaveValue("3");
    await openShare(page);
    await page.keyboard.press("Escape");
    await openLesson(page);
    await page.goto(`${site.url}?from=home-screen#lava?view=atlas&step=1`);
    await expect(slider(page)).toHaveValue("1");
    // The pictures that stand in for its figures are not kept.
    errors.allow(/ERR_FAILED/);
    await page.goto(`${site.url}lessons/nim.html`);
    await page.locator("perfect-play").first().scrollIntoViewIfNeeded();
    await drawn(page);
  });

  test("the language in use is kept too, and no other", async ({ page, site }) => {
    await page.goto(`${site.url}?lang=de#nim`);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    const stored = () => caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).map(({ url }) => url));
    const languages = (await page.evaluate(stored)).flatMap((url) => /locales\/(\w+)/.exec(url)?.slice(1) ?? []);
    expect(new Set(languages)).toEqual(new Set(["en", "de"]));
    site.close();
    await clearHttpCache(page);
    await page.reload();
    await expect(page.getByRole("button", { name: "Teilen" })).toBeVisible();
  });

  test("an open tab keeps its release through any deploy, and the next visit gets the new one", async ({ page, context, site }) => {
    await visit(page, site);
    await site.deploy({ keepEarlier: false });
    await clearHttpCache(page);

    const next = await context.newPage();
    await next.goto(`${site.url}#nim`);
    await drawn(next);
    expect(await releaseOf(next)).toContain(SECOND);
    await expect.poll(() => next.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting)), { timeout: 30_000 }).toBe(true);

    await openLesson(page);
    expect(await releaseOf(page)).toContain(FIRST);

    site.close();
    await clearHttpCache(next);
    await next.reload();
    await drawn(next);
    expect(await releaseOf(next)).toContain(SECOND);
  });

  test("it can be added to a home screen", async ({ page, site }) => {
    await page.goto(site.url);
    const { errors, manifest } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "Perfect Play", startUrl: site.url });
    const icon = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
    expect((await page.request.get(icon)).headers()["content-type"]).toBe("image/png");
  });

  test("an embed's host gets no service worker", async ({ page, openHost, site }) => {
    await page.clock.install();
    await page.addInitScript(() => {
      window.requestIdleCallback = (task) => task();
      ServiceWorkerContainer.prototype.register = () => console.error("An embed registered a service worker.");
    });
    await openHost(`${embedHead(site.url)}${embed("nim")}<iframe src="${site.url}embed.html#nim"></iframe>`);
    await drawn(page);
    await drawn(page.frameLocator("iframe"));
    await page.clock.runFor(5000);
    await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  });
});

test.describe("with no service worker", () => {
  test("an open tab and a cached embed survive a deploy by our workflow", async ({ page, openHost, site }) => {
    await neverIdle(page);
    await page.goto(`${site.url}#nim?step=3`);
    await drawn(page);
    await site.deploy({ keepEarlier: true });
    await openShare(page);
    expect(await releaseOf(page)).toContain(FIRST);

    await page.route("**/embed.js", (route, request) =>
      request.url().includes("/assets/") ? route.continue() : route.fulfill({ path: join(dist, "embed.js") }),
    );
    await openHost(embedHead(site.url) + embed("nim"));
    await drawn(page);
  });

  test("a cached frame whose files are gone gets the new release, or says that it cannot", async ({ page, errors, site }) => {
    errors.allow(/404|ERR_FAILED/);
    await site.deploy({ keepEarlier: false });
    await page.route("**/embed.html", (route) => route.fulfill({ path: join(dist, "embed.html") }), { times: 1 });
    await page.goto(`${site.url}embed.html#nim?step=3`);
    await expect(slider(page)).toHaveValue("3");

    await page.route("**/assets/**", (route) => route.abort());
    await page.reload();
    await expect(page.getByText("This figure could not be loaded")).toBeVisible();
  });

  test("a tool that cannot be downloaded leaves the page as it is, and opens once it can", async ({ page, errors }) => {
    errors.allow(/ERR_FAILED/);
    await page.route("**/wasm/tools.*", (route) => route.abort());
    await page.goto("./#nim?step=3");
    await button(page, "Share").click();
    await expect(page.getByRole("alert")).toHaveText(/could not be downloaded/);
    await expect(page.getByRole("alert")).not.toHaveText(/reload/i);
    await expect(slider(page)).toHaveValue("3");
    await page.unrouteAll();
    await button(page, "Try again").click();
    await expect(page.getByRole("dialog", { name: /Share/ })).toBeVisible();
  });
});

test("a deck's link downloads only the page with its tools", async ({ page }) => {
  const wasms = [];
  page.on("request", (request) => request.url().endsWith(".wasm") && wasms.push(request.url()));
  await page.goto("./#/deck");
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  expect(wasms).toEqual([expect.stringMatching(/tools\.wasm$/)]);
});
