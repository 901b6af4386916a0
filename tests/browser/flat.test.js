// The screen that lies flat, under many real fingers at once. Its logic is tested in src/app/tests/flat.rs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { card, fingersOn, flat, middleOf, pad, station } from "./support/flat.js";
import { savedGame } from "./support/game.js";
import { enter, pass, TOURING } from "./support/scenes.js";
import { HANDS, opening, QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

const CHOOSING = opening([{ morning: 2 }]);
const SEATS = [0, 1, 2];
/** Longer than the second that the table waits after the last choice. */
const A_WHILE = 1500;

/** Runs in the page: the same luck each time. The first throw is no pair, which would lay itself. */
function init() {
  let seed = 1;
  crypto.getRandomValues = (bytes) => (bytes.set(bytes.map(() => (seed = (seed * 48271) % 2147483647))), bytes);
}

/** Goes on with a flat game. Its timers stand still until `pass` moves them on. */
async function sitDown(record) {
  const page = await open({ ...TOURING, record: flat(record), settings: { muted: true }, init });
  await page.getByTestId("resume").dispatchEvent("click");
  await pass(page, 450);
  return { page, fingers: await fingersOn(page) };
}

/** The recorded names of a station's cards, slot by slot. A face-down card has none. */
const faces = (page, seat) =>
  page.$$eval(`${station(seat)} [data-slot]`, (cards) =>
    cards.map((card) => [...card.querySelectorAll(".act use")].map((use) => use.href.baseVal.slice(1)).join("/")),
  );

/** The seats that have something which matches. Anything outside a station counts as seat -1. */
const seatsWith = (page, selector) =>
  page.$$eval(selector, (all) => [...new Set(all.map((one) => +(one.closest("[data-seat]")?.dataset.seat ?? -1)))]);

const secrets = (page) => seatsWith(page, "[data-secret]");
const ready = (page) => seatsWith(page, ".station .state use[href$=tick]");
const played = async (page) => (await savedGame(page)).steps.flatMap((step) => step.play ?? []);

test("three people look, slide and lift at once, and each plays the card under their own finger", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  await fingers.press(SEATS.map(pad));
  const hands = await Promise.all(SEATS.map((seat) => faces(page, seat)));
  for (const seat of SEATS) assert.deepEqual(hands[seat].toSorted(), HANDS[seat].toSorted());

  await fingers.slide(SEATS.map((seat) => card(seat, seat)));
  assert.deepEqual(await seatsWith(page, ".forecast .end"), SEATS);
  assert.deepEqual(await ready(page), []);
  await fingers.lift();
  assert.deepEqual(await secrets(page), []);
  await pass(page, A_WHILE);
  assert.deepEqual(
    await played(page),
    SEATS.map((seat) => hands[seat][seat]),
  );
});

test("secrets and their spoken names are there only under their owner's finger, and leave no trace", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  await fingers.press({ 0: pad(0), 2: pad(2) });
  assert.deepEqual(await secrets(page), [0, 2]);
  const names = await page.$$eval(`${station(0)} [data-slot]`, (cards) => cards.map((card) => card.ariaLabel));
  const spoken = async (where) => {
    const markup = await page.locator(where).innerHTML();
    return names.filter((name) => markup.includes(name));
  };
  assert.deepEqual(await spoken(station(0)), names);

  await fingers.slide({ 0: card(2, 0) });
  assert.deepEqual(await seatsWith(page, ".under"), [], "a finger has no say over a neighbour's cards");
  await fingers.lift(0);
  assert.deepEqual(await secrets(page), [2]);
  assert.deepEqual(await spoken("body"), []);
  await fingers.lift(2);
  assert.deepEqual(await secrets(page), []);
  assert.deepEqual(await ready(page), []);

  // Whichever card it is, the page is the same afterwards, and all but these secrets are the same meanwhile.
  const outside = () =>
    page.evaluate(
      (own) => {
        const copy = document.body.cloneNode(true);
        copy.querySelector(own).remove();
        return copy.innerHTML;
      },
      `${station(1)} .secrets`,
    );
  const [during, after] = [new Set(), new Set()];
  await page.locator(card(1, 1)).dispatchEvent("click");
  for (const slot of [0, 1, 2]) {
    await fingers.press([pad(1)]);
    await fingers.slide([card(1, slot)]);
    during.add(await outside());
    await fingers.lift();
    after.add(await page.evaluate(() => document.body.innerHTML + document.activeElement.outerHTML));
    await fingers.press([pad(1)]);
    assert.equal(await page.locator(".card.chosen").getAttribute("data-slot"), String(slot));
    await fingers.lift();
  }
  assert.deepEqual([during.size, after.size], [1, 1]);
});

test("resting and cancelled touches choose nothing, block nobody and undo no choice, and a reload resumes", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  await fingers.press({ 7: card(0, 0), 8: ".waters", 9: `${station(1)} .prompt` });
  await fingers.tap({ 1: card(1, 0), 2: card(2, 1) });
  assert.deepEqual(await ready(page), [1, 2]);
  // A touch is timed by the browser's own clock.
  await pause(1000);
  await fingers.lift();
  await pass(page, A_WHILE);
  assert.deepEqual(await ready(page), [1, 2]);
  assert.equal(await page.locator("dialog[open]").count(), 0);

  await fingers.press(SEATS.map(pad));
  await fingers.slide(SEATS.map((seat) => card(seat, 0)));
  assert.deepEqual(await secrets(page), SEATS);
  await fingers.cancel();
  assert.deepEqual(await secrets(page), []);
  assert.deepEqual(await ready(page), [1, 2]);
  await fingers.press([pad(2)]);
  assert.equal(await page.locator(".card.chosen").getAttribute("data-slot"), "1");
  await fingers.lift();

  await page.reload();
  await page.getByTestId("resume").dispatchEvent("click");
  await page.locator(".flat").waitFor();
  await pass(page, 450);
  assert.deepEqual(await seatsWith(page, ".flat .card.back[data-choice]:enabled"), SEATS);
  assert.deepEqual([await secrets(page), await ready(page)], [[], [1, 2]]);
});

test("one person has a hold explained at their station, while the others choose", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  await fingers.tap([`${station(0)} .hold`]);
  await fingers.tap({ 1: card(1, 0), 2: card(2, 1) });
  assert.deepEqual([await seatsWith(page, "[data-testid=explanation]"), await ready(page)], [[0], [1, 2]]);
});

test("a drag with the right mouse button shows nothing and chooses nothing", async () => {
  const { page } = await sitDown(CHOOSING);
  for (const [button, seen] of Object.entries({ right: [], left: [0] })) {
    await page.hover(pad(0));
    await page.mouse.down({ button });
    await page.hover(card(0, 1));
    assert.deepEqual(await secrets(page), seen);
    await page.mouse.up({ button });
    assert.deepEqual(await ready(page), seen);
  }
});

test("a tap, a key and click() each choose a face-down card, and keys can look", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  const hands = [];
  for (const seat of SEATS) {
    await page.focus(pad(seat));
    await page.keyboard.down("Space");
    assert.deepEqual(await secrets(page), [seat]);
    hands.push(await faces(page, seat));
    await page.keyboard.up("Space");
  }
  assert.deepEqual([await secrets(page), await ready(page)], [[], []]);

  await page.keyboard.down("Enter");
  for (const key of ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  assert.equal(await page.locator(".card.under").getAttribute("data-slot"), "1");
  await page.keyboard.up("Enter");
  assert.deepEqual([await secrets(page), await ready(page)], [[], [2]]);

  await page.$eval(card(2, 0), (card) => card.click());
  await page.press(card(1, 1), "Enter");
  await fingers.tap([card(0, 2)]);
  await pass(page, A_WHILE);
  assert.deepEqual(await played(page), [hands[0][2], hands[1][1], hands[2][0]]);
});

test("a flick throws the dice, and a double tap in a station acts once", async () => {
  const { page, fingers } = await sitDown({ ...CHOOSING, steps: opening().steps.slice(0, -1) });
  const count = async (kind) => (await savedGame(page)).steps.filter((step) => kind in step).length;
  const chart = await middleOf(page, ".waters");
  assert.equal(await count("roll"), 0);
  await fingers.press([".throw"]);
  await fingers.slide([chart]);
  await fingers.lift();
  assert.equal(await count("roll"), 1);
  await pass(page, 450);

  // The hint's knob comes where the gold button's right end was.
  const { x, y, width, height } = await page.getByTestId("confirm").boundingBox();
  const spot = { x: x + width - 22, y: y + height / 2 };
  const hint = page.locator(`${station(0)} [data-testid=hint]`);
  await fingers.tap([spot]);
  await pass(page, 120);
  await fingers.tap([spot]);
  await pass(page, 450);
  assert.equal(await count("morning"), 1);
  assert.equal(await hint.getAttribute("aria-pressed"), "false");
  await fingers.tap([spot]);
  assert.equal(await hint.getAttribute("aria-pressed"), "true");
});

test("pressing choices at random reaches the results", async () => {
  const rolls = recorded("2p-1006").steps.flatMap((step, index) => (step.roll ? [index] : []));
  const page = await open({ record: flat(recorded("2p-1006", rolls.at(-1))), settings: { muted: true }, init });
  await page.getByTestId("resume").dispatchEvent("click");
  await page.locator("main.flat").waitFor();
  await page.evaluate(async () => {
    // Laying it out would take most of the time.
    document.documentElement.style.display = "none";
    for (const deadline = Date.now() + 60_000; !document.querySelector("[data-testid=results]");) {
      if (Date.now() > deadline) throw new Error(`Stuck at: ${document.querySelector("main").textContent}`);
      const choices = document.querySelectorAll("[data-choice]:enabled");
      if (choices.length) choices[crypto.getRandomValues(new Uint8Array(1))[0] % choices.length].click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
});

test("axe finds nothing serious", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  const findings = [];
  async function audit(state) {
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    // It would pass over a page that is transparent.
    await page.evaluate(() => (document.documentElement.style.opacity = 1));
    // axe waits on timers, which stand still here.
    const { violations } = await page.evaluate(async () => {
      const held = window.setTimeout;
      window.setTimeout = (action) => queueMicrotask(action);
      return window.axe.run(document, { resultTypes: ["violations"] }).finally(() => (window.setTimeout = held));
    });
    for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact))) {
      findings.push(`${state}: ${id} at ${nodes.map(({ target }) => target).join(", ")}`);
    }
  }
  await fingers.press([pad(0)]);
  await fingers.slide([card(0, 0)]);
  await audit("looking");
  await fingers.cancel();
  await enter(page, { record: flat(QUESTIONS.powder), path: ["resume"], shows: ".flat .stepper" });
  await audit("a battle");
  assert.deepEqual(findings, []);
});
