// Pictures from the page and from the built command. The browser decodes them, and ffmpeg the videos.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.js";
import { button } from "./support/host.js";
import { dist } from "./support/server.js";
import { choose, downloaded, openShare } from "./support/share.js";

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

/** A video's codec, size and length, and its first and last frames as PNG files. */
function decodeVideo(path) {
  const entries = ["-show_entries", "stream=codec_name,width,height:format=duration", "-of", "json"];
  const { streams, format } = JSON.parse(execFileSync("ffprobe", ["-v", "error", ...entries, path]));
  const frame = (filter) => {
    const picture = ["-vf", filter, "-frames:v", "1", "-c:v", "png", "-f", "image2pipe", "-"];
    return [execFileSync("ffmpeg", ["-v", "error", "-i", path, ...picture]), "image/png"];
  };
  return { ...streams[0], seconds: Number(format.duration), ends: [frame("null"), frame("reverse")] };
}

test("the page's SVG is the command's and the preview's, at the preview's step", async ({ page }) => {
  const dialog = await openShare(page, `./#${COINS}&step=6`);
  await button(dialog, "Next step").click();
  await choose(dialog, { Theme: { pick: "Dark" }, Width: "1200", Names: "Ada, Bo", "Player 1": "#ffd23f" });
  const svg = String((await downloaded(page, "Download SVG")).bytes);
  const options = ["--theme=dark", "--width=1200", "--color=player-1=#ffd23f"];
  expect(svg).toBe(String(render(`${COINS}&step=7&names=Ada,Bo`, "step.svg", ...options)).trim());
  await expect(dialog.getByRole("img")).toHaveAttribute("src", `data:image/svg+xml,${encodeURIComponent(svg)}`);
  await expect(dialog.getByRole("textbox", { name: "Link" })).toHaveValue(/step=7/);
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
  const dialog = await openShare(page, `./#${COINS}&step=13`);
  await choose(dialog, { Caption: true });
  const png = (await downloaded(page, "Download PNG")).bytes;
  await button(dialog, "Clip").click();
  await choose(dialog, { Steps: "11..13", Shape: { pick: "Fit the figure" }, Seconds: "6" });
  const frames = await compare(page, [(await downloaded(page, "Download GIF")).bytes, "image/gif"], png);
  const held = frames.filter(({ seconds }) => seconds > 0.5);
  expect(held.map(({ difference }) => difference < 0.3)).toEqual([false, false, true]);
  expect(frames.reduce((sum, { seconds }) => sum + seconds, 0)).toBeCloseTo(6);
  expect(new Set(frames.map(({ difference }) => difference)).size).toBeGreaterThan(10);
});

for (const [format, codec, shape, width, height] of [
  ["MP4", "h264", "Wide", 640, 360],
  ["WebM", "vp9", "Upright", 360, 640],
]) {
  test(`the page's ${format} has its size and length, and goes from the first picture to the last`, async ({ page }) => {
    if (format === "WebM") {
      await page.addInitScript(() => {
        const ask = VideoEncoder.isConfigSupported;
        VideoEncoder.isConfigSupported = async (config) => (/^avc/.test(config.codec) ? { supported: false } : ask(config));
      });
    }
    const dialog = await openShare(page, `./#${COINS}`, "Clip");
    await choose(dialog, { Title: "Coins", Shape: { pick: shape }, Seconds: "2", Width: String(width), Caption: true });
    const { name, path } = await downloaded(page, `Download ${format}`);
    expect(name).toBe(`coins-row-8-15-3-7.${format.toLowerCase()}`);
    await expect(dialog.getByText("so it makes a WebM")).toHaveCount(Number(format === "WebM"));

    const { ends, ...facts } = decodeVideo(path);
    expect(facts).toEqual({ codec_name: codec, width, height, seconds: 2 });
    const look = [`--width=${width}`, `--height=${height}`, "--title=Coins", "--no-caption"];
    const stills = ["0", "last"].map((step) => render(`${COINS}&step=${step}`, `${step}.png`, ...look));
    for (const [index, frame] of ends.entries()) {
      const [[same], [other]] = [await compare(page, frame, stills[index]), await compare(page, frame, stills[1 - index])];
      expect(same.difference).toBeLessThan(3);
      expect(same.difference).toBeLessThan(other.difference / 1.5);
    }
  });
}

test("a long export shows progress and stops; one too long is refused with its size", async ({ page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download));
  const dialog = await openShare(page, "./#coins?random=40", "Clip");
  await choose(dialog, { Seconds: "", Steps: "1..800" });
  await expect(dialog.getByRole("alert")).toHaveText(/800 steps.*at most 400/);
  await choose(dialog, { Steps: "1..400" });
  for (const name of ["Download GIF", "Download MP4"]) {
    await button(dialog, name).click();
    await expect(dialog.getByRole("progressbar", { name: "Export" })).toHaveAttribute("value", /^[1-9]/);
    await button(dialog, "Stop").click();
    await expect(dialog.getByText("Stopped.")).toBeVisible();
    await expect(button(dialog, name)).toBeFocused();
  }
  expect(downloads).toEqual([]);
});

test("another choice stops a clip that is being made, and clears the word of an earlier one", async ({ page }) => {
  const dialog = await openShare(page, "./#coins?random=40", "Clip");
  await choose(dialog, { Seconds: "", Steps: "1..400" });
  await button(dialog, "Download GIF").click();
  await expect(dialog.getByRole("progressbar", { name: "Export" })).toHaveAttribute("value", /^[1-9]/);
  await choose(dialog, { Steps: "1..1" });
  await expect(dialog.getByText("Stopped.")).toBeVisible();
  expect((await downloaded(page, "Download GIF")).bytes.length).toBeLessThan(200_000);
  await expect(dialog.getByText(/^Saved /)).toBeVisible();
  await choose(dialog, { Shape: { pick: "Upright" } });
  await expect(dialog.getByText(/^Saved /)).toBeHidden();
});

for (const game of ["coins", "nim", "lava", "squares"]) {
  test(`the GIF of ${game} is under 1.5 MB, from the page and from the command`, async ({ page }) => {
    test.slow();
    await choose(await openShare(page, `./#${game}`, "Clip"), { Seconds: "" });
    for (const file of [(await downloaded(page, "Download GIF")).bytes, render(game, "all.gif")]) {
      expect([file.toString("latin1", 0, 6), file.readUInt16LE(6)]).toEqual(["GIF89a", 800]);
      expect(file.length).toBeLessThan(1_500_000);
    }
  });
}
