// A table of several devices: a site with a broker, a host, and guests in browser contexts of their own.
import { once } from "node:events";
import { createSite } from "../../../scripts/lib/site.js";
import { TABLET } from "./chromium.js";
import { PLAIN_SETTINGS, storing, visit } from "./game.js";
import { DIST } from "./server.js";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").Browser} Browser */

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, locale: "en-GB" };

/** What `scripts/play --lan` serves, but on loopback alone. */
export async function serveWithBroker() {
  const { server, close } = await createSite(DIST, { lan: true, findAddress: () => undefined });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://127.0.0.1:${port}/`, port, close };
}

/**
 * Opens a game for its guests.
 * @param {Browser} browser
 * @param {string} url
 * @param {object} record
 * @param {Parameters<typeof visit>[2]} [options]
 */
export async function openTable(browser, url, record, options = {}) {
  const game = { ...record, seating: "devices" };
  const host = await visit(browser, url, { hurried: false, device: TABLET, ...options, record: game });
  await host.getByTestId("resume").click();
  return host;
}

/** @param {Page} host */
export async function invitation(host) {
  return `${await host.getByTestId("invite").getAttribute("href")}`;
}

/**
 * Follows an invitation on a phone that has never had the game.
 * @param {Browser} browser
 * @param {string} link
 * @param {Parameters<typeof visit>[2]} [options]
 */
export async function follow(browser, link, { settings = {}, device = {}, prepare } = {}) {
  const context = await browser.newContext({ ...PHONE, serviceWorkers: "block", ...device });
  await storing(context, link, { "jamaica.settings": JSON.stringify({ ...PLAIN_SETTINGS, ...settings }) });
  await prepare?.(context);
  const page = await context.newPage();
  await page.goto(link);
  return page;
}

/**
 * The same, and takes the proposed seat.
 * @param {Browser} browser
 * @param {string} link
 * @param {Parameters<typeof visit>[2]} [options]
 */
export async function join(browser, link, options) {
  const guest = await follow(browser, link, options);
  await guest.getByTestId("join").click();
  await guest.getByTestId("standing").waitFor();
  return guest;
}

/**
 * Runs in the page: the guard's pause and the time for an undo end at once. The timers for packets keep their time,
 * or a device would spin on them.
 */
export function hurryTheTable() {
  const wait = window.setTimeout.bind(window);
  /** @type {(action: TimerHandler, delay?: number) => number} */
  const setTimeout = (action, delay = 0) => wait(action, [400, 2300].includes(delay) ? 0 : delay);
  Object.assign(window, { setTimeout });
}
