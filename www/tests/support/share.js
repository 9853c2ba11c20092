// Using the Share dialog.

import { readFileSync } from "node:fs";
import { button } from "./host.js";

/** Opens Share at `address`, on its first pane or on the one named. */
export async function openShare(page, address, pane) {
  await page.goto(address);
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog", { name: "Share this figure" });
  await (pane ? button(dialog, pane).click() : dialog.waitFor());
  return dialog;
}

/** Fills in fields by name: a text for a text field, `{ pick }` for a list, `true` to flip a switch. */
export async function choose(dialog, fields) {
  const fold = dialog.locator("details:not([open]) > summary");
  if (await fold.count()) await fold.click();
  for (const [name, value] of Object.entries(fields)) {
    const field = dialog.getByLabel(name, { exact: true });
    if (value === true) await dialog.getByRole("switch", { name, exact: true }).click();
    else await (value.pick ? field.selectOption(value.pick) : field.fill(value));
  }
}

/** Clicks a button, and gives the `name`, `path` and `bytes` of what it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), button(page, name).click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}
