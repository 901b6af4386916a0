// The notice that takes the game's place when it cannot start or cannot go on.

/** @param {Key} reason */
function showCannotStart(reason) {
  showNotice("cannotStart", [element("p", reason), reloadButton("tryAgain")]);
}

/** @param {string | null} record The game in progress, if the page could still tell. */
function showPanic(record) {
  const game = record || storedGame();
  const offer = game ? [element("p", "keep"), saveButton(game)] : [];
  showNotice("stopped", [element("p", "panic"), ...offer, reloadButton("reload")]);
}

/**
 * @param {Key} title
 * @param {HTMLElement[]} content
 */
function showNotice(title, content) {
  // One failure brings on others, and the first knows most.
  if (document.getElementById("failure")) return;
  const notice = Object.assign(document.createElement("div"), { id: "failure", className: "shell" });
  notice.setAttribute("role", "alert");
  notice.append(element("h1", title), ...content);
  // The game is removed and not just covered: an open dialog would stay on top, and an open hand in the page.
  document.body.textContent = "";
  document.body.append(notice);
}

/**
 * A reload keeps the address, and so the game or challenge of a link.
 * @param {Key} label
 */
function reloadButton(label) {
  return Object.assign(element("button", label), { onclick: () => location.reload() });
}

/** @param {string} game */
function saveButton(game) {
  const now = new Date();
  const today = new Date(now.getTime() - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  return Object.assign(element("button", "save"), { onclick: () => saveFile(`jamaica-${today}.json`, game) });
}

function storedGame() {
  try {
    return localStorage.getItem("jamaica.game");
  } catch (_refusal) {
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
