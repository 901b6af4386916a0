// The taps and glances of the people round the table.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { inflateSync } from "node:zlib";
import { nextChoice } from "./autoplay.js";
import { asked, resume, savedGame, takeDevice } from "./game.js";

export async function tap(page, ...testIds) {
  for (const id of testIds) await page.getByTestId(id).tap();
}

/** Goes from the first screen to its second step, where a table is set up, and presses these there. */
export async function setUpTable(page, ...testIds) {
  // A click by script has no place, so no guard delays the next tap.
  for (const id of ["setup", ...testIds]) await page.getByTestId(id).dispatchEvent("click");
}

export async function reload(page) {
  await page.reload();
  await resume(page);
}

export const prompt = (page) => page.getByTestId("prompt").locator("h1").textContent();

export const labels = (locator) => locator.evaluateAll((all) => all.map((one) => one.getAttribute("aria-label")));

/** Selects the option with this name, or else the first, and confirms it. */
export async function choose(page, name = /./) {
  await page.locator(".dock .options").getByRole("button", { name }).first().tap();
  await tap(page, "confirm");
}

/** Takes the device, and plays the first card. */
export async function playCard(page) {
  await takeDevice(page);
  await choose(page);
  await asked(page);
}

/** Runs a paused clock until something is in the page. */
export async function runUntil(page, locator) {
  for (let ticks = 0; !(await locator.count()); ticks++) {
    assert.ok(ticks < 200, `${locator} never came`);
    await page.clock.runFor(450);
  }
}

/** The recorded cards that the hand on screen shows, large or small, in alphabetical order. */
export function handShown(page) {
  return page.locator(".dock [data-secret] :is(.card, .mini)").evaluateAll((cards) => {
    const actions = (card) => [...card.querySelectorAll(card.matches(".mini") ? "use" : ".act use")];
    const name = (card) => actions(card).map((picture) => picture.getAttribute("href").slice(1));
    return cards.map((card) => name(card).join("/")).sort();
  });
}

export async function logLines(page) {
  await tap(page, "open-log");
  await page.getByTestId("log").waitFor();
  const lines = await page.getByTestId("log").locator("li").allTextContents();
  await closePanel(page);
  return lines;
}

/** Runs in the page: clicks so many choices, and then says where to touch next. Says nothing once the results are up. */
async function nextTouch(nextChoice, clicks) {
  const deadline = Date.now() + 120_000;
  for (let choice; (choice = nextChoice()) !== "over"; await new Promise((resolve) => setTimeout(resolve))) {
    if (Date.now() > deadline) throw new Error(`Stuck at: ${document.querySelector(".dock")?.textContent}`);
    if (choice && clicks-- <= 0) {
      const { x, y, width, height } = choice.getBoundingClientRect();
      const point = [x + width / 2, y + height / 2];
      if (choice.contains(document.elementFromPoint(...point))) return point;
    } else {
      choice?.click();
    }
  }
}

/** Plays by touching the dock's choices, until `done` says so or the results are up. */
export async function play(page, done, clicks = 0) {
  for (let touches = 0; touches < 1000; touches++) {
    const point = await page.evaluate(`(${nextTouch})(${nextChoice}, ${clicks})`);
    if (!point || (await done())) return;
    await page.touchscreen.tap(...point);
  }
  assert.fail("the game does not end");
}

/** Plays to the results. A real touch waits for a painted frame, so ten taps in eleven are plain clicks. */
export const playToTheEnd = (page) => play(page, () => false, 10);

/** Plays until the saved game has grown by `more` steps, and returns it. */
export async function playSteps(page, more = 1) {
  const goal = (await savedGame(page)).steps.length + more;
  await play(page, async () => (await savedGame(page)).steps.length >= goal);
  return savedGame(page);
}

export function stored(page) {
  return page.evaluate(() => Object.fromEntries(Object.entries(localStorage)));
}

/** A game that the page has shelved is packed. Any other text is as it was put there. */
function unpacked(text) {
  if (!text.startsWith('{"format":"jamaica-packed"')) return text;
  return inflateSync(Buffer.from(JSON.parse(text).record, "base64url")).toString();
}

/** The texts on the shelf, the oldest first. */
export async function shelved(page) {
  const entries = Object.entries(await stored(page)).filter(([key]) => key.startsWith("jamaica.shelf."));
  entries.sort(([one], [other]) => one.localeCompare(other, "en", { numeric: true }));
  return entries.map(([, text]) => unpacked(text));
}

/** Opens a record, or any text, as a file from the first screen. */
export function importFile(page, content) {
  const buffer = Buffer.from(typeof content === "string" ? content : JSON.stringify(content));
  return page.getByTestId("import").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
}

/** The text of the file that "Save as a file" gives. */
export async function download(page, within = page) {
  const [file] = await Promise.all([page.waitForEvent("download"), tap(within, "download")]);
  return readFileSync(await file.path(), "utf8");
}

/** Waits until an element has this text. */
export function shows(locator, text) {
  return locator.filter({ hasText: text }).first().waitFor();
}

/** Opens the menu, picks from one of its lists, and closes it. */
export async function changeSetting(page, setting, label) {
  await page.getByTestId("menu").click();
  await page.getByTestId(setting).getByRole("combobox").selectOption({ label });
  await closePanel(page);
}

export async function closePanel(page) {
  await page.getByTestId("close").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}
