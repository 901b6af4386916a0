//! How a daily race or a challenge has come out.

use crate::app::context::Context;
use crate::app::sitting::Sitting;
use crate::app::{Next, Panel, Share};
use crate::awaited::Awaited;
use crate::daily::{Day, Finish, Luck};
use crate::logbook::{Logged, key_of};
use crate::record::Challenge;

#[derive(Clone, Debug, PartialEq)]
pub struct DailyResult {
    pub day: Option<Day>,
    pub finish: Finish,
    pub par: Awaited<Finish>,
    pub to_beat: Option<i32>,
    pub is_first_try: bool,
    /// Nothing unless this race is the latest in it.
    pub streak: usize,
    pub challenge: Option<Challenge>,
}

impl DailyResult {
    /// `None` unless the game is over, and was dealt from its seed.
    pub(super) fn of(sitting: &Sitting, cx: &Context) -> Option<Self> {
        let (record, logbook) = (sitting.record(), &cx.keeper.logbook);
        let seed = record.seed.as_deref().filter(|seed| Luck(seed).has_dealt(record))?;
        let finish = Finish::of(&record.game())?;
        // Another end of the same game, as on a second device, is practice.
        let is_this_race = |race: &&Logged| {
            race.key == key_of(record) && race.finishers.first().is_some_and(|own| own.score == finish.score)
        };
        let first_try = logbook.first_tries(seed).find(is_this_race);
        let is_latest =
            |race: &&Logged| race.day().is_some_and(|Day(day)| day + 1 >= cx.platform.calendar.today.0);
        let name = first_try.filter(is_latest).and_then(|race| race.finishers.first()?.name());
        Some(Self {
            day: Day::of_seed(seed),
            finish,
            par: sitting.par.clone(),
            to_beat: record.to_beat,
            is_first_try: first_try.is_some(),
            streak: name.map_or(0, |name| cx.streak_of(name)),
            challenge: Challenge::new(seed, finish.score),
        })
    }
}

pub(in crate::app) fn share_challenge(sitting: &Sitting, cx: &Context) -> Option<Next> {
    let link = cx.platform.address.clone() + &DailyResult::of(sitting, cx)?.challenge?.fragment();
    Some(Next::Open(Panel::Challenge(Share { link: link.into(), tells_secrets: false, copied: false })))
}
