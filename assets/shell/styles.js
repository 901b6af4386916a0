// A release has the first screen's styles inline, and fetches the whole stylesheet once that screen is up.
import { STYLES } from "./release.js";

/**
 * Puts the whole stylesheet in the place of the inline one.
 * @returns {Promise<boolean>} Whether it came.
 */
export function loadStyles() {
  const inline = document.getElementById("first-styles");
  if (!inline) return Promise.resolve(true);
  const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href: STYLES });
  return new Promise((resolve) => {
    link.onerror = () => resolve(false);
    link.onload = () => {
      inline.remove();
      resolve(true);
    };
    inline.after(link);
  });
}
