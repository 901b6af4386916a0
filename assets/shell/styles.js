// A release has the first screen's styles and pictures inline, and fetches the rest once that screen is up.
import { STYLES, SYMBOLS } from "./release.js";

/**
 * Puts the whole stylesheet in the place of the inline one, and adds the other pictures.
 * @returns {Promise<boolean>} Whether they came.
 */
export async function loadStyles() {
  const inline = document.getElementById("first-styles");
  if (!inline) return true;
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLES });
  try {
    const styled = new Promise((onload, onerror) => inline.after(Object.assign(link, { onload, onerror })));
    const [symbols] = await Promise.all([fetch(SYMBOLS), styled]);
    if (!symbols.ok) return false;
    document.querySelector(".sprite svg")?.insertAdjacentHTML("beforeend", await symbols.text());
  } catch {
    return false;
  }
  inline.remove();
  return true;
}
