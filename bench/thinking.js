// How long the worker takes over the admiral's decisions, and over the analysis of a game between admirals.
import { launch } from "../tests/browser/support/chromium.js";
import { visit } from "../tests/browser/support/game.js";
import { serve } from "../tests/browser/support/server.js";
import { newGame } from "../tests/browser/support/situations.js";
import { hardware, sum } from "./support/figures.js";

const TABLES = [4, 4, 6];
const PATIENCE = { timeout: 600_000 };

/**
 * Put before the worker's own script: times each job in there, so that the page's drawing does not count.
 * @param {number[]} times
 */
function timeJobs(times) {
  const post = self.postMessage.bind(self);
  let start = 0;
  self.addEventListener("message", () => (start = performance.now()));
  self.postMessage = (/** @type {unknown} */ reply) => {
    if (start) times.push(performance.now() - start);
    post(reply);
  };
}

const server = await serve();
const browser = await launch();

for (const players of TABLES) {
  const page = await visit(browser, server.url, {
    record: newGame(Array(players).fill("admiral")),
    device: { reducedMotion: "reduce" },
  });
  await page.route(/worker_loader\.js$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `(${timeJobs})((self.times = []));${await response.text()}` });
  });
  await page.getByTestId("resume").click();
  await page.getByTestId("results").waitFor(PATIENCE);
  /** @type {number[]} */
  const times = await page.workers()[0].evaluate("times");

  const start = performance.now();
  await page.getByTestId("review").dispatchEvent("click");
  await page.waitForFunction(() => document.querySelector("[data-testid=analysis]"), null, {
    ...PATIENCE,
    polling: 50,
  });
  const analysis = ((performance.now() - start) / 1000).toFixed(1);
  const [mean, worst] = [sum(times) / times.length, Math.max(...times)].map((time) => time.toFixed(0));
  console.log(`${players} admirals: mean ${mean} ms, worst ${worst} ms, of ${times.length}; analysis ${analysis} s`);
  await page.context().close();
}
console.log("Limits: mean 150 ms, worst 1000 ms; analysis for four players 10 s");
console.log(hardware(browser));

await browser.close();
await server.close();
