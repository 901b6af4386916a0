// Every load ends in the game, or in a message that says why not and offers to try again.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { savedGame, useHosts } from "./support/hosts.js";
import { requestsCease } from "./support/network.js";
import { DIST } from "./support/server.js";
import { fragment, opening } from "./support/situations.js";

const host = useHosts();

const WASM = /page_bg\.wasm$/;
const SCRIPT = /page\.js$/;
const LOGIN_PAGE = "<h1>Hotel network</h1>";
/** Longer than the shell waits for the next byte. */
const TOO_LONG = 20_000;
const CHALLENGE = new URL(readFileSync(new URL("../fixtures/challenge-1.txt", import.meta.url), "utf8").trim()).hash;

/** The host lets the browser reuse its answers for ten minutes, as GitHub Pages does. */
async function setUp(t, contextOptions = {}) {
  const { server, context } = await host(t, { maxAge: 600 }, contextOptions);
  return { server, page: await context.newPage() };
}

const failure = (page) => page.locator("#failure").innerText();
const tryAgain = (page) => page.getByRole("button", { name: "Try again" }).click();
const contentOf = (request) => readFileSync(join(DIST, request.path === "/" ? "index.html" : request.path));
const keepable = (response) => response.set("Cache-Control", "max-age=600");

/** Sends the first `length` bytes of a file, and then nothing. */
function sendStart(request, response, length) {
  response.type(request.path === "/" ? "html" : request.path.split(".").pop());
  response.write(contentOf(request).subarray(0, length));
  response.flush();
}

/** Moves the page's clock on until the shell has given up. Each byte that is still on its way makes that later. */
async function outwait(page) {
  for (let turn = 0; !(await page.locator("#failure").count()); turn++) {
    assert.ok(turn < 20, "the page waits for ever");
    await page.waitForTimeout(200);
    await page.clock.runFor(TOO_LONG);
  }
}

test("a splash is shown until the first screen is there", async (t) => {
  const { server, page } = await setUp(t);
  const held = new Promise((resolve) => server.intercept(WASM, (_request, _response, next) => resolve(next)));
  await page.goto(server.url, { waitUntil: "domcontentloaded" });
  await page.locator("#splash").getByText("Jamaica", { exact: true }).waitFor();
  (await held)();
  await page.getByTestId("start").waitFor();
  assert.equal(await page.locator("#splash").count(), 0);
});

test("the first screen needs only index.html, one script and one wasm file", async (t) => {
  const { server, page } = await setUp(t, { serviceWorkers: "block" });
  server.intercept(/^(?!\/$|.*\/page\.js$|.*\/page_bg\.wasm$)/, () => {});
  await page.goto(server.url, { waitUntil: "commit" });
  await page.getByTestId("start").waitFor();
  assert.equal(await page.locator("body").evaluate((body) => getComputedStyle(body).margin), "0px", "it is styled");
  assert.equal(server.requests.filter((path) => WASM.test(path)).length, 1);
});

describe("a browser that cannot run the game", () => {
  for (const [locale, lang, message] of [
    ["en-US", "en", /needs WebAssembly.*Try again/s],
    ["de-AT", "de", /braucht WebAssembly.*Noch einmal versuchen/s],
    ["fr-CA", "fr", /besoin de WebAssembly.*Réessayer/s],
    ["ja-JP", "en", /needs WebAssembly.*Try again/s],
  ]) {
    test(`is told in ${locale} that it lacks WebAssembly`, async (t) => {
      const { server, page } = await setUp(t, { locale });
      await page.addInitScript(() => delete window.WebAssembly);
      await page.goto(server.url);
      assert.match(await failure(page), message);
      assert.equal(await page.locator("html").getAttribute("lang"), lang);
    });
  }

  test("is told in three languages that it lacks JavaScript", async (t) => {
    const { server, page } = await setUp(t, { javaScriptEnabled: false });
    await page.goto(server.url);
    assert.match(await page.locator("#splash").innerText(), /needs JavaScript.*braucht JavaScript.*de JavaScript/s);
  });

  test("is told that a file takes a server", async (t) => {
    const { page } = await setUp(t);
    await page.goto(pathToFileURL(join(DIST, "index.html")).href);
    assert.match(await failure(page), /web server/);
  });

  /** Runs in the page: denies a feature of CSS, or takes away an interface. */
  function lack(feature) {
    const { supports } = CSS;
    CSS.supports = (condition) => !condition.includes(feature) && supports(condition);
    delete window[feature];
  }

  for (const [browser, feature, locale, message] of [
    ["Safari 15.3", "HTMLDialogElement", "en-GB", /too old.*Safari 17\.2/],
    ["Safari 15.6", "container-type", "de-DE", /zu alt.*Safari 17\.2/],
    ["Safari 16.3", "CSSPropertyRule", "fr-FR", /trop ancien.*Safari 17\.2/],
    ["Safari 16.6", "linear(", "en-GB", /too old.*Safari 17\.2/],
  ]) {
    test(`is told what is needed if it lacks ${feature}, as ${browser} does, and downloads no game`, async (t) => {
      const { server, page } = await setUp(t, { locale });
      await page.addInitScript(lack, feature);
      await page.goto(server.url);
      await requestsCease(page.context());
      assert.match(await failure(page), message);
      assert.ok(!server.requests.some((path) => WASM.test(path)));
    });
  }

  test("is told so even if it cannot read the scripts that start the game", async (t) => {
    const { server, page } = await setUp(t);
    await page.addInitScript(lack, "container-type");
    const withSyntaxErrors = (request) =>
      contentOf(request)
        .toString()
        .replace(/\?\.|\?\?|catch \{/g, "@");
    server.intercept(/^\/$/, (request, response) => response.send(withSyntaxErrors(request)));
    await page.goto(server.url);
    assert.match(await failure(page), /too old/);
  });
});

for (const [name, file] of Object.entries({ "the wasm": WASM, "the script": SCRIPT })) {
  describe(name, () => {
    const asItself = (request, response) => keepable(response).type(request.path.split(".").pop());

    for (const [mishap, message, answer] of [
      ["is missing", /could not be downloaded/, (_, response) => keepable(response).sendStatus(404)],
      ["gets no answer", /could not be downloaded/, (request) => request.socket.destroy()],
      ["is answered by a login page", /damaged.*sign in/, (_, response) => keepable(response).send(LOGIN_PAGE)],
      ["is redirected to a login page", /damaged.*sign in/, (_, response) => response.redirect(301, "/login")],
      ["has the right type and wrong bytes", /damaged/, (...exchange) => asItself(...exchange).send(LOGIN_PAGE)],
    ]) {
      test(`${mishap}: the page says so, and trying again gets the real file`, async (t) => {
        const { server, page } = await setUp(t);
        server.intercept(/^\/login$/, (_, response) => keepable(response).send(LOGIN_PAGE));
        const restore = server.intercept(file, answer);
        await page.goto(server.url);
        assert.match(await failure(page), message);
        restore();
        await tryAgain(page);
        await page.getByTestId("start").waitFor();
        await page.locator("html[data-offline=ready]").waitFor();
        await server.close();
        await page.reload();
        await page.getByTestId("start").waitFor();
      });
    }

    for (const [mishap, answer] of [
      ["never begins", () => {}],
      ["stops half way", (request, response) => sendStart(request, response, contentOf(request).length / 2)],
    ]) {
      test(`${mishap}: the page gives up, and can try again`, async (t) => {
        const { server, page } = await setUp(t);
        await page.clock.install();
        const restore = server.intercept(file, answer);
        await page.goto(server.url, { waitUntil: "domcontentloaded" });
        await outwait(page);
        assert.match(await failure(page), /could not be downloaded/);
        restore();
        await tryAgain(page);
        await page.getByTestId("start").waitFor();
      });
    }

    test("comes slowly, over minutes: the game starts", async (t) => {
      const { server, page } = await setUp(t, { serviceWorkers: "block" });
      await page.clock.install();
      const exchange = new Promise((resolve) => {
        const restore = server.intercept(file, (...exchange) => restore() && resolve(exchange));
      });
      await page.goto(server.url, { waitUntil: "domcontentloaded" });
      const [request, response] = await exchange;
      const content = contentOf(request);
      const piece = Math.ceil(content.length / 30);
      asItself(request, response);
      for (let sent = 0; sent < content.length; sent += piece) {
        response.write(content.subarray(sent, sent + piece));
        response.flush();
        await page.waitForTimeout(150);
        await page.clock.runFor(4000);
      }
      response.end();
      await page.getByTestId("start").waitFor();
    });
  });
}

describe("index.html", () => {
  const upTo = (text) => (request, response) => sendStart(request, response, contentOf(request).lastIndexOf(text));

  test("shows the splash before its stylesheet has come", async (t) => {
    const { server, page } = await setUp(t);
    server.intercept(/^\/$/, upTo("@container"));
    await page.goto(server.url, { waitUntil: "commit" });
    // A browser that is not yet drawing the page runs no animation frames.
    await page.evaluate(() => new Promise(requestAnimationFrame));
    assert.equal(await page.locator("#splash").innerText(), "Jamaica");
  });

  for (const [place, text] of Object.entries({ "its stylesheet": "@container", "its pictures": "<symbol" })) {
    test(`stops in ${place}: the page gives up, and can try again`, async (t) => {
      const { server, page } = await setUp(t);
      await page.clock.install();
      const restore = server.intercept(/^\/$/, upTo(text));
      await page.goto(server.url, { waitUntil: "commit" });
      await outwait(page);
      restore();
      await tryAgain(page);
      await page.getByTestId("start").waitFor();
    });

    test(`ends in ${place}: the page says so`, async (t) => {
      const { server, page } = await setUp(t);
      server.intercept(/^\/$/, (request, response) => {
        upTo(text)(request, response);
        response.end();
      });
      await page.goto(server.url, { waitUntil: "commit" });
      assert.match(await failure(page), /damaged.*Try again/s);
    });
  }
});

describe("after a failed download, trying again opens", () => {
  async function failThenTryAgain(t, hash) {
    const { server, page } = await setUp(t);
    const restore = server.intercept(WASM, (_, response) => keepable(response).send(LOGIN_PAGE));
    await page.goto(server.url + hash);
    await failure(page);
    restore();
    await tryAgain(page);
    return page;
  }

  test("a link's game", async (t) => {
    const record = opening();
    const page = await failThenTryAgain(t, fragment(JSON.stringify(record)));
    await page.locator("[data-choice]:enabled").first().waitFor();
    assert.deepEqual((await savedGame(page)).steps, record.steps);
  });

  test("a link's challenge", async (t) => {
    const page = await failThenTryAgain(t, CHALLENGE);
    assert.match(await page.getByTestId("invitation").textContent(), /score to beat/);
  });
});
