// Keeps one whole release of the game for playing offline. `cargo xtask web` fills in the marks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
const PAGE = "index.html";

// Caches belong to the whole host, which may have other copies of the game under other paths.
const CACHE_PREFIX = `code-breaker ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherReleases()));
worker.addEventListener("fetch", (event) => {
  const file = fileFor(event.request);
  if (file) event.respondWith(answer(file, event.request));
});

/** Stores every file or fails, in which case the release before this one stays in use. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  try {
    await Promise.all(FILES.map((file) => storeFile(cache, file)));
    const page = await cache.match(PAGE);
    const html = (await page?.text()) ?? "";
    if (!html.includes(RELEASE)) throw new Error("The host still has another release's page.");
    // Some hosts redirect index.html, and browsers refuse a redirected answer to a navigation.
    await cache.put(PAGE, new Response(html, { headers: { "Content-Type": "text/html" } }));
  } catch (error) {
    await caches.delete(CACHE);
    throw error;
  }
  await worker.skipWaiting();
}

/**
 * @param {Cache} cache
 * @param {string} file
 */
function storeFile(cache, file) {
  const fromHost = () => cache.add(new Request(file, { cache: "reload" }));
  if (!file.startsWith(RELEASE)) return fromHost();
  // A release's own files never change, so the copy that the page just downloaded will do,
  // unless what the browser kept is an error.
  return cache.add(new Request(file, { cache: "force-cache" })).catch(fromHost);
}

async function dropOtherReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(CACHE_PREFIX) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {string | undefined} The file of this release that it asks for, if any.
 */
function fileFor(request) {
  const [address] = request.url.split(/[?#]/);
  const { scope } = worker.registration;
  if (request.method !== "GET" || !address.startsWith(scope)) return undefined;
  const file = address.slice(scope.length) || PAGE;
  return FILES.includes(file) ? file : undefined;
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
  const stored = await caches.match(file, { cacheName: CACHE, ignoreVary: true }).catch(() => null);
  return stored ?? fetch(request);
}
