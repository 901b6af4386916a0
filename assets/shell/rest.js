// A release begins with the first screen's code, styles and pictures, and fetches the rest once that screen is up.
import { REST, STYLES, SYMBOLS } from "./release.js";

/** @param {string} path */
async function download(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing`);
  return response;
}

/** An observer first reports when a frame has been drawn. */
const frameDrawn = () =>
  new Promise((resolve) => {
    new IntersectionObserver((_, observer) => resolve(observer.disconnect())).observe(document.body);
  });

/**
 * Adds the other code and pictures, and puts the whole stylesheet in the place of the inline one.
 * @param {object} primary What the first part of the wasm exports.
 * @returns {Promise<boolean>} Whether they came.
 */
export async function loadRest(primary) {
  const inline = document.getElementById("first-styles");
  if (!inline) return true;
  // From the cache, the rest would come soon enough to hold up the first frame.
  await frameDrawn();
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLES });
  try {
    const styled = new Promise((onload, onerror) => inline.after(Object.assign(link, { onload, onerror })));
    const [code, symbols] = await Promise.all([download(REST), download(SYMBOLS), styled]);
    await WebAssembly.instantiate(await code.arrayBuffer(), /** @type {WebAssembly.Imports} */ ({ primary }));
    document.querySelector(".sprite svg")?.insertAdjacentHTML("beforeend", await symbols.text());
  } catch {
    return false;
  }
  inline.remove();
  return true;
}
