// A table of three kinds of browser, through a broker that is not ours.
import assert from "node:assert/strict";
import { test } from "node:test";
import { playing } from "./support/autoplay.js";
import { launch } from "./support/chromium.js";
import { launchFirefox } from "./support/firefox.js";
import { PLAIN_SETTINGS } from "./support/game.js";
import { startMosquitto } from "./support/mosquitto.js";
import { serve } from "./support/server.js";
import { newGame } from "./support/situations.js";
import { makeTransparent } from "./support/suite.js";
import { hurryTheTable, invitation, openTable } from "./support/table.js";
import { launchWebKit } from "./support/webkit.js";

const SCORES = 'document.querySelector("[data-testid=results] table").textContent';

test("guests in WebKit and Firefox play a whole game, and mosquitto restarts", { timeout: 400_000 }, async (t) => {
  const started = await Promise.all([serve(), startMosquitto(), launch(), launchFirefox(), launchWebKit()]);
  const [server, broker, chromium, firefox, webkit] = started;
  t.after(() => Promise.all([server.close(), broker.stop(), chromium.close(), firefox.close(), webkit.close()]));
  const settings = { ...PLAIN_SETTINGS, language: "en", relay: broker.url };
  const setUp = `localStorage.setItem("jamaica.settings", ${JSON.stringify(JSON.stringify(settings))})`;
  const quicken = `((${hurryTheTable})(), (${makeTransparent})())`;

  const game = { ...newGame([null, null, null]), options: { island: "tortuga" } };
  const host = await openTable(chromium, server.url, game, { settings });
  const link = await invitation(host);
  await host.getByRole("combobox").first().selectOption({ label: "On this device" });

  await webkit.open(`${server.url}licences.txt`);
  await webkit.evaluate(setUp);
  await webkit.open(link);
  await webkit.click("[data-testid=join]");
  await webkit.waitFor("[data-testid=standing]");
  const fox = await firefox.newPage();
  await fox.goto(`${server.url}licences.txt`);
  await fox.evaluate(setUp);
  await fox.goto(link);
  await fox.locator("[data-testid=join]").click();
  await host.getByTestId("begin").click();

  const devices = [host, fox, webkit];
  async function restart() {
    // A race on Tortuga can be over after 45 steps.
    const isUnderWay = () => JSON.parse(localStorage["jamaica.game"]).steps.length > 25;
    await host.waitForFunction(isUnderWay, null, { polling: 100, timeout: 200_000 });
    assert.equal(await host.getByTestId("results").count(), 0);
    await broker.restart();
  }
  for (const device of devices) await device.evaluate(quicken);
  await Promise.all([...devices.map((device) => device.evaluate(playing(undefined, 25))), restart()]);
  assert.equal(new Set(await Promise.all(devices.map((device) => device.evaluate(SCORES)))).size, 1);
});
