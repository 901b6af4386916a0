// Opening the game, and sitting down to a saved one. The benchmarks use this too.
import { hurry } from "./autoplay.js";
import { TABLET } from "./chromium.js";

export const CHOICE = "[data-choice]:enabled";

/** What is in the page when a person is asked something, or the game is over. */
export const ASKED = `${CHOICE}:not([data-testid=skip]), [data-testid=hide], [data-testid=results]`;

export const PLAIN_SETTINGS = { speed: "instant", seating: "pass", hide_lessons: true };

/** @typedef {import("playwright-core").Page} Page */

/**
 * Runs in the page, and acts at a context's first load. Playwright's `storageState` would open a page of its own.
 * @param {{origin: string, texts: Record<string, string>}} storage
 */
function fillStorage({ origin, texts }) {
  if (location.origin !== origin || document.cookie.includes("filled")) return;
  document.cookie = "filled=yes; path=/; max-age=999999999";
  Object.assign(localStorage, texts);
}

/**
 * Has the site at `url` find these texts in local storage, by key.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 * @param {Record<string, string>} texts
 */
export async function storing(context, url, texts) {
  await context.addInitScript(fillStorage, { origin: new URL(url).origin, texts });
}

/**
 * Opens the first screen in a browser context of its own.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {object} [options]
 * @param {object} [options.record] The saved game to find there.
 * @param {object} [options.settings] Animations and lessons are off and the device is passed, unless these say otherwise.
 * @param {import("playwright-core").BrowserContextOptions} [options.device]
 * @param {Record<string, string>} [options.storage] Other texts to find in local storage, by key.
 * @param {boolean} [options.hurried] The page's pauses end at once, unless this is false.
 * @param {(context: import("playwright-core").BrowserContext) => Promise<unknown>} [options.prepare]
 *   Runs before the page loads.
 */
export async function visit(browser, url, options = {}) {
  const { record, settings = {}, device = {}, storage = {}, hurried = true, prepare } = options;
  const stored = { "jamaica.settings": { ...PLAIN_SETTINGS, ...settings }, "jamaica.game": record };
  const texts = Object.entries(stored).flatMap(([key, value]) => (value ? [[key, JSON.stringify(value)]] : []));
  const context = await browser.newContext({ ...TABLET, serviceWorkers: "block", ...device });
  await storing(context, url, { ...Object.fromEntries(texts), ...storage });
  if (hurried) await context.addInitScript(hurry);
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(url);
  await page.getByTestId("start").waitFor();
  return page;
}

/**
 * The record in local storage.
 * @param {Page} page
 */
export async function savedGame(page) {
  return JSON.parse((await page.evaluate('localStorage.getItem("jamaica.game")')) ?? "null");
}

/**
 * Waits until a person is asked something, or the game is over.
 * @param {Page} page
 */
export async function asked(page) {
  await page.waitForFunction((selector) => document.querySelector(selector), ASKED, { polling: 10 });
}

/**
 * Goes on with the saved game from the first screen, as far as its first question or its results.
 * @param {Page} page
 */
export async function resume(page) {
  await page.getByTestId("resume").dispatchEvent("click");
  await asked(page);
  return page;
}

/**
 * Takes the device at a hand-over.
 * @param {Page} page
 */
export async function takeDevice(page) {
  await page.getByTestId("handover").getByRole("button").tap();
  await asked(page);
}
