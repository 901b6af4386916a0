// A double tap on each kind of control that the page has, in each scene and language.
import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, pass, SCENES, TOURING } from "./support/scenes.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

/** Runs in the page: finds its controls, and notes for each real click who got it and whether it changed anything. */
function watchControls() {
  const STEPPERS = ".stepper .knob, .share, main:has(.split) .hold.target, .knobs .knob, .plot";
  const LISTS = ".spaces, .crew, .seats, .hand:not(.split), .shares, .mistakes, [data-testid=who-looks]";
  const kindOf = (control) =>
    control.dataset.testid ??
    [control.className, !control.closest(LISTS) && (control.ariaLabel ?? control.textContent)].join(" ");

  function spotOn(control) {
    if (control.matches("dialog")) return [2, 2];
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    const spot = [x + width / 2, y + height / 2];
    return control.contains(document.elementFromPoint(...spot)) ? spot : null;
  }

  function controls() {
    const dialog = document.querySelector("dialog[open]");
    const found = (dialog ?? document).querySelectorAll("button:enabled, [role=button], .skipper, .plot");
    return [...found, ...(dialog ? [dialog] : [])];
  }

  let requests = 0;
  for (const type of ["jamaica:save", "jamaica:update"]) {
    addEventListener(type, (event) => (requests++, event.stopImmediatePropagation()));
  }
  const parts = () => [...document.querySelectorAll(".notices, main, dialog")].map((part) => part.outerHTML);
  const state = () => JSON.stringify([parts(), { ...localStorage }, history.state, requests]);
  const clicks = [];
  let before;
  // Both looks are in one task, so that no timer or reply comes between them.
  // Where several fingers may be down at once, the page makes a finger's click itself.
  const isReal = ({ isTrusted, pointerType }) => isTrusted || pointerType === "touch";
  addEventListener("click", (event) => (before = isReal(event) && state()), true);
  addEventListener(
    "click",
    (event) => isReal(event) && clicks.push({ target: event.target, acted: state() !== before }),
  );

  async function click(index) {
    for (let frames = 0; !clicks[index]; frames++) {
      if (frames === 600) throw new Error("The touch made no click");
      await new Promise(requestAnimationFrame);
    }
    return clicks[index];
  }

  window.walk = {
    /** The answers to a question are tried at each question, and any other kind of control once. */
    kinds: () =>
      controls().map((control) => ({
        kind: kindOf(control),
        isEverywhere: !control.matches(".options *, .commands *, .target"),
      })),
    place: () => [document.querySelector("dialog[open] h2, main h1")?.textContent, { ...localStorage }],
    aim(kind) {
      clicks.length = 0;
      const control = controls().find((control) => kindOf(control) === kind && spotOn(control));
      return control && { spot: spotOn(control), isStepper: control.matches(STEPPERS) };
    },
    async afterFirst(spot) {
      await click(0);
      await window.pass(120);
      const element = document.elementFromPoint(...spot);
      return { isStepper: Boolean(element.closest(STEPPERS)), isSpent: Boolean(element.closest(":disabled")) };
    },
    async afterSecond() {
      const { acted, target } = await click(1);
      return { acted, on: target.closest("button, a, label, input, select")?.outerHTML };
    },
  };
}

/** Says what is wrong with a double tap at this spot, if anything is. */
async function faultAt(page, { spot, isStepper }) {
  await page.touchscreen.tap(...spot);
  const under = await page.evaluate((spot) => window.walk.afterFirst(spot), spot);
  if (isStepper) return under.isStepper ? null : "the stepper takes no second tap";
  if (under.isSpent) return "only a disabled button stands in the second tap's way";
  await page.touchscreen.tap(...spot);
  const { acted, on } = await page.evaluate(() => window.walk.afterSecond());
  return acted || on ? `the second tap acts, on ${on}` : null;
}

/** Closes a panel that the last control opened, and says whether the scene is then as good as new. */
async function isBack(page, start) {
  await pass(page, 450);
  if (!start.hasPanel) await page.evaluate(() => document.querySelector("dialog[open] [data-testid=close]")?.click());
  return page.evaluate(({ place, kinds }) => {
    const left = window.walk.kinds().map(({ kind }) => kind);
    return JSON.stringify(window.walk.place()) === place && kinds.every(({ kind }) => left.includes(kind));
  }, start);
}

for (const locale of ["en-GB", "de-DE", "fr-FR"]) {
  test(`a second tap on any control does nothing, unless that is a stepper, in ${locale}`, async (t) => {
    const page = await open({ ...TOURING, init: watchControls, device: { locale } });
    const [tried, faults] = [new Set(), []];
    for (const [name, scene] of Object.entries(SCENES)) {
      await enter(page, scene);
      const start = await page.evaluate(() => ({
        place: JSON.stringify(window.walk.place()),
        kinds: window.walk.kinds(),
        hasPanel: Boolean(document.querySelector("dialog[open]")),
      }));
      for (const { kind, isEverywhere } of start.kinds) {
        const key = isEverywhere ? kind : `${name}: ${kind}`;
        if (tried.has(key)) continue;
        if (!(await isBack(page, start))) await enter(page, scene);
        const aim = await page.evaluate((kind) => window.walk.aim(kind), kind);
        if (!aim) continue;
        tried.add(key);
        const fault = await faultAt(page, aim).catch((error) => error.message);
        if (fault) faults.push(`${name}, ${kind}: ${fault}`);
      }
    }
    t.diagnostic(`${tried.size} controls`);
    assert.deepEqual(faults, []);
    assert.ok(tried.size > 100, `only ${tried.size} controls were found`);
  });
}
