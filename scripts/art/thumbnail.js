// The small pictures by which an island is chosen.
import { along, distance, points, thinned } from "./geometry.js";
import { angular, line, shape } from "./svg.js";

/** @typedef {import("./geometry.js").Point} Point */

/** The thumbnail's size, and the sea that is left round the track. */
const [WIDTH, HEIGHT, MARGIN] = [270, 180, 15];

/** @type {(chart: string, id: string) => string} */
function pathData(chart, id) {
  const data = chart.match(new RegExp(`<path id="${id}" d="([^"]+)"`))?.[1];
  if (!data) throw new Error(`The chart has no path "${id}"`);
  return data;
}

/** Reads closed lines of the form "Mx yl…z". @param {string} data */
function rings(data) {
  return [...data.matchAll(/M[^M]+/g)].map(([ring]) => {
    const numbers = (ring.match(/-?\d*\.?\d+/g) ?? []).map(Number);
    /** @type {Point[]} */
    const corners = [];
    for (let index = 0, x = 0, y = 0; index < numbers.length; index += 2) {
      corners.push([(x += numbers[index]), (y += numbers[index + 1])]);
    }
    return corners;
  });
}

/**
 * Draws a chart's paths `land` and `lane` in small.
 * @param {string} chart The chart's markup.
 */
export function thumbnail(chart) {
  const curves = pathData(chart, "lane")
    .split("M")
    .slice(1)
    .map((curve) => /** @type {import("./geometry.js").Curve} */ (points(curve.replace("C", " "))));
  const spaces = curves.map(([start]) => start);
  const [[left, right], [top, bottom]] = [0, 1].map((axis) =>
    [Math.min, Math.max].map((most) => most(...spaces.map((at) => at[axis]))),
  );
  const scale = Math.min((WIDTH - 2 * MARGIN) / (right - left), (HEIGHT - 2 * MARGIN) / (bottom - top));
  /** @type {(at: Point) => Point} */
  const fit = ([x, y]) => [WIDTH / 2 + (x - (left + right) / 2) * scale, HEIGHT / 2 + (y - (top + bottom) / 2) * scale];

  const land = rings(pathData(chart, "land")).map((ring) => thinned(ring.map(fit), 4.5));
  const track = curves.map((curve) => [0, 0.5, 1].map((t) => fit(along(curve, t))));
  const dots = spaces.map(fit).filter((at, index, all) => all.findIndex((other) => !distance(other, at)) === index);
  const [harbour, ...others] = dots.map((at) => at.map(Math.round));
  const halo = (/** @type {string} */ colour, /** @type {number} */ width) =>
    `<use href="#l" stroke="${colour}" stroke-width="${width}"/>`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}" stroke-linejoin="round" stroke-linecap="round">`,
    shape(`M0 0h${WIDTH}v${HEIGHT}H0z`, "#10548a"),
    halo("#146ea2", 56),
    halo("#1b94ba", 30),
    halo("#4fcfcd", 13),
    '<g fill="#6fae42" stroke="#f6e0a0" stroke-width="3.5">',
    `<path id="l" d="${angular(land.filter((ring) => ring.length > 2))}"/></g>`,
    line(angular(track).replaceAll("z", ""), "#0a3a6c", 6),
    line(others.map(([x, y]) => `M${x} ${y}h.1`).join(""), "#fff1bd", 8),
    `<circle cx="${harbour[0]}" cy="${harbour[1]}" r="8" fill="#d9342b" stroke="#fff1bd" stroke-width="3.5"/></svg>\n`,
  ].join("");
}
