//! The daily race and challenges: the invitation, the first try, and the result.

use std::sync::Arc;

use rand::Rng;

use super::play::Sitting;
use super::{App, Awaited, Panel, Share, Slot};
use crate::daily::{Day, Finish, Luck};
use crate::logbook::{FirstTry, Logged, key_of, key_of_id};
use crate::record::{Challenge, MAX_NAME, Record};
use crate::rules::{Seat, Track};
use crate::saves::Begun;
use crate::text::{Crew, Text};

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

/// What has become of this name's first try at a race.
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
    /// The highest score of the first tries at the race with this seed.
    pub(super) fn best_first_try(&self, seed: &str) -> Option<i32> {
        let races = self.keeper.logbook.first_tries().filter(|&(other, _)| other == seed);
        races.filter_map(|(_, race)| Some(race.finishers.first()?.score)).max()
    }

    /// The first try that this game was begun as.
    pub(super) fn begun_as(&self, record: &Record) -> Option<Begun<'_>> {
        self.saves.first_tries().find(|begun| Some(begun.id) == record.id.as_deref())
    }

    /// The one that the person of a new race with a seed has had.
    fn first_try(&self, new: &Record) -> Attempt {
        let (seed, name) = (new.seed.as_deref().unwrap_or_default(), logged_name(new));
        let games = self.stored_games();
        let slot_of = |is_it: &dyn Fn(&Record) -> bool| {
            let found = games.iter().find(|(_, game)| game.seed.as_deref() == Some(seed) && is_it(game));
            found.map(|(slot, _)| slot.clone())
        };
        let id = self.saves.first_tries().find(|begun| begun.is_of(seed, &name)).map(|begun| begun.id);
        // A race keeps its key when the name is merged or removed.
        let is_own = |race: &Logged| Some(race.key) == id.map(key_of_id) || race.finish_of(&name).is_some();
        let done = self.keeper.logbook.first_tries().filter(|&(other, race)| other == seed && is_own(race));
        match (done.last().and_then(|(_, race)| Some((race.finishers.first()?, race.key))), id) {
            (Some((own, key)), _) => Attempt::Done(
                Finish { score: own.score, rank: own.rank },
                slot_of(&|game| key_of(game) == key),
            ),
            (_, Some(_)) => slot_of(&|game| game.id.as_deref() == id).map_or(Attempt::Spent, Attempt::Begun),
            _ => Attempt::Untried,
        }
    }

    pub(super) fn invite(&mut self, seed: String, to_beat: Option<i32>) {
        let begun = self.saves.first_tries().find(|begun| begun.first_try.seed == seed).map(|it| it.name);
        let latest = self.keeper.logbook.first_tries().find_map(|(_, race)| race.finishers.first()?.name());
        let name = begun.or(latest).map_or_else(|| self.setup.first_person(), str::to_owned);
        let Some(record) = self.seeded_race(&seed, &name) else { return };
        let (crew, track) = (Crew::new(&record, self.languages.text()), record.options().track);
        let (first_try, streak) = (self.first_try(&record), self.keeper.logbook.streak(self.host.today));
        let is_daily = Day::of_seed(&seed).is_some_and(|day| day >= self.host.today);
        let invitation = Invitation { seed, to_beat, is_daily, name, crew, track, first_try, streak };
        self.open(Panel::Invitation(Arc::new(invitation)));
    }

    fn seeded_race(&self, seed: &str, name: &str) -> Option<Record> {
        let mut record = self.setup.alone(name, &Luck(seed).rivals(), Luck(seed).options())?;
        record.seed = Some(seed.into());
        Some(record)
    }

    pub(super) fn sail_as(&mut self, name: &str) {
        let Some(Panel::Invitation(invitation)) = self.dialog.panel() else { return };
        let Some(record) = self.seeded_race(&invitation.seed, name) else { return };
        let first_try = self.first_try(&record);
        if let Some(Panel::Invitation(invitation)) = self.dialog.panel_mut() {
            let invitation = Arc::make_mut(invitation);
            invitation.name = name.chars().take(MAX_NAME).collect();
            invitation.first_try = first_try;
            invitation.crew = Crew::new(&record, self.languages.text());
        }
    }

    pub(super) fn start_daily(&mut self, rng: &mut impl Rng) {
        let Some(Panel::Invitation(invitation)) = self.dialog.panel().cloned() else { return };
        let Invitation { seed, name, to_beat, is_daily, .. } = &*invitation;
        let Some(mut record) = self.seeded_race(seed, name) else { return };
        // Another tab may have tried it since the panel was opened.
        let is_first_try = match self.first_try(&record) {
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
        let (name, id) = (&logged_name(&record), &self.start_game(record, rng));
        if is_first_try {
            let first_try = FirstTry { seed: seed.clone(), is_daily: *is_daily };
            self.saves.keep_first_try(&Begun { id, name, first_try });
        }
    }

    /// A first try that is opened as it was earlier, from a file or a link, goes on as practice.
    pub(super) fn forbid_rewinding(&self, record: &mut Record) {
        let Some(id) = self.begun_as(record).map(|begun| begun.id) else { return };
        let is_continued = |(_, own): &(Slot, Record)| own.id == record.id && record.contains(own);
        if !record.game().race().is_over() && !self.stored_games().iter().any(is_continued) {
            (record.id, record.hints) = (Some(format!("{id}-again")), true);
        }
    }

    pub(super) fn daily_result(&self, sitting: &Sitting) -> Option<DailyResult> {
        let record = sitting.session.table().record();
        let seed = record.seed.as_deref().filter(|seed| Luck(seed).has_dealt(record))?;
        let (finish, logbook) = (Finish::of(&record.game())?, &self.keeper.logbook);
        let logged = logbook.race(key_of(record));
        let is_first_try = logged.is_some_and(|race| race.first_try.is_some());
        let day = logged.and_then(Logged::day);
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

/// What the logbook will call the person of a race with a seed.
fn logged_name(record: &Record) -> String {
    Crew::new(record, Text::english()).name(Seat::FIRST).to_string()
}
