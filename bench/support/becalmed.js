// A legal game of any length, in which no ship gets away from Port Royal.

const SEATS = ["Anne", "Mary", "Jack", "Grace"];
/** Everybody keeps these in hand for ever. */
const KEPT = ["forward/backward", "backward/forward"];
/** And plays the others in this order, which never leaves the 3 food that a move of 2 would cost. */
const CYCLE = [
  "gold/gold",
  "powder/gold",
  "forward/food",
  "food/forward",
  "powder/food",
  "food/powder",
  "forward/forward",
  "forward/powder",
  "gold/forward",
];

/** @param {string} action */
const die = (action) => (action === "forward" ? 2 : 1);

/**
 * Carries out half a card, and returns its steps.
 * @param {string} action
 * @param {(string | null)[]} holds The good in each hold, changed in place.
 * @returns {object[]}
 */
function carryOut(action, holds) {
  if (action === "forward") {
    holds.forEach((good, hold) => (holds[hold] = good === "food" ? null : good));
    return [{ sail: 2 }, { sail: 0 }];
  }
  const empty = holds.indexOf(null);
  const hold = empty >= 0 ? empty : holds.findIndex((good) => good !== action);
  if (hold >= 0) holds[hold] = action;
  return empty < 0 && hold >= 0 ? [{ dump: hold }] : [];
}

/**
 * A record that ends where the Captain is to place the dice.
 * @param {number} length It has at least this many steps, and less than a round more.
 */
export function becalmed(length) {
  /** @param {object[]} steps */
  const everybody = (steps) => SEATS.flatMap(() => steps);
  const holds = ["food", "gold", null, null, null];
  const steps = [{ captain: 0 }, ...everybody(KEPT.concat(CYCLE[0]).map((draw) => ({ draw })))];
  for (let round = 0; steps.length < length - 1; round++) {
    const play = CYCLE[round % CYCLE.length];
    const actions = play.split("/");
    steps.push(
      { roll: actions.map(die) },
      { morning: die(actions[0]) },
      ...everybody([{ play }]),
      ...everybody(actions.flatMap((action) => carryOut(action, holds))),
      ...everybody([{ draw: CYCLE[(round + 1) % CYCLE.length] }]),
    );
  }
  steps.push({ roll: [1, 2] });
  const seats = SEATS.map((name) => ({ name }));
  return { format: "jamaica-record", version: 1, seats, options: { reshuffle_last_card: true }, steps };
}
