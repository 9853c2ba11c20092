// How the site starts, or says why it cannot: hosted, embedded and from one file.

import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, offlineUrl, strictPolicy, test } from "./support/fixtures.js";
import { drawn, embed, embedHead } from "./support/host.js";
import { dist } from "./support/server.js";

const www = join(dist, "../www");

async function openStarted(page, address) {
  await page.goto(address);
  await expect(page.locator("#loading")).toHaveCount(0);
  await expect(page.getByRole("banner")).toBeVisible();
}

function askHost(page, method, argument) {
  const ask = async ([method, argument]) => (await import("perfect-play/host.js"))[method](argument);
  return page.evaluate(ask, [method, argument]);
}

function builtWasm(role) {
  const [release] = readdirSync(join(dist, "assets"));
  return readFileSync(join(dist, "assets", release, "wasm", `${role}.wasm`));
}

async function expectTypeface(page) {
  const loadedWeight = async (weight) => (await document.fonts.load(`${weight} 1em "Perfect Play Nunito"`))[0]?.weight;
  for (const weight of ["normal", "bold"]) await expect.poll(() => page.evaluate(loadedWeight, weight)).toBe(weight);
}

/** The names of the files under a folder of www/. */
function filesIn(folder) {
  const names = existsSync(join(www, folder)) ? readdirSync(join(www, folder), { recursive: true }) : [];
  return names.filter((name) => /\w\.\w+$/.test(name)).map((name) => name.replaceAll("\\", "/"));
}

test.describe("a page that cannot start says why", () => {
  test("without JavaScript", async ({ browser, baseURL }) => {
    const page = await browser.newPage({ javaScriptEnabled: false });
    await page.goto(baseURL);
    await expect(page.getByRole("alert")).toHaveText(/needs JavaScript/);
    await expect(page.locator("#loading")).toBeHidden();
    await page.close();
  });

  test("without WebAssembly", async ({ page }) => {
    await page.addInitScript(() => delete globalThis.WebAssembly);
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText(/needs WebAssembly/);
  });

  test("with too old a WebAssembly", async ({ page }) => {
    await page.addInitScript(() => (WebAssembly.validate = () => false));
    await page.goto("./");
    await expect(page.getByRole("alert")).toHaveText(/newer browser/);
  });

  const faults = [
    ["the wasm is missing", "**/*.wasm", (route) => route.fulfill({ status: 404 }), /not be downloaded/],
    ["a script does not arrive", "**/host.js", (route) => route.abort(), /not be downloaded/],
    ["the wasm is something else", "**/*.wasm", (route) => route.fulfill({ body: "<html>" }), /not be downloaded/],
    ["the wasm is cut off", "**/*.wasm", (route) => route.fulfill({ body: builtWasm("page").subarray(0, 9000) }), /not be downloaded/],
  ];
  for (const [fault, files, respond, message] of faults) {
    test(`when ${fault}`, async ({ page, errors }) => {
      errors.allow(/./);
      await page.route(files, respond);
      await page.goto("./");
      await expect(page.getByRole("alert")).toHaveText(message);
    });
  }
});

test("embed.js runs on another origin under a strict policy", async ({ page, openHost, baseURL }) => {
  const script = `${baseURL}embed.js`;
  await openHost(`<link rel="icon" href=""><script type="module" src="${script}"></script>`, {
    csp: strictPolicy(baseURL),
  });
  const solve = async (script) => (await import(script)).solve("chess");
  await expect(page.evaluate(solve, script)).rejects.toThrow(/chess/);
  expect(await page.evaluate(() => Boolean(customElements.get("perfect-play")))).toBe(true);
  await expectTypeface(page);
});

test("an embed whose typeface never comes still draws", async ({ page, openHost, baseURL }) => {
  await page.route("**/*.woff2", () => {});
  await openHost(embedHead(baseURL) + embed("nim"));
  await drawn(page);
});

test("the released names are where they were, beside one folder of assets", () => {
  expect(readdirSync(dist)).toEqual(expect.arrayContaining(["embed.html", "embed.js", "index.html", "perfect-play.html"]));
  expect(readdirSync(join(dist, "assets"))).toEqual([expect.stringMatching(/^[0-9a-f]{16}$/)]);
});

test("the release's wasms are plain, and name no folder of the machine that built them", () => {
  for (const wasm of ["player", "page", "tools"].map(builtWasm)) {
    expect(WebAssembly.validate(wasm)).toBe(true);
    expect(wasm.includes(join(homedir(), "/"))).toBe(false);
  }
});

for (const [where, address] of [["hosted", "./"], ["offline", offlineUrl]]) {
  test.describe(where, () => {
    test("the host has every text, and names what it lacks", async ({ page, errors }) => {
      await openStarted(page, address);
      for (const folder of ["lessons", "atlas"]) {
        for (const name of filesIn(folder)) expect(await askHost(page, "load", `${folder}/${name}`)).not.toBe("");
      }
      errors.allow(/404/);
      for (const name of ["lessons/absent.html", "../../index.html", "//127.0.0.1/x"]) {
        await expect(askHost(page, "load", name)).rejects.toThrow(name);
      }
    });

    test("both faces of the typeface are there", async ({ page }) => {
      await openStarted(page, address);
      await expectTypeface(page);
    });

    test("a saved copy is the built file with its fragment", async ({ page }) => {
      await openStarted(page, address);
      const built = readFileSync(new URL(offlineUrl), "utf8");
      const saved = await askHost(page, "offlineFile", "#nim");
      const expected = built.replace('id="saved-fragment">""', 'id="saved-fragment">"nim"');
      expect(saved === expected && saved !== built).toBe(true);
    });
  });
}

test.describe("the offline file", () => {
  async function saveCopy(page, fragment, name) {
    const path = test.info().outputPath(name);
    writeFileSync(path, await askHost(page, "offlineFile", fragment));
    return pathToFileURL(path).href;
  }

  test("makes no request", async ({ page }) => {
    const requests = [];
    page.on("request", (request) => requests.push(request.url()));
    await openStarted(page, offlineUrl);
    expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([offlineUrl]);
  });

  test("opens on its fragment, saves again, and yields to the address", async ({ page }) => {
    await openStarted(page, offlineUrl);
    await openStarted(page, await saveCopy(page, "nim?piles=1,2,4", "first.html"));
    await expect(page).toHaveURL(/#nim\?piles=1,2,4/);
    const second = await saveCopy(page, "coins?row=5,9", "second.html");
    await openStarted(page, second);
    await expect(page).toHaveURL(/#coins\?row=5,9/);
    await page.goto("about:blank");
    await openStarted(page, `${second}#nim?piles=7,9`);
    await expect(page).toHaveURL(/#nim\?piles=7,9/);
  });

  test("is not saved when the host cuts it short", async ({ page }) => {
    const built = readFileSync(new URL(offlineUrl));
    await page.route("**/perfect-play.html", (route) => route.fulfill({ body: built.subarray(0, -100) }));
    await openStarted(page, "./");
    await expect(askHost(page, "offlineFile", "nim")).rejects.toThrow(/Only a part of the file/);
  });

  test("says so when it was cut on its way to the reader", async ({ page, errors }) => {
    errors.allow(/import map/i);
    const built = readFileSync(new URL(offlineUrl));
    for (const kept of [built.lastIndexOf('id="saved-modules">') + 500, built.length - 500]) {
      const path = test.info().outputPath(`${kept}.html`);
      writeFileSync(path, built.subarray(0, kept));
      await page.goto(pathToFileURL(path).href);
      await expect(page.getByRole("alert")).toHaveText(/end of this file is missing/);
    }
  });

  test("keeps a fragment's markup as text", async ({ page }) => {
    const fragment = `</script><script>document.title="ran"</script><!--$'$&\\"é`;
    await openStarted(page, offlineUrl);
    await openStarted(page, await saveCopy(page, fragment, "markup.html"));
    await expect(page).not.toHaveTitle("ran");
    expect(JSON.parse(await page.locator("#saved-fragment").textContent())).toBe(fragment);
  });
});
