// The sites that a benchmark measures in turn: dist/, and the folder that BASELINE names, if it is set.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { DIST, serve } from "../../tests/browser/support/server.js";

/** @param {number} [maxAge] For how many seconds a browser may reuse a file without asking. */
export function serveSites(maxAge) {
  const { BASELINE } = process.env;
  const folders = { "this build": DIST, ...(BASELINE && { baseline: BASELINE }) };
  return Promise.all(
    Object.entries(folders).map(async ([name, folder]) => {
      if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} has no index.html`);
      return { name, folder, server: await serve({ folder, maxAge }) };
    }),
  );
}
