// The campaign, the named rivals and the calendar, as a person meets them.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playing } from "./support/autoplay.js";
import { asked, savedGame } from "./support/game.js";
import { resize } from "./support/measuring.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const json = (path) => JSON.parse(readFileSync(new URL(path, import.meta.url), "utf8"));
const LOGBOOK = json("../fixtures/campaign-3.json");

/** Runs in the page: the controls that are too small for a finger, and whatever sticks out sideways. */
function flaws(within) {
  const root = document.querySelector(within);
  const small = [...root.querySelectorAll("button")].filter((button) => {
    const { width, height } = button.getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const wide = [...root.querySelectorAll("*")].filter((part) => part.getBoundingClientRect().right > innerWidth + 1);
  return [...small, ...wide].map((element) => element.outerHTML.slice(0, 80));
}

test("a stage is played from the map to its results, and one tap tries it again", async () => {
  const page = await open();
  await page.getByTestId("campaign").click();
  await page.getByTestId("campaign-as").fill("<b>Zoë");
  await page.getByTestId("stage-gold").click();
  assert.match(await page.getByTestId("briefing").innerText(), /End with 10 gold/);
  await page.getByTestId("start-stage").click();
  await asked(page);
  assert.match(await page.getByTestId("goals").innerText(), /End with 10 gold\s+3 of 10/);

  await page.evaluate(playing());
  const first = await savedGame(page);
  assert.deepEqual([first.stage, first.seats[0].name], ["gold", "<b>Zoë"]);
  assert.match(await page.getByTestId("stage-outcome").innerText(), /Stage 3: A Heavy Purse · (Passed|Not passed)/);
  await page.getByRole("button", { name: "Try again" }).click();
  await asked(page);
  const second = await savedGame(page);
  assert.ok(second.stage === "gold" && second.id !== first.id);
});

test("three stars show at the results, lead on to the next stage, and are on the map after a reload", async () => {
  const page = await sitDown(json("../campaign/ghost.json"));
  assert.match(await page.getByTestId("stage-outcome").innerText(), /Passed, with 3 of 3 stars/);
  await page.getByTestId("next-stage").click();
  assert.equal(await page.locator("#panel-title").innerText(), "Stage 15: The Right Moment");
  await page.reload();
  await page.getByTestId("campaign").click();
  assert.equal(
    await page.getByTestId("stage-ghost").locator(".spoken").textContent(),
    "Stage 14: The Ghost Ship. 3 of 3 stars",
  );
});

test("the coach's button opens the stage that trains the habit", async () => {
  const page = await open({ storage: LOGBOOK });
  await page.getByTestId("logbook").click();
  assert.match(await page.getByTestId("tallies").innerText(), /Bruna\s+1\s+0\s+1/);
  assert.match(await page.getByTestId("coach").innerText(), /last 3 races: missing out on gold/);
  await page.getByTestId("train").click();
  assert.equal(await page.locator("#panel-title").innerText(), "Stage 3: A Heavy Purse");
});

test("a day of the calendar keeps the focus, and its race is the one that starts", async () => {
  const page = await open();
  await page.getByTestId("daily").click();
  await page.getByTestId("earlier").click();
  await page.locator(".date:last-child[aria-pressed=true]").waitFor();
  const day = page.locator(".date").first();
  await day.press("Enter");
  await day.and(page.locator("[aria-pressed=true]")).waitFor();
  const date = await day.locator(".spoken").textContent();
  assert.equal(await page.locator(".invite h3").innerText(), `The race of ${date}`);
  assert.ok(await day.evaluate((button) => button === document.activeElement));
  await page.getByTestId("start-daily").click();
  await asked(page);
  const raced = new Date(86_400_000 * Number((await savedGame(page)).race.seed.slice("day-".length)));
  assert.equal(raced.toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" }), date);
  assert.equal(raced.getUTCDay(), 1, "a week begins on Monday");
});

test("the map, a stage's panel and the calendar fit a phone and a tablet", async () => {
  const page = await open({ storage: LOGBOOK, settings: { language: "de" } });
  for (const [taps, within] of [
    [["daily"], ".calendar"],
    [["close", "campaign"], "main"],
    [["stage-crowd"], ".briefing"],
  ]) {
    for (const testId of taps) await page.getByTestId(testId).click();
    for (const screen of ["375x553", "844x390", "1024x690"]) {
      await resize(page, screen);
      assert.deepEqual(await page.evaluate(flaws, within), [], `${within} at ${screen}`);
    }
  }
});
