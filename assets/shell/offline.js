// The page's side of working offline and of updates. The other side is service-worker.js.
import { cacheName } from "./cache-name.js";
import { report } from "./status.js";

/**
 * Resolves once this page is marked as running `version`, which it stays until it closes.
 * @param {string} version
 * @returns {Promise<void>}
 */
export function holdVersion(version) {
  return new Promise((held, refused) => {
    const forever = () => new Promise(() => held());
    navigator.locks.request(cacheName(version), { mode: "shared" }, forever).catch(refused);
  });
}

/** @param {string} version */
export function workOffline(version) {
  const workers = navigator.serviceWorker;
  // The service worker answers a greeting with its version, once all of that version is cached.
  workers.onmessage = ({ data: cached }) => {
    report("offline", "ready");
    report("update", cached === version ? null : "ready");
  };
  workers.oncontrollerchange = greet;
  addEventListener("jamaica:update", () => location.reload());

  // An installed game may stay open for weeks.
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  lookForUpdate();
}

async function greet() {
  (await navigator.serviceWorker.getRegistration())?.active?.postMessage("hello");
}

async function lookForUpdate() {
  try {
    const registration = await navigator.serviceWorker.register("sw.js");
    await greet();
    await registration.update();
  } catch {
    // There is no network, or the browser allows no service worker here. The game plays on as it is.
  }
}
