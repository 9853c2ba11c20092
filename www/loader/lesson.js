// The entry point of a lesson's own page, which already reads without it.

import { host } from "perfect-play/host.js";
import { equipDocument, startWasm, stockUp } from "perfect-play/start.js";

/** @type {any} */
const wasm = await startWasm("page");
equipDocument(wasm);
wasm.startLesson?.(host);
stockUp();
