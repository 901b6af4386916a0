// Where the page runs, as far as that changes what it can keep.

// Only Apple's browsers have this. Every browser on an iPad or iPhone is one.
const { standalone } = /** @type {{ standalone?: boolean }} */ (navigator);

/** An iPad calls itself a Mac, but a Mac has no touch screen. */
const isIos = () => standalone !== undefined && navigator.maxTouchPoints > 0;

/** The game was opened from the home screen. */
const isInstalled = () => standalone || matchMedia("(display-mode: standalone)").matches;

/** The page is in a frame from another origin, whose address is closed to it. */
function isFramed() {
  try {
    return !top?.location.href;
  } catch {
    return true;
  }
}

/** Why the browser may forget the saved games: Safari does after a week away, and in a frame when it quits. */
function storageRisk() {
  if (isFramed()) return isIos() || navigator.vendor.startsWith("Apple") ? "frame" : null;
  // From a frame of our own it would install the page around it.
  return isIos() && !isInstalled() && window === top ? "ios" : null;
}
