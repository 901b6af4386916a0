// Draws Tortuga's chart, its layout and both islands' thumbnails. Run `node scripts/art/tortuga.js` after a change.
import { readFileSync, writeFileSync } from "node:fs";
import { coastline, ground, scenery } from "./land.js";
import { harbour, harbourFront, islandName, jetties, laneShapes, lanes, redLine } from "./marks.js";
import { HEIGHT, LEFT, TOP, WIDTH, flotsam, paints, sea, wash } from "./sea.js";
import { definitions } from "./sprites.js";
import { thumbnail } from "./thumbnail.js";
import { layout } from "./track.js";

const FONTS = "Palatino,'Palatino Linotype','Book Antiqua',P052,'Iowan Old Style','Noto Serif',Georgia,serif";

const asset = (/** @type {string} */ path) => new URL(`../../assets/${path}`, import.meta.url);

const chart = [
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${LEFT} ${TOP} ${WIDTH} ${HEIGHT}" stroke-linejoin="round" `,
  `stroke-linecap="round" font-family="${FONTS}" font-weight="700" text-anchor="middle">`,
  "<title>Sea chart of Tortuga</title>",
  `<defs>${paints()}${definitions()}${coastline()}${laneShapes()}</defs>`,
  sea(),
  lanes(),
  ground(),
  jetties(),
  harbour(),
  flotsam(),
  scenery(),
  harbourFront(),
  redLine(),
  islandName(),
  wash("grain"),
  "</svg>\n",
].join("");

writeFileSync(asset("art/tortuga.svg"), chart);
writeFileSync(asset("islands/tortuga.layout.json"), layout());
writeFileSync(asset("art/tortuga-small.svg"), thumbnail(chart));
writeFileSync(asset("art/jamaica-small.svg"), thumbnail(readFileSync(asset("art/jamaica.svg"), "utf8")));
