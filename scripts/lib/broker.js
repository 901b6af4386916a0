// The MQTT broker of `scripts/play --lan`. It passes the game's messages on, and keeps nothing.
import { Aedes } from "aedes";
import { parser } from "mqtt-packet";
import { createWebSocketStream, WebSocketServer } from "ws";

export const BROKER_PATH = "/mqtt";

/** docs/hosting.md states these. */
export const LIMITS = {
  payloadBytes: 262_144,
  connections: 128,
  connectionsPerAddress: 32,
  subscriptions: 4,
  periodSeconds: 10,
  /** What one connection may send in a period: MQTT packets, WebSocket frames, and bytes on the wire. */
  perPeriod: { packets: 5_000, frames: 50_000, bytes: 16 * 2 ** 20 },
  /** What may wait to be sent to one connection. */
  backlogBytes: 8 * 2 ** 20,
  connectSeconds: 10,
  keepaliveSeconds: 60,
};

/** A packet also holds its topic. */
const PACKET_BYTES = LIMITS.payloadBytes + 64;
const TOPIC = /^jamaica\/[0-9a-f]{16}\/(up|down)$/i;

/** @typedef {import("node:http").IncomingMessage} Request */
/** @typedef {import("node:stream").Duplex} Duplex */

/**
 * Answers the server's WebSocket upgrades. `close` ends every connection to the broker, and leaves the server running.
 * @param {import("node:http").Server} server
 * @returns {Promise<{ close: () => Promise<void> }>}
 */
export async function attachBroker(server) {
  const broker = await createBroker();
  // A browser puts a whole burst of packets into one WebSocket message.
  const upgrader = new WebSocketServer({ noServer: true, maxPayload: LIMITS.perPeriod.bytes });
  /** @type {Map<Duplex, string | undefined>} The address of each connection. */
  const connections = new Map();

  /**
   * @param {Request} request
   * @param {Duplex} socket
   * @param {Buffer} head
   */
  function onUpgrade(request, socket, head) {
    socket.on("error", () => socket.destroy());
    const refusal = refusalOf(request, [...connections.values()]);
    if (refusal) return void socket.end(`HTTP/1.1 ${refusal}\r\nConnection: close\r\n\r\n`, () => socket.destroy());
    connections.set(socket, request.socket.remoteAddress);
    socket.once("close", () => connections.delete(socket));
    upgrader.handleUpgrade(request, socket, head, (webSocket) => broker.handle(limitedStream(webSocket, socket)));
  }

  server.on("upgrade", onUpgrade);
  return {
    close() {
      server.off("upgrade", onUpgrade);
      for (const socket of connections.keys()) socket.destroy();
      return new Promise((resolve) => broker.close(resolve));
    },
  };
}

function createBroker() {
  return Aedes.createBroker({
    connectTimeout: LIMITS.connectSeconds * 1000,
    keepaliveLimit: LIMITS.keepaliveSeconds,
    // A sender waits for every receiver whose backlog is full. So that a locked phone holds nobody up, it is dropped.
    drainTimeout: 1,
    preConnect(_client, { clean, will }, done) {
      if (clean && !will) done(null, true);
      else done(new Error("Sessions and wills are not kept"), false);
    },
    authorizePublish(_client, packet, done) {
      packet.retain = false;
      const isAllowed = TOPIC.test(packet.topic) && packet.qos === 0 && packet.payload.length <= LIMITS.payloadBytes;
      done(isAllowed ? null : new Error("Not one of the game's messages"));
    },
    authorizeSubscribe(client, subscription, done) {
      // Aedes's types leave this field out.
      const { subscriptions } = /** @type {typeof client & { subscriptions: object }} */ (client);
      const count = new Set([...Object.keys(subscriptions), subscription.topic]).size;
      done(null, TOPIC.test(subscription.topic) && count <= LIMITS.subscriptions ? subscription : null);
    },
  });
}

/**
 * The HTTP status that turns an upgrade down, if there is a reason to.
 * @param {Request} request
 * @param {(string | undefined)[]} addresses Those of the open connections.
 */
function refusalOf({ url, headers: { origin, host }, socket }, addresses) {
  if (url !== BROKER_PATH) return "404 Not Found";
  // A browser lets any site open a WebSocket, and says which site it is. Other programs name none.
  if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) return "403 Forbidden";
  if (addresses.length >= LIMITS.connections) return "503 Service Unavailable";
  const own = addresses.filter((address) => address === socket.remoteAddress);
  return own.length >= LIMITS.connectionsPerAddress ? "429 Too Many Requests" : null;
}

/**
 * The connection as a stream, which ends when the other side sends too much.
 * @param {import("ws").WebSocket} webSocket
 * @param {Duplex} socket The one beneath it.
 */
function limitedStream(webSocket, socket) {
  const stream = createWebSocketStream(webSocket, {
    writableHighWaterMark: LIMITS.backlogBytes,
    // Aedes writes a packet in pieces, and each would be a frame.
    writev: (pieces, done) => webSocket.send(Buffer.concat(pieces.map(({ chunk }) => Buffer.from(chunk))), done),
  });
  const drop = () => void stream.destroy();

  let left = { ...LIMITS.perPeriod };
  const refill = setInterval(() => (left = { ...LIMITS.perPeriod }), LIMITS.periodSeconds * 1000);
  socket.once("close", () => clearInterval(refill));
  /** @param {keyof typeof left} what */
  function spend(what, amount = 1) {
    left[what] -= amount;
    if (left[what] < 0) drop();
  }
  socket.on("data", (data) => spend("bytes", data.length));
  for (const frame of ["message", "ping", "pong"]) webSocket.on(frame, () => spend("frames"));

  // Aedes would gather a packet of 256 MB, from however many frames. This parser sees each frame before it does.
  const packets = parser();
  packets.on("error", drop);
  packets.on("packet", ({ length = 0 }) => (length > PACKET_BYTES ? drop() : spend("packets")));
  webSocket.on("message", (/** @type {Buffer} */ data) => {
    if (!stream.destroyed && packets.parse(data) > PACKET_BYTES) drop();
  });
  return stream;
}
