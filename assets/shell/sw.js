// Keeps each version of the site in a cache of its own, and answers each page from the version that it started with.
// So a new worker can take over at once: it changes what the next start gets, and nothing for the pages now open.

// scripts/lib/stamp-release fills in these two.
const VERSION = "";
/** @type {Record<string, string>} Every file but index.html, relay/ and this one, with its SHA-256 in hexadecimal. */
const FILES = {};

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { clients, registration } = worker;

/** Caches belong to the origin, so the folder keeps two copies of the game apart. No URL contains a space. */
const PREFIX = `jamaica ${new URL(registration.scope).pathname} `;
const CURRENT = PREFIX + VERSION;
/** The name of each open page's cache, by the page's id. Stored, since a page outlives a service worker. */
const PAGES = `${PREFIX}pages`;
const INDEX = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(clients.claim()));
worker.addEventListener("message", (event) => {
  event.waitUntil(welcome(/** @type {Client} */ (event.source), event.data));
});

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (request.mode !== "navigate") {
    event.respondWith(answer(request, event.clientId));
  } else if (path === "" || path === INDEX) {
    event.respondWith(lookUp(INDEX, [CURRENT]).then((cached) => cached ?? fetch(request)));
    event.waitUntil(notePage(event.resultingClientId, VERSION));
  } else if (Object.hasOwn(FILES, path)) {
    event.respondWith(lookUp(path, [CURRENT]).then((cached) => cached ?? fetch(request)));
  }
});

async function install() {
  // A debug build is now served where a release was, which would otherwise go on answering from its cache.
  if (!VERSION) return void registration.unregister();
  await fillCache();
  await worker.skipWaiting();
}

async function isCached() {
  const found = await Promise.all([INDEX, ...Object.keys(FILES)].map((path) => lookUp(path, [CURRENT])));
  return found.every(Boolean);
}

/** Caches this version whole, or fails: a host in the middle of an upload may serve parts of two. */
async function fillCache() {
  if (await isCached()) return;
  // Some hosts add to the HTML, so it is known by the version in it and not by a digest.
  const html = await (await fetch(INDEX, { cache: "reload" })).text();
  if (!html.includes(VERSION)) throw new Error(`${INDEX} is not of version ${VERSION}`);
  const paths = Object.keys(FILES);
  const responses = await Promise.all(paths.map(fetchChecked));
  const cache = await caches.open(CURRENT);
  await Promise.all(paths.map((path, index) => cache.put(path, responses[index])));
  // Last, so that no page starts from half a cache. A fresh response, since a redirected one cannot answer a navigation.
  await cache.put(INDEX, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/**
 * Fails unless the file has the bytes that were built. The browser's own copy will do if it has them.
 * @param {string} path
 */
function fetchChecked(path) {
  const digest = FILES[path].replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16)));
  const integrity = `sha256-${btoa(digest)}`;
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

/**
 * Answers null while a file is missing, and this version once none is. Pages of every release must understand it.
 * @param {Client} page
 * @param {string} version The one that the page runs.
 */
async function welcome(page, version) {
  await notePage(page.id, version);
  if (!(await isCached())) {
    page.postMessage(null);
    // The host may have moved on to a version that only the next service worker can cache.
    await fillCache().catch(() => registration.update());
    if (!(await isCached())) return;
  }
  await dropUnusedCaches();
  page.postMessage(VERSION);
}

/**
 * @param {Request} request
 * @param {string} clientId
 */
async function answer(request, clientId) {
  const own = await cacheOfPage(clientId);
  // The bots' worker is no page, but asks only for files in its own version's folder.
  return (await lookUp(request.url, own ? [own] : await ownCaches())) ?? fetch(request);
}

async function dropUnusedCaches() {
  const [names, pages] = await Promise.all([ownCaches(), caches.open(PAGES)]);
  const used = [CURRENT, PAGES];
  for (const key of await pages.keys()) {
    const id = new URL(key.url).search.slice(1);
    if (await clients.get(id)) used.push((await cacheOfPage(id)) ?? CURRENT);
    else await pages.delete(key);
  }
  // The cache of a version on its way in is unused only for now.
  if (registration.installing || registration.waiting) return;
  await Promise.all(names.filter((name) => !used.includes(name)).map((name) => caches.delete(name)));
}

/**
 * @param {string} id
 * @param {string} version
 */
async function notePage(id, version) {
  await (await caches.open(PAGES)).put(`page?${id}`, new Response(PREFIX + version));
}

/** @param {string} id */
async function cacheOfPage(id) {
  return (await lookUp(`page?${id}`, [PAGES]))?.text();
}

async function ownCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(PREFIX));
}

/**
 * @param {string} url
 * @param {string[]} names
 */
async function lookUp(url, names) {
  for (const cacheName of names) {
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}
