// One quiet round of four people, from the throw to the first card turned up, in each seating, with real touches.
import { launch } from "../tests/browser/support/chromium.js";
import { card, fingersOn, own, pad } from "../tests/browser/support/flat.js";
import { resume, visit } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { newGame } from "../tests/browser/support/situations.js";

const SEATS = [0, 1, 2, 3];
/** The most taps that others may have to wait for. */
const LIMITS = { pass: Infinity, flat: 5, open: 9 };
/** What is touched next, by preference. The first card is selected only while the gold button is not ready. */
const CONTROLS = [
  "[data-testid=handover] [data-choice]",
  "[data-testid=throw]",
  "[data-testid=confirm]",
  "[data-testid=gather]",
  ".card[data-choice]",
  "[data-testid=peek][data-choice]",
].map((control) => `${control}:enabled`);

/**
 * Runs in the page: the selector of the control to touch, "over" once a card is up, or nothing while nothing is asked.
 * @param {string[]} controls
 */
function next(controls) {
  if (document.querySelector(".played")) return "over";
  // A shield lies where a finger has just been.
  if (document.querySelector(".shield, .station .state use[href$=tick]")) return null;
  return controls.find((control) => document.querySelector(control));
}

const server = await serve();
const browser = await launch();

console.log("A quiet round of four people. Taps made at the same time count once.");
console.log("seating  hand-overs  to the middle  taps waited for  at most");
for (const [seating, limit] of Object.entries(LIMITS)) {
  const page = await visit(browser, server.url, {
    record: { ...newGame(SEATS.map(() => null)), seating },
    settings: { speed: "normal", muted: true },
    device: { reducedMotion: "reduce" },
    hurried: false,
  });
  await resume(page);
  const fingers = await fingersOn(page);
  let [handOvers, gatherings, taps] = [0, 0, 0];
  for (;;) {
    const control = String(await (await page.waitForFunction(next, CONTROLS, { polling: 50 })).jsonValue());
    if (control === "over") break;
    if (++taps > 50) throw new Error(`The round does not end, with ${seating} seating`);
    if (control.includes("handover")) handOvers++;
    if (control.includes("gather")) gatherings++;
    if (control.includes("peek")) {
      // Everybody opens their hand, selects and confirms.
      const places = [SEATS.map(pad), SEATS.map((seat) => card(seat, 0)), SEATS.map((seat) => own(seat, "confirm"))];
      for (const together of places) {
        await fingers.tap(together);
        await page.waitForFunction(() => !document.querySelector(".shield"));
      }
      taps += places.length - 1;
    } else {
      await fingers.tap([control]);
    }
  }
  const most = Number.isFinite(limit) ? limit : "";
  const columns = [`${handOvers}`.padStart(12), `${gatherings}`.padStart(15), `${taps}`.padStart(17)];
  console.log(`${seating.padEnd(7)}${columns.join("")}${`${most}`.padStart(9)}${taps > limit ? "  too many" : ""}`);
  if (taps > limit) process.exitCode = 1;
  await page.context().close();
}

await browser.close();
await server.close();
