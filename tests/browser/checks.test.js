// The checks that other tests rely on can fail: each finds a fault that is planted for it.
import assert from "node:assert/strict";
import { after, before, test } from "node:test";
import { launch, TABLET } from "./support/chromium.js";
import { exposeToHitTests, flaws } from "./support/flaws.js";

let browser;
before(async () => (browser = await launch()));
after(() => browser.close());

async function flawsIn(t, html) {
  const page = await browser.newPage(TABLET);
  t.after(() => page.close());
  await page.setContent(`<!doctype html><body style="margin: 0; padding: 20px">${html}</body>`);
  await page.evaluate(exposeToHitTests);
  return page.evaluate(flaws, { names: [], mayScroll: false });
}

const TEXT = "<p>Doubloons</p>";
const CORNER = "position: fixed; left: 0; top: 0; width: 200px; height: 200px";

test("plain text has no flaw", async (t) => assert.deepEqual(await flawsIn(t, TEXT), []));

for (const [flaw, html] of Object.entries({
  "there is no text": "<p hidden>Doubloons</p>",
  "is too small": `<div style="font-size: 13px">${TEXT}</div>`,
  breaks: `<div style="width: 30px; overflow-wrap: anywhere">${TEXT}</div>`,
  "is cut off": `<div style="width: 30px; overflow: hidden">${TEXT}</div>`,
  "spills out": `<div style="width: 30px; background: red">${TEXT}</div>`,
  "is off the screen": `<div style="position: fixed; left: -30px">${TEXT}</div>`,
  "is covered": `${TEXT}<div style="${CORNER}; background: red"></div>`,
  "runs into": `<div style="${CORNER}">${TEXT}</div><div style="${CORNER}">${TEXT}</div>`,
  "is too wide": `<div style="width: 2000px">${TEXT}</div>`,
  scrolls: `<div style="height: 2000px">${TEXT}</div>`,
})) {
  test(`the layout check finds "${flaw}"`, async (t) => assert.match((await flawsIn(t, html)).join(), RegExp(flaw)));
}
