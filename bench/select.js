// What selecting a card costs the main thread, at a table of six.
// It reads the thread's own processor time, which leaves out the rasteriser and whatever else the machine is doing.
import { setTimeout as pause } from "node:timers/promises";
import { launch } from "../tests/browser/support/chromium.js";
import { resume, takeDevice, visit } from "../tests/browser/support/game.js";
import { QUESTIONS } from "../tests/browser/support/situations.js";
import { hardware, median } from "./support/figures.js";
import { touch } from "./support/finger.js";
import { serveSites } from "./support/sites.js";

const RUNS = 3;
const TAPS = 15;
/** In milliseconds: long enough for a tap's frames and its guard to end. */
const BETWEEN_TAPS = 600;
/** The DevTools protocol's metrics. The first includes the others. */
const METRICS = {
  "in all": "TaskDuration",
  script: "ScriptDuration",
  style: "RecalcStyleDuration",
  layout: "LayoutDuration",
};

/** @typedef {Record<string, number>} Cost Milliseconds, by metric. */

/** @param {import("playwright-core").CDPSession} devtools */
async function readMetrics(devtools) {
  const { metrics } = await devtools.send("Performance.getMetrics");
  return Object.fromEntries(metrics.map(({ name, value }) => [name, value * 1000]));
}

/**
 * Selects the hand's cards in turn.
 * @param {string} url
 */
async function selectCards(url) {
  // Moving decoration would be counted as the tap's cost.
  const page = await visit(browser, url, {
    record: QUESTIONS.cards,
    hurried: false,
    device: { reducedMotion: "reduce" },
  });
  await resume(page);
  await pause(BETWEEN_TAPS);
  await takeDevice(page);
  await pause(BETWEEN_TAPS);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const cards = await page.locator(".hand .card").all();
  /** @type {Cost[]} */
  const costs = [];
  for (let tap = 0; tap < TAPS; tap++) {
    const card = cards[tap % cards.length];
    const box = await card.boundingBox();
    if (!box) throw new Error("The hand is not on screen");
    const before = await readMetrics(devtools);
    await touch(devtools, box);
    await pause(BETWEEN_TAPS);
    const after = await readMetrics(devtools);
    if ((await card.getAttribute("aria-pressed")) !== "true") throw new Error("A tap did not select its card");
    costs.push(Object.fromEntries(Object.values(METRICS).map((name) => [name, after[name] - before[name]])));
  }
  await page.context().close();
  return costs;
}

const browser = await launch();
const sites = (await serveSites()).map((site) => ({ ...site, costs: /** @type {Cost[]} */ ([]) }));
for (let run = 0; run < RUNS; run++) {
  for (const { server, costs } of sites) costs.push(...(await selectCards(server.url)));
}

console.log(`Selecting a card, six players at 1024×768: the main thread's time, median of ${RUNS * TAPS} taps`);
for (const { name, server, costs } of sites) {
  const parts = Object.entries(METRICS).map(
    ([label, metric]) => `${median(costs.map((cost) => cost[metric])).toFixed(1)} ms ${label}`,
  );
  console.log(`${name.padEnd(12)}${parts.join(", ")}`);
  await server.close();
}
console.log(hardware(browser));
await browser.close();
