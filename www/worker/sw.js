// The service worker: keeps the hosted page working with no network. Only our own pages register it.
//
// A page comes from the network whenever it can, so a new release takes over at the next visit.
// A release's files are kept until no tab uses the worker that stored them.

/* global RELEASE -- The build writes it in front of this script. */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
/** Other sites may share this origin, and with it the list of caches. */
const PREFIX = `perfect-play ${scope} `;
/** It keeps one language, which the page names in this script's address. */
const LANGUAGE = new URLSearchParams(worker.location.search).get("lang") ?? "en";
const CACHE = `${PREFIX}${RELEASE.id} ${LANGUAGE}`;
/** A school's network may hang rather than fail. */
const PATIENCE_MS = 4000;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

async function store() {
  const cache = await caches.open(CACHE);
  const request = (/** @type {string} */ name) =>
    new Request(scope + name, { cache: name.startsWith(RELEASE.assets) ? "default" : "no-cache" });
  try {
    await cache.addAll([...RELEASE.files, ...(RELEASE.translations[LANGUAGE] ?? [])].map(request));
    // In mid-deploy a host may still give another release's page, which these files could not run.
    const page = await (await cache.match(`${scope}index.html`))?.text();
    if (!page?.includes(RELEASE.assets)) throw new Error("The site changed while it was being stored.");
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
}

async function forgetEarlierReleases() {
  const names = await ourCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(CACHE))).map((name) => caches.delete(name)));
}

/** The newest stored copy of a file. @param {string} name */
async function stored(name) {
  for (const cacheName of (await ourCaches()).reverse()) {
    const copy = await caches.match(scope + name, { cacheName, ignoreVary: true });
    // A host may have redirected it, and a browser opens no page from such a response.
    if (copy) return copy.redirected ? new Response(copy.body, copy) : copy;
  }
}

/** @param {Request} request @param {string} name */
async function answer(request, name) {
  const copy = await stored(name);
  if (!copy) return fetch(request);
  if (name.startsWith("assets/")) return copy;
  const fresh = fetch(request).then((response) => (response.status < 500 ? response : copy), () => copy);
  return Promise.race([fresh, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, copy))]);
}

worker.addEventListener("install", (event) => event.waitUntil(store()));
worker.addEventListener("activate", (event) => event.waitUntil(forgetEarlierReleases().then(() => worker.clients.claim())));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const [path] = request.url.slice(scope.length).split(/[?#]/);
  event.respondWith(answer(request, path === "" || path.endsWith("/") ? `${path}index.html` : path));
});
