// Starts the system's Chromium: the one that CHROMIUM names, or else the one on PATH.
import { execSync } from "node:child_process";
import { chromium } from "playwright-core";

/** Options for `browser.newContext` that stand for the tablet which the game is designed for. */
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, locale: "en-GB" };

/**
 * @param {string[]} [flags]
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch(flags = []) {
  const search = 'command -v "${CHROMIUM:-chromium-headless-shell}" || command -v "${CHROMIUM:-chromium}"';
  const executablePath = execSync(search, { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic", ...flags] });
}
