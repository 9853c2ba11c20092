// Makes SVG, PNG and GIF files from the wasm's frames, without holding up the page.

import { load } from "perfect-play/host.js";
import { el } from "perfect-play/tools/common/dom.js";
import { GIF_END, gifFrame, gifStart } from "perfect-play/tools/share/gif.js";
import { Exporter } from "perfect-play/wasm.js";

/** @typedef {{ width: number, dark: boolean, caption: boolean }} Look */
/** @typedef {{ signal: AbortSignal, progress?: (share: number) => void }} Job */

/**
 * The figure's own step as SVG, with its words.
 * @param {string} figure
 * @param {Look} look
 * @param {Job} job
 */
export function still(figure, look, job) {
  return exporting(figure, undefined, look, job, async (exporter) => {
    const [, , , sentence, board] = exporter.facts();
    return { svg: exporter.frame(0)[0], sentence, board };
  });
}

/**
 * @param {string} svg
 * @returns {Promise<Blob>}
 */
export async function png(svg) {
  const { canvas } = await draw(svg, el("canvas"));
  return new Promise((resolve, reject) => {
    canvas.toBlob((file) => (file ? resolve(file) : reject(new Error("The browser cannot make a picture this wide."))));
  });
}

/**
 * Only one frame's pixels are held at a time.
 * @param {string} figure
 * @param {string} steps A range, or "" for the whole story.
 * @param {Look} look
 * @param {Job} job
 */
export function gif(figure, steps, look, job) {
  return exporting(figure, steps, look, job, async (exporter) => {
    const [width, height, frames] = exporter.facts();
    const canvas = el("canvas");
    const parts = [gifStart(width, height)];
    for (let index = 0; index < frames; index++) {
      job.progress?.(index / frames);
      const [svg, delay] = exporter.frame(index);
      const { data } = (await draw(svg, canvas)).getImageData(0, 0, width, height);
      parts.push(gifFrame(exporter.patch(new Uint8Array(data.buffer)), delay));
      await breathe(job);
    }
    return new Blob([...parts, GIF_END], { type: "image/gif" });
  });
}

/** @param {string} svg */
export function svgAddress(svg) {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/**
 * Hands `use` an exporter whose searches are done, and frees it afterwards.
 * @template Result
 * @param {string} figure
 * @param {string | undefined} steps
 * @param {Look} look
 * @param {Job} job
 * @param {(exporter: Exporter) => Promise<Result>} use
 */
async function exporting(figure, steps, { width, dark, caption }, job, use) {
  const exporter = new Exporter(figure, steps, width, dark, caption);
  try {
    for (let name; (name = exporter.wanted()); ) exporter.receive(await load(name).catch(() => undefined));
    for (let share; (share = exporter.prepare()) !== undefined; await breathe(job)) job.progress?.(share);
    job.signal.throwIfAborted();
    return await use(exporter);
  } finally {
    exporter.free();
  }
}

/**
 * Lets the page answer a click. A timer would crawl in a background tab.
 * @param {Job} job
 */
async function breathe({ signal }) {
  const { port1, port2 } = new MessageChannel();
  await new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
  port1.close();
  signal.throwIfAborted();
}

/**
 * @param {string} svg
 * @param {HTMLCanvasElement} canvas
 */
async function draw(svg, canvas) {
  const image = new Image();
  await new Promise((resolve, reject) => {
    image.onload = resolve;
    image.onerror = () => reject(new Error("The browser could not draw the picture."));
    image.src = svgAddress(svg);
  });
  Object.assign(canvas, { width: image.width, height: image.height });
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  context.drawImage(image, 0, 0);
  return context;
}
