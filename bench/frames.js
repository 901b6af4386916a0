// Dropped frames while a ship sails, on a slow device.
import { nextChoice } from "../tests/browser/support/autoplay.js";
import { launch } from "../tests/browser/support/chromium.js";
import { resume, visit } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { recorded } from "../tests/browser/support/situations.js";
import { hardware, sum } from "./support/figures.js";

const CPU_SLOWDOWN = 4;
const MOVES = 12;
const FRAME = 1000 / 60;

/** Runs in the page: keeps the gaps between the frames of each move. */
function watchMoves() {
  /** @type {number[][]} */
  const moves = [];
  document.addEventListener("animationstart", ({ target }) => {
    if (!(target instanceof Element && target.matches(".ship.sailing"))) return;
    const [sailing] = target.getAnimations();
    /** @type {number[]} */
    const times = [];
    requestAnimationFrame(function count(time) {
      times.push(time);
      if (target.isConnected && sailing?.playState === "running") requestAnimationFrame(count);
      else moves.push(times.slice(1).map((later, index) => later - times[index]));
    });
  });
  return moves;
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
const seen = await page.evaluateHandle(watchMoves);

while ((await seen.evaluate((moves) => moves.length)) < MOVES) {
  // Looking seldom keeps this script's own work out of the frames.
  const control = (await page.waitForFunction(nextChoice, null, { polling: 700, timeout: 180_000 })).asElement();
  if (!control) break;
  await control.dispatchEvent("click");
}

const moves = await seen.jsonValue();
const gaps = moves.flat();
const dropped = sum(gaps.map((gap) => Math.max(Math.round(gap / FRAME) - 1, 0)));
console.log(`Six players at 1024×768, CPU slowed ${CPU_SLOWDOWN} times, drawn without a GPU`);
console.log(`Under sail: ${dropped} of ${dropped + gaps.length} frames dropped in ${moves.length} moves, limit 0`);
console.log(hardware(browser));

await browser.close();
await server.close();
