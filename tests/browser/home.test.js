// The first screen has few controls and one next thing. Setting a table up is a second step.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, savedGame } from "./support/game.js";
import { id, press, resize } from "./support/measuring.js";
import { setUpTable, shelved, shows, tap } from "./support/players.js";
import { QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

const MOST_CONTROLS = 12;
const CONTROLS = "button, input, select, textarea, summary, a[href], [role=button]";
const GOLD = ".btn:not(.quiet)";
const SCREENS = ["1180x700", "768x1024", "390x664", "375x553"];
const SAVED_GAMES = { "jamaica.shelf.1": JSON.stringify(recorded("6p-1316")) };
const DAMAGED = JSON.stringify(recorded("4p-1044")).slice(0, -8);

/** Runs in the page: what the shell reports on an iPad that has a new version waiting. */
function reportFromShell() {
  Object.assign(document.documentElement.dataset, { offline: "ready", update: "ready", install: "ios" });
  dispatchEvent(new Event("jamaica:shell"));
}

/** Whether all of a control is on the screen, with nothing over its corners. */
const isInSight = (page, testId) =>
  page.getByTestId(testId).evaluate((control) => {
    const { left, top, right, bottom } = control.getBoundingClientRect();
    const corners = [left + 6, right - 6].flatMap((x) => [top + 6, bottom - 6].map((y) => [x, y]));
    return corners.every(([x, y]) => control.contains(document.elementFromPoint(x, y)));
  });

const names = (page) => page.getByTestId("lineup").locator(".name").allTextContents();

for (const [state, gold, options] of [
  ["a first visit", "start", {}],
  ["a game in progress", "resume", { record: QUESTIONS.lane, storage: SAVED_GAMES }],
  ["a finished game", "start", { record: recorded("2p-1006"), storage: SAVED_GAMES }],
  ["a damaged game", "start", { storage: { ...SAVED_GAMES, "jamaica.game": DAMAGED } }],
]) {
  test(`with ${state}, there are at most ${MOST_CONTROLS} controls, and only ${gold} is gold`, async () => {
    const page = await open(options);
    await page.evaluate(reportFromShell);
    for (const control of ["install", "update", "start", "setup", "daily", "logbook", "shelf", "learn", "campaign"]) {
      await page.getByTestId(control).waitFor();
    }
    const controls = await page.locator(CONTROLS).count();
    assert.ok(controls <= MOST_CONTROLS, `there are ${controls}`);
    assert.deepEqual(await page.locator(GOLD).evaluateAll((all) => all.map((one) => one.dataset.testid)), [gold]);
  });
}

test("four people type their names, say how they sit, and sail", async () => {
  const family = ["Mum", "Dad", "Zoë", "Bo"];
  const page = await open();
  await tap(page, "setup");
  for (const [seat, name] of family.entries()) {
    await page.getByRole("textbox").nth(seat).tap();
    await page.keyboard.type(name);
  }
  await tap(page, "seating-open", "start");
  await asked(page);
  const { seats, seating } = await savedGame(page);
  assert.deepEqual([seats.map(({ name }) => name), seating], [family, "open"]);

  await page.reload();
  await shows(page.getByTestId("terms"), /^Open cards · Jamaica · About \d+\smin$/);
  assert.deepEqual(await names(page), family);
});

test("a new game starts at once, and the one in progress goes to the saved games", async () => {
  const page = await open({ record: QUESTIONS.lane });
  await tap(page, "start");
  await asked(page);
  assert.deepEqual(
    (await shelved(page)).map((text) => JSON.parse(text).steps),
    [QUESTIONS.lane.steps],
  );
});

test("the back button and the browser's Back return to the first step, which shows the new table", async () => {
  const page = await open();
  await setUpTable(page, "add-seat", "back");
  await page.getByTestId("setup").waitFor();
  assert.equal((await names(page)).length, 5);
  await setUpTable(page, "preset-bots");
  await page.goBack();
  await shows(page.getByTestId("terms"), "Me against bots");
  assert.equal(await page.getByRole("img", { name: "Bot: Mate" }).count(), 4);
});

test("options that are folded away say what they are set to, and the first step names them", async () => {
  const page = await open();
  await setUpTable(page, "options-head-start");
  await page.getByLabel("Head start for Mary").selectOption({ index: 2 });
  await press(page, id("options-done"), id("options-house-rules"), "[role=switch]", id("options-done"));
  await press(page, id("options-island"), id("island-tortuga"), "[role=switch]", id("options-done"));
  await shows(page.getByTestId("options-head-start"), /Mary\s\+2/);
  await shows(page.getByTestId("options-house-rules"), "No hints");
  await shows(page.getByTestId("options-island"), "Tortuga · Shuffled waters");
  await tap(page, "back");
  await shows(page.getByTestId("terms"), /Tortuga · Shuffled waters · .* · Head start · House rules$/);
});

test("the button that starts is in sight on both steps, in German with large text and six players", async () => {
  const page = await open({ record: QUESTIONS.lane, settings: { language: "de", large_text: true } });
  await setUpTable(page, "add-seat", "add-seat");
  for (const screen of SCREENS) {
    await resize(page, screen);
    for (const control of ["start", "back"]) assert.ok(await isInSight(page, control), `${control} at ${screen}`);
    await press(page, id("back"));
    for (const control of ["resume", "start", "setup"]) {
      assert.ok(await isInSight(page, control), `${control} on the first step at ${screen}`);
    }
    await setUpTable(page);
  }
});
