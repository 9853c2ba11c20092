// The Share dialog. Each snippet is pasted as it was copied.

import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { expect, offlineUrl, strictPolicy, test } from "./support/fixtures.js";
import { button, drawn, slider } from "./support/host.js";
import { downloaded, openShare } from "./support/share.js";

const FIGURE = "nim?piles=5,4,2&step=4";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

async function copied(page, name) {
  await button(page, `Copy ${name}`).click();
  await expect(page.getByText("Copied.")).toBeVisible();
  return clipboard(page);
}

test("the link, the script and the iframe each show the figure as previewed", async ({ page, openHost, baseURL }) => {
  const dialog = await openShare(page, `./#${FIGURE}`);
  const sentence = await dialog.getByRole("status").textContent();
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await dialog.getByRole("textbox", { name: "Steps" }).fill("2-6");
  await dialog.getByRole("checkbox", { name: "Loop" }).check();
  const expectFigure = async (scope) => {
    await expect(scope.getByRole("status")).toHaveText(sentence);
    await expect(slider(scope)).toHaveAttribute("max", "6");
    await expect(scope.locator(".player")).toHaveClass(/dark/);
    await expect(scope.locator("perfect-play")).toHaveAttribute("loop");
  };
  await expectFigure(dialog);
  const link = await copied(page, "Link");
  const script = await copied(page, "Script embed");
  const iframe = await copied(page, "Iframe");

  await openHost(script, { csp: strictPolicy(baseURL) });
  await expectFigure(page);
  await openHost(iframe);
  await expectFigure(page.frameLocator("iframe"));
  await page.goto(link);
  await expect(page.getByRole("status")).toHaveText(sentence);
});

test("a game can be embedded without its proof, and a snippet that would not open is not copied", async ({ page }) => {
  const dialog = await openShare(page, "./#nim?view=play");
  await dialog.getByRole("checkbox", { name: "Hide the proof" }).check();
  await expect(dialog.getByRole("table")).toHaveCount(0);
  const snippet = await copied(page, "Script embed");
  expect(snippet).toContain('proof="false"');
  await dialog.getByRole("textbox", { name: "Steps" }).fill("some");
  await button(page, "Copy Iframe").click();
  await expect(dialog.getByText(/^Not copied.*“some”/)).toBeVisible();
  expect(await clipboard(page)).toBe(snippet);
});

test("Markdown downloads its picture, describes it, links to the figure and says to upload", async ({ page, baseURL }) => {
  const dialog = await openShare(page, `./#${FIGURE}`);
  const sentence = await dialog.getByRole("status").textContent();
  const { name, bytes } = await downloaded(page, "Copy Markdown");
  await expect(dialog.getByText(`Now upload ${name}`)).toBeVisible();
  const [, alt, picture, link] = (await clipboard(page)).match(/^\[!\[(.+)\]\((\S+)\)\]\((\S+)\)$/);
  expect([picture, link]).toEqual([name, `${baseURL}#${FIGURE}`]);
  expect(alt).toContain(sentence);
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
});

test("on localhost it asks for the public address, and remembers it", async ({ page }) => {
  const dialog = await openShare(page, `./#${FIGURE}`);
  await expect(dialog.getByText("which your readers cannot reach")).toBeVisible();
  const field = dialog.getByRole("textbox", { name: "Public address" });
  await field.fill("not an address");
  await field.press("Enter");
  await expect(dialog.getByRole("alert")).toHaveText(/not an address/);
  await field.fill("example.org/games/index.html#coins");
  expect(await copied(page, "Script embed")).toContain('src="https://example.org/games/embed.js"');
  await page.reload();
  await button(page, "Share").click();
  expect(await copied(page, "Link")).toBe(`https://example.org/games/#${FIGURE}`);
});

test("on a public address it does not ask", async ({ page, baseURL }) => {
  const site = "https://games.example/";
  await page.route(`${site}**`, async (route) => {
    await route.fulfill({ response: await page.request.get(route.request().url().replace(site, baseURL)) });
  });
  const dialog = await openShare(page, `${site}#${FIGURE}`);
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(`${site}#${FIGURE}`);
  await expect(dialog.getByText("cannot reach")).toHaveCount(0);
});

test("Save for offline gives a file that opens on the figure, and shares without a request", async ({ page }) => {
  await openShare(page, `./#${FIGURE}`);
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
    await drawn(dialog);
    expect((await new AxeBuilder({ page }).include("dialog").analyze()).violations).toEqual([]);
    expect(await dialog.locator(".dialog-body").evaluate((body) => body.scrollHeight - body.clientHeight)).toBe(0);
    await button(dialog, "Picture").click();
    await expect(dialog.getByRole("img", { name: /pile/i })).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(button(page, "Share")).toBeFocused();
  });
}
