// Working with no network, installing, and changing from one version to the next.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { readFolder } from "../../scripts/lib/folder.js";
import { launch, TABLET } from "./support/chromium.js";
import { DIST, firstRelease, serve } from "./support/server.js";

const WITH_BOTS = {
  format: "jamaica-record",
  version: 1,
  seats: [{ name: "Anne" }, { name: "Jack", bot: "mate" }, { name: "Mary", bot: "admiral" }],
  steps: [],
};

const scratch = mkdtempSync(join(tmpdir(), "jamaica-"));
const SECOND = join(scratch, "second");
let browser;

before(async () => {
  buildSecondVersion();
  browser = await launch();
});

after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Packs the same compiler output again, with a change to the HTML, both wasm files, a picture and a catalogue. */
function buildSecondVersion() {
  const source = join(scratch, "trunk");
  cpSync(join(DIST, "../target/trunk"), source, { recursive: true });
  const emptyCustomSection = Buffer.from([0, 2, 1, 0x32]);
  appendFileSync(join(source, "page_bg.wasm"), emptyCustomSection);
  appendFileSync(join(source, "worker_bg.wasm"), emptyCustomSection);
  appendFileSync(join(source, "art/board.svg"), "<!-- second -->");
  appendFileSync(join(source, "text/de.txt"), " ");
  appendFileSync(join(source, "index.html"), '<meta name="second">');
  execFileSync(process.execPath, [join(DIST, "../scripts/lib/pack.js"), source, SECOND]);
}

/** A server and a browser profile that last as long as the test. */
async function setUp(t, serverOptions = {}, contextOptions = {}) {
  const server = await serve(serverOptions);
  const context = await browser.newContext({ ...TABLET, reducedMotion: "reduce", ...contextOptions });
  t.after(() => Promise.all([context.close(), server.close()]));
  return { server, context };
}

async function visit(context, url) {
  const page = await context.newPage();
  await page.goto(url);
  await cached(page);
  return page;
}

const cached = (page) => page.locator("html[data-offline=ready]").waitFor();
const savedGame = (page) => page.evaluate(() => JSON.parse(localStorage.getItem("jamaica.game")));
const cacheNames = (page) => page.evaluate(() => caches.keys());
const comeBackTo = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
const fetchText = (page, path) => page.evaluate(async (path) => (await fetch(path)).text(), path);
const send = (page, type) => page.evaluate((type) => dispatchEvent(new Event(type)), type);
const wipeCaches = (page) =>
  page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
const notCached = (page) => page.locator("html:not([data-offline])").waitFor();

/** Opens a page of another site that has the game in a frame, as itch.io has. */
async function visitFramed(t, context, url) {
  const portal = await serve();
  t.after(() => portal.close());
  portal.intercept(/^\/$/, (_, response) => response.send(`<iframe src="${url}" width="1000" height="750">`));
  const page = await context.newPage();
  await page.goto(portal.url.replace("127.0.0.1", "localhost"));
  const frame = page.frames()[1];
  await cached(frame);
  return frame;
}

async function saveGameWithBots(page) {
  await page.evaluate((record) => localStorage.setItem("jamaica.game", JSON.stringify(record)), WITH_BOTS);
  await page.goto(page.url());
  await cached(page);
}

/** Presses choices until every seat has played one more card. */
async function playRound(page) {
  const cardsPlayed = async () => (await savedGame(page)).steps.filter((step) => "play" in step).length;
  const goal = (await cardsPlayed()) + WITH_BOTS.seats.length;
  for (let turn = 0; (await cardsPlayed()) < goal; turn++) {
    assert.ok(turn < 600, "the game is stuck");
    await page.$$eval("[data-choice]:enabled", (all) => {
      (all.find((choice) => choice.dataset.testid === "confirm") ?? all[0])?.click();
    });
    await page.waitForTimeout(100);
  }
}

/** Resumes the game with bots, plays a round, and returns the name of the wasm file that their worker got. */
async function playWithBots(page, tab = page) {
  await page.getByTestId("resume").click();
  await playRound(page);
  const loaded = await tab.workers()[0].evaluate(() => performance.getEntriesByType("resource").map((e) => e.name));
  return loaded[0].split("/").pop();
}

const workerWasmOf = (site) => Object.keys(readFolder(site)).find((path) => /^worker.*wasm$/.test(path));

async function assertRuns(page, site) {
  assert.equal(await page.locator("meta[name=second]").count(), site === SECOND ? 1 : 0);
  for (const path of ["art/board.svg", "text/de.txt"]) {
    assert.ok(
      (await fetchText(page, path)) === readFileSync(join(site, path), "utf8"),
      `${path} is of another version`,
    );
  }
}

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

  test("a finished game is reviewed", async (t) => {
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
  });

  test("every file of the site is there", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    await server.close();
    for (const [path, content] of Object.entries(readFolder(DIST))) {
      if (path !== "sw.js") assert.ok((await fetchText(page, path)) === new TextDecoder().decode(content), path);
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

test("the page does not claim to work offline while a file is missing, and tries again", async (t) => {
  const { server, context } = await setUp(t);
  const refusal = new Promise((resolve) => {
    const restore = server.intercept(/worker.*wasm/, (_, response) => resolve({ restore, response }));
  });
  const page = await context.newPage();
  await page.goto(server.url);
  const { restore, response } = await refusal;
  await page.getByTestId("start").waitFor();
  await failedInstall(page, () => response.sendStatus(503));
  assert.equal(await page.locator("html[data-offline], [data-testid=offline-ready]").count(), 0);
  restore();
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await cached(page);
});

describe("when another site on the origin", () => {
  const deleteOneFile = (page) =>
    page.evaluate(async () => {
      for (const name of await caches.keys()) await (await caches.open(name)).delete("art/board.svg");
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

describe("a copy in another folder", () => {
  const DAY = 24 * 60 * 60 * 1000;
  const scopes = (page) =>
    page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).map(({ scope }) => scope));

  async function until(condition) {
    for (let turn = 0; !(await condition()); turn++) {
      assert.ok(turn < 300, `never so: ${condition}`);
      await pause(100);
    }
  }

  /** Waits until this folder has no cache left. Copies are looked at in the order of their first visits. */
  const removed = (page, folder) => until(async () => !(await cacheNames(page)).join().includes(` ${folder} `));

  async function assertLeft(page, server, folders) {
    const cachedFolders = (await cacheNames(page)).flatMap((name) => name.match(/\/\S*/) ?? []);
    assert.deepEqual([...new Set(cachedFolders)].sort(), folders);
    assert.deepEqual(
      (await scopes(page)).sort(),
      folders.map((folder) => server.origin + folder),
    );
  }

  test("is removed once it has left the host, unless it is open", async (t) => {
    const { server, context } = await setUp(t, { path: "/new/" });
    for (const folder of ["/live/", "/locked/", "/open/", "/gone/"]) {
      server.mount(folder, folder === "/gone/" ? firstRelease() : DIST);
      const page = await visit(context, server.origin + folder);
      if (folder !== "/open/") await page.close();
    }
    server.intercept(/^\/(open|gone)\//, (_, response) => response.sendStatus(404));
    server.intercept(/^\/locked\//, (_, response) => response.sendStatus(403));
    await context.pages()[0].evaluate(() => caches.open("jamaica rum").then(() => {}));
    await context.clock.setFixedTime(Date.now() + 400 * DAY);

    const page = await visit(context, server.url);
    await removed(page, "/gone/");
    await assertLeft(page, server, ["/live/", "/locked/", "/new/", "/open/"]);
    assert.ok((await cacheNames(page)).includes("jamaica rum"));
  });

  test("in another site's frame is removed after a month without a visit, or once it is refused", async (t) => {
    const { server, context } = await setUp(t);
    const upload = (number) => {
      server.mount(`/html/${number}/`, DIST);
      return visitFramed(t, context, `${server.url}html/${number}/index.html`);
    };
    async function playOn(day, number) {
      await context.clock.setFixedTime(Date.now() + day * DAY);
      const frame = await upload(number);
      await until(() => frame.evaluate(async () => Boolean(await caches.match("."))));
      await frame.page().close();
    }
    await playOn(20, 1);
    await playOn(0, 2);
    await playOn(20, 3);
    server.intercept(/^\/html\/3\//, (_, response) => response.sendStatus(403));

    await context.clock.setFixedTime(Date.now() + 31 * DAY);
    const frame = await upload(4);
    await removed(frame, "/html/3/");
    await assertLeft(frame, server, ["/html/1/", "/html/4/"]);
  });
});

/** Lets the service worker that is being installed go on, and waits until it has given up. */
async function failedInstall(page, goOn) {
  const registration = await page.evaluateHandle(() => navigator.serviceWorker.getRegistration());
  const worker = await page.waitForFunction((registration) => registration.installing, registration);
  goOn();
  await page.waitForFunction((worker) => worker.state === "redundant", worker);
}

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

describe("a new version", () => {
  // GitHub Pages lets the browser reuse any file for ten minutes.
  const PAGES = { maxAge: 600 };

  async function publish(server, page, site) {
    server.mount("/", site);
    await comeBackTo(page);
    await page.locator("html[data-update=ready]").waitFor();
  }

  test("leaves the game in progress alone, and is taken on the player's word", async (t) => {
    const { server, context } = await setUp(t, PAGES);
    const page = await visit(context, server.url);
    await saveGameWithBots(page);
    await playWithBots(page);
    assert.equal(await page.getByTestId("update").count(), 0);

    const oldCaches = await cacheNames(page);
    await publish(server, page, SECOND);
    await playRound(page);
    await assertRuns(page, DIST);

    await server.close();
    const { steps } = await savedGame(page);
    await Promise.all([page.waitForEvent("load"), page.getByTestId("update").click()]);
    await cached(page);
    await assertRuns(page, SECOND);
    assert.equal(await page.locator("html[data-update]").count(), 0);
    assert.equal((await cacheNames(page)).length, oldCaches.length);
    assert.equal(await playWithBots(page), workerWasmOf(SECOND));
    assert.deepEqual((await savedGame(page)).steps.slice(0, steps.length), steps);
  });

  test("takes over from the first release, with its game, its shelf and its settings", async (t) => {
    const { server, context } = await setUp(t, { ...PAGES, folder: firstRelease() });
    const page = await visit(context, server.url);
    const press = async (...marks) => {
      for (const mark of marks) await page.getByTestId(mark).click();
    };
    const open = async (name) => {
      const buffer = Buffer.from(JSON.stringify({ ...WITH_BOTS, seats: WITH_BOTS.seats.with(0, { name }) }));
      await page.getByTestId("import").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
      await page.locator("[data-choice]:enabled").first().waitFor();
      await playRound(page);
      await page.goto(server.url);
      return savedGame(page);
    };
    await press("menu");
    await page.getByTestId("speed").getByRole("combobox").selectOption({ index: 2 });
    await page.getByTestId("language").getByRole("combobox").selectOption({ label: "Deutsch" });
    await press("close");
    const shelved = await open("Calico");
    const playing = await open("Grace");
    const settings = () => page.evaluate(() => JSON.parse(localStorage.getItem("jamaica.settings")));
    const chosen = await settings();
    const oldCache = (await cacheNames(page)).find((name) => !name.endsWith("pages"));

    await publish(server, page, DIST);
    await server.close();
    await Promise.all([page.waitForEvent("load"), press("update")]);
    await cached(page);
    await assertRuns(page, DIST);
    assert.ok(!(await cacheNames(page)).includes(oldCache));
    await page.locator("html[lang=de]").waitFor();

    const goesOnFrom = async ({ seats, steps }) => {
      await playRound(page);
      const saved = await savedGame(page);
      assert.deepEqual([saved.seats[0].name, saved.steps.slice(0, steps.length)], [seats[0].name, steps]);
    };
    await press("resume");
    await goesOnFrom(playing);
    await page.goto(server.url);
    await press("shelf");
    await page.getByTestId("shelved-game").filter({ hasText: "Calico" }).getByTestId("open-game").click();
    await page.waitForFunction(() => localStorage.getItem("jamaica.game").includes("Calico"));
    await goesOnFrom(shelved);
    const kept = await settings();
    assert.deepEqual([kept.language, kept.speed], ["de", chosen.speed]);
  });

  test("is taken at the next start", async (t) => {
    const { server, context } = await setUp(t, PAGES);
    const page = await visit(context, server.url);
    await publish(server, page, SECOND);
    await page.close();
    await server.close();
    await assertRuns(await visit(context, server.url), SECOND);
  });

  test("does not reach a tab on the old one, not even when that starts its bots later", async (t) => {
    const { server, context } = await setUp(t, PAGES);
    const old = await visit(context, server.url);
    await saveGameWithBots(old);
    await publish(server, old, SECOND);
    const fresh = await visit(context, server.url);
    await assertRuns(fresh, SECOND);

    await server.close();
    // Browsers stop an idle service worker, and with it goes all that it has not stored.
    const devtools = await context.newCDPSession(old);
    await devtools.send("ServiceWorker.enable");
    await devtools.send("ServiceWorker.stopAllWorkers");
    await old.bringToFront();
    assert.equal(old.workers().length, 0);
    assert.equal(await playWithBots(old), workerWasmOf(DIST));
    await assertRuns(old, DIST);
  });

  for (const stale of ["index.html", "art/board.svg"]) {
    test(`is not taken while the host still has the old ${stale}`, async (t) => {
      const { server, context } = await setUp(t, PAGES);
      const page = await visit(context, server.url);
      server.mount("/", SECOND);
      const asked = new Promise((resolve) => server.intercept(RegExp(stale), (_, response) => resolve(response)));
      await comeBackTo(page);
      const response = await asked;
      await failedInstall(page, () => response.send(readFileSync(join(DIST, stale))));
      await server.close();
      await page.reload();
      await assertRuns(page, DIST);
    });
  }

  test("leaves alone another copy of the game, and another site's caches and storage", async (t) => {
    const { server, context } = await setUp(t, PAGES);
    server.mount("/copy/", DIST);
    server.intercept(/^\/blog\/$/, (_, response) => response.send("<h1>Blog</h1>"));
    const page = await visit(context, server.url);
    await page.evaluate(async () => {
      localStorage.setItem("blog", "kept");
      await (await caches.open("blog")).put("/art/board.svg", new Response("kept"));
    });
    await (await visit(context, `${server.url}copy/`)).close();

    await publish(server, page, SECOND);
    await page.reload();
    await cached(page);
    await assertRuns(page, SECOND);
    await page.getByTestId("start").click();
    await page.goto(`${server.url}blog/`);
    assert.equal(await page.locator("h1").textContent(), "Blog");
    assert.equal(await page.evaluate(() => localStorage.getItem("blog")), "kept");
    assert.ok((await cacheNames(page)).includes("blog"));

    await server.close();
    await assertRuns(await visit(context, `${server.url}copy/`), DIST);
  });
});
