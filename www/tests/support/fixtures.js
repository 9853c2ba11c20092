// Playwright's `test`, with what our tests share.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { test as base, expect } from "@playwright/test";
import { dist, listen } from "./server.js";

export { expect };

/** The `file://` address of the built offline file. */
export const offlineUrl = pathToFileURL(join(dist, "perfect-play.html")).href;

/** A policy that allows nothing but what the docs ask a host to allow for an embed. */
export function strictPolicy(siteUrl) {
  const { origin } = new URL(siteUrl);
  return `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
}

export const test = base.extend({
  /** Fails a test that logs or throws an error, unless it calls `errors.allow(/pattern/)`. */
  errors: [
    async ({ context }, use) => {
      const seen = [];
      const allowed = [];
      context.on("weberror", (event) => seen.push(String(event.error())));
      context.on("console", (message) => {
        const fromBrowser = message.location().url.endsWith("/favicon.ico");
        if (message.type() === "error" && !fromBrowser) seen.push(message.text());
      });
      await use({ allow: (pattern) => allowed.push(pattern) });
      expect(seen.filter((text) => !allowed.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],

  /** `openHost(html, { csp })` opens someone else's page, on a second origin. */
  openHost: async ({ page }, use) => {
    const servers = [];
    await use(async (html, { csp } = {}) => {
      const server = await listen((_, response) => {
        response.setHeader("Content-Type", "text/html; charset=utf-8");
        if (csp) response.setHeader("Content-Security-Policy", csp);
        response.end(`<!doctype html>${html}`);
      });
      servers.push(server);
      await page.goto(server.origin);
    });
    for (const server of servers) server.close();
  },
});
