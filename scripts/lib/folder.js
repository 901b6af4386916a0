import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/**
 * The content of every file under a folder, by its path within it, in alphabetical order.
 * @param {string} folder
 * @returns {Record<string, Buffer>}
 */
export function readFolder(folder) {
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(files.map((path) => [path, readFileSync(join(folder, path))]));
}
