// Where Tortuga's spaces and lanes lie, and the layout file that tells the page.
import { along, distance, points, rounded } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */
/** @typedef {import("./geometry.js").Curve} Curve */

/** @type {Point} */
export const STAGE = [680, 440];
/** @type {Point} */
export const MIDDLE = [340, 218];

/** By number, a stretch to a line: to the first fork, its two lanes, on to the second, its two lanes, and home. */
export const SPACES = points(`
  312,364 216,406 144,406 74,372 40,298
  34,214 40,136 86,72 160,54
  104,226 174,158
  232,76 306,56 380,62
  446,54 512,54 578,56 634,94 646,158
  462,134 534,194
  616,240 648,298 640,362 590,404 526,400 466,410 404,404`);

const ROUTES = [
  [0, 1, 2, 3, 4, 9, 10, 11, 12, 13, 19, 20, 21, 22, 23, 24, 25, 26, 27, 0],
  [4, 5, 6, 7, 8, 11],
  [13, 14, 15, 16, 17, 18, 21],
];

/** @type {Record<number, Point>} */
const FLAGS = {
  0: [398, 337],
  21: [652, 238],
  22: [612, 300],
  23: [606, 342],
  24: [580, 372],
  25: [501, 376],
  26: [456, 377],
  27: [410, 371],
};

/** The lanes that bend through the harbour's two mouths. @type {Record<number, Point[]>} */
const BENDS = { 0: points("272,366 252,398"), 27: points("374,398 352,366") };

/** Two rows of three, from the harbour's middle. */
const BERTHS = points("-34,-14 0,-18 34,-14 -36,22 0,24 36,22");

export const EDGES = ROUTES.flatMap((route) =>
  route.slice(1).map((to, index) => {
    const from = route[index];
    const [a, b] = [SPACES[from], SPACES[to]];
    const [before, after] = [SPACES[route[index - 1] ?? from], SPACES[route[index + 2] ?? to]];
    /** @type {(at: Point, tail: Point, head: Point) => Point} */
    const handle = (at, tail, head) => {
      const reach = distance(a, b) / 3 / distance(tail, head);
      return rounded([at[0] + (head[0] - tail[0]) * reach, at[1] + (head[1] - tail[1]) * reach]);
    };
    const [leaving, arriving] = BENDS[from] ?? [handle(a, before, b), handle(b, after, a)];
    const curve = /** @type {Curve} */ ([a, leaving, arriving, b]);
    return { from, to, curve, d: `M${a}C${leaving} ${arriving} ${b}` };
  }),
);

/** Points all along the lanes. */
export const FAIRWAY = EDGES.flatMap(({ curve }) => [0, 0.2, 0.4, 0.6, 0.8].map((t) => along(curve, t)));

/** The text of the layout file. */
export function layout() {
  const named = (/** @type {Point} */ [x, y]) => ({ x, y });
  const list = (/** @type {object[]} */ items) => `[\n${items.map((it) => `  ${JSON.stringify(it)}`).join(",\n")}\n ]`;
  const harbour = BERTHS.map(([x, y]) => ({ x: SPACES[0][0] + x, y: SPACES[0][1] + y, scale: 0.76 }));
  const spaces = SPACES.map((at, id) => {
    const onward = EDGES.find(({ from }) => from === id)?.to ?? id;
    const faces = SPACES[onward][0] < at[0] && at[1] > MIDDLE[1] ? "left" : "right";
    return { id, ...named(at), faces, scoreFlag: FLAGS[id] && named(FLAGS[id]) };
  });
  return `{
 "stage": [${STAGE.join(", ")}],
 "middle": ${JSON.stringify(named(MIDDLE))},
 "land": 330,
 "knobs": ${JSON.stringify(named([340, 156]))},
 "harbour": ${list(harbour)},
 "spaces": ${list(spaces)},
 "edges": ${list(EDGES.map(({ from, to, d }) => ({ from, to, d })))}
}
`;
}
