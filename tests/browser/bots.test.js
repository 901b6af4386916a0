// Computer captains at the table, and the worker that they think in.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { savedGame, takeDevice } from "./support/game.js";
import { handShown, labels, logLines, playSteps, playToTheEnd, prompt, setUpTable, tap } from "./support/players.js";
import { HANDS, opening, recordedCase, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

/** Anne has chosen, and Mary, a bot, is to choose. */
const BOTS_TURN = withBots(opening([{ morning: 2 }, { play: "gold/gold" }]), [0]);

/** Runs in the page: notes what workers are sent, and keeps their answers back until `deliver` is called. */
function holdAnswers() {
  Object.assign(window, { sent: [], held: [], deliver: () => window.held.splice(0).forEach((send) => send()) });
  window.Worker = class extends Worker {
    constructor(address) {
      super(address);
      window.worker = this;
      this.addEventListener("message", (event) => {
        if (!event.isTrusted || typeof event.data === "string") return;
        event.stopImmediatePropagation();
        window.held.push(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    postMessage(bytes) {
      window.sent.push([...bytes]);
      super.postMessage(bytes);
    }
  };
}

/** Goes on with `record` until a bot's answer is on its way. The clock stands, so the page waits for ever. */
async function whileThinking(record, init = []) {
  const page = await open({ record, paused: true, init: [holdAnswers, ...init] });
  await tap(page, "resume");
  await page.waitForFunction(() => window.held.length > 0);
  return page;
}

describe("alone against bots", () => {
  test("three taps start a game against three, which runs to the scores with no hand-over", async () => {
    const page = await open();
    await setUpTable(page, "preset-bots");
    await page.getByText("Bots never peek at your cards").waitFor();
    await page.getByLabel("Who plays Pico").selectOption({ label: "Bot: Deckhand" });
    await page.getByLabel("Who plays Bruna").selectOption({ label: "Bot: Admiral" });
    await page.evaluate(() => {
      window.faults = new Set();
      new MutationObserver(() => {
        const has = (selector) => document.querySelector(selector);
        if (has("[data-testid=handover], [data-testid=gather]")) window.faults.add("the device is passed");
        if (has("[data-testid=bots-simple]")) window.faults.add("the worker failed");
        if (has(".dock") && !has(".dock [aria-label='Your cards']")) window.faults.add("the hand is out of view");
      }).observe(document.body, { subtree: true, childList: true });
    });
    await tap(page, "start");
    await playToTheEnd(page);
    assert.deepEqual(await page.evaluate(() => [...window.faults]), []);
    const levels = (await savedGame(page)).seats.map(({ bot }) => bot);
    assert.deepEqual(levels, [undefined, "deckhand", "admiral", "mate"]);
    assert.equal(await page.getByTestId("results").locator("tbody tr").count(), 4);
  });

  test("only the person's own hand and treasures show, also while a bot thinks", async () => {
    const { record, position } = recordedCase("4p-1062");
    const page = await whileThinking(withBots(record, [2]));
    assert.equal(await prompt(page), "Mary is thinking");
    assert.deepEqual(await handShown(page), position.ships[2].hand.toSorted());
    assert.deepEqual(await labels(page.locator(".find")), ["Curse −2"]);
  });

  test("the page is the same whatever cards the bots hold and have chosen", async () => {
    const seen = [];
    for (const hands of [HANDS, [HANDS[1], HANDS[0], HANDS[2]]]) {
      const page = await sitDown(withBots(opening([{ morning: 2 }, { play: hands[0][0] }], hands), [2]));
      assert.equal(await prompt(page), "John, pick a card");
      seen.push([await page.locator("main").innerHTML(), await logLines(page)]);
    }
    assert.deepEqual(seen[0], seen[1]);
  });
});

test("two people with a bot between them still pass the device, and never to the bot", async () => {
  const page = await sitDown(withBots(opening([{ morning: 2 }, { play: "gold/gold" }]), [0, 2]));
  assert.equal(await prompt(page), "John, take the device");
  assert.equal(await page.locator("[data-secret]").count(), 0);
  await takeDevice(page);
  assert.deepEqual(await handShown(page), HANDS[2].toSorted());
  await tap(page, "look");
  await page.getByTestId("who-looks").waitFor();
  assert.deepEqual(await page.getByTestId("who-looks").getByRole("button").allTextContents(), ["Anne", "John"]);
});

describe("the worker", () => {
  test("is sent the same bytes whatever the other seats hold", async () => {
    const sameSeed = () => (crypto.getRandomValues = (bytes) => bytes.fill(0x40));
    async function sent(hands) {
      const record = withBots(opening([{ morning: 2 }, { play: hands[0][0] }], hands), [0]);
      const page = await whileThinking(record, [sameSeed]);
      return page.evaluate(() => window.sent);
    }
    const usual = await sent(HANDS);
    assert.deepEqual(await sent(HANDS.toReversed()), usual);
    assert.notDeepEqual(await sent([HANDS[0], HANDS[2], HANDS[1]]), usual, "the bot's own hand does count");
  });

  const forbid = () =>
    (window.Worker = function () {
      throw new DOMException("Workers are switched off", "SecurityError");
    });
  const lose = (file) => (context) => context.route(file, (route) => route.abort());
  for (const [trouble, options] of [
    ["is forbidden", { init: forbid }],
    ["cannot be downloaded", { prepare: lose(/worker.*\.js$/) }],
  ]) {
    test(`${trouble}, and the game goes on and says so`, async () => {
      const page = await sitDown(BOTS_TURN, options);
      await page.getByTestId("bots-simple").waitFor();
      const { steps } = await playSteps(page, 20);
      assert.ok(steps.filter((step) => step.play).length >= 6);
    });
  }

  test("dies in the middle of a thought, and the game goes on with a new one", async () => {
    const page = await whileThinking(BOTS_TURN);
    await page.evaluate(() => {
      window.worker.terminate();
      window.held.length = 0;
    });
    await page.clock.runFor(6000);
    await page.waitForFunction(() => window.sent.length > 1 && window.held.length > 0);
    assert.ok(HANDS[1].includes((await savedGame(page)).steps[BOTS_TURN.steps.length].play));
    await page.evaluate(() => window.deliver());
    assert.ok(HANDS[2].includes((await savedGame(page)).steps[BOTS_TURN.steps.length + 1].play));
  });
});
