// WebKit, the nearest thing to an iPad.
import assert from "node:assert/strict";
import { test } from "node:test";
import { serve } from "./support/server.js";
import { launchWebKit } from "./support/webkit.js";
import { hurry, playing } from "./support/autoplay.js";
import { newGame } from "./support/situations.js";

test("a whole game with two people and a bot is played, saved and analysed in WebKit", async (t) => {
  const server = await serve();
  t.after(() => server.close());
  const webkit = await launchWebKit();
  t.after(() => webkit.close());

  const stored = {
    "jamaica.game": newGame([null, null, "mate"]),
    "jamaica.settings": { speed: "instant", language: "en", hide_lessons: true },
  };
  await webkit.open(server.url);
  await webkit.evaluate(
    `Object.entries(${JSON.stringify(stored)}).forEach(([key, value]) => localStorage.setItem(key, JSON.stringify(value)))`,
  );
  await webkit.open(server.url);
  await webkit.evaluate(`addEventListener("error", ({ message }) => (window.failure = message))`);
  await webkit.evaluate(`(${hurry})()`);
  await webkit.click("[data-testid=resume]");
  await webkit.click("[data-testid=handover] button:enabled");
  await webkit.click(".hand .card:enabled");
  await webkit.waitFor(".prompt.previews");
  await webkit.evaluate(playing());
  assert.equal(await webkit.evaluate("window.failure"), null);

  await webkit.open(server.url);
  await webkit.click("[data-testid=resume]");
  await webkit.click("[data-testid=review]");
  await webkit.waitFor("[data-testid=analysis]");
});
