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
        let logged = logbook.race(key_of(record));
        let is_latest = logged.and_then(Logged::day).is_some_and(|Day(day)| day + 1 >= cx.host.today.0);
        Some(Self {
            day: Day::of_seed(seed),
            finish,
            par: sitting.par.clone(),
            to_beat: record.to_beat,
            is_first_try: logged.is_some_and(|race| race.first_try.is_some()),
            streak: if is_latest { logbook.streak(cx.host.today) } else { 0 },
            challenge: Challenge::new(seed, finish.score),
        })
    }
}

pub(in crate::app) fn share_challenge(sitting: &Sitting, cx: &Context) -> Option<Next> {
    let link = cx.host.address.clone() + &DailyResult::of(sitting, cx)?.challenge?.fragment();
    Some(Next::Open(Panel::Challenge(Share { link: link.into(), tells_secrets: false, copied: false })))
}
