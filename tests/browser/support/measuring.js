// A page that is only measured, and so can do without most of what takes time.
import { asked, PLAIN_SETTINGS } from "./game.js";

/** Runs in the page: leaves out the pictures, whose boxes stay, and all that no layout depends on. */
export function strip() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    .i, .portrait { border-radius: 50%; background: black }
    .canvas > :not(.fleet, .spaces), .chart:not(:has(~ .overlays > .banner)) .spaces { display: none }
    main:has(~ dialog[open]) { content-visibility: hidden }
    html { opacity: 0 }`);
  document.adoptedStyleSheets.push(sheet);
  addEventListener("DOMContentLoaded", () => document.querySelector(".sprite")?.remove());
}

export const id = (testId) => `[data-testid=${testId}]`;

/** Runs in the page. A click by script has no place, so no guard delays the next. */
async function click(selector) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await new Promise((go) => setTimeout(go, 10))) {
    const control = document.querySelector(`:is(${selector}):enabled`);
    if (control) return control.click();
  }
  throw new Error(`There is no ${selector}`);
}

export async function press(page, ...selectors) {
  for (const selector of selectors) await page.evaluate(click, selector);
}

/** Goes on with `record` in a page that is already open, which takes half the time of a new one. */
export async function reopen(page, record, settings) {
  const stored = {
    "jamaica.game": JSON.stringify(record),
    "jamaica.settings": JSON.stringify({ ...PLAIN_SETTINGS, muted: true, ...settings }),
  };
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
  await page.reload();
  await press(page, id("resume"));
  await asked(page);
}

/** Sends a command of the DevTools protocol. */
export async function emulate(page, command, parameters) {
  page.device ??= await page.context().newCDPSession(page);
  await page.device.send(command, parameters);
}

/** `screen` is such as "390x664". Playwright's own resizing also moves a window, which takes several times as long. */
export function resize(page, screen) {
  const [width, height] = screen.split("x").map(Number);
  return emulate(page, "Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
}
