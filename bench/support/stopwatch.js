// Timing what a person waits for.

/**
 * Milliseconds from the next click, or choice of a file, to the end of the first frame that has `selector`.
 * @param {import("playwright-core").Page} page
 * @param {string} selector
 * @param {() => Promise<void>} act
 */
export async function timed(page, selector, act) {
  const stopwatch = await page.evaluateHandle((selector) => {
    let start = 0;
    for (const type of ["click", "change"]) addEventListener(type, () => (start ||= performance.now()), true);
    /** @type {Promise<number>} */
    const time = new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
      });
      observer.observe(document.body, { childList: true, subtree: true });
    });
    return { time };
  }, selector);
  await act();
  await page.locator(selector).waitFor({ state: "attached" });
  return stopwatch.evaluate(({ time }) => time);
}
