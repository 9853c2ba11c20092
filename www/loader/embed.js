// The entry point for other people's pages: defines <perfect-play> and exports the solver.

import { define } from "perfect-play/element.js";
import { addFonts } from "perfect-play/fonts.js";
import { host } from "perfect-play/host.js";
import { download } from "perfect-play/source.js";
import * as wasm from "perfect-play/wasm/player.js";

const started = wasm.default({ module_or_path: download("wasm/player.wasm") }).then(() => define(wasm, host));
addFonts();

/**
 * The verdict on a figure. Rejects with an `Error` that names what is wrong with it.
 * @param {string} figure
 */
export async function solve(figure) {
  await started;
  const solver = new wasm.Solver(String(figure));
  try {
    for (;;) {
      const verdict = solver.advance();
      if (verdict) return verdict;
      await new Promise((resolve) => setTimeout(resolve));
    }
  } finally {
    solver.free();
  }
}
