// The entry point of a lesson's own page, which already reads without it.

import { equipDocument, startWasm, stockUp } from "perfect-play/start.js";

const wasm = await startWasm("page");
equipDocument(wasm);
wasm.startLesson();
stockUp();
