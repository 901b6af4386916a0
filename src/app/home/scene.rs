//! What the first screen shows.

use super::{Home, HomeStep, HouseRule};
use crate::app::context::Context;
use crate::app::{CampaignMap, Problem, Progress, remote};
use crate::logbook::{Sailor, Streak};
use crate::record::{Player, Record};
use crate::rules::{HeadStart, Island, Options, Seat};
use crate::text::Crew;

/// The seconds that a seat is taken to add to a round, with its thinking and its battles.
const PERSONS_ROUND: u32 = 40;
const BOTS_ROUND: u32 = 6;

#[derive(Clone, PartialEq)]
pub struct HomeScene {
    pub in_progress: Option<Result<Progress, Problem>>,
    /// This device is a guest in a game that has not ended.
    pub has_seat_elsewhere: bool,
    pub is_setting_up: bool,
    pub setup: SetupScene,
    pub shows_campaign: bool,
    /// That on show, or else the one that would be.
    pub campaign: CampaignMap,
    pub tutorial_is_begun: bool,
    pub is_first_visit: bool,
    /// Who heads the logbook's table, once anybody has won.
    pub leader: Option<Sailor>,
    /// The best score of the first tries at today's race.
    pub daily_score: Option<i32>,
    /// The longest that still lasts.
    pub streak: Option<Streak>,
}

#[derive(Clone, PartialEq)]
pub struct SetupScene {
    /// With their names as typed.
    pub players: Vec<(Seat, Player)>,
    pub crew: Crew,
    pub options: Options,
    /// Each with about how many minutes these players would take.
    pub islands: Vec<(&'static Island, u32)>,
    pub hints: bool,
    /// Of the players who have one.
    pub head_starts: Vec<(Seat, HeadStart)>,
    pub house_rules: Vec<HouseRule>,
    pub has_ghost: bool,
    pub can_add: bool,
    pub can_remove: bool,
}

impl HomeScene {
    /// Whether the next thing to do is to go on with a game, and not to start one.
    pub fn has_unfinished_game(&self) -> bool {
        matches!(self.in_progress, Some(Ok(Progress { winners, .. })) if winners.is_empty())
    }
}

impl SetupScene {
    /// About how long these players would take on `island`.
    pub fn minutes_on(&self, island: &Island) -> Option<u32> {
        self.islands.iter().find(|(other, _)| *other == island).map(|&(_, minutes)| minutes)
    }
}

impl Home {
    pub fn scene(&self, cx: &Context) -> Option<HomeScene> {
        let next_game = &super::next_game(cx)?;
        let race = *next_game.start().race();
        let head_starts = race.players().iter().map(|seat| (seat, race.options.head_start[seat.index()]));
        let setup = SetupScene {
            players: race.players().iter().zip(next_game.players().iter().cloned()).collect(),
            crew: Crew::new(next_game, cx.text()),
            options: race.options,
            islands: Island::all().map(|island| (island, minutes(island, next_game))).collect(),
            hints: next_game.hints,
            head_starts: head_starts.filter(|&(_, head_start)| head_start != HeadStart::NONE).collect(),
            house_rules: cx.setup.house_rules(),
            has_ghost: race.ghost().is_some(),
            can_add: cx.setup.can_add(),
            can_remove: cx.setup.can_remove(),
        };
        let (logbook, calendar) = (&cx.keeper.logbook, &cx.platform.calendar);
        let todays_seed = calendar.today.seed();
        let todays_races = logbook.first_tries(&todays_seed);
        Some(HomeScene {
            in_progress: self.in_progress.clone(),
            has_seat_elsewhere: remote::table_to_return_to(cx).is_some(),
            is_setting_up: self.step == HomeStep::Setup,
            shows_campaign: matches!(self.step, HomeStep::Campaign(_)),
            campaign: match &self.step {
                HomeStep::Campaign(name) => CampaignMap::of(name, cx),
                HomeStep::Title | HomeStep::Setup => CampaignMap::of(&CampaignMap::usual_name(cx), cx),
            },
            setup,
            tutorial_is_begun: cx.saves.tutorial_steps() > 0,
            is_first_visit: cx.saves.is_first_visit(),
            leader: cx.keeper.table.first().filter(|sailor| sailor.wins > 0).cloned(),
            daily_score: todays_races.filter_map(|race| Some(race.finishers.first()?.score)).max(),
            streak: logbook.longest_streak(calendar.today, calendar.zone),
        })
    }
}

/// About how long a race on `island` takes, to the nearest five minutes.
fn minutes(island: &Island, race: &Record) -> u32 {
    5 * ((u32::from(island.data.measured.rounds) * seconds_a_round(race) + 150) / 300).max(1)
}

pub(in crate::app) fn seconds_a_round(race: &Record) -> u32 {
    race.players().iter().map(|player| if player.bot.is_some() { BOTS_ROUND } else { PERSONS_ROUND }).sum()
}
