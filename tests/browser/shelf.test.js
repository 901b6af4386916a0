// The shelf of saved games, and saves that cannot be opened.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, savedGame } from "./support/game.js";
import { download, prompt, shelved, stored, tap } from "./support/players.js";
import { recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

const UNFINISHED = recorded("3p-1025");
const FINISHED = recorded("2p-1006");

const named = (record, name) => ({ ...record, seats: record.seats.with(0, { name }) });
const shelfOf = (records) =>
  Object.fromEntries(records.map((record, index) => [`jamaica.shelf.${index + 1}`, JSON.stringify(record)]));
const firstNames = async (page) => (await shelved(page)).map((text) => JSON.parse(text).seats[0].name);
const entry = (page, text) => page.getByTestId("shelved-game").filter({ hasText: text });

describe("the shelf", () => {
  test("takes the game in progress when a new one starts, and gives it back", async () => {
    const page = await open({ record: UNFINISHED });
    await tap(page, "start");
    await asked(page);
    const started = await savedGame(page);
    await tap(page, "menu", "menu-shelf");
    await tap(entry(page, "Anne, Mary and John"), "open-game");
    await asked(page);
    assert.equal(await prompt(page), "Anne, how much powder?");
    assert.deepEqual((await savedGame(page)).steps, UNFINISHED.steps);
    assert.deepEqual((await shelved(page)).map(JSON.parse), [started]);
  });

  test("opens a finished game at its results, with the review beside them", async () => {
    const page = await open({ storage: shelfOf([FINISHED]) });
    await tap(page, "shelf");
    await tap(entry(page, "Anne wins!"), "open-game");
    await page.getByTestId("results").waitFor();
    await tap(page, "review");
    await page.getByRole("slider").waitFor();
  });

  test("exports a game and keeps it", async () => {
    const page = await open({ storage: shelfOf([UNFINISHED]) });
    await tap(page, "shelf", "export");
    assert.deepEqual(JSON.parse(await download(page)).steps, UNFINISHED.steps);
    assert.deepEqual((await shelved(page)).map(JSON.parse), [UNFINISHED]);
  });

  test("shows a page at a time, and keeps its place and its other rows when one goes", async () => {
    const page = await open({ storage: shelfOf(Array.from({ length: 45 }, (_, n) => named(FINISHED, `No${n}x`))) });
    await tap(page, "shelf");
    assert.equal(await page.getByTestId("shelved-game").count(), 20);
    await tap(page, "more-games");
    await tap(entry(page, "No20x"), "delete");
    const above = await entry(page, "No21x").elementHandle();
    await entry(page, "No20x").getByTestId("delete-for-good").scrollIntoViewIfNeeded();
    const before = await above.boundingBox();
    await entry(page, "No20x").getByTestId("delete-for-good").dispatchEvent("click");
    await entry(page, "No20x").waitFor({ state: "detached" });
    assert.deepEqual(await above.boundingBox(), before);
  });

  test("deletes a game only after asking, and not on a double tap", async () => {
    const page = await open({ storage: shelfOf([named(UNFINISHED, "Kept"), named(UNFINISHED, "Doomed")]) });
    await tap(page, "shelf");
    await entry(page, "Doomed").getByTestId("delete").dblclick();
    assert.deepEqual(await firstNames(page), ["Kept", "Doomed"]);
    await tap(page, "close", "shelf");
    await tap(entry(page, "Doomed"), "delete", "delete-for-good");
    assert.deepEqual(await firstNames(page), ["Kept"]);
    assert.equal(await page.getByTestId("shelved-game").count(), 1);
  });
});

describe("a save", () => {
  const record = recorded("4p-1044");

  test("that is cut short is explained, offered as a file, and kept untouched as a new game starts", async () => {
    const save = JSON.stringify(record).slice(0, -8);
    const page = await open({ storage: { "jamaica.game": save } });
    assert.match(await page.getByTestId("damaged").textContent(), /cut short/);
    assert.equal(await page.getByTestId("resume").count(), 0);
    assert.equal(await page.getByTestId("salvage").count(), 1);
    await tap(page, "shelf");
    assert.equal(await download(page), save);

    await tap(page, "close", "start");
    await page.getByTestId("handover").waitFor();
    await page.reload();
    await tap(page, "shelf");
    assert.deepEqual(await shelved(page), [save]);
    assert.match(await entry(page, "cannot be opened").textContent(), /cut short/);
    assert.equal(await download(page, entry(page, "cannot be opened")), save);
  });

  test("is still offered when the settings and the last table are damaged", async () => {
    const page = await open({ record, storage: { "jamaica.settings": "{", "jamaica.table": "[]" } });
    assert.equal((await stored(page))["jamaica.settings"], "{");
    await tap(page, "resume");
    await asked(page);
    assert.equal(await prompt(page), "Samuel, take the device");
  });
});
