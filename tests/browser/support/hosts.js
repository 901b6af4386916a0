// Visits with a service worker, each to a host of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { readFolder } from "../../../scripts/lib/folder.js";
import { launch, TABLET } from "./chromium.js";
import { DIST, serve } from "./server.js";
import { makeTransparent } from "./suite.js";

export const WITH_BOTS = {
  format: "jamaica-record",
  version: 1,
  seats: [{ name: "Anne" }, { name: "Jack", bot: "mate" }, { name: "Mary", bot: "admiral" }],
  steps: [],
};

/** Call it at the top of a test file. What it returns gives a server and a browser profile that last as long as a test. */
export function useHosts() {
  let browser;
  before(async () => (browser = await launch()));
  after(() => browser.close());
  return async (t, serverOptions = {}, contextOptions = {}) => {
    const server = await serve(serverOptions);
    const context = await browser.newContext({ ...TABLET, reducedMotion: "reduce", ...contextOptions });
    await context.addInitScript(makeTransparent);
    t.after(() => Promise.all([context.close(), server.close()]));
    return { server, context };
  };
}

export const isForBots = (worker) => /\/worker[^/]*\.js$/.test(worker.url());

export async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await cached(page);
  return page;
}

export const cached = (page) => page.locator("html[data-offline=ready]").waitFor();
export const savedGame = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("jamaica.game")));
export const cacheNames = (page) => page.evaluate(() => caches.keys());
export const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
export const fetchText = (page, path) => page.evaluate(async (path) => (await fetch(path)).text(), path);
export const send = (page, type) => page.evaluate((type) => dispatchEvent(new Event(type)), type);
export const wipeCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
export const notCached = (page) => page.locator("html:not([data-offline])").waitFor();

/** Opens a page of another site that has the game in a frame, as itch.io has. */
export async function visitFramed(t, context, url) {
  const portal = await serve();
  t.after(() => portal.close());
  portal.intercept(/^\/$/, (_, response) => response.send(`<iframe src="${url}" width="1000" height="750">`));
  const page = await context.newPage();
  await page.goto(portal.url.replace("127.0.0.1", "localhost"));
  const frame = page.frames()[1];
  await cached(frame);
  return frame;
}

export async function saveGameWithBots(page) {
  await page.evaluate((record) => localStorage.setItem("jamaica.game", JSON.stringify(record)), WITH_BOTS);
  await page.goto(page.url());
  await cached(page);
}

/** Presses choices until every seat has played one more card. */
export async function playRound(page) {
  const cardsPlayed = async () => (await savedGame(page)).steps.filter((step) => "play" in step).length;
  const goal = (await cardsPlayed()) + WITH_BOTS.seats.length;
  for (let turn = 0; (await cardsPlayed()) < goal; turn++) {
    assert.ok(turn < 600, "the game is stuck");
    await page.$$eval("[data-choice]:enabled", (all) => {
      (all.find((choice) => choice.dataset.testid === "confirm") ?? all[0])?.click();
    });
    await page.waitForTimeout(100);
  }
}

/** Resumes the game with bots, plays a round, and returns the name of the wasm file that their worker got. */
export async function playWithBots(page, tab = page) {
  await page.getByTestId("resume").click();
  await playRound(page);
  const loaded = await tab
    .workers()
    .find(isForBots)
    .evaluate(() => performance.getEntriesByType("resource").map((e) => e.name));
  return loaded[0].split("/").pop();
}

export const workerWasmOf = (site) => Object.keys(readFolder(site)).find((path) => /^worker.*wasm$/.test(path));

export async function assertRuns(page, site) {
  assert.equal(await page.locator("meta[name=second]").count(), site === DIST ? 0 : 1);
  for (const path of ["art/jamaica.svg", "text/de.txt"]) {
    assert.ok(
      (await fetchText(page, path)) === readFileSync(join(site, path), "utf8"),
      `${path} is of another version`,
    );
  }
}

/** Lets the service worker that is being installed go on, and waits until it has given up. */
export async function failedInstall(page, goOn) {
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.getRegistration());
  const worker = await page.waitForFunction((registration) => registration.installing, registration);
  goOn();
  await page.waitForFunction((worker) => worker.state === "redundant", worker);
}
