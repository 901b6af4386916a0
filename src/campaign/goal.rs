//! What a stage asks for, and how the person's race measures up to that.

use serde::Deserialize;

use super::PERSON;
use crate::rules::{Event, Good, Heading, Race, Score, Seat, Treasures};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Goal {
    /// This place or a better one. The first is a win.
    Place(i32),
    /// So many points more than any rival.
    Lead(i32),
    Score(i32),
    /// Aboard at the end.
    Gold(i32),
    /// Treasures found in lairs.
    Lairs(i32),
    /// A treasure found after a move backward. Falling back is no such move.
    LairAstern,
    BattlesWon(i32),
    Finish,
    NoCurse,
    NoShortage,
    NoDump,
    NoDefeat,
}

/// How a goal stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub goal: Goal,
    /// What the goal counts: a place, points, treasures, shortages, the spaces to the finish, and so on.
    pub figure: i32,
    pub is_met: bool,
    /// Nothing can change that any more.
    pub is_settled: bool,
}

/// The person's race since the opening.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    place: i32,
    lead: i32,
    score: i32,
    gold: i32,
    curses: i32,
    to_go: i32,
    lairs: i32,
    lairs_astern: i32,
    won: i32,
    lost: i32,
    shortages: i32,
    dumps: i32,
    is_over: bool,
}

impl Facts {
    /// `stashes` are the face-down treasures that are known, by seat from the person's on. Any others count
    /// for nothing.
    pub(super) fn new(race: &Race, stashes: &[Treasures], events: impl Iterator<Item = Event>) -> Self {
        let score = |seat: Seat| Score {
            space: race.points(seat),
            gold: race[seat].holds.total(Good::Gold).into(),
            treasures: stashes.get(seat.index()).copied().unwrap_or_default(),
            to_go: race.to_go(seat),
        };
        let (own, rivals) = (score(PERSON), race.players().without(PERSON).iter().map(score));
        let mut facts = Self {
            place: 1 + rivals.clone().filter(|rival| rival.merit() > own.merit()).count() as i32,
            lead: own.total() - rivals.map(|rival| rival.total()).max().unwrap_or(0),
            score: own.total(),
            gold: own.gold,
            curses: own.curses().len() as i32,
            to_go: own.to_go,
            is_over: race.is_over() && stashes.len() == race.players().len(),
            ..Self::default()
        };
        facts.count(events);
        facts
    }

    fn count(&mut self, events: impl Iterator<Item = Event>) {
        let mut heading = Heading::Forward;
        for event in events {
            if let Event::Sailed { ship: PERSON, route } = event {
                heading = route.heading;
            }
            let is_a_find = matches!(event, Event::Found { ship: PERSON, .. });
            self.lairs += i32::from(is_a_find);
            self.lairs_astern += i32::from(is_a_find && heading == Heading::Backward);
            self.won += i32::from(matches!(event, Event::Won { winner: PERSON, .. }));
            self.lost += i32::from(matches!(event, Event::Won { loser: PERSON, .. }));
            self.shortages += i32::from(matches!(event, Event::Short { ship: PERSON, .. }));
            self.dumps += i32::from(matches!(event, Event::Dumped { ship: PERSON, .. }));
        }
    }
}

impl Goal {
    /// Whether it is measured against the rivals' points.
    pub fn is_a_contest(self) -> bool {
        matches!(self, Self::Place(_) | Self::Lead(_))
    }

    pub fn standing(self, facts: &Facts) -> Standing {
        // What the end of the race decides, what is won for good, and what is lost for good.
        let open = |figure, is_met| (figure, is_met, false);
        let count = |figure, least| (figure, figure >= least, figure >= least);
        let never = |figure| (figure, figure == 0, figure > 0);
        let (figure, is_met, is_settled) = match self {
            Self::Place(place) => open(facts.place, facts.place <= place),
            Self::Lead(least) => open(facts.lead, facts.lead >= least),
            Self::Score(least) => open(facts.score, facts.score >= least),
            Self::Gold(least) => open(facts.gold, facts.gold >= least),
            Self::NoCurse => open(facts.curses, facts.curses == 0),
            Self::Finish => (facts.to_go, facts.to_go == 0, facts.to_go == 0),
            Self::Lairs(least) => count(facts.lairs, least),
            Self::LairAstern => count(facts.lairs_astern, 1),
            Self::BattlesWon(least) => count(facts.won, least),
            Self::NoShortage => never(facts.shortages),
            Self::NoDump => never(facts.dumps),
            Self::NoDefeat => never(facts.lost),
        };
        Standing { goal: self, figure, is_met, is_settled: is_settled || facts.is_over }
    }
}
