//! Common sense: the choices that anybody can see to be worse than another. No level makes one.

use std::cmp::Ordering;

use super::Plan;
use crate::rules::{
    Awaiting, Battle, Cargo, Choices, Game, Good, Heading, Hold, Holds, Loot, Odds, Place, Race, Seat, Step,
};

/// The choices of the seat that is to act, less those that waste a hold, a reward, gunpowder or the Sabre.
/// Of two that come to the same, the first is kept.
pub(super) fn choices(game: &Game) -> Choices {
    let race = game.race();
    let mut steps = game.choices();
    match race.awaiting {
        Awaiting::Dump { ship, .. } => steps.retain(|step| {
            let Step::Dump(hold) = *step else { return true };
            is_first(race[ship].holds, hold, Ordering::Less)
        }),
        Awaiting::Loot { winner, loser } => {
            let has_free_gain = steps.iter().any(|&step| is_free_gain(race, winner, step));
            steps.retain(|step| {
                let Step::Loot(loot) = *step else { return true };
                match loot {
                    Loot::Hold(hold) => is_first(race[loser].holds, hold, Ordering::Greater),
                    Loot::Give(curse) => {
                        game.secrets(winner).stash.iter().all(|other| other.points() >= curse.points())
                    }
                    Loot::Nothing => !has_free_gain,
                    Loot::Power(_) | Loot::Hidden => true,
                }
            });
        }
        Awaiting::Powder { ship } => {
            let Some(battle) = race.battle else { return steps };
            if steps.len() <= 1 {
                return steps;
            }
            let mut before = None;
            steps.retain(|step| {
                let Step::Powder(split) = *step else { return true };
                let odds =
                    extremes(race, battle.firing(ship, split.total() as u8)).map(|battle| battle.odds(ship));
                let changes_the_odds = before != Some(odds);
                before = Some(odds);
                changes_the_odds
            });
        }
        Awaiting::Sabre { holder, roller } => {
            let Some(battle) = race.battle else { return steps };
            let battles = extremes(race, battle);
            let kept = battles.map(|battle| battle.odds(holder));
            let again = battles.map(|battle| battle.odds_rerolled(holder, roller));
            steps.retain(|step| {
                if *step == Step::Sabre(true) { !is_better(kept, again) } else { !is_better(again, kept) }
            });
        }
        Awaiting::Captain
        | Awaiting::Draw { .. }
        | Awaiting::Roll
        | Awaiting::Morning
        | Awaiting::Play { .. }
        | Awaiting::Reveal { .. }
        | Awaiting::Sail { .. }
        | Awaiting::Attack
        | Awaiting::Die { .. }
        | Awaiting::Grab { .. }
        | Awaiting::Pay { .. }
        | Awaiting::Find
        | Awaiting::GameOver => {}
    }
    steps
}

/// Whether `hold` is the first of those with its good that have the least, or the most.
fn is_first(holds: Holds, hold: Hold, wanted: Ordering) -> bool {
    let Some(cargo) = holds.get(hold) else { return true };
    let comes_before =
        |(other, its): (Hold, Cargo)| its.cmp(&cargo) == wanted || its == cargo && other < hold;
    !holds.of(cargo.good()).any(comes_before)
}

/// A reward that costs nothing, and cannot turn out badly.
fn is_free_gain(race: &Race, winner: Seat, reward: Step) -> bool {
    let Step::Loot(loot) = reward else { return false };
    match loot {
        Loot::Hold(_) => race.is_ghost(winner) || race[winner].holds.first_empty().is_some(),
        Loot::Power(_) | Loot::Give(_) => true,
        Loot::Hidden | Loot::Nothing => false,
    }
}

/// The battle if a defender that has yet to fire spends nothing, and if it spends all.
fn extremes(race: &Race, battle: Battle) -> [Battle; 2] {
    let defender = battle.defender.ship;
    [0, race[defender].holds.total(Good::Powder)].map(|powder| battle.firing(defender, powder))
}

fn is_better(one: [Odds; 2], other: [Odds; 2]) -> bool {
    one != other && one.iter().zip(other).all(|(one, other)| one.win >= other.win && one.lose <= other.lose)
}

/// Every option among those [`choices`]. The Captain's are each order of the dice with each card.
pub(super) fn plans(game: &Game) -> Vec<Plan> {
    plans_among(&choices(game), game)
}

/// The silly ones too.
pub fn every_plan(game: &Game) -> Vec<Plan> {
    plans_among(&game.choices(), game)
}

fn plans_among(steps: &[Step], game: &Game) -> Vec<Plan> {
    let race = game.race();
    if race.awaiting != Awaiting::Morning {
        return steps.iter().map(|&step| step.into()).collect();
    }
    let hand = game.secrets(race.captain).hand;
    steps.iter().flat_map(|&step| hand.iter().map(move |card| Plan { step, card: Some(card) })).collect()
}

/// The [`plans`], less each card or lane that is plainly worse than another: it ends on the same space with
/// less aboard, or runs short and ends no further on with no more of anything.
pub fn sensible_plans(game: &Game) -> Vec<Plan> {
    let plans: Vec<_> = plans(game).into_iter().map(|plan| (plan, endings(game, plan))).collect();
    let is_beaten = |plan: &Plan, ending: &Option<Ending>| {
        // The order of the dice matters to the rivals too, so no card is held against the other order.
        let others = plans
            .iter()
            .filter(|(other, _)| other != plan && (plan.card.is_none() || other.step == plan.step));
        let mut sure = others.flat_map(|(_, endings)| endings.iter().flatten());
        ending.is_some_and(|ending| sure.any(|other| other.beats(&ending)))
    };
    let sensible =
        plans.iter().filter(|(plan, endings)| !endings.iter().all(|ending| is_beaten(plan, ending)));
    sensible.map(|&(plan, _)| plan).collect()
}

/// Whether `plan` is none of the [`sensible_plans`], nor comes to the same as one.
pub fn is_silly(game: &Game, plan: Plan) -> bool {
    let race = game.race();
    let is_same = |other: Plan| match (race.awaiting, plan.step, other.step) {
        (Awaiting::Dump { ship, .. }, Step::Dump(hold), Step::Dump(twin))
        | (Awaiting::Loot { loser: ship, .. }, Step::Loot(Loot::Hold(hold)), Step::Loot(Loot::Hold(twin))) => {
            race[ship].holds.get(hold) == race[ship].holds.get(twin)
        }
        (_, Step::Powder(split), Step::Powder(twin)) => split.total() == twin.total(),
        (_, Step::Pay(_), _) => true,
        (
            _,
            Step::Captain(_)
            | Step::Draw(_)
            | Step::Roll(_)
            | Step::Morning(_)
            | Step::Play(_)
            | Step::Sail(_)
            | Step::Attack(_)
            | Step::Powder(_)
            | Step::Die(_)
            | Step::Sabre(_)
            | Step::Loot(_)
            | Step::Grab(_)
            | Step::Dump(_)
            | Step::Find(_),
            _,
        ) => plan.step == other.step && (plan.card.is_none() || plan.card == other.card),
    };
    !sensible_plans(game).into_iter().any(is_same)
}

/// How a turn leaves a ship.
#[derive(Clone, Copy)]
struct Ending {
    place: Place,
    to_go: i32,
    goods: [u8; Good::ALL.len()],
    ran_short: bool,
}

impl Ending {
    fn beats(&self, other: &Self) -> bool {
        let has_as_much = self.goods.iter().zip(other.goods).all(|(&own, other)| own >= other);
        let is_as_far = self.place == other.place || other.ran_short && self.to_go <= other.to_go;
        has_as_much && is_as_far && (self.goods != other.goods || self.to_go < other.to_go)
    }
}

/// Each way that the turn can go. A battle, a treasure or the finish leaves its worth open.
fn endings(game: &Game, plan: Plan) -> Vec<Option<Ending>> {
    let race = game.race();
    let mut game = *game;
    let Some(ship) = race.acting_ship().filter(|&ship| !race.is_ghost(ship)) else { return vec![None] };
    for step in plan.steps() {
        match step {
            Step::Play(card) => game.suppose_turn(ship, card, &mut ()),
            Step::Morning(_) | Step::Sail(_) => game.advance(step, &mut ()),
            Step::Captain(_)
            | Step::Draw(_)
            | Step::Roll(_)
            | Step::Attack(_)
            | Step::Powder(_)
            | Step::Die(_)
            | Step::Sabre(_)
            | Step::Loot(_)
            | Step::Grab(_)
            | Step::Dump(_)
            | Step::Pay(_)
            | Step::Find(_) => return vec![None],
        }
    }
    let mut endings = Vec::new();
    follow(&game, ship, false, &mut endings);
    endings
}

fn follow(game: &Game, ship: Seat, ran_short: bool, endings: &mut Vec<Option<Ending>>) {
    let race = game.race();
    match race.awaiting {
        Awaiting::Sail { .. } | Awaiting::Pay { .. } | Awaiting::Dump { .. } => {
            let ran_short = ran_short || race.awaiting == Awaiting::Sail { heading: Some(Heading::FallBack) };
            for step in choices(game) {
                follow(&game.after(step), ship, ran_short, endings);
            }
        }
        Awaiting::Attack | Awaiting::Find => endings.push(None),
        Awaiting::Captain
        | Awaiting::Draw { .. }
        | Awaiting::Roll
        | Awaiting::Morning
        | Awaiting::Play { .. }
        | Awaiting::Reveal { .. }
        | Awaiting::Powder { .. }
        | Awaiting::Die { .. }
        | Awaiting::Sabre { .. }
        | Awaiting::Loot { .. }
        | Awaiting::Grab { .. }
        | Awaiting::GameOver => {
            let place = race[ship].place;
            let goods = Good::ALL.map(|good| race[ship].holds.total(good));
            endings.push((!place.is_finish()).then(|| Ending {
                place,
                to_go: race.to_go(ship),
                goods,
                ran_short,
            }));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::record::step_to_json;
    use crate::rules::tests::{fight, game_for, won};

    /// The options that are dropped, as a record has them, without the quotes.
    fn silly(game: &Game) -> Vec<String> {
        let silly = game.choices().into_iter().filter(|&step| is_silly(game, step.into()));
        silly.map(|step| step_to_json(step).replace(['"', '{', '}'], "")).collect()
    }

    #[test]
    fn of_one_good_the_smallest_hold_is_dumped_and_the_fullest_is_taken() {
        let full = game_for(3).laden(0, "2f 5f 2f 1p 3p").playing("gold/gold", [1, 1]);
        assert_eq!(silly(&full), ["dump:1", "dump:4"]);
        let winner = won(game_for(3).laden(1, "2g 5g 5g 1f -").owning(0, "-2 -4"));
        assert_eq!(silly(&winner), ["loot:hold:0", "loot:nothing", "loot:give:-2"]);
    }

    #[test]
    fn a_reward_may_be_spurned_if_something_would_go_overboard_for_it() {
        assert_eq!(silly(&won(game_for(3).laden(0, "6g 6g 6g 6g 6g").laden(1, "1p - - - -"))), [""; 0]);
    }

    #[test]
    fn no_gunpowder_is_fired_that_cannot_change_the_verdict() {
        // Against a 4, three tokens win with any face.
        let defender = fight(game_for(3).laden(1, "5p - - - -")).then("powder [0,0,0,0,0,0]; die 4");
        assert_eq!(silly(&defender), ["powder:[4,0,0,0,0,0]", "powder:[5,0,0,0,0,0]"]);
        // Against 16, only a star helps.
        let hopeless = fight(game_for(3).laden(0, "6p - - - -").laden(1, "2p - - - -"));
        assert_eq!(silly(&hopeless.then("powder [6,0,0,0,0,0]; die 10")).len(), 2);
    }

    #[test]
    fn the_sabre_is_used_against_a_defeat_and_never_against_a_victory() {
        let thrown =
            |holder| fight(game_for(3).owning(holder, "sabre")).then("powder [0,0,0,0,0,0]; die star");
        assert_eq!([silly(&thrown(0)), silly(&thrown(1))], [["sabre:true"], ["sabre:false"]]);
    }

    #[test]
    fn a_card_is_silly_if_it_only_throws_goods_away() {
        // Out to a sea space and back, for 3 food, or staying put and loading.
        let game = game_for(3).holding("powder/gold", [2, 2]);
        assert_eq!(silly(&game), ["play:forward/backward"]);
        // With empty holds, every move falls back to the lair astern. While it has its treasure, that is a trick.
        let adrift = game_for(3).at(0, 5).laden(0, "- - - - -");
        assert_eq!(silly(&adrift.holding("powder/gold", [1, 1])), [""; 0]);
        let looted = adrift.looted().holding("powder/gold", [1, 1]);
        assert_eq!(silly(&looted), ["play:forward/forward", "play:forward/backward"]);
    }
}
