// Starts the game's wasm, or says why it cannot. A release has this inline, so that it also runs from a file.
import init from "../page.js";
import { isFramed, storageRisk } from "./device.js";
import { languageAmong } from "./messages.js";
import { showCannotStart, showPanic } from "./notice.js";
import { workOffline } from "./offline.js";
import { REST, VERSION, WASM } from "./release.js";
import { loadRest } from "./rest.js";
import { saveFile } from "./save.js";
import { report } from "./status.js";

const parsed = new Promise((resolve) => document.addEventListener("DOMContentLoaded", resolve));

/** @returns {Promise<import("./messages.js").Key | object>} What the wasm exports, or why it did not start. */
async function start() {
  if (location.protocol === "file:") return "file";
  if (typeof WebAssembly === "undefined") return "noWasm";
  try {
    const [response] = await Promise.all([fetch(WASM), parsed]);
    if (!response.ok) return "download";
    return await init({ module_or_path: response });
  } catch (error) {
    console.error(error);
    if (error instanceof WebAssembly.RuntimeError) showPanic(null);
    return error instanceof WebAssembly.CompileError ? "unreadable" : "download";
  }
}

/** @param {unknown} error */
function onUncaught(error) {
  if (error instanceof WebAssembly.RuntimeError) showPanic(null);
}

async function boot() {
  document.documentElement.lang = languageAmong(navigator.languages);
  addEventListener("jamaica:panic", (event) => showPanic(/** @type {CustomEvent} */ (event).detail));
  addEventListener("jamaica:save", (event) => {
    const { name, text } = /** @type {CustomEvent} */ (event).detail;
    saveFile(name, text);
  });
  addEventListener("error", (event) => onUncaught(event.error));
  addEventListener("unhandledrejection", (event) => onUncaught(event.reason));

  report("framed", isFramed() ? "" : null);
  report("install", storageRisk());
  report("loading", REST ? "" : null);

  const [started] = await Promise.all([start(), parsed]);
  if (typeof started === "string") return showCannotStart(started);
  document.getElementById("splash")?.remove();
  if (!(await loadRest(started))) return showCannotStart("download");
  report("loading", null);

  try {
    if (VERSION) workOffline();
  } catch {
    // Plain HTTP and sandboxed frames have no service workers. The game plays all the same.
  }
}

boot();
