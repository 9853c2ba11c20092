// What the scripts of www/tools/ call the wasm.

export * from "perfect-play/wasm/tools.js";
export { default } from "perfect-play/wasm/tools.js";
