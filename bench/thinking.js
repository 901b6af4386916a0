// How long the worker takes over the admiral's decisions, and over the analysis of a game between four admirals.
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { hardware, sum } from "./support/figures.js";
import { visit } from "../tests/browser/support/game.js";
import { newGame } from "../tests/browser/support/situations.js";

const GAMES = 3;
const PATIENCE = { timeout: 600_000 };

/** Runs in the page: measures from each errand to the worker's next message, which for a decision is the answer. */
function timeErrands() {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (/** @type {unknown} */ errand) {
    const start = performance.now();
    const receive = this.onmessage;
    // The page's own handler goes on with the game, which is no part of the thinking.
    this.onmessage = (event) => {
      performance.measure("errand", { start });
      this.onmessage = receive;
      receive?.call(this, event);
    };
    post.call(this, errand);
  };
}

const server = await serve();
const browser = await launch();

const decisions = [];
const analyses = [];
for (let game = 0; game < GAMES; game++) {
  const record = newGame(Array(4).fill("admiral"));
  const page = await visit(browser, server.url, { record, device: { reducedMotion: "reduce" } });
  await page.evaluate(timeErrands);
  await page.getByTestId("resume").click();
  await page.getByTestId("results").waitFor(PATIENCE);
  decisions.push(...(await page.evaluate(() => performance.getEntriesByName("errand").map((time) => time.duration))));

  const start = performance.now();
  await page.getByTestId("review").dispatchEvent("click");
  await page.waitForFunction(() => document.querySelector("[data-testid=analysis]"), null, {
    ...PATIENCE,
    polling: 50,
  });
  analyses.push(((performance.now() - start) / 1000).toFixed(1));
  await page.context().close();
}

const [mean, worst] = [sum(decisions) / decisions.length, Math.max(...decisions)].map((time) => time.toFixed(0));
console.log(`Admiral: mean ${mean} ms, worst ${worst} ms, over ${decisions.length} decisions in ${GAMES} games`);
console.log(`Analysis of each game: ${analyses.join(", ")} s, limit 10 s`);
console.log(hardware(browser));

await browser.close();
await server.close();
