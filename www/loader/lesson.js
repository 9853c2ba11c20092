// The entry point of a lesson's own page, which already reads without it.

import { equipDocument, startWasm, stockUp } from "perfect-play/start.js";

// The first picture has the network to itself.
if (document.readyState !== "complete") await new Promise((resolve) => addEventListener("load", resolve));
const wasm = await startWasm("page");
equipDocument(wasm);
wasm.startLesson();
stockUp();
