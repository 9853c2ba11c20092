// embed.html in a sandboxed iframe.

import { expect, test } from "./support/fixtures.js";
import { button, drawn, slider } from "./support/host.js";

/** Opens a post with a frame of `embed.html` + `address`, and gives that frame. */
let openFrame;
test.beforeEach(({ page, openHost, baseURL }) => {
  openFrame = async (address, [width, height] = [800, 620]) => {
    const size = `width="${width}" height="${height}"`;
    await openHost(`<input autofocus><iframe sandbox="allow-scripts" ${size} src="${baseURL}embed.html${address}"></iframe>`);
    return page.frameLocator("iframe");
  };
});

test("takes the element's options from its query, and leaves the focus alone", async ({ page }) => {
  const frame = await openFrame("?theme=dark&steps=3..9&controls=minimal&utm_source=x#nim?piles=8,6,3");
  await expect(slider(frame)).toHaveValue("3");
  await expect(slider(frame)).toHaveAttribute("max", "9");
  await expect(frame.locator(".player")).toHaveCSS("background-color", "rgb(27, 31, 42)");
  await expect(button(frame, "Play from here")).toHaveCount(0);
  await expect(page.locator("body > input")).toBeFocused();
});

test("plays a typed move, follows its fragment, and shows an error", async ({ page }) => {
  const frame = await openFrame("#nim?piles=1,2,4&view=play&opponent=human");
  await frame.getByRole("textbox").fill("3:1");
  await frame.getByRole("textbox").press("Enter");
  await expect(slider(frame)).toHaveValue("1");
  await frame.getByRole("textbox").fill("1:1");
  await button(frame, "Move").click();
  await expect(slider(frame)).toHaveValue("2");
  await page.locator("iframe").evaluate((iframe) => (iframe.src = iframe.src.replace(/#.*/, "#chess")));
  await expect(frame.getByRole("alert")).toHaveText(/chess/);
});

test("stepping past either end tells the parent", async ({ page }) => {
  const frame = await openFrame("?steps=0..1#coins");
  await drawn(frame);
  const messages = await page.evaluateHandle(() => {
    const seen = [];
    addEventListener("message", ({ data }) => seen.push(data));
    document.querySelector("iframe").focus();
    return seen;
  });
  await expect(frame.locator(".player")).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  const edge = (direction) => ({ type: "perfect-play:edge", direction });
  await expect.poll(() => messages.jsonValue()).toEqual([edge(-1), edge(1)]);
});

for (const size of [[320, 620], [640, 360], [1000, 700]]) {
  test(`fills a frame of ${size.join(" by ")} without scrolling`, async () => {
    const frame = await openFrame("#coins?view=play", size);
    await drawn(frame);
    await expect(button(frame, "Explain this position")).toHaveCount(size[0] === 1000 ? 1 : 0);
    await expect(button(frame, "Next step")).toBeInViewport({ ratio: 1 });
    const measure = (player) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [player.offsetWidth, player.offsetHeight, scrollWidth, scrollHeight];
    };
    expect(await frame.locator(".player").evaluate(measure)).toEqual([...size, ...size]);
  });
}

test("says so when it cannot load", async ({ page, errors }) => {
  errors.allow(/./);
  await page.route("**/*.wasm.bin", (route) => route.abort());
  await expect((await openFrame("#nim")).getByText("could not be loaded")).toBeVisible();
});
