// A real touch, as the browser's own timing of events needs.
import { setTimeout as pause } from "node:timers/promises";

/** How long a finger stays down in a quick tap, in milliseconds. */
const TAP = 70;

/**
 * @param {import("playwright-core").CDPSession} devtools
 * @param {{x: number, y: number, width: number, height: number}} box Its middle is touched.
 */
export async function touch(devtools, { x, y, width, height }) {
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await Promise.all([devtools.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints }), pause(TAP)]);
  await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
