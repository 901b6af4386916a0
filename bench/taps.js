// Taps per player per round, over whole games of four people. They take every proposal and never swap the dice.
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { sum } from "./support/figures.js";
import { playing } from "../tests/browser/support/autoplay.js";
import { resume, savedGame, visit } from "../tests/browser/support/game.js";
import { newGame } from "../tests/browser/support/situations.js";

const GAMES = 5;
const PEOPLE = [null, null, null, null];

/**
 * Runs in the page: notes what a tap is for.
 * @param {HTMLElement} control
 */
function note(control) {
  const purposes = {
    "[data-testid=handover]": "taking the device",
    "[data-testid=gather]": "turning up the cards",
    ".hand[role=group]": "selecting and confirming a card",
    "[data-testid=battle]": "battles",
  };
  const found = Object.entries(purposes).find(([selector]) => control.closest("main")?.querySelector(selector));
  performance.mark(found?.[1] ?? "lanes, targets and dumps");
}

const server = await serve();
const browser = await launch();

/** @type {Map<string, number>} */
const taps = new Map();
let rounds = 0;
for (let game = 0; game < GAMES; game++) {
  const page = await visit(browser, server.url, { record: newGame(PEOPLE), device: { reducedMotion: "reduce" } });
  await resume(page);
  await page.evaluate(() => performance.clearMarks());
  await page.evaluate(playing(note));
  for (const purpose of await page.evaluate(() => performance.getEntriesByType("mark").map(({ name }) => name))) {
    taps.set(purpose, (taps.get(purpose) ?? 0) + 1);
  }
  rounds += (await savedGame(page)).steps.filter((/** @type {object} */ step) => "roll" in step).length;
  await page.context().close();
}

/** @param {number} count */
const each = (count) => (count / rounds / PEOPLE.length).toFixed(2);
console.log(`Taps per player per round, over ${GAMES} games of ${rounds} rounds in all`);
for (const [purpose, count] of taps) console.log(`${each(count)}  ${purpose}`);
console.log(`${each(sum([...taps.values()]))}  in all`);

await browser.close();
await server.close();
