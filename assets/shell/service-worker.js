// Keeps each version of the site in a cache of its own, and answers each page from the version that it started with.
// So a new worker can take over at once: it changes what the next start gets, and nothing for the pages now open.
import { cacheName } from "./cache-name.js";
import { FILES, VERSION } from "./release.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { registration } = worker;
const CURRENT = cacheName(VERSION);
const INDEX = "index.html";

worker.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => worker.skipWaiting())));
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));
worker.addEventListener("message", (event) => event.waitUntil(welcome(event.source)));

worker.addEventListener("fetch", (event) => {
  const { request, clientId } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === INDEX) {
    event.respondWith(lookUp(INDEX, [CURRENT]).then((cached) => cached ?? fetch(request)));
  } else if (request.mode !== "navigate") {
    event.respondWith(answer(request, clientId));
  }
});

/** Caches this version whole, or fails: a host in the middle of an upload may serve parts of two. */
async function fillCache() {
  if (await lookUp(INDEX, [CURRENT])) return;
  // Some hosts add to the HTML, so it is known by the version in it and not by a digest.
  const html = await (await fetch(INDEX, { cache: "reload" })).text();
  if (!html.includes(VERSION)) throw new Error(`${INDEX} is not of version ${VERSION}`);
  const cache = await caches.open(CURRENT);
  await cache.addAll(FILES.map(({ path, ...options }) => new Request(path, options)));
  // Last, as the mark of a full cache. A fresh response, since a redirected one cannot answer a navigation.
  await cache.put(INDEX, new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @param {ExtendableMessageEvent["source"]} page */
async function welcome(page) {
  // Another site on this origin may have emptied the caches.
  await fillCache();
  await dropUnusedCaches();
  page?.postMessage(VERSION);
}

async function dropUnusedCaches() {
  const names = await ownCaches();
  // The cache of a version on its way in is unused only for now.
  if (registration.installing || registration.waiting) return;
  const used = [CURRENT, ...(await openPages()).map((lock) => lock.name)];
  await Promise.all(names.filter((name) => !used.includes(name)).map((name) => caches.delete(name)));
}

/**
 * @param {Request} request
 * @param {string} clientId
 */
async function answer(request, clientId) {
  const held = (await openPages()).find((lock) => lock.clientId === clientId)?.name;
  // The bots' worker holds no lock, but asks only for a file that is named by its content.
  const names = held ? [held] : [CURRENT, ...(await ownCaches())];
  return (await lookUp(request.url, names)) ?? fetch(request);
}

/**
 * @param {string} url
 * @param {string[]} names
 */
async function lookUp(url, names) {
  for (const name of names) {
    const response = await caches.match(url, { cacheName: name, ignoreVary: true });
    if (response) return response;
  }
}

async function ownCaches() {
  return (await caches.keys()).filter(isOwn);
}

async function openPages() {
  const { held = [] } = await navigator.locks.query();
  return held.filter((lock) => isOwn(lock.name));
}

function isOwn(name = "") {
  return name.startsWith(cacheName(""));
}
