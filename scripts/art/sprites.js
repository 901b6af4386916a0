// The things that stand on the chart, each with its foot at the origin and the light from the left.
import { INK, dashed, group, inked, line, shape, use } from "./svg.js";

/** @type {(x: number, rx: number, ry: number) => string} */
const shadow = (x, rx, ry) => `<ellipse cx="${x}" cy="1" rx="${rx}" ry="${ry}" fill="#12401f" opacity=".35"/>`;

/** @type {(dark: string, middle: string, light: string) => string} */
const tree = (dark, middle, light) =>
  shadow(2, 9, 3) +
  inked("M-6 0a4 4 0 0 1-1-7.5 5 5 0 0 1 8-4 4.5 4.5 0 0 1 6 4.5A4 4 0 0 1 5 0q-5 2-11 0z", dark, "#143d1e") +
  shape("M-7-4q-2-3 1-4 1-5 7-3 4-1 5 3-1 3-4 2-2 3-5 1-2 2-4 1z", middle) +
  shape("M-5-8q2-4 5-2-1 2-5 2zM1-9q3-2 4 1z", light);

/** @type {(wall: string, roof: string) => string} */
const house = (wall, roof) =>
  shape("M-7 1h19l-3-4H-7z", INK, 'opacity=".25"') +
  inked("M-7 0v-7l4-5 4 5v7z", wall) +
  inked("M1 0v-7h8v7z", "#d3b888") +
  inked("M-3-12h9l4 5.5H1z", roof) +
  shape("M-4 0v-4h2.2v4zM3-5h1.6v2H3zM6-5h1.6v2H6z", INK);

/** A pole or a rope with an outline. @type {(d: string, width: number, colour?: string) => string} */
const spar = (d, width, colour = "#b98443") => line(d, INK, width + 1.3) + line(d, colour, width);

const FRONDS =
  "M1-16q-7-4-11 4 6-4 11-4-7 1-7 9 3-6 7-9 5 2 6 9 2-8-6-9 6-1 11 4-3-8-11-4 3-4 8-4-6-4-8 4-2-8-9-5 6 1 9 5z";

/** By id. The trees, palm, houses, church and rock match those on Jamaica's chart. */
const SPRITES = {
  a: tree("#1f6a35", "#358c3e", "#74bd52"),
  b: tree("#2f7d34", "#55a63e", "#a4d45e"),
  c: tree("#1a5c3c", "#277a48", "#55a862"),
  e: `<use href="#b"/>${line("M-5-7h.1M-1-10h.1M3-7h.1M-2-5h.1M5-4h.1M-6-3h.1", "#ff6a4a", 2.4)}`,
  palm: shadow(3, 7, 2) + spar("M0 0q3-8 1-16", 1.6) + inked(FRONDS, "#49ad3c", "#14461c"),
  h: house("#fff7e0", "#d8502c"),
  i: house("#ffe09a", "#a83a28"),
  j: house("#fff7e0", "#e88a34"),
  church:
    inked("M-4 0v-18h8V0z", "#fff7e0") +
    shape("M1 0v-18h3V0z", "#d3b888") +
    inked("M-5-18l5-9 5 9z", "#c8402a") +
    shape("M-1.5-11v-3q1.2-2 2.5 0v3zM-1.5 0v-5H1v5z", INK),
  rock:
    '<ellipse rx="10" ry="3" fill="#e8fcff" opacity=".7"/>' +
    inked("M-7 0l2-6 4-3 3 5 3-1 2 5q-7 2-14 0z", "#8e8a88") +
    shape("M-5-6l4-3v9h-5z", "#cfc8ba"),
  w: line("M-10 0q3.5 0 5-4 1.5 4 5 4t5-4q1.5 4 5 4", "#bfeaf5", 1.1),
  tuft: line("M-2 0l-1-3M0 0v-4M2 0l1-3", "#5c8f30", 0.8),
  peak:
    shape("M0-52l-7 12-6 3-7 18-11 5-7 14 38 8 39-8-9-14-8-3-6-17-8-5z", "url(#ml)") +
    shape("M0-52l8 13 8 5 6 17 8 3 9 14-36 7 8-12-8-12 6-11-9-12z", "url(#md)") +
    shape("M-7-40l3 11-5 12 9-12zM-13-37l3 13-5 11 9-11zM-20-19l3 11-5 11 9-11z", "#3f6499", 'opacity=".5"') +
    line("M8-39l-2 8 4 9M16-34l-2 7 4 9M22-17l-2 7 4 9", "#8fb2d8", 1, 'opacity=".6"') +
    line("M-31-14l11-5 7-18 6-3 7-12 8 13 8 5 6 17 8 3", "#17294d", 1.1),
  hill:
    shape("M0-24l-6 3-7 2-7 9-4 2-8 8 32 8 33-8-9-8-7-2-7-9-5-1z", "url(#hl)") +
    shape("M0-24l5 4 5 1 7 9 7 2 9 8-29 7 6-6-10-6 7-7-8-6z", "url(#hd)") +
    shape("M-6-21l3 6-5 5 9-5zM-13-19l3 5-5 5 9-5z", "#3f7c3a", 'opacity=".5"') +
    line("M-24-8l4-2 7-9 7-2 6-3 5 4 5 1 7 9 7 2", "#224c22", 1.1),
  hut:
    shadow(3, 11, 3) +
    inked("M-7 0v-7H7v7q-7 3-14 0z", "#b98443") +
    inked("M-10-6q6-5 10-12 4 7 10 12-10 4-20 0z", "#f0cf74") +
    shape("M0-17q4 6 9 11L2-4.5z", "#b98c3c") +
    line("M-2-12l-3 6M-1-9l-.5 4", "#8a5c24", 0.6) +
    shape("M-4 1v-4.5h3.5v5z", INK),
  smoke: shape(
    "M0 0q-4-5-1-9-4-6 2-8 0-7 7-6 3-6 9-3 7-1 6 4-1 4-7 4-2 4-7 3 0 5-5 6Q0-5 0 0z",
    "#f6f3ea",
    'stroke="#7d8a86" stroke-width=".6" opacity=".9"',
  ),
  // The boucan, the grill that gave the buccaneers their name.
  grill:
    shadow(1, 11, 3) +
    inked("M-5 1q-2-4 1-6l1 2 3-5 2 5 2-2q3 3 1 6z", "#f0702a", "#a82820") +
    shape("M-2 1l2-5 2 5z", "#ffe25c") +
    spar("M-8 1v-11M8 1v-11M-10-8h20", 1) +
    inked("M-6-9q0-5 5-3l1 3zM1-9q1-5 5-2v2z", "#b0402a"),
  keg: inked("M-2.5 0q-1.5-3 0-7h5q1.5 4 0 7z", "#b98443") + line("M-3-2h6M-3-5h6", INK, 0.6),
  boat: inked("M-10-4q10-3 20-1-2 6-8 6h-7q-4-1-5-5z", "#a8652e") + shape("M-8-3.8q8-2 16-.8-8 3.5-16 .8z", "#4a2810"),
  // Seen from above, heading east.
  turtle:
    inked(
      "M2-3q4-9-5-9 3 3 1 8zM2 3q4 9-5 9 3-3 1-8zM-5-2l-5-4v4zM-5 2l-5 4V2zM5-2q7-2 7 2T5 2z",
      "#b5d97a",
      "#143d1e",
    ) +
    inked("M-8 0q2-6 8-5.5T7 0q-1 5-7 5.5T-8 0z", "#8a5c24") +
    line("M-4 0l2-2h3l2 2-2 2h-3zM-2-2l-1-2.5M1-2l1-2.5M-2 2l-1 2.5M1 2l1 2.5M3 0h3M-4 0h-3", "#f0cf74", 0.7),
  lookout:
    spar("M-6 2l2-18M6 2l-2-18M-5-2l9-11M5-2l-9-11M-5-20v-6M5-20v-6", 1.2) +
    inked("M-7-15v-6H7v6z", "#d9a35c") +
    line("M-3.5-15v-6M0-15v-6M3.5-15v-6", "#5b3a16", 0.6) +
    inked("M-9-25l9-8 9 8z", "#d8502c") +
    shape("M0-32l8 6.7H2z", "#a83a28"),
  buoy: inked("M-6 2l3-13h6L6 2q-6 4-12 0z", "#d21f1f") + shape("M-4.6-3l1-4h7.2l1 4z", "#fff"),
  // The Fort de Rocher, on its crag.
  fort:
    shadow(5, 38, 7) +
    inked("M-34 0l5-12 5-3 3-15h42l4 13 6 5 4 12-16 4-21 2z", "#b9ad98") +
    shape("M7-30h14l4 13 6 5 4 12-16 4-11 1 4-12-6-9z", "#756c6c") +
    shape("M-21-30h7l-3 16-6 5-3 10-8-1 5-12 5-3z", "#e0d6bf") +
    line("M-12-22l2 8-4 7M17-24l-1 9 5 7-1 7M-20-6l3 7M26-10l1 8", "#4d4444", 0.8) +
    line("M-5 5l8-10-8-9 4-14", "#5b3a16", 4.6) +
    line("M-5 5l8-10-8-9 4-14", "#f6e0a0", 3.4, dashed("1.5 .7")) +
    spar("M2-56v-17", 0.2) +
    inked("M2-73q5-2 8 0t8 0l-3 4 3 4q-5 2-8 0t-8 0z", "#d9342b") +
    inked("M-8-36v-23h4v3h4v-3h4v3h4v-3h4v23z", "#ecdcb4") +
    shape("M6-36v-20h2v-3h4v23z", "#b39a6c") +
    inked("M-23-28l1-13h4v3h4v-3h4v3h4v-3h4v3h4v-3h4v3h4v-3h4v3h4v-3h4l1 13q-11 4-23 3t-23-3z", "#dcc9a2") +
    shape("M11-26v-15h3v3h4v-3h4l1 13z", "#9a825c") +
    shape("M-4-25v-6q3-5 6 0v6zM-2-47v-4q1.5-2 3 0v4zM-15-34h3v3h-3zM6-34h3v3H6z", INK) +
    line("M-21-34l-7-2M21-34l7-2", "#22262e", 3.2) +
    use("b", [-27, 5], 0.8) +
    use("a", [24, 7], 0.8),
  wreck:
    '<ellipse cx="1" rx="27" ry="5" fill="#e8fcff" opacity=".7"/>' +
    group(
      "rotate(14)",
      spar("M-3-6v-32M-13-32H7M10-6v-13l2 3", 1.4),
      inked("M-12-31H6q3 7 0 14l-3-5-3 7-4-6-3 3-3-4-3 2q3-6 1-11z", "#f3e8c8"),
      line("M-3-37l-22 22", INK, 0.5),
    ) +
    spar("M10 1q5-4 5-10M15 1q5-3 5-8M20 1q4-2 4-5M-19-15l-9-6", 1.3) +
    inked("M-22-17L8-9l-3 3 6 2-3 2 3 4q-14 2-25-1-7-7-8-18z", "#8a4f24") +
    line("M-20-11L4-5M-17-5L5-1", "#4a2810", 0.7) +
    line("M-21-16L6-9", "#d9a35c", 1.4) +
    use("rock", [-15, 4]),
  whale:
    inked("M22 2q9-4 9-14-8-2-9-10 7 0 11 5 4-6 12-6-1 9-8 11 2 9-2 14z", "#5c86b8", "#06294a") +
    inked("M-36 2c-3-24 14-26 28-20Q8-11 17 2z", "#5c86b8", "#06294a") +
    shape("M-35-4q10 4 17-2 3 5 9 8h-26z", "#dcecf2") +
    line("M-35-4q10 4 17-2M-16-11h.1", "#06294a", 1.5) +
    line("M-27-16q7-4 16 0", "#a9cbe6", 1.5) +
    line("M-22-23q0-13-9-11m9 11q0-16 9-13m-9 10v-14M-44 3q6-3 12 0t12 0 12 0 12 0 12 0 12 0 14 0", "#e6fbff", 1.6),
};

/** From top to bottom. A stop is an offset, a colour and perhaps an opacity. */
const GRADIENTS = {
  grass: "0 #7fb644,.55 #a3c24e,1 #c6c962",
  ml: "0 #e3f0f5,.3 #93b9d6,.7 #5c9a9a,1 #4d9450 0",
  md: "0 #5670ad,.55 #2f5687,.8 #27626a,1 #2c7040 0",
  hl: "0 #d7dc78,.6 #86b548,1 #6aa843 0",
  hd: "0 #5d8a3c,.6 #35733a,1 #35733a 0",
  rib: "0 #fff4d2,1 #e8cb8c",
};

export function definitions() {
  const stop = (/** @type {string} */ text) => {
    const [offset, colour, opacity] = text.split(" ");
    return `<stop offset="${offset}" stop-color="${colour}"${opacity ? ` stop-opacity="${opacity}"` : ""}/>`;
  };
  return [
    ...Object.entries(GRADIENTS).map(
      ([id, stops]) =>
        `<linearGradient id="${id}" x2="0" y2="1">${stops.split(",").map(stop).join("")}</linearGradient>`,
    ),
    ...Object.entries(SPRITES).map(([id, markup]) => `<g id="${id}">${markup}</g>`),
  ].join("");
}
