// The size of the page's wasm memory after many rematches in one tab. It never shrinks, so a leak shows as steady growth.
import { playing } from "../tests/browser/support/autoplay.js";
import { launch } from "../tests/browser/support/chromium.js";
import { resume, visit } from "../tests/browser/support/game.js";
import { newGame } from "../tests/browser/support/situations.js";
import { hardware } from "./support/figures.js";
import { serveSites } from "./support/sites.js";

/** The memory is read at the results of the first game, and after this many rematches. */
const REMATCHES = [0, 4, 12, 24];

/** Runs in the page: keeps the wasm's memory as `window.memory`, and spares the machine the painting. */
function watchMemory() {
  for (const name of ["instantiate", "instantiateStreaming"]) {
    const instantiate = Reflect.get(WebAssembly, name);
    Reflect.set(WebAssembly, name, async (/** @type {unknown[]} */ ...parameters) => {
      const result = await instantiate(...parameters);
      const { memory } = (result.instance ?? result).exports;
      if (memory) Object.assign(window, { memory });
      return result;
    });
  }
  addEventListener("DOMContentLoaded", () => (document.documentElement.style.opacity = "0"));
}

/** @param {string} url */
async function playRematches(url) {
  const page = await visit(browser, url, {
    record: newGame([null, null, "deckhand", "deckhand"]),
    device: { reducedMotion: "reduce" },
    prepare: (context) => context.addInitScript(watchMemory),
  });
  await resume(page);
  /** @type {number[]} */
  const sizes = [];
  for (let rematches = 0; sizes.length < REMATCHES.length; rematches++) {
    await page.evaluate(playing());
    if (REMATCHES.includes(rematches)) sizes.push(await page.evaluate("memory.buffer.byteLength"));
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
