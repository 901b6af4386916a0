// The page's side of working offline and of updates. The other side is sw.js.

/** Empty in a debug build, which has no service worker. */
const VERSION = meta("version");
const SERVICE_WORKER = new URL("sw.js", location.href).href;

function workOffline() {
  const workers = navigator.serviceWorker;
  workers.onmessage = onAnswer;
  workers.oncontrollerchange = checkCache;
  addEventListener("jamaica:update", () => location.reload());

  // Another site on this origin may empty the caches at any time, and no event tells of it.
  for (const event of ["focus", "offline", "jamaica:check"]) addEventListener(event, checkCache);
  // An installed game may stay open for weeks.
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  lookForUpdate();
}

/** @param {MessageEvent<string | null>} answer The version that is cached whole, if one is. */
function onAnswer({ data: cached, source }) {
  const worker = /** @type {ServiceWorker} */ (source);
  if (worker.scriptURL !== SERVICE_WORKER) return;
  report("update", cached && cached !== VERSION ? "ready" : null);
  report("offline", cached ? "ready" : null);
}

/** Tells the service worker this page's version, which makes it look through its cache and answer. */
async function checkCache() {
  try {
    const worker = (await navigator.serviceWorker.getRegistration())?.active;
    // The one that is found may be that of a folder above.
    if (worker?.scriptURL === SERVICE_WORKER) return worker.postMessage(VERSION);
    report("offline", null);
    // Once it is installed, it takes over the page, which then checks again.
    await navigator.serviceWorker.register(SERVICE_WORKER);
  } catch {
    // There is no network, or the browser allows no service worker here. The game plays on as it is.
  }
}

async function lookForUpdate() {
  await checkCache();
  try {
    const registration = await navigator.serviceWorker.register(SERVICE_WORKER);
    await registration.update();
  } catch {
    // As above.
  }
}
