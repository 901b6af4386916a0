//! What kind of mistake a choice was, and what each kind has cost in a game.

use serde::{Deserialize, Serialize};

use super::Decision;
use crate::bots::{Cause, Causes, Plan};
use crate::record::{Named, named, stored_by_name};
use crate::rules::{Good, Step};

/// A part of the game in which somebody can go wrong again and again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Food,
    Gold,
    /// Where the ship stops.
    Course,
    Treasure,
    /// Which to fight, and the gunpowder for them.
    Battles,
    Rewards,
    Holds,
    /// Where the ship stops, once the finish is within one turn.
    Finishing,
}

// Logbooks have the costs in this order.
named!(Habit: Food "food", Gold "gold", Course "course", Treasure "treasure", Battles "battles", Rewards "rewards",
    Holds "holds", Finishing "finishing");
stored_by_name!(Habit);

/// A habit must cost so many percentage points in a game to be named. Less is a slip, or the judge's own error.
const WORTH_NAMING: usize = 2;

const HABITS: usize = Habit::Finishing as usize + 1;

impl Habit {
    /// Over these games, if any is worth naming.
    pub fn costliest(games: &[Habits]) -> Option<Self> {
        let cost =
            |habit: &Self| games.iter().map(|game| usize::from(game.0[*habit as usize])).sum::<usize>();
        Self::every().max_by_key(cost).filter(|habit| cost(habit) >= WORTH_NAMING * games.len().max(1))
    }

    /// Of a `decision` in which another option was `better`, for these `causes`.
    pub(super) fn behind(decision: &Decision, better: Plan, causes: Causes) -> Self {
        let race = decision.game.race();
        let reach: u8 = race.dice.iter().map(|die| die.pips()).sum();
        let is_near_the_end = race.is_last_round() || race.to_go(decision.seat) <= reach.into();
        match (better.step, causes.main()) {
            (Step::Loot(_), _) => Self::Rewards,
            (Step::Dump(_), _) => Self::Holds,
            (Step::Attack(_) | Step::Powder(_) | Step::Sabre(_), _)
            | (_, Some(Cause::Battle | Cause::Goods(Good::Powder))) => Self::Battles,
            (_, Some(Cause::Goods(Good::Food))) => Self::Food,
            (_, Some(Cause::Goods(Good::Gold))) => Self::Gold,
            (_, Some(Cause::Treasure)) => Self::Treasure,
            (_, Some(Cause::Place)) if is_near_the_end => Self::Finishing,
            (_, Some(Cause::Place | Cause::Cards) | None) => Self::Course,
        }
    }
}

/// What each habit has cost in one game, in whole percentage points of the chance to win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Habits([u8; HABITS]);

impl Habits {
    /// From the cost of each mistake.
    pub fn of(costs: &[(Habit, f32)]) -> Self {
        let mut sums = [0.0; HABITS];
        for &(habit, cost) in costs {
            sums[habit as usize] += cost;
        }
        Self(sums.map(|sum| (100.0 * sum).round() as u8))
    }
}
