// Contest-size input: files, pasted lines, and the heat map.

import { expectAccessibleInBothThemes } from "./support/axe.js";
import { expect, test } from "./support/fixtures.js";
import { expectAddress, openFigure } from "./support/player.js";

const LONG_ROW = Array.from({ length: 2500 }, (_, place) => (place * place) % 1000);
const CONTEST = `3\r\n2\r\n5 9\r\n2500\r\n${LONG_ROW.join(" ")}\r\n5001\r\n${"1 ".repeat(5001)}\r\n`;

function drop(page, bytes) {
  return page.getByRole("main").evaluate((main, bytes) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(bytes)], "coins.txt"));
    main.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
  }, [...bytes]);
}

/** Gives whether the browser would go on to put the text in the field. */
function paste(field, text) {
  return field.evaluate((input, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    return input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, text);
}

test("a contest file is opened, and a case picked", async ({ page }) => {
  const player = await openFigure(page, "coins");
  await player.button("Examples").click();
  await page.getByRole("button", { name: /Open a contest file/ }).click();
  await page.getByLabel("A contest file or a spreadsheet").setInputFiles({ name: "test.in", mimeType: "text/plain", buffer: Buffer.from(CONTEST) });
  await page.getByRole("button", { name: /Case 3/ }).click();
  await expect(page.getByRole("alert")).toContainText("at most 5,000");
  await expectAccessibleInBothThemes(page);
  await page.getByRole("button", { name: /Case 2 \(2,500 coins\)/ }).click();
  await expectAddress(page, `coins?long=1&row=${LONG_ROW}&end=1`);
  await expect(player.slider).toHaveAttribute("max", String((2500 * 2501) / 2 + 2500));
});

test("a dropped spreadsheet in UTF-16 gives the clean file's coins", async ({ page }) => {
  await openFigure(page, "lava");
  await drop(page, Buffer.from('\ufeffMy coins\r\n\r\nValue\r\n"8"\r\n15\r\n3\r\n7\r\n\r\n', "utf16le"));
  await expect(page.getByRole("dialog")).toContainText("Skipped 2 lines");
  await page.getByRole("button", { name: /4 coins/ }).click();
  await expectAddress(page, "coins?row=8,15,3,7");
});

test("pasted lines are read as a file, and a fault is named", async ({ page }) => {
  const player = await openFigure(page, "coins");
  await paste(player.field("Coins"), "8\n15\n3\n7\n");
  await expectAddress(page, "coins?row=8,15,3,7");
  await paste(player.field("Coins"), "2\n3\n3 1 2\n4\n1 4 zz 4\n");
  await expect(page.getByRole("alert")).toContainText("zz");
  await expectAddress(page, "coins?row=8,15,3,7");
  await expect(page.getByLabel("What you pasted")).toHaveValue(/1 4 zz 4/);
  await page.getByLabel("What you pasted").fill("[\n  6, 2,\n  9\n]");
  await page.getByRole("button", { name: /3 coins/ }).click();
  await expectAddress(page, "coins?row=6,2,9");
});

test("an over-long paste never reaches a field, and the cause is named", async ({ page }) => {
  const player = await openFigure(page, "coins");
  const row = "8 15 3 7 ".repeat(60_000);
  expect(await paste(player.field("Coins"), "8 15 3 7")).toBe(true);
  expect(await paste(player.field("Coins"), row)).toBe(false);
  await expect(page.getByRole("alert")).toContainText("too many to draw");
  await expect(page.getByLabel("What you pasted")).toHaveCount(0);
  await page.keyboard.press("Escape");

  await player.button("Options").click();
  const names = page.getByRole("textbox", { name: "Names" });
  expect(await paste(names, row)).toBe(false);
  await expect(names).toHaveJSProperty("validationMessage", "Nothing was pasted: this field takes at most 200,000 characters.");
  await names.fill("Ada");
  await expect(names).toHaveJSProperty("validationMessage", "");
});

test("a judge's case pasted into Piles asks what was meant", async ({ page }) => {
  const player = await openFigure(page, "nim");
  await paste(player.field("Piles"), "2\n4 4");
  await expect(page.getByRole("button", { name: /Every number is a pile/ })).toBeVisible();
  await page.getByRole("button", { name: /A count, then piles/ }).click();
  await expectAddress(page, "nim?piles=4,4");
});

test.describe("the heat map of 5,000 coins", () => {
  const bitmap = (page) => page.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());

  test("fills as a wave", async ({ page }) => {
    const player = await openFigure(page, "coins?random=5000&step=3000000");
    const before = await bitmap(page);
    await player.button("Play").click();
    await expect.poll(async () => Number(await player.slider.inputValue())).toBeGreaterThan(3_300_000);
    expect(await bitmap(page)).not.toBe(before);
  });

  test("zooms by wheel and keys down to a cell's explanation", async ({ page }) => {
    const player = await openFigure(page, "coins?random=5000&step=last");
    const map = player.board.getByRole("application");
    const whole = await bitmap(page);
    await map.hover();
    await page.mouse.wheel(0, -300);
    await expect.poll(() => bitmap(page)).not.toBe(whole);
    await map.focus();
    for (let presses = 0; presses < 14; presses++) await page.keyboard.press("+");
    await page.keyboard.press("ArrowDown");
    await expect(player.sentence).toHaveText(/coins [\d,]+ to [\d,]+/);
    expect(await player.board.getByText(/^[\d,]{4,}$/).count()).toBeGreaterThan(12);
  });

  test.describe("on a phone", () => {
    test.use({ viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true });

    test("zooms by pinch", async ({ page, context }) => {
      const player = await openFigure(page, "coins?random=5000&step=last");
      const whole = await bitmap(page);
      const box = await player.board.getByRole("application").boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      const device = await context.newCDPSession(page);
      const touch = (type, spread) => {
        const touchPoints = spread ? [{ x: x - spread, y, id: 0 }, { x: x + spread, y, id: 1 }] : [];
        return device.send("Input.dispatchTouchEvent", { type, touchPoints });
      };
      await touch("touchStart", 15);
      for (const spread of [30, 50, 80]) await touch("touchMove", spread);
      await touch("touchEnd");
      await expect.poll(() => bitmap(page)).not.toBe(whole);
      expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    });
  });
});
