// The page's side of working offline and of updates. The other side is service-worker.js.
import { VERSION } from "./release.js";
import { report } from "./status.js";

export function workOffline() {
  const workers = navigator.serviceWorker;
  workers.onmessage = ({ data: cached }) => {
    report("offline", "ready");
    report("update", cached === VERSION ? null : "ready");
  };
  workers.oncontrollerchange = greet;
  addEventListener("jamaica:update", () => location.reload());

  // An installed game may stay open for weeks.
  addEventListener("online", lookForUpdate);
  document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
  lookForUpdate();
}

/** Tells the service worker this page's version. It answers with its own, once all of that is cached. */
async function greet() {
  (await navigator.serviceWorker.getRegistration())?.active?.postMessage(VERSION);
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
