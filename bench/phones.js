// Six guests and a board, each 175 ms from the broker: how soon a tap shows everywhere, and how much is sent.
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { playing } from "../tests/browser/support/autoplay.js";
import { launch } from "../tests/browser/support/chromium.js";
import { savedGame } from "../tests/browser/support/game.js";
import { newGame } from "../tests/browser/support/situations.js";
import { invitation, join, openTable, serveWithBroker } from "../tests/browser/support/table.js";
import { hardware, sum, summary } from "./support/figures.js";

const ROUND_TRIP = 350;
const SEATS = 6;
/** A brisk table: each guest taps this often while it is asked something. */
const BETWEEN_TAPS = 1500;
const SECONDS = 180;

/** @typedef {{ sent: number[], received: number, taps: number[], picking: { from: number, until?: number }[][] }} Notes */

/**
 * Passes connections on to a port, half a round trip later each way.
 * @param {number} port
 */
async function delay(port) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), ROUND_TRIP / 2));
      from.on("close", () => to.destroy()).on("error", () => {});
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** Runs in the page: notes its packets, when its card is played, and for how long each plaque says "picking". */
function takeNotes() {
  /** @type {Notes} */
  const notes = { sent: [], received: 0, taps: [], picking: Array.from({ length: 6 }, () => []) };
  Object.assign(window, { notes });
  // Seven screens share the machine, and have no GPU to paint with.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets.push(sheet);

  addEventListener("jamaica:publish", (event) =>
    notes.sent.push(/** @type {CustomEvent} */ (event).detail.bytes.length),
  );
  addEventListener("jamaica:packet", () => notes.received++);
  /** @param {Event} click */
  function noteTap({ target }) {
    const isConfirm = /** @type {Element} */ (target).matches(".confirm");
    if (isConfirm && document.querySelector(".hand button.card")) notes.taps.push(Date.now());
  }
  addEventListener("click", noteTap, true);
  /** @type {boolean[]} */
  const isPicking = [];
  new MutationObserver(() => {
    document.querySelectorAll(".crew .player").forEach((plaque, seat) => {
      const picks = plaque.querySelector(".state")?.textContent === "picking";
      if (picks && !isPicking[seat]) notes.picking[seat].push({ from: Date.now() });
      const spell = notes.picking[seat].at(-1);
      if (spell && isPicking[seat] && !picks) requestAnimationFrame(() => (spell.until = Date.now()));
      isPicking[seat] = picks;
    });
  }).observe(document, { childList: true, subtree: true });
}

const site = await serveWithBroker();
const slow = await delay(site.port);
const url = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (slow.address()).port}/`;
const browser = await launch();
/** @type {Parameters<typeof openTable>[3]} */
const options = {
  settings: { speed: "normal", muted: true },
  device: { reducedMotion: "reduce" },
  prepare: (context) => context.addInitScript(takeNotes),
};

const game = newGame(Array(SEATS).fill(null));
const host = await openTable(browser, url, game, options);
const link = await invitation(host);
const guests = [];
while (guests.length < SEATS) guests.push(await join(browser, link, options));
const pages = [...guests, host];
for (const page of pages) await page.evaluate("notes.sent.length = notes.received = 0");

await host.getByTestId("begin").click();
for (const guest of guests) await guest.evaluate(`void ${playing(undefined, BETWEEN_TAPS)}`);
await host.waitForTimeout(SECONDS * 1000);
const end = Date.now();
const { steps } = await savedGame(host);

const notes = /** @type {Notes[]} */ (await Promise.all(pages.map((page) => page.evaluate("notes"))));
/** A tap of the last seconds may still be on its way. */
const isInTime = (/** @type {number} */ tap) => tap < end - 5000;
/**
 * How long after the tap this screen stopped saying that the seat is picking. `NaN` if it was not saying so.
 * @param {Notes} screen
 * @param {number} seat
 * @param {number} tap
 */
function wait({ picking }, seat, tap) {
  const spell = picking[seat].find(({ from, until = Infinity }) => from <= tap + ROUND_TRIP && tap < until);
  return spell ? (spell.until ?? end) - tap : NaN;
}
const tapped = notes
  .slice(0, SEATS)
  .flatMap(({ taps }, seat) => taps.filter(isInTime).map((tap) => notes.map((screen) => wait(screen, seat, tap))));
const waits = tapped.filter((screens) => !screens.some(Number.isNaN)).map((screens) => Math.max(...screens));
const sent = notes.flatMap((device) => device.sent);
const each = (/** @type {number} */ count) => (count / SECONDS).toFixed(2);
console.log(hardware(browser));
console.log(`${SECONDS} s and ${steps.length} steps at normal speed, with a round trip of ${ROUND_TRIP} ms.`);
console.log(
  `From a guest's card to the last of ${pages.length} screens: ${summary(waits)} (at most ${2 * ROUND_TRIP + 200})`,
);
console.log(`Left out, as some screen did not say "picking": ${tapped.length - waits.length} of ${tapped.length} taps`);
console.log(
  `Sent by all devices: ${each(sent.length)} messages a second (under 2), ${each(sum(sent) / 1000)} KB a second`,
);
console.log(`Delivered by the broker: ${each(sum(notes.map(({ received }) => received)))} messages a second`);

await browser.close();
slow.close();
await site.close();
