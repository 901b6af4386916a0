// Records to start from: recorded games, whole or cut short, and a few made to measure.
import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";

/** @typedef {{seats: object[], steps: Record<string, unknown>[]}} GameRecord */

/**
 * The recorded games that the rule tests use too.
 * @type {{name: string, record: GameRecord, position: object}[]}
 */
export const CASES = ["legal", "islands-legal"]
  .flatMap((name) =>
    readFileSync(new URL(`../../games/${name}.jsonl`, import.meta.url), "utf8")
      .trim()
      .split("\n"),
  )
  .map((line) => JSON.parse(line));

/**
 * A recorded game, and the position that it leads to.
 * @param {string} id The first word of the case's name.
 */
export function recordedCase(id) {
  const found = CASES.find(({ name }) => name.split(" ")[0] === id);
  if (!found) throw new Error(`There is no recorded game ${id}`);
  return found;
}

/**
 * A recorded game, whole or cut short.
 * @param {string} id
 * @param {number} [steps]
 */
export function recorded(id, steps) {
  const { record } = recordedCase(id);
  return { ...record, steps: record.steps.slice(0, steps) };
}

/**
 * A game that stops just before something that the first release got wrong.
 * @param {string} name
 * @returns {GameRecord}
 */
export const fault = (name) => JSON.parse(readFileSync(new URL(`../../faults/${name}.json`, import.meta.url), "utf8"));

/**
 * A game that has not begun.
 * @param {(string | null)[]} bots A level for each seat, or null for a person.
 */
export function newGame(bots) {
  const names = ["Anne", "Mary", "Jack", "Grace", "Edward", "Olivier"];
  const seats = bots.map((bot, seat) => ({ name: names[seat], ...(bot && { bot }) }));
  return { format: "jamaica-record", version: 1, seats, steps: [] };
}

/** Each question at a table of six, in the fullest form that the recorded games have. */
export const QUESTIONS = {
  cards: recorded("6p-1022", 547),
  lane: recorded("6p-1010", 142),
  target: recorded("6p-1004", 288),
  powder: recorded("6p-1016", 937),
  sabre: recorded("6p-1004", 866),
  reward: recorded("6p-1004", 920),
  dump: recorded("6p-1004", 810),
  pay: recorded("6p-1010", 94),
};

const SHORT_GAME = recorded("2p-1006");
/** The last round's cards are chosen. */
export const NEARLY_OVER = recorded("2p-1006", SHORT_GAME.steps.findLastIndex((step) => step.play) + 1);

/**
 * The same game with bots in every seat but those of `people`.
 * @param {GameRecord} record
 * @param {number[]} people
 */
export const withBots = (record, people, bot = "mate") => ({
  ...record,
  seats: record.seats.map((seat, index) => (people.includes(index) ? seat : { ...seat, bot })),
});

/**
 * The same game, had the lair held another treasure.
 * @param {GameRecord} record
 * @param {string} found
 * @param {string} instead
 */
export const withFind = (record, found, instead) => ({
  ...record,
  steps: record.steps.map((step) => (step.find === found ? { find: instead } : step)),
});

export const HANDS = [
  ["gold/gold", "food/powder", "forward/forward"],
  ["powder/gold", "forward/food", "backward/forward"],
  ["powder/food", "gold/forward", "forward/powder"],
];

/**
 * Anne, Mary and John with these hands. Anne is Captain and has rolled 2 and 3.
 * @param {object[]} steps What comes after that.
 */
export const opening = (steps = [], hands = HANDS) => ({
  format: "jamaica-record",
  version: 1,
  seats: [{ name: "Anne" }, { name: "Mary" }, { name: "John" }],
  steps: [{ captain: 0 }, ...hands.flat().map((draw) => ({ draw })), { roll: [2, 3] }, ...steps],
});

/** @param {string} text A record, or what passes for one. */
export const fragment = (text) => `#game=${deflateSync(text).toString("base64url")}`;

/** The last step of this game of six takes itself, and then the scores are counted up. */
export const BEFORE_THE_COUNT = recorded("6p-1016", -1);

const TORTUGA = recorded("6p-1000016");

/**
 * Six people on Tortuga, just after the last step of this kind.
 * @param {string} kind
 */
export const onTortuga = (kind) => recorded("6p-1000016", TORTUGA.steps.findLastIndex((step) => kind in step) + 1);
