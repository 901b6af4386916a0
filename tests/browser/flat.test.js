// The screen that lies flat, under many real fingers at once. Its logic is tested in src/app/tests/flat.rs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { card, fingersOn, flat, middleOf, own, pad, station } from "./support/flat.js";
import { savedGame } from "./support/game.js";
import { enter, pass, TOURING } from "./support/scenes.js";
import { fault, HANDS, newGame, opening, QUESTIONS } from "./support/situations.js";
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
async function sitDown(record, device) {
  const page = await open({ ...TOURING, record: flat(record), settings: { muted: true }, device, init });
  await page.getByTestId("resume").dispatchEvent("click");
  await pass(page, 450);
  const fingers = await fingersOn(page);
  /** A considered tap, with each finger at once. */
  async function tap(places) {
    await fingers.tap(places);
    await pass(page, 450);
  }
  /** Each of these seats opens its hand, selects the card in its slot, and confirms. */
  async function choose(slots) {
    const each = (place) => Object.fromEntries(Object.keys(slots).map((seat) => [seat, place(seat)]));
    await tap(each(pad));
    await tap(each((seat) => card(seat, slots[seat])));
    await tap(each((seat) => own(seat, "confirm")));
  }
  return { page, fingers, tap, choose };
}

/** The recorded names of a station's cards, slot by slot. */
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

test("three people open their hands at once, take their time, and each plays the card that they confirm", async () => {
  const { page, tap } = await sitDown(CHOOSING);
  await tap(SEATS.map(pad));
  await pass(page, 60_000);
  const hands = await Promise.all(SEATS.map((seat) => faces(page, seat)));
  for (const seat of SEATS) assert.deepEqual(hands[seat].toSorted(), HANDS[seat].toSorted());
  const sailing = await page.locator(card(0, hands[0].indexOf("forward/forward"))).innerText();
  assert.match(sailing, /2 ahead\s+Sea: pay 3 food.*3 ahead\s+Port: pay 3 gold/s);

  await tap(SEATS.map((seat) => card(seat, seat)));
  assert.deepEqual([await ready(page), await page.locator(".chart .route").count()], [[], 0]);
  await tap(SEATS.map((seat) => own(seat, "confirm")));
  assert.deepEqual(await secrets(page), []);
  await pass(page, A_WHILE);
  assert.deepEqual(
    await played(page),
    SEATS.map((seat) => hands[seat][seat]),
  );
});

test("a long press is a glance, and lifting the finger from a card chooses nothing", async () => {
  const { page, fingers } = await sitDown(CHOOSING);
  await fingers.press({ 0: pad(0), 2: pad(2) });
  assert.deepEqual(await secrets(page), [0, 2]);
  await fingers.slide({ 0: card(0, 0) });
  await fingers.lift(0);
  assert.deepEqual(await secrets(page), [2]);
  // A touch is timed by the browser's own clock.
  await pause(600);
  await fingers.lift(2);
  assert.deepEqual([await secrets(page), await ready(page)], [[], []]);
});

test("nothing outside an open hand tells which card is selected, and a closed one leaves no trace", async () => {
  const { page, tap, choose } = await sitDown(CHOOSING);
  const outside = () =>
    page.evaluate(() => {
      const copy = document.body.cloneNode(true);
      for (const passing of copy.querySelectorAll("[data-secret], .shield")) passing.remove();
      return copy.innerHTML;
    });
  const [during, after] = [new Set(), new Set()];
  await choose({ 1: 1 });
  for (const slot of [0, 1, 2]) {
    await tap([pad(1)]);
    await tap([card(1, slot)]);
    during.add(await outside());
    await tap([own(1, "confirm")]);
    after.add(await page.evaluate(() => document.body.innerHTML + document.activeElement.outerHTML));
    await tap([pad(1)]);
    assert.equal(await page.locator(".card-row:has(.ribbon)").getAttribute("data-slot"), String(slot));
    await tap([pad(1)]);
  }
  assert.deepEqual([during.size, after.size], [1, 1]);
});

test("resting and cancelled touches choose nothing, block nobody and undo no choice, and a reload resumes", async () => {
  const { page, fingers, tap, choose } = await sitDown(CHOOSING);
  await tap([pad(0)]);
  await fingers.press({ 7: card(0, 0), 8: ".waters", 9: own(1, "prompt") });
  await choose({ 1: 0, 2: 1 });
  assert.deepEqual(await ready(page), [1, 2]);
  await pause(1000);
  await fingers.lift();
  await pass(page, A_WHILE);
  assert.deepEqual([await ready(page), await seatsWith(page, ".card-row[aria-pressed=true]")], [[1, 2], []]);
  assert.equal(await page.locator("dialog[open]").count(), 0);

  await fingers.press({ 1: pad(1), 2: pad(2) });
  assert.deepEqual(await secrets(page), SEATS);
  await fingers.cancel();
  assert.deepEqual([await secrets(page), await ready(page)], [[0], [1, 2]]);

  await page.reload();
  await page.getByTestId("resume").dispatchEvent("click");
  await page.locator(".flat").waitFor();
  await pass(page, 450);
  assert.deepEqual(await seatsWith(page, "[data-choice]:enabled"), [0]);
  assert.deepEqual([await secrets(page), await ready(page)], [[], [1, 2]]);
});

test("a round waits for a hand that is open again, and every station says for whom", async () => {
  const { page, tap, choose } = await sitDown(fault("flat-change-too-late"));
  const before = await played(page);
  await choose({ 0: 0, 1: 0, 2: 0 });
  await tap([pad(0)]);
  await choose({ 3: 0 });
  await pass(page, 10 * A_WHILE);
  assert.deepEqual(await played(page), before);
  for (const seat of [1, 2, 3]) assert.match(await page.locator(own(seat, "news")).innerText(), /Waiting for Anne/);
});

test("every station says that the game is paused", async () => {
  const { page, tap, choose } = await sitDown(fault("flat-paused"));
  await tap(["[data-testid=pause]"]);
  await choose([0, 0, 0, 0]);
  assert.deepEqual(await page.getByTestId("halted").allInnerTexts(), Array(4).fill("Paused"));
  await tap([own(2, "go-on")]);
  assert.equal(await page.getByTestId("order").count(), 4);
});

test("one person gets help and another has a hold explained, while the third chooses", async () => {
  const { page, tap, choose } = await sitDown(CHOOSING);
  await tap([`${station(0)} .hold`, own(1, "help")]);
  await choose({ 2: 1 });
  assert.deepEqual([await seatsWith(page, "[data-testid=explanation]"), await ready(page)], [[0, 1], [2]]);
});

for (const [width, height] of [
  [1024, 768],
  [768, 1024],
]) {
  test(`at ${width}×${height} each station is where the menu shows its seat, and the menu faces its opener`, async () => {
    const { page, tap } = await sitDown(fault("flat-upright"), { viewport: { width, height } });
    /** Each element's direction from the middle of them all. */
    const bearings = (selector) =>
      page.$$eval(selector, (all) => {
        const spots = all.map((one) => one.getBoundingClientRect()).map((b) => [b.left + b.right, b.top + b.bottom]);
        const side = (spot, axis) => {
          const [least, most] = [Math.min, Math.max].map((end) => end(...spots.map((other) => other[axis])));
          return Math.round((2 * (spot[axis] - least)) / (most - least));
        };
        const edge = (one) => one.className.match(/(north|south)-(west|east)|west|east/)[0];
        const long = innerWidth > innerHeight ? 1 : 0;
        return Object.fromEntries(
          all.map((one, at) => [edge(one), side(spots[at], edge(one).includes("-") ? long : 1 - long)]),
        );
      });
    const stations = await bearings(".station");
    const turn = (selector) =>
      page.$eval(selector, (one) => {
        let degrees = 0;
        for (; one; one = one.parentElement) degrees += parseFloat(getComputedStyle(one).rotate) || 0;
        return (degrees + 720) % 360;
      });
    await tap([".station.west [data-testid=help]"]);
    await tap(["[data-testid=own-menu]"]);
    assert.equal(await turn("dialog[open]"), await turn(".station.west"));
    await page.getByTestId("close").dispatchEvent("click");
    for (const control of ["menu", "seats"]) await page.getByTestId(control).dispatchEvent("click");
    assert.deepEqual(await bearings("dialog .chair:has(.portrait)"), stations);
  });
}

test("the right mouse button shows nothing, and the left one glances or opens", async () => {
  const { page } = await sitDown(CHOOSING);
  for (const [button, seen] of Object.entries({ right: [], left: [0] })) {
    await page.hover(pad(0));
    await page.mouse.down({ button });
    assert.deepEqual(await secrets(page), seen);
    await pause(600);
    await page.mouse.up({ button });
    assert.deepEqual(await secrets(page), []);
  }
  await page.click(pad(0));
  assert.deepEqual(await secrets(page), [0]);
});

test("keys and click() choose as fingers do", async () => {
  const { page, choose } = await sitDown(CHOOSING);
  const ways = [(place) => page.press(place, "Enter"), (place) => page.$eval(place, (control) => control.click())];
  const cards = [];
  for (const [seat, press] of ways.entries()) {
    await press(pad(seat));
    cards.push((await faces(page, seat))[seat]);
    await press(card(seat, seat));
    await press(own(seat, "confirm"));
  }
  await choose({ 2: 0 });
  await pass(page, A_WHILE);
  assert.deepEqual((await played(page)).slice(0, 2), cards);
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

  await fingers.tap([own(0, "confirm")]);
  await pass(page, 450);
  assert.equal(await count("morning"), 1);
  await fingers.tap([pad(0)]);
  await pass(page, 120);
  await fingers.tap([pad(0)]);
  await pass(page, 450);
  assert.deepEqual(await secrets(page), [0]);
});

test("pressing choices at random plays a first game, with its lessons, to the results", async () => {
  const record = { ...flat(newGame([null, null])), options: { island: "tortuga" } };
  const page = await open({ record, settings: { muted: true, hide_lessons: false }, init });
  await page.getByTestId("resume").dispatchEvent("click");
  await page.getByTestId("intro").waitFor();
  await page.evaluate(async () => {
    // Laying it out would take most of the time.
    document.documentElement.style.display = "none";
    for (const deadline = Date.now() + 180_000; !document.querySelector("[data-testid=results]");) {
      if (Date.now() > deadline) throw new Error(`Stuck at: ${document.querySelector("main").textContent}`);
      const choices = document.querySelectorAll("[data-choice]:enabled");
      if (choices.length) choices[crypto.getRandomValues(new Uint8Array(1))[0] % choices.length].click();
      await new Promise((resolve) => setTimeout(resolve));
    }
  });
});

test("axe finds nothing serious", async () => {
  const { page, tap } = await sitDown(CHOOSING);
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
  await tap([pad(0), own(1, "help")]);
  await tap([card(0, 0)]);
  await audit("looking");
  await enter(page, { record: flat(QUESTIONS.powder), path: ["resume"], shows: ".flat .stepper" });
  await audit("a battle");
  assert.deepEqual(findings, []);
});
