// Controls with the longest names, on the screens that layout.test.js leaves out; turning the device; the Back button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { id, press, reopen, resize, strip } from "./support/measuring.js";
import { QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const TABLETS = ["1024x690", "768x1024", "1366x1024"];
const SCREENS = [...TABLETS, "1920x1080", "390x844", "844x390"];
const FINGER = 44;
const AT_THE_TABLE = ".dock button, .tools button, .player, .prompt h1, .prompt p, .duel h2, .duel-sides, .stash";

const GERMAN = { language: "de", ask_split: true };

/** The longest names that a record may have. */
function withLongNames(record) {
  const names = ["Wilhelmina", "Maximiliane", "Bartholomäus", "Wolfhammer", "Annemarie", "Momme"];
  return { ...record, seats: record.seats.map((_, seat) => ({ name: names[seat].repeat(40).slice(0, 200) })) };
}

const crowded = (record) => sitDown(withLongNames(record), { settings: GERMAN, init: strip });

/** Runs in the page: all that scrolls, and all among `selector` that is out of sight, covered, cut off or small. */
function flaws({ selector, finger }) {
  const found = [];
  const name = (element) => `${element.localName}.${[...element.classList].join(".")}`;
  const pokesOut = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
    1;

  for (const element of [document.documentElement, ...document.querySelectorAll("body, main, main *")]) {
    const scrolls = element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflow);
    const excess = Math.max(element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight);
    if (scrolls && excess > 1) found.push(`${name(element)} scrolls`);
  }
  if (!document.querySelector(selector)) found.push(`there is no ${selector}`);
  for (const element of document.querySelectorAll(selector)) {
    if (!element.checkVisibility()) {
      if (element.matches("[data-choice]")) found.push(`${name(element)} is hidden`);
      continue;
    }
    const isControl = element.matches("button, input, select");
    const box = element.getBoundingClientRect();
    if (element.matches("h1, h2") && element.scrollWidth > element.clientWidth + 1) {
      found.push(`words spill out of ${name(element)}`);
    }
    if (pokesOut(box, new DOMRect(0, 0, innerWidth, innerHeight))) found.push(`${name(element)} is off the screen`);
    for (let outer = element.parentElement; outer; outer = outer.parentElement) {
      const clips = getComputedStyle(outer).overflow !== "visible" || outer.matches(".prompt");
      if (clips && pokesOut(box, outer.getBoundingClientRect())) found.push(`${name(outer)} clips ${name(element)}`);
    }
    if (!isControl) continue;
    // A tap goes through a dead control.
    for (const [across, down] of (element.disabled ? [] : [0.2, 0.8]).flatMap((across) =>
      [0.2, 0.8].map((down) => [across, down]),
    )) {
      const top = document.elementFromPoint(box.left + across * box.width, box.top + down * box.height);
      if (top && !element.contains(top)) found.push(`${name(top)} covers ${name(element)}`);
    }
    if (element.closest(".dock") && Math.min(box.width, box.height) < finger - 0.5) {
      found.push(`${name(element)} is ${Math.round(box.width)} by ${Math.round(box.height)}`);
    }
    for (const words of element.querySelectorAll("span:not(.spoken, :has(*))")) {
      const shown = words.textContent && words.checkVisibility();
      if (shown && pokesOut(words.getBoundingClientRect(), box)) found.push(`words spill out of ${name(element)}`);
    }
  }
  return [...new Set(found)];
}

async function assertFits(page, what, selector = AT_THE_TABLE) {
  const found = [];
  for (const screen of SCREENS) {
    await resize(page, screen);
    const here = await page.evaluate(flaws, { selector, finger: TABLETS.includes(screen) ? FINGER : 0 });
    found.push(...here.map((flaw) => `${what} at ${screen}: ${flaw}`));
  }
  assert.deepEqual(found, []);
}

test("the first screen with six seats and a saved game fits every screen", async () => {
  const page = await open({ record: QUESTIONS.lane, settings: GERMAN, init: strip });
  await press(page, id("setup"), id("add-seat"), id("add-seat"), id("back"));
  await assertFits(page, "six seats", ".sheet :is(button, .link)");
});

test("the fullest table has every control in reach, on every screen", async () => {
  const page = await crowded(QUESTIONS.cards);
  await assertFits(page, "the hand-over");
  await press(page, ".handover button", ".hand .card:nth-child(4)");
  await assertFits(page, "four cards and the swap");
  for (const [what, record, options] of [
    ["three targets", QUESTIONS.target, 3],
    ["gunpowder from four holds", QUESTIONS.powder, 4],
    ["the Sabre's question", QUESTIONS.sabre, 2],
    ["ten rewards", QUESTIONS.reward, 10],
  ]) {
    await reopen(page, withLongNames(record), GERMAN);
    await press(page, `.options .pick:nth-child(${options})`);
    await assertFits(page, what);
  }
});

test("the results of six players fit every screen", async () => {
  const page = await crowded(recorded("6p-1316"));
  await assertFits(page, "the results", "main button, main h1, .ledger tr");
});

test("six ships on one space all stay in sight", async () => {
  const page = await crowded(recorded("6p-1010", 20));
  const places = await page
    .locator(".fleet .ship")
    .evaluateAll((ships) =>
      ships.map((ship) => ship.getBoundingClientRect()).map(({ x, y, width }) => ({ x, y, width })),
    );
  assert.equal(places.length, 6);
  for (const [index, ship] of places.entries()) {
    for (const other of places.slice(0, index)) {
      assert.ok(Math.hypot(ship.x - other.x, ship.y - other.y) > ship.width / 4, "one ship hides another");
    }
  }
});

test("turning the device keeps the selected card and the swapped dice", async () => {
  const page = await sitDown(QUESTIONS.cards, { init: strip });
  await takeDevice(page);
  await page.getByTestId("swap").click();
  await page.locator(".hand .card").nth(2).click();
  await page.locator(".hand [aria-pressed=true]").waitFor();
  const draft = () => Promise.all([".dice", ".options", ".commands"].map((part) => page.locator(part).ariaSnapshot()));
  const before = await draft();
  for (const screen of ["768x1024", "844x390", "390x844"]) {
    await resize(page, screen);
    assert.deepEqual(await draft(), before);
  }
});

test("Back closes a panel, then leaves the table, and never loses the game", async () => {
  const page = await sitDown(QUESTIONS.lane);
  const saved = await savedGame(page);
  await page.locator(".pick").first().click();
  for (const panel of ["menu", "open-log", "why"]) {
    await page.getByTestId(panel).click();
    await page.getByRole("dialog").waitFor();
    await page.goBack();
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.equal(await page.locator(".pick[aria-pressed=true]").count(), 1);
  }
  await page.goBack();
  await page.getByTestId("resume").click();
  await asked(page);
  assert.deepEqual(await savedGame(page), saved);
});

test("a pull does not reload the page", async () => {
  const page = await sitDown(QUESTIONS.lane);
  assert.match(
    await page.locator("html").evaluate((root) => getComputedStyle(root).overscrollBehaviorY),
    /none|contain/,
  );
});
