// What a game's length costs: going on with it, a tap that saves it, and refusing one that is too long.
import { launch } from "../tests/browser/support/chromium.js";
import { serve } from "../tests/browser/support/server.js";
import { becalmed } from "./support/becalmed.js";
import { hardware, summary } from "./support/figures.js";
import { timed } from "./support/stopwatch.js";
import { takeDevice, visit } from "../tests/browser/support/game.js";

const RUNS = 3;
const USUAL_STEPS = 500;
const MOST_STEPS = 100_000;

const server = await serve();
const browser = await launch();

for (const length of [USUAL_STEPS, 10 * USUAL_STEPS, MOST_STEPS - 100]) {
  const record = becalmed(length);
  const [loads, taps] = /** @type {number[][]} */ ([[], []]);
  for (let run = 0; run < RUNS; run++) {
    const page = await visit(browser, server.url, { record });
    loads.push(await timed(page, "[data-testid=handover]", () => page.getByTestId("resume").click()));
    for (let seat = 1; seat < record.seats.length; seat++) {
      await takeDevice(page);
      await page.locator(".hand .card").first().click();
      taps.push(await timed(page, "[data-testid=handover]", () => page.getByTestId("confirm").click()));
    }
    await page.context().close();
  }
  console.log(`${record.steps.length} steps, four players`);
  console.log(`  going on with it       ${summary(loads)}`);
  console.log(`  playing a card, saved  ${summary(taps)}`);
}

for (const length of [MOST_STEPS + 1, 10 * MOST_STEPS]) {
  const buffer = Buffer.from(JSON.stringify(becalmed(length)));
  const page = await visit(browser, server.url);
  const choose = () => page.getByTestId("import").setInputFiles({ name: "long.json", mimeType: "text/json", buffer });
  const time = await timed(page, "[data-testid=refusal]", choose);
  const why = await page.getByTestId("refusal").textContent();
  console.log(`Refusing ${(buffer.length / 1e6).toFixed(1)} MB: ${time.toFixed(0)} ms. ${why}`);
  await page.context().close();
}
console.log(hardware(browser));

await browser.close();
await server.close();
