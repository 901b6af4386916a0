// Passing the tablet: a secret is in the page only while its owner has asked for it.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { choose, handShown, labels, logLines, play, prompt, reload, tap } from "./support/players.js";
import { CASES, HANDS, opening, recorded, recordedCase, withFind } from "./support/situations.js";
import { useSite } from "./support/suite.js";
import { tapTwice } from "./support/touches.js";

const { sitDown } = useSite();

const secrets = (page) => page.locator("[data-secret]").count();
const stash = (page) => labels(page.getByTestId("stash").getByRole("img"));
const stepCount = async (page) => (await savedGame(page)).steps.length;
const TWO_HAVE_CHOSEN = [{ morning: 2 }, { play: "gold/gold" }, { play: "powder/gold" }];

/** All that is in the page, hidden or not, at the table and in the panels that anybody may open. */
async function everything(page) {
  const markup = () =>
    page.evaluate(() => document.querySelector("main").outerHTML + document.querySelector("dialog").innerHTML);
  const pages = [await markup(), await logLines(page)];
  await page.locator(".player .heading").first().tap();
  pages.push(await markup());
  await tap(page, "close", "menu", "in-words");
  return [...pages, await markup()];
}

async function look(page, name) {
  await tap(page, "look");
  await page.getByTestId("who-looks").getByRole("button", { name }).tap();
  await page.getByTestId("handover").waitFor();
}

describe("a hand", () => {
  test("shows only between its owner's hand-over and their choice, with the table in view throughout", async () => {
    const page = await sitDown(opening());
    for (const [seat, name] of ["Anne", "Mary", "John"].entries()) {
      assert.match(await page.getByTestId("handover").textContent(), RegExp(`Pass to ${name}`));
      assert.equal(await secrets(page), 0);
      for (const part of [".crew", ".chart"]) await page.locator(part).tap({ trial: true });
      await takeDevice(page);
      assert.deepEqual(await handShown(page), HANDS[seat].toSorted());
      await choose(page);
      await asked(page);
    }
    assert.equal(await secrets(page), 0);
  });

  test("is gone after a reload, and so is the selected card", async () => {
    const page = await sitDown(opening());
    await takeDevice(page);
    await page.locator(".hand .card").first().tap();
    await reload(page);
    assert.equal(await prompt(page), "Anne, take the device");
    assert.equal(await secrets(page), 0);
    await takeDevice(page);
    assert.equal(await page.locator(".hand [aria-pressed=true]").count(), 0);
  });

  test("is gone after leaving the table and coming back", async () => {
    const page = await sitDown(opening());
    await takeDevice(page);
    await tap(page, "menu", "leave");
    assert.equal(await secrets(page), 0);
    await tap(page, "resume");
    await page.getByTestId("handover").waitFor();
    assert.equal(await secrets(page), 0);
  });

  test("and the card chosen from it leave no trace in the page, its labels or the log", async () => {
    const seen = [];
    for (const hands of [HANDS, HANDS.toReversed()]) {
      const page = await sitDown(opening([], hands));
      await takeDevice(page);
      await choose(page);
      await asked(page);
      seen.push(await everything(page));
    }
    assert.deepEqual(seen[0], seen[1]);
  });
});

test("through a round, whatever names an unplayed card or a face-down treasure is marked and private", async () => {
  const page = await sitDown(recorded("4p-1062"));
  let [glances, hands] = [0, 0];
  await play(page, async () => {
    const { unmarked, open, isPrivate, round } = await page.evaluate(() => {
      const telling = document.querySelectorAll(".hand .card:not(.pick), .mini, .find, .journey-end, .pin");
      const isPrivate = /pick a card$/.test(document.querySelector(".prompt h1").textContent);
      return {
        // In public, these two mark a lane.
        unmarked: [...telling].filter(
          (one) => !one.closest("[data-secret]") && (isPrivate || !one.matches(".journey-end, .pin")),
        ).length,
        open: document.querySelector("[data-secret]") !== null,
        isPrivate,
        round: document.querySelector(".round").textContent,
      };
    });
    assert.deepEqual({ unmarked, open }, { unmarked: 0, open: isPrivate });
    glances += 1;
    hands += Number(open);
    return round === "Round 11";
  });
  assert.ok(hands > 0 && hands < glances);
});

describe("a curse", () => {
  const riches = recorded("2p-1066");
  const cursed = withFind(riches, "+5", "-4");

  test("is offered alike to a winner with riches and to one with a curse", async () => {
    const seen = [];
    for (const record of [riches, cursed]) {
      const page = await sitDown(record);
      assert.equal(await prompt(page), "Anne, pick a reward");
      await choose(page, "Give a curse");
      await asked(page);
      assert.equal(await prompt(page), "Anne, take the device");
      await tap(page, "back");
      await asked(page);
      seen.push(await everything(page));
    }
    assert.deepEqual(seen[0], seen[1]);
  });

  test("that the winner does not have is denied in private, and another reward can be taken", async () => {
    const page = await sitDown(riches);
    await choose(page, "Give a curse");
    await takeDevice(page);
    assert.equal(await page.locator("[data-secret]", { hasText: "You have no curse to give" }).count(), 1);
    await tap(page, "back");
    assert.equal(await secrets(page), 0);
    await choose(page, "Take nothing");
    assert.deepEqual((await savedGame(page)).steps[riches.steps.length], { loot: "nothing" });
  });

  test("is picked in private and given unnamed, and its receiver is offered a look", async () => {
    const page = await sitDown(cursed);
    await choose(page, "Give a curse");
    await page.getByTestId("handover").waitFor();
    assert.equal(await secrets(page), 0);
    await takeDevice(page);
    assert.match(await page.locator(".hand[data-secret]").textContent(), /−4/);
    await choose(page);
    await asked(page);
    assert.deepEqual((await savedGame(page)).steps[cursed.steps.length], { loot: { give: "-4" } });
    assert.equal(await secrets(page), 0);
    const log = await logLines(page);
    assert.ok(log.includes("Anne gives Mary a curse."));
    assert.doesNotMatch(log.join() + (await labels(page.locator("[aria-label]"))).join(), /Curse −4/);

    await page.getByRole("button", { name: "Mary: see your treasure" }).tap();
    await takeDevice(page);
    assert.deepEqual(await stash(page), ["Curse −4"]);
  });
});

describe("a private look", () => {
  test("goes through a hand-over, shows that person's own cards, and stays in the log", async () => {
    const { record, position } = recordedCase("4p-1062");
    const page = await sitDown(record);
    await look(page, "Samuel");
    assert.equal(await prompt(page), "Samuel, take the device");
    assert.equal(await secrets(page), 0);
    await takeDevice(page);
    assert.deepEqual(await handShown(page), position.ships[3].hand.toSorted());
    assert.deepEqual((await stash(page)).sort(), ["Curse −3", "Riches +7"]);
    await tap(page, "hide");
    assert.equal(await secrets(page), 0);
    assert.equal(await prompt(page), "Mary, take the device");

    const line = "Samuel looks at their own cards.";
    assert.equal((await logLines(page)).at(-1), line);
    await reload(page);
    assert.equal((await logLines(page)).at(-1), line);
  });

  test("closes the hand that was open, which then needs a new hand-over", async () => {
    const page = await sitDown(opening(TWO_HAVE_CHOSEN));
    await takeDevice(page);
    await look(page, "Anne");
    assert.equal(await secrets(page), 0);
    await takeDevice(page);
    assert.deepEqual(await labels(page.locator(".hand .chosen")), ["2 gold, then 3 gold"]);
    await tap(page, "hide");
    assert.equal(await prompt(page), "John, take the device");
    assert.equal(await secrets(page), 0);
  });

  test("can be had in the middle of a battle", async () => {
    const page = await sitDown(recorded("3p-1025"));
    await look(page, "Anne");
    await takeDevice(page);
    await page.getByTestId("stash").waitFor();
    assert.deepEqual(await stash(page), ["Curse −4"]);
    await tap(page, "hide");
    assert.equal(await prompt(page), "Anne, how much powder?");
  });

  test("is offered to whoever finds a face-down treasure", async () => {
    // Once the four powers are out, whatever is found lies face down.
    const isPower = ({ find }) => /^[a-z]/.test(find ?? "");
    const [record] = CASES.filter(({ record }) => record.seats.length > 2).flatMap(({ record }) => {
      const late = (step, index) => step.find && record.steps.slice(0, index).filter(isPower).length === 4;
      const index = record.steps.findIndex(late);
      return index < 0 ? [] : [{ ...record, steps: record.steps.slice(0, index) }];
    });
    const page = await sitDown(record);
    const { find } = (await savedGame(page)).steps[record.steps.length];
    await play(page, () => page.getByTestId("battle").isHidden());
    assert.equal(await secrets(page), 0);
    const finder = (await logLines(page)).findLast((line) => line.includes("in the lair")).split(" ")[0];
    await page.getByRole("button", { name: `${finder}: see your treasure` }).tap();
    assert.equal(await prompt(page), `${finder}, take the device`);
    await takeDevice(page);
    assert.ok((await stash(page)).some((label) => label.endsWith(find.replace("-", "−"))));
    await tap(page, "hide");
    assert.equal(await page.getByRole("button", { name: `${finder}: see your treasure` }).count(), 0);
  });
});

describe("taps", () => {
  test("after the last secret choice, nothing is turned up until one tap on the table", async () => {
    const page = await sitDown(opening(TWO_HAVE_CHOSEN));
    await takeDevice(page);
    await choose(page);
    await asked(page);
    assert.equal(await prompt(page), "Everybody has picked");
    assert.equal(await secrets(page), 0);
    assert.doesNotMatch((await logLines(page)).join(), / plays /);
    await tap(page, "gather");
    await asked(page);
    assert.ok((await logLines(page)).includes("Anne plays 2 gold, then 3 gold."));
  });

  test("a double tap on the hand-over selects nothing, and one on a card does not play it", async () => {
    const page = await sitDown(opening(), { paused: true });
    const steps = await stepCount(page);
    await tapTwice(page, page.getByTestId("handover"));
    assert.equal(await prompt(page), "Anne, pick a card");
    assert.equal(await page.locator(".hand [aria-pressed=true]").count(), 0);
    assert.ok(await page.getByTestId("confirm").isDisabled());
    await tapTwice(page, page.locator(".hand .card").first());
    assert.equal(await page.locator(".hand [aria-pressed=true]").count(), 1);
    assert.equal(await stepCount(page), steps);
  });

  for (const [pace, gap] of [
    ["quick", 150],
    ["slow", 900],
  ]) {
    test(`a ${pace} second tap on "confirm" does not open the next hand`, async () => {
      const page = await sitDown(opening(), { paused: true });
      await tapTwice(page, page.getByTestId("handover"));
      await page.locator(".hand .card").first().tap();
      await tapTwice(page, page.getByTestId("confirm"), { gap });
      assert.equal(await prompt(page), "Mary, take the device");
      assert.equal(await secrets(page), 0);
    });
  }

  test("a double tap on the attacker's roll does not roll for the defender too", async () => {
    const record = recorded("3p-1049");
    // Random bytes that are all alike roll no star, which would end the battle.
    const init = () => (crypto.getRandomValues = (bytes) => bytes.fill(0x40));
    const page = await sitDown({ ...record, steps: [...record.steps, { attack: 1 }] }, { paused: true, init });
    await tapTwice(page, page.getByTestId("confirm"));
    assert.equal(await prompt(page), "Mary, how much powder?");
    assert.equal(await stepCount(page), record.steps.length + 3);
  });
});
