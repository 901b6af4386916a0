// The notice that takes the game's place when it cannot start or cannot go on.
import { say } from "./messages.js";
import { saveFile } from "./save.js";

/** @import { Key } from "./messages.js" */

/** @param {Key} reason */
export function showCannotStart(reason) {
  show("cannotStart", [element("p", reason)]);
}

/** @param {string | null} record The game in progress, if the page could still tell. */
export function showPanic(record) {
  const game = record ?? storedGame();
  show("stopped", [element("p", "panic"), ...(game ? [element("p", "keep"), saveButton(game)] : [])]);
}

/**
 * @param {Key} title
 * @param {HTMLElement[]} content
 */
function show(title, content) {
  // One failure brings on others, and the first knows most.
  if (document.getElementById("failure")) return;
  const notice = Object.assign(document.createElement("div"), { id: "failure", className: "shell", role: "alert" });
  const reload = Object.assign(element("button", "reload"), { onclick: () => location.reload() });
  notice.append(element("h1", title), ...content, reload);
  // Removed and not just covered: an open dialog would stay on top, and an open hand in the page.
  document.body.replaceChildren(notice);
}

/** @param {string} game */
function saveButton(game) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
  return Object.assign(element("button", "save"), { onclick: () => saveFile(`jamaica-${today}.json`, game) });
}

function storedGame() {
  try {
    return localStorage.getItem("jamaica.game");
  } catch {
    // The browser refuses storage, so nothing was saved.
    return null;
  }
}

/**
 * @param {string} tag
 * @param {Key} text
 */
function element(tag, text) {
  return Object.assign(document.createElement(tag), { textContent: say(text) });
}
