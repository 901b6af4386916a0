// The values under `trunk serve`. scripts/lib/pack.js puts those of a release in this file's place.

/**
 * Without a version there is no service worker.
 * @type {string}
 */
export const VERSION = "";

/** @type {string} */
export const WASM = "page_bg.wasm";

/**
 * The code that is not in WASM.
 * @type {string}
 */
export const REST = "";

/** @type {string} */
export const STYLES = "style.css";

/**
 * The pictures that are not inline.
 * @type {string}
 */
export const SYMBOLS = "";

/**
 * What the service worker caches beside index.html, and how it asks for each file.
 * @type {({ path: string } & RequestInit)[]}
 */
export const FILES = [];
