//! The daily race and challenges: races that are the same for everybody who has their seed.

mod luck;
#[cfg(test)]
mod tests;

pub use luck::Luck;
use serde::{Deserialize, Serialize};

use crate::bots::Bot;
use crate::record::{Level, Record};
use crate::rules::{Event, Game, Options, Place, Race, Seat, Step, Unfiltered};

/// In these races every bot thinks with this seed, so that the same choices meet the same replies.
pub const BOTS_SEED: u64 = 0;

const MILLISECONDS_A_DAY: u64 = 24 * 60 * 60 * 1000;

/// A date, as the days since 1 January 1970.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub u32);

impl Day {
    /// At `time`, by a clock that is so many minutes ahead of UTC.
    pub fn at(time: u64, zone: i32) -> Self {
        Self((local(time, zone) / MILLISECONDS_A_DAY) as u32)
    }

    /// The milliseconds from `time` to that clock's next midnight.
    pub fn time_left(time: u64, zone: i32) -> u32 {
        (MILLISECONDS_A_DAY - local(time, zone) % MILLISECONDS_A_DAY) as u32
    }

    /// When it begins in UTC, in milliseconds since 1970.
    pub fn start(self) -> u64 {
        u64::from(self.0) * MILLISECONDS_A_DAY
    }

    /// The first that is later than this day. Day 4 was one.
    #[must_use]
    pub fn next_monday(self) -> Self {
        Self(self.0 + 7 - (self.0 + 3) % 7)
    }

    pub fn seed(self) -> String {
        format!("day-{}", self.0)
    }

    pub fn of_seed(seed: &str) -> Option<Self> {
        // A browser has no words for a much later date.
        let day = seed.strip_prefix("day-")?.parse().ok().filter(|&day| day < 1_000_000).map(Self);
        day.filter(|day| day.seed() == seed)
    }
}

fn local(time: u64, zone: i32) -> u64 {
    time.saturating_add_signed(60_000 * i64::from(zone))
}

impl Luck<'_> {
    pub fn options(self) -> Options {
        Options { track: self.waters(), ..Options::default() }
    }

    /// Whether `record` has this race's waters, and one person against its rivals all the way.
    pub fn has_dealt(self, record: &Record) -> bool {
        let seats = std::iter::once(None).chain(self.rivals().into_iter().map(Some));
        record.options() == self.options()
            && record.changes.is_empty()
            && record.players().iter().map(|player| player.bot).eq(seats)
            && record.players().iter().all(|player| player.style.is_none())
    }

    /// Plays the race as a table would, with `choose` for each choice, and returns its end.
    pub fn play(self, mut choose: impl FnMut(&Game, Seat) -> Option<Step>) -> Option<Game> {
        let mut game = Game::new(1 + self.rivals().len(), self.options())?;
        let mut past: Vec<Event> = Vec::new();
        while !game.race().is_over() {
            let step = match game.race().actor() {
                Some(seat) => game.race().forced_step().or_else(|| choose(&game, seat)),
                None => self.chance(&game, past.iter().copied()),
            };
            let mut witness = |event: Unfiltered, _: &Race| past.push(event.seen_by(None));
            game.apply_and_pause(step?, &mut witness).ok()?;
            game.reveal_all(&mut witness);
        }
        Some(game)
    }

    /// How the admiral does in the person's seat. Like any bot, it is told only its view.
    /// Before each choice `progress` hears how much of the way the leading ship has come, at its furthest.
    pub fn par(self, mut progress: impl FnMut(f32)) -> Option<Finish> {
        let whole_way = self.waters().island.to_go(Place::START);
        let mut to_go = whole_way;
        let levels = [vec![Level::Admiral], self.rivals()].concat();
        let end = self.play(|game, seat| {
            to_go = game.race().players().iter().map(|ship| game.race().to_go(ship)).fold(to_go, i32::min);
            // The last round is still to be played when the first ship has finished.
            progress((whole_way - to_go) as f32 / (whole_way + 1) as f32);
            Bot::at(levels[seat.index()]).choose(&game.view(seat), BOTS_SEED)
        });
        Finish::of(&end?)
    }
}

/// How the first seat came out of a race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub score: i32,
    /// From 1.
    pub rank: usize,
}

impl Finish {
    pub fn of(game: &Game) -> Option<Self> {
        let standing = game.outcome()?.standings.into_iter().find(|it| it.seat == Seat::FIRST)?;
        Some(Self { score: standing.score.total(), rank: standing.rank })
    }
}
