// The water round Tortuga: its depths, its creatures and the compass rose.
import { contours, dice, distance, points, swell, thinned } from "./geometry.js";
import { offshore } from "./land.js";
import { INK, dashed, flowing, group, line, shape, use } from "./svg.js";
import { FAIRWAY } from "./track.js";

/** @typedef {import("./geometry.js").Point} Point */

/** The whole picture, of which the stage is the middle. */
export const [LEFT, TOP, WIDTH, HEIGHT] = [-372, -160, 1424, 760];

/** @type {Point} */
const ROSE = [-38, 384];
/** @type {Point} */
const WHALE = [714, 64];

/** From the deepest: how far from land each band ends, its colour and its opacity. @type {[number, string, number][]} */
const DEPTHS = [
  [128, "#1575a8", 0.45],
  [92, "#1787b4", 0.5],
  [60, "#1b9cbf", 0.6],
  [35, "#27b4c6", 0.7],
  [18, "#4fcfcd", 0.8],
  [8, "#95e8d6", 0.9],
];

/** @param {string} paint */
export const wash = (paint) =>
  `<rect x="${LEFT}" y="${TOP}" width="${WIDTH}" height="${HEIGHT}" fill="url(#${paint})"/>`;

/** The paints `deep`, for the open sea, and `grain`, for the paper. */
export function paints() {
  const roll = dice(7);
  const upTo = (/** @type {number} */ most) => Math.ceil(roll() * most);
  const flecks = (/** @type {string} */ colour) =>
    line(
      Array.from({ length: 44 }, () => `M${upTo(86)} ${upTo(89)}h${upTo(4)}`).join(""),
      colour,
      0.8,
      'opacity=".09"',
    );
  return (
    '<radialGradient id="deep" gradientUnits="userSpaceOnUse" cx="340" cy="220" r="600" ' +
    'gradientTransform="matrix(1 0 0 .7 0 66)"><stop offset=".45" stop-color="#125f96"/>' +
    '<stop offset="1" stop-color="#082c58"/></radialGradient>' +
    `<pattern id="grain" width="90" height="90" patternUnits="userSpaceOnUse">${flecks("#fff")}${flecks("#012")}</pattern>`
  );
}

/** The line that keeps so far from land, wandering by a share of that. @type {(far: number, wander: number) => string} */
function depthLine(far, wander) {
  const field = (/** @type {Point} */ at) => offshore(at) - far * (1 + wander * (swell(at, 97) + swell(at, 43) / 3));
  const rings = contours(field, /** @type {[Point, Point]} */ (points("-140,-120 820,580")), 4);
  return flowing(rings.map((ring) => thinned(ring, 10 + far / 8)).filter((ring) => ring.length > 3));
}

/** The lines of bearing through a point. @param {Point} at */
function rhumbs([x, y]) {
  const rays = Array.from({ length: 8 }, (_, index) => {
    const [dx, dy] = [Math.cos, Math.sin].map((part) => Math.round(1300 * part((index * Math.PI) / 8)));
    return `M${x - dx} ${y - dy}l${2 * dx} ${2 * dy}`;
  });
  return line(rays.join(""), "#ffeebb", 0.7, 'opacity=".17"');
}

function waves() {
  const roll = dice(1629);
  /** @type {Point[]} */
  const crests = [];
  for (let tries = 0; tries < 260; tries++) {
    /** @type {Point} */
    const at = [LEFT + roll() * WIDTH, TOP + roll() * HEIGHT];
    const isFar = (/** @type {Point[]} */ others, gap = 64) => others.every((other) => distance(other, at) > gap);
    if (offshore(at) > 30 && isFar(FAIRWAY, 30) && isFar([ROSE, WHALE, ...crests])) crests.push(at);
  }
  return `<g opacity=".4">${crests.map((at) => use("w", at)).join("")}</g>`;
}

function rose() {
  /** @type {(turns: number[], length: number, width: number, light: string, dark: string) => string[]} */
  const needles = (turns, length, width, light, dark) =>
    turns.map((turn) =>
      group(
        `rotate(${turn * 22.5})`,
        shape(`M0 0-${width}-${width} 0-${length}z`, light),
        shape(`M0 0 ${width}-${width} 0-${length}z`, dark),
      ),
    );
  return group(
    `translate(${ROSE})scale(.8)`,
    `<text y="-46" font-size="18" fill="#f8e2a0">N</text><g stroke="${INK}" stroke-width=".5">`,
    '<circle r="31" fill="#0a3560" fill-opacity=".5" stroke="#f1cf7a" stroke-width="1.4"/>',
    `<circle r="27.5" fill="none" stroke="#f1cf7a" stroke-width="4" ${dashed("1 4.4")}/>`,
    ...needles([1, 3, 5, 7, 9, 11, 13, 15], 22, 3, "#9fdbe0", "#3d8fb0"),
    ...needles([2, 6, 10, 14], 29, 5, "#f4876a", "#a82820"),
    ...needles([0, 4, 8, 12], 42, 6.5, "#fff3c8", "#d19a32"),
    '<circle r="3.5" fill="#a82820"/></g>',
  );
}

export function sea() {
  const rim = 'fill-rule="evenodd" stroke="#c9f6f0" stroke-opacity=".16"';
  return [
    wash("deep"),
    ...DEPTHS.map(([far, colour, opacity]) => shape(depthLine(far, 0.2), colour, `opacity="${opacity}" ${rim}`)),
    rhumbs(ROSE),
    rhumbs([590, -30]),
    line(depthLine(11, 0.08), "#fff", 1.1, 'opacity=".7" stroke-dasharray="26 6 9 7 44 9"'),
    waves(),
    rose(),
  ].join("");
}

/** What swims or lies in the water. */
export function flotsam() {
  /** @type {(at: string, heading: number, scale: number) => string} */
  const turtle = (at, heading, scale) =>
    group(`translate(${at})rotate(${heading})scale(${scale})`, '<use href="#turtle"/>');
  return [
    ...points("-30,190 706,330 470,96").map((at) => use("rock", at)),
    use("wreck", [570, 334], 0.8),
    use("whale", WHALE, 0.72),
    use("boat", [162, 338]),
    turtle("128 358", 200, 1),
    turtle("144 238", -50, 0.9),
    turtle("-22 116", -30, 1.4),
    turtle("-50 134", -40, 0.8),
    turtle("-30 146", -25, 0.7),
  ].join("");
}
