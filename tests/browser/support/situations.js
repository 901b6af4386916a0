// Situations from the recorded games, and a player who makes for the finish.
import { CASES, CHOICE, visit } from "./game.js";

/** @typedef {import("playwright-core").Page} Page */

/**
 * A recorded game, whole or cut short.
 * @param {string} name The first word of the case's name.
 * @param {number} [steps]
 */
export function recorded(name, steps) {
  const { record } = CASES.find((game) => game.name.split(" ")[0] === name);
  return { ...record, steps: record.steps.slice(0, steps) };
}

/**
 * A game that has not begun.
 * @param {(string | null)[]} bots A level for each seat, or null for a person.
 */
export function newGame(bots) {
  const names = ["Anne", "Mary", "Jack", "Grace", "Edward", "Olivier"];
  const seats = bots.map((bot, seat) => ({ name: names[seat], ...(bot && { bot }) }));
  return { format: "jamaica-record", version: 1, seats, steps: [] };
}

/** Each question at a table of six, in the fullest form that the recorded games have. */
export const QUESTIONS = {
  cards: recorded("6p-1022", 547),
  lane: recorded("6p-1010", 142),
  target: recorded("6p-1004", 288),
  powder: recorded("6p-1016", 937),
  sabre: recorded("6p-1004", 866),
  reward: recorded("6p-1004", 920),
  dump: recorded("6p-1004", 810),
  pay: recorded("6p-1010", 94),
};

/** Runs in the page: its pauses, of up to four seconds, end at once. The worker keeps the time it is allowed. */
export function hurry() {
  const wait = window.setTimeout.bind(window);
  /** @type {(action: TimerHandler, delay?: number) => number} */
  const setTimeout = (action, delay = 0) => wait(action, delay <= 4000 ? 0 : delay);
  Object.assign(window, { setTimeout });
}

/**
 * Goes on with a saved game, as far as its first question or its results.
 * @param {import("playwright-core").Browser} browser
 * @param {string} url
 * @param {object} record
 * @param {Parameters<typeof visit>[2] & {prepare?: () => void}} [options] `prepare` runs in the page first.
 */
export async function sitDown(browser, url, record, { prepare = hurry, ...options } = {}) {
  const page = await visit(browser, url, { record, ...options });
  await page.evaluate(prepare);
  await page.getByTestId("resume").dispatchEvent("click");
  await asked(page);
  return page;
}

/**
 * Waits until a person has something to choose, or the game is over.
 * @param {Page} page
 */
export function asked(page) {
  return page.locator(`${CHOICE}:not([data-testid=skip]), [data-testid=results]`).first().waitFor();
}

/**
 * Takes the device at a hand-over.
 * @param {Page} page
 */
export async function takeDevice(page) {
  await page.getByTestId("handover").getByRole("button").click();
  await page.locator(`.hand ${CHOICE}`).first().waitFor();
}

/**
 * Runs in the page, in English: the control to press next, "over" at the results, or null while nothing is asked.
 * It prefers cards that sail ahead, which keeps games short.
 * @returns {HTMLElement | "over" | null}
 */
export function nextChoice() {
  if (document.querySelector("[data-testid=results]")) return "over";
  /** @param {string} selector */
  const live = (selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`.dock ${selector}[data-choice]:enabled`)]);
  const worth = { ahead: 3, food: 2, gold: 1, back: -5, Shortage: -7, curse: -9 };
  /** @param {HTMLElement} option */
  const merit = ({ ariaLabel }) =>
    Object.entries(worth).reduce((sum, [word, value]) => sum + value * ((ariaLabel ?? "").split(word).length - 1), 0);
  return live(".confirm")[0] ?? live(".options ").sort((a, b) => merit(b) - merit(a))[0] ?? null;
}

/**
 * A script that plays from inside the page, which spares a round trip for each tap, and resolves at the results.
 * @param {(control: HTMLElement) => void} [watch] Runs in the page before each tap.
 */
export function playing(watch = () => {}) {
  return `(async () => {
    for (let control; (control = (${nextChoice})()) !== "over"; ) {
      if (control) {
        (${watch})(control);
        control.click();
      }
      await new Promise((resolve) => setTimeout(resolve));
    }
  })()`;
}
