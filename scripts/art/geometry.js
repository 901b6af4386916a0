// Points, curves and contour lines.

/** @typedef {[number, number]} Point */
/** @typedef {[Point, Point, Point, Point]} Curve A cubic Bézier curve. */
/** @typedef {(at: Point) => number} Field */

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/** @type {(a: Point, b: Point, t: number) => Point} */
export const between = (a, b, t) => [a[0] + (b[0] - a[0]) * t, a[1] + (b[1] - a[1]) * t];

/** @type {(at: Point) => Point} */
export const rounded = ([x, y]) => [Math.round(x), Math.round(y)];

/** Reads "x,y x,y …". @type {(text: string) => Point[]} */
export const points = (text) =>
  text
    .trim()
    .split(/\s+/)
    .map((pair) => /** @type {Point} */ (pair.split(",").map(Number)));

/** Numbers from 0 to 1, the same on every run. @param {number} seed */
export function dice(seed) {
  return () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

/** A smooth swell from about −1 to 1, with humps some `size` apart. @type {(at: Point, size: number) => number} */
export function swell(at, size) {
  const [x, y] = at.map((value) => (value * 3) / size);
  return (Math.sin(x + 2 * Math.sin(y * 0.7)) + Math.sin(y * 1.3 + 1.7 * Math.cos(x * 0.6 + size))) / 2;
}

/** @type {(curve: Curve, t: number) => Point} */
export function along([a, b, c, d], t) {
  const middle = between(b, c, t);
  return between(between(between(a, b, t), middle, t), between(middle, between(c, d, t), t), t);
}

/** Cuts the corners of a closed line. @type {(ring: Point[]) => Point[]} */
export const softened = (ring) =>
  ring.flatMap((at, index) => [0.25, 0.75].map((t) => between(at, ring[(index + 1) % ring.length], t)));

/** Keeps points that are at least `gap` apart. @type {(ring: Point[], gap: number) => Point[]} */
export function thinned(ring, gap) {
  const kept = [ring[0]];
  for (const at of ring) if (distance(at, kept[kept.length - 1]) >= gap) kept.push(at);
  return kept;
}

/** How far a point is from these closed lines, negative inside them. @type {(rings: Point[][]) => Field} */
export const distanceFrom = (rings) => (at) => {
  let [least, sign] = [Infinity, 1];
  for (const ring of rings) {
    ring.forEach((a, index) => {
      const b = ring[(index + 1) % ring.length];
      const [dx, dy, x, y] = [b[0] - a[0], b[1] - a[1], at[0] - a[0], at[1] - a[1]];
      const t = Math.max(0, Math.min(1, (x * dx + y * dy) / (dx * dx + dy * dy || 1)));
      least = Math.min(least, (x - t * dx) ** 2 + (y - t * dy) ** 2);
      if (a[1] > at[1] !== b[1] > at[1] && x < (dx * y) / dy) sign = -sign;
    });
  }
  return sign * Math.sqrt(least);
};

/**
 * The closed lines on which a field is zero, by marching squares. They must lie inside the box.
 * @type {(field: Field, box: [Point, Point], step: number) => Point[][]}
 */
export function contours(field, [[left, top], [right, bottom]], step) {
  const columns = Math.ceil((right - left) / step) + 1;
  /** @type {(node: number) => Point} */
  const place = (node) => [left + (node % columns) * step, top + Math.floor(node / columns) * step];
  const values = Array.from({ length: columns * Math.ceil((bottom - top) / step + 1) }, (_, n) => field(place(n)));
  /** From the side where a line enters a square to the side where it leaves. @type {Map<string, string>} */
  const links = new Map();
  for (let node = 0; node < values.length - columns; node++) {
    if (node % columns === columns - 1) continue;
    const corners = [node, node + 1, node + columns + 1, node + columns];
    const sides = corners.map((corner, index) => [corner, corners[(index + 1) % 4]]);
    const crossed = sides.filter(([a, b]) => values[a] < 0 !== values[b] < 0);
    const names = crossed.map((side) => side.toSorted((a, b) => a - b).join());
    crossed.forEach(([a], index) => values[a] < 0 && links.set(names[index], names[(index + 1) % names.length]));
  }
  const rings = [];
  for (const start of links.keys()) {
    const ring = [];
    for (let side = start, next; (next = links.get(side)); side = next) {
      const [a, b] = side.split(",").map(Number);
      ring.push(between(place(a), place(b), values[a] / (values[a] - values[b])));
      links.delete(side);
    }
    if (ring.length > 8) rings.push(ring);
  }
  return rings;
}
