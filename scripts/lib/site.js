// The web server of `scripts/play`.
import { createServer } from "node:http";
import compression from "compression";
import express from "express";
import { lanAddress } from "./address.js";
import { attachBroker, BROKER_PATH } from "./broker.js";

const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|\[::1\])$/i;

/**
 * Makes a server for a folder. The caller tells it where to listen. `close` ends its connections too.
 * @param {string} folder
 * @param {object} [options]
 * @param {boolean} [options.lan] Whether it has a broker, which it then lists in place of the folder's brokers.
 * @param {() => string | undefined} [options.findAddress] Gives this machine's address on its network.
 * @returns {Promise<{ server: import("node:http").Server, close: () => Promise<void> }>}
 */
export async function createSite(folder, { lan = false, findAddress = lanAddress } = {}) {
  const app = express();
  if (lan) {
    app.get("/relay/brokers.json", (request, response) => {
      // A phone cannot open a link to localhost. The address is looked up each time, since a laptop changes networks.
      const host = LOOPBACK.test(request.hostname) ? findAddress() : undefined;
      const address = host && `http://${host}:${request.socket.localPort}/`;
      response.set("Cache-Control", "no-store").json({ brokers: [BROKER_PATH], address });
    });
  }
  const server = createServer(app.use(compression(), express.static(folder)));
  const broker = lan ? await attachBroker(server) : null;

  async function close() {
    const closed = new Promise((resolve) => server.close(resolve));
    server.closeAllConnections();
    await Promise.all([broker?.close(), closed]);
  }
  return { server, close };
}
