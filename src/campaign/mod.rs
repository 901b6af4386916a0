//! The campaign: stages that each teach one idea, from an opening that is given. See `docs/campaign.md`.

mod goal;
mod idea;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::LazyLock;

pub use goal::{Goal, Standing};
pub use idea::{Chapter, Idea};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use crate::record::{self, Named, Player, Record};
use crate::review::Habit;
use crate::rules::{Event, Race, Seat, Treasures, Unfiltered};
use goal::Facts;

/// In every stage the person has the first seat, and bots have the others.
pub const PERSON: Seat = Seat::FIRST;

pub struct Stage {
    pub idea: Idea,
    /// The coach offers this stage to somebody with that habit.
    pub trains: Option<Habit>,
    /// The one that passes the stage, and two harder ones.
    pub goals: [Goal; Stars::MOST],
    /// It has the waters and the rivals, and ends before a roll.
    pub opening: Record,
    /// How many rounds that has.
    pub rounds_given: u16,
    /// How many the person plays, on average.
    pub rounds: u16,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StageFile<'a> {
    trains: Option<Habit>,
    goal: Goal,
    harder: [Goal; 2],
    rounds: u16,
    #[serde(borrow)]
    opening: &'a RawValue,
}

static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
    Idea::every().map(|idea| Stage::read(idea, idea.file()).expect("the tests read every stage")).collect()
});

impl Idea {
    pub fn stage(self) -> &'static Stage {
        &STAGES[self as usize]
    }
}

impl Stage {
    pub fn read(idea: Idea, text: &str) -> Option<Self> {
        let StageFile { trains, goal, harder: [second, third], rounds, opening } =
            serde_json::from_str(text).ok()?;
        let opening = record::read(opening.get()).ok()?;
        let rounds_given = opening.game().race().round;
        Some(Self { idea, trains, goals: [goal, second, third], opening, rounds_given, rounds })
    }

    /// The stage that `record` is a try at, if it has kept that stage's opening and rivals.
    pub fn of(record: &Record) -> Option<&'static Self> {
        let stage = Idea::named(record.stage.as_deref()?)?.stage();
        let mind = |player: &Player| (player.bot, player.style);
        let is_true_to_it = record.start() == stage.opening.start()
            && record.steps.starts_with(&stage.opening.steps)
            && record.players().iter().map(mind).eq(stage.opening.players().iter().map(mind))
            && !record.changes.iter().any(|(_, change)| change.involves_a_bot());
        is_true_to_it.then_some(stage)
    }

    pub fn that_trains(habit: Habit) -> Option<&'static Self> {
        STAGES.iter().find(|stage| stage.trains == Some(habit))
    }

    /// A new try by the person of this name.
    pub fn begin(&self, name: &str) -> Option<Record> {
        let mut players = self.opening.players().to_vec();
        players[PERSON.index()].name = name.into();
        let mut record = Record::new(players, self.opening.options())?;
        record.steps = self.opening.steps.clone();
        record.stage = Some(self.idea.name().into());
        Some(record)
    }

    /// How the goals stand during the race, by what the person can see: the `race`, their own face-down
    /// treasures, and all the `events` so far.
    pub fn standings(&self, race: &Race, stash: Treasures, events: impl Iterator<Item = Event>) -> Standings {
        self.measure(race, &[stash], events)
    }

    /// How they have come out. `None` until the game is over.
    pub fn outcome(&self, record: &Record) -> Option<Standings> {
        let mut events = Vec::new();
        let mut game = record.replay(|_, event, _| events.push(event.seen_by(None)));
        game.reveal_all(&mut |event: Unfiltered, _: &Race| events.push(event.seen_by(None)));
        let race = game.race();
        let stashes: Vec<_> = race.players().iter().map(|seat| game.secrets(seat).stash).collect();
        race.is_over().then(|| self.measure(race, &stashes, events.into_iter()))
    }

    /// Nothing counts that happened in the opening.
    fn measure(&self, race: &Race, stashes: &[Treasures], events: impl Iterator<Item = Event>) -> Standings {
        let is_own_roll =
            |event: &Event| matches!(*event, Event::Rolled { round, .. } if round > self.rounds_given);
        let facts = Facts::new(race, stashes, events.skip_while(|event| !is_own_roll(event)));
        self.goals.map(|goal| goal.standing(&facts))
    }
}

/// One for each goal of a stage.
pub type Standings = [Standing; Stars::MOST];

/// The goals of one stage that somebody has met, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stars(u8);

impl Stars {
    pub const MOST: usize = 3;

    /// The harder goals count only in a race that has met the first.
    pub fn of(outcome: &Standings) -> Self {
        let met = (0..Self::MOST).filter(|&goal| outcome[0].is_met && outcome[goal].is_met);
        Self(met.map(|goal| 1 << goal).sum())
    }

    pub fn each(self) -> [bool; Self::MOST] {
        std::array::from_fn(|goal| self.0 >> goal & 1 == 1)
    }

    pub fn count(self) -> usize {
        self.each().into_iter().filter(|&is_earned| is_earned).count()
    }

    pub fn is_passed(self) -> bool {
        self.each()[0]
    }

    #[must_use]
    pub fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
