// Closing the tab loses nothing, and a reload rerolls nothing.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, savedGame } from "./support/game.js";
import { labels, logLines, playSteps, prompt, reload, tap } from "./support/players.js";
import { recorded, recordedCase } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

/** The public table as people see it. */
async function table(page) {
  return {
    prompt: await prompt(page),
    crew: await labels(page.locator(".crew [aria-label]")),
    dock: await labels(page.locator(".dock [aria-label]")),
    ships: await page.locator(".fleet .ship").evaluateAll((ships) => ships.map((ship) => ship.style.transform)),
    battle: await page.getByTestId("battle").allTextContents(),
    news: await page.getByTestId("announcements").locator("p").allTextContents(),
  };
}

const holdsOf = ({ holds, treasures }) =>
  holds.slice(0, treasures.includes("hold") ? 6 : 5).map((hold) => String(hold?.[1] ?? ""));

describe("a game resumes", () => {
  for (const [id, decision, question] of [
    ["5p-1093", "a lane", /^John, pick a lane$/],
    ["5p-1087", "a reward", /^Mary, pick a reward$/],
  ]) {
    test(`at ${decision}, and again after the next step`, async () => {
      const { record, position } = recordedCase(id);
      const page = await sitDown(record, { settings: { ask_split: true } });
      assert.match(await prompt(page), question);
      for (const seat of record.seats.keys()) {
        const shown = await page.locator(".player").nth(seat).locator(".hold").allTextContents();
        assert.deepEqual(shown, holdsOf(position.ships[seat]));
      }
      assert.deepEqual((await savedGame(page)).steps, record.steps);

      const saved = await playSteps(page);
      assert.deepEqual(saved.steps.slice(0, record.steps.length), record.steps);
      const before = await table(page);
      await reload(page);
      assert.deepEqual(await table(page), before);
      assert.deepEqual(await savedGame(page), saved);
    });
  }

  test("in a new tab, after the old one was closed in the middle of a battle", async () => {
    const page = await sitDown(recorded("3p-1049"));
    const [before, url] = [await table(page), page.url()];
    assert.equal(before.battle.length, 1);
    await page.close();
    const next = await page.context().newPage();
    await next.goto(url);
    await tap(next, "resume");
    await asked(next);
    assert.deepEqual(await table(next), before);
  });
});

describe("an outcome is saved before it is shown", () => {
  test("so a reload while the combat die tumbles gives the same roll", async () => {
    const record = recorded("3p-1025");
    const page = await sitDown(record, { paused: true, settings: { speed: "slow" } });
    await tap(page, "confirm");
    while ((await page.locator(".roll.tumbles").count()) === 0) await page.clock.runFor(200);
    const shown = await page.locator(".roll.tumbles use").getAttribute("href");
    await page.reload();
    await page.clock.resume();
    await tap(page, "resume");
    const { die } = (await savedGame(page)).steps[record.steps.length + 1];
    assert.equal(shown, `#battle-${die}`);
    assert.ok((await logLines(page)).includes(`Anne rolls ${die === "star" ? "a star" : die}.`));
  });

  test("at every roll of the action dice", async () => {
    const page = await open();
    await page.evaluate(() => {
      window.rolls = new Map();
      new MutationObserver(() => {
        for (const [, round, ...shown] of document.body.textContent.matchAll(
          /Round (\d+): Captain \w+ rolls (\d) and (\d)/g,
        )) {
          const saved = JSON.parse(localStorage.getItem("jamaica.game")).steps.filter((step) => step.roll);
          if (!window.rolls.has(round)) window.rolls.set(round, [shown.map(Number), saved[round - 1]?.roll]);
        }
      }).observe(document.body, { subtree: true, childList: true, characterData: true });
    });
    await tap(page, "start");
    while ((await page.evaluate(() => window.rolls.size)) < 2) await playSteps(page);
    for (const [shown, saved] of await page.evaluate(() => [...window.rolls.values()])) {
      assert.deepEqual(saved?.toSorted(), shown.toSorted());
    }
  });
});
