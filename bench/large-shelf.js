// What years of play cost: each screen with 1,000 finished games and 10,000 races, and with none.
import { launch } from "../tests/browser/support/chromium.js";
import { asked, takeDevice, visit } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { CASES, opening } from "../tests/browser/support/situations.js";
import { hardware, summary } from "./support/figures.js";
import { timed } from "./support/stopwatch.js";

/** @typedef {import("playwright-core").Page} Page */

const RUNS = 3;
const GAMES = 1_000;
const RACES = 10_000;
const HOUR = 3_600_000;
const NAMES = ["Anne", "Mary", "John", "Edward"];

const server = await serve();
const browser = await launch();

/** @param {number} number */
const hex = (number) => number.toString(16).padStart(16, "0");

/** @param {string} testId */
const id = (testId) => `[data-testid=${testId}]`;

/** Opening the logbook counts the games in, which brings it to RACES. */
function backup() {
  const finished = CASES.filter(({ position }) => "awaiting" in position && position.awaiting === null);
  const began = Date.now() - RACES * HOUR;
  const lines = Array.from({ length: RACES - GAMES }, (_, race) => {
    const finishers = NAMES.map((_, rank) => [NAMES[(race + rank) % NAMES.length], 30 - rank, rank + 1, 75, null]);
    return `${JSON.stringify([hex(race), Math.floor((began + race * HOUR) / 60_000), 1, null, ...finishers])}\n`;
  });
  const games = Array.from({ length: GAMES }, (_, game) => ({
    time: began + (RACES - GAMES + game) * HOUR,
    text: JSON.stringify({ ...finished[game % finished.length].record, id: hex(game) }),
  }));
  return JSON.stringify({ format: "jamaica-backup", version: 1, logbook: lines.join(""), games });
}

/** The page fills its own storage, from a backup. */
async function fullStorage() {
  const page = await visit(browser, server.url);
  page.setDefaultTimeout(300_000);
  const file = { name: "backup.json", mimeType: "application/json", buffer: Buffer.from(backup()) };
  const time = await timed(page, id("restored"), () => page.getByTestId("import").setInputFiles(file));
  console.log(`Opening the backup: ${time.toFixed(0)} ms. ${await page.getByTestId("restored").textContent()}`);
  if (await page.getByTestId("not-restored").count()) throw new Error("The storage has not taken the whole backup");
  await page.getByTestId("close").dispatchEvent("click");
  await page.getByTestId("logbook").dispatchEvent("click");
  await page.getByTestId("career").waitFor();
  /** @type {Record<string, string>} */
  const storage = await page.evaluate(() => ({ ...localStorage }));
  await page.context().close();
  // The worker would grade the games in the background, which a family's logbook has long had done.
  const graded = storage["jamaica.logbook"].replace(/(,-?\d+,\d+),null,/g, "$1,75,");
  console.log(`The storage holds ${(Object.entries(storage).flat().join("").length / 1e6).toFixed(1)} M characters`);
  return { ...storage, "jamaica.logbook": graded };
}

/** Runs in the page: when the first screen was drawn, in milliseconds since the load began. */
function timeFirstScreen() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-testid=start]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(window, { firstScreen: performance.now() })));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * Milliseconds from a keystroke to the end of the next frame.
 * @param {Page} page
 */
function keystroke(page) {
  return page.getByTestId("sail-as").evaluate(async (field) => {
    const start = performance.now();
    /** @type {HTMLInputElement} */ (field).value += "x";
    field.dispatchEvent(new Event("input", { bubbles: true }));
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  });
}

/**
 * One visit, with the milliseconds that each part of it took.
 * @param {Record<string, string>} storage
 * @returns {Promise<Record<string, number>>}
 */
async function measure(storage) {
  const page = await visit(browser, server.url, { storage, record: opening() });
  // A click by script has no place, so no guard delays the next.
  const press = (/** @type {string} */ testId) => page.locator(`${id(testId)}:enabled`).dispatchEvent("click");
  const leave = async () => {
    await press("menu");
    await press("leave");
  };
  await page.addInitScript(timeFirstScreen);
  await page.reload();
  const firstScreen = Number(await (await page.waitForFunction("window.firstScreen")).jsonValue());

  const shelf = await timed(page, id("current-game"), () => press("shelf"));
  await press("close");
  const logbook = await timed(page, id("restore"), () => press("logbook"));
  await press("close");

  await press("resume");
  await asked(page);
  await takeDevice(page);
  await page.locator(".hand .card").first().click();
  const saving = await timed(page, id("handover"), () => page.getByTestId("confirm").click());
  await leave();
  const starting = await timed(page, "main.play", () => press("start"));
  await leave();

  // The keystroke completes a name whose first try is under way, so that its game is looked up.
  await press("daily");
  await page.getByTestId("sail-as").fill("Annex");
  await press("start-daily");
  await page.locator("main.play").waitFor();
  await leave();
  await press("daily");
  await page.getByTestId("sail-as").fill("Anne");
  const typing = await keystroke(page);
  await page.context().close();
  return {
    "the first screen": firstScreen,
    "the shelf": shelf,
    "the logbook": logbook,
    "a keystroke in the name": typing,
    "starting a game": starting,
    "playing a card, saved": saving,
  };
}

const storages = { "An empty storage": {}, [`${GAMES} games and ${RACES} races`]: await fullStorage() };
for (const [name, storage] of Object.entries(storages)) {
  /** @type {Record<string, number>[]} */
  const runs = [];
  for (let run = 0; run < RUNS; run++) runs.push(await measure(storage));
  console.log(name);
  for (const what of Object.keys(runs[0])) console.log(`  ${what.padEnd(24)} ${summary(runs.map((run) => run[what]))}`);
}
console.log(hardware(browser));

await browser.close();
await server.close();
