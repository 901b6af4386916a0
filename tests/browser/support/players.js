// A table to test at: recorded situations to start from, and the taps and glances of the people round it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, before } from "node:test";
import { deflateSync } from "node:zlib";
import { launch } from "./chromium.js";
import { CASES, CHOICE, savedGame, visit } from "./game.js";
import { serve } from "./server.js";

/** Every choice but "skip", which comes and goes by itself. */
const ANSWER = `${CHOICE}:not([data-testid=skip])`;

/** Ends the dock's guard and every pause at once. The worker's watchdog waits longer, and keeps its time. */
function hurry() {
  const wait = window.setTimeout;
  window.setTimeout = (then, delay, ...rest) => wait(then, delay < 2000 ? 0 : delay, ...rest);
}

/** One server and one browser for a test file. A test fails if its page throws. */
export function useSite() {
  let browser, server;
  before(async () => ([browser, server] = await Promise.all([launch(), serve()])));
  after(() => Promise.all([browser.close(), server.close()]));

  /** Opens the first screen. Beyond the options of `visit`: `init` runs in the page first, and `paused` stops its clock. */
  async function open(t, { init, paused = false, ...options } = {}) {
    const errors = [];
    async function prepare(context) {
      t.after(async () => {
        await context.close();
        assert.deepEqual(errors, []);
      });
      context.setDefaultTimeout(45_000);
      context.on("weberror", (failure) => errors.push(failure.error().message));
      await (paused ? context.clock.install({ time: 0 }) : context.addInitScript(hurry));
      for (const script of [init ?? []].flat()) await context.addInitScript(script);
      await options.prepare?.(context);
    }
    const settings = { muted: true, ...options.settings };
    const page = await visit(browser, server.url, {
      device: { reducedMotion: "reduce" },
      ...options,
      settings,
      prepare,
    });
    if (paused) await page.clock.pauseAt(3_600_000);
    return page;
  }

  /** Goes on with `record`, up to the first question for a person. */
  async function sitDown(t, record, options = {}) {
    const page = await open(t, { record, ...options });
    await tap(page, "resume");
    if (options.paused) await page.clock.runFor(400);
    await asked(page);
    return page;
  }

  return { open, sitDown };
}

/** The recorded game whose name starts with `id`. */
export const recorded = (id) => CASES.find(({ name }) => name.startsWith(id));

export const cut = (record, steps) => ({ ...record, steps: record.steps.slice(0, steps) });

/** The same game with bots in every seat but those of `people`. */
export const withBots = (record, people, bot = "mate") => ({
  ...record,
  seats: record.seats.map((seat, index) => (people.includes(index) ? seat : { ...seat, bot })),
});

/** The same game, had the lair held another treasure. */
export const withFind = (record, found, instead) => ({
  ...record,
  steps: record.steps.map((step) => (step.find === found ? { find: instead } : step)),
});

export const HANDS = [
  ["gold/gold", "food/powder", "forward/forward"],
  ["powder/gold", "forward/food", "backward/forward"],
  ["powder/food", "gold/forward", "forward/powder"],
];

/** Anne, Mary and John with these hands. Anne is Captain and has rolled 2 and 3; then come `steps`. */
export const opening = (steps = [], hands = HANDS) => ({
  format: "jamaica-record",
  version: 1,
  seats: [{ name: "Anne" }, { name: "Mary" }, { name: "John" }],
  steps: [{ captain: 0 }, ...hands.flat().map((draw) => ({ draw })), { roll: [2, 3] }, ...steps],
});

export const fragment = (text) => `#game=${deflateSync(text).toString("base64url")}`;

export async function tap(page, ...testIds) {
  for (const id of testIds) await page.getByTestId(id).tap();
}

/** Waits until a person is asked something, or the game is over. */
export async function asked(page) {
  const ready = `${ANSWER}, [data-testid=hide], [data-testid=results]`;
  await page.waitForFunction((selector) => document.querySelector(selector), ready, { polling: 10 });
}

export async function reload(page) {
  await page.reload();
  await tap(page, "resume");
  await asked(page);
}

export const prompt = (page) => page.getByTestId("prompt").locator("h1").textContent();

export const labels = (locator) => locator.evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));

export async function takeDevice(page) {
  await page.getByTestId("handover").getByRole("button").tap();
  await asked(page);
}

/** Selects the option with this name, or else the first, and confirms it. */
export async function choose(page, name = /./) {
  await page.locator(".dock .options").getByRole("button", { name }).first().tap();
  await tap(page, "confirm");
}

/** The recorded cards that the hand on screen shows, large or small, in alphabetical order. */
export function handShown(page) {
  return page.locator(".dock [data-secret] :is(.card, .mini)").evaluateAll((cards) => {
    const actions = (card) => [...card.querySelectorAll(card.matches(".mini") ? "use" : ".act use")];
    const name = (card) => actions(card).map((picture) => picture.getAttribute("href").slice(1));
    return cards.map((card) => name(card).join("/")).sort();
  });
}

export async function logLines(page) {
  await tap(page, "open-log");
  await page.getByTestId("log").waitFor();
  const lines = await page.getByTestId("log").locator("li").allTextContents();
  await tap(page, "close");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  return lines;
}

/**
 * Runs in the page, as a player in a hurry to get home: clicks so many choices, and then says where to touch next.
 * Says nothing once the results are up.
 */
async function nextTouch({ answer, clicks }) {
  const worth = (choice) => {
    const label = choice.getAttribute("aria-label") ?? "";
    const sum = (word) => [...label.matchAll(RegExp(`(\\d) ${word}`, "g"))].reduce((all, [, n]) => all + Number(n), 0);
    if (choice.matches("[data-testid=confirm], .pass")) return 100;
    if (!choice.matches(".card")) return -100;
    if (label.startsWith("Give a curse")) return -50;
    return sum("ahead") - sum("back") + (sum("food") + sum("gold")) / 2 - (label.includes("Shortage") ? 5 : 0);
  };
  const deadline = Date.now() + 120_000;
  while (!document.querySelector("[data-testid=results]")) {
    if (Date.now() > deadline) throw new Error(`Stuck at: ${document.querySelector(".dock")?.textContent}`);
    const [best] = [...document.querySelectorAll(answer)].sort((one, other) => worth(other) - worth(one));
    if (best && clicks-- <= 0) {
      const { x, y, width, height } = best.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      if (best.contains(document.elementFromPoint(...point))) return point;
    } else {
      best?.click();
    }
    await new Promise((resolve) => setTimeout(resolve));
  }
}

/** Plays by touching the dock's choices, until `done` says so or the results are up. */
export async function play(page, done, clicks = 0) {
  for (let touches = 0; touches < 1000; touches++) {
    const point = await page.evaluate(nextTouch, { answer: ANSWER, clicks });
    if (!point || (await done())) return;
    await page.touchscreen.tap(...point);
  }
  assert.fail("the game does not end");
}

/** Plays to the results. A real touch waits for a painted frame, so ten taps in eleven are plain clicks. */
export const playToTheEnd = (page) => play(page, () => false, 10);

/** Plays until the saved game has grown by `more` steps, and returns it. */
export async function playSteps(page, more = 1) {
  const goal = (await savedGame(page)).steps.length + more;
  await play(page, async () => (await savedGame(page)).steps.length >= goal);
  return savedGame(page);
}

export function stored(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** The texts on the shelf, the oldest first. */
export async function shelved(page) {
  const entries = Object.entries(await stored(page)).filter(([key]) => key.startsWith("jamaica.shelf."));
  return entries.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true })).map(([, text]) => text);
}

/** Opens a record, or any text, as a file from the first screen. */
export function importFile(page, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return page.getByTestId("import").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
}

/** The text of the file that "Save as a file" gives. */
export async function download(page, within = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(within, "download")]);
  return readFileSync(await file.path(), "utf8");
}
