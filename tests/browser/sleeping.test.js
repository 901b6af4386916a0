// A device that sleeps: the wake lock, and sound afterwards.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { playing } from "./support/autoplay.js";
import { CHOICE } from "./support/game.js";
import { choose, runUntil } from "./support/players.js";
import { NEARLY_OVER, QUESTIONS } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

/** The screen is locked, and unlocked again. */
const hideAndShow = (page) =>
  page.evaluate(() => {
    for (const hidden of [true, false]) {
      Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
      Object.defineProperty(document, "visibilityState", { value: hidden ? "hidden" : "visible", configurable: true });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    }
  });

/** The page's own clock stands still. */
async function until(holds) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 400, `never ${holds}`);
    await pause(50);
  }
}

const tapLane = (page, index) => page.locator(`.options .pick${CHOICE}`).nth(index).tap();

describe("the screen", () => {
  /** Runs in the page: a lock may be refused, and is dropped when the page is hidden. */
  function standInForWakeLock() {
    Object.assign(window, { locks: new Set(), requests: 0 });
    async function request() {
      window.requests++;
      if (window.refuses || document.hidden) throw new DOMException("The battery is low", "NotAllowedError");
      const lock = new EventTarget();
      lock.release = async () => window.locks.delete(lock) && lock.dispatchEvent(new Event("release"));
      window.locks.add(lock);
      return lock;
    }
    Object.defineProperty(navigator, "wakeLock", { value: { request } });
    document.addEventListener("visibilitychange", () => document.hidden && window.locks.forEach((it) => it.release()));
  }

  const holds = (page, count) => page.waitForFunction((count) => window.locks.size === count, count);

  test("stays awake during play, also after the page was hidden, and not after the game", async () => {
    const page = await open({ record: NEARLY_OVER, init: standInForWakeLock });
    await page.getByTestId("resume").click();
    await holds(page, 1);
    await page.goBack();
    await holds(page, 0);
    await page.getByTestId("resume").click();
    await holds(page, 1);
    await hideAndShow(page);
    await holds(page, 1);
    await page.evaluate(playing());
    await holds(page, 0);
  });

  test("is asked to stay awake again at the next tap after a refusal", async () => {
    const page = await sitDown(QUESTIONS.lane, { init: [standInForWakeLock, "window.refuses = true"] });
    assert.deepEqual(await page.evaluate("[requests, locks.size]"), [1, 0]);
    await page.evaluate("refuses = false");
    await tapLane(page, 0);
    await holds(page, 1);
  });

  test("may sleep ten minutes after the last tap, until the next", async () => {
    const page = await sitDown(QUESTIONS.lane, { paused: true, init: standInForWakeLock });
    await page.clock.fastForward("09:00");
    await tapLane(page, 0);
    await page.clock.fastForward("09:50");
    assert.equal(await page.evaluate("locks.size"), 1);
    await page.clock.fastForward("00:10");
    await holds(page, 0);
    await tapLane(page, 1);
    await holds(page, 1);
  });
});

describe("a sound", () => {
  /** Runs in the page: as in Safari, a context says that it is running, whatever has become of it. */
  function standInForAudio() {
    Object.assign(window, { contexts: [], heard: 0 });
    window.AudioContext = class extends AudioContext {
      born = Date.now();
      constructor() {
        super();
        window.contexts.push(this);
        document.addEventListener("visibilitychange", () => (this.isSilent ||= document.hidden));
      }

      get state() {
        return "running";
      }

      get currentTime() {
        return ((this.stoppedAt ?? Date.now()) - this.born) / 1000;
      }

      createBufferSource() {
        if (!this.isSilent && !this.stoppedAt) window.heard++;
        return super.createBufferSource();
      }
    };
  }

  const stopClock = (page) => page.evaluate(() => (window.contexts.at(-1).stoppedAt = Date.now()));

  for (const [mishap, befall, contexts] of [
    ["from the same context while nothing is wrong with it", () => {}, 1],
    ["from a new context after the page was hidden", hideAndShow, 2],
    ["from a new context when the old one's clock stands still", stopClock, 2],
  ]) {
    test(`comes ${mishap}`, async () => {
      const page = await sitDown(QUESTIONS.lane, {
        paused: true,
        init: standInForAudio,
        settings: { speed: "normal" },
      });
      await page.clock.runFor(5000);
      await tapLane(page, 0);
      await until(() => page.workers()[0]?.evaluate("Boolean(self.onmessage)"));
      await befall(page);
      await page.clock.runFor(5000);
      await tapLane(page, 1);
      assert.equal(await page.evaluate("contexts.length"), contexts);
      await page.evaluate("heard = 0");
      await page.clock.runFor(400);
      await choose(page);
      await runUntil(page, page.getByTestId("news").filter({ hasText: "pays" }));
      await until(() => page.evaluate("heard > 0"));
    });
  }
});
