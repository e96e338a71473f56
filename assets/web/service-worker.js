// Keeps one whole release of the game for playing offline. `cargo xtask web` fills in the marks.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const RELEASE = "{{release}}";
const FILES = "{{files}}".split(" ");
const PAGE = "index.html";
/** In a replaced release's cache: the ids of the pages that were open then, and may still run it. */
const USERS = "users.json";

// Caches belong to the whole host, which may have other copies of the game under other paths.
const CACHE_PREFIX = `code-breaker ${worker.registration.scope} `;
const CACHE = CACHE_PREFIX + RELEASE;

worker.addEventListener("install", (event) => event.waitUntil(storeRelease()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const file = fileFor(event.request);
  if (file) event.respondWith(answer(file, event.request));
  // Each page asks for it as it starts, by when the one that it replaces has gone.
  if (file === `${RELEASE}/main.js`) event.waitUntil(dropUnusedReleases());
});

/** Stores every file or fails, in which case the release before this one stays in use. */
async function storeRelease() {
  const cache = await caches.open(CACHE);
  try {
    // A replaced release may be published again.
    await cache.delete(USERS);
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

async function otherCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
}

async function openPages() {
  return (await worker.clients.matchAll()).map((client) => client.id);
}

/** A page that is open may yet need a language of its own release, which the host no longer has. */
async function takeOver() {
  await worker.clients.claim();
  const pages = JSON.stringify(await openPages());
  for (const name of await otherCaches()) {
    const cache = await caches.open(name);
    if (!(await cache.match(USERS))) await cache.put(USERS, new Response(pages)).catch(() => caches.delete(name));
  }
  await dropUnusedReleases();
}

async function dropUnusedReleases() {
  const pages = await openPages();
  for (const cacheName of await otherCaches()) {
    /** @type {string[] | undefined} A newer release that is being stored has none. */
    const users = await (await caches.match(USERS, { cacheName }))?.json();
    if (users && !users.some((id) => pages.includes(id))) await caches.delete(cacheName);
  }
}

/**
 * @param {Request} request
 * @returns {string | undefined} The file of this or another release that it asks for, if any.
 */
function fileFor(request) {
  const [address] = request.url.split(/[?#]/);
  const { scope } = worker.registration;
  if (request.method !== "GET" || !address.startsWith(scope)) return undefined;
  const file = address.slice(scope.length) || PAGE;
  return FILES.includes(file) || file.startsWith("release-") ? file : undefined;
}

/**
 * @param {string} file
 * @param {Request} request
 */
async function answer(file, request) {
  const cacheName = FILES.includes(file) ? CACHE : CACHE_PREFIX + file.split("/")[0];
  const stored = await caches.match(file, { cacheName, ignoreVary: true }).catch(() => null);
  return stored ?? fetch(request);
}
