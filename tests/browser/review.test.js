// The replay and the analysis of a finished game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { asked, savedGame } from "./support/game.js";
import { shelved, shows } from "./support/players.js";
import { QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const GAME = recorded("2p-1006");
const ROUNDS = GAME.steps.filter((step) => step.roll).length;

async function review(options) {
  const page = await open(options);
  const buffer = Buffer.from(JSON.stringify(GAME));
  await page.getByTestId("import").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await page.getByTestId("review").click();
  await page.locator("main.review").waitFor();
  return page;
}

async function analysed(options) {
  const page = await review(options);
  await page.getByTestId("analysis").waitFor({ timeout: 120_000 });
  return page;
}

const atRound = (page, round) =>
  shows(page.getByTestId("story").getByRole("heading"), new RegExp(`^Round ${round}(:|$)`));
const position = (page) => page.locator(".crew").ariaSnapshot();

test("an imported game is replayed by turn and by round, with all cards shown, while the analysis waits", async () => {
  const page = await open({ record: GAME });
  await page.evaluate(() => {
    // A worker that never answers, and a watchdog that never barks, keep the analysis in progress.
    const wait = window.setTimeout.bind(window);
    window.setTimeout = (action, delay) => (delay > 2000 ? 0 : wait(action, delay));
    Worker.prototype.postMessage = () => {};
  });
  await page.getByTestId("resume").click();
  await page.getByTestId("review").click();
  await page.getByTestId("last").click();
  await atRound(page, 1);
  for (const seat of [0, 1]) {
    assert.equal(await page.getByTestId("open-cards").nth(seat).locator(".mini").count(), 3);
  }
  const first = await position(page);
  await page.getByTestId("last").click();
  await atRound(page, 2);
  const second = await position(page);
  assert.notEqual(second, first);
  await page.getByTestId("next").click();
  await shows(page.getByTestId("story"), " plays ");
  await page.getByTestId("previous").click();
  await shows(page.getByTestId("story"), " rolls ");
  assert.equal(await position(page), second);
  await page.getByTestId("first").click();
  await atRound(page, 1);
  await page.getByRole("slider").press("End");
  await atRound(page, ROUNDS);
  assert.ok(await page.getByRole("progressbar").isVisible());
  assert.deepEqual((await savedGame(page)).steps, GAME.steps);
});

test("an analysis that is slow says so, is not called broken, and can be started again", async () => {
  const silenceWorkers = () => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (bytes) {
      if (!window.newOnesWork) this.isSilent = window.silent = true;
      if (!this.isSilent) postMessage.call(this, bytes);
    };
  };
  const page = await sitDown(GAME, { paused: true, init: silenceWorkers });
  await page.getByTestId("review").click();
  await page.getByRole("progressbar").waitFor();
  await page.waitForFunction(() => window.silent);
  await page.clock.runFor(60_000);
  const words = await page.locator(".analysis").textContent();
  assert.match(words, /taking longer than usual/);
  assert.doesNotMatch(words, /browser/);
  assert.ok(await page.getByRole("progressbar").isVisible());
  await page.evaluate(() => (window.newOnesWork = true));
  await page.getByTestId("retry").click();
  await page.getByTestId("analysis").waitFor({ timeout: 120_000 });
});

test("the chart has each player's line and marks the battles, and a tap on it goes to that moment", async () => {
  const page = await analysed();
  const plot = page.getByTestId("plot");
  assert.equal(await plot.locator("> svg > path").count(), 2);
  assert.ok((await plot.locator(".battle").count()) > 0);
  assert.ok((await plot.locator(".chest").count()) > 0);

  const [{ x, width, height }, mark] = [await plot.boundingBox(), await plot.locator(".battle").first().boundingBox()];
  await plot.tap({ position: { x: mark.x + mark.width / 2 - x, y: height / 2 } });
  await shows(page.getByTestId("story"), " attacks ");
  await plot.tap({ position: { x: width - 2, y: height / 2 } });
  await atRound(page, ROUNDS);
  await page.getByRole("slider").press("End");
  await shows(page.locator(".legend"), "100%");
});

test("the analysis parts choices from luck, and a costly choice can be tried again against bots", async () => {
  const page = await analysed();
  const [choices, dice] = await page.getByTestId("analysis").getByRole("table").all();
  assert.match(await choices.innerText(), /Accuracy\s+Luck\s+Anne\s+\d{1,3}\s+[a-z ]+\s+Mary\s+\d{1,3}\s+[a-z ]+$/);
  assert.match(await dice.innerText(), /Anne\s+\d\.\d \(3\.5\)/);

  const mistakes = page.locator(".mistakes").last().getByTestId("mistake");
  const costs = (await mistakes.locator(".cost").allTextContents()).map((cost) =>
    ["Small slip", "Mistake", "Big mistake"].indexOf(cost),
  );
  assert.ok(!costs.includes(-1));
  assert.equal(costs.length, 3);
  assert.deepEqual(
    costs,
    costs.toSorted((a, b) => b - a),
  );
  const [, round, played, better] = (await mistakes.first().textContent()).match(/Round (\d+): (.+)Better: (.+)/);
  assert.notEqual(played.trim(), better.trim());
  await mistakes.first().locator(".words").click();
  await atRound(page, round);

  await mistakes.first().getByTestId("try-again").click();
  await asked(page);
  await shows(page.getByTestId("prompt"), "Mary");
  const { seats, steps } = await savedGame(page);
  assert.deepEqual(
    seats.map(({ bot }) => bot),
    ["admiral", undefined],
  );
  assert.equal(steps.filter((step) => step.roll).length, Number(round));
  assert.deepEqual(steps, GAME.steps.slice(0, steps.length));
});

test("on a phone the story has the whole screen, and leads to the chart and to a puzzle", async () => {
  const viewport = { width: 390, height: 664 };
  const page = await analysed({ device: { viewport } });
  assert.deepEqual(await page.locator(".analysis").boundingBox(), { x: 0, y: 0, ...viewport });
  assert.equal(await page.locator(".turning-point:has(.excerpt):has(.reason)").count(), 3);
  const point = page.locator(".turning-point:has(.trace)").last();
  const told = await point.locator(".explained").textContent();
  await point.getByTestId("turning-point").click();
  await page.locator(".chart .trace.end.better").waitFor();
  await page.locator(".chart .trace.end.as-played").waitFor();
  assert.equal(await page.getByTestId("story").locator(".explained").textContent(), told);

  await page.getByTestId("to-story").click();
  await page.getByTestId("puzzles").first().click();
  await page.getByTestId("solve").click();
  await page.getByTestId("confirm").click();
  await shows(page.getByTestId("verdict"), "Well done!");
  await page.goBack();
  await page.getByTestId("watch").click();
  await shows(page.getByTestId("story"), "The race is over.");
  assert.deepEqual((await savedGame(page)).steps, GAME.steps);
});

test("trying again from the replay keeps the past, and shelves the finished game", async () => {
  const page = await review();
  await page.getByRole("slider").fill("1");
  await page.getByRole("slider").fill("0");
  for (const round of [1, 2, 3]) {
    await page.getByTestId("last").click();
    await atRound(page, round);
  }
  await page.getByTestId("try-here").click();
  await asked(page);
  const past = GAME.steps.flatMap((step, index) => (step.roll ? [index] : []))[2];
  const { steps } = await savedGame(page);
  assert.deepEqual(steps.slice(0, past), GAME.steps.slice(0, past));
  assert.equal(steps.filter((step) => step.roll).length, 3);
  assert.deepEqual(JSON.parse((await shelved(page)).at(-1)).steps, GAME.steps);
});

test("an unfinished game has no review and shows no secret", async () => {
  const page = await open();
  const buffer = Buffer.from(JSON.stringify(QUESTIONS.cards));
  await page.getByTestId("import").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await page.getByTestId("handover").waitFor();
  await page.getByTestId("menu").click();
  await page.getByTestId("leave").waitFor();
  assert.equal(await page.getByRole("button", { name: /review|results/i }).count(), 0);
  assert.equal(await page.locator("[data-testid=analysis], [data-testid=open-cards], [data-secret]").count(), 0);
});
