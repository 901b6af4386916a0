// Animation, skipping and sound.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playing } from "./support/autoplay.js";
import { asked, CHOICE, savedGame } from "./support/game.js";
import { changeSetting, closePanel, runUntil, shows } from "./support/players.js";
import { NEARLY_OVER, QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const NORMAL = { speed: "normal" };

/** The first question, with the page's clock stopped. */
const frozen = (record, options) => sitDown(record, { paused: true, settings: NORMAL, ...options });

async function setSail(options) {
  const page = await frozen(QUESTIONS.lane, options);
  await page.getByRole("button", { name: /^Inner lane/ }).click();
  await page.evaluate(() => {
    window.animated = [];
    document.addEventListener("animationstart", ({ target }) => window.animated.push(target.getAttribute("class")));
  });
  await page.getByTestId("confirm").click();
  await page.locator(".ship.sailing").waitFor({ state: "attached" });
  return page;
}

test("no animation has the name of another, which it would replace", async () => {
  const page = await frozen(QUESTIONS.lane);
  const names = await page.evaluate(() => {
    const within = (rule) =>
      rule instanceof CSSKeyframesRule ? [rule.name] : [...(rule.cssRules ?? [])].flatMap(within);
    return [...document.styleSheets].flatMap(within);
  });
  assert.ok(names.includes("sail"));
  assert.deepEqual(names, [...new Set(names)]);
});

test("a ship sails through every space of the lane that it takes", async () => {
  const page = await setSail({ device: { reducedMotion: "no-preference" } });
  const nearest = await page.locator(".ship.sailing").evaluate((ship) => {
    const middle = (element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    };
    const spaces = [...document.querySelectorAll(".space")].map(middle);
    const [sailing] = ship.getAnimations();
    sailing.pause();
    return Array.from({ length: 41 }, (_, part) => {
      sailing.currentTime = (sailing.effect.getTiming().duration * part) / 40.01;
      const { x, width, bottom } = ship.getBoundingClientRect();
      const distances = spaces.map(([across, down]) => Math.hypot(across - x - width / 2, down + 11 - bottom));
      return distances.indexOf(Math.min(...distances));
    });
  });
  assert.deepEqual(
    [...new Set(nearest)].filter((space) => space !== 7),
    [4, 5, 6, 13, 14],
  );
});

test("with reduced motion nothing is animated, and each event is still told", async () => {
  const page = await setSail({ device: { reducedMotion: "reduce" } });
  await shows(page.getByTestId("news"), "sails 4 spaces ahead");
  await runUntil(page, page.getByTestId("news").filter({ hasText: "pays 4 food" }));
  assert.deepEqual(await page.evaluate("[...animated, ...document.getAnimations()]"), []);
});

test("a drum roll of taps on Skip confirms nothing", async () => {
  const page = await frozen(recorded("6p-1010", 138), { settings: { ...NORMAL, ask_split: true } });
  await page.getByTestId("gather").click();
  await runUntil(page, page.locator(`.pick${CHOICE}`));
  await page.locator(".pick").last().click();
  await page.getByTestId("confirm").click();
  await runUntil(page, page.locator("[data-testid=skip]:enabled"));

  const { x, y, width, height } = await page.getByTestId("skip").boundingBox();
  const tap = () => page.touchscreen.tap(x + width - 30, y + height / 2);
  await tap();
  await shows(page.getByTestId("confirm"), "Pay 2 food");
  const saved = await savedGame(page);
  for (let taps = 0; taps < 5; taps++) {
    await page.clock.runFor(150);
    await tap();
  }
  assert.deepEqual(await savedGame(page), saved);

  await page.clock.runFor(500);
  await tap();
  await page.getByTestId("skip").waitFor();
  assert.ok((await savedGame(page)).steps[saved.steps.length].pay);
});

test("the speed setting scales the animations, and is remembered", async () => {
  const page = await sitDown(QUESTIONS.lane, { settings: NORMAL });
  const tempo = () =>
    page.locator("main").evaluate((main) => Number(getComputedStyle(main).getPropertyValue("--tempo")));
  assert.equal(await tempo(), 1);
  await changeSetting(page, "speed", "Fast");
  assert.equal(await tempo(), 0.5);
  await page.reload();
  await page.getByTestId("resume").click();
  await asked(page);
  assert.equal(await tempo(), 0.5);
});

async function resumeToTheEnd(page) {
  await page.getByTestId("resume").click();
  await page.evaluate(playing());
}

test("events have sounds, each a little different, and the mute is remembered", async () => {
  const init = () => {
    window.sounds = [];
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds.push(this.buffer.getChannelData(0).reduce((sum, sample) => sum + Math.abs(sample), 0));
    };
  };
  const page = await open({ record: NEARLY_OVER, settings: NORMAL, init });
  const synthesiser = page.waitForEvent("worker");
  await page.getByTestId("menu").click();
  await (
    await synthesiser
  ).evaluate(async () => {
    while (!self.onmessage) await new Promise((resolve) => setTimeout(resolve, 10));
  });
  await closePanel(page);
  await resumeToTheEnd(page);
  await page.waitForFunction("sounds.length > 3");
  const sounds = await page.evaluate("sounds");
  assert.ok(sounds.every((sum) => sum > 1) && new Set(sounds).size === sounds.length);

  await page.getByTestId("menu").click();
  await page.getByLabel("Sound").uncheck();
  await page.reload();
  await page.getByTestId("start").click();
  await asked(page);
  const synthesisers = page.workers().filter((worker) => worker.url().includes("synthesiser"));
  assert.deepEqual([await page.evaluate("sounds"), synthesisers.length], [[], 0]);
});

for (const [what, script] of [
  ["has neither Web Audio nor a wake lock", "delete window.AudioContext; delete Navigator.prototype.wakeLock"],
  ["refuses the wake lock", "WakeLock.prototype.request = () => Promise.reject(new Error('refused'))"],
]) {
  test(`a browser that ${what} still plays`, async () => {
    const page = await open({ record: NEARLY_OVER, settings: NORMAL });
    await page.addInitScript(script);
    await page.reload();
    await resumeToTheEnd(page);
    assert.ok(await page.getByTestId("results").isVisible());
  });
}

test("a control looks pressed as soon as a finger is on it, and acts when that lifts", async () => {
  const page = await sitDown(QUESTIONS.lane);
  const lane = page.getByRole("button", { name: /^Inner lane/ });
  const look = () => lane.evaluate((button) => [getComputedStyle(button).filter !== "none", button.ariaPressed]);
  await lane.hover();
  await page.mouse.down();
  assert.deepEqual(await look(), [true, "false"]);
  await page.mouse.up();
  assert.deepEqual(await look(), [false, "true"]);
});
