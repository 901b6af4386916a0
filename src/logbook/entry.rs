//! One race in the logbook, and its line of text.

use crate::daily::Day;
use crate::record::{Change, Json, Level, Named, Record, digest, list, quoted};
use crate::review::{Feat, Honour, honours};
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

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finisher {
    /// `None` is a person whose name was removed.
    pub who: Option<Who>,
    pub score: i32,
    /// From 1.
    pub rank: usize,
    pub accuracy: Option<u8>,
    pub honour: Option<Feat>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Who {
    Person(String),
    Bot(Level),
}

pub fn key_of(record: &Record) -> u64 {
    digest(&record.identity())
}

/// The seats that a person has played, to the end or not.
pub fn people_in(record: &Record) -> Seats {
    let left =
        |&(_, change): &(usize, Change)| if let Change::ToBot(seat) = change { Some(seat) } else { None };
    record.people().iter().chain(record.changes.iter().filter_map(left)).collect()
}

impl Logged {
    /// `None` unless the game is over and a person played in it. `name` tells what each seat is called.
    pub fn of(
        record: &Record,
        name: &dyn Fn(Seat) -> String,
        time: u64,
        first_try: Option<FirstTry>,
    ) -> Option<Self> {
        let (game, people) = (record.game(), people_in(record));
        let (outcome, honours) = (game.outcome().filter(|_| !people.is_empty())?, honours(record));
        let finisher = |seat: Seat| {
            let Standing { rank, score, .. } = *outcome.standings.iter().find(|it| it.seat == seat)?;
            let bot = record.players()[seat.index()].bot.filter(|_| !people.contains(seat));
            let honour = match honours[seat.index()] {
                Honour::Most(feat, _) if bot.is_none() => Some(feat),
                _ => None,
            };
            let who = Some(bot.map_or_else(|| Who::Person(name(seat)), Who::Bot));
            Some(Finisher { who, score: score.total(), rank, accuracy: None, honour })
        };
        let is_rated = !record.hinted
            && record.options().head_start == [HeadStart::NONE; Seat::MOST]
            && record.changes.iter().all(|&(_, change)| change == Change::CardsOpened)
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

    /// After a merge a name may be in a race twice, and then its better finish counts.
    pub fn finish_of(&self, name: &str) -> Option<&Finisher> {
        self.finishers.iter().filter(|it| it.name() == Some(name)).min_by_key(|it| it.rank)
    }

    /// `[KEY, MINUTE, FLAGS, SEED, FINISHER, …]`
    pub(super) fn to_line(&self) -> String {
        let first_try = self.first_try.as_ref();
        let flags = u8::from(self.is_rated) + 2 * u8::from(first_try.is_some_and(|first| first.is_daily));
        let seed = or_null(first_try.map(|first| quoted(&first.seed)));
        let head = [format!("\"{:016x}\"", self.key), self.minute.to_string(), flags.to_string(), seed];
        list(head.into_iter().chain(self.finishers.iter().map(Finisher::to_json)))
    }

    pub(super) fn from_line(line: &str) -> Option<Self> {
        Json::check(line).ok()?;
        let mut items = Json::new(line).items();
        let key = u64::from_str_radix(&items.next()?.text()?, 16).ok()?;
        let (minute, flags) = (items.next()?.number()?, items.next()?.number::<u8>()?);
        let first_try = items.next()?.text().map(|seed| FirstTry { seed, is_daily: flags & 2 != 0 });
        let finishers: Vec<_> = items.take(Seat::MOST).map(Finisher::from_json).collect::<Option<_>>()?;
        (finishers.len() > 1).then_some(Self { key, minute, is_rated: flags & 1 != 0, first_try, finishers })
    }
}

impl Finisher {
    pub fn name(&self) -> Option<&str> {
        if let Some(Who::Person(name)) = &self.who { Some(name) } else { None }
    }

    /// `[WHO, SCORE, RANK, ACCURACY, HONOUR]`
    fn to_json(&self) -> String {
        let who = self.who.as_ref().map(|who| match who {
            Who::Person(name) => quoted(name),
            Who::Bot(level) => (*level as u8).to_string(),
        });
        let (accuracy, honour) =
            (self.accuracy.map(|it| it.to_string()), self.honour.map(|it| quoted(it.name())));
        list([
            or_null(who),
            self.score.to_string(),
            self.rank.to_string(),
            or_null(accuracy),
            or_null(honour),
        ])
    }

    fn from_json(json: Json) -> Option<Self> {
        let mut items = json.items();
        let who = items.next()?;
        Some(Self {
            who: who.text().map(Who::Person).or_else(|| Level::every().nth(who.number()?).map(Who::Bot)),
            score: items.next()?.signed()?,
            rank: items.next()?.number()?,
            accuracy: items.next()?.number().filter(|&percent| percent <= 100),
            honour: items.next()?.text().as_deref().and_then(Feat::named),
        })
    }
}

fn or_null(json: Option<String>) -> String {
    json.unwrap_or_else(|| "null".into())
}
