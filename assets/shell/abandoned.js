// Removes the caches and service workers of copies of the game that nobody will open again.
// itch.io gives every upload a new folder, so each would leave one behind.
import { folderAt, folderOf } from "./caches.js";
import { isFramed } from "./device.js";

/** When each copy was last opened, by its folder, if that was in another site's frame. */
const VISITS = "jamaica framed visits";
const MONTH = 30 * 24 * 60 * 60 * 1000;

/** @param {ServiceWorker} worker This copy's. */
export async function removeAbandonedCopies(worker) {
  const own = folderAt(location.href);
  await noteVisit(own);
  for (const folder of new Set((await caches.keys()).map(folderOf))) {
    if (!folder || folder === own) continue;
    const abandoned = (await isForgotten(folder)) || (await hasLeftHost(folder, own));
    if (abandoned && !(await openFolders(worker)).includes(folder)) await remove(folder);
  }
}

/** @param {string} folder */
const address = (folder) => location.origin + folder;

/** @param {string} folder */
async function noteVisit(folder) {
  if (isFramed()) await (await caches.open(VISITS)).put(address(folder), new Response(`${Date.now()}`));
  else await forgetVisit(folder);
}

/** @param {string} folder */
async function forgetVisit(folder) {
  if (await caches.has(VISITS)) await (await caches.open(VISITS)).delete(address(folder));
}

/**
 * A host may go on serving a folder that its frame no longer shows. Any other copy is kept however long it rests.
 * @param {string} folder
 */
async function isForgotten(folder) {
  const visit = await caches.match(address(folder), { cacheName: VISITS });
  return visit !== undefined && Date.now() - Number(await visit.text()) > MONTH;
}

/**
 * @param {string} folder
 * @param {string} own
 */
async function hasLeftHost(folder, own) {
  const ask = (/** @type {string} */ at) => fetch(`${address(at)}sw.js`, { method: "HEAD", cache: "no-store" });
  // Outside a frame, 403 is more likely a copy behind a login than a missing file.
  const gone = isFramed() ? [403, 404, 410] : [404, 410];
  // A host that has lost this copy too is only out of order.
  return gone.includes((await ask(folder)).status) && (await ask(own)).ok;
}

/**
 * Only a service worker can see the origin's other pages.
 * @param {ServiceWorker} worker
 * @returns {Promise<string[]>}
 */
function openFolders(worker) {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    worker.postMessage(null, [port2]);
  });
}

/** @param {string} folder */
async function remove(folder) {
  const registration = await navigator.serviceWorker.getRegistration(address(folder));
  // Another site may have moved into the folder, with a service worker of its own.
  if (registration?.active?.scriptURL === `${address(folder)}sw.js`) await registration.unregister();
  await forgetVisit(folder);
  for (const name of await caches.keys()) {
    if (folderOf(name) === folder) await caches.delete(name);
  }
}
