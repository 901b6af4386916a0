// Storage that is full, switched off, or in danger of being cleared.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { savedGame } from "./support/game.js";
import { download, playCard, setUpTable, tap } from "./support/players.js";
import { opening, recorded } from "./support/situations.js";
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

  test("the notice leads to a backup, and to deleting the oldest games, which makes room", async () => {
    const finished = JSON.stringify(recorded("2p-1006"));
    const page = await sitDown(opening(), { storage: { "jamaica.shelf.1": finished } });
    await page.evaluate(fillStorage);
    await playCard(page);
    await tap(page, "make-room");
    await Promise.all([page.waitForEvent("download"), tap(page, "backup")]);
    await tap(page, "clear-oldest", "clear-for-good");
    await page.getByTestId("not-saved").waitFor({ state: "detached" });
    assert.equal(cardsPlayed(await savedGame(page)), 1);
  });

  test("an update does not reload the page until the loss of the unsaved moves is confirmed", async () => {
    const page = await sitDown(opening());
    await page.evaluate(fillStorage);
    await playCard(page);
    await page.evaluate(() => {
      window.updates = 0;
      addEventListener("jamaica:update", () => window.updates++);
      document.documentElement.dataset.update = "ready";
      dispatchEvent(new Event("jamaica:shell"));
    });
    await tap(page, "update");
    await page.getByTestId("unsaved-update").waitFor();
    await tap(page, "close");
    assert.equal(await page.evaluate("updates"), 0);
    assert.equal(cardsPlayed(await exportFromNotice(page)), 1);

    await tap(page, "update");
    await Promise.all([page.waitForEvent("load"), tap(page, "update-anyway")]);
    await page.getByTestId("resume").waitFor();
  });
});

describe("with storage refused", () => {
  test("the game plays on under a lasting notice with the export", async () => {
    const page = await open({ init: refuseStorage });
    await setUpTable(page, "seating-pass");
    await tap(page, "start", "skip-intro");
    await playCard(page);
    await playCard(page);
    assert.equal(cardsPlayed(await exportFromNotice(page)), 2);
  });
});

test("the browser is asked to keep the storage, once, when a game is being saved", async () => {
  const init = () => {
    window.requests = 0;
    Object.defineProperty(navigator, "storage", { value: { persist: async () => (window.requests++, false) } });
  };
  const page = await open({ init });
  assert.equal(await page.evaluate("requests"), 0, "Firefox would ask a visitor who has nothing to keep");
  await tap(page, "start");
  await playCard(page);
  await playCard(page);
  assert.equal(await page.evaluate("requests"), 1);
});
