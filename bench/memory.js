// The size of the page's wasm memory after many rematches in one tab.
import { playing } from "../tests/browser/support/autoplay.js";
import { launch } from "../tests/browser/support/chromium.js";
import { resume, visit } from "../tests/browser/support/game.js";
import { memorySize, watchMemory } from "../tests/browser/support/memory.js";
import { newGame } from "../tests/browser/support/situations.js";
import { hardware } from "./support/figures.js";
import { serveSites } from "./support/sites.js";

/** The memory is read at the results of the first game, and after this many rematches. */
const REMATCHES = [0, 4, 12, 24];

/** @param {string} url */
async function playRematches(url) {
  const page = await visit(browser, url, {
    record: newGame([null, null, "deckhand", "deckhand"]),
    device: { reducedMotion: "reduce" },
    prepare: (context) => context.addInitScript(watchMemory),
  });
  // This spares the machine the painting.
  await page.addStyleTag({ content: "html { opacity: 0 }" });
  await resume(page);
  /** @type {number[]} */
  const sizes = [];
  for (let rematches = 0; sizes.length < REMATCHES.length; rematches++) {
    await page.evaluate(playing());
    if (REMATCHES.includes(rematches)) sizes.push(await memorySize(page));
    await page.locator("[data-testid=rematch]:enabled").dispatchEvent("click");
    await page.getByTestId("results").waitFor({ state: "detached" });
  }
  await page.context().close();
  return sizes;
}

/** @type {(label: string, cells: (string | number)[]) => void} */
const printRow = (label, cells) => console.log(label.padEnd(12) + cells.map((cell) => `${cell}`.padStart(7)).join(""));

const browser = await launch();
console.log("The wasm's memory in MB, with two people and two deckhands");
printRow("rematches", REMATCHES);
for (const { name, server } of await serveSites()) {
  const sizes = await playRematches(server.url);
  printRow(
    name,
    sizes.map((bytes) => (bytes / 1e6).toFixed(1)),
  );
  await server.close();
}
console.log(hardware(browser));
await browser.close();
