// A stock Firefox, from a setting or the system, driven over WebDriver BiDi.

import puppeteer from "puppeteer-core";

/** Puppeteer's profile already has updates and telemetry off. These stop the rest of its calls home. */
const QUIET = {
  "network.dns.disabled": true,
  "network.proxy.type": 0,
  "network.trr.mode": 5,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "browser.region.network.url": "",
  "dom.push.connection.enabled": false,
  "toolkit.telemetry.enabled": false,
};

/** Puppeteer loosens this, and the offline file must work as it does for readers. */
const AS_SHIPPED = { "security.fileuri.strict_origin_policy": true };

/** Leaving a page while its service worker fetches is logged as an error of the next page. */
const NO_WORKER = { "dom.serviceWorkers.enabled": false };

export const firefoxPath = process.env.PERFECT_PLAY_FIREFOX;

/** Starts Firefox, and gives the driver that `tab.js` describes. */
export async function launchFirefox({ width, height }) {
  const extraPrefsFirefox = { ...QUIET, ...AS_SHIPPED, ...NO_WORKER };
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: firefoxPath, extraPrefsFirefox, timeout: 0 });
  const page = await firefox.newPage();
  await page.setViewport({ width, height });
  const errors = [];
  page.on("pageerror", (error) => String(error).includes("/favicon.ico") || errors.push(String(error)));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return {
    goto: (url) => page.goto(url),
    evaluate: (code) => page.evaluate(code),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    takeErrors: async () => errors.splice(0),
    close: () => firefox.close(),
  };
}
