// Storage that is full, switched off, or shared with another tab.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { choose, download, playSteps, prompt, shelved, stored, tap } from "./support/players.js";
import { opening, recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

/** Runs in the page: another site on this origin uses up the quota, to the last character. */
function fillStorage() {
  let filler = "";
  for (let size = 2 ** 23; size >= 1; size /= 2) {
    try {
      localStorage.setItem("filler", filler + "x".repeat(size));
      filler += "x".repeat(size);
    } catch {
      // Half as much may still fit.
    }
  }
}

function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

async function playCard(page) {
  await takeDevice(page);
  await choose(page);
  await asked(page);
}

async function exportFromNotice(page) {
  await page.getByTestId("not-saved").getByRole("button", { name: "Export" }).tap();
  const record = JSON.parse(await download(page));
  await tap(page, "close");
  return record;
}

const cardsPlayed = ({ steps }) => steps.filter((step) => step.play).length;

describe("with storage full", () => {
  test("the game plays on under a lasting notice with the export, and is saved once there is room", async () => {
    const page = await sitDown(opening());
    await page.evaluate(fillStorage);
    await playCard(page);
    await playCard(page);
    assert.equal(cardsPlayed(await exportFromNotice(page)), 2);
    assert.deepEqual((await savedGame(page)).steps, opening().steps);

    await page.evaluate(() => localStorage.removeItem("filler"));
    await playCard(page);
    assert.equal(await page.getByTestId("not-saved").count(), 0);
    assert.equal(cardsPlayed(await savedGame(page)), 3);
  });

  test("a new game plays, and the saved one survives it", async () => {
    const record = recorded("4p-1062");
    const page = await open({ record });
    await page.evaluate(fillStorage);
    await tap(page, "start");
    await playCard(page);
    assert.equal(cardsPlayed(await exportFromNotice(page)), 1);
    await page.reload();
    const kept = [await savedGame(page), ...(await shelved(page)).map(JSON.parse)];
    assert.deepEqual(kept.filter(Boolean), [record]);
  });

  test("a damaged save is not lost for want of room to move it", async () => {
    const page = await open();
    await page.evaluate(() => localStorage.setItem("jamaica.game", "damaged"));
    await page.evaluate(fillStorage);
    await page.reload();
    await page.getByTestId("damaged").waitFor();
    await tap(page, "start");
    await playCard(page);
    assert.ok(await page.evaluate(() => Object.values(localStorage).includes("damaged")));
  });
});

describe("with storage refused", () => {
  test("the game plays on under a lasting notice with the export", async () => {
    const page = await open({ init: refuseStorage });
    await tap(page, "start");
    await playCard(page);
    await playCard(page);
    assert.equal(cardsPlayed(await exportFromNotice(page)), 2);
  });

  test("a game can be left and resumed, and goes on the shelf while the page lasts", async () => {
    const page = await open({ init: refuseStorage });
    await tap(page, "start");
    await playCard(page);
    const first = await exportFromNotice(page);
    await tap(page, "menu", "leave", "resume");
    assert.deepEqual(await exportFromNotice(page), first);

    await tap(page, "menu", "leave", "start", "menu", "menu-shelf");
    assert.match(await page.getByTestId("shelved-game").textContent(), /Not saved/);
    await tap(page.getByTestId("shelved-game"), "open-game");
    assert.deepEqual(await exportFromNotice(page), first);
  });
});

describe("of two tabs", () => {
  /** Runs in the page: a tab that was frozen in the background hears of no change. */
  const missChanges = () => window.addEventListener("storage", (event) => event.stopImmediatePropagation(), true);

  async function secondTab(page, button = "resume") {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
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
    await behind.getByRole("dialog", { name: "This game has moved on in another tab" }).waitFor();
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

  test("the one behind does not play its bots", async () => {
    const record = withBots(opening([{ morning: 2 }, { play: "gold/gold" }]), [0]);
    const behind = await open({ record, init: missChanges });
    // Its worker is slow to arrive, and the other tab's is not.
    let arrive;
    const arrival = new Promise((resolve) => (arrive = resolve));
    await behind.route(/worker.*\.js$/, (route) => arrival.then(() => route.continue()));
    await tap(behind, "resume");
    assert.equal(await prompt(behind), "Mary is thinking");
    const saved = await savedGame(await secondTab(behind));
    arrive();
    await behind.getByTestId("overtaken").waitFor();
    assert.deepEqual(await savedGame(behind), saved);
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
