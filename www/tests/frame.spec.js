// embed.html in a sandboxed iframe.

import { expect, test } from "./support/fixtures.js";
import { button, drawn, record, slider } from "./support/host.js";
import { playerIn } from "./support/player.js";

/** Opens a post with a frame of `embed.html` + `address`, and gives that frame. */
let openFrame;
test.beforeEach(({ page, openHost, baseURL }) => {
  openFrame = async (address, [width, height] = [800, 620]) => {
    const size = `width="${width}" height="${height}"`;
    await openHost(`<input autofocus><iframe sandbox="allow-scripts" ${size} src="${baseURL}embed.html${address}"></iframe>`);
    return page.frameLocator("iframe");
  };
});

/** Collects the frame's messages of one type. */
async function heard(page, name) {
  const messages = await record(page, "message");
  return async () => (await messages()).filter(({ type }) => type === `perfect-play:${name}`);
}

test("takes the element's options from its query, and leaves the focus alone", async ({ page }) => {
  const frame = await openFrame("?theme=dark&steps=3..9&controls=minimal&utm_source=x#nim?piles=8,6,3");
  await expect(slider(frame)).toHaveValue("3");
  await expect(slider(frame)).toHaveAttribute("max", "9");
  await expect(frame.locator(".player")).toHaveCSS("background-color", "rgb(29, 35, 80)");
  await expect(button(frame, "Your turn")).toHaveCount(0);
  await expect(page.locator("body > input")).toBeFocused();
});

test("plays a typed move, follows its fragment, and shows an error", async ({ page }) => {
  const frame = await openFrame("#nim?piles=1,2,4&view=play&opponent=human");
  const player = playerIn(frame);
  const moves = await heard(page, "move");
  await player.typeMove("3:1");
  await player.button("More").click();
  await player.field("Your move").fill("1:1");
  await player.button("Move").click();
  await expect.poll(moves).toMatchObject([{ move: "3:1", player: 1 }, { move: "1:1", player: 2 }]);
  await page.locator("iframe").evaluate((iframe) => (iframe.src = iframe.src.replace(/#.*/, "#chess")));
  await expect(frame.getByRole("alert")).toHaveText(/chess/);
});

test("stepping past either end tells the parent", async ({ page }) => {
  const frame = await openFrame("?steps=0..1#coins");
  await drawn(frame);
  const edges = await heard(page, "edge");
  await page.locator("iframe").focus();
  await expect(frame.locator(".player")).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowRight", "PageDown"]) await page.keyboard.press(key);
  const edge = (direction) => ({ type: "perfect-play:edge", direction });
  await expect.poll(edges).toEqual([edge(-1), edge(1)]);
});

test("a frame that had the focus before it loaded still takes a clicker's keys", async ({ page, openHost, baseURL }) => {
  await openHost('<iframe width="800" height="620"></iframe>');
  await page.locator("iframe").focus();
  await page.locator("iframe").evaluate((iframe, address) => (iframe.src = address), `${baseURL}embed.html#nim`);
  const frame = page.frameLocator("iframe");
  await drawn(frame);
  for (const key of ["PageDown", "PageDown"]) await page.keyboard.press(key);
  await expect(slider(frame)).toHaveValue("2");
});

test("takes colours and a font from its query, and tells the height that it wants", async ({ page, openHost, baseURL }) => {
  const query = "frame=none&caption=none&controls=none&player-1=ffd23f&background=%23111&font=monospace";
  await openHost(`<script>addEventListener("message", ({ data }) => {
      if (data.type === "perfect-play:height") document.querySelector("iframe").height = data.height;
    })</script>
    <iframe width="640" height="600" frameborder="0" src="${baseURL}embed.html?${query}#lava?length=9&view=play&moves=4-5,1-3&help=ask"></iframe>`);
  const { board } = playerIn(page.frameLocator("iframe"));
  await expect(board.locator('[fill="#ffd23f"]').first()).toBeVisible();
  await expect(board.locator("text").first()).toHaveCSS("font-family", "monospace");
  await expect.poll(async () => (await page.locator("iframe").boundingBox()).height).toBeLessThan(260);
});

test("the first height that it tells is the one that it keeps", async ({ page, openHost, baseURL }) => {
  await openHost('<iframe width="700" height="620"></iframe>');
  const heights = await heard(page, "height");
  await page.locator("iframe").evaluate((iframe, address) => (iframe.src = address), `${baseURL}embed.html#lava`);
  const frame = page.frameLocator("iframe");
  await drawn(frame);
  const height = await frame.locator(".gauge").evaluate((gauge) => gauge.offsetHeight);
  await expect.poll(heights).toEqual([{ type: "perfect-play:height", height }]);
});

test("a clicker's blank button reaches the parent, but not from a field", async ({ page }) => {
  const frame = await openFrame("#nim?piles=3,3&view=map&help=ask");
  const [blanks, changes] = [await heard(page, "blank"), await heard(page, "change")];
  await frame.locator(".player").press("b");
  await frame.locator(".player").press(".");
  await playerIn(frame).field("I lose when").pressSequentially("a = b\n");
  await expect.poll(async () => (await changes()).at(-1)?.figure).toContain("guess");
  expect(await blanks()).toHaveLength(2);
});

for (const size of [[320, 620], [640, 360], [1000, 700]]) {
  test(`fills a frame of ${size.join(" by ")} without scrolling`, async () => {
    const frame = await openFrame("#coins?view=play", size);
    await drawn(frame);
    await expect(button(frame, "Hint")).toBeInViewport({ ratio: 1 });
    const measure = (player) => {
      const { scrollWidth, scrollHeight } = document.documentElement;
      return [player.offsetWidth, player.offsetHeight, scrollWidth, scrollHeight];
    };
    expect(await frame.locator(".player").evaluate(measure)).toEqual([...size, ...size]);
  });
}

test("says so when it cannot load", async ({ page, errors }) => {
  errors.allow(/./);
  await page.route("**/*.wasm", (route) => route.abort());
  await expect((await openFrame("#nim")).getByText("could not be loaded")).toBeVisible();
});
