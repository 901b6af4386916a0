// The names of the game's caches. They belong to the origin, so the folder keeps two copies of the game apart.

/**
 * No URL contains a space.
 * @param {string} folder The path of a copy's address.
 */
export const prefixOf = (folder) => `jamaica ${folder} `;

/**
 * The folder of the copy that a cache belongs to, or nothing if it is not a copy's.
 * @param {string} name
 */
export const folderOf = (name) => /^jamaica (\/\S*) (pages|[0-9a-f]{12})$/.exec(name)?.[1];

/**
 * The folder of a page.
 * @param {string} url
 */
export const folderAt = (url) => new URL(".", url).pathname;
