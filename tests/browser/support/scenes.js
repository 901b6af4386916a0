// Every screen, panel and kind of question, and the way to it from the first screen.
import { PLAIN_SETTINGS } from "./game.js";
import { BEFORE_THE_COUNT, fault, fragment, opening, QUESTIONS, recorded, withBots, withFind } from "./situations.js";

const FINISHED = recorded("2p-1006");
const UNFINISHED = recorded("3p-1025");
const CHOSEN = opening([{ morning: 2 }, { play: "gold/gold" }, { play: "powder/gold" }, { play: "powder/food" }]);
const CURSED = withFind(recorded("2p-1066"), "+5", "-4");
const SHELF = {
  "jamaica.shelf.1": JSON.stringify(FINISHED),
  "jamaica.shelf.2": JSON.stringify(QUESTIONS.lane).slice(0, -8),
};

const TAKE = "[data-testid=handover] button";
const FIRST_OPTION = ".options button";
const GIVE_A_CURSE = ".options .pick:nth-last-child(2)";

const follow = (text) => (page) => page.evaluate((hash) => (location.hash = hash), fragment(text));

const shellSays = (notes) => (page) =>
  page.evaluate((notes) => {
    Object.assign(document.documentElement.dataset, notes);
    dispatchEvent(new Event("jamaica:shell"));
  }, notes);

const anotherTabSaves = (record) => (page) =>
  page.evaluate((text) => {
    localStorage.setItem("jamaica.game", text);
    dispatchEvent(new StorageEvent("storage"));
  }, JSON.stringify(record));

const refuseWrites = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The storage is full", "QuotaExceededError");
    };
  });

const waitForATreasure = (page) =>
  page.evaluate(async () => {
    for (let ticks = 0; ticks < 300 && !document.querySelector("[data-testid=turn-over]"); ticks++)
      await window.pass(100);
  });

const looksAs = (name) => (page) => page.getByTestId("who-looks").getByRole("button", { name }).dispatchEvent("click");

const TAUGHT = { hide_lessons: false };
const UNSAVED = [refuseWrites, "confirm", shellSays({ update: "ready" })];
const at = (record, shows, ...path) => ({ record, shows, path: ["resume", ...path] });

/** A step of a `path` is a test id or a selector to click, or a function. `shows` is there once the scene is. */
export const SCENES = {
  "first screen": { record: UNFINISHED, shows: "install", path: [shellSays({ install: "ios", update: "ready" })] },
  "damaged save": { storage: { "jamaica.game": SHELF["jamaica.shelf.2"] }, shows: "damaged" },
  "shuffled waters": { shows: "deal", path: ["setup", "options-island", "island-tortuga", "[role=switch]"] },
  "setting up": { shows: "back", path: ["setup"] },
  "house rules": { shows: "[role=switch]", path: ["setup", "options-house-rules"] },
  rules: { shows: ".chapter", path: ["menu", "menu-rules"] },
  campaign: { shows: "campaign-map", path: ["campaign"] },
  stage: { shows: "briefing", path: ["campaign", "stage-crowd"] },
  shelf: { record: UNFINISHED, storage: SHELF, shows: "shelved", path: ["shelf"] },
  deleting: { record: UNFINISHED, storage: SHELF, shows: "delete-for-good", path: ["shelf", "delete"] },
  "storage risk": { shows: "storage-risk", path: [shellSays({ install: "ios" }), "install"] },
  refusal: { shows: "refusal", path: [follow(SHELF["jamaica.shelf.2"])] },
  "old link": { record: UNFINISHED, shows: "old-link", path: [follow(JSON.stringify(recorded("3p-1025", 16)))] },
  "first voyage": { shows: "note", path: ["learn", ".dock .confirm"] },
  logbook: { storage: SHELF, shows: "rename", path: ["logbook", "remove-name"] },
  invitation: { shows: "invitation", path: ["daily"] },

  "a first game's opening": { settings: TAUGHT, shows: "intro", path: ["start", "next-page", "next-page"] },
  lesson: { ...at(QUESTIONS.dump, "lesson", FIRST_OPTION), settings: TAUGHT },
  "hand-over": at(opening(), "handover"),
  "dice and card": at(opening(), "swap", TAKE, FIRST_OPTION),
  "a preview's details": at(opening(), "preview", TAKE, FIRST_OPTION, "why"),
  hint: at(opening(), "others", TAKE, "hint"),
  gathering: at(CHOSEN, "gather"),
  "a turn on show": { ...at(CHOSEN, "skip", "gather"), settings: { speed: "slow" } },
  lane: at(QUESTIONS.lane, "confirm", FIRST_OPTION),
  "a move to take back": at(fault("lane-undo"), "undo", "gather", ".options .pick:last-child", "confirm"),
  "fall-back": at(fault("fallback-same-label"), "confirm", FIRST_OPTION),
  target: at(QUESTIONS.target, "confirm", FIRST_OPTION),
  powder: at(QUESTIONS.powder, ".stepper"),
  sabre: at(QUESTIONS.sabre, "confirm", FIRST_OPTION),
  reward: at(QUESTIONS.reward, "confirm", FIRST_OPTION),
  curse: at(CURSED, ".hand[data-secret]", GIVE_A_CURSE, "confirm", TAKE, FIRST_OPTION),
  dump: at(QUESTIONS.dump, "confirm", FIRST_OPTION),
  pay: { ...at(QUESTIONS.pay, ".shares"), settings: { ask_split: true } },
  throw: at({ ...opening(), seating: "open", steps: opening().steps.slice(0, -1) }, "throw"),
  "private look": at(opening(), "hide", "look", "[data-testid=who-looks] button", TAKE),
  "a lost treasure": at(fault("reminder-stolen"), ".stash .lost", "look-offer", looksAs("Lea"), TAKE),

  menu: at(UNFINISHED, "leave", "menu"),
  seating: at(UNFINISHED, "players", "menu", "seats"),
  "opening the cards": at(UNFINISHED, "reveals", "menu", "seats", "seating-open"),
  paused: { ...at(CHOSEN, "banner", "gather", "pause"), settings: { speed: "slow" } },
  log: at(UNFINISHED, "log", "open-log"),
  "in words": at(UNFINISHED, "dialog[open]", "menu", "in-words"),
  "about a ship": at(UNFINISHED, "dialog[open]", ".player .heading"),
  "who looks": at(UNFINISHED, "who-looks", "look"),
  sharing: at(UNFINISHED, "link", "menu", "share"),
  "not saved": at(UNFINISHED, "not-saved", ...UNSAVED),
  "unsaved update": at(UNFINISHED, "unsaved-update", ...UNSAVED, "update"),
  overtaken: at(UNFINISHED, "overtaken", anotherTabSaves(CHOSEN)),

  count: { ...at(BEFORE_THE_COUNT, "turn-over", waitForATreasure), settings: { speed: "fast" } },
  results: at(FINISHED, "results"),
  "final board": at(FINISHED, "to-results", "final-board"),
  replay: at(FINISHED, "story", "review", "last"),
  "taking a seat": at(withBots(FINISHED, []), "take-seat", "review", "try-here"),
  analysis: at(FINISHED, "analysis", "review"),
  puzzle: at(FINISHED, "puzzle", "review", (page) => arrival(page, "[data-testid=puzzles]", 120_000), "puzzles"),
};

/** Runs in the page: only `pass` moves time on. Playwright's clock would replay all its moves at each reload. */
function holdTimers() {
  const timers = new Map();
  let [now, last] = [0, 0];
  window.setTimeout = (action, delay = 0) => (timers.set(++last, { action, due: now + delay }), last);
  window.clearTimeout = (id) => timers.delete(id);
  window.pass = async (milliseconds) => {
    for (const end = now + milliseconds; now < end;) {
      now += 10;
      for (const [id, { action, due }] of timers) {
        if (due <= now && timers.delete(id)) await action();
      }
    }
  };
}

/** The suite's options for a page that is to `enter` scenes. */
export const TOURING = { hurried: false, prepare: (context) => context.addInitScript(holdTimers) };

export const pass = (page, milliseconds) => page.evaluate((time) => window.pass(time), milliseconds);

const selectorOf = (mark) => (/^[\w-]+$/.test(mark) ? `[data-testid=${mark}]` : mark);

const arrival = (page, selector, timeout) =>
  page.waitForFunction((selector) => Boolean(document.querySelector(selector)), selector, { timeout });

/** Loads the page anew with the scene's storage, and goes there. */
export async function enter(page, { record, storage, settings, path = [], shows }) {
  const stored = {
    "jamaica.settings": JSON.stringify({ ...PLAIN_SETTINGS, muted: true, ...settings }),
    ...(record && { "jamaica.game": JSON.stringify(record) }),
    ...storage,
  };
  await page.evaluate((stored) => {
    localStorage.clear();
    Object.assign(localStorage, stored);
  }, stored);
  await page.reload();
  await arrival(page, "main");
  for (const step of path) {
    if (typeof step === "function") await step(page);
    else await page.evaluate((selector) => document.querySelector(selector).click(), selectorOf(step));
    await pass(page, 450);
  }
  await arrival(page, selectorOf(shows), 120_000);
}
