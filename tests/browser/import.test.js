// Games as files and as links: out, in, and refused.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { asked, savedGame, takeDevice } from "./support/game.js";
import { choose, download, importFile, logLines, prompt, shelved, stored, tap } from "./support/players.js";
import { fragment, opening, QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite();

const UNFINISHED = recorded("3p-1025");
const FINISHED = recorded("2p-1006");
const IN_PROGRESS = opening();
const MAX_BYTES = 5_000_000;

async function assertOpened(page, record, shelf = [IN_PROGRESS]) {
  await asked(page);
  const { seats, steps } = await savedGame(page);
  assert.deepEqual({ seats, steps }, { seats: record.seats, steps: record.steps });
  assert.deepEqual(
    (await shelved(page)).map((text) => JSON.parse(text).steps),
    shelf.map((game) => game.steps),
  );
}

async function paste(page, text) {
  await tap(page, "shelf");
  await page.getByTestId("paste").fill(text);
  await tap(page, "open-pasted");
}

/** Has each input refused with its cause, and with no change to what is stored. */
async function assertRefused(page, offer, inputs) {
  const before = await stored(page);
  for (const [input, cause] of inputs) {
    await offer(page, input);
    assert.match(await page.getByTestId("refusal").textContent(), cause);
    await tap(page, "close");
    assert.deepEqual(await stored(page), before);
  }
}

describe("a file", () => {
  test("of an unfinished game comes with a warning, and opens elsewhere at the same decision", async () => {
    const page = await sitDown(UNFINISHED);
    await tap(page, "menu", "share");
    assert.match(await page.getByTestId("share-warning").textContent(), /everybody’s cards/);
    const elsewhere = await open({ record: IN_PROGRESS });
    await importFile(elsewhere, await download(page));
    await assertOpened(elsewhere, UNFINISHED);
    assert.equal(await prompt(elsewhere), "Anne, how much powder?");
  });

  test("of a finished game opens at its results, and is exported with no warning", async () => {
    const page = await open({ record: IN_PROGRESS });
    await importFile(page, FINISHED);
    await page.getByTestId("results").waitFor();
    await assertOpened(page, FINISHED);
    await tap(page, "menu", "share");
    assert.deepEqual(JSON.parse(await download(page)).steps, FINISHED.steps);
    assert.equal(await page.getByTestId("share-warning").count(), 0);
  });

  test("has a name of its own for each game, also of the same players", async () => {
    const page = await open();
    const names = new Set();
    for (let games = 0; games < 2; games++) {
      await tap(page, "start", "menu", "share");
      const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "download")]);
      assert.match(file.suggestedFilename(), /^jamaica-[\w-]+\.json$/);
      names.add(file.suggestedFilename());
      await tap(page, "close", "menu", "leave");
    }
    assert.equal(names.size, 2);
  });

  test("with a byte-order mark, CRLF, tabs, other key order and extra fields reads like a clean one", async () => {
    const seats = UNFINISHED.seats.map((seat) => ({ parrot: true, ...seat }));
    const odd = Object.fromEntries(Object.entries({ ...UNFINISHED, seats, comment: { by: "me" } }).reverse());
    const text = `\ufeff${JSON.stringify(odd, null, "\t")}\n`.replaceAll("\n", "\r\n");
    const page = await open({ storage: { "jamaica.game": text } });
    await tap(page, "resume");
    await asked(page);
    assert.equal((await stored(page))["jamaica.game"], text, "only looking at a save leaves it as it is");
    await tap(page, "confirm");
    const { seats: seated, steps } = await savedGame(page);
    assert.deepEqual([seated, steps.slice(0, UNFINISHED.steps.length)], [UNFINISHED.seats, UNFINISHED.steps]);
    assert.deepEqual(await shelved(page), []);
    const other = await open();
    await importFile(other, text);
    await assertOpened(other, UNFINISHED, []);
  });

  test("of an earlier state of the game in progress asks which to go on with", async () => {
    const page = await open({ record: QUESTIONS.lane });
    await importFile(page, recorded("6p-1010", 24));
    await tap(page, "keep-own");
    await assertOpened(page, QUESTIONS.lane, []);
  });

  test("that is no good gets a message that names the cause, and changes nothing", async () => {
    const then = (step) => ({ ...UNFINISHED, steps: [...UNFINISHED.steps, step] });
    await assertRefused(await open({ record: IN_PROGRESS }), importFile, [
      ["<html>", /not JSON/],
      [{ ...UNFINISHED, version: 2 }, /newer version.*2/],
      [then({ powder: [0, 0, 6, 0, 0, 0] }), /step 21 breaks the rules: those holds do not have those tokens/],
    ]);
  });

  test("with an illegal step can be played on from before that step", async () => {
    const page = await open({ record: IN_PROGRESS });
    await importFile(page, { ...UNFINISHED, steps: [...UNFINISHED.steps, { sail: 1 }] });
    await tap(page, "salvage");
    await assertOpened(page, UNFINISHED);
  });
});

describe("a link", () => {
  test("opens the game on another device, once, and shelves the game that was there", async () => {
    const page = await sitDown(UNFINISHED);
    await tap(page, "menu", "share");
    const link = await page.getByTestId("link").inputValue();
    assert.equal(link.split("#")[0], page.url());

    const device = (await open({ record: IN_PROGRESS })).context();
    const elsewhere = await device.newPage();
    await elsewhere.goto(link);
    await assertOpened(elsewhere, UNFINISHED);
    await tap(elsewhere, "confirm");
    await asked(elsewhere);
    const playedOn = await savedGame(elsewhere);
    await elsewhere.reload();
    await tap(elsewhere, "resume");
    await assertOpened(elsewhere, playedOn);
  });

  test("shows a finished game, also when it is entered in a tab that is playing", async () => {
    const page = await sitDown(IN_PROGRESS);
    await page.goto(page.url() + fragment(JSON.stringify(FINISHED)));
    await page.getByTestId("results").waitFor();
    await assertOpened(page, FINISHED);
  });

  test("can be pasted, even as a mail program has wrapped it", async () => {
    const page = await open({ record: IN_PROGRESS });
    const link = page.url() + fragment(JSON.stringify(UNFINISHED));
    await paste(page, ` <${link.slice(0, 78)}\n${link.slice(78)}> `);
    await assertOpened(page, UNFINISHED);
  });

  test("that is pasted opens with Enter, and an empty field gets a plain message on the shelf", async () => {
    const page = await open({ record: IN_PROGRESS });
    await tap(page, "shelf", "open-pasted");
    assert.equal(await page.getByTestId("refusal").textContent(), "Paste a link into the box first.");
    assert.ok(await page.getByTestId("current-game").isVisible());
    await page.getByTestId("paste").fill(page.url() + fragment(JSON.stringify(UNFINISHED)));
    await page.keyboard.press("Enter");
    await assertOpened(page, UNFINISHED);
  });

  for (const [mishap, mangle] of [
    ["added to", (link) => `${link}&fbclid=abc`],
    ["escaped", (link) => link.replace("=", "%3D")],
  ]) {
    test(`that an app has ${mishap} opens`, async () => {
      const first = await open({ record: IN_PROGRESS });
      const page = await first.context().newPage();
      await page.goto(first.url() + mangle(fragment(JSON.stringify(UNFINISHED))));
      await assertOpened(page, UNFINISHED);
      assert.equal(page.url(), first.url());
    });
  }

  test("to an earlier state of the game in progress asks which to go on with", async () => {
    const earlier = recorded("6p-1010", 24);
    const page = await open({ record: QUESTIONS.lane });
    const before = await stored(page);
    const follow = async () => {
      await page.goto(page.url() + fragment(JSON.stringify(earlier)));
      await page.getByTestId("old-link").waitFor();
      assert.deepEqual(await stored(page), before);
    };
    await follow();
    await tap(page, "keep-own");
    await assertOpened(page, QUESTIONS.lane, []);
    await follow();
    await tap(page, "open-link");
    await page.getByTestId("handover").waitFor();
    await assertOpened(page, earlier, [QUESTIONS.lane]);
  });

  test("that is cut short or holds no game is refused, pasted or followed", async () => {
    const page = await open({ record: IN_PROGRESS });
    const links = [
      [page.url() + fragment(JSON.stringify(UNFINISHED)).slice(0, -20), /link is damaged or cut short/],
      [page.url() + fragment("{}"), /not a Jamaica record/],
    ];
    await assertRefused(page, paste, links);
    await assertRefused(page, (tab, link) => tab.goto(link), links);
  });
});

describe("names", () => {
  const seated = (record, names) => ({ ...record, seats: names.map((name) => ({ name })) });

  test("in any script, empty, repeated or long are shown apart and saved as they came", async () => {
    const names = ["鄭一嫂", "السيدة الحرة", "Ζωή 🦜", "", "鄭一嫂", "ö".repeat(200)];
    const record = seated(recorded("6p-1034"), names);
    const page = await open();
    await importFile(page, record);
    await assertOpened(page, record, []);
    const shown = await page.locator(".player .name").allTextContents();
    assert.deepEqual(shown, [...names.slice(0, 3), "Pirate 4", "鄭一嫂 5", `${"ö".repeat(20)}…`]);
  });

  test("that look like markup or placeholders are shown as text", async () => {
    const names = ["<img src=x id=made>", '"><b id=made>&amp;', "{name} #game={n}"];
    const page = await open();
    const assertText = async (locator, text) => {
      assert.ok((await locator.textContent()).includes(text));
      assert.equal(await page.locator("#made").count(), 0);
    };
    await importFile(page, seated(opening(), names));
    for (const name of names) {
      await asked(page);
      await assertText(page.getByTestId("handover"), name);
      await takeDevice(page);
      await choose(page);
    }
    assert.deepEqual(
      (await logLines(page)).slice(-2),
      names.slice(1).map((name) => `${name} has picked a card.`),
    );
    await tap(page, "menu", "leave");
    await importFile(page, seated(FINISHED, names.slice(0, 2)));
    await assertText(page.getByTestId("results"), names[0]);
    await tap(page, "menu", "menu-shelf");
    await assertText(page.getByTestId("shelved-game"), names[1]);
  });
});

describe("the limits", () => {
  const padded = (bytes) => JSON.stringify(UNFINISHED).padEnd(bytes);
  const steps = (count) => JSON.stringify({ ...UNFINISHED, steps: Array(count).fill({ captain: 0 }) });

  test("let a record of exactly 5 MB in", async () => {
    const page = await open();
    await importFile(page, padded(MAX_BYTES));
    await assertOpened(page, UNFINISHED, []);
  });

  test("keep out one byte or one step more, in a file or unpacked from a link", async () => {
    const page = await open({ record: IN_PROGRESS });
    const inputs = [
      [padded(MAX_BYTES + 1), /larger than the limit of 5 MB/],
      [steps(100_001), /more than the limit of 100.?000 steps/],
      [steps(100_000), /step 1 breaks the rules/],
    ];
    await assertRefused(page, importFile, inputs);
    await assertRefused(page, (tab, text) => paste(tab, fragment(text)), inputs);
  });
});
