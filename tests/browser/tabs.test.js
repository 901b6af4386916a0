// Two tabs that share one storage.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, CHOICE, savedGame, takeDevice } from "./support/game.js";
import {
  changeSetting,
  choose,
  closePanel,
  playCard,
  playSteps,
  prompt,
  shelved,
  stored,
  tap,
} from "./support/players.js";
import { opening, recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const cardsPlayed = ({ steps }) => steps.filter((step) => step.play).length;

/** Runs in the page: a tab that was frozen in the background hears of no change. */
const missChanges = () => window.addEventListener("storage", (event) => event.stopImmediatePropagation(), true);

async function anotherTab(page) {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

describe("of two tabs", () => {
  async function secondTab(page, button = "resume") {
    const tab = await anotherTab(page);
    await tap(tab, button);
    await asked(tab);
    return tab;
  }

  test("the one behind stops, hides its hand, says why, and can catch up", async () => {
    const behind = await sitDown(opening());
    await takeDevice(behind);
    const ahead = await secondTab(behind);
    assert.equal(await behind.getByTestId("overtaken").count(), 0, "only looking on stops nobody");
    await playCard(ahead);
    await behind.getByRole("dialog", { name: "This game was continued in another tab" }).waitFor();
    assert.equal(await behind.locator("[data-secret], [data-choice]").count(), 0);

    await tap(behind, "catch-up");
    assert.equal(await prompt(behind), "Mary, take the device");
    await playCard(behind);
    await ahead.getByTestId("overtaken").waitFor();
    assert.equal(cardsPlayed(await savedGame(ahead)), 2);
  });

  test("the one behind does not overwrite a move that it never heard of", async () => {
    const behind = await sitDown(opening(), { init: missChanges });
    await takeDevice(behind);
    const ahead = await secondTab(behind);
    const saved = await playSteps(ahead, 3);
    await behind.waitForFunction(
      (steps) => JSON.parse(localStorage["jamaica.game"]).steps.length === steps,
      saved.steps.length,
    );
    await choose(behind);
    await behind.getByTestId("overtaken").waitFor();
    assert.deepEqual(await savedGame(behind), saved);
  });

  test("one that deletes the other's game stops that tab, which can keep it", async () => {
    const playing = await sitDown(opening());
    await playCard(playing);
    const deleting = await anotherTab(playing);
    await tap(deleting, "shelf", "delete", "delete-for-good");
    await playing.getByRole("dialog", { name: "This game was deleted in another tab" }).waitFor();
    assert.equal(await savedGame(playing), null);
    await tap(playing, "catch-up");
    await asked(playing);
    assert.equal(cardsPlayed(await savedGame(playing)), 1);
  });

  test("a new game in one puts the other's on the shelf, and stops that tab", async () => {
    const first = await sitDown(opening());
    await playCard(first);
    const text = (await stored(first))["jamaica.game"];
    const second = await secondTab(first, "start");
    await first.getByTestId("overtaken").waitFor();
    assert.deepEqual(await shelved(second), [text]);
    assert.equal((await savedGame(second)).seats.length, 4);
  });
});

describe("opening a shelved game loses neither it nor a step of the other tab's game", () => {
  const AMONG_BOTS = withBots(recorded("6p-1010", 20), [], "deckhand");
  const SHELVED = recorded("3p-1025");

  /** Runs in the page: remembers the last game that this tab saved. */
  function watchSaves() {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, text) {
      setItem.call(this, key, text);
      if (key === "jamaica.game") window.saved = JSON.parse(text);
    };
  }

  for (const [doing, speed, skips] of [
    ["bots move", "instant", false],
    ["bots' moves are being skipped", "slow", true],
  ]) {
    test(`while ${doing} there`, async () => {
      // The native tests try every order of the writes.
      const storage = { "jamaica.shelf.1": JSON.stringify(SHELVED) };
      const racing = await open({
        record: AMONG_BOTS,
        storage,
        settings: { speed },
        hurried: !skips,
        init: watchSaves,
      });
      const opener = await anotherTab(racing);
      await tap(opener, "shelf");
      const button = await opener.getByTestId("shelved-game").getByTestId("open-game").elementHandle();
      // It is pressed from within, right after one of the other tab's saves, so that the game is not over by then.
      await button.evaluate(
        (button, saves) => {
          addEventListener("storage", ({ key }) => key === "jamaica.game" && --saves === 0 && button.click());
        },
        skips ? 13 : 8,
      );
      await racing.getByTestId("resume").dispatchEvent("click");
      if (skips) await racing.locator(`.skip${CHOICE}`).dispatchEvent("click");
      // Either tab may be the one that is overtaken, and that one no longer shows its table.
      await opener.locator("main.play, [data-testid=overtaken]").first().waitFor();
      await racing.locator("[data-testid=overtaken], main.counting, [data-testid=results]").first().waitFor();

      const last = await racing.evaluate("saved");
      const later = await anotherTab(racing);
      await Promise.all([racing.close(), opener.close()]);
      await later.reload();
      await later.getByTestId("start").waitFor();
      const kept = [await savedGame(later), ...(await shelved(later)).map(JSON.parse)];
      for (const { steps } of [SHELVED, last]) {
        const has = (game) => JSON.stringify(game.steps.slice(0, steps.length)) === JSON.stringify(steps);
        assert.ok(kept.some(has), `the game of ${steps.length} steps is lost`);
      }
    });
  }
});

test("settings that are changed in two tabs both last", async () => {
  const first = await open({ init: missChanges });
  const second = await anotherTab(first);
  await changeSetting(first, "speed", "Fast");
  await second.waitForFunction(() => localStorage.getItem("jamaica.settings").includes("fast"));
  await tap(second, "menu");
  await second.getByLabel("Sound").uncheck();
  await closePanel(second);

  await first.waitForFunction(() => JSON.parse(localStorage.getItem("jamaica.settings")).muted);
  await first.reload();
  await tap(first, "menu");
  assert.equal(await first.getByTestId("speed").locator("option:checked").textContent(), "Fast");
  assert.equal(await first.getByLabel("Sound").isChecked(), false);
});
