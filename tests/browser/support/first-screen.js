// What the first screen needs. The benchmarks use this too.

/** @typedef {import("playwright-core").Page} Page */

/**
 * Keeps the later code, styles and symbols from the page, until the function that is returned is called.
 * @param {Page} page
 */
export async function holdBackTheRest(page) {
  let release = () => {};
  const released = new Promise((resolve) => (release = () => resolve(null)));
  await page.route(/\/(rest|style|symbols)-\w+\.(wasm|css|svg)$/, (route) => released.then(() => route.continue()));
  return () => release();
}

/**
 * All that comes before the first screen is whole, also the pictures that it can be used without.
 * @param {Page} page
 * @param {{url: string, requests: string[]}} server
 */
export async function firstScreenFiles(page, server) {
  await holdBackTheRest(page);
  await page.goto(`${server.url}index.html`, { waitUntil: "domcontentloaded" });
  await page.getByTestId("start").waitFor();
  for (let known = 0; known < server.requests.length; await page.waitForTimeout(1000)) known = server.requests.length;
  return server.requests.map((path) => path.slice(1));
}
