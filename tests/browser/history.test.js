// The Back button. Android skips the history entries that a page has pushed without a tap.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playing } from "./support/autoplay.js";
import { asked } from "./support/game.js";
import { tap } from "./support/players.js";
import { fragment, NEARLY_OVER, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

/** Runs in the page: notes for each entry whether a click was under way. */
function watchHistory() {
  const push = history.pushState.bind(history);
  window.pushes = [];
  history.pushState = (...entry) => {
    window.pushes.push(window.event?.type === "click" ? "with a tap" : "without a tap");
    push(...entry);
  };
}

const pushes = (page) => page.evaluate(() => [...new Set(window.pushes)]);

async function backTo(page, testId) {
  await page.evaluate(() => history.back());
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.getByTestId(testId).waitFor();
}

async function openMenuInReviewAndGoBack(page) {
  await tap(page, "review", "menu");
  await page.getByRole("dialog").waitFor();
  for (const place of ["story", "results", "start"]) await backTo(page, place);
  assert.deepEqual(await pushes(page), ["with a tap"]);
}

test("after a game has ended by itself, Back leaves a panel, the review and the results in turn", async () => {
  const page = await open({ record: NEARLY_OVER, init: watchHistory });
  await tap(page, "resume");
  await page.evaluate(playing());
  await openMenuInReviewAndGoBack(page);
});

test("a followed link pushes no entry, and after a tap Back goes the same way", async () => {
  const first = await open({ init: watchHistory });
  const page = await first.context().newPage();
  await page.goto(first.url() + fragment(JSON.stringify(recorded("2p-1006"))));
  await asked(page);
  assert.deepEqual(await pushes(page), []);
  await openMenuInReviewAndGoBack(page);
});

test("a panel that opens by itself pushes no entry", async () => {
  const first = await open({ init: watchHistory });
  const page = await first.context().newPage();
  await page.goto(first.url() + fragment("{}"));
  await page.getByTestId("refusal").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  assert.deepEqual(await pushes(page), []);
});
