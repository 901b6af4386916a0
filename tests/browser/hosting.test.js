// The release site on any static host, the files that it saves, and what it says after a panic.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { unzipSync } from "fflate";
import { readFolder } from "../../scripts/lib/folder.js";
import { launch, TABLET } from "./support/chromium.js";
import { asked } from "./support/game.js";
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
      // The shell imports the page's script with a fragment.
      const withoutFragment = (url) => url.split("#")[0];
      const own = ["", ...Object.keys(site)].map((file) => server.url + file);
      const strays = [...asked, ...server.requests.map((at) => server.origin + at)].filter(
        (url) => !own.includes(withoutFragment(url)),
      );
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

  test("in another site's frame warns that Safari forgets its games, and that links will not last", async (t) => {
    const { server, page } = await setUp(t, {}, { serviceWorkers: "block", reducedMotion: "reduce" });
    await page.addInitScript(() => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." }));
    server.intercept(/portal/, (_, response) =>
      response.send(`<iframe src="${server.url}" width="1000" height="750">`),
    );
    await page.goto(`${server.url.replace("127.0.0.1", "localhost")}portal`);
    const frame = page.frameLocator("iframe");
    await frame.getByTestId("install").click();
    assert.match(await frame.getByTestId("storage-risk").textContent(), /quit/);
    for (const control of ["close", "start", "menu", "share"]) await frame.getByTestId(control).click();
    await frame.getByTestId("link-warning").waitFor();

    await page.goto(server.url);
    for (const control of ["start", "menu", "share"]) await page.getByTestId(control).click();
    await page.getByTestId("link").waitFor();
    assert.equal(await page.getByTestId("link-warning").count(), 0, "outside a frame a link lasts");
  });

  test("runs from a host that does not know the type of wasm files", async (t) => {
    const { server, page } = await setUp(t);
    server.intercept(PAGE_WASM, (request, response) => response.type("bin").send(site[request.path.slice(1)]));
    await page.goto(server.url);
    await startGame(page);
  });

  test("gives each mask its prefix", () => {
    const masks = site["index.html"].toString().match(/(-webkit-)?mask-image:/g);
    assert.equal(masks.filter((mask) => mask.startsWith("-webkit-")).length, masks.length / 2);
  });

  test("has the notices for what it ships, and none for the tools that built it", () => {
    const notices = site["licences.txt"].toString();
    for (const shipped of [
      "leptos",
      "miniz_oxide",
      "mqtt-packet",
      "The Go Authors",
      "Rust's standard library",
      "Natural Earth",
    ]) {
      assert.ok(notices.includes(shipped), shipped);
    }
    assert.doesNotMatch(notices, /leptos_macro|rayon|aedes/);
    // The usual wording of the MIT licence stands once for all the crates that have it.
    assert.equal(notices.match(/this\s+permission\s+notice\s+shall/g).length, 1);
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

/**
 * Stands in for a device's share sheet. As the Web Share standard has it, that opens only within a tap.
 * `refusal` names the error that it ends with.
 */
function actAsDevice({ standalone, installed = false, sharesFiles = true, refusal }) {
  const matchMedia = window.matchMedia.bind(window);
  window.matchMedia = (query) => (query === "(display-mode: standalone)" ? { matches: installed } : matchMedia(query));
  window.shared = [];
  Object.assign(navigator, {
    standalone,
    canShare: ({ files }) => sharesFiles && files.every((file) => file.type),
    async share({ files }) {
      if (window.event?.type !== "jamaica:save" && window.event?.type !== "click") throw new Error("Too late");
      window.shared.push(...files);
      if (refusal) throw new DOMException("Not shared", refusal);
    },
  });
}

async function downloaded(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

describe("a file that the page saves", () => {
  const FILE = { name: "jamaica-anne.json", text: '{"name":"Zoë"}' };

  /** Runs in the page: saves, and tells what was shared and what was offered for download. */
  async function save(detail) {
    const offered = [];
    const createObjectURL = URL.createObjectURL;
    URL.createObjectURL = (file) => offered.push(file) && createObjectURL(file);
    dispatchEvent(new CustomEvent("jamaica:save", { detail }));
    await new Promise((resolve) => setTimeout(resolve));
    const read = (file) => file.text().then((text) => ({ name: file.name, type: file.type, text }));
    return { shared: await Promise.all(window.shared.map(read)), offered: await Promise.all(offered.map(read)) };
  }

  for (const [outcome, device, shares, downloads] of [
    ["is shared from an iPad's home screen", { standalone: true }, true, false],
    ["is shared from Safari on an iPad", { standalone: false }, true, false],
    ["is shared from another device's home screen", { installed: true }, true, false],
    ["is dropped when the sharing is cancelled", { standalone: true, refusal: "AbortError" }, true, false],
    ["is dropped while the sheet is already up", { standalone: true, refusal: "InvalidStateError" }, true, false],
    ["is downloaded when the sharing is refused", { installed: true, refusal: "NotAllowedError" }, true, true],
    ["is downloaded where files cannot be shared", { standalone: true, sharesFiles: false }, false, true],
    ["is downloaded in any other browser", {}, false, true],
  ]) {
    test(outcome, async (t) => {
      const { server, page } = await setUp(t, {}, { serviceWorkers: "block" });
      await page.addInitScript(actAsDevice, device);
      await page.goto(server.url);
      const download = downloads && downloaded(page, () => {});
      const typed = [{ ...FILE, type: "application/json" }];
      assert.deepEqual(await page.evaluate(save, FILE), {
        shared: shares ? typed : [],
        offered: downloads ? typed : [],
      });
      if (download) assert.deepEqual(await download, FILE);
    });
  }

  test("is the game, shared within the tap on its button, on an iPad's home screen", async (t) => {
    const { server, page } = await setUp(t, {}, { serviceWorkers: "block", reducedMotion: "reduce" });
    await page.addInitScript(actAsDevice, { standalone: true });
    await page.goto(server.url);
    for (const control of ["start", "menu", "share", "download"]) await page.getByTestId(control).tap();
    const read = () => Promise.all(window.shared.map(async (file) => [file.type, JSON.parse(await file.text())]));
    const game = await page.evaluate(() => JSON.parse(localStorage.getItem("jamaica.game")));
    assert.deepEqual(await page.evaluate(read), [["application/json", game]]);
  });
});

describe("after a panic", () => {
  const panic = (page, detail) =>
    page.evaluate((detail) => dispatchEvent(new CustomEvent("jamaica:panic", { detail })), detail);

  const trap = (page) =>
    page.evaluate(() => {
      reportError(new WebAssembly.RuntimeError("unreachable"));
    });

  async function offeredFile(page) {
    const save = page.getByRole("button", { name: "Save the game" });
    return (await downloaded(page, () => save.click())).text;
  }

  test("the page says so and offers the game in progress, whatever fails next", async (t) => {
    const { server, page } = await setUp(t);
    await page.goto(server.url);
    await startGame(page);
    await panic(page, '{"name":"Zoë"}');
    await trap(page);
    assert.match(await failure(page), /An error has stopped the game.*everybody’s cards/s);
    assert.equal(await page.locator("[data-choice]").count(), 0);
    assert.equal(await offeredFile(page), '{"name":"Zoë"}');
  });

  test("a trap in the wasm offers the stored game, which goes on after a reload", async (t) => {
    const { server, page } = await setUp(t);
    await page.goto(server.url);
    await startGame(page);
    // This trap stops nothing, so the game must be at rest.
    await asked(page);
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
    assert.equal(await page.locator("#failure button").count(), 1);
  });

  test("the file is named by the player's date, and an iPad's home-screen app shares it", async (t) => {
    const { server, page } = await setUp(t, {}, { timezoneId: "America/Jamaica" });
    await page.addInitScript(actAsDevice, { standalone: true });
    await page.clock.setFixedTime("2027-03-05T02:00Z");
    await page.goto(server.url);
    await page.getByTestId("start").waitFor();
    await panic(page, "{}");
    await page.getByRole("button", { name: "Save the game" }).click();
    assert.equal(await page.evaluate(() => window.shared[0].name), "jamaica-2027-03-04.json");
  });
});
