// Working with no network, and installing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { readFolder } from "../../scripts/lib/folder.js";
import {
  assertRuns,
  cached,
  failedInstall,
  comeBackTo,
  fetchText,
  holdBack,
  notCached,
  playWithBots,
  saveGameWithBots,
  send,
  visit,
  visitFramed,
  wipeCaches,
  workerWasmOf,
  useHosts,
} from "./support/hosts.js";
import { setUpTable } from "./support/players.js";
import { DIST } from "./support/server.js";

const setUp = useHosts();

describe("after one visit, with no network", () => {
  for (const path of ["/", "/games/pirate race/"]) {
    test(`a game with bots is played from ${path}`, async (t) => {
      const { server, context } = await setUp(t, { path: encodeURI(path) });
      const page = await visit(context, server.url);
      await page.getByTestId("offline-ready").waitFor();
      await server.close();
      await saveGameWithBots(page);
      assert.equal(await playWithBots(page), workerWasmOf(DIST));
    });
  }

  test("Tortuga's chart is there, which the first screen did not ask for", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    await page.getByTestId("offline-ready").waitFor();
    await server.close();
    await page.reload();
    await setUpTable(page, "options-island", "island-tortuga", "options-done");
    for (const control of ["start", "skip-intro"]) await page.getByTestId(control).click();
    await page.locator(".scenery[src*=tortuga]").evaluate((picture) => picture.decode());
  });

  test("a game with bots is played in another site's frame, on a host that refuses the folder's address", async (t) => {
    const { server, context } = await setUp(t, { path: "/html/1/" });
    server.intercept(/\/$/, (_, response) => response.sendStatus(403));
    const frame = await visitFramed(t, context, `${server.url}index.html?v=1`);
    await server.close();
    await saveGameWithBots(frame);
    assert.equal(await playWithBots(frame, frame.page()), workerWasmOf(DIST));
  });

  test("the rules are there in every language", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    await server.close();
    await page.reload();
    const rules = new Map();
    for (const language of ["English", "Deutsch", "Français"]) {
      await page.getByTestId("menu").click();
      await page.getByTestId("language").getByRole("combobox").selectOption({ label: language });
      await page.getByTestId("menu-rules").click();
      rules.set(await page.locator("dialog[open]").innerText(), await page.locator("html").getAttribute("lang"));
      await page.getByTestId("close").click();
    }
    assert.deepEqual([...rules.values()], ["en", "de", "fr"]);
  });

  test("a finished game is reviewed and logged, and the daily race starts", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    await server.close();
    await page.reload();
    const games = readFileSync(join(DIST, "../tests/games/legal.jsonl"), "utf8").trim().split("\n").map(JSON.parse);
    const finished = games.filter((game) => game.position.awaiting === null).map((game) => game.record);
    const [shortest] = finished.sort((a, b) => a.steps.length - b.steps.length);
    const buffer = Buffer.from(JSON.stringify(shortest));
    await page.getByTestId("import").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
    await page.getByTestId("review").click();
    await page.getByTestId("analysis").waitFor({ timeout: 120_000 });
    for (const control of ["menu", "menu-logbook", "close", "menu", "leave", "daily", "start-daily", "skip-intro"]) {
      await page.getByTestId(control).dispatchEvent("click");
    }
    await page.locator(".dock .card[data-choice], [data-testid=throw]").first().waitFor();
  });

  test("every file of the site is there, but for those in relay/", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    await server.close();
    for (const [path, content] of Object.entries(readFolder(DIST))) {
      if (path.startsWith("relay/")) await assert.rejects(fetchText(page, path), path);
      else if (path !== "sw.js") assert.ok((await fetchText(page, path)) === new TextDecoder().decode(content), path);
    }
    await page.goto(`${server.url}licences.txt`);
    assert.match(await page.locator("body").textContent(), /Natural Earth/);
  });

  test("the game starts from a host that redirects index.html and adds to it", async (t) => {
    const { server, context } = await setUp(t);
    server.intercept(/index\.html$/, (_, response) => response.redirect("/"));
    server.intercept(/^\/$/, (_, response) => response.send(`${readFileSync(join(DIST, "index.html"))}<!-- host -->`));
    const page = await visit(context, server.url);
    await server.close();
    await page.reload();
    await page.getByTestId("start").waitFor();
  });

  test("caches that another site emptied were filled again at the last visit", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    await wipeCaches(page);
    await page.reload();
    await cached(page);
    await server.close();
    await page.reload();
    await page.getByTestId("start").waitFor();
  });
});

for (const [mishap, answer] of Object.entries({
  "is missing": (response) => response.sendStatus(503),
  "is answered by a login page": (response) => response.set("Cache-Control", "max-age=600").send("<h1>Hotel</h1>"),
})) {
  test(`the page does not claim to work offline while a file ${mishap}, and tries again`, async (t) => {
    const { server, context } = await setUp(t);
    const { asked, goOn, restore } = holdBack(server, /worker.*wasm/, answer);
    const page = await context.newPage();
    await page.goto(server.url);
    await asked;
    await page.getByTestId("start").waitFor();
    await failedInstall(page, goOn);
    assert.equal(await page.locator("html[data-offline], [data-testid=offline-ready]").count(), 0);
    restore();
    await send(page, "online");
    await cached(page);

    await server.close();
    await saveGameWithBots(page);
    assert.equal(await playWithBots(page), workerWasmOf(DIST));
    assert.equal(await page.getByTestId("bots-simple").count(), 0);
  });
}

describe("when another site on the origin", () => {
  const deleteOneFile = (page) =>
    page.evaluate(async () => {
      for (const name of await caches.keys()) await (await caches.open(name)).delete("art/jamaica.svg");
    });
  const unregister = (page) => page.evaluate(async () => (await navigator.serviceWorker.ready).unregister());

  for (const [harm, doHarm, moment, notice] of [
    ["empties the caches", wipeCaches, "at the first screen", (page) => send(page, "jamaica:check")],
    ["empties the caches", wipeCaches, "on coming into view", comeBackTo],
    ["deletes one file", deleteOneFile, "on focus", (page) => send(page, "focus")],
    ["removes the service worker", unregister, "on losing the network", (page) => send(page, "offline")],
  ]) {
    test(`${harm}, the page takes back its claim ${moment}, until it is true again`, async (t) => {
      const { server, context } = await setUp(t);
      const page = await visit(context, server.url);
      const reconnect = server.intercept(/./, (request) => request.socket.destroy());
      await doHarm(page);
      await notice(page);
      await notCached(page);

      reconnect();
      await send(page, "online");
      await cached(page);
      await server.close();
      await page.reload();
      await assertRuns(page, DIST);
    });
  }
});

describe("installing", () => {
  test("the manifest opens the game's own folder, and its icons have the sizes that it states", async (t) => {
    const { server, context } = await setUp(t, { path: "/games/jamaica/" });
    const page = await visit(context, server.url);
    const { errors, manifest } = await (await context.newCDPSession(page)).send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    assert.equal(manifest.scope, server.url);
    assert.equal(manifest.startUrl, `${server.url}index.html`);
    assert.equal(manifest.display, "kStandalone");

    const apple = { url: await page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" };
    const icons = [apple, ...manifest.icons.filter((icon) => icon.type === "image/png")];
    const measure = async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.width}x${image.height}`;
    };
    const sizes = await Promise.all(icons.map((icon) => page.evaluate(measure, icon.url)));
    assert.deepEqual(sizes, ["180x180", "192x192", "512x512"]);
    assert.deepEqual(
      icons.map((icon) => icon.sizes),
      sizes,
    );
  });

  const APPLE = "Apple Computer, Inc.";
  for (const [device, traits, advice, inFrame] of [
    ["Safari on an iPad", { vendor: APPLE, standalone: false, maxTouchPoints: 5 }, "ios", "frame"],
    ["Chrome on an iPad", { vendor: "Google Inc.", standalone: false, maxTouchPoints: 5 }, "ios", "frame"],
    ["an iPad's home screen", { vendor: APPLE, standalone: true, maxTouchPoints: 5 }, null, "frame"],
    ["Safari on a Mac", { vendor: APPLE, standalone: false, maxTouchPoints: 0 }, null, "frame"],
    ["another tablet", { vendor: "Google Inc.", maxTouchPoints: 5 }, null, null],
  ]) {
    test(`${device} has data-install ${advice}, and ${inFrame} in another site's frame`, async (t) => {
      const { server, context } = await setUp(t);
      await context.addInitScript((traits) => {
        for (const [name, value] of Object.entries(traits)) Object.defineProperty(navigator, name, { value });
      }, traits);
      const marks = (page) =>
        page.locator("html").evaluate(({ dataset }) => [dataset.install ?? null, "framed" in dataset]);
      assert.deepEqual(await marks(await visit(context, server.url)), [advice, false]);
      assert.deepEqual(await marks(await visitFramed(t, context, server.url)), [inFrame, true]);
    });
  }
});
