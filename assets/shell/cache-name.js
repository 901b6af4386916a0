/**
 * The name of a version's cache, and of the lock that a page holds while it runs that version.
 * Caches belong to the origin, so the folder keeps two copies of the game apart. No URL contains a space.
 * @param {string} version The empty string gives the start of all this copy's names.
 */
export function cacheName(version) {
  return `jamaica ${new URL(".", location.href).pathname} ${version}`;
}
