// Playing by keyboard and with a screen reader.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { nextChoice } from "./support/autoplay.js";
import { asked, takeDevice } from "./support/game.js";
import { setUpTable, shows } from "./support/players.js";
import { newGame, QUESTIONS, recorded } from "./support/situations.js";
import { useSite } from "./support/suite.js";

const { open, sitDown } = useSite({ painted: true });

/** Presses Tab, or Shift and Tab, until the focus is on `control`. */
async function tabTo(page, control) {
  for (let presses = 0; presses < 40; presses++) {
    const key = await control.evaluate((control) => {
      if (control === document.activeElement) return null;
      const isBehind = document.activeElement.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING;
      return isBehind ? "Shift+Tab" : "Tab";
    });
    if (!key) return;
    await page.keyboard.press(key);
  }
  assert.fail("the Tab key does not lead there");
}

test("a whole game is played by keyboard alone, and the focus goes visibly to each new question", async () => {
  const page = await open({ record: { ...newGame([null, null]), options: { ghost_ship: false, island: "tortuga" } } });
  await tabTo(page, page.getByTestId("resume"));
  await page.keyboard.press("Enter");
  const focusIsOnAChoice = () => {
    const focused = document.activeElement;
    // At a hand-over it is round the button, where a second Enter does nothing.
    const isOnAChoice = focused.matches(
      ".dock [data-choice]:enabled:not(.skip), [data-testid=handover], [data-testid=rematch]",
    );
    const { outlineStyle, outlineWidth } = getComputedStyle(focused);
    return isOnAChoice && outlineStyle !== "none" && parseFloat(outlineWidth) >= 2;
  };
  for (;;) {
    const control = await page.waitForFunction(`(${focusIsOnAChoice})() && (${nextChoice})()`, null, { polling: 5 });
    if (!control.asElement()) break;
    await tabTo(page, control);
    await page.keyboard.press("Enter");
  }
  assert.ok(await page.getByTestId("results").isVisible());
});

test("a panel takes the focus, and Escape closes it and gives the focus back", async () => {
  const page = await sitDown(QUESTIONS.lane);
  await page.locator(".dock :focus").waitFor();
  await tabTo(page, page.getByTestId("menu"));
  await page.keyboard.press("Enter");
  await page.locator("dialog :focus").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await page.locator("[data-testid=menu]:focus").waitFor();
});

test("Escape closes a hint, and the focus is back on its knob", async () => {
  const page = await sitDown(recorded("6p-1010", 24));
  await takeDevice(page);
  await page.getByTestId("hint").press("Enter");
  await page.getByTestId("others").waitFor();
  await tabTo(page, page.getByTestId("others"));
  await page.keyboard.press("Escape");
  await page.getByTestId("advice").waitFor({ state: "detached" });
  await page.locator("[data-testid=hint]:focus").waitFor();
});

/** Runs in the page: gathers all that live regions ever hold. */
function listen() {
  window.heard = new Set();
  const hear = () => {
    for (const region of document.querySelectorAll("[aria-live=polite], [role=log], [role=status], [role=alert]")) {
      window.heard.add(region.textContent);
    }
  };
  new MutationObserver(hear).observe(document.body, { childList: true, subtree: true, characterData: true });
}

test("what is announced is the same whichever card is chosen", async () => {
  const heard = [];
  for (const card of [0, 3]) {
    const page = await sitDown(QUESTIONS.cards);
    await page.evaluate(listen);
    await takeDevice(page);
    await page.locator(".hand .card").nth(card).click();
    await page.getByTestId("confirm").click();
    await page.getByTestId("handover").waitFor();
    heard.push(await page.evaluate("[...heard]"));
  }
  assert.match(heard[0].join(), /has picked a card/);
  assert.deepEqual(heard[0], heard[1]);
});

test("a face-down find is announced without what it is", async () => {
  const record = recorded("6p-1010", 106);
  record.steps.push({ find: "-4" });
  const page = await open({ record });
  await page.evaluate(listen);
  await page.getByTestId("resume").click();
  await shows(page.getByTestId("announcements"), "finds a treasure in the lair");
  assert.doesNotMatch((await page.evaluate("[...heard]")).join(), /curse|[-−]4/i);
});

test("the board in words has every ship and space, and no secret", async () => {
  const record = recorded("6p-1010", 86);
  const page = await sitDown(record);
  await page.getByTestId("menu").click();
  await page.getByTestId("in-words").click();
  await shows(page.getByRole("dialog"), "All spaces");
  const words = await page.getByRole("dialog").innerText();
  for (const { name } of record.seats) assert.match(words, new RegExp(`${name}: .* to the finish`));
  assert.equal(words.match(/^(Port Royal|Sea space|Port|Pirate lair)\. /gm).length, 50);
  assert.match(words, /7 lairs still have a treasure/);
  assert.match(words, new RegExp(`Its treasure is gone.* Here: ${record.seats[3].name}`));
  assert.match(words, /1 face-down treasure/);
  assert.doesNotMatch(words, /\+3/);
});

/** Collects axe's serious and critical findings, so that one screen's do not hide the next one's. */
function auditor() {
  const findings = [];
  async function audit(page, screen) {
    if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() =>
      window.axe.run(document.querySelector("dialog[open]") ?? document, { resultTypes: ["violations"] }),
    );
    for (const { id, nodes } of violations.filter(({ impact }) => ["serious", "critical"].includes(impact))) {
      findings.push(`${screen}: ${id} at ${nodes.map(({ target }) => target).join(", ")}: ${nodes[0].failureSummary}`);
    }
  }
  async function auditPanel(page, ...path) {
    for (const control of path) await (typeof control === "string" ? page.getByTestId(control) : control).click();
    await page.locator("dialog[open] .body:focus").waitFor();
    await audit(page, path.join(" > "));
    // Two panels' crosses can lie so close that a quick second click is taken for a double tap.
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
  }
  return { findings, audit, auditPanel };
}

/** axe has timers of its own, which must run their time. */
const UNHURRIED = { hurried: false };

test("axe finds nothing serious on the first screen, its panels and the first voyage", async () => {
  const { findings, audit, auditPanel } = auditor();
  const page = await open({ record: QUESTIONS.lane, ...UNHURRIED });
  await audit(page, "first screen");
  for (const panel of ["menu", "shelf", "daily"]) await auditPanel(page, panel);
  await auditPanel(page, "menu", "menu-rules");
  await page.getByTestId("import").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{") });
  await auditPanel(page);
  await setUpTable(page);
  await audit(page, "setting up");
  for (const group of ["island", "head-start", "house-rules"]) await auditPanel(page, `options-${group}`);
  await page.getByTestId("back").click();
  await page.getByTestId("campaign").click();
  await audit(page, "campaign");
  await auditPanel(page, "stage-crowd");
  await page.getByTestId("back").click();
  await page.getByTestId("learn").click();
  await asked(page);
  await audit(page, "first voyage");
  assert.deepEqual(findings, []);
});

test("axe finds nothing serious at the table and in its panels", async () => {
  const { findings, audit, auditPanel } = auditor();
  const page = await sitDown(recorded("6p-1010", 89), UNHURRIED);
  await audit(page, "hand-over");
  for (const path of [["open-log"], ["look"], ["menu", "in-words"], ["menu", "share"]]) await auditPanel(page, ...path);
  await auditPanel(page, page.locator(".space").nth(21));
  await auditPanel(page, page.locator(".player .heading").last());
  await takeDevice(page);
  await page.locator(".hand .card").first().click();
  await page.getByTestId("hint").click();
  await page.getByTestId("others").click();
  await page.getByTestId("advice").getByRole("list").waitFor();
  await audit(page, "cards, preview and hint");
  assert.deepEqual(findings, []);
});

test("axe finds nothing serious in the public questions", async () => {
  const { findings, audit } = auditor();
  for (const question of ["lane", "powder", "reward"]) {
    await audit(await sitDown(QUESTIONS[question], UNHURRIED), question);
  }
  assert.deepEqual(findings, []);
});

test("axe finds nothing serious in the results, the review and the logbook", async () => {
  const { findings, audit, auditPanel } = auditor();
  const page = await sitDown(recorded("2p-1006"), UNHURRIED);
  await audit(page, "results");
  await page.getByTestId("review").click();
  await page.getByTestId("analysis").waitFor({ timeout: 120_000 });
  await audit(page, "review");
  await auditPanel(page, "menu", "menu-logbook");
  await page.getByTestId("puzzles").first().click();
  await page.getByTestId("solve").click();
  await audit(page, "puzzle");
  assert.deepEqual(findings, []);
});
