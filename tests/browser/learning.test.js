// The first voyage, the rules and hints.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { closePanel, setUpTable, shows, tap } from "./support/players.js";
import { QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

/** Does as the notes say, until one matches `last` or the game is over, and returns those that it read. */
function followNotes(page, last = "$^") {
  return page.evaluate(async (last) => {
    const notes = new Set();
    const live = (selector) => document.querySelector(`.dock ${selector}[data-choice]:enabled`);
    while (!document.querySelector("[data-testid=results]")) {
      const note = document.querySelector("[data-testid=note]")?.textContent.trim();
      if (note) notes.add(note);
      if (note?.match(last)) break;
      const swap = note?.includes("Swap them") ? live("[data-testid=swap]") : null;
      if (note) (live(".confirm") ?? live(".options [aria-pressed=false]") ?? swap)?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return [...notes];
  }, last);
}

const DEADLINE = { timeout: 120_000 };

test(
  "the first voyage teaches each rule in turn, ends in a win, and leaves the saved game alone",
  DEADLINE,
  async () => {
    const page = await open({ record: QUESTIONS.lane });
    await tap(page, "learn");
    const notes = await followNotes(page);
    assert.equal(notes.length, 19);
    assert.match(notes.join(), /dice.*card.*hold.*You pay.*splits.*battle.*could not pay.*lair.*The finish.*score/);
    await shows(page.getByRole("heading"), "Anne wins!");
    assert.deepEqual(await savedGame(page), QUESTIONS.lane);

    await page.getByRole("button", { name: "Play an easy race" }).waitFor();
    await page.getByTestId("menu").click();
    await page.getByTestId("leave").click();
    await shows(page.getByTestId("learn"), "Learn to play");
    await page.getByTestId("resume").click();
    await shows(page.getByTestId("prompt"), "pick a lane");
  },
);

test("the first voyage can be left, and goes on where it was after a reload", DEADLINE, async () => {
  const page = await open();
  await tap(page, "learn");
  const notes = await followNotes(page, "The track splits");
  await page.getByTestId("menu").click();
  await page.getByTestId("leave").click();
  await page.reload();
  await shows(page.getByTestId("learn"), "Go on learning");
  assert.equal(await savedGame(page), null);
  await tap(page, "learn");
  assert.deepEqual(await followNotes(page, "."), notes.slice(-1));
});

test("a first visit is pointed to the tutorial, and a note lights up what it names", DEADLINE, async () => {
  const page = await open();
  await shows(page.getByTestId("learn"), "New here?");
  await tap(page, "learn");
  const lit = () =>
    page.$$eval("main *", (all) =>
      all.filter((one) => getComputedStyle(one).outlineWidth === "4px").map((one) => one.classList[0]),
    );
  await followNotes(page, "Your food went");
  assert.deepEqual(await lit(), ["holds"]);
  assert.equal(await page.getByRole("progressbar").getAttribute("aria-label"), "Note 4 of 19");
  await page.getByTestId("note-back").click();
  await shows(page.getByTestId("note"), "A card has a morning half");
  assert.deepEqual(await lit(), ["card"]);
  await page.getByTestId("note-first").click();
  await shows(page.getByTestId("note"), "Ahoy!");
});

test("each prompt leads to the rule behind it", async () => {
  const chapters = { cards: "What is secret", lane: "Sailing and paying", powder: "Battle", dump: "Loading" };
  for (const [question, title] of Object.entries(chapters)) {
    const page = await sitDown(QUESTIONS[question]);
    await page.getByTestId("why").click();
    await page.locator("dialog .body:focus").waitFor();
    const heading = page.getByRole("dialog").getByRole("heading", { name: title, exact: true });
    await page.waitForFunction(
      (heading) => {
        const { x, y, height } = heading.getBoundingClientRect();
        return document.elementFromPoint(x + 10, y + height / 2) === heading;
      },
      await heading.elementHandle(),
    );
    await page.close();
  }
});

test("the rules have pictures, the rulings and the Ghost Ship", async () => {
  const page = await open();
  await page.getByTestId("menu").click();
  await page.getByTestId("menu-rules").click();
  await page.getByRole("heading", { name: "The Ghost Ship" }).waitFor();
  assert.ok((await page.locator(".ruling").count()) > 5);
  const missing = await page
    .locator(".figure use")
    .evaluateAll((pictures) =>
      pictures.map((use) => use.getAttribute("href")).filter((id) => !document.querySelector(id)),
    );
  assert.deepEqual(missing, []);
  assert.equal(await page.locator(".chapter:has(.figure use)").count(), 11);
});

test("a hint marks a card and draws it, has the chances a tap further, is taken by one, and leaves with the hand", async () => {
  const page = await sitDown(recorded("6p-1010", 24));
  assert.equal(await page.getByTestId("hint").count(), 0);
  await takeDevice(page);
  await page.getByTestId("hint").click();
  const advice = page.getByTestId("advice");
  await page.getByTestId("others").waitFor();
  assert.equal(await page.locator(".play .btn:not(.quiet)").count(), 1, "one gold button");
  assert.equal(await page.locator(".card[aria-pressed=true] [data-testid=advised][data-secret]").count(), 1);
  assert.ok((await page.locator(".prompt.previews").count()) > 0);
  assert.doesNotMatch(await advice.innerText(), /%/);
  await page.getByTestId("others").click();
  await advice.getByRole("list").waitFor();
  const chances = (await advice.locator(".chance").allTextContents()).map(parseFloat);
  assert.equal(chances.length, 3);
  assert.deepEqual(
    chances,
    chances.toSorted((a, b) => b - a),
  );
  assert.ok(chances.every((chance) => chance > 0 && chance < 100));
  assert.match(await advice.locator(".reason").innerText(), /other choice.*\.$/);
  assert.notEqual(await advice.getAttribute("data-secret"), null);

  await page.getByTestId("confirm").click();
  await page.getByTestId("handover").waitFor();
  assert.equal(await page.locator("[data-testid=advice], [data-secret]").count(), 0);
});

test("a hint on a public question waits until its player has the device", async () => {
  const page = await sitDown(QUESTIONS.lane);
  await page.getByTestId("hint").click();
  await page.getByTestId("handover").waitFor();
  assert.equal(await page.getByTestId("advice").count(), 0);
  await page.getByTestId("handover").getByRole("button").click();
  await shows(page.getByTestId("advice"), "Inner lane");
  assert.equal(await page.locator(".pick [data-testid=advised]").count(), 1);
  await page.getByTestId("hide").click();
  await shows(page.getByTestId("prompt"), "pick a lane");
  assert.equal(await page.locator("[data-testid=advice], .pick[aria-pressed=true], [data-secret]").count(), 0);
});

test("a table that switches hints off has none, after a reload too", async () => {
  const page = await open();
  await setUpTable(page, "options-house-rules");
  await page.getByLabel("Allow hints").uncheck();
  await closePanel(page);
  await page.getByTestId("start").click();
  await asked(page);
  await page.reload();
  await page.getByTestId("resume").click();
  await takeDevice(page);
  assert.equal(await page.getByTestId("hint").count(), 0);
});
