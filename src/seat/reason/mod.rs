//! What sets one option apart from another, worked out from the difference between their outcomes.

mod battle;
mod course;
#[cfg(test)]
mod tests;

use super::{Doubt, Leg, Preview, Trouble};
use crate::bots::{Cause, Causes, Plan};
use crate::rules::{Cargo, Good, Seat, Seats, Step, Treasure, View};

/// Something that the better option can do, if it is steered well, and the other cannot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    AboutEqual,
    /// No difference that can be named shows within this turn.
    ShowsLater,

    Finishes,
    /// The other would end the race.
    RacesOn,
    /// The other runs short of this good.
    Pays(Good),
    FindsTreasure,
    /// The Ghost Ship leaves it in its lair.
    SparesTreasure,
    /// The Ghost Ship ends within one move of this player's ship, or else it does not.
    Haunts(Seat),
    LeavesAlone(Seat),
    Attacks(Seats),
    AvoidsBattle(Seats),
    /// The other throws cargo overboard.
    KeepsCargo,
    /// It can pay this price, which is within one move afterwards. The other ends with at most so much, too little.
    Provides(Cargo, u8),
    More(Good, u8),
    Further(i32),
    /// Its space scores so much more.
    Scores(i32),
    /// A treasure is within one move afterwards.
    NearsTreasure,
    /// How many throws of a die then lead ahead to a space that the ship can pay, after it and after the other.
    Safer(usize, usize),
    /// The other option's card stays in the hand.
    SavesCard,

    /// Its target has less to add to the die than the other's, or has more gold, or more face-down treasures.
    Weaker(Seat, Seat),
    Richer(Seat, Seat),
    Hoards(Seat, Seat),
    /// The chances to win the battle at the least, after it and after the other, out of `Odds::WHOLE`.
    Odds(u16, u16),
    /// The same for the chances to lose it at the most, where a tie makes the difference.
    Risks(u16, u16),
    /// With the other's chance to lose it at the most.
    CannotLose(u16),
    SavesPowder(u8),
    /// The loser loses so much more of a good.
    Plunders(Good, u8, Seat),
    /// A power, or a face-down treasure.
    Seizes(Option<Treasure>, Seat),
    Curses(Treasure, Seat),
    /// The other would take a face-down treasure, which may be cursed.
    RisksNoCurse,
    /// The other throws this overboard.
    Keeps(Cargo),
    /// More holds are empty after paying this good.
    MakesRoom(Good),
    /// The fullest hold of the good has less in it than so much, which the other leaves for a rival to take.
    Spreads(Cargo, u8),
    /// The smallest hold of the good has less in it than so much, and so is cheaper to dump.
    LeavesLittle(Cargo, u8),
}

impl Merit {
    /// The thing that it names, if it names one.
    pub fn cause(self) -> Option<Cause> {
        Some(match self {
            Self::AboutEqual | Self::ShowsLater | Self::KeepsCargo => return None,
            Self::Finishes
            | Self::RacesOn
            | Self::Further(_)
            | Self::Scores(_)
            | Self::NearsTreasure
            | Self::Haunts(_)
            | Self::LeavesAlone(_)
            | Self::Safer(..) => Cause::Place,
            Self::Pays(good) | Self::MakesRoom(good) | Self::More(good, _) | Self::Plunders(good, ..) => {
                Cause::Goods(good)
            }
            Self::Provides(cargo, _)
            | Self::Keeps(cargo)
            | Self::Spreads(cargo, _)
            | Self::LeavesLittle(cargo, _) => Cause::Goods(cargo.good()),
            Self::SavesPowder(_) => Cause::Goods(Good::Powder),
            Self::FindsTreasure
            | Self::SparesTreasure
            | Self::Seizes(..)
            | Self::Curses(..)
            | Self::RisksNoCurse => Cause::Treasure,
            Self::Attacks(_)
            | Self::AvoidsBattle(_)
            | Self::Weaker(..)
            | Self::Richer(..)
            | Self::Hoards(..)
            | Self::Odds(..)
            | Self::Risks(..)
            | Self::CannotLose(_) => Cause::Battle,
            Self::SavesCard => Cause::Cards,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub merit: Merit,
    /// If the better option can run short: whether it does on every way.
    pub runs_short: Option<bool>,
    pub doubt: Option<Doubt>,
    /// The moves of the way that the merit is of.
    pub legs: Vec<Leg>,
}

impl Reason {
    /// Why the view's seat should choose `better` and not `other`. Of all that is true, it says what the
    /// admiral's `causes` weigh most.
    pub fn between(view: &View, better: Plan, other: Plan, causes: Causes) -> Self {
        let race = view.race();
        let plain = |merit| Self { merit, runs_short: None, doubt: None, legs: Vec::new() };
        let Some(ship) = race.acting_ship().filter(|_| better.step.sets_course()) else {
            return plain(battle::merit(view, better.step, other.step).unwrap_or(Merit::ShowsLater));
        };
        let [own, others] = [better, other].map(|plan| Preview::of(view, plan));
        let card = |plan: Plan| plan.steps().find(|step| matches!(step, Step::Play(_)));
        let earlier = race.turn_order().take_while(|&seat| seat != ship && card(better).is_some()).collect();
        let saves_card = card(better) != card(other);
        let courses = course::Courses { race, ship, others: &others.ways, saves_card, earlier, causes };
        let Some((merit, way)) = courses.best_merit(&own.ways) else { return plain(Merit::ShowsLater) };
        let is_short = |way| course::has(way, Trouble::Shortage);
        Self {
            merit,
            runs_short: own.ways.iter().any(is_short).then(|| own.ways.iter().all(is_short)),
            doubt: own.doubt.or(others.doubt),
            legs: way.legs().collect(),
        }
    }

    pub(super) fn about_equal(self) -> Self {
        Self { merit: Merit::AboutEqual, doubt: self.doubt.filter(|_| self.runs_short.is_some()), ..self }
    }
}
