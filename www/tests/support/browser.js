// The Chromium that tests and benchmarks start: a setting, the system's, or Playwright's own.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "@playwright/test";

/** @param {string} name */
export function onPath(name) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path));
}

export const chromiumPath =
  process.env.PERFECT_PLAY_CHROMIUM ||
  // It has no window of its own to draw, so each page opens sooner.
  onPath("chromium-headless-shell") ||
  onPath("google-chrome") ||
  onPath("chromium") ||
  chromium.executablePath();

// Hinting would round the width of each letter, as few real screens do.
export const launchOptions = { executablePath: chromiumPath, args: ["--disable-quic", "--font-render-hinting=none"] };

/** Starts the browser for a script that is not a test. */
export function launch() {
  return chromium.launch(launchOptions);
}
