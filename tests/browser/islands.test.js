// Tortuga, shuffled waters and head starts, from the first screen on.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playing } from "./support/autoplay.js";
import { asked, savedGame } from "./support/game.js";
import { closePanel, labels, setUpTable, shows, tap } from "./support/players.js";
import { onTortuga } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

test("the deal that is shown is raced to the end, with a head start, and the shelf knows the island", async () => {
  const page = await open();
  await setUpTable(page, "preset-bots", "options-head-start");
  await page.getByLabel("Head start for Anne").selectOption({ index: 2 });
  await closePanel(page);
  await tap(page, "options-island", "island-tortuga");
  await page.getByLabel("Shuffled waters").tap();
  await tap(page, "shuffle-again");
  const deal = await page.getByTestId("deal").getAttribute("aria-label");
  await tap(page, "options-done", "start");
  await asked(page);
  assert.deepEqual(await labels(page.locator(".spaces .space")), ["Cayonne", ...deal.split(", ")]);
  assert.equal(await page.locator(".scenery").getAttribute("src"), "art/tortuga.svg");
  assert.deepEqual((await savedGame(page)).options.head_start, [2, 0, 0, 0]);

  await page.evaluate(playing());
  await tap(page, "menu");
  await tap(page, "menu-shelf");
  await shows(page.getByTestId("shelved"), "Tortuga · Shuffled waters");
});

test("the rules and the account of the board are those of the island", async () => {
  const page = await sitDown(onTortuga("morning"));
  const read = async (panel) => {
    await tap(page, "menu");
    await tap(page, panel);
    const text = await page.getByRole("dialog").textContent();
    await closePanel(page);
    return text;
  };
  const text = (await read("menu-rules")) + (await read("in-words"));
  for (const claim of ["12 for the finish, 2 to 8 past", "Cayonne is the start", "are 5 lairs", "Finishing gives 12"]) {
    assert.ok(text.includes(claim), claim);
  }
  assert.doesNotMatch(text, /Port Royal|Jamaica/);
});

test("all of Tortuga is in sight on a phone, either way up", async () => {
  const page = await sitDown({ ...onTortuga("morning"), seating: "open" });
  for (const [width, height] of [
    [390, 664],
    [375, 553],
    [844, 340],
    [390, 844],
  ]) {
    await page.setViewportSize({ width, height });
    const inSight = await page.$eval(".waters", (waters) => {
      const { left, right, top, bottom } = waters.getBoundingClientRect();
      const tokens = [...waters.querySelectorAll(".space:not(.harbour) .i")].map((it) => it.getBoundingClientRect());
      return tokens.filter((it) => it.left >= left && it.right <= right && it.top >= top && it.bottom <= bottom).length;
    });
    assert.equal(inSight, 27, `${width}x${height}`);
  }
});
