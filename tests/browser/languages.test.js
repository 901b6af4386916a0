// English, German and French.
import assert from "node:assert/strict";
import { test } from "node:test";
import { savedGame, takeDevice } from "./support/game.js";
import { changeSetting } from "./support/players.js";
import { QUESTIONS } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const language = (page) => page.locator("html").getAttribute("lang");

test("the language is the browser's, or else English", async () => {
  const starts = {};
  for (const [locale, expected] of Object.entries({ "en-US": "en", "de-AT": "de", "fr-CA": "fr", "ja-JP": "en" })) {
    const page = await open({ device: { locale } });
    assert.equal(await language(page), expected);
    starts[locale] = await page.getByTestId("start").textContent();
    await page.close();
  }
  assert.equal(starts["ja-JP"], "Play");
  assert.equal(new Set(Object.values(starts)).size, 3);
});

test("a chosen language outranks the browser's, and is remembered", async () => {
  const page = await open({ device: { locale: "de-DE" } });
  await changeSetting(page, "language", "English");
  await page.reload();
  assert.equal(await page.getByTestId("start").textContent(), "Play");
});

test("dates are written as in the browser's country", async () => {
  const prepare = (context) => context.clock.setFixedTime("2026-12-31T12:00Z");
  for (const [locale, date] of Object.entries({ "en-GB": /31 December 2026/, "en-US": /December 31, 2026/ })) {
    const page = await open({ prepare, device: { locale, timezoneId: "UTC" } });
    await page.getByTestId("daily").click();
    assert.match(await page.getByRole("dialog").textContent(), date);
  }
});

/** Every text and label at the table that has a word in it, but for the names. */
async function phrases(page, names) {
  const all = await page
    .locator("main, main *")
    .evaluateAll((elements) =>
      elements.flatMap((element) => [element.ariaLabel ?? "", element.children.length ? "" : element.textContent]),
    );
  return all.filter((phrase) => /\p{L}{2}/u.test(phrase) && !names.includes(phrase));
}

test("switching in mid-game translates the whole table, and keeps the half-made choice", async () => {
  const page = await sitDown(QUESTIONS.cards);
  await takeDevice(page);
  await page.locator(".hand .card").first().click();
  await page.locator(".prompt.previews").first().waitFor();
  const saved = await savedGame(page);
  const names = saved.seats.map(({ name }) => name);
  // These are spelt alike in two languages.
  const alike = /^(Details|Menu|Port|Port Royal|Lady Beth)$/;
  const english = (await phrases(page, names)).filter((phrase) => !alike.test(phrase));

  for (const [label, code] of Object.entries({ Deutsch: "de", Français: "fr" })) {
    await changeSetting(page, "language", label);
    assert.equal(await language(page), code);
    const untranslated = (await phrases(page, names)).filter((phrase) => english.includes(phrase));
    assert.deepEqual(untranslated, []);
    assert.equal(await page.locator(".hand .card").first().getAttribute("aria-pressed"), "true");
  }
  assert.deepEqual(await savedGame(page), saved);
});
