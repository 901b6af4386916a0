// A browser that chooses the colours itself.
import assert from "node:assert/strict";
import { test } from "node:test";
import { setUpTable, tap } from "./support/players.js";
import { QUESTIONS } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite({ painted: true });

test("Chromium's automatic dark mode leaves the prices as they are", async () => {
  const page = await sitDown(QUESTIONS.lane, { device: { colorScheme: "dark" } });
  const prices = async () => page.screenshot({ clip: await page.locator(".chart").boundingBox() });
  const light = await prices();
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  assert.ok(light.equals(await prices()), "the chart looks different");

  await page.addStyleTag({ content: "* { color-scheme: normal !important }" });
  await page.evaluate(() => document.querySelector("meta[name=color-scheme]")?.remove());
  assert.ok(!light.equals(await prices()), "this browser darkens no page at all");
});

/** Runs in the page. Shadows and backgrounds are gone under forced colours, so only lines count. */
function linesOf(buttons) {
  return buttons.map((button) => {
    const style = getComputedStyle(button);
    const has = (line) => style[`${line}Style`] !== "none" && parseFloat(style[`${line}Width`]) >= 1;
    const lines = ["borderTop", "outline"].filter(has).map((line) => `${line} ${style[line]}`);
    return { name: button.ariaLabel ?? button.textContent, lines };
  });
}

const FORCED = { device: { forcedColors: "active" } };

test("with forced colours, buttons keep an outline", async () => {
  const page = await open({ record: QUESTIONS.lane, ...FORCED });
  for (const next of ["resume", "menu", "menu-shelf", "close"]) {
    const buttons = await page
      .locator("button:is(.btn, .knob, .card, .signpost), .presets button")
      .evaluateAll(linesOf);
    assert.ok(buttons.length > 3);
    assert.deepEqual(
      buttons.filter(({ lines }) => lines.length === 0),
      [],
    );
    await tap(page, next);
  }
});

test("with forced colours, the chosen preset has a mark", async () => {
  const page = await open(FORCED);
  await setUpTable(page);
  const lines = async () =>
    (await page.locator("[data-testid^=preset-]").evaluateAll(linesOf)).map(({ lines }) => lines);
  await page.getByTestId("preset-people").dispatchEvent("click");
  const [chosen, other] = await lines();
  assert.ok(chosen.length > other.length);
  await page.getByTestId("preset-bots").dispatchEvent("click");
  assert.deepEqual(await lines(), [other, chosen]);
});
