// Every kind of prompt and panel, on the screens that browsers leave, in each language: all of it can be read.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { exposeToHitTests, flaws } from "./support/flaws.js";
import { asked } from "./support/game.js";
import { emulate, id, press, reopen, resize, strip } from "./support/measuring.js";
import { BEFORE_THE_COUNT, QUESTIONS, fault, fragment, onTortuga, recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const site = useSite();

const PHONES = ["390x664", "375x553", "667x375", "844x340"];
const SCREENS = [...PHONES, "1024x690"];
const LARGER = ["1024x768", "768x1024", "1440x900"];
/** A laptop at 300%. */
const ZOOMED = ["455x210", "640x310"];
const LANGUAGES = ["de", "fr", "en"];
/** For a second example of a kind, the language with the longest words will do. */
const GERMAN = { languages: ["de"] };
const NAMES = ["Wilhelmina", "Maximiliane", "Bartholomäus", "Wolfhammer", "Annemarie", "Momme"];
const OPTIONS = ".options button.card:enabled";

const { steps } = recorded("6p-1010");
const BEFORE_A_ROLL = recorded(
  "6p-1010",
  steps.findIndex((step, index) => index > 60 && step.roll),
);

const renamed = (record) => ({ ...record, seats: record.seats.map((seat, at) => ({ ...seat, name: NAMES[at] })) });
const withOpenCards = (record) => ({ ...record, seating: "open" });

const appears = (page, selector) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 20, timeout: 120_000 });

const sitDown = (page, record, settings) => reopen(page, renamed(record), { language: "de", ...settings });

async function takeDevice(page) {
  await press(page, ".handover button");
  await asked(page);
}

/** Stops the page's timers once `selector` is on show, which keeps it there. */
function holdAt(page, selector) {
  return page.evaluate((selector) => {
    const wait = window.setTimeout;
    window.setTimeout = (action, delay) => wait(() => (delay && document.querySelector(selector)) || action(), delay);
  }, selector);
}

/** Runs in the page. It does as another tab would, since the menu would take the place of an open panel. */
async function speak(language) {
  if (document.documentElement.lang === language) return;
  const key = "jamaica.settings";
  const newValue = JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), language });
  localStorage[key] = newValue;
  dispatchEvent(new StorageEvent("storage", { key, newValue, storageArea: localStorage }));
  for (const deadline = Date.now() + 10_000; document.documentElement.lang !== language;) {
    if (Date.now() > deadline) throw new Error(`The page does not switch to ${language}`);
    await scheduler.postTask(() => {});
  }
}

/** Runs in the page: the flaws as things stand, and with each of `options` selected. */
async function survey(flaws, { options, keepsInSight, ...allowed }) {
  const found = [];
  // Offsets leave out the lift of a selected card.
  const place = (element, side) => (element ? element[side] + place(element.offsetParent, side) : 0);
  const places = () =>
    [...document.querySelectorAll(".options button, .commands, .tools button")].flatMap((element) => [
      place(element, "offsetLeft"),
      place(element, "offsetTop"),
      element.offsetHeight,
    ]);

  function look() {
    // A tab that has been overtaken shows only its dialog.
    const main = document.querySelector("main") ?? document.body;
    const here = [];
    for (let top = 0; top === 0 || (allowed.mayScroll && top < main.scrollHeight - main.clientHeight / 2);) {
      main.scrollTop = top;
      here.push(...flaws(allowed));
      top += main.scrollHeight > main.clientHeight ? main.clientHeight / 2 : Infinity;
    }
    main.scrollTop = 0;
    if (keepsInSight) {
      const boxes = [...document.querySelectorAll(keepsInSight)].map((element) => element.getBoundingClientRect());
      const span = Math.max(...boxes.map(({ bottom }) => bottom)) - Math.min(...boxes.map(({ top }) => top));
      if (span > main.clientHeight) here.push(`${keepsInSight} are not in sight together`);
    }
    found.push(...here);
  }

  look();
  const before = places();
  for (const option of options ? document.querySelectorAll(`${options}:not([aria-pressed=true])`) : []) {
    option.click();
    await scheduler.postTask(() => {});
    look();
    const hasMoved = places().some((now, index) => Math.abs(now - before[index]) > 1);
    if (hasMoved && !allowed.mayScroll) found.push("a selection moves the controls");
  }
  return found;
}

/**
 * The flaws of what is on show, each once, with where it was seen.
 * `scrollsOn` lists the screens on which the whole of it may scroll. In German it also goes through those of `also`.
 * `options` are selected on every screen in German, and on the smallest in each language.
 */
async function flawsOf(page, { screens = SCREENS, also = [], languages = LANGUAGES, scrollsOn = [], ...rest } = {}) {
  const found = new Map();
  const current = await page.evaluate(() => document.documentElement.lang);
  for (const language of languages.toSorted((one, other) => (other === current) - (one === current))) {
    await page.evaluate(speak, language);
    for (const screen of language === "de" ? [...screens, ...also] : screens) {
      await resize(page, screen);
      const options = (language === "de" || screen === "375x553") && rest.options;
      const settings = { ...rest, options, names: NAMES, mayScroll: scrollsOn.includes(screen) };
      for (const flaw of await page.evaluate((settings) => window.survey(settings), settings)) {
        found.set(flaw, (found.get(flaw) ?? new Set()).add(`${screen} ${language}`));
      }
    }
  }
  return [...found].map(([flaw, where]) => `${flaw} (${[...where].join(", ")})`);
}

/** A test in one page, which goes on after a flaw, so that one run tells of them all. */
function reads(what, steps, record) {
  test(`${what} can be read`, async () => {
    const init = [exposeToHitTests, strip, `window.survey = (settings) => (${survey})(${flaws}, settings)`];
    const page = await site.open({ init, record, settings: { muted: true } });
    const found = [];
    await steps(page, async (state, options) => {
      found.push(...(await flawsOf(page, options)).map((flaw) => `${state}: ${flaw}`));
    });
    assert.ok(found.length === 0, found.join("\n"));
  });
}

reads("a hand-over with its recap, the cards with their previews, and a hint", async (page, check) => {
  await sitDown(page, QUESTIONS.cards);
  await appears(page, id("recap"));
  await check("hand-over", { also: LARGER });
  await takeDevice(page);
  await appears(page, id("stash"));
  await check("treasures", GERMAN);
  await check("the Captain's four cards", { options: OPTIONS, also: LARGER });
  await press(page, id("hint"));
  await appears(page, ".reason");
  await check("hint", { scrollsOn: PHONES });
  await press(page, id("others"));
  await check("the other options", { scrollsOn: PHONES, ...GERMAN });
  for (const name of ["phone-preview", "fork-short"]) {
    await sitDown(page, fault(name));
    await takeDevice(page);
    await check(name, { options: OPTIONS, ...GERMAN });
  }
  await press(page, id("why"));
  await appears(page, id("preview"));
  await check("a preview's details");
});

reads("a small phone with large text", async (page, check) => {
  const phone = { screens: ["375x553"], scrollsOn: ["375x553"], ...GERMAN };
  for (const name of ["large-text-loot", "large-text-powder", "fallback-same-label"]) {
    await sitDown(page, fault(name), { large_text: true, ask_split: true });
    await check(name, { options: OPTIONS, ...phone });
  }
  for (const name of ["phone-no-notes", "phone-preview"]) {
    await sitDown(page, fault(name), { large_text: true });
    await takeDevice(page);
    await check(name, { options: OPTIONS, ...phone });
  }
  await press(page, id("why"));
  await appears(page, id("preview"));
  await check("a preview's details", phone);
});

reads("each question of a move", async (page, check) => {
  for (const [state, record, options] of [
    ["lanes", QUESTIONS.lane, { options: OPTIONS }],
    ["falling back", fault("fallback-same-label"), { options: OPTIONS }],
    ["holds to dump", QUESTIONS.dump],
    ["a price to share out", QUESTIONS.pay],
  ]) {
    await sitDown(page, record, { ask_split: true });
    await check(state, options);
  }
});

reads("each question of a battle, and a hint", async (page, check) => {
  for (const [state, record, options] of [
    ["targets", QUESTIONS.target],
    ["gunpowder from one hold", fault("phone-odds"), GERMAN],
    ["gunpowder from four holds", QUESTIONS.powder, { also: LARGER }],
    ["the Sabre", QUESTIONS.sabre],
    ["ten rewards", QUESTIONS.reward, { also: LARGER }],
    ["the Ghost Ship's reward", fault("ghost-loot-sinks"), { options: OPTIONS, ...GERMAN }],
  ]) {
    await sitDown(page, record, { ask_split: true });
    if (record === QUESTIONS.reward) await press(page, OPTIONS);
    await check(state, options);
  }
  await sitDown(page, fault("hint-long-powder"));
  await press(page, id("hint"));
  await takeDevice(page);
  await appears(page, ".reason");
  await check("hint", { scrollsOn: PHONES, keepsInSight: ".duel, .advice" });
});

reads("a throw, open cards and the banner", async (page, check) => {
  await sitDown(page, BEFORE_A_ROLL);
  await appears(page, ".pass.throw");
  await check("a hand-over that throws");
  await sitDown(page, withOpenCards(BEFORE_A_ROLL));
  await appears(page, `.play:has(${id("open-cards")}) ${id("throw")}`);
  await check("a throw with six open hands", { also: LARGER, scrollsOn: PHONES.slice(1) });
  await sitDown(page, QUESTIONS.cards, { speed: "fast" });
  await press(page, id("pause"));
  await appears(page, id("banner"));
  await check("paused", GERMAN);
  await press(page, id("pause"));
  await holdAt(page, id("banner"));
  await press(page, id("replay"));
  await appears(page, `.play:has(${id("banner")}) ${id("skip")}`);
  await check("replay", { also: LARGER });
});

reads("the gathering, the Ghost Ship's steering, and a move on show", async (page, check) => {
  await sitDown(page, fault("hint-ghost"));
  await check("gathering");
  await press(page, id("gather"));
  await appears(page, ".pick:enabled");
  await check("steering", { options: OPTIONS });

  await sitDown(page, withBots(fault("lane-undo"), [0]), { speed: "fast" });
  const frame = `.commands:has(${id("undo")}):has(${id("repay")}):has(${id("skip")})`;
  await holdAt(page, frame);
  await press(page, ".pick:last-child", id("confirm"));
  await appears(page, frame);
  await check("Undo, Repay and Skip, and one's cards kept small");
});

reads("a curse, its reminder and a private look", async (page, check) => {
  await sitDown(page, fault("curse-undo"));
  await press(page, '.pick:has([href="#curse"])', id("confirm"));
  await takeDevice(page);
  await press(page, OPTIONS);
  await check("curse");
  await sitDown(page, fault("reminders-cover-chart"));
  await appears(page, id("look-offer"));
  await check("reminder");
  await press(page, id("look-offer"), `${id("who-looks")} button`);
  await takeDevice(page);
  await check("look");
});

reads("a tablet's text at 125% and 150%", async (page, check) => {
  const tablets = { screens: ["1024x768", "768x1024"], also: ["1024x690"], scrollsOn: ["1024x690"], ...GERMAN };
  async function checkBoth(state) {
    // The setting for large text adds a quarter to the browser's size, as far as 24 px.
    for (const [standard, root] of [
      [16, "20px"],
      [24, "24px"],
    ]) {
      await emulate(page, "Page.setFontSizes", { fontSizes: { standard } });
      await page.waitForFunction((root) => getComputedStyle(document.documentElement).fontSize === root, root);
      await check(`${state} at ${root}`, tablets);
    }
  }
  for (const [state, record, selector] of [
    ["a hand-over", QUESTIONS.cards],
    ["four cards", null, OPTIONS],
    ["gunpowder", QUESTIONS.powder],
    ["ten rewards", QUESTIONS.reward, OPTIONS],
    ["a throw with open cards", withOpenCards(BEFORE_A_ROLL)],
  ]) {
    await (record ? sitDown(page, record, { large_text: true, ask_split: true }) : takeDevice(page));
    if (selector) await press(page, selector);
    await checkBoth(state);
  }
  await press(page, id("menu"));
  await checkBoth("menu");
  await sitDown(page, withBots(recorded("2p-1563"), [0]), { large_text: true });
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await press(page, id("review"));
  await checkBoth("review");
});

reads("a first game's opening, and a lesson", async (page, check) => {
  await sitDown(page, { ...QUESTIONS.cards, steps: [] }, { hide_lessons: false });
  for (const subject of ["the goal", "the dice", "the card", "the holds"]) {
    await check(subject, { scrollsOn: PHONES.slice(2) });
    await press(page, id("next-page"));
  }
  await sitDown(page, QUESTIONS.dump, { hide_lessons: false });
  await appears(page, id("lesson"));
  await check("lesson", { scrollsOn: PHONES.slice(1) });
});

reads("each note of the tutorial", async (page, check) => {
  await press(page, id("learn"));
  await appears(page, id("note"));
  for (let count = 1, longest = 0; !(await page.getByTestId("results").count()); count++) {
    const note = await page.evaluate(() => document.querySelector("[data-testid=note]").textContent);
    // A note that is shorter than one before it is tried only where room is scarcest.
    await check(`note ${count}`, note.length > longest ? {} : { screens: ["375x553", "667x375"], ...GERMAN });
    longest = Math.max(longest, note.length);
    await page.evaluate(speak, "en");
    await page.evaluate(async (read) => {
      const live = (selector) => document.querySelector(`.dock ${selector}[data-choice]:enabled`);
      while (!document.querySelector("[data-testid=results]")) {
        const note = document.querySelector("[data-testid=note]")?.textContent;
        const swap = note?.includes("Swap them") ? live("[data-testid=swap]") : null;
        const next = live(".confirm") ?? live(".options [aria-pressed=false]") ?? swap;
        if (note && next && note !== read) return;
        if (note) next?.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    }, note);
  }
});

reads("the count", async (page, check) => {
  await sitDown(page, BEFORE_THE_COUNT, { speed: "fast" });
  await appears(page, id("turn-over"));
  await check("a treasure to turn over", { scrollsOn: PHONES, also: LARGER });
});

reads("a race on Tortuga", async (page, check) => {
  await press(page, id("setup"), id("options-island"), id("island-tortuga"), `${id("shuffling")} button`);
  await check("the deal", { also: LARGER });
  await sitDown(page, onTortuga("morning"));
  await takeDevice(page);
  await check("cards", { options: OPTIONS, also: LARGER });
});

reads("the results", async (page, check) => {
  await sitDown(page, recorded("6p-1316"));
  await check("tie-break", { scrollsOn: PHONES, also: LARGER });
  await sitDown(page, recorded("6p-1394"));
  await check("shared win", { scrollsOn: PHONES, ...GERMAN });
});

reads("the review", async (page, check) => {
  await sitDown(page, withBots(recorded("2p-1563"), [0]));
  await press(page, id("review"));
  await appears(page, id("analysis"));
  await check("story", { also: LARGER });
  await press(page, id("puzzles"));
  await check("puzzle", { scrollsOn: PHONES });
  await press(page, id("solve"));
  await check("solution", { scrollsOn: PHONES, ...GERMAN });
  await press(page, ".advice .drop", ".mistakes .words");
  await check("mistake", { also: LARGER });
  await press(page, `.mistakes:last-of-type ${id("try-again")}`);
  await appears(page, id("taking-seat"));
  await check("taking a seat");

  await sitDown(page, recorded("6p-1394"));
  await page.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await press(page, id("review"), id("next"));
  await page.getByRole("slider").press("End");
  await press(page, id("first"));
  await check("six open hands", GERMAN);
});

reads("the logbook and the daily race", async (page, check) => {
  await sitDown(page, withBots(recorded("6p-1394"), [0, 1, 2, 3, 4]));
  await press(page, id("menu"), id("leave"));
  await check("the logbook's leader", { scrollsOn: PHONES, also: LARGER });
  await press(page, id("logbook"), id("remove-name"));
  await appears(page, id("accuracy-chart"));
  await check("logbook");
  await press(page, id("close"), id("daily"));
  await check("invitation");
  await sitDown(page, JSON.parse(readFileSync(new URL("../fixtures/daily-1.json", import.meta.url), "utf8")));
  await page.getByTestId("par").locator(".note").waitFor({ state: "detached" });
  await check("beside the admiral", { scrollsOn: PHONES });
  await press(page, id("challenge"));
  await check("challenge", GERMAN);
});

/** Runs in the page: what the shell reports on an iPad that has a new version waiting. */
function reportFromShell() {
  Object.assign(document.documentElement.dataset, { offline: "ready", update: "ready", install: "ios" });
  dispatchEvent(new Event("jamaica:shell"));
}

const DAMAGED = { ...QUESTIONS.pay, steps: [...QUESTIONS.pay.steps, { sail: 1 }] };

reads(
  "the first screen and its panels",
  async (page, check) => {
    await press(page, id("setup"), id("add-seat"), id("add-seat"), id("preset-bots"));
    await check("setting up against bots", GERMAN);
    await press(page, id("preset-people"));
    await check("setting up", { also: LARGER });
    for (const panel of ["options-head-start", "options-house-rules"]) {
      await press(page, id(panel));
      await check(panel);
    }
    await press(page, id("back"));
    await check("six seats", { scrollsOn: PHONES, also: LARGER });
    await page.evaluate(reportFromShell);
    await check("notices", { scrollsOn: SCREENS, ...GERMAN });
    await press(page, id("install"));
    await check("install");
    for (const [panel, record] of [
      ["old-link", renamed(recorded("6p-1010", 94))],
      ["refusal", DAMAGED],
    ]) {
      await press(page, id("close"));
      await page.evaluate((hash) => (location.hash = hash), fragment(JSON.stringify(record)));
      await appears(page, id(panel));
      await check(panel);
    }
  },
  renamed(QUESTIONS.lane),
);

reads(
  "a damaged game, and the shelf",
  async (page, check) => {
    await check("damaged", { scrollsOn: PHONES });
    await press(page, id("start"), id("menu"), id("menu-shelf"), id("delete"), id("open-pasted"));
    await check("shelf");
  },
  DAMAGED,
);

reads("each panel at the table", async (page, check) => {
  await sitDown(page, QUESTIONS.lane);
  for (const [panel, ...way] of [
    ["menu", id("menu")],
    ["log", id("menu"), id("menu-log")],
    ["seats", id("menu"), id("seats")],
    ["in words", id("menu"), id("in-words")],
    ["share", id("menu"), id("share")],
    ["rules", id("why")],
    ["who looks", id("look")],
    ["ship", ".heading"],
    ["space", ".space.harbour"],
  ]) {
    await press(page, ...way);
    await appears(page, "dialog[open]");
    await check(panel);
    await press(page, id("close"));
  }
  await page.evaluate((newValue) => {
    localStorage.setItem("jamaica.game", newValue);
    dispatchEvent(new StorageEvent("storage", { key: "jamaica.game", newValue, storageArea: localStorage }));
  }, JSON.stringify(QUESTIONS.dump));
  await appears(page, id("overtaken"));
  await check("overtaken");
});

reads("a table with notices", async (page, check) => {
  await sitDown(page, QUESTIONS.lane);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await press(page, OPTIONS, id("confirm"));
  await appears(page, id("not-saved"));
  await asked(page);
  await page.evaluate(reportFromShell);
  await check("notices", { scrollsOn: PHONES });
  await press(page, id("update"));
  await appears(page, id("unsaved-update"));
  await check("unsaved update");
});

reads("the table at 300% zoom", async (page, check) => {
  for (const record of [QUESTIONS.lane, QUESTIONS.powder]) {
    await sitDown(page, record);
    for (const screen of ZOOMED) {
      await check("zoomed", { screens: [screen], scrollsOn: ZOOMED, options: OPTIONS, ...GERMAN });
      const { width, height } = await page.locator(".waters").boundingBox();
      assert.ok(width >= 300 && height >= 130, `at ${screen} the chart is ${width} by ${height}`);
    }
    await page.mouse.move(200, 100);
    await page.mouse.wheel(0, 2000);
    await page.waitForFunction(() => document.querySelector(".commands").getBoundingClientRect().bottom <= innerHeight);
  }
});
