// Short SVG markup.
import { between, rounded } from "./geometry.js";

/** @typedef {import("./geometry.js").Point} Point */

export const INK = "#2a1508";

/** @type {(values: number[]) => string} */
const numbers = (values) => values.join(" ").replaceAll(" -", "-");

/** A filled shape. @type {(d: string, fill: string, more?: string) => string} */
export const shape = (d, fill, more) => `<path d="${d}" fill="${fill}"${more ? ` ${more}` : ""}/>`;

/** A filled shape with an outline. @type {(d: string, fill: string, ink?: string) => string} */
export const inked = (d, fill, ink = INK) => shape(d, fill, `stroke="${ink}" stroke-width=".7"`);

/** @type {(d: string, colour: string, width: number, more?: string) => string} */
export const line = (d, colour, width, more) =>
  shape(d, "none", `stroke="${colour}" stroke-width="${width}"${more ? ` ${more}` : ""}`);

/** The attributes of a line with square-cut dashes. @param {string} pattern */
export const dashed = (pattern) => `stroke-dasharray="${pattern}" stroke-linecap="butt"`;

/** @type {(transform: string, ...parts: string[]) => string} */
export const group = (transform, ...parts) => `<g transform="${transform}">${parts.join("")}</g>`;

/** Places a sprite. A negative scale mirrors it. @type {(id: string, at: Point, scale?: number) => string} */
export function use(id, at, scale = 1) {
  const [x, y] = rounded(at);
  const where = scale === 1 ? `x="${x}" y="${y}"` : `transform="matrix(${scale} 0 0 ${Math.abs(scale)} ${x} ${y})"`;
  return `<use href="#${id}" ${where}/>`;
}

/** Closed lines with corners, as path data. @param {Point[][]} rings */
export function angular(rings) {
  const draw = (/** @type {Point[]} */ ring) => {
    const steps = ring.slice(1).flatMap(([x, y], index) => [x - ring[index][0], y - ring[index][1]]);
    return `M${numbers(ring[0])}l${numbers(steps)}z`;
  };
  return rings.map((ring) => draw(ring.map(rounded))).join("");
}

/** Closed lines without corners, as path data. @param {Point[][]} rings */
export function flowing(rings) {
  const draw = (/** @type {Point[]} */ ring) => {
    const middles = ring.map((at, index) => rounded(between(ring.at(index - 1) ?? at, at, 0.5)));
    const steps = middles.flatMap(([x, y], index) =>
      [rounded(ring[index]), middles[(index + 1) % ring.length]].flatMap((to) => [to[0] - x, to[1] - y]),
    );
    return `M${numbers(middles[0])}q${numbers(steps)}z`;
  };
  return rings.map(draw).join("");
}
