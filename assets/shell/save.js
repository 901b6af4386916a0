// Hands a game to the player as a file.

/**
 * Call it within the tap: a browser shares nothing later.
 * @param {string} name
 * @param {string} text
 */
async function saveFile(name, text) {
  const file = new File([text], name, { type: "application/json" });
  const files = [file];
  // In an iPad's home-screen app, a download opens a preview with no way back.
  if ((isInstalled() || isIos()) && navigator.canShare?.({ files })) {
    try {
      return await navigator.share({ files });
    } catch (error) {
      // The player has cancelled, or an earlier tap's sheet is still up.
      if (["AbortError", "InvalidStateError"].includes(/** @type {Error} */ (error).name)) return;
    }
  }
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  // Safari reads the file only once the player has agreed to the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
