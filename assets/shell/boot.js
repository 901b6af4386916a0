// Starts the game's wasm, or says why it cannot.

/** @param {unknown} error */
function onUncaught(error) {
  if (error instanceof WebAssembly.RuntimeError) showPanic(null);
}

/** @param {unknown} error */
function onFailedStart(error) {
  console.error(error);
  // If the rest of index.html came after all, it would be added to the notice.
  if (document.readyState === "loading") window.stop();
  showCannotStart(error instanceof WrongAnswer ? "damaged" : "download");
}

async function boot() {
  addEventListener("jamaica:panic", (event) => showPanic(/** @type {CustomEvent} */ (event).detail));
  addEventListener("jamaica:save", (event) => {
    const { name, text } = /** @type {CustomEvent} */ (event).detail;
    saveFile(name, text);
  });
  addEventListener("error", (event) => onUncaught(event.error));
  addEventListener("unhandledrejection", (event) => onUncaught(event.reason));

  report("framed", isFramed() ? "" : null);
  report("install", storageRisk());

  // The styles come in the body only so that the splash need not wait for them.
  document.addEventListener("DOMContentLoaded", () =>
    document.head.append(...document.querySelectorAll("body > style")),
  );

  const { init, module } = await downloadGame();
  try {
    await init({ module_or_path: module });
  } catch (error) {
    // Code that does not fit its script is a bad download. Anything else is a fault of the game's.
    if (error instanceof WebAssembly.LinkError) throw new WrongAnswer(error.message);
    console.error(error);
    return showPanic(null);
  }
  document.getElementById("splash")?.remove();

  try {
    if (VERSION) workOffline();
  } catch {
    // Plain HTTP and sandboxed frames have no service workers. The game plays all the same.
  }
}

if (!OBSTACLE) boot().catch(onFailedStart);
