// The server of `scripts/play --lan`: its broker's limits, and its list of brokers. No browser is needed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { on, once } from "node:events";
import { readFileSync } from "node:fs";
import { get } from "node:http";
import { json } from "node:stream/consumers";
import { describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { generate, parser } from "mqtt-packet";
import { WebSocket } from "ws";
import { lanAddress } from "../../scripts/lib/address.js";
import { LIMITS } from "../../scripts/lib/broker.js";
import { createSite } from "../../scripts/lib/site.js";

/** It has relay/brokers.json, as the site has. */
const ASSETS = fileURLToPath(new URL("../../assets", import.meta.url));
const UP = "jamaica/0123456789abcdef/up";
const DOWN = "jamaica/0123456789abcdef/down";
const PATIENT = { timeout: 60_000 };

async function setUp(t, options = { lan: true }) {
  const { server, close } = await createSite(ASSETS, options);
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(close);
  const { port } = server.address();
  return { server, port, url: `ws://127.0.0.1:${port}/mqtt` };
}

const message = (payload, fields) => generate({ cmd: "publish", topic: UP, payload, ...fields });
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const split = (packet) => times(Math.ceil(packet.length / 1000), (at) => packet.subarray(at * 1000, (at + 1) * 1000));

/** A client that sends just what it is told to. `next` gives the next packet, or null once the broker has hung up. */
async function open(url, options) {
  const socket = new WebSocket(url, "mqtt", options);
  const reader = parser();
  const packets = on(reader, "packet");
  socket.on("message", (data) => reader.parse(data));
  socket.on("close", () => reader.emit("packet", null));
  await once(socket, "open");
  const next = async () => (await packets.next()).value[0];
  const ask = (packet) => (socket.send(generate(packet)), next());
  const subscribe = async (...topics) =>
    (await ask({ cmd: "subscribe", messageId: 1, subscriptions: topics.map((topic) => ({ topic, qos: 0 })) })).granted;
  return { socket, next, ask, subscribe };
}

const HELLO = { cmd: "connect", clientId: "", clean: true, keepalive: LIMITS.keepaliveSeconds };

async function join(url, ...topics) {
  const client = await open(url);
  assert.equal((await client.ask(HELLO)).returnCode, 0);
  if (topics.length) await client.subscribe(...topics);
  return client;
}

/** The broker still passes messages on, and the listener was given none before this one. */
async function assertGoesOn(url, listener) {
  (await join(url)).socket.send(message("next"));
  assert.equal(`${(await listener.next()).payload}`, "next");
}

async function assertHangsUp(client) {
  while (await client.next());
}

describe("the broker", PATIENT, () => {
  test("passes a message to its topic's subscribers alone", async (t) => {
    const { url } = await setUp(t);
    const [host, guest] = [await join(url, UP), await join(url, DOWN)];
    guest.socket.send(message("up"));
    assert.equal(`${(await host.next()).payload}`, "up");
    host.socket.send(message("down", { topic: DOWN }));
    assert.equal(`${(await guest.next()).payload}`, "down");
  });

  test("passes on a fast host's burst in order, though it comes in one frame with the goodbye", async (t) => {
    const { url } = await setUp(t);
    const [host, guest] = [await join(url), await join(url, UP)];
    const burst = times(1000, (index) => message(`${index}`.padEnd(5000)));
    host.socket.send(Buffer.concat([...burst, generate({ cmd: "disconnect" })]));
    for (const index of burst.keys()) assert.equal(parseInt((await guest.next()).payload), index);
  });

  test("passes on the largest message, also in many frames", async (t) => {
    const { url } = await setUp(t);
    const [host, guest] = [await join(url), await join(url, DOWN)];
    const packet = message(Buffer.alloc(LIMITS.payloadBytes), { topic: DOWN });
    for (const frame of split(packet)) host.socket.send(frame);
    assert.equal((await guest.next()).payload.length, LIMITS.payloadBytes);
  });

  const PING = generate({ cmd: "pingreq" });
  const { packets, frames, bytes } = LIMITS.perPeriod;
  const large = message(Buffer.alloc(LIMITS.payloadBytes), { topic: DOWN });
  const endless = message(Buffer.alloc(4 * LIMITS.payloadBytes));
  // A flood is of twice the limit, since it may straddle two periods.
  for (const [what, sent] of [
    ["a message that is a byte too large", [message(Buffer.alloc(LIMITS.payloadBytes + 1))]],
    ["a far larger message", [endless]],
    ["the start of a far larger message in many frames", split(endless).slice(0, 300)],
    ["too many packets", [Buffer.concat(times(2 * packets + 1, () => PING))]],
    ["too many frames", times(2 * frames + 1, () => Buffer.alloc(0))],
    ["too many bytes", times((2 * bytes) / LIMITS.payloadBytes + 1, () => large)],
    ["junk", [Buffer.from("\0\0junk")]],
    ["a message on another topic", [message("", { topic: "jamaica/other/up" })]],
    ["a message on the broker's own topic", [message("", { topic: "$SYS/other/heartbeat" })]],
    ["a message with QoS 1", [message("", { qos: 1, messageId: 1 })]],
    ["a message with QoS 2", [message("", { qos: 2, messageId: 1 })]],
  ]) {
    test(`hangs up on ${what}, and goes on`, async (t) => {
      const { url } = await setUp(t);
      const [sender, listener] = [await join(url), await join(url, UP)];
      for (const frame of sent) sender.socket.send(frame);
      await assertHangsUp(sender);
      await assertGoesOn(url, listener);
    });
  }

  test("lets a connection send more in the next period", async (t) => {
    t.mock.timers.enable({ apis: ["setInterval"] });
    const client = await join((await setUp(t)).url);
    for (let period = 0; period < 2; period++) {
      t.mock.timers.tick(LIMITS.periodSeconds * 1000);
      client.socket.send(Buffer.concat(times(packets - 1, () => message(""))));
      assert.equal((await client.ask({ cmd: "pingreq" })).cmd, "pingresp");
    }
  });

  test("drops a subscriber that has stopped reading, and holds nobody up", async (t) => {
    const { url } = await setUp(t);
    const [asleep, awake] = [await join(url, DOWN), await join(url, DOWN)];
    asleep.socket.pause();
    // The system's buffers fill up first.
    for (let sent = 0; sent < 4 * LIMITS.backlogBytes; sent += LIMITS.payloadBytes) {
      const sender = await join(url);
      sender.socket.send(large);
      assert.equal((await awake.next()).payload.length, LIMITS.payloadBytes);
      sender.socket.close();
    }
    asleep.socket.resume();
    await assertHangsUp(asleep);
  });

  test("refuses wildcards and other topics", async (t) => {
    const client = await join((await setUp(t)).url);
    for (const topic of ["#", "jamaica/#", "jamaica/+/up", `${UP}/#`, `${UP}\n`, "$SYS/#", "jamaica/0123/up"]) {
      assert.deepEqual(await client.subscribe(topic), [128], topic);
    }
  });

  test("grants a client a few subscriptions", async (t) => {
    const client = await join((await setUp(t)).url);
    const topics = times(LIMITS.subscriptions + 1, (index) => `jamaica/${`${index}`.padStart(16, "0")}/up`);
    assert.deepEqual(await client.subscribe(...topics), [...times(LIMITS.subscriptions, () => 0), 128]);
    assert.deepEqual(await client.subscribe(UP), [128]);
    assert.deepEqual(await client.subscribe(topics[0]), [0]);
  });

  test("retains no message", async (t) => {
    const { url } = await setUp(t);
    const early = await join(url, UP);
    early.socket.send(message("old", { retain: true }));
    await early.next();
    await assertGoesOn(url, await join(url, UP));
  });

  for (const [what, fields] of [
    ["a lasting session", { clean: false, clientId: "anne" }],
    ["a will", { will: { topic: UP, payload: "gone" } }],
    ["no keepalive", { keepalive: 0 }],
    ["too long a keepalive", { keepalive: LIMITS.keepaliveSeconds + 1 }],
  ]) {
    test(`refuses a client that asks for ${what}`, async (t) => {
      const client = await open((await setUp(t)).url);
      assert.notEqual((await client.ask({ ...HELLO, ...fields }))?.returnCode, 0);
    });
  }

  test("hangs up on a socket that never says hello", async (t) => {
    const { url } = await setUp(t);
    t.mock.timers.enable({ apis: ["setTimeout"] });
    const client = await open(url);
    t.mock.timers.tick(LIMITS.connectSeconds * 1000);
    await assertHangsUp(client);
  });

  test("limits the connections of one address, and counts only open ones", async (t) => {
    const { server, url } = await setUp(t);
    const [[accepted], first] = await Promise.all([once(server, "connection"), join(url)]);
    await Promise.all(times(LIMITS.connectionsPerAddress - 1, () => join(url)));
    await assert.rejects(open(url), /429/);
    first.socket.close();
    await once(accepted, "close");
    await join(url);
  });

  test("limits the connections of all addresses", async (t) => {
    const { server, url } = await setUp(t);
    // Not every system has more than one loopback address.
    server.on("connection", (socket) => Object.defineProperty(socket, "remoteAddress", { value: socket.remotePort }));
    await Promise.all(times(LIMITS.connections, () => join(url)));
    await assert.rejects(open(url), /503/);
  });

  test("takes its own site's pages, and no others", async (t) => {
    const { port, url } = await setUp(t);
    await open(url, { origin: `http://127.0.0.1:${port}` });
    await open(url, { origin: `http://table.test:${port}`, headers: { host: `table.test:${port}` } });
    for (const origin of ["http://other.test", `http://127.0.0.1:${port + 1}`, "null"]) {
      await assert.rejects(open(url, { origin }), /403/, origin);
    }
    await assert.rejects(open(`${url}/other`), /404/);
  });

  test("is not there without --lan", async (t) => {
    await assert.rejects(open((await setUp(t, {})).url), /404/);
  });
});

describe("relay/brokers.json", PATIENT, () => {
  async function list(port, host) {
    const request = get(`http://127.0.0.1:${port}/relay/brokers.json`, { headers: { host: `${host}:${port}` } });
    return json((await once(request, "response"))[0]);
  }

  test("is the folder's own without --lan", async (t) => {
    const { port } = await setUp(t, {});
    assert.deepEqual(await list(port, "localhost"), JSON.parse(readFileSync(`${ASSETS}/relay/brokers.json`)));
  });

  test("gives a page on localhost the machine's present address", async (t) => {
    let address = undefined;
    const { port } = await setUp(t, { lan: true, findAddress: () => address });
    assert.deepEqual(await list(port, "localhost"), { brokers: ["/mqtt"] });
    address = "192.168.1.7";
    for (const host of ["localhost", "127.0.0.1", "[::1]"]) {
      assert.deepEqual(await list(port, host), { brokers: ["/mqtt"], address: `http://192.168.1.7:${port}/` }, host);
    }
    for (const host of ["192.168.1.7", "table.test", "localhost.test"]) {
      assert.deepEqual(await list(port, host), { brokers: ["/mqtt"] }, host);
    }
  });

  test("prefers the address of a home network", () => {
    const pick = (addresses) => {
      const entry = (address) => ({ address, family: address.includes(":") ? "IPv6" : "IPv4", internal: false });
      return lanAddress(Object.fromEntries(Object.entries(addresses).map(([name, at]) => [name, [entry(at)]])));
    };
    assert.equal(pick({ docker0: "172.17.0.1", tun0: "10.8.0.2", wlan0: "192.168.1.7" }), "192.168.1.7");
    assert.equal(pick({ virbr0: "192.168.122.1", utun3: "10.8.0.2", en0: "10.0.0.5" }), "10.0.0.5");
    assert.equal(pick({ eth0: "203.0.113.9", eth1: "172.20.10.2" }), "172.20.10.2");
    assert.equal(pick({ eth0: "169.254.3.4", wlan0: "fe80::1" }), undefined);
  });
});

test("scripts/play takes no argument but --lan", () => {
  const { status, stderr } = spawnSync(`${ASSETS}/../scripts/play`, ["--wan"], { encoding: "utf8" });
  assert.deepEqual([status, stderr], [1, "Usage: scripts/play [--lan]\n"]);
});
