//! Why one card or lane is better than another: how much of its lead comes from each thing that differs.
//!
//! Both are followed to the end of the turn, with every battle a tie. Then one thing at a time is exchanged
//! between the two ends, and the network says what that costs the one and gives the other. What the battles
//! bring is all that the look-ahead sees beyond those calm ends.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::lookahead::best;
use super::{Lookahead, Navigator, Plan, sense};
use crate::rules::{Awaiting, Game, Good, Seat, Step};

/// Something in which two options can differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Goods(Good),
    /// Where the ship ends.
    Place,
    Treasure,
    Battle,
    /// What is left in the hand.
    Cards,
}

impl Cause {
    pub const ALL: [Self; 7] = [
        Self::Goods(Good::Food),
        Self::Goods(Good::Gold),
        Self::Goods(Good::Powder),
        Self::Place,
        Self::Treasure,
        Self::Battle,
        Self::Cards,
    ];

    /// `game`, with this thing about `ship` as it is in `other`. A battle that is over cannot be exchanged.
    pub(super) fn exchanged(self, mut game: Game, other: &Game, ship: Seat) -> Game {
        match self {
            Self::Goods(good) => game.suppose_goods_as_in(other, ship, good),
            Self::Place => game.suppose_place_as_in(other, ship),
            Self::Treasure => game.suppose_treasures_as_in(other),
            Self::Cards => game.suppose_cards_as_in(other, ship),
            Self::Battle => {}
        }
        game
    }
}

/// What each of [`Cause::ALL`] adds to an option's lead, in chances to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Causes([f32; Cause::ALL.len()]);

impl Causes {
    /// For the seat that is to act in `game`, and whose `lookahead` this is. Only options that set a course
    /// have any: the others differ in one plain thing.
    pub fn between(lookahead: &Lookahead<Navigator>, game: &Game, better: Plan, other: Plan) -> Self {
        let Some(ship) = game.race().acting_ship().filter(|_| better.step.sets_course()) else {
            return Self::default();
        };
        let [own, others] = [better, other].map(|plan| calm_end(lookahead, game, ship, plan));
        let calm_lead = lookahead.value(&own) - lookahead.value(&others);
        Self(Cause::ALL.map(|cause| {
            if cause == Cause::Battle {
                let lead = |plan| lookahead.rated(game, plan).value;
                return lead(better) - lead(other) - calm_lead;
            }
            let lead_if_exchanged = lookahead.value(&cause.exchanged(own, &others, ship))
                - lookahead.value(&cause.exchanged(others, &own, ship));
            (calm_lead - lead_if_exchanged) / 2.0
        }))
    }

    fn iter(self) -> impl Iterator<Item = (Cause, f32)> {
        Cause::ALL.into_iter().zip(self.0)
    }

    pub fn weight_of(self, cause: Cause) -> f32 {
        self.iter().find(|&(other, _)| other == cause).map_or(0.0, |(_, weight)| weight)
    }

    /// The one that adds the most, if any adds anything.
    pub fn main(self) -> Option<Cause> {
        let helpful = self.iter().filter(|&(_, weight)| weight > 0.0);
        helpful.max_by(|one, other| one.1.total_cmp(&other.1)).map(|(cause, _)| cause)
    }
}

/// Where `plan` leaves the game if it is steered as the look-ahead would, and no battle changes anything.
fn calm_end(lookahead: &Lookahead<Navigator>, game: &Game, ship: Seat, plan: Plan) -> Game {
    let mut game = *game;
    for step in plan.steps() {
        if let Step::Play(card) = step {
            game.suppose_turn(ship, card, &mut ());
        } else {
            game.advance(step, &mut ());
        }
    }
    loop {
        game.suppose_verdict([0, 0], Ordering::Equal, &mut ());
        let Some(step) = next_step(lookahead, &game) else { return game };
        game.advance(step, &mut ());
    }
}

/// `None` once the turn is over.
fn next_step(lookahead: &Lookahead<Navigator>, game: &Game) -> Option<Step> {
    if game.race().awaiting == Awaiting::Find {
        return lookahead.middling_find(game);
    }
    let is_in_turn = matches!(
        game.race().awaiting,
        Awaiting::Sail { .. } | Awaiting::Attack | Awaiting::Dump { .. } | Awaiting::Pay { .. }
    );
    let steps = sense::choices(game).into_iter().filter(|_| is_in_turn);
    Some(best(steps.map(|step| lookahead.rated(game, step.into())))?.plan.step)
}
