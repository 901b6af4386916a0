// Each state of the flat table, on the screens that it is offered on, in each language: all can be read and touched.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { card, flat, own, pad } from "./support/flat.js";
import { pass, TOURING } from "./support/scenes.js";
import { fault, fragment, newGame, onTortuga, QUESTIONS, recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

/** Width, height and the root font's size. An upright screen shows the same table, turned. */
const SMALLEST = [1024, 658, 24];
const OTHERS = [
  [940, 610, 16],
  [1280, 624, 16],
  [1133, 634, 16],
  [768, 1024, 16],
  [1366, 1024, 20],
];
const NAMES = ["Wilhelmina", "Maximiliane", "Bartholomäus", "Wolfhammer", "Annemarie", "Momme"];
const EDGES = ["south-west", "west", "north-west", "north-east", "east", "south-east"];
const EVERYBODY = [0, 1, 2, 3, 4, 5];
const OPTION = ".station .pick";

/** With long names, and with `seat` on a short side, where there is least room. */
const cramped = (record, seat) => ({
  ...flat(record),
  seats: record.seats.map((player, at) => ({ ...player, name: NAMES[at], edge: EDGES[(at + 7 - seat) % 6] })),
});

/** Runs in the page. Everything is turned by right angles, so its boxes are still upright. */
function flaws(names) {
  const found = [];
  const box = (element) => element.getBoundingClientRect();
  const isShown = (element) => {
    const part = element.closest(".station > *");
    return element.checkVisibility({ visibilityProperty: true }) && (!part || getComputedStyle(part).opacity !== "0");
  };
  const shown = (selector) => [...document.querySelectorAll(`.flat :is(${selector})`)].filter(isShown);
  const report = (element, what) => found.push(`${element.closest("[class]").classList[0]} ${what}`);
  const beyond = (one, other) =>
    Math.max(other.left - one.left, one.right - other.right, other.top - one.top, one.bottom - other.bottom);
  const overlap = (one, other) =>
    Math.min(one.right - other.left, other.right - one.left, one.bottom - other.top, other.bottom - one.top);

  for (const element of shown(":is(.station, .bots, .centrepiece, .duel-sides, .tools) :is(span, p)")) {
    const text = [...element.childNodes].find((node) => node instanceof Text && node.data.trim());
    const { fontSize, textOverflow } = getComputedStyle(element);
    const size = parseFloat(fontSize);
    if (!text || !size || element.closest(".spoken, .traffic, .duel h3")) continue;
    if (size < 14) report(element, "is too small");
    if (textOverflow === "ellipsis" && names.some((name) => text.data.includes(name))) continue;
    const range = new Range();
    range.selectNode(text);
    const [letters, ground] = [
      range.getBoundingClientRect(),
      box(element.closest("button, .paper, .card, .round-box, .said, .order, .lesson, .duel")),
    ];
    // A line's box is a little taller than its letters.
    if (beyond(letters, ground) > 0.2 * size) report(element, `spills: "${text.data}"`);
    if (textOverflow === "ellipsis" && element.scrollWidth > element.clientWidth) {
      report(element, `is cut short: "${text.data}"`);
    }
  }

  const controls = shown("button:not(.hold, .extras, .space, .station .heading)");
  for (const [index, control] of controls.entries()) {
    if (Math.min(box(control).width, box(control).height) < 43.9) report(control, "is under 44 px");
    if (beyond(box(control), box(control.closest("main"))) > 1) report(control, "is off the screen");
    // A crowded tray grows over the middle.
    const isRival = (other) => !(control.closest(".tray") && other.closest(".middle"));
    const other = controls.slice(0, index).find((other) => isRival(other) && overlap(box(control), box(other)) > 1);
    if (other) report(control, `overlaps ${other.classList[0]}`);
  }
  for (const picture of shown(".card-row .i, .extras .i")) {
    if (beyond(box(picture), box(picture.closest(".card-row, .extras"))) > 2) report(picture, "loses a picture");
  }
  for (const tray of shown(".tray")) {
    const hidden = shown(".tray, .holds, .own").find((other) => other !== tray && overlap(box(tray), box(other)) > 1);
    if (hidden) report(hidden, "is under a tray");
  }

  const [screen, waters] = [new DOMRect(0, 0, innerWidth, innerHeight), box(document.querySelector(".waters"))];
  const panels = [...shown(".station, .bots > .player").map(box), waters];
  for (const [index, panel] of panels.entries()) {
    if (beyond(panel, screen) > 1) found.push("a panel is off the screen");
    if (panels.slice(0, index).some((other) => overlap(panel, other) > 1)) found.push("two panels overlap");
  }
  // A battle has the middle to itself.
  const covers = shown(".middle:not(.embattled) :is(.tools > *, .round-box, .played, .banner)").map((cover) => [
    cover,
    box(cover),
  ]);
  const spaces = shown(".space").map(box);
  if (!spaces.length) found.push("there is no track");
  for (const { x, y, width, height } of spaces) {
    const heart = new DOMRect(x + width / 4, y + height / 4, width / 2, height / 2);
    if (beyond(heart, waters) > 0) found.push("a space is out of view");
    for (const [cover, edges] of covers) if (overlap(heart, edges) > 0) report(cover, "covers a space");
  }
  return found;
}

/** Runs in the page: changes the language as another tab would, which leaves open hands open. */
async function speak(language) {
  const key = "jamaica.settings";
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
  dispatchEvent(new StorageEvent("storage", { key, newValue: localStorage[key], storageArea: localStorage }));
  while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
}

test("nothing on the flat table is cut off, too small or in the way", async () => {
  const page = await open({
    ...TOURING,
    settings: { speed: "normal", muted: true, ask_split: true, hide_lessons: false },
  });
  const languages = ["de", "fr", "en"];
  const found = [];

  async function resize([width, height, font]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((font) => (document.documentElement.style.fontSize = `${font}px`), font);
  }
  async function look(where) {
    for (const flaw of new Set(await page.evaluate(flaws, NAMES))) found.push(`${where}: ${flaw}`);
  }
  /** In each language on a small screen, with the largest font. */
  async function survey(state, { screens = [] } = {}) {
    for (const language of languages.reverse()) {
      await page.evaluate(speak, language);
      await look(`${state}, ${language}`);
    }
    for (const screen of screens) {
      await resize(screen);
      await look(`${state}, ${screen}`);
    }
    if (screens.length) await resize(SMALLEST);
  }
  /** By a link, which spares a reload. */
  async function reach(record, shows, path = []) {
    const link = fragment(JSON.stringify({ ...record, id: randomUUID() }));
    await page.evaluate((link) => {
      const opened = new Promise((resolve) => addEventListener("hashchange", resolve));
      location.hash = link;
      return opened;
    }, link);
    for (const control of path) {
      await waitFor(`${control}:enabled`);
      await click(control);
    }
    await pass(page, 450);
    await waitFor(shows);
  }
  const click = (selector) => page.locator(selector).first().dispatchEvent("click");
  const waitFor = (selector) =>
    page.evaluate(async (selector) => {
      for (let ticks = 0; !document.querySelector(selector); ticks++) {
        if (ticks > 500) throw new Error(`${selector} never came`);
        await window.pass(100);
      }
    }, selector);
  async function askForAHint(question) {
    await click(".west [data-testid=hint]");
    await page.getByTestId("follow").waitFor();
    await survey(`a hint ${question}`);
    await click("[data-testid=others]");
    await survey(`the other choices ${question}`);
    await click(".west [data-testid=hint]");
    await click(".west [data-testid=peek]");
  }
  async function everybodySelects() {
    for (const seat of EVERYBODY) for (const control of [pad(seat), card(seat, 1)]) await click(control);
    assert.equal(await page.locator(".card-row[aria-pressed=true]").count(), 6);
  }
  async function everybodyConfirms() {
    for (const seat of EVERYBODY) await click(own(seat, "confirm"));
    await waitFor(".played");
  }

  await resize(SMALLEST);
  await reach(cramped(QUESTIONS.cards, 4), ".west .dice");
  await survey("placing the dice", { screens: OTHERS });
  await askForAHint("for the dice");
  await click("[data-testid=confirm]");
  await waitFor(`${pad(0)}[data-choice]`);
  await pass(page, 450);
  await survey("picking cards");
  for (const seat of EVERYBODY) await click(own(seat, "help"));
  await survey("help");
  await everybodySelects();
  await survey("open hands", { screens: OTHERS });
  await everybodyConfirms();
  await click("[data-testid=pause]");
  await waitFor(".banner");
  await survey("a paused turn");
  await click(".banner");

  for (const [question, seat] of Object.entries({ lane: 3, sabre: 3, target: 5, dump: 3, reward: 4 })) {
    await reach(cramped(QUESTIONS[question], seat), ".west .pick", [OPTION]);
    await survey(question);
    if (question === "lane" || question === "reward") await askForAHint(question);
  }
  await reach(cramped(QUESTIONS.pay, 1), ".west .shares");
  await survey("pay");
  await reach(cramped(QUESTIONS.powder, 4), ".west .stepper");
  await survey("powder", { screens: OTHERS });
  await reach(flat(withBots(QUESTIONS.lane, [0, 1, 2, 3])), ".bots .player", [OPTION]);
  await survey("with bots", { screens: OTHERS });
  const toTheCurses = [`${OPTION}:nth-last-child(2)`, "[data-testid=confirm]", ".peek[data-choice]"];
  await reach(flat(fault("curse-undo")), ".card-row.treasure", toTheCurses);
  await survey("a curse");
  for (const name of ["flat-crowded-loot", "flat-prompt-cut"]) {
    await reach(fault(name), `${OPTION}[aria-pressed=true]`, [`${OPTION}:last-child`]);
    await survey(name, { screens: OTHERS });
  }
  await reach(cramped(onTortuga("morning"), 0), `${pad(0)}[data-choice]`);
  await everybodySelects();
  await everybodyConfirms();
  await survey("a turn on Tortuga", { screens: OTHERS });
  await reach(cramped(onTortuga("attack"), 0), ".duel");
  await survey("a battle on Tortuga", { screens: OTHERS });
  await reach(flat(newGame([null, null])), ".throw", ["[data-testid=skip-intro]"]);
  await survey("the throw, with the Ghost Ship");
  await reach(flat(recorded("2p-1006")), "[data-testid=to-results]", ["[data-testid=final-board]"]);
  await survey("the end");

  assert.deepEqual(found, []);
});
