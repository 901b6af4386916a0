// The release site's gzipped size, and the time until its first screen can be used on a slow network and device.
import { gzipSync } from "node:zlib";
import { readFolder } from "../scripts/lib/folder.js";
import { launch, TABLET } from "../tests/browser/support/chromium.js";
import { firstScreenFiles } from "../tests/browser/support/first-screen.js";
import { DIST, serve } from "../tests/browser/support/server.js";
import { hardware, sum } from "./support/figures.js";

const RUNS = 7;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

const sizes = new Map(Object.entries(readFolder(DIST)).map(([path, content]) => [path, gzipSync(content).length]));
const server = await serve({ maxAge: 600 });
const browser = await launch();

/** Runs in the page: marks the end of the first frame that has the start button. */
function markFirstScreen() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-testid=start]")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => performance.mark("usable")));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * Opens the game in a new tab, and stays until it is cached.
 * @param {import("playwright-core").BrowserContext} context
 * @returns {Promise<number>} Milliseconds until the first screen.
 */
async function visit(context) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(markFirstScreen);
  await page.goto(server.url);
  const usable = await page.waitForFunction(() => performance.getEntriesByName("usable")[0]?.startTime, null, {
    polling: 500,
  });
  const milliseconds = await usable.jsonValue();
  await page.locator("html[data-offline=ready]").waitFor();
  await page.close();
  return milliseconds;
}

/** @param {string[]} paths */
function weight(paths) {
  const bytes = sum(paths.map((path) => sizes.get(path) ?? 0));
  return `${(bytes / 1000).toFixed(1).padStart(6)} KB`;
}

/** @param {number[]} times */
function spread(times) {
  const seconds = times.toSorted((a, b) => a - b).map((time) => (time / 1000).toFixed(2));
  return `${seconds[times.length >> 1]} s (${seconds[0]} to ${seconds.at(-1)})`;
}

const firstPage = await browser.newPage({ ...TABLET, serviceWorkers: "block" });
const first = await firstScreenFiles(firstPage, server);
await firstPage.close();
console.log("Gzipped, with * on what the first screen needs");
for (const [path] of [...sizes].sort(([, a], [, b]) => b - a)) {
  console.log(`${weight([path])} ${first.includes(path) ? "*" : " "} ${path}`);
}
console.log(`${weight(first)}   first screen (limit 350 KB)`);
console.log(`${weight([...sizes.keys()])}   whole site (limit 700 KB)`);

const firstVisits = [];
const laterVisits = [];
for (let run = 0; run < RUNS; run++) {
  const context = await browser.newContext(TABLET);
  firstVisits.push(await visit(context));
  laterVisits.push(await visit(context));
  await context.close();
}
console.log(`\nUsable at 1.6 Mbit/s, 150 ms round trip, CPU slowed ${CPU_SLOWDOWN} times: median of ${RUNS} and range`);
console.log(`first visit  ${spread(firstVisits)}, limit 3 s`);
console.log(`later visit  ${spread(laterVisits)}, limit 1 s`);
console.log(hardware(browser));

await browser.close();
await server.close();
