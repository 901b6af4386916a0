// Summing up measurements.
import { cpus } from "node:os";

/** @param {number[]} values */
export const sum = (values) => values.reduce((total, value) => total + value, 0);

/** @param {number[]} values */
export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** @param {number[]} times In milliseconds. */
export function summary(times) {
  return `median ${median(times).toFixed(0)} ms, worst ${Math.max(...times).toFixed(0)} ms, of ${times.length}`;
}

/** @param {import("playwright-core").Browser} browser */
export function hardware(browser) {
  return `Chromium ${browser.version()} on ${cpus().length} × ${cpus()[0].model}`;
}
