// Opens a contest file, or a spreadsheet's row or column, and lets the person pick the case to see.

import { el, openDialog, useStyles } from "perfect-play/tools/common/dom.js";
import { readCoinFile } from "perfect-play/wasm.js";

/** One byte more than the reader takes, so that it refuses a huge file that is never loaded. */
const MOST_BYTES = 32_000_001;

/**
 * @param {string} _figure
 * @param {CustomEvent<Blob> | null} dropped What was dropped or pasted. With none, it asks for a file.
 */
export default async function open(_figure, dropped) {
  const file = dropped?.detail ?? (await chosenFile());
  if (!file) return;
  const [notes, cases] = readCoinFile(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()));
  if (cases.length === 1 && notes.length === 0) return show(cases[0][1]);

  await useStyles("tools/coin-file.css");
  const refusal = el("p", { class: "alert", role: "alert", hidden: true });
  /** @param {BigInt64Array | Error} coins */
  const pick = (coins) => {
    if (coins instanceof Error) {
      Object.assign(refusal, { hidden: false, textContent: coins.message }).scrollIntoView({ block: "nearest" });
    } else {
      dialog.close();
      show(coins);
    }
  };
  const buttons = cases.map(([label, coins]) =>
    el(
      "button",
      { type: "button", class: "item", onclick: () => pick(coins) },
      el("b", {}, label),
      el("span", { class: "note" }, preview(coins)),
    ),
  );
  const dialog = openDialog(
    "Pick the coins to show",
    ...notes.map((note) => el("p", {}, note)),
    refusal,
    el("div", { class: "cases" }, ...buttons),
  );
}

/** @returns {Promise<File | undefined>} */
function chosenFile() {
  return new Promise((resolve) => {
    const done = () => resolve(input.files?.[0]);
    const input = el("input", { type: "file", onchange: done, oncancel: done });
    input.click();
  });
}

/** @param {BigInt64Array | Error} coins */
function preview(coins) {
  const SHOWN = 8;
  if (coins instanceof Error) return "Cannot be shown";
  return coins.slice(0, SHOWN).join(" ") + (coins.length > SHOWN ? " …" : "");
}

/** @param {BigInt64Array | Error} coins */
function show(coins) {
  if (coins instanceof Error) throw coins;
  location.hash = `coins?row=${coins.join(",")}`;
}
