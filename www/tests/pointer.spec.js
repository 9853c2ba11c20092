// Fingers, the mouse and small screens.

import { expect, test } from "./support/fixtures.js";
import { expectAddress, fragmentOf, openFigure } from "./support/player.js";

test.use({ reducedMotion: "reduce" });

const LAVA = "lava?length=8&grid=1&view=play&opponent=human";

/** The point at these shares of the board's surface. */
async function onSurface(player, across, down) {
  const { x, y, width, height } = await player.board.getByRole("application").boundingBox();
  return { x: x + across * width, y: y + down * height };
}

test("Escape gives up a drag", async ({ page }) => {
  const player = await openFigure(page, LAVA);
  const [from, to] = [await onSurface(player, 0.31, 0.5), await onSurface(player, 0.4, 0.5)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await player.typeMove("6-7");
  await expect(page).toHaveURL(/moves=6-7&/);
});

test("a double click makes one move", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=6&view=play&opponent=human&help=ask");
  // After the first move, another coin's target may lie under the pointer.
  await player.board.getByRole("button", { name: /Take 1 / }).dblclick();
  await player.board.getByRole("button", { name: /Take 1 / }).dispatchEvent("click", { detail: 2 });
  await player.typeMove("1:2");
  await expect(page).toHaveURL(/moves=1:1,1:2&/);

  await openFigure(page, `${LAVA}&help=ask`);
  const { x, y } = await onSurface(player, 0.37, 0.5);
  await page.mouse.dblclick(x, y);
  await expect(page).toHaveURL(/moves=2-3&/);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the slider says where it is, and its thumb shows with every background darkened", async ({ page }) => {
  const player = await openFigure(page, "nim?piles=8,6,3");
  await expect(player.slider).toHaveAttribute("aria-valuetext", /^Step 0 of \d+/);
  await page.addStyleTag({ content: "* { background: #181a1b !important; color: #e8e6e3 !important }" });
  // Just above the track, only the thumb draws anything.
  const clip = { ...(await page.locator(".thumb").boundingBox()), height: 3 };
  const withThumb = await page.screenshot({ clip });
  await page.keyboard.press("End");
  await expect(player.slider).toHaveAttribute("aria-valuetext", /^Step (\d+) of \1: \w/);
  expect((await page.screenshot({ clip })).equals(withThumb)).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

  test("a tap previews a move of Nim, and a gold button makes it; a coin takes one tap", async ({ page }) => {
    const game = "nim?piles=3,4,5&view=play&opponent=human&help=ask";
    const player = await openFigure(page, game);
    const undo = await player.button("Undo").boundingBox();
    await player.board.getByRole("button", { name: /Take 1 from pile 1/ }).tap();
    await player.board.getByRole("button", { name: /Take 2 from pile 3/ }).tap();
    await expect(page.locator(".confirm")).toHaveText(/Take 2 from pile 3/);
    expect([fragmentOf(page), await player.button("Undo").boundingBox()]).toEqual([game, undo]);
    await page.locator(".confirm").tap();
    await expectAddress(page, game.replace("&opp", "&moves=3:2&opp"));

    await openFigure(page, "coins?row=6,10,2,3,5,4,7,1&view=play&help=ask");
    await player.board.getByRole("button", { name: /on the left/ }).tap();
    await expect(page).toHaveURL(/moves=L/);
  });

  test("a steep drag places a square, and scrolls nothing", async ({ page, context }) => {
    const player = await openFigure(page, "squares?size=6x6&sides=up-to&opponent=human&help=ask");
    await page.addStyleTag({ content: "body { padding-bottom: 900px }" });
    const [from, to] = [await onSurface(player, 0.4, 0.75), await onSurface(player, 0.45, 0.3)];
    const device = await context.newCDPSession(page);
    const touch = (type, ...touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", from);
    for (const share of [0.25, 0.5, 0.75, 1]) {
      await touch("touchMove", { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) });
    }
    await touch("touchEnd");
    await expect(page).toHaveURL(/moves=/);
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });

  test("a tap that closes a menu presses nothing under it, and the focus returns", async ({ page }) => {
    const game = "nim?piles=3,4,5&view=play&help=ask";
    const player = await openFigure(page, game);
    const { x, y, width, height } = await player.button("Hint").boundingBox();
    await player.button("More").tap();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(page.getByRole("dialog")).toHaveCount(0);
    await expect(player.button("More")).toBeFocused();
    await expect(player.button("Hint")).toBeVisible();
  });

  for (const [width, height] of [[375, 667], [667, 375]]) {
    test(`at ${width} by ${height} all is in view, and no step moves a control`, async ({ page }) => {
      await page.setViewportSize({ width, height });
      const player = await openFigure(page, "nim?piles=8,6,3");
      const { x, y } = await player.button("Next step").boundingBox();
      const last = await player.lastStep();
      for (let step = 0; step <= last; step++) await page.touchscreen.tap(x + 20, y + 20);
      await player.expectStep(last);
      for (const part of [player.board, player.sentence, player.button("Next step"), player.button("Your turn")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
      await openFigure(page, "lava?length=5&view=play&help=ask");
      for (const part of [player.board, player.sentence, player.button("Undo"), player.button("Hint")]) {
        await expect(part).toBeInViewport({ ratio: 1 });
      }
    });
  }
});
