// One browser and one server for a file of tests, and a clean slate for each test.
import assert from "node:assert/strict";
import { after, afterEach, before } from "node:test";
import { launch } from "./chromium.js";
import { visit } from "./game.js";
import { serve } from "./server.js";
import { sitDown } from "./situations.js";

const BLANK = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1024 540"/>';

/** Motion is reduced unless a test says otherwise, as each click waits for things to stand still. */
const still = (options) => ({ ...options, device: { reducedMotion: "reduce", ...options?.device } });

/** Call it at the top of a test file. A test also fails if one of its pages throws. */
export function useSite() {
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

  return {
    visit: (options) => visit(browser, server.url, still(options)),
    sitDown: (record, options) => sitDown(browser, server.url, record, still(options)),
  };
}

/** Waits until an element has this text. */
export function shows(locator, text) {
  return locator.filter({ hasText: text }).first().waitFor();
}

/** Opens the menu, picks from one of its lists, and closes it. */
export async function changeSetting(page, setting, label) {
  await page.getByTestId("menu").click();
  await page.getByTestId(setting).getByRole("combobox").selectOption({ label });
  await closePanel(page);
}

export async function closePanel(page) {
  await page.getByTestId("close").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
}
