// Carries the page's packets to and from MQTT brokers. It loads nothing and contacts nobody until the page asks.

const MOST_BROKERS = 3;
const LARGEST_PACKET = 262_144;

/**
 * What is used of MQTT.js's client. Its own types would bring those of Node.js into the shell.
 * @typedef {object} MqttClient
 * @property {boolean} connected
 * @property {{ destroy: () => void }} stream
 * @property {(event: string, listener: (...details: any[]) => void) => void} on
 * @property {(topic: string, done: (error: Error | null) => void) => void} subscribe
 * @property {(topic: string, bytes: Uint8Array) => void} publish
 * @property {(force: boolean) => void} end
 */
/** @typedef {{ connect: (url: string, options: object) => MqttClient }} Mqtt */
/** @typedef {{ topic: string, clients: MqttClient[], subscribed: Set<MqttClient> }} Relay */

/** @type {Relay | null} Only this one is heard. Those that it has replaced may still be closing. */
let currentRelay = null;
/** What the page was last told. It outlasts a replacement, so the page hears of a loss only if that fails. */
let isRelayUp = false;
let mqttPath = "relay/mqtt.esm.js";

/**
 * @param {"brokers" | "connected" | "packet"} name
 * @param {unknown} detail
 */
function tellPage(name, detail) {
  dispatchEvent(new CustomEvent(`jamaica:${name}`, { detail }));
}

async function fetchBrokers() {
  try {
    const response = await fetch("relay/brokers.json", { cache: "no-store", signal: AbortSignal.timeout(8000) });
    return response.ok ? await response.text() : null;
  } catch {
    return null;
  }
}

/** @returns {Promise<Mqtt | null>} */
async function importMqtt() {
  try {
    return (await import(new URL(mqttPath, location.href).href)).default;
  } catch {
    // A failed import is remembered by its address, and the HTTP cache may hold a wrong answer.
    mqttPath = `relay/mqtt.esm.js?${randomName()}`;
    return null;
  }
}

function randomName() {
  return Array.from(crypto.getRandomValues(new Uint8Array(10)), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** @param {{ brokers: string, topic: string }} request */
async function openRelay({ brokers, topic }) {
  closeRelay();
  /** @type {Relay} */
  const relay = { topic, clients: [], subscribed: new Set() };
  currentRelay = relay;
  const mqtt = await importMqtt();
  if (!mqtt || relay !== currentRelay) return;

  for (const address of [...new Set(brokers.match(/\S+/g))].slice(0, MOST_BROKERS)) {
    const url = address.startsWith("/") ? location.origin.replace("http", "ws") + address : address;
    try {
      if (/^wss?:\/\//i.test(url)) followBroker(relay, dialBroker(mqtt, url));
    } catch {
      // The browser refuses the address, as it does ws:// on an HTTPS page. That broker is not reached.
    }
  }
  if (!relay.clients.length) noteLoss(relay);
}

/**
 * @param {Mqtt} mqtt
 * @param {string} url
 */
function dialBroker(mqtt, url) {
  return mqtt.connect(url, {
    clientId: randomName(),
    clean: true,
    keepalive: 15,
    connectTimeout: 5000,
    reconnectPeriod: 1000,
    reconnectOnConnackError: true,
    queueQoSZero: false,
    // The library's own resubscribing does not tell when the broker has confirmed it.
    resubscribe: false,
    // The library would rebuild the address, and lose the brackets of an IPv6 one.
    transformWsUrl: () => url,
  });
}

/**
 * @param {Relay} relay
 * @param {MqttClient} client
 */
function followBroker(relay, client) {
  relay.clients.push(client);
  client.on("connect", () =>
    client.subscribe(relay.topic, (error) => {
      if (relay !== currentRelay || !client.connected) return;
      // A broker that refuses the topic is tried again, like one that refuses the connection.
      if (error) return client.stream.destroy();
      relay.subscribed.add(client);
      isRelayUp = true;
      tellPage("connected", true);
    }),
  );
  client.on("close", () => {
    relay.subscribed.delete(client);
    noteLoss(relay);
  });
  client.on("message", (topic, bytes, { retain }) => {
    if (relay !== currentRelay || topic !== relay.topic || retain || bytes.length > LARGEST_PACKET) return;
    tellPage("packet", new Uint8Array(bytes));
  });
}

/** @param {Relay} relay */
function noteLoss(relay) {
  if (relay !== currentRelay || relay.subscribed.size || !isRelayUp) return;
  isRelayUp = false;
  tellPage("connected", false);
}

/** @param {{ topic: string, bytes: Uint8Array }} packet */
function publishPacket({ topic, bytes }) {
  // The bytes are sent later, and may be a view of the wasm's memory.
  const copy = bytes.slice();
  for (const client of currentRelay?.clients ?? []) if (client.connected) client.publish(topic, copy);
}

function closeRelay() {
  for (const client of currentRelay?.clients ?? []) {
    // A connected client first sends what it holds. On a dead socket that may never end.
    client.end(!client.connected);
    setTimeout(() => client.stream.destroy(), 5000);
  }
  currentRelay = null;
}

addEventListener("jamaica:list-brokers", async () => tellPage("brokers", await fetchBrokers()));
addEventListener("jamaica:connect", (event) => openRelay(/** @type {CustomEvent} */ (event).detail));
addEventListener("jamaica:publish", (event) => publishPacket(/** @type {CustomEvent} */ (event).detail));
addEventListener("jamaica:disconnect", () => {
  closeRelay();
  isRelayUp = false;
});
