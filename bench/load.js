// The site's gzipped size, and the times to its splash and its first screen on a slow network and device.
import { gzipSync } from "node:zlib";
import { readFolder } from "../scripts/lib/folder.js";
import { launch, TABLET } from "../tests/browser/support/chromium.js";
import { hardware, median, sum } from "./support/figures.js";
import { serveSites } from "./support/sites.js";

const RUNS = 7;
const CPU_SLOWDOWN = 4;
const BYTES_A_SECOND = 1_600_000 / 8;
const NETWORK = { offline: false, latency: 150, downloadThroughput: BYTES_A_SECOND, uploadThroughput: BYTES_A_SECOND };

/**
 * @typedef {object} Visit
 * @property {number} splash Milliseconds to the first paint with content.
 * @property {number} firstScreen Milliseconds to the end of the first frame that has the start button.
 * @property {string[]} files What had arrived when the start button came.
 */

/** Runs in the page: marks the end of the first frame that has the start button. */
function markFirstScreen() {
  const observer = new MutationObserver(() => {
    if (!document.querySelector("[data-testid=start]")) return;
    observer.disconnect();
    const detail = performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname.slice(1));
    requestAnimationFrame(() => setTimeout(() => performance.mark("first screen", { detail })));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/**
 * Runs in the page.
 * @returns {Visit | undefined}
 */
function readMarks() {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  const [mark] = /** @type {PerformanceMark[]} */ (performance.getEntriesByName("first screen"));
  return (
    paint && mark && { splash: paint.startTime, firstScreen: mark.startTime, files: ["index.html", ...mark.detail] }
  );
}

/**
 * Opens the game in a new tab, and stays until it is cached.
 * @param {import("playwright-core").BrowserContext} context
 * @param {string} url
 */
async function visit(context, url) {
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", NETWORK);
  await devtools.send("Emulation.setCPUThrottlingRate", { rate: CPU_SLOWDOWN });
  await page.addInitScript(markFirstScreen);
  await page.goto(url);
  const marks = await (await page.waitForFunction(readMarks, null, { polling: 500 })).jsonValue();
  await page.locator("html[data-offline=ready]").waitFor();
  await page.close();
  return /** @type {Visit} */ (marks);
}

/**
 * @param {string} folder
 * @param {string[]} early
 */
function printSizes(folder, early) {
  const sizes = Object.entries(readFolder(folder)).map(([path, bytes]) => ({ path, size: gzipSync(bytes).length }));
  /** @param {typeof sizes} files */
  const weight = (files) => `${(sum(files.map(({ size }) => size)) / 1000).toFixed(1).padStart(7)} KB`;
  for (const file of sizes.sort((a, b) => b.size - a.size)) {
    console.log(`${weight([file])} ${early.includes(file.path) ? "*" : " "} ${file.path}`);
  }
  console.log(`${weight(sizes.filter(({ path }) => early.includes(path)))}   before the first screen (*)`);
  console.log(`${weight(sizes)}   the whole site`);
}

/** @param {number[]} times */
function spread(times) {
  const seconds = (/** @type {number} */ time) => (time / 1000).toFixed(2);
  return `${seconds(median(times))} s (${seconds(Math.min(...times))} to ${seconds(Math.max(...times))})`;
}

const browser = await launch();
const sites = (await serveSites(600)).map((site) => ({
  ...site,
  first: /** @type {Visit[]} */ ([]),
  later: /** @type {Visit[]} */ ([]),
}));
for (let run = 0; run < RUNS; run++) {
  for (const { server, first, later } of sites) {
    const context = await browser.newContext(TABLET);
    first.push(await visit(context, server.url));
    later.push(await visit(context, server.url));
    await context.close();
  }
}

console.log(`Gzipped. At 1.6 Mbit/s, 150 ms round trip, CPU slowed ${CPU_SLOWDOWN} times: median of ${RUNS} and range`);
for (const { name, folder, server, first, later } of sites) {
  console.log(`\n${name}`);
  printSizes(folder, first[0].files);
  console.log(`splash        ${spread(first.map(({ splash }) => splash))}, limit 1.5 s`);
  console.log(`first screen  ${spread(first.map(({ firstScreen }) => firstScreen))}, limit 4 s`);
  console.log(`later visit   ${spread(later.map(({ firstScreen }) => firstScreen))}, limit 1.5 s`);
  await server.close();
}
console.log(hardware(browser));
await browser.close();
