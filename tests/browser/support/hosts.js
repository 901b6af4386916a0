// Visits with a service worker, each to a host of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before } from "node:test";
import { launch, TABLET } from "./chromium.js";
import { serve } from "./server.js";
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

/** Resumes the game with bots, plays a round, and returns the path of the wasm file that their worker got. */
export async function playWithBots(page, tab = page) {
  await page.getByTestId("resume").click();
  await playRound(page);
  const loaded = await tab
    .workers()
    .find(isForBots)
    .evaluate(() => performance.getEntriesByType("resource").map((e) => e.name));
  return loaded
    .find((url) => url.endsWith(".wasm"))
    .split("/")
    .slice(-2)
    .join("/");
}

/** The version that a built site's index.html states. */
export const versionOf = (site) =>
  readFileSync(join(site, "index.html"), "utf8").match(/name="jamaica-version" content="(\w+)"/)[1];

export const workerWasmOf = (site) => `${versionOf(site)}/worker_bg.wasm`;

/** The page has started as this site's version, and gets this site's pictures. */
export async function assertRuns(page, site) {
  await page.locator("main").waitFor();
  assert.equal(await page.locator("meta[name=jamaica-version]").getAttribute("content"), versionOf(site));
  const picture = "art/jamaica.svg";
  const isSame = (await fetchText(page, picture)) === readFileSync(join(site, picture), "utf8");
  assert.ok(isSame, `${picture} is of another version`);
}

/** Keeps requests for a file waiting until `goOn` is called, and from then on gives each to `answer`. */
export function holdBack(server, file, answer) {
  let noteRequest, goOn;
  const asked = new Promise((resolve) => (noteRequest = resolve));
  const released = new Promise((resolve) => (goOn = resolve));
  const restore = server.intercept(file, async (_, response) => {
    noteRequest();
    await released;
    answer(response);
  });
  return { asked, goOn, restore };
}

/** Lets the service worker that is being installed go on, and waits until it has given up. */
export async function failedInstall(page, goOn) {
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.getRegistration());
  const worker = await page.waitForFunction((registration) => registration.installing, registration);
  goOn();
  await page.waitForFunction((worker) => worker.state === "redundant", worker);
}
