// Seeing before choosing: previews, odds, explanations and undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { savedGame, takeDevice } from "./support/game.js";
import { closePanel, shows } from "./support/players.js";
import { QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { sitDown } = useSite();

const GAME = "6p-1010";
const card = (page, name) => page.locator(".hand").getByRole("button", { name });
const callouts = (page) => page.locator(".callout").allInnerTexts();

async function select(page, name) {
  await card(page, name).click();
  await card(page, name).and(page.locator("[aria-pressed=true]")).waitFor();
}

async function openCards(steps) {
  const page = await sitDown(recorded(GAME, steps));
  await takeDevice(page);
  return page;
}

test("a selected card shows its route, its price and the holds afterwards, and plays nothing", async () => {
  const page = await openCards(24);
  const saved = await savedGame(page);
  assert.equal(await page.locator(".callout, .route").count(), 0);
  await select(page, /^5 ahead, \+2 food/);
  assert.equal(await page.locator(".route").count(), 1);
  assert.match((await callouts(page)).join(), /Pay 3 gold.*Load 2 food/s);
  assert.equal(await page.locator(".stowage").getAttribute("aria-label"), "Holds afterwards: 3 food and 2 food");
  assert.deepEqual(await savedGame(page), saved);
});

test("swapping the dice changes the preview, and the game takes them as swapped", async () => {
  const page = await openCards(20);
  await select(page, /^\+5 food, 2 ahead/);
  assert.match((await callouts(page)).join(), /Load 5 food.*Pay 3 food/s);
  await page.getByTestId("swap").click();
  await card(page, /^\+2 food, 5 ahead/).waitFor();
  assert.match((await callouts(page)).join(), /Load 2 food.*Pay 3 gold/s);
  await page.getByTestId("confirm").click();
  await page.getByTestId("handover").waitFor();
  assert.deepEqual((await savedGame(page)).steps.slice(20), [{ morning: 2 }, { play: "food/forward" }]);
});

test("a card warns of a battle", async () => {
  const page = await openCards(46);
  await select(page, /^3 back, 3 ahead/);
  await shows(page.getByTestId("prompt"), "Battle!");
  assert.match((await callouts(page)).join(), /Battle with /);
});

test("a card warns of a shortage, and shows the fall-back unlike a move", async () => {
  const page = await openCards(45);
  await select(page, /^3 back, 3 ahead/);
  assert.doesNotMatch((await callouts(page)).join(), /short/);

  const poor = await openCards(89);
  await select(poor, /^2 ahead, \+6 food/);
  await shows(poor.getByTestId("prompt"), "Morning: Battle possible. Shortage possible.");
  // He has no gold, but may yet win some in a battle.
  assert.match((await callouts(poor)).join(), /5 gold short\?.*Fall back to here\?/s);
  const dashes = (selector) => poor.locator(selector).evaluate((path) => getComputedStyle(path).strokeDasharray);
  assert.notEqual(await dashes(".route.fall-back"), await dashes(".route:not(.fall-back)"));
});

test("a card warns of cargo going overboard", async () => {
  const page = await openCards(43);
  await select(page, /^\+3 powder, \+3 food/);
  await shows(page.getByTestId("prompt"), "Cargo goes overboard!");
  assert.match((await callouts(page)).join(), /Dump a hold/);
});

/** The attacker's chances as the page words them, from the 36 pairs of faces. */
function odds(lead) {
  const numbers = [2, 4, 6, 8, 10];
  const margins = numbers.flatMap((own) => numbers.map((other) => own + lead - other));
  const count = (sign) => margins.filter((margin) => Math.sign(margin) === sign).length;
  const [win, tie, lose] = [6 + count(1), count(0), 5 + count(-1)].map((pairs) => Math.round((100 * pairs) / 36));
  return `${win}% win · ${tie}% tie · ${lose}% lose`;
}

test("the attacker sees the exact odds against no gunpowder and against all of it", async () => {
  const [ladyBeth, defenderHas] = [2, 3];
  const page = await sitDown(QUESTIONS.powder);
  const fewer = page.getByRole("button", { name: "Less gunpowder" });
  for (let fired = Number(await page.locator(".kegs").innerText()); fired >= 0; fired--) {
    await shows(page.locator(".kegs"), new RegExp(`^\\s*${fired}$`));
    const [none, all] = await page.getByTestId("odds").allTextContents();
    assert.match(none, new RegExp(`fires nothing\\s*${odds(fired + ladyBeth)}`));
    assert.match(all, new RegExp(`fires all 3\\s*${odds(fired + ladyBeth - defenderHas)}`));
    if (fired) await fewer.dispatchEvent("click");
  }
});

test("a tap explains a space, a hold, a power and a rival with their discards", async () => {
  const page = await sitDown(recorded(GAME, 86));
  const rival = page.locator(".player").nth(5);
  for (const [thing, words] of [
    [page.locator(".space").nth(21), "Stopping here costs 3 gold."],
    [page.locator(".space").nth(44), "Its treasure is gone."],
    [rival.locator(".hold").nth(1), "Hold 2: 1 food. Food pays for sea spaces."],
    [rival.locator(".power"), "Lady Beth. +2 in every battle."],
  ]) {
    await thing.tap();
    await shows(page.getByRole("dialog"), words);
    await closePanel(page);
  }
  await rival.locator(".heading").tap();
  await page.getByTestId("discards").waitFor();
  const discards = page.getByTestId("discards").getByRole("img");
  const names = await discards.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  assert.deepEqual(names.sort(), ["back, then ahead", "food, then ahead"]);
});

test("undo takes back a lane and its price, and no more", async () => {
  const page = await sitDown(recorded(GAME, 142), { settings: { speed: "slow" }, hurried: false });
  const saved = await savedGame(page);
  assert.equal(await page.getByTestId("undo").count(), 0);
  await select(page, /Inner lane/);
  assert.doesNotMatch(await page.getByTestId("confirm").getAttribute("aria-label"), /cannot be taken back/);
  await page.getByTestId("confirm").click();
  await page.getByTestId("undo").waitFor();
  assert.deepEqual((await savedGame(page)).steps[142], { sail: 14 });
  await page.getByTestId("undo").click();
  await card(page, /Outer lane/).waitFor();
  // A save spells out the options that the recorded game leaves to their defaults.
  assert.deepEqual(await savedGame(page), { ...saved, options: { ghost_ship: true, ...saved.options } });
  assert.equal(await page.getByTestId("undo").count(), 0);
});

test("a price pays itself, and a button lets the player share it out otherwise", async () => {
  const page = await sitDown(recorded(GAME, 93), {
    hurried: false,
    // The button is pressed from within, as it is on offer only for a moment.
    init: () => {
      const observer = new MutationObserver(() => {
        const repay = document.querySelector("[data-testid=repay]");
        if (!repay) return;
        observer.disconnect();
        window.paid = JSON.parse(localStorage.getItem("jamaica.game")).steps.at(-1);
        repay.click();
      });
      observer.observe(document, { childList: true, subtree: true });
    },
  });
  await page.getByTestId("gather").click();
  await shows(page.getByTestId("prompt"), "pay 5 gold");
  const { pay: proposed } = await page.evaluate("paid");
  await card(page, /^Hold 3: 5 gold/).click();
  await page.getByTestId("confirm").click();
  await page.waitForFunction(() => JSON.parse(localStorage.getItem("jamaica.game")).steps.length > 94);
  assert.equal((await savedGame(page)).steps[94].pay[2], proposed[2] + 1);
});

test("a tap that rolls a die or plays a card looks final, and cannot be undone", async () => {
  const lane = await sitDown(QUESTIONS.lane);
  await select(lane, /Inner lane/);
  assert.equal(await lane.locator(".confirm .lock").count(), 0);

  const cards = await openCards(24);
  await select(cards, /^5 ahead, \+2 food/);
  for (const page of [cards, await sitDown(QUESTIONS.powder)]) {
    const confirm = page.getByTestId("confirm");
    assert.ok(await confirm.locator(".lock").isVisible());
    assert.match(await confirm.getAttribute("aria-label"), /cannot be taken back/);
    const before = await page.getByTestId("prompt").innerText();
    await confirm.click();
    await page
      .getByTestId("prompt")
      .filter({ hasNotText: before.split("\n")[0] })
      .waitFor();
    assert.equal(await page.getByTestId("undo").count(), 0);
  }
});

test("whoever takes the device sees what befell their ship since their last card", async () => {
  const page = await sitDown(recorded(GAME, 89));
  const { name } = recorded(GAME).seats[3];
  await shows(page.getByTestId("recap"), `Since your last card, ${name}`);
  assert.match(await page.getByTestId("recap").innerText(), new RegExp(`Shortage! ${name} cannot pay`));
});
