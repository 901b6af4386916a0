//! The daily race and challenges: the invitation, the first try, and the result.

use std::sync::Arc;

use rand::Rng;

use super::play::Sitting;
use super::{App, Awaited, Panel, Share, Slot};
use crate::daily::{Day, Finish, Luck};
use crate::logbook::{FirstTry, key_of};
use crate::record::{Challenge, MAX_NAME, Record};
use crate::rules::Track;
use crate::text::Crew;

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub seed: String,
    pub to_beat: Option<i32>,
    /// It counts for the streak. So does tomorrow's race, which a friend further east may send.
    is_daily: bool,
    /// As typed.
    pub name: String,
    pub crew: Crew,
    pub track: Track,
    pub first_try: Attempt,
    pub streak: usize,
}

/// What has become of this device's first try at a race.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Untried,
    Begun(Slot),
    /// With its game, if the device still has that.
    Done(Finish, Option<Slot>),
    /// It was deleted before it was finished.
    Spent,
}

/// How a daily race or a challenge has come out.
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

impl App {
    /// The result of the first try that has been finished at the race with this seed, and that game's key.
    pub(super) fn first_finish(&self, seed: &str) -> Option<(Finish, u64)> {
        let (_, race) = self.keeper.logbook.first_tries().filter(|&(other, _)| other == seed).last()?;
        let own = race.finishers.first()?;
        Some((Finish { score: own.score, rank: own.rank }, race.key))
    }

    fn first_try(&self, seed: &str) -> Attempt {
        let games = self.stored_games();
        let slot_of = |is_it: &dyn Fn(&Record) -> bool| {
            let found = games.iter().find(|(_, game)| game.seed.as_deref() == Some(seed) && is_it(game));
            found.map(|(slot, _)| slot.clone())
        };
        match (self.first_finish(seed), self.saves.first_tries().find(|(_, first)| first.seed == seed)) {
            (Some((finish, key)), _) => Attempt::Done(finish, slot_of(&|game| key_of(game) == key)),
            (_, Some((id, _))) => {
                slot_of(&|game| game.id.as_deref() == Some(id)).map_or(Attempt::Spent, Attempt::Begun)
            }
            _ => Attempt::Untried,
        }
    }

    pub(super) fn invite(&mut self, seed: String, to_beat: Option<i32>) {
        let latest = self.keeper.logbook.first_tries().find_map(|(_, race)| race.finishers.first()?.name());
        let name = latest.map_or_else(|| self.setup.first_person(), str::to_owned);
        let Some(record) = self.seeded_race(&seed, &name) else { return };
        let (crew, track) = (Crew::new(&record, self.languages.text()), record.options().track);
        let (first_try, streak) = (self.first_try(&seed), self.keeper.logbook.streak(self.host.today));
        let is_daily = Day::of_seed(&seed).is_some_and(|day| day >= self.host.today);
        self.open(Panel::Invitation(Arc::new(Invitation {
            seed,
            to_beat,
            is_daily,
            name,
            crew,
            track,
            first_try,
            streak,
        })));
    }

    fn seeded_race(&self, seed: &str, name: &str) -> Option<Record> {
        let mut record = self.setup.alone(name, &Luck(seed).rivals(), Luck(seed).options())?;
        record.seed = Some(seed.into());
        Some(record)
    }

    pub(super) fn sail_as(&mut self, name: &str) {
        let Some(Panel::Invitation(invitation)) = self.dialog.panel() else { return };
        let Some(record) = self.seeded_race(&invitation.seed, name) else { return };
        if let Some(Panel::Invitation(invitation)) = self.dialog.panel_mut() {
            let invitation = Arc::make_mut(invitation);
            invitation.name = name.chars().take(MAX_NAME).collect();
            invitation.crew = Crew::new(&record, self.languages.text());
        }
    }

    pub(super) fn start_daily(&mut self, rng: &mut impl Rng) {
        let Some(Panel::Invitation(invitation)) = self.dialog.panel().cloned() else { return };
        let Invitation { seed, name, to_beat, is_daily, .. } = &*invitation;
        let Some(mut record) = self.seeded_race(seed, name) else { return };
        // Another tab may have tried it since the panel was opened.
        let is_first_try = match self.first_try(seed) {
            Attempt::Begun(slot) => {
                let Some(begun) = self.record_in(&slot).filter(|_| to_beat.is_some()) else {
                    return self.open_game(&slot);
                };
                record = begun;
                record.to_beat = *to_beat;
                return self.begin(record);
            }
            attempt => attempt == Attempt::Untried,
        };
        (record.hints, record.to_beat) = (!is_first_try, *to_beat);
        let id = self.start_game(record, rng);
        if is_first_try {
            self.saves.keep_first_try(&id, &FirstTry { seed: seed.clone(), is_daily: *is_daily });
        }
    }

    /// A first try that is opened as it was earlier, from a file or a link, goes on as practice.
    pub(super) fn forbid_rewinding(&self, record: &mut Record) {
        let Some(id) = record.id.as_deref().filter(|&id| self.saves.first_tries().any(|(own, _)| own == id))
        else {
            return;
        };
        let is_continued = |(_, own): &(Slot, Record)| own.id == record.id && record.contains(own);
        if !record.game().race().is_over() && !self.stored_games().iter().any(is_continued) {
            (record.id, record.hints) = (Some(format!("{id}-again")), true);
        }
    }

    pub(super) fn daily_result(&self, sitting: &Sitting) -> Option<DailyResult> {
        let record = sitting.session.table().record();
        let seed = record.seed.as_deref().filter(|seed| Luck(seed).has_dealt(record))?;
        let (finish, logbook) = (Finish::of(&record.game())?, &self.keeper.logbook);
        let is_first_try = self.first_finish(seed).is_some_and(|(_, key)| key == key_of(record));
        let day = logbook.race(key_of(record)).and_then(|race| race.day());
        let is_latest = day.is_some_and(|Day(day)| day + 1 >= self.host.today.0);
        Some(DailyResult {
            day: Day::of_seed(seed),
            finish,
            par: sitting.par.clone(),
            to_beat: record.to_beat,
            is_first_try,
            streak: if is_latest { logbook.streak(self.host.today) } else { 0 },
            challenge: Challenge::new(seed, finish.score),
        })
    }

    pub(super) fn share_challenge(&mut self) {
        let result = self.sitting.as_ref().and_then(|sitting| self.daily_result(sitting));
        let Some(challenge) = result.and_then(|result| result.challenge) else { return };
        let link = self.host.address.clone() + &challenge.fragment();
        self.open(Panel::Challenge(Share { link: Some(link.into()), tells_secrets: false, copied: false }));
    }
}
