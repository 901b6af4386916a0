// Many fingers on a screen that lies flat. The benchmarks use this too.

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {{x: number, y: number}} Point */

/**
 * The same game, flat on the table.
 * @template {object} T
 * @param {T} record
 */
export const flat = (record) => ({ ...record, seating: "flat" });

/** @param {number} seat */
export const station = (seat) => `[data-seat="${seat}"]`;

/** @param {number} seat */
export const pad = (seat) => `${station(seat)} [data-testid=peek]`;

/** @type {(seat: number, slot: number) => string} */
export const card = (seat, slot) => `${station(seat)} [data-slot="${slot}"]`;

/** @type {(seat: number, testId: string) => string} */
export const own = (seat, testId) => `${station(seat)} [data-testid=${testId}]`;

/**
 * The middle of an element.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<Point>}
 */
export function middleOf(page, selector) {
  return page.evaluate((selector) => {
    const box = document.querySelector(selector)?.getBoundingClientRect();
    if (!box) throw new Error(`There is no ${selector}`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }, selector);
}

/**
 * Real touches, any number at once. Each finger has a number, and goes to a point or to the middle of an element.
 * @param {Page} page
 */
export async function fingersOn(page) {
  const session = await page.context().newCDPSession(page);
  /** @typedef {Record<number, string | Point>} Places */
  /** @type {Map<number, Point & {id: number}>} */
  const fingers = new Map();

  /** @type {(type: "touchStart" | "touchMove", places: Places) => Promise<void>} */
  async function put(type, places) {
    for (const [finger, place] of Object.entries(places)) {
      const id = Number(finger);
      fingers.set(id, { id, ...(typeof place === "string" ? await middleOf(page, place) : place) });
    }
    await session.send("Input.dispatchTouchEvent", { type, touchPoints: [...fingers.values()] });
  }

  /** @param {(number | string)[]} which All of them, if none is named. */
  async function lift(...which) {
    const touchPoints = [...fingers.values()].filter(({ id }) => !which.length || which.map(Number).includes(id));
    for (const { id } of touchPoints) fingers.delete(id);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints });
  }

  return {
    lift,
    /** @param {Places} places */
    press: (places) => put("touchStart", places),
    /** @param {Places} places */
    async slide(places) {
      await put("touchMove", places);
      // A page hears of moves once a frame.
      await page.evaluate(() => new Promise(requestAnimationFrame));
    },
    /** @param {Places} places */
    async tap(places) {
      await put("touchStart", places);
      await lift(...Object.keys(places));
    },
    /** As when the system takes the touches for a gesture of its own. */
    async cancel() {
      fingers.clear();
      await session.send("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
    },
  };
}
