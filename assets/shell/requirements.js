// What the game needs of a browser. This script says what is missing, even if the later ones are too new to be read.

const NEEDED_CSS = [
  "selector(:has(a))",
  "(container-type: size)",
  "(color: color-mix(in srgb, red, blue))",
  // This one stands for Safari 17.2. In earlier versions, a fault in WebAssembly SIMD can make the bots miscalculate.
  "(transition-timing-function: linear(0, 1))",
];
const NEEDED_INTERFACES = ["CSSLayerBlockRule", "CSSPropertyRule", "HTMLDialogElement"];

/** @returns {Key | null} */
function findObstacle() {
  if (location.protocol === "file:") return "file";
  const isRecent = NEEDED_INTERFACES.every((name) => name in window) && NEEDED_CSS.every((css) => CSS.supports(css));
  if (!isRecent) return "tooOld";
  return typeof WebAssembly === "undefined" ? "noWasm" : null;
}

/** Why the game cannot run here, if it cannot. */
const OBSTACLE = findObstacle();
if (OBSTACLE) document.addEventListener("DOMContentLoaded", () => showCannotStart(OBSTACLE));
