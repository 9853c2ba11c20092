// The entry point for other people's pages: defines <perfect-play> and exports the solver.

import { define } from "perfect-play/element.js";
import { host } from "perfect-play/host.js";
import { wasmFile } from "perfect-play/source.js";
import { unpack } from "perfect-play/unpack.js";
import * as wasm from "perfect-play/wasm.js";

const started = wasm.default({ module_or_path: unpack(wasmFile()) }).then(() => define(wasm, host));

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
