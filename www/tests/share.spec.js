// The Share dialog. Each snippet is pasted as it was copied.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, offlineUrl, strictPolicy, test } from "./support/fixtures.js";
import { button, slider } from "./support/host.js";
import { choose, downloaded, openShare } from "./support/share.js";

const FIGURE = "nim?piles=5,4,2&step=4";
const IFRAME = { Platform: { pick: "Iframe: Moodle, Canvas" } };

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const textbox = (scope, name) => scope.getByRole("textbox", { name, exact: true });

async function copied(page, name) {
  await button(page, `Copy ${name}`).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  return clipboard(page);
}

test("the link, the script and the iframe each show the figure as previewed", async ({ page, openHost, baseURL }) => {
  const dialog = await openShare(page, "./#nim?piles=5,4,2&step=last", "Embed");
  await choose(dialog, { Theme: { pick: "Dark" }, Steps: "2-6", Loop: true, Names: "Ada, <i>Bo" });
  await expect(slider(dialog)).toHaveValue("2");
  await button(dialog, "Next step").click();
  await expect(textbox(dialog, "What to paste")).toHaveValue(/step=3/);
  const sentence = await dialog.getByRole("status").textContent();
  await expect.poll(() => textbox(dialog, "What to paste").inputValue()).not.toContain("Open the link");
  const expectFigure = async (scope) => {
    await expect(scope.getByRole("status")).toHaveText(sentence);
    await expect(slider(scope)).toHaveAttribute("max", "6");
    await expect(scope.locator("perfect-play .player")).toHaveClass(/dark/);
    await expect(scope.locator("perfect-play")).toHaveAttribute("loop");
  };
  await expectFigure(dialog);
  const script = await copied(page, "snippet");
  await choose(dialog, IFRAME);
  const iframe = await copied(page, "snippet");
  await button(dialog, "Link and picture").click();
  const link = await copied(page, "link");

  await openHost(script.replace(/<script.*script>/, ""));
  await expect(page.getByRole("paragraph")).toContainText(sentence);
  await openHost(script, { csp: strictPolicy(baseURL) });
  await expectFigure(page);
  await openHost(iframe);
  await expectFigure(page.frameLocator("iframe"));
  await page.goto(link);
  await expect(page.getByRole("status")).toHaveText(sentence);
});

test("colours and the automatic theme reach the preview, the element and the iframe", async ({ page, openHost }) => {
  const dialog = await openShare(page, "./#lava?length=9&view=play&opponent=human&moves=4-5", "Embed");
  await choose(dialog, { Theme: { pick: "Automatic" }, "Player 1": "#ffd23f", Font: '"Times New Roman", serif' });
  const expectYellow = (scope) => expect(scope.locator("perfect-play [fill='#ffd23f']").first()).toBeVisible();
  await expectYellow(dialog);
  const script = await copied(page, "snippet");
  await choose(dialog, IFRAME);
  const iframe = await copied(page, "snippet");
  expect(iframe).toContain("theme=auto");
  await openHost(script + iframe);
  await expectYellow(page);
  await expectYellow(page.frameLocator("iframe"));
});

test("a game is shared without its proof, and a snippet that would not open is not offered", async ({ page }) => {
  const dialog = await openShare(page, "./#nim?view=play");
  const withProof = (await downloaded(page, "Download SVG")).bytes;
  await choose(dialog, { Proof: true });
  expect((await downloaded(page, "Download SVG")).bytes.length).toBeLessThan(withProof.length);
  await button(dialog, "Embed").click();
  await expect(dialog.getByRole("status")).toBeVisible();
  await expect(dialog.getByRole("table")).toHaveCount(0);
  expect(await copied(page, "snippet")).toContain("proof=off");
  await choose(dialog, { Steps: "some" });
  await expect(dialog.getByRole("alert")).toHaveText(/“some”/);
  await expect(button(dialog, "Copy snippet")).toHaveCount(0);
});

test("a hidden answer stays out of the fallback's link, and light text on no frame is warned of", async ({ page }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  const dialog = await openShare(page, "./#coins?row=8,15,3,7&step=14", "Embed");
  const warning = dialog.getByText("needs a dark page");
  await choose(dialog, { "Hide the answer": true, Frame: true, Theme: { pick: "Automatic" } });
  await expect(textbox(dialog, "What to paste")).toHaveValue(/step=14".*href="[^"]*#coins\?row=8,15,3,7"/s);
  await expect(warning).toBeHidden();
  await choose(dialog, { Theme: { pick: "Dark" } });
  await expect(warning).toBeVisible();
});

test("a challenge is the puzzle and not the finished game, and goes to the share sheet", async ({ page, baseURL }) => {
  await page.addInitScript(() => (navigator.share = async ({ url }) => (window.sent = url)));
  const game = "coins?row=8,15,3,7&view=play&moves=L,L,R,L";
  const dialog = await openShare(page, `./#${game}`);
  await button(dialog, "Challenge a friend").click();
  await button(dialog, "Send").click();
  await expect.poll(() => page.evaluate("window.sent")).toBe(`${baseURL}#coins?row=8,15,3,7&view=play&help=ask`);
  await button(dialog, "Challenge a friend").click();
  await expect(textbox(dialog, "Link")).toHaveValue(/moves=L,L,R,L/);
});

test("a QR code fills the screen, and a long link is warned of and notices a cut", async ({ page }) => {
  let dialog = await openShare(page, `./#${FIGURE}`);
  await button(dialog, "QR code").click();
  expect((await page.getByRole("img", { name: "QR code" }).boundingBox()).height).toBeGreaterThan(580);
  await page.keyboard.press("Escape");
  await expect(button(dialog, "QR code")).toBeFocused();

  await page.goto("about:blank");
  dialog = await openShare(page, `./#coins?row=${Array.from({ length: 1000 }, (_, coin) => coin + 1)}`);
  await expect(dialog.getByText("may cut it short")).toBeVisible();
  const link = await copied(page, "link");
  await button(dialog, "QR code").click();
  await expect(page.getByRole("alert")).toHaveText(/too many for a QR code/);
  await page.goto("about:blank");
  await page.goto(link.slice(0, 2000));
  await expect(page.getByRole("alert")).toHaveText(/cut/);
});

test("Markdown downloads its picture, describes it, links to the figure and says to upload", async ({ page, baseURL }) => {
  const dialog = await openShare(page, `./#${FIGURE}`, "Embed");
  const sentence = await dialog.getByRole("status").textContent();
  await choose(dialog, { Platform: { pick: "Markdown, with a picture" } });
  await expect.poll(() => textbox(dialog, "What to paste").inputValue()).toContain(sentence);
  const { name, bytes } = await downloaded(page, "Copy snippet");
  await expect(dialog.getByText("Upload it")).toBeVisible();
  const [, alt, picture, link] = (await clipboard(page)).match(/^\[!\[(.+)\]\((\S+)\)\]\((\S+)\)$/);
  expect([picture, link]).toEqual([name, `${baseURL}#${FIGURE}`]);
  expect(alt).toContain(sentence);
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
});

test("Hugo gets a shortcode, since it drops HTML, and WordPress a block of HTML", async ({ page, baseURL }) => {
  const dialog = await openShare(page, `./#${FIGURE}`, "Embed");
  const snippet = textbox(dialog, "What to paste");
  await choose(dialog, { Platform: { pick: "Hugo" } });
  await expect(dialog).toContainText("layouts/shortcodes/perfect-play.html");
  await expect(snippet).toHaveValue(/^{{< perfect-play figure="nim\?piles=5,4,2[^]+{{< \/perfect-play >}}$/);
  await choose(dialog, { Platform: { pick: "WordPress" } });
  await expect(snippet).toHaveValue(/^<!-- wp:html -->[^]+<perfect-play figure="nim\?piles=5,4,2[^]+<!-- \/wp:html -->$/);
  expect(await snippet.inputValue()).toContain(`${baseURL}embed.js`);
});

test("a reveal.js slide gives the clicker back to its figure after a blank screen", async ({ page, openHost }) => {
  const dialog = await openShare(page, `./#${FIGURE}`, "Embed");
  await choose(dialog, { Platform: { pick: "reveal.js" } });
  const slide = await copied(page, "snippet");
  // It stands in for reveal.js, which shows the slide, pauses when told, and resumes at a key.
  await openHost(`${slide.replace("<section>", '<section class="present">').replace("data-src", "height=600 src")}<script>
    addEventListener("message", ({ data }) => data === '{"method":"togglePause"}' && (document.title = "Paused"));
    addEventListener("keydown", ({ key }) => key === "b" && document.dispatchEvent(new Event("resumed")));
  </script>`);
  const frame = page.frameLocator("iframe");
  const hasKeys = () => frame.locator("body").evaluate(() => document.hasFocus());
  await expect(slider(frame)).toHaveValue("4");
  await page.keyboard.press("b");
  await expect(page).toHaveTitle("Paused");
  await page.keyboard.press("b");
  await expect.poll(hasKeys).toBe(true);
  await page.keyboard.press("PageDown");
  await expect(slider(frame)).toHaveValue("5");
});

test("on localhost it asks for the public address, and remembers it", async ({ page }) => {
  const dialog = await openShare(page, `./#${FIGURE}`, "Embed");
  await expect(dialog.getByText("which your readers cannot reach")).toBeVisible();
  const field = textbox(dialog, "Public address");
  await field.fill("not an address");
  await field.press("Enter");
  await expect(dialog.getByRole("alert")).toHaveText(/not an address/);
  await field.fill("example.org/games/index.html#coins");
  await expect(textbox(dialog, "What to paste")).toHaveValue(/src="https:\/\/example.org\/games\/embed.js"/);
  await page.reload();
  await button(page, "Share").click();
  expect(await copied(page, "link")).toBe(`https://example.org/games/#${FIGURE}`);
});

test("on a public address it does not ask", async ({ page, baseURL }) => {
  const site = "https://games.example/";
  await page.route(`${site}**`, async (route) => {
    await route.fulfill({ response: await page.request.get(route.request().url().replace(site, baseURL)) });
  });
  const dialog = await openShare(page, `${site}#${FIGURE}`);
  await expect(textbox(dialog, "Link")).toHaveValue(`${site}#${FIGURE}`);
  await expect(dialog.getByText("cannot reach")).toHaveCount(0);
});

test("Save for offline gives a file that opens on the figure, and shares without a request", async ({ page }) => {
  await expect((await openShare(page, `./#${FIGURE}`)).getByText("An iPad or iPhone cannot run it")).toBeVisible();
  const path = test.info().outputPath("saved.html");
  writeFileSync(path, (await downloaded(page, "Save for offline")).bytes);

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  const saved = pathToFileURL(path).href;
  const dialog = await openShare(page, saved);
  await expect(slider(dialog)).toHaveValue("4");
  await expect(dialog.getByText("a file on this computer")).toBeVisible();
  expect((await downloaded(page, "Download PNG")).name).toBe("nim-piles-5-4-2-step-4.png");
  expect(requests.filter((url) => !/^(data|blob):/.test(url))).toEqual([saved]);
});

for (const colorScheme of ["light", "dark"]) {
  test(`in ${colorScheme} it is accessible, fits 1280 by 720, and gives the focus back`, async ({ page }) => {
    await page.emulateMedia({ colorScheme });
    const dialog = await openShare(page, `${offlineUrl}#${FIGURE}`);
    await expect(dialog.getByRole("img", { name: /pile/i })).toBeVisible();
    expect(await dialog.evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
    for (const pane of ["Link and picture", "Clip", "Embed"]) {
      await button(dialog, pane).click();
      await choose(dialog, {});
      expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
      const sizes = (fields) => fields.map((field) => parseFloat(getComputedStyle(field).fontSize));
      expect(Math.min(...(await dialog.getByRole("textbox").evaluateAll(sizes)))).toBeGreaterThanOrEqual(16);
    }
    await page.keyboard.press("Escape");
    await expect(button(page, "Share")).toBeFocused();
  });
}

test("no English shows through the pseudo-language", async ({ page }) => {
  await page.goto(`./?lang=en-XA#${FIGURE}`);
  await page.getByRole("banner").getByRole("button").last().click();
  const dialog = page.getByRole("dialog");
  const tabs = dialog.getByRole("group").first().getByRole("button");
  await expect(tabs).toHaveCount(3);
  for (const tab of await tabs.all()) {
    await tab.click();
    await choose(dialog, {});
    const words = (await dialog.innerText()).replace(new URL(page.url()).hostname, "");
    expect(words.match(/[a-z]{2,}/gi)).toBeNull();
  }
});

test("an embed's look outlasts the dialog, and clearing its steps brings the step back", async ({ page }) => {
  const dialog = await openShare(page, "./#nim?step=9", "Embed");
  const snippet = dialog.locator("textarea");
  await choose(dialog, { Font: "Georgia", Steps: "2..4" });
  await expect(snippet).toHaveValue(/step=2"/);
  await choose(dialog, { Steps: "" });
  await expect(snippet).toHaveValue(/step=9"/);
  await page.keyboard.press("Escape");
  await button(page, "Share").click();
  await button(dialog, "Embed").click();
  await expect(snippet).toHaveValue(/Georgia/);
});
