// The system's mosquitto, with WebSockets on a free port of this machine.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { generate } from "mqtt-packet";
import { freePort } from "./port.js";

/**
 * `restart` kills the broker, as a crash would, and resolves when another listens at the same address.
 * @param {object} [options]
 * @param {boolean} [options.hurried] Unless this is false, the broker is kept awake, and so is as fast as it can be.
 * @returns {Promise<{ url: string, restart: () => Promise<void>, stop: () => Promise<void> }>}
 */
export async function startMosquitto({ hurried = true } = {}) {
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), "jamaica-"));
  process.once("exit", () => rmSync(folder, { recursive: true }));
  const config = join(folder, "mosquitto.conf");
  const socket = join(folder, "socket");
  const settings = [
    // Started by root, it would change to a user who may not exist.
    `user ${userInfo().username}`,
    "allow_anonymous true",
    // Version 2.0.11 does not start with WebSockets alone.
    `listener 0 ${socket}`,
    `listener ${port} 127.0.0.1`,
    "protocol websockets",
    "socket_domain ipv4",
  ];
  writeFileSync(config, `${settings.join("\n")}\n`);

  async function start() {
    const stop = await run(config);
    if (hurried) keepAwake(socket);
    return stop;
  }

  let stop = await start();
  return {
    url: `ws://127.0.0.1:${port}`,
    async restart() {
      await stop();
      stop = await start();
    },
    stop: () => stop(),
  };
}

/** Resolves when the broker listens, with the function that stops it. */
async function run(config) {
  const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin` };
  const broker = spawn("mosquitto", ["-c", config], { env, stdio: ["ignore", "ignore", "pipe"] });
  const kill = () => broker.kill("SIGKILL");
  process.once("exit", kill);
  const closed = once(broker, "close").finally(() => process.off("exit", kill));

  let log = "";
  await new Promise((resolve, reject) => {
    broker.stderr.on("data", (text) => /version \S+ running/.test((log += text)) && resolve());
    closed.then(() => reject(new Error(`mosquitto did not start:\n${log}`)), reject);
  });
  return async () => {
    kill();
    await closed;
  };
}

/** Debian's build moves 4 KB of a WebSocket each time it wakes. That is ten times a second, unless another socket stirs. */
function keepAwake(path) {
  const socket = connect(path).resume();
  socket.write(generate({ cmd: "connect", clientId: "" }));
  const timer = setInterval(() => socket.write(generate({ cmd: "pingreq" })), 4);
  socket.on("error", () => {}).on("close", () => clearInterval(timer));
}
