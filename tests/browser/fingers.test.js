// Fingers that rest, come late or are the wrong ones. The guard's timing is tested in src/app/tests/fingers.rs.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fingersOn, middleOf } from "./support/flat.js";
import { savedGame } from "./support/game.js";
import { enter, pass, SCENES, TOURING } from "./support/scenes.js";
import { fault } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

const MARGIN = { x: 3, y: 3 };
const TAKE = "[data-testid=handover] button";
const id = (name) => `[data-testid=${name}]`;
const has = async (page, selector) => (await page.locator(selector).count()) > 0;

/** Goes to a scene, and gives a way to tap there and let the page settle. */
async function at(scene, device) {
  const page = await open({ ...TOURING, device });
  await enter(page, scene);
  const fingers = await fingersOn(page);
  async function tap(place, wait = 450) {
    await fingers.tap({ 1: place });
    await pass(page, wait);
  }
  return { page, fingers, tap };
}

test("with a finger resting on the margin, taps work on the first screen and in its panels", async () => {
  const { page, fingers, tap } = await at({ shows: "start" });
  await fingers.press({ 9: MARGIN });
  await tap(id("setup"));
  await tap(".seat input");
  assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
  await tap(id("options-house-rules"));
  const before = await page.getByRole("switch").first().getAttribute("aria-checked");
  await tap("[role=switch]");
  assert.notEqual(await page.getByRole("switch").first().getAttribute("aria-checked"), before);
  await tap(id("close"));
  await tap(id("start"));
  assert.ok(await has(page, TAKE));
});

test("with a finger resting on the margin, a card is played and a treasure turned over", async () => {
  const { page, fingers, tap } = await at(SCENES["hand-over"]);
  const { steps } = await savedGame(page);
  await fingers.press({ 9: MARGIN });
  for (const place of [TAKE, ".options button", id("confirm")]) await tap(place);
  assert.equal((await savedGame(page)).steps.length, steps.length + 2);
  await fingers.lift();

  await enter(page, SCENES.count);
  const turned = await page.locator(".find").count();
  await fingers.press({ 9: MARGIN });
  await tap(id("turn-over"), 10);
  assert.equal(await page.locator(".find").count(), turned + 1);
});

test("while somebody holds the dice, another finger opens the menu", async () => {
  const { page, fingers, tap } = await at(SCENES.throw);
  await fingers.press({ 9: ".throw" });
  await tap(id("menu"));
  assert.ok(await has(page, "dialog[open]"));
});

test("a finger that slides in company is no tap", async () => {
  const { page, fingers } = await at(SCENES["hand-over"]);
  const start = await middleOf(page, TAKE);
  await fingers.press({ 9: MARGIN, 1: start });
  await fingers.slide({ 1: { ...start, x: start.x + 40 } });
  await fingers.lift();
  assert.ok(await has(page, TAKE));
});

const CARD_SELECTED = { record: fault("handover"), path: ["resume", TAKE, ".options button"], shows: "confirm" };

test("a second Enter opens no hand, and Tab then leads to the hand-over", async () => {
  const { page } = await at(CARD_SELECTED);
  await page.getByTestId("confirm").press("Enter");
  await pass(page, 700);
  await page.keyboard.press("Enter");
  assert.ok(!(await has(page, "[data-secret]")));
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  assert.ok(await has(page, "[data-secret]"));
});

test("on a phone, a late second tap a little higher opens no hand", async () => {
  const { page, tap } = await at(CARD_SELECTED, { viewport: { width: 390, height: 664 } });
  const { x, y, width } = await page.getByTestId("confirm").boundingBox();
  await tap({ x: x + width / 2, y: y + 1 }, 700);
  await tap({ x: x + width / 2, y: y - 7 });
  assert.deepEqual([await has(page, TAKE), await has(page, "[data-secret]")], [true, false]);
});

test("Hide covers a hand that the wrong person has opened", async () => {
  const { page, tap } = await at(CARD_SELECTED);
  await tap(id("hide-hand"));
  assert.deepEqual([await has(page, TAKE), await has(page, "[data-secret]")], [true, false]);
});

test("the bar in Undo gets shorter until Undo goes", async () => {
  const path = ["resume", "gather", (page) => pass(page, 10_000), ".options button"];
  const { page, tap } = await at({
    record: fault("undo-window"),
    settings: { speed: "normal" },
    path,
    shows: "confirm",
  });
  const length = async () => (await page.getByTestId("time-left").boundingBox()).width;
  await tap(id("confirm"), 100);
  const atFirst = await length();
  await pass(page, 2000);
  assert.ok((await length()) < 0.6 * atFirst);
  await pass(page, 900);
  assert.ok(!(await has(page, id("undo"))));
});
