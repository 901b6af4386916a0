// The page redraws only what has changed, and rests while it waits for a person.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { nextChoice } from "./support/autoplay.js";
import { resume, takeDevice } from "./support/game.js";
import { memorySize, watchMemory } from "./support/memory.js";
import { requestsCease } from "./support/network.js";
import { choose, tap } from "./support/players.js";
import { fault, QUESTIONS, recorded } from "./support/situations.js";
import { makeTransparent, useSite } from "./support/suite.js";

const { open, sitDown } = useSite({ painted: true });

const twoFrames = (page) =>
  page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));

/** What `action` changes within each of the parts, by their selectors. Every one of them must be there. */
async function mutations(page, parts, action) {
  await page.evaluate((parts) => {
    window.changes = [];
    for (const part of parts) {
      const note = ({ type, target }) => window.changes.push(`${part}: ${type} of ${target.nodeName}`);
      const all = { subtree: true, childList: true, attributes: true, characterData: true };
      const element = document.querySelector(part);
      new MutationObserver((records) => records.forEach(note)).observe(element, all);
      new MutationObserver(() => element.isConnected || window.changes.push(`${part}: replaced`)).observe(
        document,
        all,
      );
    }
  }, parts);
  await action();
  await twoFrames(page);
  return page.evaluate(() => [...new Set(window.changes)]);
}

test("selecting a card leaves the plaques, spaces, ships, knobs and dice alone", async () => {
  const page = await sitDown(QUESTIONS.cards);
  await takeDevice(page);
  const changes = await mutations(page, [".crew", ".spaces", ".fleet", ".tools", ".round-box"], async () => {
    for (const card of await page.locator(".hand .card").all()) {
      await card.tap();
      await card.and(page.locator("[aria-pressed=true]")).waitFor();
    }
  });
  assert.deepEqual(changes, []);
});

// A `:has()` on anything that holds the chart restyles all of it whenever something in it comes or goes.
// So does a prompt that makes the dock grow.
const nextInAStation = () =>
  document.querySelector(".station .confirm:enabled") ??
  [...document.querySelectorAll(".station:not(:has(.state use[href$=tick])) [data-choice]:enabled")].at(0);
for (const [seating, next, taps] of [
  ["pass", nextChoice, 19],
  ["open", nextChoice, 11],
  ["flat", nextInAStation, 14],
]) {
  test(`choosing cards does not restyle the chart's spaces: ${seating}`, async () => {
    const page = await sitDown({ ...QUESTIONS.cards, seating });
    const devtools = await page.context().newCDPSession(page);
    const { result } = await devtools.send("Runtime.evaluate", { expression: 'document.querySelector(".harbour")' });
    const { node } = await devtools.send("DOM.describeNode", { objectId: result.objectId });
    const browser = page.context().browser();
    await browser.startTracing(page, { categories: ["disabled-by-default-devtools.timeline.invalidationTracking"] });
    for (let count = 0; count < taps; count++) {
      await (await page.waitForFunction(next)).dispatchEvent("click");
      await twoFrames(page);
    }
    const { traceEvents } = JSON.parse(await browser.stopTracing());
    const restyled = traceEvents.filter(({ name }) => name === "StyleResolver::ResolveStyle");
    assert.ok(
      restyled.some(({ args }) => args.data.nodeId > 0),
      "the trace names the elements that it restyles",
    );
    assert.equal(restyled.filter(({ args }) => args.data.nodeId === node.backendNodeId).length, 0);
  });
}

test("a screen that has gone leaves nothing in the wasm's memory", async () => {
  const page = await open({ record: QUESTIONS.cards, init: [watchMemory, makeTransparent] });
  async function sitDownAndLeave(times) {
    for (let count = 0; count < times; count++) {
      await resume(page);
      for (const id of ["menu", "leave"]) await page.getByTestId(id).dispatchEvent("click");
    }
    return memorySize(page);
  }
  const settled = await sitDownAndLeave(10);
  const growth = (await sitDownAndLeave(40)) - settled;
  assert.ok(growth < 500_000, `it has grown by ${growth} bytes`);
});

test("a resize changes nothing in the page", async () => {
  const page = await sitDown(QUESTIONS.cards);
  await takeDevice(page);
  await page.locator(".hand .card").first().dispatchEvent("click");
  await page.locator(".prompt.previews").first().waitFor();
  const changes = await mutations(page, ["body"], async () => {
    for (const [width, height] of [
      [390, 664],
      [844, 340],
      [1920, 1080],
    ]) {
      await page.setViewportSize({ width, height });
      await twoFrames(page);
    }
  });
  assert.deepEqual(changes, []);
});

describe("no script runs, nothing is laid out and only decoration moves", () => {
  /** Runs in the page: keeps the timers that are due within a minute. */
  function watchTimers() {
    const { setTimeout: start, clearTimeout: stop } = window;
    window.due = new Set();
    window.setTimeout = (action, delay = 0) => {
      const id = start(() => (window.due.delete(id), action()), delay);
      if (delay < 60_000) window.due.add(id);
      return id;
    };
    window.clearTimeout = (id) => (window.due.delete(id), stop(id));
  }

  const LIVELY = {
    init: watchTimers,
    hurried: false,
    settings: { speed: "normal" },
    device: { reducedMotion: "no-preference" },
  };

  async function assertAtRest(page) {
    await page.waitForFunction(() => window.due.size === 0, null, { polling: 20 });
    await requestsCease(page.context());
    // An entrance is cut short, and whatever is left would go on for ever. Decoration may, by these two alone.
    const endless = await page.evaluate(() => {
      const ends = (animation) => animation.effect.getComputedTiming().endTime < 60_000;
      for (const animation of document.getAnimations().filter(ends)) animation.finish();
      const running = document.getAnimations().filter(({ playState }) => playState === "running");
      return running.flatMap(({ effect }) => effect.getKeyframes().flatMap(Object.keys));
    });
    const allowed = ["transform", "opacity", "offset", "computedOffset", "easing", "composite"];
    assert.deepEqual(
      endless.filter((key) => !allowed.includes(key)),
      [],
    );
    await twoFrames(page);

    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Performance.enable");
    const work = async () => {
      const { metrics } = await devtools.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map(({ name, value }) => [name, value]));
    };
    const before = await work();
    await pause(500);
    const after = await work();
    const since = (name) => after[name] - before[name];
    assert.deepEqual(["ScriptDuration", "LayoutCount"].map(since), [0, 0]);
    // An animation is restyled when it starts over, but not in each frame.
    assert.ok(since("RecalcStyleCount") <= (endless.length ? 5 : 0));
  }

  test("on the first screen", async () => assertAtRest(await open(LIVELY)));

  test("at a hand-over, and with a card selected", async () => {
    const page = await sitDown(QUESTIONS.cards, LIVELY);
    await assertAtRest(page);
    await takeDevice(page);
    await page.locator(".hand .card").first().tap();
    await assertAtRest(page);
  });

  test("at a question in a battle", async () => assertAtRest(await sitDown(QUESTIONS.powder, LIVELY)));

  test("at the results, after their entrance", async () => assertAtRest(await sitDown(recorded("2p-1006"), LIVELY)));

  test("under a panel that was opened in the middle of a fall-back", async () => {
    const page = await sitDown(fault("fallback-same-label"), LIVELY);
    await page.evaluate(() => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(".ship.sailing")) return;
        observer.disconnect();
        document.querySelector("[data-testid=menu]").click();
      });
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
    });
    await choose(page);
    await page.getByRole("dialog").waitFor();
    await assertAtRest(page);
    assert.equal(await page.locator(".ship.sailing").count(), 1);
    await tap(page, "close");
    await page.locator(".ship.sailing").waitFor({ state: "detached" });
  });
});

test("decoration stops a minute after the last touch, and when the page is hidden", async () => {
  const page = await sitDown(QUESTIONS.lane, { paused: true, device: { reducedMotion: "no-preference" } });
  const moves = () =>
    page.evaluate(() =>
      document
        .getAnimations()
        .some((it) => it.playState === "running" && it.effect.getTiming().iterations === Infinity),
    );
  await page.clock.fastForward("00:50");
  assert.equal(await moves(), true);
  await page.clock.fastForward("00:11");
  assert.equal(await moves(), false);
  await page.locator(".options .pick").first().tap();
  assert.equal(await moves(), true);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
  });
  assert.equal(await moves(), false);
});
