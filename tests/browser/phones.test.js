// A table of several devices, through the broker of `scripts/play --lan`. Its rules are tested natively.
import assert from "node:assert/strict";
import { after, afterEach, before, test } from "node:test";
import axe from "axe-core";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { playing } from "./support/autoplay.js";
import { launch } from "./support/chromium.js";
import { exposeToHitTests, flaws } from "./support/flaws.js";
import { savedGame, visit } from "./support/game.js";
import { resize } from "./support/measuring.js";
import { shelved, shows } from "./support/players.js";
import { serve } from "./support/server.js";
import { newGame, recorded } from "./support/situations.js";
import { makeTransparent } from "./support/suite.js";
import { follow, hurryTheTable, invitation, join, openTable, PHONE, serveWithBroker } from "./support/table.js";

/** Unlike localhost, it is no secure context. */
const NAME = "kitchen.test";
const SHORT_RACE = { options: { island: "tortuga" } };

let browser, site;
const errors = [];
before(async () => {
  [browser, site] = await Promise.all([
    launch([`--host-resolver-rules=MAP ${NAME} 127.0.0.1, MAP *.org ~NOTFOUND`]),
    serveWithBroker(),
  ]);
  browser.on("context", (context) => context.on("weberror", (report) => errors.push(report.error().message)));
});
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(errors.splice(0), []);
});
after(() => Promise.all([browser.close(), site.close()]));

/** Runs in the page: notes whether it has ever had a secret, and each time that it vibrates. */
function watch() {
  new MutationObserver(() => {
    if (document.querySelector("[data-secret]")) sessionStorage.hadSecret = true;
  }).observe(document, { childList: true, subtree: true, attributes: true });
  navigator.vibrate = () => (sessionStorage.hasVibrated = true);
}

const QUICK = {
  device: { reducedMotion: "reduce" },
  prepare: (context) => Promise.all([makeTransparent, hurryTheTable, watch].map((it) => context.addInitScript(it))),
};

/** Plays to the results, also across reloads. */
async function playOut(page) {
  for (;;) {
    try {
      return await page.evaluate(playing(undefined, 25));
    } catch (error) {
      if (!/context was destroyed|navigat/i.test(error.message)) throw error;
    }
  }
}

const reachesStep = (host, steps) =>
  host.waitForFunction((steps) => JSON.parse(localStorage["jamaica.game"]).steps.length >= steps, steps, {
    polling: 100,
    timeout: 120_000,
  });

test("guests scan the code and play a whole game over plain HTTP, through reloads, and then a rematch", async () => {
  const url = `http://${NAME}:${site.port}/`;
  const prepare = (context) => Promise.all([hurryTheTable, watch].map((it) => context.addInitScript(it)));
  const host = await openTable(browser, url, { ...newGame([null, "deckhand", null]), ...SHORT_RACE }, { prepare });
  const link = await invitation(host);
  assert.equal(await host.evaluate("isSecureContext"), false);
  const picture = PNG.sync.read(await host.screenshot());
  assert.equal(jsQR(new Uint8ClampedArray(picture.data), picture.width, picture.height).data, link);
  assert.ok(link.startsWith(`${url}#join=`));
  await host.evaluate(makeTransparent);
  await host.context().addInitScript(makeTransparent);

  const first = await join(browser, link, QUICK);
  assert.ok(await host.getByTestId("begin").isDisabled());
  const second = await follow(browser, link, QUICK);
  await second.getByTestId("name").fill("<i>Zoë</i>");
  await second.getByTestId("join").click();
  await shows(host.getByTestId("phones"), "<i>Zoë</i>");
  await host.locator("[data-choice]:enabled").click();
  const watcher = await follow(browser, link, QUICK);
  await watcher.getByTestId("watching").waitFor();

  const ownShip = (page) => page.locator(".player:has([data-testid=own-ship]) .name");
  await shows(ownShip(first), "Anne");
  await shows(ownShip(second), "<i>Zoë</i>");
  assert.deepEqual(await Promise.all([host, watcher].map((page) => ownShip(page).count())), [0, 0]);

  const guests = [first, second];
  // Both come early, since a race on Tortuga can be over after 45 steps.
  async function mishaps() {
    await reachesStep(host, 20);
    await first.reload();
    await reachesStep(host, 30);
    await host.reload();
  }
  await Promise.all([...guests.map(playOut), mishaps()]);
  const everybody = [host, ...guests, watcher];
  const scores = await Promise.all(everybody.map((page) => page.locator("[data-testid=results] table").innerText()));
  assert.equal(new Set(scores).size, 1);
  const had = (key) => Promise.all(everybody.map((page) => page.evaluate((key) => key in sessionStorage, key)));
  assert.deepEqual(await had("hadSecret"), [false, true, true, false]);
  assert.deepEqual(await had("hasVibrated"), [false, true, true, false]);
  const record = await savedGame(host);
  for (const guest of guests) assert.deepEqual((await shelved(guest)).map(JSON.parse), [record]);

  await first.getByTestId("review").click();
  await host.getByTestId("rematch").click();
  for (const guest of guests) await guest.locator(".dock [data-secret]").first().waitFor({ state: "attached" });
  await Promise.any(guests.map((guest) => guest.waitForFunction(() => document.title === "Your turn! · Jamaica")));
});

test("a public broker is not contacted, nor its library loaded, before a yes", async (t) => {
  const server = await serve();
  t.after(() => server.close());
  const sockets = [];
  const prepare = (context) =>
    context.routeWebSocket(/./, (socket) => {
      sockets.push(socket.url());
      socket.close();
    });
  const page = await visit(browser, server.url, { hurried: false, prepare });
  await page.getByTestId("setup").click();
  await page.getByTestId("seating-devices").click();
  assert.deepEqual(
    server.requests.filter((path) => path.includes("relay/")),
    [],
  );
  await page.getByTestId("start").click();
  await shows(page.getByTestId("consent"), "test.mosquitto.org");
  assert.deepEqual([sockets, server.requests.filter((path) => path.includes("relay/"))], [[], ["/relay/brokers.json"]]);

  await page.getByTestId("allow").click();
  await shows(page.getByTestId("unreachable"), "does not answer");
  assert.deepEqual([...new Set(sockets)], ["wss://test.mosquitto.org:8081/mqtt"]);
  await page.getByTestId("one-device").click();
  await page.getByTestId("handover").waitFor();
});

test("the new screens can be read in each language and size, and axe finds nothing serious", async () => {
  const names = ["Wilhelmina", "Maximiliane", "Bartholomäus", "Wolfhammer", "Annemarie", "Momme"];
  const game = recorded("6p-1010", 89);
  const seats = names.map((name, seat) => ({ name, ...(seat > 1 && { bot: "mate" }) }));
  const found = [];
  async function check(page, what) {
    await page.evaluate(exposeToHitTests);
    for (const screen of ["375x553", "844x340", "1024x690"]) {
      await resize(page, screen);
      // A notice covers nothing, so on a small screen the table scrolls under it.
      found.push(
        ...(await page.evaluate(flaws, { names, mayScroll: true })).map((it) => `${what} at ${screen}: ${it}`),
      );
    }
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run(document.querySelector("dialog[open]") ?? document),
    );
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    found.push(...serious.map(({ id, nodes }) => `${what}: ${id} at ${nodes[0].target}`));
  }
  for (const language of ["de", "fr"]) {
    const options = { settings: { language }, device: { ...PHONE, reducedMotion: "reduce" } };
    const host = await openTable(browser, site.url, { ...game, seats }, options);
    const link = await invitation(host);
    const guest = await follow(browser, link, options);
    await guest.getByTestId("join").waitFor();
    await check(guest, `${language} door`);
    await guest.getByTestId("join").dispatchEvent("click");
    const other = await join(browser, link, options);
    await check(host, `${language} lobby`);
    await host.getByTestId("begin").dispatchEvent("click");
    await other.getByTestId("menu").dispatchEvent("click");
    await other.getByTestId("leave").dispatchEvent("click");
    const late = await follow(browser, link, options);
    await late.getByTestId("join").waitFor();
    await check(late, `${language} watching`);
    await late.getByTestId("join").dispatchEvent("click");
    await host.getByTestId("request").waitFor();
    await check(host, `${language} request`);
    await host.getByTestId("menu").dispatchEvent("click");
    await host.getByTestId("seats").dispatchEvent("click");
    await check(host, `${language} seats`);
    await Promise.all(browser.contexts().map((context) => context.close()));
  }
  assert.deepEqual(found, []);
});
