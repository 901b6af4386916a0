// Seeing before choosing: previews, odds, explanations and undo.
import assert from "node:assert/strict";
import { test } from "node:test";
import { savedGame, takeDevice } from "./support/game.js";
import { closePanel, shows } from "./support/players.js";
import { QUESTIONS, fault, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { sitDown } = useSite();

const GAME = "6p-1010";
const card = (page, name) => page.locator(".hand").getByRole("button", { name });
const line = (page) => page.locator(".prompt p");

async function details(page) {
  await page.getByRole("button", { name: "Details", exact: true }).click();
  return page.getByTestId("preview").innerText();
}

async function select(page, name) {
  await card(page, name).click();
  await card(page, name).and(page.locator("[aria-pressed=true]")).waitFor();
}

async function openCards(steps) {
  const page = await sitDown(recorded(GAME, steps));
  await takeDevice(page);
  return page;
}

test("a selected card shows its route, its end and one line, has the holds a tap away, and plays nothing", async () => {
  const page = await openCards(24);
  const saved = await savedGame(page);
  assert.equal(await page.locator(".journey-end, .route").count(), 0);
  await select(page, /^5 ahead, \+2 food/);
  assert.equal(await page.locator(".route").count(), 1);
  assert.equal(await page.locator(".journey-end").getAttribute("data-space"), "5");
  assert.match(await line(page).innerText(), /Pay 3 gold\. Load 2 food\.$/);
  assert.equal(await page.locator(".stowage").count(), 0);
  assert.match(await details(page), /Port \(3 gold\).*Pay 3 gold.*Load 2 food.*Then it is \d+ spaces to the finish/s);
  assert.equal(await page.locator(".stowage").getAttribute("aria-label"), "Holds afterwards: 3 food and 2 food");
  assert.notEqual(await page.getByTestId("preview").getAttribute("data-secret"), null);
  await closePanel(page);
  assert.equal(await page.locator(".hand [aria-pressed=true]").count(), 1);
  assert.deepEqual(await savedGame(page), saved);
});

test("swapping the dice changes the preview, and the game takes them as swapped", async () => {
  const page = await openCards(20);
  await select(page, /^\+5 food, 2 ahead/);
  await shows(line(page), "Load 5 food. Pay 3 food.");
  await page.getByTestId("swap").click();
  await card(page, /^\+2 food, 5 ahead/).waitFor();
  await shows(line(page), "Load 2 food. Pay 3 gold.");
  await page.getByTestId("confirm").click();
  await page.getByTestId("handover").waitFor();
  assert.deepEqual((await savedGame(page)).steps.slice(20), [{ morning: 2 }, { play: "food/forward" }]);
});

/** The parts of the selected card and its preview that are painted in the colour of harm. */
const red = (page) =>
  page.evaluate(() =>
    [...document.querySelectorAll("[aria-pressed=true] .mark, .pin, .route")]
      .filter((part) => {
        const { backgroundColor, stroke } = getComputedStyle(part);
        return [backgroundColor, stroke].includes("rgb(163, 22, 26)");
      })
      .map((part) => part.classList[0]),
  );

test("a card warns of a battle, which is not red", async () => {
  const page = await openCards(46);
  await select(page, /^3 back, 3 ahead.*Battle!/);
  await shows(line(page), "Battle with ");
  assert.ok((await page.locator(".pin [href='#battle']").count()) > 0);
  assert.deepEqual(await red(page), []);
});

test("a card warns of a price that may not be paid, and shows the fall-back unlike a move and not in red", async () => {
  const page = await openCards(45);
  await select(page, /^3 back, 3 ahead/);
  assert.doesNotMatch(await line(page).innerText(), /cannot pay/i);

  const poor = await openCards(89);
  await select(poor, /^2 ahead, \+6 food/);
  // He has no gold, but may yet win some in a battle.
  await shows(line(poor), "Maybe you cannot pay 5 gold.");
  assert.deepEqual(await red(poor), []);
  const dashes = (selector) => poor.locator(selector).evaluate((path) => getComputedStyle(path).strokeDasharray);
  assert.notEqual(await dashes(".route.fall-back"), await dashes(".route:not(.fall-back)"));
  assert.match(await details(poor), /5 gold short \(maybe\).*Fall back \(maybe\)/s);
});

test("a card warns in red of a hold that must be dumped", async () => {
  const page = await openCards(43);
  await select(page, /^\+3 powder, \+3 food.*You must dump a hold!/);
  await shows(line(page), "Dump a hold.");
  assert.deepEqual(await red(page), ["pin", "mark"]);
});

/** A small phone in the language with the longest words. */
const onAPhone = (name, settings) =>
  sitDown(fault(name), {
    settings: { language: "de", ...settings },
    device: { viewport: { width: 375, height: 553 } },
  });

/** Runs in the page: the numbers of those spaces that are not whole on the chart, or have something over them. */
function outOfSight(numbers) {
  const chart = document.querySelector(".waters").getBoundingClientRect();
  return numbers.filter((number) => {
    const space = document.querySelectorAll(".space")[number];
    const { left, top, right, bottom } = space.getBoundingClientRect();
    const isOnIt = left >= chart.left && top >= chart.top - 1 && right <= chart.right && bottom <= chart.bottom + 1;
    return !isOnIt || !space.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2));
  });
}

/** Runs in the page: for each pin, the space that it is about and the space that it is nearest to. */
function pinned() {
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const spaces = [...document.querySelectorAll(".space")].map(middle);
  return [...document.querySelectorAll(".pins")].map((pins) => {
    const [x, y] = middle(pins);
    const distances = spaces.map(([spaceX, spaceY]) => Math.hypot(x - spaceX, y - spaceY));
    return [Number(pins.dataset.space), distances.indexOf(Math.min(...distances))];
  });
}

const marked = (page) => page.locator("[data-space]").evaluateAll((all) => all.map((it) => Number(it.dataset.space)));

test("a small phone says whom a card fights and what it pays", async () => {
  const page = await onAPhone("phone-no-notes", { large_text: true });
  await takeDevice(page);
  await select(page, /^1 vor, 4 zurück/);
  assert.match(await line(page).innerText(), /Schlacht gegen \p{L}+.*3 Gold zahlen/u);
  assert.ok(await line(page).isVisible());
  assert.deepEqual(await page.evaluate(outOfSight, await marked(page)), []);
});

test("a pin stands at its space, and a small phone has every end of a card in sight", async () => {
  const page = await onAPhone("phone-preview", { large_text: true });
  await takeDevice(page);
  await select(page, /^4 vor, 5 vor/);
  const pins = await page.evaluate(pinned);
  assert.ok(pins.length > 1);
  for (const [about, nearest] of pins) assert.equal(nearest, about);
  const spaces = await marked(page);
  assert.ok(spaces.includes(9) && spaces.includes(11));
  assert.deepEqual(await page.evaluate(outOfSight, spaces), []);
});

test("a small phone has every landing of a fall-back in sight", async () => {
  const page = await onAPhone("fallback-same-label", { large_text: true });
  const landings = [22, 25, 33];
  assert.deepEqual(await page.evaluate(outOfSight, landings), []);
  for (const way of [/^10 Felder zurück/, /^8 Felder zurück/, /^2 Felder zurück/]) {
    await select(page, way);
    assert.deepEqual(await page.evaluate(outOfSight, landings), []);
  }
});

test("three people with new treasures share one reminder, which leaves the chart in sight", async () => {
  const page = await onAPhone("reminders-cover-chart");
  const reminder = page.getByTestId("look-offer");
  assert.equal(await reminder.locator(".i").count(), 3);
  const [own, chart] = await Promise.all([reminder, page.locator(".waters")].map((part) => part.boundingBox()));
  assert.ok(own.width * own.height < (chart.width * chart.height) / 5);
  await reminder.click();
  await page.getByTestId("who-looks").getByRole("button", { name: "Jürgen" }).click();
  await shows(page.getByTestId("handover"), "Jürgen");
});

for (const [width, height] of [
  [1180, 700],
  [1024, 658],
]) {
  test(`a hint with a preview leaves the whole track in sight at ${width}×${height}`, async () => {
    const device = { viewport: { width, height } };
    const page = await sitDown(QUESTIONS.cards, { settings: { language: "de" }, device });
    await takeDevice(page);
    await page.getByTestId("hint").click();
    await page.getByTestId("others").click();
    await page.locator(".others").waitFor();
    assert.deepEqual(await page.evaluate(outOfSight, [...Array(50).keys()]), []);
  });
}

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
  const fewer = page.getByRole("button", { name: "Less powder" });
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
    [rival.locator(".hold").nth(1), "Hold 2: 1 food. You pay food to stop on a sea space."],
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
  assert.doesNotMatch(await page.getByTestId("confirm").getAttribute("aria-label"), /cannot be undone/);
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
    assert.match(await confirm.getAttribute("aria-label"), /cannot be undone/);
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
  assert.match(await page.getByTestId("recap").innerText(), new RegExp(`${name} cannot pay`));
});
