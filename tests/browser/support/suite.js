// One browser and one server for a file of tests, and a clean slate for each test.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launch } from "./chromium.js";
import { ASKED, asked, visit } from "./game.js";
import { runUntil } from "./players.js";
import { serve } from "./server.js";

const BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1024 540"/>';

/** Playwright's clock numbers its timers from 10^12, and the page can only cancel those that fit 32 bits. */
function renumberTimers() {
  const { setTimeout: start, clearTimeout: stop } = window;
  const ids = [undefined];
  window.setTimeout = (...call) => ids.push(start(...call)) - 1;
  window.clearTimeout = (id) => stop(ids[id]);
}

/** Runs in the page: without a GPU, painting it would take much of a test's time. */
export function makeTransparent() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
}

/**
 * Call it at the top of a test file. A test also fails if one of its pages throws.
 * The pages are laid out and take taps, but are `painted` only on request.
 */
export function useSite({ painted = false } = {}) {
  let browser, server;
  const errors = [];

  before(async () => {
    [browser, server] = await Promise.all([launch(), serve()]);
    // Painting the scenery without a GPU would take most of a test's time, and no layout depends on it.
    server.intercept(/^\/art\//, (_, response) => response.type("svg").send(BLANK));
    browser.on("context", (context) => context.on("weberror", (report) => errors.push(report.error().message)));
  });
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    assert.deepEqual(errors.splice(0), []);
  });
  after(() => Promise.all([browser.close(), server.close()]));

  /**
   * Opens the first screen. Beyond the options of `visit`: `init` runs in the page first, and `paused` stops its clock.
   * Motion is reduced unless a test says otherwise, as each tap waits for things to stand still.
   */
  async function open({ init = [], paused = false, hurried = !paused, ...options } = {}) {
    async function prepare(context) {
      if (paused) await context.clock.install({ time: 0 });
      for (const script of [paused ? renumberTimers : [], init, painted ? [] : makeTransparent].flat())
        await context.addInitScript(script);
      await options.prepare?.(context);
    }
    const device = { reducedMotion: "reduce", ...options.device };
    const page = await visit(browser, server.url, { ...options, hurried, device, prepare });
    if (paused) await page.clock.pauseAt(3_600_000);
    return page;
  }

  /** Goes on with `record`, up to the first question for a person. */
  async function sitDown(record, options = {}) {
    const page = await open({ record, ...options });
    await page.getByTestId("resume").dispatchEvent("click");
    if (options.paused) {
      await page.clock.runFor(400);
      await runUntil(page, page.locator(ASKED));
    }
    await asked(page);
    return page;
  }

  return { open, sitDown };
}
