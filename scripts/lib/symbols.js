// Splits the page's pictures into those of the first screen, which stay inline, and those that can follow it.

/** A browser test fails if the first screen has a picture that is not here. */
const FIRST = [
  ...["wheel", "logo", "galleon-red", "galleon-yellow", "galleon-black"],
  ...["menu", "close", "plus", "tick", "seating-flat", "seating-open", "seating-pass"],
];

/**
 * Takes the symbols that the first screen does not need out of `page`, and returns them.
 * @param {import("node-html-parser").HTMLElement} page
 */
export function takeLaterSymbols(page) {
  const symbols = page.querySelectorAll(".sprite symbol");
  const needed = new Set(FIRST);
  // A set's loop also visits what is added on the way.
  for (const id of needed) {
    const parts = symbols.find((symbol) => symbol.id === id)?.querySelectorAll("use") ?? [];
    parts.forEach((part) => needed.add(part.attributes.href.slice(1)));
  }
  const later = symbols.filter((symbol) => !needed.has(symbol.id));
  later.forEach((symbol) => symbol.remove());
  return later.join("");
}
