// A plain static host on a free port of this machine. Like GitHub Pages, it sends gzip and no special headers.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import compression from "compression";
import express from "express";

/** The release site, as `scripts/build` leaves it. */
export const DIST = fileURLToPath(new URL("../../../dist", import.meta.url));

/** The commits whose sites are in tests/fixtures/, the oldest first. */
export const RELEASES = ["c122ead", "97d167e"];

/**
 * Unpacks the site of an earlier release into a folder that lasts as long as this process.
 * @param {string} commit One of RELEASES.
 * @returns {string} The folder's path.
 */
export function release(commit) {
  const folder = mkdtempSync(join(tmpdir(), "jamaica-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const archive = fileURLToPath(new URL(`../../fixtures/release-${commit}.tar.gz`, import.meta.url));
  execFileSync("tar", ["-xzf", archive, "-C", folder]);
  return folder;
}

/**
 * @typedef {object} Server
 * @property {string} origin Scheme, address and port, with no slash at the end.
 * @property {string} url The address of the folder that was served first.
 * @property {string[]} requests The path of every request so far.
 * @property {(path: string, folder: string) => void} mount Serves a folder at a path, in place of what was there.
 * @property {(path: RegExp, handler: express.RequestHandler) => () => void} intercept
 *   Answers matching requests ahead of the folders, until the returned function is called.
 * @property {() => Promise<void>} close Stops the server, which takes its visitors offline.
 */

/**
 * @param {object} [options]
 * @param {string} [options.folder] What to serve.
 * @param {string} [options.path] Where to serve it, with a slash at each end.
 * @param {number} [options.maxAge] For how many seconds a browser may reuse a file without asking.
 * @returns {Promise<Server>}
 */
export async function serve({ folder = DIST, path = "/", maxAge = 0 } = {}) {
  /** @type {string[]} */
  const requests = [];
  /** @type {Map<string, express.Router>} */
  const mounts = new Map();
  /** @type {Set<express.Router>} */
  const intercepts = new Set();

  const server = express()
    .use((request, _response, next) => {
      requests.push(request.path);
      request.headers["accept-encoding"] = "gzip";
      next();
    })
    .use(compression())
    .use((request, response, next) =>
      express.Router().use([...intercepts, ...mounts.values()])(request, response, next),
    )
    .listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  const origin = `http://127.0.0.1:${port}`;

  /** @type {Server["mount"]} */
  function mount(at, files) {
    mounts.set(at, express.Router().use(at, express.static(files, { maxAge: maxAge * 1000 })));
  }
  mount(path, folder);

  return {
    origin,
    url: origin + path,
    requests,
    mount,
    intercept(pattern, handler) {
      const route = express.Router().get(pattern, handler);
      intercepts.add(route);
      return () => intercepts.delete(route);
    },
    close() {
      return new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      });
    },
  };
}
