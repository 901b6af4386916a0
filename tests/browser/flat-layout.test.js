// Each state of the flat table, on the screens that it is offered on, in each language: all can be read and touched.
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { test } from "node:test";
import { card, fingersOn, flat, pad } from "./support/flat.js";
import { pass, TOURING } from "./support/scenes.js";
import { fault, fragment, newGame, onTortuga, QUESTIONS, recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

/** Width, height and the root font's size. An upright screen shows the same table, turned. */
const SMALLEST = [940, 680, 24];
const OTHERS = [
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
      box(element.closest("button, .paper, .card, .round-box")),
    ];
    if (element.matches(".prompt .more") && overlap(letters, ground) <= 0) continue;
    // A line's box is a little taller than its letters.
    if (beyond(letters, ground) > 0.2 * size) report(element, `spills: "${text.data}"`);
    if (textOverflow === "ellipsis" && element.scrollWidth > element.clientWidth) {
      report(element, `is cut short: "${text.data}"`);
    }
  }

  const controls = shown("button:not(.hold, .extras, .space)");
  for (const [index, control] of controls.entries()) {
    if (Math.min(box(control).width, box(control).height) < 43.9) report(control, "is under 44 px");
    if (beyond(box(control), box(control.closest(".station, main"))) > 1) report(control, "is out of its place");
    const other = controls.slice(0, index).find((other) => overlap(box(control), box(other)) > 1);
    if (other) report(control, `overlaps ${other.classList[0]}`);
  }
  for (const picture of shown(".peeked .i, .extras .i")) {
    if (beyond(box(picture), box(picture.closest(".peeked, .extras"))) > 2) report(picture, "loses a picture");
  }

  const [screen, waters] = [new DOMRect(0, 0, innerWidth, innerHeight), box(document.querySelector(".waters"))];
  const panels = [...shown(".station, .bots > .player").map(box), waters];
  for (const [index, panel] of panels.entries()) {
    if (beyond(panel, screen) > 1) found.push("a panel is off the screen");
    if (panels.slice(0, index).some((other) => overlap(panel, other) > 1)) found.push("two panels overlap");
  }
  const covers = shown(".tools > *, .round-box, .played, .duel, .banner").map((cover) => [cover, box(cover)]);
  const spaces = shown(".space").map(box);
  if (!spaces.length) found.push("there is no track");
  for (const { x, y, width, height } of spaces) {
    const heart = new DOMRect(x + width / 4, y + height / 4, width / 2, height / 2);
    if (beyond(heart, waters) > 0) found.push("a space is out of view");
    for (const [cover, edges] of covers) if (overlap(heart, edges) > 0) report(cover, "covers a space");
  }
  return found;
}

/** Runs in the page: changes the language as another tab would, which leaves the fingers where they are. */
async function speak(language) {
  const key = "jamaica.settings";
  localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), language });
  dispatchEvent(new StorageEvent("storage", { key, newValue: localStorage[key], storageArea: localStorage }));
  while (document.documentElement.lang !== language) await new Promise(requestAnimationFrame);
}

test("nothing on the flat table is cut off, too small or in the way", async () => {
  const page = await open({ ...TOURING, settings: { speed: "normal", muted: true, ask_split: true } });
  const fingers = await fingersOn(page);
  const languages = ["de", "fr", "en"];
  const found = [];

  async function resize([width, height, font]) {
    await page.setViewportSize({ width, height });
    await page.evaluate((font) => (document.documentElement.style.fontSize = `${font}px`), font);
  }
  async function look(where) {
    for (const flaw of new Set(await page.evaluate(flaws, NAMES))) found.push(`${where}: ${flaw}`);
  }
  /** In each language on the smallest screen, with the largest font. `hold` puts fingers down. */
  async function survey(state, { hold, screens = [] } = {}) {
    await hold?.();
    for (const language of languages.reverse()) {
      await page.evaluate(speak, language);
      await look(`${state}, ${language}`);
    }
    if (hold) await fingers.cancel();
    for (const screen of screens) {
      await resize(screen);
      await hold?.();
      await look(`${state}, ${screen}`);
      if (hold) await fingers.cancel();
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
    const hold = () => fingers.press([".west [data-testid=peek]"]);
    await click(".west [data-testid=hint]");
    await page.getByTestId("follow").waitFor();
    await survey(`a hint ${question}`);
    await survey(`a hint ${question}, under a finger`, { hold });
    await click(".west [data-testid=hint]");
    await survey(`the other options ${question}`, { hold });
    await click(".west [data-testid=hint]");
  }
  async function everybodyLooks() {
    await fingers.press(EVERYBODY.map(pad));
    await fingers.slide(EVERYBODY.map((seat) => card(seat, 1)));
    assert.equal(await page.locator(".forecast .end").count(), 6);
  }

  await resize(SMALLEST);
  await reach(cramped(QUESTIONS.cards, 4), ".west .laying");
  await survey("laying the dice");
  await askForAHint("for the dice");
  await click("[data-testid=confirm]");
  await waitFor(`${card(0, 0)}:enabled`);
  await survey("looking", { hold: everybodyLooks, screens: OTHERS });
  for (const seat of EVERYBODY) await click(card(seat, 0));
  await waitFor(".played");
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
  await reach(flat(fault("curse-undo")), ".card.back", [`${OPTION}:nth-last-child(2)`, "[data-testid=confirm]"]);
  await survey("a curse", { hold: () => fingers.press([".station:has([data-slot]) .peek"]) });
  await reach(cramped(onTortuga("morning"), 0), `${card(0, 0)}:enabled`);
  for (const seat of EVERYBODY) await click(card(seat, 0));
  await waitFor(".played");
  await survey("a turn on Tortuga", { screens: OTHERS });
  await reach(cramped(onTortuga("attack"), 0), ".duel");
  await survey("a battle on Tortuga", { screens: OTHERS });
  await reach(flat(newGame([null, null])), ".throw");
  await survey("the throw, with the Ghost Ship");
  await reach(flat(recorded("2p-1006")), "[data-testid=to-results]", ["[data-testid=final-board]"]);
  await survey("the end");

  assert.deepEqual(found, []);
});
