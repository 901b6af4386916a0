// Every kind of prompt and panel, on the screens that browsers leave, in each language: all of it can be read.
import assert from "node:assert/strict";
import { test } from "node:test";
import { exposeToHitTests, flaws } from "./support/flaws.js";
import { asked } from "./support/game.js";
import { QUESTIONS, fault, fragment, recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const site = useSite();
const open = (options) => site.open({ init: exposeToHitTests, ...options });

const PHONES = ["390x664", "375x553", "667x375", "844x340"];
const SCREENS = [...PHONES, "1024x690", "1024x768", "768x1024"];
/** A laptop at 300%. */
const ZOOMED = ["455x210", "640x310"];
const LANGUAGES = ["de", "fr", "en"];
const NAMES = ["Wilhelmina", "Maximiliane", "Bartholomäus", "Wolfhammer", "Annemarie", "Momme"];
const OPTIONS = ".options button.card:enabled";

const renamed = (record) => ({ ...record, seats: record.seats.map((seat, at) => ({ ...seat, name: NAMES[at] })) });
const id = (testId) => `[data-testid=${testId}]`;

/** Runs in the page. A click by script has no place, so no guard delays the next. */
async function click(selector) {
  for (const deadline = Date.now() + 20_000; Date.now() < deadline; await new Promise((go) => setTimeout(go))) {
    const control = document.querySelector(`:is(${selector}):enabled`);
    if (control) return control.click();
  }
  throw new Error(`There is no ${selector}`);
}

async function press(page, ...selectors) {
  for (const selector of selectors) await page.evaluate(click, selector);
}

const appears = (page, selector) =>
  page.waitForFunction((selector) => document.querySelector(selector), selector, { polling: 20, timeout: 120_000 });

async function sitDown(record, options) {
  const page = await open({ record: renamed(record), ...options });
  await press(page, id("resume"));
  await asked(page);
  return page;
}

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

/** Runs in the page: the flaws in each language, as things stand and with each of `options` selected. */
async function survey(flaws, { languages, options, keepsInSight, ...allowed }) {
  const found = [];
  const turn = () => scheduler.postTask(() => {});
  // Offsets leave out the lift of a selected card.
  const place = (element, side) => (element ? element[side] + place(element.offsetParent, side) : 0);
  const places = () =>
    [...document.querySelectorAll(".options button, .commands, .tools button")].flatMap((element) => [
      place(element, "offsetLeft"),
      place(element, "offsetTop"),
      element.offsetHeight,
    ]);

  function look(where) {
    const main = document.querySelector("main");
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
    found.push(...here.map((flaw) => [flaw, where]));
  }

  for (const language of languages) {
    // As another tab would, since the menu would take the place of an open panel.
    const key = "jamaica.settings";
    const newValue = JSON.stringify({ ...JSON.parse(localStorage.getItem(key)), language });
    localStorage[key] = newValue;
    dispatchEvent(new StorageEvent("storage", { key, newValue, storageArea: localStorage }));
    for (const deadline = Date.now() + 10_000; document.documentElement.lang !== language; await turn()) {
      if (Date.now() > deadline) throw new Error(`The page does not switch to ${language}`);
    }
    await turn();
    look(language);
    const before = places();
    for (const option of options ? document.querySelectorAll(`${options}:not([aria-pressed=true])`) : []) {
      option.click();
      await turn();
      look(language);
      const hasMoved = places().some((now, index) => Math.abs(now - before[index]) > 1);
      if (hasMoved && !allowed.mayScroll) found.push(["a selection moves the controls", language]);
    }
  }
  return found;
}

/**
 * The flaws of what is on show, each once, with where it was seen.
 * `scrollsOn` lists the screens on which the whole of it may scroll.
 */
async function flawsOf(page, { screens = SCREENS, scrollsOn = [], ...options } = {}) {
  const found = new Map();
  // Playwright's own resizing also moves a window, which takes several times as long.
  const device = (page.device ??= await page.context().newCDPSession(page));
  for (const [index, screen] of screens.entries()) {
    const [width, height] = screen.split("x").map(Number);
    await device.send("Emulation.setDeviceMetricsOverride", { width, height, deviceScaleFactor: 1, mobile: false });
    // To and fro, which saves a switch and ends in English.
    const languages = (screens.length - index) % 2 ? LANGUAGES : LANGUAGES.toReversed();
    const settings = { languages, names: NAMES, mayScroll: scrollsOn.includes(screen), ...options };
    for (const [flaw, language] of await page.evaluate(`(${survey})(${flaws}, ${JSON.stringify(settings)})`)) {
      found.set(flaw, (found.get(flaw) ?? new Set()).add(`${screen} ${language}`));
    }
  }
  return [...found].map(([flaw, where]) => `${flaw} (${[...where].join(", ")})`);
}

/** A test that goes on after a flaw, so that one run tells of them all. */
function reads(what, steps) {
  test(`${what} can be read`, async () => {
    const found = [];
    await steps(async (page, state, options) => {
      found.push(...(await flawsOf(page, options)).map((flaw) => `${state}: ${flaw}`));
    });
    assert.ok(found.length === 0, found.join("\n"));
  });
}

for (const [what, record] of [
  ["the Captain's four cards, at a table of six,", QUESTIONS.cards],
  ["a preview of eleven notes", fault("phone-preview")],
  ["a preview of a fork", fault("fork-short")],
]) {
  reads(what, async (check) => {
    const page = await sitDown(record);
    if (record === QUESTIONS.cards) await check(page, "hand-over");
    await takeDevice(page);
    await check(page, "cards", { options: OPTIONS });
  });
}

for (const [what, record, selects] of [
  ["a choice of lanes", QUESTIONS.lane, true],
  ["a choice of where to fall back", fault("fallback-same-label"), true],
  ["a choice of targets", QUESTIONS.target],
  ["gunpowder from one hold, at a table of four,", fault("phone-odds")],
  ["gunpowder from four holds", QUESTIONS.powder],
  ["the Sabre's question", QUESTIONS.sabre],
  ["a choice of ten rewards", QUESTIONS.reward],
  ["the Ghost Ship's reward", fault("ghost-loot-sinks"), true],
  ["a choice of holds to dump", QUESTIONS.dump],
  ["a price to share out", QUESTIONS.pay],
]) {
  reads(what, async (check) => {
    const page = await sitDown(record, { settings: { ask_split: true } });
    if (record === QUESTIONS.reward) await press(page, OPTIONS);
    await check(page, "asked", { options: selects && OPTIONS });
  });
}

reads("the gathering, and the steering of the Ghost Ship", async (check) => {
  const page = await sitDown(fault("hint-ghost"));
  await check(page, "gathering");
  await press(page, id("gather"));
  await appears(page, ".pick:enabled");
  await check(page, "steering", { options: OPTIONS });
});

reads("a curse, its reminder and a private look", async (check) => {
  const page = await sitDown(fault("curse-undo"));
  await press(page, '.pick:has([href="#curse"])', id("confirm"));
  await takeDevice(page);
  await press(page, OPTIONS);
  await check(page, "curse");
  await press(page, id("confirm"));
  await appears(page, id("look-offer"));
  await asked(page);
  await check(page, "reminder");
  await press(page, id("look-offer"));
  await takeDevice(page);
  await check(page, "look");
});

reads("a recap, with treasures", async (check) => {
  const page = await sitDown(QUESTIONS.cards);
  await appears(page, id("recap"));
  await check(page, "hand-over");
  await takeDevice(page);
  await appears(page, id("stash"));
  await check(page, "cards");
});

reads("a move with Undo, Repay and Skip, and one's cards kept small", async (check) => {
  const page = await sitDown(withBots(fault("lane-undo"), [0]), { settings: { speed: "fast" } });
  const frame = `.commands:has(${id("undo")}):has(${id("repay")}):has(${id("skip")})`;
  await holdAt(page, frame);
  await press(page, ".pick:last-child", id("confirm"));
  await appears(page, frame);
  await check(page, "frame");
});

reads("a hint for cards", async (check) => {
  const page = await sitDown(QUESTIONS.cards);
  await takeDevice(page);
  await press(page, id("hint"));
  await appears(page, ".reason");
  await check(page, "hint", { scrollsOn: PHONES });
});

reads("a hint in a battle", async (check) => {
  const page = await sitDown(fault("hint-long-powder"));
  await press(page, id("hint"));
  await takeDevice(page);
  await appears(page, ".reason");
  await check(page, "hint", { scrollsOn: PHONES, keepsInSight: ".duel, .advice" });
});

reads("each note of the tutorial", async (check) => {
  const page = await open();
  await press(page, id("learn"));
  const note = () => page.evaluate(() => document.querySelector("[data-testid=note]")?.textContent);
  for (let count = 1; !(await page.getByTestId("results").count()); count++) {
    await check(page, `note ${count}`, { screens: [...PHONES.slice(1), "1024x690"] });
    await page.evaluate(
      async (read) => {
        const live = (selector) => document.querySelector(`.dock ${selector}[data-choice]:enabled`);
        while (!document.querySelector("[data-testid=results]")) {
          const note = document.querySelector("[data-testid=note]")?.textContent;
          const swap = note?.includes("Swap them") ? live("[data-testid=swap]") : null;
          const next = live(".confirm") ?? live(".options [aria-pressed=false]") ?? swap;
          if (note && next && note !== read) return;
          if (note) next?.click();
          await new Promise((resolve) => setTimeout(resolve));
        }
      },
      await note(),
    );
  }
});

reads("the results", async (check) => {
  await check(await sitDown(recorded("6p-1316")), "tie-break", { scrollsOn: PHONES });
  await check(await sitDown(recorded("6p-1394")), "shared win", { scrollsOn: PHONES });
});

reads("the review", async (check) => {
  const page = await sitDown(withBots(recorded("2p-1563"), [0]));
  await press(page, id("review"), ".mistakes .words");
  await check(page, "mistake");
  await press(page, `.mistakes:last-of-type ${id("try-again")}`);
  await appears(page, id("taking-seat"));
  await check(page, "taking a seat");

  const six = await sitDown(recorded("6p-1394"));
  await six.evaluate(() => (Worker.prototype.postMessage = () => {}));
  await press(six, id("review"));
  await six.getByRole("slider").press("End");
  await press(six, id("first"));
  await check(six, "six open hands");
});

/** Runs in the page: what the shell reports on an iPad that has a new version waiting. */
function reportFromShell() {
  Object.assign(document.documentElement.dataset, { offline: "ready", update: "ready", install: "ios" });
  dispatchEvent(new Event("jamaica:shell"));
}

reads("the first screen and its panels", async (check) => {
  const page = await open({ record: renamed(QUESTIONS.lane) });
  await press(page, id("add-seat"), id("add-seat"));
  await check(page, "six seats", { scrollsOn: PHONES });
  await page.evaluate(reportFromShell);
  await check(page, "notices", { scrollsOn: SCREENS });
  for (const panel of ["options", "install"]) {
    await press(page, id(panel));
    await check(page, panel);
  }
  for (const [panel, link] of [
    ["old-link", JSON.stringify(renamed(recorded("6p-1010", 94)))],
    ["refusal", JSON.stringify({ ...QUESTIONS.pay, steps: [...QUESTIONS.pay.steps, { sail: 1 }] })],
  ]) {
    await press(page, id("close"));
    await page.evaluate((hash) => (location.hash = hash), fragment(link));
    await appears(page, id(panel));
    await check(page, panel);
  }
});

reads("a damaged game, and the shelf", async (check) => {
  const page = await open({ record: { ...QUESTIONS.pay, steps: [...QUESTIONS.pay.steps, { sail: 1 }] } });
  await check(page, "damaged", { scrollsOn: PHONES });
  await press(page, id("start"), id("menu"), id("menu-shelf"), id("delete"), id("open-pasted"));
  await check(page, "shelf");
});

reads("each panel at the table", async (check) => {
  const page = await sitDown(QUESTIONS.lane);
  for (const [panel, ...way] of [
    ["menu", id("menu")],
    ["log", id("menu"), id("menu-log")],
    ["in words", id("menu"), id("in-words")],
    ["share", id("menu"), id("share")],
    ["rules", id("why")],
    ["who looks", id("look")],
    ["ship", ".heading"],
    ["space", ".space.harbour"],
  ]) {
    await press(page, ...way);
    await appears(page, "dialog[open]");
    await check(page, panel);
    await press(page, id("close"));
  }
  await page.evaluate((newValue) => {
    localStorage.setItem("jamaica.game", newValue);
    dispatchEvent(new StorageEvent("storage", { key: "jamaica.game", newValue, storageArea: localStorage }));
  }, JSON.stringify(QUESTIONS.dump));
  await appears(page, id("overtaken"));
  await check(page, "overtaken");
});

reads("a table with notices", async (check) => {
  const page = await sitDown(QUESTIONS.lane);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await press(page, OPTIONS, id("confirm"));
  await appears(page, id("not-saved"));
  await asked(page);
  await page.evaluate(reportFromShell);
  await check(page, "notices", { scrollsOn: PHONES });
  await press(page, id("update"));
  await appears(page, id("unsaved-update"));
  await check(page, "unsaved update");
});

reads("the table at 300% zoom", async (check) => {
  for (const record of [QUESTIONS.lane, QUESTIONS.powder]) {
    const page = await sitDown(record);
    for (const screen of ZOOMED) {
      await check(page, "zoomed", { screens: [screen], scrollsOn: ZOOMED, options: OPTIONS });
      const { width, height } = await page.locator(".waters").boundingBox();
      assert.ok(width >= 300 && height >= 130, `at ${screen} the chart is ${width} by ${height}`);
    }
    await page.mouse.move(200, 100);
    await page.mouse.wheel(0, 2000);
    await page.waitForFunction(() => document.querySelector(".commands").getBoundingClientRect().bottom <= innerHeight);
  }
});
