// Under the browser's Translate, which puts nodes of its own in the place of the page's texts.
import assert from "node:assert/strict";
import { test } from "node:test";
import { nextChoice } from "./support/autoplay.js";
import { takeDevice } from "./support/game.js";
import { shows } from "./support/players.js";
import { opening, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { sitDown } = useSite();

/** Runs in the page. As Chrome does, it replaces each text node by two nested `<font>`s, now and from now on. */
function translate() {
  function swap() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, script, style, svg, [translate=no]")) continue;
      const [outer, inner] = [document.createElement("font"), document.createElement("font")];
      inner.textContent = `⟦${text.data}⟧`;
      outer.append(inner);
      text.replaceWith(outer);
    }
  }
  swap();
  new MutationObserver(swap).observe(document.body, { subtree: true, childList: true, characterData: true });
}

/** Runs in the page: chance depends on how far the game is, so that two pages play the same one. */
function loadDice() {
  crypto.getRandomValues = (bytes) => {
    const { length } = JSON.parse(localStorage.getItem("jamaica.game")).steps;
    bytes.forEach((_, index) => (bytes[index] = length * 31 + index));
    return bytes;
  };
}

const words = (page) => page.locator("main").textContent();
const unmarked = (text) => text.replace(/[⟦⟧]/g, "");

test("through three rounds, a translated page says what an untranslated one says", async () => {
  const options = { paused: true, init: loadDice, settings: { speed: "fast" } };
  const pages = [await sitDown(opening(), options), await sitDown(opening(), options)];
  await pages[1].evaluate(translate);
  const both = (action) => Promise.all(pages.map(action));
  async function compare() {
    const [plain, translated] = await both(words);
    assert.equal(unmarked(translated), plain);
    assert.notEqual(translated, plain);
    return plain;
  }
  for (let steps = 0; !(await compare()).includes("Round 4"); steps++) {
    assert.ok(steps < 300, "the game is stuck");
    await both((page) => page.evaluate(`(${nextChoice})()?.click()`));
    await compare();
    await both((page) => page.clock.runFor(500));
  }
});

test("a warning shows, and goes again", async () => {
  const page = await sitDown(recorded("6p-1010", 43));
  await page.evaluate(translate);
  await takeDevice(page);
  await page.getByRole("button", { name: /^\+3 powder, \+3 food/ }).tap();
  await shows(page.getByTestId("prompt").locator("font"), /Dump a hold/);
  await page.getByTestId("confirm").tap();
  await page.getByTestId("prompt").filter({ hasNotText: "Dump a hold" }).waitFor();
});
