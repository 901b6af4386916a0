// Fingers on the glass, which land on whatever is there.

/** The point so far across a control, from 0 to 1, and half way down. */
export async function spotOn(locator, across = 0.5) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width * across, y + height / 2];
}

/** Taps twice on one spot, and lets the page come to life again. Its clock must be paused. */
export async function tapTwice(page, locator, { gap = 120, across } = {}) {
  const spot = await spotOn(locator, across);
  await page.touchscreen.tap(...spot);
  await page.clock.runFor(gap);
  await page.touchscreen.tap(...spot);
  await page.clock.runFor(1000);
}
