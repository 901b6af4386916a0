// Dropped frames while a ship sails, and how soon a tap is answered, on a slow device.
import { setTimeout as pause } from "node:timers/promises";
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { hardware, sum, summary } from "./support/figures.js";
import { nextChoice } from "../tests/browser/support/autoplay.js";
import { resume, visit } from "../tests/browser/support/game.js";
import { recorded } from "../tests/browser/support/situations.js";

const CPU_SLOWDOWN = 4;
const VOYAGES = 12;
const FRAME = 1000 / 60;
/** How long a finger stays down in a quick tap. */
const TAP = 70;
/** The browser reports no event that is quicker than this, so such a tap counts as this. */
const QUICKEST = 16;

/**
 * Runs in the page: keeps the gaps between the frames of each voyage, and the browser's own timing of each tap.
 * @param {number} durationThreshold
 */
function observe(durationThreshold) {
  const seen = {
    voyages: /** @type {number[][]} */ ([]),
    pointerdown: /** @type {number[]} */ ([]),
    click: /** @type {number[]} */ ([]),
  };
  const options = { type: "event", durationThreshold };
  new PerformanceObserver((events) => {
    for (const { name, duration } of events.getEntries()) {
      if (name === "pointerdown" || name === "click") seen[name].push(duration);
    }
  }).observe(options);

  document.addEventListener("animationstart", ({ target }) => {
    if (!(target instanceof Element && target.matches(".ship.sailing"))) return;
    const [voyage] = target.getAnimations();
    /** @type {number[]} */
    const times = [];
    requestAnimationFrame(function count(time) {
      times.push(time);
      if (target.isConnected && voyage?.playState === "running") requestAnimationFrame(count);
      else seen.voyages.push(times.slice(1).map((later, index) => later - times[index]));
    });
  });
  return seen;
}

const server = await serve();
const browser = await launch();
const page = await visit(browser, server.url, {
  record: recorded("6p-1010", 131),
  settings: { speed: "normal" },
  hurried: false,
});
await resume(page);
const devtools = await page.context().newCDPSession(page);
await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
const seen = await page.evaluateHandle(observe, QUICKEST);

let tapped = 0;
while ((await seen.evaluate(({ voyages }) => voyages.length)) < VOYAGES) {
  // Looking seldom keeps this script's own work out of the frames.
  const control = (await page.waitForFunction(nextChoice, null, { polling: 700, timeout: 180_000 })).asElement();
  const box = await control?.boundingBox();
  if (!box) break;
  const touchPoints = [{ x: box.x + box.width / 2, y: box.y + box.height / 2 }];
  await Promise.all([devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }), pause(TAP)]);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  tapped++;
}

const { voyages, pointerdown, click } = await seen.jsonValue();
const gaps = voyages.flat();
const dropped = sum(gaps.map((gap) => Math.max(Math.round(gap / FRAME) - 1, 0)));
/** @param {number[]} times */
const ofAllTaps = (times) => summary(Array.from({ length: tapped }, (_, tap) => times[tap] ?? QUICKEST));
console.log(`Six players at 1024×768, CPU slowed ${CPU_SLOWDOWN} times, drawn without a GPU`);
console.log(`Under sail: ${dropped} of ${dropped + gaps.length} frames dropped in ${voyages.length} voyages, limit 0`);
console.log(`Finger down to the pressed look on screen: ${ofAllTaps(pointerdown)}, limit 100 ms`);
console.log(`Finger up to the whole outcome on screen: ${ofAllTaps(click)}`);
console.log(hardware(browser));

await browser.close();
await server.close();
