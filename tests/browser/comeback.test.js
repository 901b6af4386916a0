// The logbook with its backup, and the daily race with its challenge.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { asked, savedGame } from "./support/game.js";
import { closePanel, importFile, playToTheEnd, shows, tap } from "./support/players.js";
import { recorded, withBots } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open } = useSite();

const named = (record, ...names) => ({
  ...record,
  seats: record.seats.map((seat, at) => ({ ...seat, name: names[at] })),
});
const rows = (table) => table.locator("tbody tr").evaluateAll((all) => all.map((row) => row.innerText.split(/\s*\t/)));

test("a device's games make the family's table, whose names can be merged, and a file takes it elsewhere", async () => {
  const storage = {
    "jamaica.shelf.1": JSON.stringify(named(withBots(recorded("2p-1006"), [0]), "<b>Zoë</b>", "Jack")),
    "jamaica.shelf.2": JSON.stringify(named(recorded("2p-1563"), "zoe", "Bo")),
  };
  const page = await open({ storage });
  await shows(page.getByTestId("logbook"), /: 1 win$/);
  await tap(page, "logbook");
  assert.deepEqual((await rows(page.getByTestId("family"))).map(([name]) => name.trim()).sort(), [
    "<b>Zoë</b>",
    "Bo",
    "zoe",
  ]);
  await page.getByTestId("sailor").filter({ hasText: "zoe" }).tap();
  await page.getByTestId("merge").selectOption({ label: "<b>Zoë</b>" });
  await tap(page, "rename");
  await shows(page.getByTestId("career"), /last 2:/);
  const table = await rows(page.getByRole("dialog").getByTestId("family"));
  assert.equal(table.length, 2);
  assert.match(table.find(([name]) => name.includes("Zoë")).at(-1), /^\d+\*$/);
  await shows(page.getByRole("dialog").getByTestId("provisional"), "A first guess: fewer than 20 rated races");
  const [file] = await Promise.all([page.waitForEvent("download"), tap(page, "backup")]);

  const other = await open();
  await importFile(other, readFileSync(await file.path(), "utf8"));
  await shows(other.getByTestId("restored"), "added 2 races to the Logbook, and 2 saved games");
  assert.deepEqual(await rows(other.getByRole("dialog").getByTestId("family")), table);
  await closePanel(other);
  await tap(other, "shelf");
  await shows(other.getByTestId("shelved"), /Jack\s−?\d+/);
});

test("a row of the family's table keeps the focus when another tab adds a race to it", async () => {
  const line = (key) => JSON.stringify([key, 1, 1, null, ["Zoë", 27, 1, 78, null], [1, 20, 2, null, null]]);
  const page = await open({ storage: { "jamaica.logbook": line("1") } });
  await tap(page, "logbook");
  const table = page.getByRole("dialog").getByTestId("family");
  await table.getByTestId("sailor").focus();
  const other = await page.context().newPage();
  await other.goto(page.url());
  await other.evaluate((text) => localStorage.setItem("jamaica.logbook", text), `${line("1")}\n${line("2")}`);
  await shows(table.locator("td").first(), "2");
  assert.ok(await table.getByTestId("sailor").evaluate((button) => button === document.activeElement));
});

test("with a family's table, a phone still shows how to start, and the question before a name is removed", async () => {
  const storage = { "jamaica.shelf.1": JSON.stringify(named(recorded("2p-1563"), "Zoë", "Bo")) };
  const page = await open({ storage, device: { viewport: { width: 390, height: 664 } } });
  const isInSight = (id) =>
    page.getByTestId(id).evaluate((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      return control.contains(document.elementFromPoint(x + width / 2, y + height - 4));
    });
  assert.ok(await isInSight("start"));
  await tap(page, "logbook");
  await tap(page, "remove-name");
  await page.locator(".question:focus").waitFor();
  assert.ok((await isInSight("remove-name")) && (await isInSight("rename")));
});

test("the daily race goes by the device's date, stands beside the admiral's, and can be sent on", async () => {
  // In Jamaica it is still 1 January 2027, whose race is pinned.
  const prepare = (context) =>
    context.addInitScript(() => {
      const now = Date.parse("2027-01-02T03:00Z");
      window.Date = class extends Date {
        constructor(time = now) {
          super(time);
        }
      };
    });
  const page = await open({ prepare, device: { timezoneId: "America/Jamaica" } });
  await tap(page, "daily");
  await shows(page.getByTestId("invitation"), "1 January 2027");
  await page.getByTestId("sail-as").fill("Zoë");
  await tap(page, "start-daily");
  await asked(page);
  assert.equal(await page.getByTestId("hint").count(), 0);
  await playToTheEnd(page);
  const [waters, , ...chances] = readFileSync(new URL("../fixtures/race-1.txt", import.meta.url), "utf8").split("\n");
  const game = await savedGame(page);
  assert.deepEqual(
    [game.options.spaces, game.steps.slice(0, 14)],
    [waters, chances.slice(0, 14).map((step) => JSON.parse(step))],
  );
  await shows(page.getByTestId("par"), /Zoë: −?\d+ points?, place \d.*The best bot, with the same luck: −?\d+ point/);

  await tap(page, "challenge");
  const lines = await page.getByTestId("link").inputValue();
  await tap(page, "copy");
  await shows(page.getByTestId("copy"), "Copied");
  const friend = await open();
  await friend.goto(lines.split("\n").at(-1));
  await shows(friend.getByTestId("invitation"), `The score to beat: ${lines.match(/Zoë: (−?\d+)/)[1]}`);
  await tap(friend, "start-daily");
  await asked(friend);
  const raced = await savedGame(friend);
  assert.deepEqual([raced.options, raced.steps.slice(0, 13)], [game.options, game.steps.slice(0, 13)]);
});
