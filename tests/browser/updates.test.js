// Changing from one version to the next.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import {
  assertRuns,
  cached,
  failedInstall,
  cacheNames,
  comeBackTo,
  holdBack,
  isForBots,
  playRound,
  playWithBots,
  savedGame,
  saveGameWithBots,
  versionOf,
  visit,
  WITH_BOTS,
  workerWasmOf,
  useHosts,
} from "./support/hosts.js";
import { requestsCease } from "./support/network.js";
import { DIST, release, RELEASES } from "./support/server.js";

const setUp = useHosts();

const scratch = mkdtempSync(join(tmpdir(), "jamaica-"));
const SECOND = join(scratch, "second");

before(buildSecondVersion);
after(() => rmSync(scratch, { recursive: true }));

/** Takes the site back to what Trunk gave its hook, changes both wasm files and a picture, and runs the hook again. */
function buildSecondVersion() {
  const [root, version] = [join(DIST, ".."), versionOf(DIST)];
  const edit = (path, change) => writeFileSync(join(SECOND, path), change(readFileSync(join(SECOND, path), "utf8")));
  cpSync(DIST, SECOND, { recursive: true, filter: (path) => path !== join(DIST, version) });
  cpSync(join(DIST, version), SECOND, { recursive: true });
  cpSync(join(root, "assets/shell/sw.js"), join(SECOND, "sw.js"));
  edit("index.html", (html) => html.replaceAll(`${version}/`, "./").replace(version, ""));

  const emptyCustomSection = Buffer.from([0, 2, 1, 0x32]);
  appendFileSync(join(SECOND, "page_bg.wasm"), emptyCustomSection);
  appendFileSync(join(SECOND, "worker_bg.wasm"), emptyCustomSection);
  edit("art/jamaica.svg", (picture) => picture.replace("<svg ", '<svg class="second" '));
  const env = { ...process.env, TRUNK_PROFILE: "release", TRUNK_STAGING_DIR: SECOND };
  execFileSync(join(root, "scripts/lib/stamp-release"), { env });
  assert.notEqual(versionOf(SECOND), version);
}

describe("a new version", () => {
  // GitHub Pages lets the browser reuse any file for ten minutes.
  const PAGES = { maxAge: 600 };

  async function publish(server, page, site) {
    // Chromium can leave a new service worker waiting for minutes if the old one gets a request as it is stopped.
    await cached(page);
    await requestsCease(page.context());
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

  for (const commit of RELEASES) {
    test(`takes over from release ${commit}, with its game, its shelf and its settings`, async (t) => {
      const { server, context } = await setUp(t, { ...PAGES, folder: release(commit) });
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
  }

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
    assert.equal(old.workers().filter(isForBots).length, 0);
    assert.equal(await playWithBots(old), workerWasmOf(DIST));
    await assertRuns(old, DIST);
  });

  for (const stale of ["index.html", "art/jamaica.svg"]) {
    test(`is not taken while the host still has the old ${stale}`, async (t) => {
      const { server, context } = await setUp(t, PAGES);
      const page = await visit(context, server.url);
      server.mount("/", SECOND);
      const { asked, goOn } = holdBack(server, RegExp(stale), (response) =>
        response.send(readFileSync(join(DIST, stale))),
      );
      await comeBackTo(page);
      await asked;
      await failedInstall(page, goOn);
      await server.close();
      await page.reload();
      await assertRuns(page, DIST);
    });
  }

  test("gives way to a debug build at the same address", async (t) => {
    const { server, context } = await setUp(t);
    const page = await visit(context, server.url);
    const unstamped = readFileSync(join(DIST, "../assets/shell/sw.js"));
    server.intercept(/sw\.js$/, (_, response) => response.type("js").send(unstamped));
    server.intercept(/^\/$/, (_, response) => response.send("<h1>Debug</h1>"));
    await comeBackTo(page);
    for (let reloads = 0; !(await page.getByText("Debug").count()); reloads++) {
      assert.ok(reloads < 10, "the release is still served");
      await page.waitForTimeout(500);
      await page.reload();
    }
  });

  test("leaves alone another copy of the game, and another site's caches and storage", async (t) => {
    const { server, context } = await setUp(t, PAGES);
    server.mount("/copy/", DIST);
    server.intercept(/^\/blog\/$/, (_, response) => response.send("<h1>Blog</h1>"));
    const page = await visit(context, server.url);
    await page.evaluate(async () => {
      localStorage.setItem("blog", "kept");
      await (await caches.open("blog")).put("/art/jamaica.svg", new Response("kept"));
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
