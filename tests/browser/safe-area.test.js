// A phone's notch, round corners and home bar.
import assert from "node:assert/strict";
import { test } from "node:test";
import { enter, SCENES, TOURING } from "./support/scenes.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

const PHONES = {
  upright: { viewport: { width: 390, height: 844 }, insets: { top: 47, right: 0, bottom: 34, left: 0 } },
  "on its side": { viewport: { width: 844, height: 390 }, insets: { top: 0, right: 47, bottom: 21, left: 47 } },
};

/** Runs in the page: the controls that a finger could touch outside the safe area. */
function controlsOutside({ top, right, bottom, left }) {
  const within = (from, to) => Array.from({ length: Math.max(0, (to - from) / 8) }, (_, index) => from + 8 * index);
  const rows = [top && top - 2, bottom && innerHeight - bottom + 2].filter(Boolean);
  const columns = [left && left - 2, right && innerWidth - right + 2].filter(Boolean);
  const spots = [
    ...rows.flatMap((y) => within(0, innerWidth).map((x) => [x, y])),
    ...columns.flatMap((x) => within(0, innerHeight).map((y) => [x, y])),
  ];
  const hit = spots.map((spot) => document.elementFromPoint(...spot)?.closest("button, a, input, select, label"));
  return [...new Set(hit)].filter(Boolean).map((control) => control.ariaLabel ?? control.textContent);
}

test("every screen, a long panel and a notice keep their controls within the safe area", async () => {
  const page = await open(TOURING);
  assert.match(await page.locator("meta[name=viewport]").getAttribute("content"), /viewport-fit=cover/);
  const devtools = await page.context().newCDPSession(page);
  const faults = [];
  for (const name of ["first screen", "shelf", "menu", "not saved", "dice and card", "powder", "results", "replay"]) {
    await enter(page, SCENES[name]);
    for (const [held, { viewport, insets }] of Object.entries(PHONES)) {
      await page.setViewportSize(viewport);
      await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
      faults.push(...(await page.evaluate(controlsOutside, insets)).map((control) => `${name}, ${held}: ${control}`));
    }
  }
  assert.deepEqual(faults, []);

  await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets: {} });
  const untold = await page.evaluate(controlsOutside, PHONES["on its side"].insets);
  assert.notDeepEqual(untold, [], "the check finds controls at the edge of a page that knows of no insets");
});
