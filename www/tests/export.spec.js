// Pictures from the page and from the built command. The browser decodes them.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { button } from "./support/host.js";
import { dist } from "./support/server.js";
import { downloaded, openShare } from "./support/share.js";

const COINS = "coins?row=8,15,3,7";

function render(figure, name, ...options) {
  const program = `perfect-play${process.platform === "win32" ? ".exe" : ""}`;
  const builds = ["release", "debug"].map((profile) => join(dist, "../target", profile, program));
  const path = test.info().outputPath(name);
  execFileSync(builds.find(existsSync) ?? builds[0], ["render", figure, "-o", path, ...options]);
  return readFileSync(path);
}

/** A file's size, and for each frame its time and how far it is from `png`: the mean difference of a channel. */
function compare(page, [bytes, type], png) {
  const decode = async ([file, type, png]) => {
    const frames = async function* (base64, type) {
      const decoder = new ImageDecoder({ data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), type });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext("2d");
        context.drawImage(image, 0, 0);
        yield Object.assign(context.getImageData(0, 0, image.displayWidth, image.displayHeight), { time: image.duration });
        image.close();
      }
    };
    const { value: still } = await frames(png, "image/png").next();
    const found = [];
    for await (const { data, width, time } of frames(file, type)) {
      const total = still.data.reduce((sum, value, at) => sum + Math.abs(value - data[at]), 0);
      found.push({ width, seconds: time / 1e6, difference: total / still.data.length });
    }
    return found;
  };
  return page.evaluate(decode, [bytes.toString("base64"), type, png.toString("base64")]);
}

test("the page's SVG is the command's, and holds the step's sentence", async ({ page }) => {
  const dialog = await openShare(page, `./#${COINS}&step=7`);
  await dialog.getByRole("combobox", { name: "Theme" }).selectOption("Dark");
  await dialog.getByRole("textbox", { name: "Width" }).fill("1200");
  const svg = String((await downloaded(page, "Download SVG")).bytes);
  expect(svg).toBe(String(render(`${COINS}&step=7`, "step.svg", "--theme=dark", "--width=1200")).trim());
  const words = (svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent;
  expect(await page.evaluate(words, svg)).toContain(await dialog.getByRole("status").textContent());
});

test("the page's PNG of a heat map looks like the command's", async ({ page }) => {
  const figure = "coins?random=200&step=last";
  await openShare(page, `./#${figure}`);
  const file = [(await downloaded(page, "Download PNG")).bytes, "image/png"];
  const [same] = await compare(page, file, render(figure, "last.png"));
  const [other] = await compare(page, file, render("coins?random=200", "first.png", "--no-caption"));
  expect(same.width).toBe(800);
  expect(same.difference).toBeLessThan(3);
  expect(other.difference).toBeGreaterThan(10);
});

test("the page's GIF moves from step to step, and ends on the last one's PNG", async ({ page }) => {
  const dialog = await openShare(page, `./#${COINS}&step=8`);
  await dialog.getByRole("textbox", { name: "Steps" }).fill("6..8");
  await dialog.getByRole("checkbox", { name: "Caption" }).uncheck();
  const png = (await downloaded(page, "Download PNG")).bytes;
  const frames = await compare(page, [(await downloaded(page, "Download GIF")).bytes, "image/gif"], png);
  const held = frames.filter(({ seconds }) => seconds > 1);
  expect(held.map(({ difference }) => difference < 0.2)).toEqual([false, false, true]);
  expect(new Set(frames.map(({ difference }) => difference)).size).toBeGreaterThan(10);
});

test("a long export shows progress and stops; one too long is refused with its size", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const dialog = await openShare(page, "./#coins?random=40");
  await dialog.getByRole("textbox", { name: "Steps" }).fill("1..800");
  await button(dialog, "Download GIF").click();
  await expect(dialog.getByRole("alert")).toHaveText(/800 steps.*at most 400/);
  await dialog.getByRole("textbox", { name: "Steps" }).fill("1..400");
  await button(dialog, "Download GIF").click();
  await expect(dialog.getByRole("progressbar", { name: "Export" })).toHaveAttribute("value", /^0\.\d+/);
  await button(dialog, "Stop").click();
  await expect(dialog.getByText("Stopped.")).toBeVisible();
  await expect(button(dialog, "Download GIF")).toBeFocused();
  expect(downloads).toEqual([]);
});

for (const game of ["coins", "nim", "lava", "squares"]) {
  test(`the GIF of ${game} is under 1.5 MB, from the page and from the command`, async ({ page }) => {
    test.slow();
    await openShare(page, `./#${game}`);
    for (const file of [(await downloaded(page, "Download GIF")).bytes, render(game, "all.gif")]) {
      expect([file.toString("latin1", 0, 6), file.readUInt16LE(6)]).toEqual(["GIF89a", 800]);
      expect(file.length).toBeLessThan(1_500_000);
    }
  });
}
