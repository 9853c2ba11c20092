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

export function launchFirefox() {
  const executablePath = process.env.PERFECT_PLAY_FIREFOX;
  if (!executablePath) throw new Error("Run this by `cargo xtask browser`, or set PERFECT_PLAY_FIREFOX.");
  const extraPrefsFirefox = { ...QUIET, ...AS_SHIPPED };
  return puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 0 });
}
