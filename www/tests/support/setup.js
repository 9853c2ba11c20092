// Serves dist/ for the length of a test run, as Playwright's base URL.

import { serveSite } from "./server.js";

export default async function setUp() {
  const site = await serveSite({ port: Number(process.env.PERFECT_PLAY_PORT ?? 0) });
  process.env.PLAYWRIGHT_TEST_BASE_URL = site.url;
  return site.close;
}
