// The release site on any static host, and what it says when it cannot run.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { readFolder } from "../../scripts/lib/folder.js";
import { launch, TABLET } from "./support/chromium.js";
import { DIST, serve } from "./support/server.js";

const ROOT = join(DIST, "..");
const PAGE_WASM = /page.*wasm$/;
const site = readFolder(DIST);
let browser;

before(async () => (browser = await launch()));
after(() => browser.close());

/** A server and a blank page that last as long as the test. */
async function setUp(t, serverOptions = {}, contextOptions = {}) {
  const server = await serve(serverOptions);
  const context = await browser.newContext({ ...TABLET, ...contextOptions });
  t.after(() => Promise.all([context.close(), server.close()]));
  return { server, page: await context.newPage() };
}

async function startGame(page) {
  await page.getByTestId("start").click();
  await page.locator("[data-choice]:enabled").first().waitFor();
}

const failure = (page) => page.locator("#failure").innerText();

function refuseStorage() {
  Object.defineProperty(window, "localStorage", {
    get() {
      throw new DOMException("Access is denied", "SecurityError");
    },
  });
}

describe("the site", () => {
  for (const path of ["/", "/some/sub/folder/"]) {
    test(`runs from ${path} and asks for nothing but its own files`, async (t) => {
      const { server, page } = await setUp(t, { path });
      const asked = [];
      const errors = [];
      page.context().on("request", (request) => asked.push(request.url()));
      page.on("pageerror", (error) => errors.push(error));
      await page.goto(server.url);
      await page.locator("html[data-offline=ready]").waitFor();
      await startGame(page);
      const own = ["", ...Object.keys(site)].map((file) => server.url + file);
      const strays = [...asked, ...server.requests.map((at) => server.origin + at)].filter((url) => !own.includes(url));
      assert.deepEqual({ strays, errors }, { strays: [], errors: [] });
    });
  }

  test("runs in a sandboxed frame, which has neither storage nor a service worker", async (t) => {
    const { server, page } = await setUp(t);
    // Such a frame has no origin, so its own files count as foreign.
    server.intercept(/./, (_, response, next) => {
      response.set("Access-Control-Allow-Origin", "*");
      next();
    });
    const frame = '<iframe sandbox="allow-scripts" src="/" width="1000" height="750">';
    server.intercept(/portal/, (_, response) => response.send(frame));
    await page.goto(`${server.url}portal`);
    await startGame(page.frameLocator("iframe"));
  });

  test("runs from a host that does not know the type of wasm files", async (t) => {
    const { server, page } = await setUp(t);
    server.intercept(PAGE_WASM, (request, response) => response.type("bin").send(site[request.path.slice(1)]));
    await page.goto(server.url);
    await startGame(page);
  });

  test("is at most 350 KB gzipped up to the first screen, and 600 KB in all", async (t) => {
    const { server, page } = await setUp(t, {}, { serviceWorkers: "block" });
    await page.goto(`${server.url}index.html`);
    await page.getByTestId("start").waitFor();
    await page.waitForLoadState("networkidle");
    const weight = (paths) => paths.reduce((sum, path) => sum + gzipSync(site[path]).length, 0);
    const first = weight(server.requests.map((path) => path.slice(1)));
    const whole = weight(Object.keys(site));
    assert.ok(first <= 350_000 && whole <= 600_000, `${first} bytes at first, ${whole} in all`);
  });

  test("does not tell where it was built", () => {
    const telling = ([, content]) => content.includes(`${ROOT}/src`) || content.includes(`${homedir()}/.`);
    assert.deepEqual(
      Object.entries(site)
        .filter(telling)
        .map(([path]) => path),
      [],
    );
  });

  test("is zipped whole, with index.html at the top", (t) => {
    const folder = mkdtempSync(join(tmpdir(), "jamaica-"));
    t.after(() => rmSync(folder, { recursive: true }));
    const zip = join(folder, "site.zip");
    execFileSync(process.execPath, ["scripts/lib/zip.js", zip], { cwd: ROOT });
    const files = unzipSync(readFileSync(zip));
    assert.deepEqual(Object.keys(files), Object.keys(site));
    assert.ok(site["index.html"].equals(files["index.html"]));
  });
});

describe("starting", () => {
  test("shows a splash until the first screen is there", async (t) => {
    const { server, page } = await setUp(t, {}, { serviceWorkers: "block" });
    const held = new Promise((resolve) => server.intercept(PAGE_WASM, (_request, _response, next) => resolve(next)));
    await page.goto(server.url, { waitUntil: "domcontentloaded" });
    await page.locator("#splash").getByText("Jamaica", { exact: true }).waitFor();
    (await held)();
    await page.getByTestId("start").waitFor();
    assert.equal(await page.locator("#splash").count(), 0);
  });

  for (const [locale, lang, message] of [
    ["en-US", "en", /needs WebAssembly/],
    ["de-AT", "de", /braucht WebAssembly/],
    ["fr-CA", "fr", /besoin de WebAssembly/],
    ["ja-JP", "en", /needs WebAssembly/],
  ]) {
    test(`without WebAssembly says so to a browser set to ${locale}`, async (t) => {
      const { server, page } = await setUp(t, {}, { locale });
      await page.addInitScript(() => delete window.WebAssembly);
      await page.goto(server.url);
      assert.match(await failure(page), message);
      assert.equal(await page.locator("html").getAttribute("lang"), lang);
    });
  }

  test("without JavaScript says so in three languages", async (t) => {
    const { server, page } = await setUp(t, {}, { javaScriptEnabled: false });
    await page.goto(server.url);
    assert.match(await page.locator("#splash").innerText(), /needs JavaScript.*braucht JavaScript.*de JavaScript/s);
  });

  test("from a file says that it takes a server", async (t) => {
    const { page } = await setUp(t);
    await page.goto(pathToFileURL(join(DIST, "index.html")).href);
    assert.match(await failure(page), /web server/);
  });

  for (const [mishap, handler, message] of [
    ["is missing", (_, response) => response.sendStatus(404), /could not be downloaded/],
    ["gets no answer", (request) => request.socket.destroy(), /could not be downloaded/],
    ["brings some other page", (_, response) => response.send("<h1>Hotel network</h1>"), /damaged/],
  ]) {
    test(`when the download ${mishap} says so, and can try again`, async (t) => {
      const { server, page } = await setUp(t);
      const restore = server.intercept(PAGE_WASM, handler);
      await page.goto(server.url);
      assert.match(await failure(page), message);
      restore();
      await page.getByRole("button", { name: "Reload" }).click();
      await page.getByTestId("start").waitFor();
    });
  }
});

describe("after a panic", () => {
  const panic = (page, detail) =>
    page.evaluate((detail) => dispatchEvent(new CustomEvent("jamaica:panic", { detail })), detail);

  const trap = (page) =>
    page.evaluate(() => {
      reportError(new WebAssembly.RuntimeError("unreachable"));
    });

  async function offeredFile(page) {
    const [download] = await Promise.all([page.waitForEvent("download"), page.locator("#failure a").click()]);
    return readFileSync(await download.path(), "utf8");
  }

  test("the page says so and offers the game in progress, whatever fails next", async (t) => {
    const { server, page } = await setUp(t);
    await page.goto(server.url);
    await startGame(page);
    await panic(page, '{"name":"Zoë"}');
    await trap(page);
    assert.match(await failure(page), /An error has stopped the game.*everyone’s cards/s);
    assert.equal(await page.locator("[data-choice]").count(), 0);
    assert.equal(await offeredFile(page), '{"name":"Zoë"}');
  });

  test("a trap in the wasm offers the stored game, which goes on after a reload", async (t) => {
    const { server, page } = await setUp(t);
    await page.goto(server.url);
    await startGame(page);
    await trap(page);
    assert.equal(await offeredFile(page), await page.evaluate(() => localStorage.getItem("jamaica.game")));
    await page.getByRole("button", { name: "Reload" }).click();
    await page.getByTestId("resume").waitFor();
  });

  test("with storage refused the page still says so, in the player's language", async (t) => {
    const { server, page } = await setUp(t);
    await page.addInitScript(refuseStorage);
    await page.goto(server.url);
    await page.getByTestId("start").waitFor();
    await page.evaluate(() => (document.documentElement.lang = "fr"));
    await panic(page, null);
    assert.match(await failure(page), /Une erreur/);
    assert.equal(await page.locator("#failure a").count(), 0);
  });
});
