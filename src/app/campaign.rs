//! The campaign: its map, the panel that offers a stage, and how a try has come out.

use std::sync::Arc;

use super::context::Context;
use super::home::seconds_a_round;
use super::sitting::Sitting;
use super::{Next, Panel, games};
use crate::campaign::{Goal, Idea, PERSON, Stage, Standings, Stars};
use crate::logbook::{Weakness, key_of};
use crate::record::{Colour, Named, Player};
use crate::review::Habit;
use crate::rules::Seats;
use crate::text::{Crew, full_names_of};

/// One person's way through the campaign.
#[derive(Clone, Debug, PartialEq)]
pub struct CampaignMap {
    /// As typed.
    pub name: String,
    /// By stage.
    pub stars: Vec<Stars>,
    pub weakness: Option<Weakness>,
}

/// A stage, before it is started.
#[derive(Clone, Debug, PartialEq)]
pub struct Briefing {
    pub idea: Idea,
    /// As typed.
    pub name: String,
    pub crew: Crew,
    pub goals: [Goal; Stars::MOST],
    /// From earlier tries.
    pub stars: Stars,
    pub minutes: u32,
    pub rounds_given: u16,
    pub ships: Seats,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StageResult {
    pub idea: Idea,
    pub name: String,
    pub goals: Standings,
    pub stars: Stars,
    /// What has cost the most in this try, once that is known. It explains only a goal of beating rivals.
    pub habit: Option<Habit>,
}

impl CampaignMap {
    /// Of whoever has played the campaign last, or else of the table's first person.
    pub(super) fn usual_name(cx: &Context) -> String {
        cx.keeper.logbook.last_in_campaign().map_or_else(|| cx.setup.first_person(), str::to_owned)
    }

    pub(super) fn of(name: &str, cx: &Context) -> Self {
        let (logged, logbook) = (logged_name(name), &cx.keeper.logbook);
        Self { name: name.into(), stars: logbook.stars_of(&logged), weakness: logbook.weakness_of(&logged) }
    }

    pub fn stars_at(&self, idea: Idea) -> Stars {
        self.stars.get(idea as usize).copied().unwrap_or_default()
    }

    /// A stage that is not passed yet. The coach's comes first, so that the map and the coach point the same way.
    pub fn next(&self) -> Option<Idea> {
        let training = self.weakness.and_then(|weakness| Stage::that_trains(weakness.habit));
        let mut offers = training.map(|stage| stage.idea).into_iter().chain(Idea::every());
        offers.find(|&idea| !self.stars_at(idea).is_passed())
    }

    pub fn stars_earned(&self) -> usize {
        self.stars.iter().map(|stars| stars.count()).sum()
    }

    pub fn stars_in_all(&self) -> usize {
        Stars::MOST * self.stars.len()
    }
}

/// What the logbook calls somebody who has typed this.
fn logged_name(typed: &str) -> String {
    let player = Player { name: typed.into(), ..Player::default() };
    full_names_of(&[player], &[Colour::Red]).pop().unwrap_or_default()
}

pub(super) fn brief(idea: Idea, name: String, cx: &Context) -> Option<Next> {
    let stage = idea.stage();
    let record = stage.begin(&name)?;
    Some(Next::Open(Panel::Stage(Arc::new(Briefing {
        idea,
        crew: Crew::new(&record, cx.text()),
        goals: stage.goals,
        stars: CampaignMap::of(&name, cx).stars_at(idea),
        minutes: (u32::from(stage.rounds) * seconds_a_round(&record)).div_ceil(60),
        rounds_given: stage.rounds_given,
        ships: record.start().race().ships(),
        name,
    }))))
}

pub(super) fn start(idea: Idea, name: &str, cx: &mut Context) -> Option<Next> {
    Some(games::start(idea.stage().begin(name)?, cx))
}

impl StageResult {
    /// `None` unless the game is a finished try at a stage.
    pub(super) fn of(sitting: &Sitting, cx: &Context) -> Option<Self> {
        let (stage, record) = (sitting.stage?, sitting.record());
        let goals = stage.outcome(record)?;
        let habits = cx
            .keeper
            .logbook
            .race(key_of(record))
            .and_then(|race| race.finishers.get(PERSON.index())?.habits);
        Some(Self {
            idea: stage.idea,
            name: record.players().get(PERSON.index())?.name.clone(),
            stars: Stars::of(&goals),
            goals,
            habit: Habit::costliest(habits.as_slice()).filter(|_| stage.goals[0].is_a_contest()),
        })
    }
}
