// The service worker, which caches one release for offline play. `scripts/web` fills in the release and its files.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const FILES = "__FILES__".split(" ");
// Other sites on this host, and other copies of this one, have caches of their own.
const FAMILY = `folkboard ${worker.registration.scope} `;
const CACHE = `${FAMILY}__RELEASE__`;
const PATIENCE_MS = 4000;

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // A release's files never change, but the two outside its folder do.
  const changing = ["./", "manifest.webmanifest"].map((name) => new Request(name, { cache: "no-cache" }));
  await cache.addAll([...changing, ...FILES]);
  await worker.skipWaiting();
}

async function dropOtherReleases() {
  const others = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Serves the page network-first, so that a new release is played on the very next visit.
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function page(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const slow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fresh.catch(() => undefined), slow]);
  if (answer instanceof Response && answer.status < 500) return answer;
  return (await caches.match("./", { cacheName: CACHE })) ?? fresh;
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function file(request) {
  const kept = await caches.match(request, { cacheName: CACHE, ignoreVary: true });
  const response = kept ?? (await fetch(request));
  // Caches the release's files that are fetched only on demand.
  if (!kept && response.ok && request.url.startsWith(`${worker.registration.scope}__RELEASE__/`)) {
    await (await caches.open(CACHE)).put(request, response.clone()).catch(() => {});
  }
  return response;
}

worker.addEventListener("install", (event) => event.waitUntil(keepRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = ["", "index.html"].some((name) => origin + pathname === worker.registration.scope + name);
  if (event.request.method === "GET" && (isPage || event.request.mode !== "navigate")) {
    event.respondWith(isPage ? page(event.request) : file(event.request));
  }
});
