//! The first screen, where a game is gone on with or started, and its two second steps: setting up a table, and
//! the campaign's map.

pub(super) mod scene;
mod setup;

pub(super) use scene::seconds_a_round;
pub(super) use setup::Setup;
pub use setup::{HouseRule, OptionGroup, SetupChange};

use super::context::Context;
use super::{CampaignMap, Effect, Focus, Next, Problem, Progress, Setting, games};
use crate::device::{Privacy, Room};
use crate::record::{MAX_NAME, Record, Reseat, Seating};

#[derive(Default)]
pub(super) struct Home {
    /// How the game in progress stands.
    in_progress: Option<Result<Progress, Problem>>,
    pub step: HomeStep,
}

#[derive(Default, PartialEq)]
pub(super) enum HomeStep {
    #[default]
    Title,
    Setup,
    /// With the name as it is typed.
    Campaign(String),
}

impl Home {
    pub fn enter(cx: &mut Context) -> Self {
        cx.saves.let_go();
        cx.effects.extend([Effect::ReadStorage, Effect::CheckOfflineCopy]);
        Self::default()
    }

    pub fn enter_campaign(cx: &mut Context) -> Self {
        Self { step: HomeStep::Campaign(CampaignMap::usual_name(cx)), ..Self::enter(cx) }
    }

    pub fn campaign_as(&mut self, name: &str) {
        if let HomeStep::Campaign(shown) = &mut self.step {
            *shown = name.chars().take(MAX_NAME).collect();
        }
    }

    pub fn open_setup(&mut self, cx: &mut Context) {
        self.step = HomeStep::Setup;
        cx.effects.push(Effect::Focus(Focus::Screen));
    }

    pub fn follow_saves(&mut self, cx: &Context) {
        self.in_progress = cx.saves.in_progress().map(|game| match game {
            Ok(record) => Ok(Progress::of(&record)),
            Err(damaged) => Err(Problem::of(&damaged.refusal)),
        });
    }
}

/// The game that "Play" would start.
pub(super) fn next_game(cx: &Context) -> Option<Record> {
    let mut record = cx.setup.record()?;
    let (people, display) = (record.people().len(), cx.platform.display);
    if people > 1 {
        let proposal = if display.is_touched { Seating::Flat } else { Seating::Pass };
        let wish = cx.saves.settings().seating.unwrap_or(proposal);
        let room = Room { is_large: display.is_large, is_in_plain_sight: false };
        record.seating = Privacy::of(wish, people, room).seating(wish);
    }
    Some(record)
}

pub(super) fn start_game(cx: &mut Context) -> Option<Next> {
    let game = next_game(cx)?;
    cx.setup.deal_anew(&mut cx.rng);
    cx.saves.keep_setup(&next_game(cx)?);
    Some(games::start(game, cx))
}

/// The way to sit is a setting. Who sits where belongs to the table.
pub(super) fn reseat(reseat: Reseat, cx: &mut Context) {
    match reseat {
        Reseat::Seating(seating) => cx.set(Setting::Seating(seating)),
        Reseat::Edge(..) | Reseat::Level(..) => {
            if let Some(mut record) = next_game(cx) {
                record.reseat(reseat);
                cx.setup = record.into();
            }
        }
    }
}
