// Finds what a layout does wrong. It goes by where the letters are, so it needs no list of what has text.

/**
 * Runs in the page: all text that is cut off, covered, too small or broken in mid-word, knobs or
 * a banner over the track, and whatever scrolls and should not. With a dialog open, it looks only at that.
 * @param {object} options
 * @param {string[]} options.names These may end in an ellipsis, and break if they are longer than their line.
 * @param {boolean} options.mayScroll Whether the screen as a whole may.
 * @returns {string[]}
 */
export function flaws({ names, mayScroll }) {
  const IS_PHONE = innerWidth < 660 || innerHeight <= 500;
  const SMALLEST_TYPE = IS_PHONE ? 12 : 14;
  const SCROLLERS = `dialog .body, .analysis, .story${mayScroll ? ", main" : ""}`;
  // A small chart pans, so what is drawn on it may be out of sight. Goods in flight cross everything.
  const UNREAD = ".spoken, .announcer, .canvas, .traffic, svg, option, script, noscript";

  /** @typedef {{left: number, top: number, right: number, bottom: number}} Box */
  /** @typedef {{node: Text, parent: HTMLElement, box: Box}} Line */

  const root = document.querySelector("dialog[open]") ?? document.body;
  /** @type {Set<string>} */
  const found = new Set();

  /**
   * @template T
   * @param {(element: Element) => T} read
   * @returns {(element: Element) => T}
   */
  function remembered(read) {
    const known = new Map();
    return (element) => (known.has(element) ? known : known.set(element, read(element))).get(element);
  }
  const style = remembered((element) => getComputedStyle(element));
  const clips = remembered((element) => style(element).overflow !== "visible");
  const scrolls = remembered((element) => /auto|scroll/.test(style(element).overflowY));
  const floats = remembered((element) => /absolute|fixed/.test(style(element).position));
  const paints = remembered(
    (element) =>
      element.matches("img, svg *") ||
      style(element).backgroundImage !== "none" ||
      style(element).backgroundColor !== "rgba(0, 0, 0, 0)",
  );
  const bounds = remembered((element) => element.getBoundingClientRect());
  const isShown = remembered((element) => element.checkVisibility({ visibilityProperty: true }));

  /** @param {string} selector */
  const shown = (selector) => [...root.querySelectorAll(selector)].filter(isShown);
  /** @type {(element: Element) => string} */
  const called = (element) =>
    element.classList.length && element instanceof HTMLElement
      ? `.${element.classList[0]}`
      : `${element.parentElement ? called(element.parentElement) : ""} ${element.localName}`.trim();
  /** @type {(line: Line, what: string) => void} */
  const report = ({ node, parent }, what) => void found.add(`${called(parent)} ${what}: "${node.data.slice(0, 40)}"`);
  /** @type {(one: Box, other: Box) => Box} */
  const common = (one, other) => ({
    left: Math.max(one.left, other.left),
    top: Math.max(one.top, other.top),
    right: Math.min(one.right, other.right),
    bottom: Math.min(one.bottom, other.bottom),
  });
  /** @type {(...boxes: Box[]) => boolean} */
  function overlap(...boxes) {
    const { left, top, right, bottom } = boxes.reduce(common);
    return Math.min(right - left, bottom - top) > 1;
  }
  /** @type {(inner: Box, outer: Box) => boolean} */
  const pokesOut = (inner, outer) =>
    Math.max(outer.left - inner.left, inner.right - outer.right, outer.top - inner.top, inner.bottom - outer.bottom) >
    1;

  /** @type {(node: Text, from: number, to: number) => DOMRect[]} */
  function rectangles(node, from, to) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter(({ width }) => width > 0);
  }

  /** @param {Text} node */
  function linesOf(node) {
    const parent = node.parentElement;
    if (!parent || !node.data.trim() || parent.closest(UNREAD) || !isShown(parent)) return [];
    // A recap leaves out whole lines that find no room, but never its last.
    const recap = parent.matches(".recap li:not(:last-child)") && parent.parentElement;
    if (recap && bounds(parent).left >= bounds(recap).right) return [];
    const size = parseFloat(style(parent).fontSize);
    const isName = style(parent).textOverflow === "ellipsis" && names.some((name) => node.data.includes(name));
    const lines = rectangles(node, 0, node.data.trimEnd().length).map(({ left, right, top, height }) => {
      // A line's box is taller than its letters.
      const letters = { left, right, top: top + height / 2 - 0.35 * size, bottom: top + height / 2 + 0.35 * size };
      return { node, parent, box: isName ? { ...letters, right: Math.min(right, bounds(parent).right) } : letters };
    });
    if (!lines.length) return [];
    if (size < SMALLEST_TYPE) report(lines[0], "is too small");
    if (isName && parent.clientWidth < Math.min(parent.scrollWidth, 2 * size)) report(lines[0], "has no room");
    if (lines.length > 1) checkWords(lines[0]);
    return lines;
  }

  /** @param {Line} line */
  function checkWords(line) {
    const { node, parent } = line;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\p{N}\u00ad]{2,}/gu)) {
      const pieces = rectangles(node, index, index + word.length);
      if (pieces.every(({ top }) => Math.abs(top - pieces[0].top) < 2)) continue;
      const length = pieces.reduce((sum, { width }) => sum + width, 0);
      if (!names.includes(word) || length < bounds(parent).width - 1) report(line, `breaks "${word}"`);
    }
  }

  /**
   * Follows a line out through all that could cut it off, and says whether it is in sight without scrolling.
   * @param {Line} line
   */
  function checkEdges(line) {
    let [box, isInSight, isOnItsGround] = [line.box, true, false];
    for (let outer = /** @type {Element | null} */ (line.parent); outer; outer = outer.parentElement) {
      const edges = bounds(outer);
      if (scrolls(outer)) {
        const top = edges.top - outer.scrollTop;
        const content = { left: edges.left, right: edges.right, top, bottom: top + outer.scrollHeight };
        if (pokesOut(box, content)) report(line, `is out of reach in ${called(outer)}`);
        if (box.top < edges.top || box.bottom > edges.bottom) [box, isInSight] = [edges, false];
      } else if (clips(outer) && pokesOut(box, edges)) {
        report(line, `is cut off by ${called(outer)}`);
        return false;
      } else if (!isOnItsGround && (paints(outer) || outer.matches("button")) && pokesOut(box, edges)) {
        report(line, `spills out of ${called(outer)}`);
      }
      isOnItsGround ||= paints(outer) || floats(outer) || scrolls(outer);
      if (outer === root) break;
    }
    if (pokesOut(box, new DOMRect(0, 0, innerWidth, innerHeight))) report(line, "is off the screen");
    return isInSight;
  }

  const things = [...root.querySelectorAll(":not(svg *, .canvas *)")].map((element) => {
    const { left, top, right, bottom } = bounds(element);
    return { element, left, top, right, bottom };
  });

  /** @param {Line} line */
  function checkCover(line) {
    const { left, right, top, bottom } = line.box;
    // Hit tests are slow, and most lines have nothing else in their place.
    const isNear = things.some(
      (thing) =>
        thing.left < right &&
        thing.right > left &&
        thing.top < bottom &&
        thing.bottom > top &&
        !thing.element.contains(line.parent) &&
        (thing.element.localName === "svg" || paints(thing.element)),
    );
    if (!isNear) return;
    const steps = Math.max(1, Math.ceil((right - left) / 24));
    for (let step = 0; step <= steps; step++) {
      const point = [left + 2 + ((right - left - 4) * step) / steps, step % 2 ? top + 1 : bottom - 1];
      if (document.elementFromPoint(point[0], point[1])?.contains(line.parent)) continue;
      const stack = document.elementsFromPoint(point[0], point[1]);
      const above = stack.slice(
        0,
        Math.max(
          0,
          stack.findIndex((element) => element.contains(line.parent)),
        ),
      );
      const cover = above.find(paints);
      if (cover) return report(line, `is covered by ${called(cover)}`);
    }
  }

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  /** @type {Line[]} */
  const lines = [];
  while (walker.nextNode()) lines.push(...linesOf(/** @type {Text} */ (walker.currentNode)));
  if (!lines.length) found.add("there is no text to look at");
  const inSight = lines.filter(checkEdges);
  for (const [index, line] of inSight.entries()) {
    checkCover(line);
    const other = inSight.slice(0, index).find(({ node, box }) => node !== line.node && overlap(box, line.box));
    if (other) report(line, `runs into ${called(other.parent)}`);
  }

  for (const element of [document.documentElement, ...shown(`main, dialog, ${SCROLLERS}`), root]) {
    const [across, down] = [element.scrollWidth - element.clientWidth, element.scrollHeight - element.clientHeight];
    if (across > 1) found.add(`${called(element)} is too wide: by ${across}`);
    if (down > 1 && !element.matches(SCROLLERS)) found.add(`${called(element)} scrolls: by ${down}`);
  }

  for (const chart of shown(".chart").map(bounds)) {
    const track = shown(".ship, .space");
    for (const cover of shown(".knob, .banner, .recap")) {
      const covered = track.find((element) => overlap(bounds(cover), bounds(element), chart));
      if (covered) found.add(`${called(cover)} is over ${called(covered)}`);
    }
  }
  return [...found];
}

/**
 * Runs in the page, ahead of `flaws`: hit tests would pass over all that takes no taps.
 * It also makes the page transparent, as painting it would take most of the time.
 */
export function exposeToHitTests() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    * { pointer-events: auto !important }
    .canvas * { pointer-events: none !important }
    html { opacity: 0 }`);
  document.adoptedStyleSheets = [sheet];
}
