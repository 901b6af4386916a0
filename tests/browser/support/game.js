// Opening the game and playing it as people would: by pressing what the dock offers.
import { readFileSync } from "node:fs";
import { TABLET } from "./chromium.js";

export const CHOICE = "[data-choice]:enabled";

/** The recorded games that the rule tests use too, each with its name, record and final position. */
export const CASES = readFileSync(new URL("../../games/legal.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

/**
 * Opens the first screen in a browser context of its own.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {object} [options]
 * @param {object} [options.record] The saved game to find there.
 * @param {object} [options.settings] Animations are off unless these say otherwise.
 * @param {import("playwright-core").BrowserContextOptions} [options.device]
 * @param {Record<string, string>} [options.storage] Other texts to find in local storage, by key.
 * @param {(context: import("playwright-core").BrowserContext) => Promise<unknown>} [options.prepare]
 *   Runs before the page loads.
 */
export async function visit(browser, url, { record, settings = {}, device = {}, storage = {}, prepare } = {}) {
  const stored = { "jamaica.settings": { speed: "instant", ...settings }, "jamaica.game": record };
  const localStorage = Object.entries(stored)
    .filter(([, value]) => value)
    .map(([name, value]) => ({ name, value: JSON.stringify(value) }))
    .concat(Object.entries(storage).map(([name, value]) => ({ name, value })));
  const storageState = { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] };
  const context = await browser.newContext({ ...TABLET, serviceWorkers: "block", storageState, ...device });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(url);
  await page.getByTestId("start").waitFor();
  return page;
}

/**
 * The record in local storage.
 * @param {import("playwright-core").Page} page
 */
export async function savedGame(page) {
  return JSON.parse((await page.evaluate('localStorage.getItem("jamaica.game")')) ?? "null");
}
