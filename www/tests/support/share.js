// Using the Share dialog.

import { readFileSync } from "node:fs";
import { button } from "./host.js";

export async function openShare(page, address) {
  await page.goto(address);
  await button(page, "Share").click();
  const dialog = page.getByRole("dialog", { name: "Share this figure" });
  await dialog.waitFor();
  return dialog;
}

/** Clicks a button, and gives the `name`, `path` and `bytes` of what it downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 0 }), button(page, name).click()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
}
