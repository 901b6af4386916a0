// What the race adds to the chart: lanes, jetties, the harbour, the red line and the names.
import { along, distance, points, rounded } from "./geometry.js";
import { LANDINGS } from "./land.js";
import { INK, dashed, group, inked, line, shape, use } from "./svg.js";
import { EDGES, MIDDLE, SPACES } from "./track.js";

export const laneShapes = () =>
  `<path id="lane" d="${EDGES.map(({ d }) => d).join("")}" fill="none"/>` +
  '<path id="v" d="M-5-6.5 5.5 0-5 6.5-2 0z" fill="#fff1bd"/>';

export function lanes() {
  const arrows = EDGES.filter(({ to }) => to !== 0).flatMap(({ from, to, curve }) => {
    const length = distance(curve[0], curve[3]);
    // A longer lane has more arrows. The red line takes the end of those to space 21.
    const count = from === 0 || to === 21 ? 1 : length > 96 ? 3 : length > 76 ? 2 : 1;
    const middle = from === 0 ? 0.69 : to === 21 ? 0.38 : 0.5;
    return Array.from({ length: count }, (_, index) => {
      const t = middle + ((index - (count - 1) / 2) * 13) / length;
      const [at, ahead] = [along(curve, t), along(curve, t + 0.01)];
      const heading = Math.round((Math.atan2(ahead[1] - at[1], ahead[0] - at[0]) * 180) / Math.PI);
      return `<use href="#v" transform="translate(${rounded(at)})rotate(${heading})"/>`;
    });
  });
  return [
    '<use href="#lane" stroke="#bff3ee" stroke-width="29" opacity=".16"/>',
    '<use href="#lane" stroke="#f8e6ae" stroke-width="21"/>',
    '<use href="#lane" stroke="#0c4a82" stroke-width="18"/>',
    '<use href="#lane" stroke="#135c98" stroke-width="11"/>',
    ...arrows,
  ].join("");
}

/** Planks on piles. @param {string} d */
const boardwalk = (d) =>
  line(d, INK, 12, dashed("2.4 7")) +
  line(d, INK, 8.4, 'stroke-linecap="butt"') +
  line(d, "#d9a35c", 6.6, dashed("2.6 .7"));

export const jetties = () =>
  boardwalk(
    Object.entries(LANDINGS)
      .map(([port, landing]) => `M${SPACES[Number(port)]} ${landing}`)
      .join(""),
  );

/** Cayonne's basin and its timber quays, which the town stands behind. */
export function harbour() {
  const quays = "M-62 4C-68-36-40-56 0-56S68-36 62 4M-40 38Q0 54 42 37";
  return group(
    `translate(${SPACES[0]})`,
    '<ellipse cy="-6" rx="60" ry="50" fill="#1b9cbf"/><ellipse cy="-2" rx="54" ry="43" fill="#1479ad"/>',
    '<ellipse rx="45" ry="34" fill="#0f5c98"/>',
    line("M-30-26q6-3 12 0t12 0M12 24q6-3 12 0t12 0M14-22q5-3 10 0t10 0", "#8fdcec", 1.2),
    group("translate(0 3)", line(quays, "#f4fffb", 13, 'opacity=".8"'), line(quays, "#5b3a16", 9)),
    boardwalk(quays),
    shape("M30-9q-18 2-38 1v-10L-34-1-8 16V6q20-1 38 1l-7-8z", "#fff1bd", 'stroke="#082c58"'),
  );
}

/** The lookouts at the harbour's mouths, the line where the race starts and ends, and the town's name. */
export function harbourFront() {
  return group(
    `translate(${SPACES[0]})`,
    group(
      "translate(-60 13)rotate(-38)",
      inked("M-5 0h10v30H-5z", "#fff"),
      shape("M-5 0h5v30h5v-5H-5v-5H5v-5H-5v-5H5V5H-5z", INK),
    ),
    ...points("-62,10 62,10").map((at) => use("rock", at, 1.4) + use("lookout", [at[0], at[1] - 3])),
    line("M-62-26v-10M62-26v-10", INK, 1.1),
    inked("M-62-36l-12 3.5 12 3.5z", "#ffd230"),
    inked("M62-36l-12 3.5 12 3.5z", "#d9342b"),
    '<g stroke="#5b3a16">',
    shape("M-56 53h14v19h-14l5-10zM56 53H42v19h14l-5-10z", "#d9b672"),
    shape("M-46 47h92v23h-92z", "url(#rib)"),
    '</g><text y="64" font-size="18" fill="#5a1a12">Cayonne</text>',
  );
}

/** It crosses both lanes into space 21. */
export function redLine() {
  const d = "M568 252Q574 212 603 202T668 208";
  return [
    line(d, "#fff3df", 9),
    line(d, "#c8161a", 6.4),
    use("buoy", [568, 252]),
    use("buoy", [668, 208]),
    group(
      "translate(596 188)",
      shape("M-17-13h34v20L0 15-17 7z", "#b8171a", 'stroke="#fff3df" stroke-width="1.8"'),
      '<text y="6" font-size="19" fill="#fff">−5</text>',
    ),
  ].join("");
}

export function islandName() {
  const tail = shape("M92-8q22 2 42 10l-12 10 6 17q-22-9-44-10z", "#d9b672") + shape("M84 19l22-3-1-8z", "#8a5c24");
  return group(
    `translate(${MIDDLE})scale(.84)`,
    shape("M-104-7Q2-29 108-7v29Q2 0-104 22z", "#12401f", 'opacity=".35"'),
    `<g stroke="#5b3a16">${tail}${group("scale(-1 1)", tail)}`,
    shape("M-106-15Q0-37 106-15v31Q0-6-106 16z", "url(#rib)"),
    "</g>",
    line("M-102-12Q0-33 102-12M-102 12Q0-9 102 12", "#b4462a", 0.7),
    '<path id="arc" d="M-106 9Q0-13 106 9" fill="none"/><text font-size="24" letter-spacing="6" fill="#5a1a12">',
    '<textPath href="#arc" startOffset="51%">TORTUGA</textPath></text>',
  );
}
