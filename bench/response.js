// How soon a tap is answered on a slow device, by this build and by the first release in turn.
// Both get the same taps in the same positions, and the times are the browser's own, up to the frame on screen.
import { setTimeout as pause } from "node:timers/promises";
import { nextChoice } from "../tests/browser/support/autoplay.js";
import { launch } from "../tests/browser/support/chromium.js";
import { resume, visit } from "../tests/browser/support/game.js";
import { release, RELEASES, serve } from "../tests/browser/support/server.js";
import { QUESTIONS } from "../tests/browser/support/situations.js";
import { hardware, median, summary } from "./support/figures.js";
import { touch } from "./support/finger.js";

const CPU_SLOWDOWN = 4;
const RUNS = 3;
/** In milliseconds: long enough for the last tap's animations and guard to end. */
const BETWEEN_TAPS = 900;
/** The browser reports no event that is quicker than this, so such a tap counts as this. */
const QUICKEST = 16;
/** How many taps each question gets: six people choose cards, and the others are answered once. */
const TAPS = { cards: 19, lane: 2, target: 2, powder: 1, sabre: 2, reward: 2, dump: 2 };

/**
 * Runs in the page: keeps how long each touch and each click took.
 * @param {number} durationThreshold
 */
function watchEvents(durationThreshold) {
  /** @type {{name: string, duration: number}[]} */
  const seen = [];
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((events) => seen.push(...events.getEntries().map((it) => it.toJSON()))).observe(options);
  return seen;
}

/**
 * @param {string} url
 * @param {keyof typeof TAPS} question
 * @returns {Promise<{down: number, up: number}[]>}
 */
async function timeTaps(url, question) {
  const page = await visit(browser, url, {
    record: QUESTIONS[question],
    settings: { speed: "normal" },
    hurried: false,
  });
  await resume(page);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  const seen = await page.evaluateHandle(watchEvents, QUICKEST);
  const taps = [];
  await pause(BETWEEN_TAPS);
  while (taps.length < TAPS[question]) {
    const box = await (await page.waitForFunction(nextChoice, null, { polling: 300 })).asElement()?.boundingBox();
    if (!box) throw new Error(`The game has ended after the question "${question}"`);
    await touch(devtools, box);
    await pause(BETWEEN_TAPS);
    const events = await seen.evaluate((events) => events.splice(0));
    const [down, up] = ["pointerdown", "click"].map((type) => events.find(({ name }) => name === type)?.duration);
    taps.push({ down: down ?? QUICKEST, up: up ?? QUICKEST });
  }
  await page.context().close();
  return taps;
}

const browser = await launch();
const servers = [await serve(), await serve({ folder: release(RELEASES[0]) })];
/** @type {{down: number, up: number}[][]} */
const [now, first] = [[], []];
for (let run = 0; run < RUNS; run++) {
  for (const question of /** @type {(keyof typeof TAPS)[]} */ (Object.keys(TAPS))) {
    now.push(...(await timeTaps(servers[0].url, question)));
    first.push(...(await timeTaps(servers[1].url, question)));
  }
}

const [outcomes, firstOutcomes] = [now, first].map((taps) => taps.map(({ up }) => up));
const share = (/** @type {typeof median} */ figure) => (figure(outcomes) / figure(firstOutcomes)).toFixed(2);
console.log(`Six players at 1024×768, CPU slowed ${CPU_SLOWDOWN} times, drawn without a GPU`);
console.log(`Finger down to the pressed look on screen: ${summary(now.map(({ down }) => down))}, limit 100 ms`);
console.log(`Finger up to the whole outcome on screen: ${summary(outcomes)}`);
console.log(`The same in the first release: ${summary(firstOutcomes)}`);
console.log(`Share of its median: ${share(median)}`);
console.log(`Share of its worst: ${share((times) => Math.max(...times))}`);
console.log(hardware(browser));

await browser.close();
await Promise.all(servers.map((server) => server.close()));
