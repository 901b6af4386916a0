//! One race in the logbook.

use crate::campaign::{Stage, Stars};
use crate::daily::Day;
use crate::record::{Change, Level, Record, Style, digest};
use crate::review::{Feat, Habits, Honour, honours};
use crate::rules::{HeadStart, Seat, Seats, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Logged {
    /// Equal for all records of one game.
    pub key: u64,
    /// Since 1970.
    pub minute: u32,
    pub is_rated: bool,
    pub first_try: Option<FirstTry>,
    /// By seat.
    pub finishers: Vec<Finisher>,
}

/// A name's first try at the race with a seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FirstTry {
    pub seed: String,
    /// It was begun as that day's race, and not later.
    pub is_daily: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Finisher {
    /// `None` is a person whose name was removed.
    pub who: Option<Who>,
    pub score: i32,
    /// From 1.
    pub rank: usize,
    pub accuracy: Option<u8>,
    pub honour: Option<Feat>,
    /// How often the name has been merged or removed. Of two tabs' lines, it tells which has the later name.
    pub renamed: u32,
    /// In a daily race: how many minutes the person's clock was ahead of UTC.
    pub zone: Option<i32>,
    /// Of a mate who is a named rival.
    pub style: Option<Style>,
    /// They come with the accuracy.
    pub habits: Option<Habits>,
    /// In the campaign: the id of the stage, and what the person has earned in this try.
    pub stars: Option<(String, Stars)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Person(String),
    Bot(Level),
}

pub fn key_of(record: &Record) -> u64 {
    key_of_id(&record.identity())
}

/// The key of the game with this id.
pub fn key_of_id(id: &str) -> u64 {
    digest(id)
}

/// The seats that a person has played, to the end or not.
pub fn people_in(record: &Record) -> Seats {
    let left = |&(_, change): &(usize, Change)| match change {
        Change::ToBot(seat) => Some(seat),
        Change::ToPerson(_)
        | Change::ToHost(_)
        | Change::ToGuest(_)
        | Change::CardsOpened
        | Change::Exported => None,
    };
    record.people().iter().chain(record.changes.iter().filter_map(left)).collect()
}

impl Logged {
    /// `None` unless the game is over and a person played in it. `name` tells what each seat is called.
    pub fn of(
        record: &Record,
        name: impl Fn(Seat) -> String,
        time: u64,
        first_try: Option<FirstTry>,
    ) -> Option<Self> {
        let people = people_in(record);
        if people.is_empty() {
            return None;
        }
        let game = record.game();
        let outcome = game.outcome()?;
        let honours = honours(record);
        let stars = Stage::of(record)
            .and_then(|stage| Some((record.stage.clone()?, Stars::of(&stage.outcome(record)?))));
        let finisher = |seat: Seat| {
            let Standing { rank, score, .. } = *outcome.standings.iter().find(|it| it.seat == seat)?;
            let bot = record.players()[seat.index()].bot.filter(|_| !people.contains(seat));
            let honour = match honours[seat.index()] {
                Honour::Most(feat, _) if bot.is_none() => Some(feat),
                Honour::Most(..) | Honour::Sailed(_) => None,
            };
            let who = Some(bot.map_or_else(|| Who::Person(name(seat)), Who::Bot));
            let style = bot.and(record.players()[seat.index()].style);
            let stars = stars.clone().filter(|_| bot.is_none());
            Some(Finisher { who, score: score.total(), rank, honour, style, stars, ..Finisher::default() })
        };
        let is_rated = !record.hinted
            && !record.stood_in
            && record.stage.is_none()
            && record.options().head_start == [HeadStart::NONE; Seat::MOST]
            && !record.changes.iter().any(|(_, change)| change.involves_a_bot())
            // At a second try, the luck is known.
            && record.seed.is_some() == first_try.is_some();
        let finishers = game.race().players().iter().filter_map(finisher).collect();
        Some(Self { key: key_of(record), minute: (time / 60_000) as u32, is_rated, first_try, finishers })
    }

    /// The day whose race this was.
    pub fn day(&self) -> Option<Day> {
        Day::of_seed(&self.first_try.as_ref().filter(|first| first.is_daily)?.seed)
    }

    pub fn is_graded(&self) -> bool {
        self.finishers.iter().any(|finisher| finisher.accuracy.is_some())
    }

    /// A game that was tried again has the first one's key, and another end.
    pub fn has_ended_like(&self, other: &Self) -> bool {
        self.finishers.iter().map(|it| it.score).eq(other.finishers.iter().map(|it| it.score))
    }

    /// Takes what `other`, a line for the same game, knows and this one lacks. Returns whether there was any.
    pub(super) fn fill_in(&mut self, other: &Self) -> bool {
        if self == other || !self.has_ended_like(other) {
            return false;
        }
        let before = self.clone();
        if let Some(first_try) = &other.first_try {
            self.count_as(first_try, other.is_rated);
        }
        for (own, other) in self.finishers.iter_mut().zip(&other.finishers) {
            own.accuracy = own.accuracy.or(other.accuracy);
            own.habits = own.habits.or(other.habits);
            own.style = own.style.or(other.style);
            own.stars = own.stars.take().or_else(|| other.stars.clone());
        }
        *self != before
    }

    /// Returns whether it is news that this was a first try, or one that counts for the streak.
    pub(super) fn count_as(&mut self, first_try: &FirstTry, is_rated: bool) -> bool {
        match &mut self.first_try {
            Some(own) if own.is_daily || !first_try.is_daily => return false,
            Some(own) => own.is_daily = true,
            None => {
                self.first_try = Some(first_try.clone());
                self.is_rated = is_rated;
            }
        }
        true
    }

    /// Returns whether `other`, a line for the same game, has had a name changed since.
    pub(super) fn take_later_names(&mut self, other: &Self) -> bool {
        let mut is_changed = false;
        for (own, other) in self.finishers.iter_mut().zip(&other.finishers) {
            if other.renamed > own.renamed {
                own.who = other.who.clone();
                own.renamed = other.renamed;
                is_changed = true;
            }
        }
        is_changed
    }
}

impl Finisher {
    pub fn name(&self) -> Option<&str> {
        if let Some(Who::Person(name)) = &self.who { Some(name) } else { None }
    }
}
