// Tortuga itself: a turtle swimming west, with woods for the plates of its shell and a pond for its eye.
import { contours, dice, distance, distanceFrom, points, softened, swell, thinned } from "./geometry.js";
import { angular, flowing, group, inked, line, shape, use } from "./svg.js";
import { MIDDLE, STAGE } from "./track.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {{ id: string, at: Point, scale: number }} Prop */

/** The island, clockwise from the beak, and the islet in each fork. */
export const OUTLINES = [
  `80,300 86,280 106,264 136,260 158,274 176,284 170,258 176,228 196,204 210,172 234,144 262,126 296,116 336,114
   372,118 404,134 424,160 456,178 484,202 502,230 524,250 528,272 556,274 590,270 568,294 534,302 506,306 532,324
   554,356 520,354 484,346 460,322 430,328 392,322 372,334 356,314 312,306 268,314 254,336 234,354 200,370 156,372
   176,352 196,332 184,312 160,320 134,334 104,332 88,320 118,311 118,305`,
  "74,140 84,118 108,106 134,96 168,92 182,104 160,120 142,134 130,158 106,182 80,184 70,164",
  "496,102 514,92 546,96 576,94 598,112 612,138 600,158 576,160 556,150 546,132 510,124",
].map(points);

/** @type {[Point, Point]} */
const BOX = [[0, 0], STAGE];
const fromOutline = distanceFrom(OUTLINES.map(softened));
const COAST = contours((at) => fromOutline(at) - 2 + 1.6 * swell(at, 15) + 2.2 * swell(at, 33), BOX, 2).map((ring) =>
  thinned(ring, 4),
);

/** How far out to sea a point is, negative on land. */
export const offshore = distanceFrom(COAST.map((ring) => thinned(ring, 8)));

/** The middles of the shell's plates. */
const PLATES = points("330,160 246,176 416,178 212,246 280,240 356,244 424,246 488,250");
const fromShell = distanceFrom([softened(points("180,290 186,210 240,124 400,114 490,200 530,280 440,300 300,284"))]);

/** How far a point is from the woods, negative in them. @param {Point} at */
function fromWoods(at) {
  const [nearest, next] = PLATES.map((plate) => distance(plate, at)).sort((a, b) => a - b);
  const onPlate = Math.max(fromShell(at), 5.5 - (next - nearest) / 2);
  const onIslet = at[1] < 190 && Math.abs(at[0] - MIDDLE[0]) > 155;
  return Math.max(offshore(at) + 12, onIslet ? -9 : onPlate) + 1.2 * swell(at, 19);
}

/** Where each port's jetty meets the land. @type {Record<number, Point>} */
export const LANDINGS = {
  3: [106, 326],
  7: [106, 112],
  11: [258, 134],
  16: [570, 102],
  21: [574, 279],
  25: [520, 349],
};

/** @type {(id: string, scale: number, places: string) => Prop[]} */
const props = (id, scale, places) => points(places).map((at) => ({ id, at, scale }));

const LANDMARKS = [
  props("peak", 1.15, "332,168"),
  props("peak", 0.85, "364,178 304,178"),
  props("peak", 0.6, "392,186 338,186"),
  props("peak", 0.62, "104,160"),
  props("hill", 1, "236,198 440,204"),
  props("hill", 0.8, "208,246 466,250 270,258"),
  props("hill", 0.7, "580,142"),
  props("fort", 1.05, "414,312"),
  // Cayonne.
  props("church", 1.35, "306,294"),
  props("h", 1.2, "288,292 342,298 270,308 322,303"),
  props("i", 1.2, "324,286 254,312 294,304 362,310"),
  props("j", 1.2, "268,292 346,284 242,302"),
  // The ports.
  props("h", 1.1, "120,329 112,122 260,148 560,114 508,344"),
  props("i", 1.1, "137,324 96,128 275,140 576,116 548,289"),
  props("j", 1.1, "246,158 522,340 562,287"),
  props("church", 1, "124,114 496,338 546,110"),
  // The buccaneers' camps.
  props("hut", 1.15, "484,300 504,290 214,332 230,320"),
  props("grill", 1.1, "468,314 206,352"),
  props("smoke", 1, "468,302 504,272 214,314"),
  props("keg", 1, "490,313 496,315 226,342"),
  props("palm", 1.2, "186,304 184,364 452,312 524,290 216,184 166,108 86,176 514,110 598,150 414,152"),
  props("palm", -1.1, "168,306 184,240 480,338 486,216 124,152 528,120 150,116"),
].flat();

/** Whether something small at this point would hide a landmark or be lost behind the name. @param {Point} at */
function isTaken([x, y]) {
  /** @type {Record<string, number[]>} Half the width, and the height. */
  const sizes = { peak: [24, 30], hill: [20, 14], fort: [36, 44], palm: [6, 4], smoke: [0, 0] };
  const isUnderName = Math.abs(x - MIDDLE[0]) < 88 && y > MIDDLE[1] - 8 && y < MIDDLE[1] + 10;
  const isOn = (/** @type {Prop} */ { id, at, scale }) => {
    const [width, height] = (sizes[id] ?? [13, 10]).map((size) => size * Math.abs(scale));
    return Math.abs(x - at[0]) < width && y > at[1] - height && y < at[1] + (id in sizes ? 3 : 11);
  };
  return isUnderName || LANDMARKS.some(isOn);
}

/** Trees in the woods, and tufts of grass between them. */
function growth() {
  const roll = dice(1640);
  /** @type {Prop[]} */
  const grown = [];
  for (let tries = 0; tries < 14000; tries++) {
    /** @type {Point} */
    const at = [roll() * STAGE[0], roll() * STAGE[1]];
    if (offshore(at) > -11 || isTaken(at) || grown.some((other) => distance(other.at, at) < 9.5)) continue;
    const depth = fromWoods([at[0], at[1] - 4]);
    if (depth < -3) grown.push({ id: "aaabbbbcccce"[Math.floor(roll() * 12)], at, scale: 1 });
    else if (depth > 9 && roll() < 0.12) grown.push({ id: "tuft", at, scale: 1 });
  }
  return grown;
}

export const coastline = () => `<path id="land" d="${angular(COAST)}"/>`;

export function ground() {
  /** @type {(field: import("./geometry.js").Field) => string} */
  const area = (field) => flowing(contours(field, BOX, 3).map((ring) => thinned(ring, 7)));
  const woods = area((at) => fromWoods(at) - 1);
  return [
    '<use href="#land" y="5" fill="#0a5a70" opacity=".3" stroke="#0a5a70" stroke-width="5"/>',
    '<use href="#land" y="3" fill="#b8803c" stroke="#f4fffb" stroke-width="4"/>',
    '<use href="#land" y="3" fill="#b8803c" stroke="#5b3a16" stroke-width=".8"/>',
    '<use href="#land" fill="#f6e0a0" stroke="#8a5c24" stroke-width=".9"/>',
    shape(
      area((at) => offshore(at) + 5.5 + 1.5 * swell(at, 41)),
      "url(#grass)",
      'stroke="#6f9a34"',
    ),
    shape(woods, "#357f39", 'stroke="#5c9e3e" stroke-width="4"'),
    group(
      "translate(114 285)scale(1.25)",
      inked("M-9 1q1-8 9-8t9 7q-2 6-9 6t-9-5z", "#f6e0a0", "#6f9a34"),
      inked("M-6 0q1-5 6-5t6 5q-1 4-6 4t-6-4z", "#0f5c98", "#0a3560"),
      line("M-3-1q1-2 3-2", "#e6fbff", 1.4),
    ),
  ].join("");
}

/** All that stands on the land, from back to front. */
export function scenery() {
  const foot = (/** @type {Prop} */ { id, at }) => at[1] + (id === "smoke" ? 20 : 0);
  return [...LANDMARKS, ...growth()]
    .sort((a, b) => foot(a) - foot(b))
    .map(({ id, at, scale }) => use(id, at, scale))
    .join("");
}
