// Loopback servers for tests and benchmarks.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

export const dist = fileURLToPath(new URL("../../../dist/", import.meta.url));

/** The site is never served from the root, so that an absolute path in it fails a test. */
const SUB_PATH = "/some/sub-path/";

/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".woff2": "font/woff2",
};

/**
 * Answers requests with `respond`. Port 0 is any free one.
 * @param {import("node:http").RequestListener} respond
 */
export async function listen(respond, port = 0) {
  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    origin: `http://127.0.0.1:${address.port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/**
 * Serves a folder as a static host with CORS would. Gives its `url`, and `close()`.
 * With `gzip`, each file is compressed once and kept.
 */
export async function serveSite({ port = 0, folder = dist, gzip = false, headers = {} } = {}) {
  /** @type {Map<string, Buffer>} */
  const compressed = new Map();
  const { origin, close } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url ?? "", "http://127.0.0.1");
    const name = pathname.slice(SUB_PATH.length) + (pathname.endsWith("/") ? "index.html" : "");
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(folder, name)).catch(() => {}));
    response.setHeader("Access-Control-Allow-Origin", "*");
    if (!body) return response.writeHead(404).end("Not found");
    if (gzip) response.setHeader("Content-Encoding", "gzip");
    if (gzip && !compressed.has(name)) compressed.set(name, gzipSync(body));
    response.writeHead(200, { "Content-Type": MEDIA_TYPES[extname(name)] ?? "text/plain; charset=utf-8", ...headers });
    response.end(compressed.get(name) ?? body);
  }, port);
  return { url: origin + SUB_PATH, close };
}
