// Waiting for a page to have fetched what it wants.

/**
 * Resolves when the context has begun no request for half a second. On loopback they have all been answered by then.
 * Playwright's "networkidle" now and then never comes, though all requests have ended.
 * @param {import("playwright-core").BrowserContext} context
 * @returns {Promise<void>}
 */
export function requestsCease(context) {
  return new Promise((resolve) => {
    const quiet = setTimeout(() => {
      context.off("request", waitAgain);
      resolve();
    }, 500);
    const waitAgain = () => quiet.refresh();
    context.on("request", waitAgain);
  });
}
