// Double taps where the first puts something else under the finger, and taps that must not wait for the guard.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nextChoice } from "./support/autoplay.js";
import { CHOICE, savedGame } from "./support/game.js";
import { prompt, runUntil, setUpTable, shelved, stored, tap } from "./support/players.js";
import { fault, NEARLY_OVER, newGame, QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";
import { spotOn, tapTwice } from "./support/touches.js";

const { open, sitDown } = useSite();

const PAUSED = { paused: true };

test("a double tap on Skip at the game's end starts no rematch", async () => {
  const page = await sitDown(NEARLY_OVER, { ...PAUSED, settings: { speed: "normal" } });
  const lastSkip = page.locator("main", { hasText: "The race is over" }).locator(`.skip${CHOICE}`);
  for (let steps = 0; !(await lastSkip.count()); steps++) {
    assert.ok(steps < 200, "the game does not end");
    await page.evaluate(`(${nextChoice})()?.click()`);
    await page.clock.runFor(800);
  }
  const finished = await stored(page);
  for (const next of ["count", "results"]) {
    const spot = await spotOn(page.getByTestId("skip"));
    await page.touchscreen.tap(...spot);
    await page.getByTestId(next).waitFor();
    // The taps go on for longer than a new question keeps its choices disabled.
    for (let taps = 0; taps < 6; taps++) {
      await page.clock.runFor(120);
      await page.touchscreen.tap(...spot);
    }
    await page.clock.runFor(500);
    assert.ok(await page.getByTestId(next).isVisible());
  }
  assert.deepEqual(await stored(page), finished);
});

test("a double tap on the left end of the gold button does not hit Undo", async () => {
  const record = fault("lane-undo");
  const page = await sitDown(record, { ...PAUSED, settings: { speed: "normal" } });
  await tap(page, "gather");
  await runUntil(page, page.locator(`.pick${CHOICE}`));
  await page.getByRole("button", { name: /^Inner lane/ }).tap();
  const { steps } = await savedGame(page);
  await tapTwice(page, page.getByTestId("confirm"), { across: 0.08 });
  assert.deepEqual(Object.keys((await savedGame(page)).steps[steps.length] ?? {}), ["sail"]);
  assert.doesNotMatch(await prompt(page), /pick a lane/);
  assert.ok(await page.getByTestId("undo").isVisible());
});

test("a double tap on × removes one player", async () => {
  const page = await open(PAUSED);
  await setUpTable(page);
  const names = () => page.getByRole("textbox").evaluateAll((fields) => fields.map(({ value }) => value));
  const before = await names();
  await tapTwice(page, page.locator(".seat .drop").nth(1));
  assert.deepEqual(await names(), before.toSpliced(1, 1));
});

test("in French, a double tap on Delete deletes nothing, and one on its confirmation opens no other game", async () => {
  const games = [recorded("3p-1025"), recorded("3p-1049"), newGame([null, null])].map((game) => JSON.stringify(game));
  const storage = Object.fromEntries(games.map((game, index) => [`jamaica.shelf.${index + 1}`, game]));
  const page = await open({ storage, ...PAUSED, device: { locale: "fr-FR" } });
  await tap(page, "shelf");
  await page.clock.runFor(400);
  await tapTwice(page, page.getByTestId("delete").first());
  assert.deepEqual(await shelved(page), games);
  await tapTwice(page, page.getByTestId("delete-for-good"));
  assert.deepEqual(await shelved(page), games.slice(0, -1));
  assert.equal(await savedGame(page), null);
  assert.equal(await page.getByTestId("shelved-game").count(), 2);
  assert.equal(await page.getByTestId("delete-for-good").count(), 0);
});

test("a tap elsewhere acts at once", async () => {
  const page = await sitDown(QUESTIONS.lane, PAUSED);
  for (const lane of await page.locator(".options .pick").all()) {
    await page.touchscreen.tap(...(await spotOn(lane)));
    await lane.and(page.locator("[aria-pressed=true]")).waitFor();
  }
  await page.touchscreen.tap(...(await spotOn(page.getByTestId("confirm"))));
  await page.getByTestId("undo").waitFor();
});

test("a double tap on a stepper takes two steps", async () => {
  const page = await sitDown(recorded("3p-1025"), PAUSED);
  const less = page.getByLabel("Less powder");
  while (await less.isEnabled()) await less.tap();
  await tapTwice(page, page.getByLabel("More powder"));
  assert.equal((await page.locator(".kegs").textContent()).trim(), "2");

  const review = await sitDown(recorded("2p-1006"), PAUSED);
  await review.getByTestId("review").dispatchEvent("click");
  await tapTwice(review, review.getByTestId("next"));
  assert.equal(await review.getByRole("slider").inputValue(), "2");
});
