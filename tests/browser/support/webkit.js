// WebKitGTK on a virtual display, driven by plain WebDriver.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as pause } from "node:timers/promises";
import { freePort } from "./port.js";

export async function launchWebKit() {
  const port = await freePort();
  // A process group of its own lets the display, the driver and the browser be stopped together.
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", "--host=127.0.0.1", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  await once(driver, "spawn");
  const stop = () => driver.exitCode === null && process.kill(-driver.pid);

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}: ${value.message}`);
    return value;
  }

  try {
    while (!(await send("GET", "/status").catch(() => null))) {
      if (driver.exitCode !== null) throw new Error("WebKitWebDriver did not start");
      await pause(100);
    }
    const timeouts = { script: 240_000, implicit: 60_000 };
    const { sessionId } = await send("POST", "/session", { capabilities: { alwaysMatch: { timeouts } } });
    const command = (path, body = {}) => send("POST", `/session/${sessionId}/${path}`, body);
    const find = async (value) => Object.values(await command("element", { using: "css selector", value }))[0];
    return {
      open: (url) => command("url", { url }),
      evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
      waitFor: find,
      click: async (selector) => command(`element/${await find(selector)}/click`),
      close: () => send("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
