// Loopback servers for tests and benchmarks.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const dist = fileURLToPath(new URL("../../../dist/", import.meta.url));

/** The site is never served from the root, so that an absolute path in it fails a test. */
const SUB_PATH = "/some/sub-path/";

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

/** Answers requests with `respond`. Port 0 is any free one. */
export async function listen(respond, port = 0) {
  const server = createServer(respond).listen(port, "127.0.0.1");
  await once(server, "listening");
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close: () => server.close().closeAllConnections(),
  };
}

/** Serves dist/ as a static host with CORS would. Gives its `url`, and `close()`. */
export async function serveSite(port = 0) {
  const { origin, close } = await listen(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await readFile(join(dist, name)).catch(() => {}));
    response.writeHead(body ? 200 : 404, {
      "Access-Control-Allow-Origin": "*",
      "Content-Type": MEDIA_TYPES[extname(name)] ?? "text/plain; charset=utf-8",
    });
    response.end(body || "Not found");
  }, port);
  return { url: origin + SUB_PATH, close };
}
