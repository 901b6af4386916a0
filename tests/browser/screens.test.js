// The fullest table on every size of screen, turning the device, and the Back button.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { tap } from "./support/players.js";
import { QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const TABLETS = ["1024x768", "1024x690", "768x1024", "1366x1024"];
const SCREENS = [...TABLETS, "1920x1080", "390x844", "844x390"];
const FINGER = 44;
const AT_THE_TABLE = ".dock button, .tools button, .player, .prompt h1, .prompt p, .duel h2, .duel-sides, .stash";

/** The longest names that a record may have, in the language with the longest words. */
function crowded(record) {
  const names = ["Wilhelmina", "Maximiliane", "Bartholomäus", "Wolfhammer", "Annemarie", "Momme"];
  const seats = record.seats.map((_, seat) => ({ name: names[seat].repeat(40).slice(0, 200) }));
  return sitDown({ ...record, seats }, { settings: { language: "de", ask_split: true } });
}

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
    for (const [across, down] of [0.2, 0.8].flatMap((across) => [0.2, 0.8].map((down) => [across, down]))) {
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

async function resize(page, screen) {
  const [width, height] = screen.split("x").map(Number);
  await page.setViewportSize({ width, height });
}

async function assertFits(page, selector = AT_THE_TABLE) {
  const found = [];
  for (const screen of SCREENS) {
    await resize(page, screen);
    const here = await page.evaluate(flaws, { selector, finger: TABLETS.includes(screen) ? FINGER : 0 });
    found.push(...here.map((flaw) => `${screen}: ${flaw}`));
  }
  assert.deepEqual(found, []);
}

test("the first screen with six seats and a saved game fits every screen", async () => {
  const page = await open({ record: QUESTIONS.lane, settings: { language: "de" } });
  await tap(page, "add-seat", "add-seat");
  await assertFits(page, ".sheet :is(button, select, .seat input, .link)");
});

test("the hand-over fits every screen", async () => {
  const page = await crowded(QUESTIONS.cards);
  await page.getByTestId("handover").waitFor();
  await assertFits(page);
});

test("four cards and the swap fit every screen", async () => {
  const page = await crowded(QUESTIONS.cards);
  await takeDevice(page);
  assert.equal(await page.locator(".hand .card").count(), 4);
  await page.getByTestId("swap").waitFor();
  await page.locator(".hand .card").last().click();
  await assertFits(page);
});

for (const [what, record, options] of [
  ["a choice of lanes", QUESTIONS.lane, 2],
  ["a choice of three targets", QUESTIONS.target, 3],
  ["gunpowder from four holds", QUESTIONS.powder, 4],
  ["the Sabre's question", QUESTIONS.sabre, 2],
  ["a choice of ten rewards", QUESTIONS.reward, 10],
  ["a choice of holds to dump", QUESTIONS.dump, 4],
  ["a price to share out", QUESTIONS.pay, 3],
]) {
  test(`${what} fits every screen`, async () => {
    const page = await crowded(record);
    const picks = page.locator(".options .pick");
    assert.ok((await picks.count()) >= options, `only ${await picks.count()} options`);
    await picks.first().click();
    await assertFits(page);
  });
}

test("the results of six players fit every screen", async () => {
  const page = await crowded(recorded("6p-1316"));
  await assertFits(page, "main button, main h1, .ledger tr");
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
  await assertFits(page);
});

test("turning the device keeps the selected card and the swapped dice", async () => {
  const page = await sitDown(QUESTIONS.cards);
  await takeDevice(page);
  await page.getByTestId("swap").click();
  await page.locator(".hand .card").nth(2).click();
  await page.locator(".hand [aria-pressed=true]").waitFor();
  const dock = await page.locator(".dock").ariaSnapshot();
  for (const screen of ["768x1024", "844x390", "390x844"]) {
    await resize(page, screen);
    assert.equal(await page.locator(".dock").ariaSnapshot(), dock);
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
