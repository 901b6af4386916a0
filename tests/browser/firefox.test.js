// Firefox, with no network.
import assert from "node:assert/strict";
import { test } from "node:test";
import { hurry, playing } from "./support/autoplay.js";
import { launchFirefox } from "./support/firefox.js";
import { serve } from "./support/server.js";

const STORED = {
  "jamaica.game": {
    format: "jamaica-record",
    version: 1,
    seats: [{ name: "Anne" }, { name: "Mary" }, { name: "Jack", bot: "mate" }],
    options: { island: "tortuga" },
    steps: [],
  },
  "jamaica.settings": { speed: "instant", language: "en" },
};

test("after one visit, a whole game is played, saved and analysed in Firefox", { timeout: 240_000 }, async (t) => {
  const server = await serve();
  t.after(() => server.close());
  const firefox = await launchFirefox();
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  page.setDefaultTimeout(120_000);
  const mark = (id) => page.locator(`[data-testid=${id}]`);
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));

  await page.goto(server.url);
  await page.locator("html[data-offline=ready]").wait();
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, STORED);
  await server.close();

  await page.goto(`${server.url}index.html`);
  await page.evaluate(hurry);
  await mark("resume").click();
  await page.evaluate(playing());

  await page.goto(server.url);
  await mark("resume").click();
  await mark("results").wait();
  await mark("review").click();
  await mark("analysis").wait();
  assert.deepEqual(errors, []);
});
