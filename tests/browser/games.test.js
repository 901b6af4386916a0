// Setting a table, making choices, and playing through to the scores.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { choose, labels, playToTheEnd, prompt, setUpTable, shelved, tap } from "./support/players.js";
import { opening, recorded, recordedCase } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const isFaceDown = (treasure) => /^[+-]/.test(treasure);
const sum = (numbers) => numbers.reduce((all, number) => all + Number(number), 0);

/** The rows of the results, from the top. */
function scores(page) {
  return page
    .getByTestId("results")
    .locator("tbody tr")
    .evaluateAll((rows) => {
      const plain = (element) => element.textContent.replace("−", "-");
      return rows.map((row) => ({
        name: row.querySelector(".name").textContent,
        space: Number(plain(row.cells[1])),
        gold: Number(plain(row.cells[2])),
        treasures: [...row.querySelectorAll(".find")].map(plain).sort(),
        total: Number(plain(row.cells[5])),
        winner: row.matches(".winner"),
      }));
    });
}

async function setSeats(page, count) {
  const names = page.getByRole("textbox");
  await names.first().waitFor();
  while ((await names.count()) < count) await tap(page, "add-seat");
  while ((await names.count()) > count) await page.locator(".seat .drop").last().tap();
}

describe("a whole game", () => {
  for (const [players, island, finish] of [
    [2, "jamaica", 15],
    [4, "tortuga", 12],
    [6, "tortuga", 12],
  ]) {
    test(`${players} people play on ${island} from the first screen to the scores by taps alone`, async () => {
      const page = await open();
      await setUpTable(page, "options-island", `island-${island}`, "options-done");
      await setSeats(page, players);
      await tap(page, "start");
      await playToTheEnd(page);

      const [rows, record] = [await scores(page), await savedGame(page)];
      assert.equal(rows.length, players);
      assert.deepEqual(rows.map(({ name }) => name).sort(), record.seats.map(({ name }) => name).sort());
      for (const row of rows) assert.equal(row.total, row.space + row.gold + sum(row.treasures));
      assert.ok(
        rows.some(({ space }) => space === finish),
        "somebody is home",
      );
      assert.ok(rows[0].winner && rows.every(({ total }) => total <= rows[0].total));
      // With two players, the Ghost Ship keeps some of what was found.
      if (players > 2) {
        const found = record.steps.map(({ find }) => find).filter(isFaceDown);
        assert.deepEqual(rows.flatMap(({ treasures }) => treasures).sort(), found.sort());
      }

      await page.reload();
      await tap(page, "resume");
      await asked(page);
      assert.deepEqual(await scores(page), rows, "the record alone leads to the same scores");
    });
  }
});

describe("the results", () => {
  for (const [id, what, verdict] of [
    ["4p-1014", "name the first ship home", /First to finish: Samuel, in round 21/],
    ["6p-1316", "explain a tie-break", /Tied on points with John, Mary wins by being further ahead/],
    ["2p-1563", "explain a shared win", /the win is shared/],
  ]) {
    test(`itemise each score and ${what}`, async () => {
      const { record, position } = recordedCase(id);
      const page = await sitDown(record);
      const rows = await scores(page);
      for (const [seat, { name }] of record.seats.entries()) {
        const ship = position.ships[seat];
        const gold = sum(ship.holds.map((hold) => (hold?.[0] === "gold" ? hold[1] : 0)));
        const treasures = ship.treasures.filter(isFaceDown).sort();
        const [space, winner] = [ship.score - gold - sum(treasures), position.winners.includes(seat)];
        assert.deepEqual(
          rows.find((row) => row.name === name),
          { name, space, gold, treasures, total: ship.score, winner },
        );
      }
      assert.match(await page.getByTestId("results").textContent(), verdict);
    });
  }

  test("lead to the final board and back, and to a rematch at the same table", async () => {
    const record = recorded("2p-1005");
    const page = await sitDown(record);
    await tap(page, "final-board");
    assert.equal(await prompt(page), "The race is over");
    assert.deepEqual(await page.locator(".player").first().locator(".hold").allTextContents(), [
      "5",
      "5",
      "2",
      "5",
      "1",
    ]);

    await tap(page, "to-results", "rematch");
    await page.getByTestId("handover").waitFor();
    const rematch = await savedGame(page);
    assert.deepEqual(rematch.seats, record.seats);
    assert.equal(rematch.options.reshuffle_last_card, true);
    assert.deepEqual(new Set(rematch.steps.flatMap(Object.keys)), new Set(["captain", "draw"]));
    assert.deepEqual(
      (await shelved(page)).map((text) => JSON.parse(text).steps),
      [record.steps],
    );
  });
});

describe("the first screen", () => {
  test("starts a game in one tap", async () => {
    const page = await open();
    await tap(page, "start");
    await page.getByTestId("handover").waitFor();
    const { seats, steps } = await savedGame(page);
    assert.equal(await prompt(page), `${seats[steps[0].captain].name}, take the device`);
  });

  test("seats two to six, each with a ship of their own", async () => {
    const page = await open();
    await setUpTable(page);
    await setSeats(page, 2);
    assert.equal(await page.locator(".seat .drop:enabled").count(), 0);
    await setSeats(page, 6);
    assert.equal(await page.getByTestId("add-seat").count(), 0);
    await page.locator(".seat .sails").first().tap();
    await tap(page, "start");
    assert.equal(new Set((await savedGame(page)).seats.map(({ colour }) => colour)).size, 6);
  });

  test("sets names, ships, bots and options, and remembers them", async () => {
    const page = await open();
    await setUpTable(page);
    await setSeats(page, 2);
    await page.getByLabel("Name of player 1").clear();
    await page.getByLabel("Name of player 1").pressSequentially("Grace");
    await page.getByLabel("Name of player 2").fill("Zheng");
    await page.getByLabel("Ship of Grace: red").tap();
    await page.getByLabel("Who plays Zheng").selectOption({ label: "Bot: Deckhand" });
    await tap(page, "options-house-rules");
    await page.getByLabel("Race the Ghost Ship").tap();
    await page.getByLabel("Shuffle in the last card").tap();
    await tap(page, "close", "start");
    await asked(page);

    const table = {
      seats: [
        { name: "Grace", colour: "yellow" },
        { name: "Zheng", colour: "red", bot: "deckhand" },
      ],
      options: { ghost_ship: false, reshuffle_last_card: true },
    };
    const tableOf = ({ seats, options }) => ({ seats, options });
    assert.deepEqual(tableOf(await savedGame(page)), table);
    assert.deepEqual(await page.locator(".player .name").allTextContents(), ["Grace", "Zheng"]);

    await page.reload();
    await page.getByTestId("lineup").waitFor();
    assert.deepEqual(await page.getByTestId("lineup").locator(".name").allTextContents(), ["Grace", "Zheng"]);
    await tap(page, "start");
    assert.deepEqual(tableOf(await savedGame(page)), table);
  });
});

describe("a choice", () => {
  const stepAfter = async (page, record) => (await savedGame(page)).steps[record.steps.length];
  const hold = (page, seat, index) => page.locator(".player").nth(seat).locator(".hold").nth(index);

  test("of the dice's order is the Captain's", async () => {
    const record = opening();
    const page = await sitDown(record);
    await takeDevice(page);
    await tap(page, "swap");
    await choose(page, "+3 food, +2 powder");
    const { steps } = await savedGame(page);
    assert.deepEqual(steps.slice(record.steps.length), [{ morning: 3 }, { play: "food/powder" }]);
  });

  test("of where to sail can be made on the chart", async () => {
    const record = recorded("2p-1000");
    const index = record.steps.findIndex((step) => step.sail === 45);
    const page = await sitDown(recorded("2p-1000", index));
    assert.equal(await prompt(page), "Mary, steer the Ghost Ship");
    await page.locator(".spaces .space").nth(45).tap();
    assert.equal((await savedGame(page)).steps.length, index, "the tap only selects");
    await tap(page, "confirm");
    assert.deepEqual((await savedGame(page)).steps[index], { sail: 45 });
  });

  test("of what to throw overboard can be made on the hold", async () => {
    const record = recorded("2p-1096");
    const page = await sitDown(record);
    assert.equal(await prompt(page), "Anne, dump a hold");
    await hold(page, 0, 3).tap();
    await tap(page, "confirm");
    assert.deepEqual(await stepAfter(page, record), { dump: 3 });
  });

  test("of a reward can be made on the loser's hold", async () => {
    const record = recorded("2p-1066");
    const page = await sitDown(record);
    await hold(page, 1, 3).tap();
    await tap(page, "confirm");
    assert.deepEqual(await stepAfter(page, record), { loot: { hold: 3 } });
  });

  test("of how to pay starts from a proposal, which a tap on a hold changes", async () => {
    const record = recorded("4p-1086");
    const options = { settings: { ask_split: true } };
    const accepting = await sitDown(record, options);
    assert.match(await prompt(accepting), /^Samuel, pay \d gold$/);
    await tap(accepting, "confirm");
    const proposal = (await stepAfter(accepting, record)).pay;

    const changing = await sitDown(record, options);
    await hold(changing, 3, 4).tap();
    await tap(changing, "confirm");
    const { pay } = await stepAfter(changing, record);
    assert.equal(pay[4], proposal[4] + 1);
    assert.equal(sum(pay), sum(proposal));
  });

  test("of gunpowder is any amount, and the battle shows both sides' gunpowder, dice and sums", async () => {
    const record = recorded("3p-1025");
    const page = await sitDown(record);
    const less = page.getByLabel("Less powder");
    while (await less.isEnabled()) await less.tap();
    await page.getByLabel("More powder").tap();
    await page.getByLabel("More powder").tap();
    await tap(page, "confirm");
    assert.deepEqual(await stepAfter(page, record), { powder: [0, 0, 2, 0, 0, 0] });

    const steps = [...record.steps, { powder: [0, 0, 5, 0, 0, 0] }, { die: "8" }];
    const won = await sitDown({ ...record, steps });
    const sides = await won.getByTestId("battle").locator(".side p").allTextContents();
    assert.deepEqual(
      sides.map((side) => side.replaceAll(" ", "")),
      ["0+10=10", "5+8=13"],
    );
    assert.equal(await won.getByTestId("battle").locator("h2").textContent(), "Anne wins!");
    assert.ok((await labels(won.locator(".dock .pick"))).includes("Take nothing"));
  });
});
