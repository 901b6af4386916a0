//! The table: who holds the device, what is being asked, what is being shown, and what can be undone.
//!
//! It owns the game, and gives the page only the public race and the view of whoever has asked for
//! theirs. A [`Tap`] goes in; [`Frame`]s to show come out. It knows no browser and no clock.

mod draft;
mod flow;
mod lesson;
mod log;
mod muster;
mod odds;
mod preview;
mod taps;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;

pub use draft::{Offer, Pick};
pub use lesson::Note;
pub use log::Entry;
pub use muster::Muster;
pub use odds::battle_odds;
pub use preview::{Happening, Preview, Stop};
pub use taps::Tap;

use crate::record::{Level, Record};
use crate::rules::{Awaiting, Event, Game, Race, Seat, Seats, View};
use draft::Draft;
use lesson::Lesson;

/// Why somebody takes the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Cards,
    Curse,
    Look,
}

/// What the table is doing, or waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A frame is on show, until [`Tap::Next`].
    Showing,
    /// A bot is to answer.
    Thinking(Seat),
    Handover(Seat, Purpose),
    /// One person's secrets are open.
    Private(Seat, Purpose),
    /// The last card is chosen, and the device goes back on the table.
    Gather,
    /// A person chooses in front of everybody.
    Public(Seat),
    /// The first voyage has something to say.
    Lesson,
    Over,
}

/// One event to show, with the race before and after it. Frames can be dropped without harm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    pub event: Event,
    pub before: Race,
    pub race: Race,
    /// The length of the log up to this event, which also tells one frame from the next.
    pub logged: usize,
}

/// A point that undo can go back to.
#[derive(Clone, Copy)]
struct Mark {
    seat: Seat,
    game: Game,
    steps: usize,
    logged: usize,
}

pub struct Table {
    record: Record,
    /// It pauses before each turn, and so is never further on than the frames in hand.
    game: Game,
    log: Vec<Entry>,
    frames: VecDeque<Frame>,
    marks: Vec<Mark>,
    draft: Draft,
    /// An errand of one person's that comes before all else.
    aside: Option<(Seat, Purpose)>,
    /// The person who is being asked in private has taken the device.
    taken: bool,
    gathered: bool,
    skipping: bool,
    /// A payment was just undone, so it must not make itself again.
    undone: bool,
    /// The people who have a face-down treasure that they have not seen.
    unseen: Seats,
    lesson: Option<Lesson>,
    /// The setting to be asked how to split every price.
    pub asks_split: bool,
}

impl Table {
    /// Sits down to a game, new or in progress. Nothing is open, and nothing moves until [`Tap::Next`].
    pub fn new(record: Record) -> Self {
        let (game, log) = log::replay(&record);
        Self {
            record,
            game,
            log,
            frames: VecDeque::new(),
            marks: Vec::new(),
            draft: Draft::default(),
            aside: None,
            taken: false,
            gathered: false,
            skipping: false,
            undone: false,
            unseen: Seats::NONE,
            lesson: None,
            asks_split: false,
        }
    }

    pub fn record(&self) -> &Record {
        &self.record
    }

    pub fn stage(&self) -> Stage {
        let race = self.game.race();
        let private = |seat, purpose| match self.taken || self.solo() == Some(seat) {
            true => Stage::Private(seat, purpose),
            false => Stage::Handover(seat, purpose),
        };
        match (self.aside, race.actor()) {
            (Some((seat, purpose)), _) => private(seat, purpose),
            _ if !self.frames.is_empty() => Stage::Showing,
            _ if self.note().is_some_and(|note| note.waits) => Stage::Lesson,
            _ if race.is_over() => Stage::Over,
            _ if self.must_gather() => Stage::Gather,
            (_, None) => Stage::Showing,
            (_, Some(seat)) if self.bot(seat).is_some() => Stage::Thinking(seat),
            (_, Some(seat)) if matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. }) => {
                private(seat, Purpose::Cards)
            }
            (_, Some(seat)) => Stage::Public(seat),
        }
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.frames.front()
    }

    /// The race as it is to be shown now.
    pub fn race(&self) -> &Race {
        self.frame().map_or(self.game.race(), |frame| &frame.race)
    }

    /// The one view whose secrets may be on screen: of the person who has asked for them, or who plays alone.
    pub fn open_view(&self) -> Option<View> {
        let seat = if let Stage::Private(seat, _) = self.stage() { Some(seat) } else { self.solo() };
        seat.map(|seat| self.game.view(seat))
    }

    /// What the bot that is to act may know, and its level.
    pub fn bots_turn(&self) -> Option<(View, Level)> {
        let Stage::Thinking(seat) = self.stage() else { return None };
        Some((self.game.view(seat), self.bot(seat)?))
    }

    /// The view to draw a hint from, if the person who is to choose may have one now. A hint rests on
    /// secrets, so at a shared table it needs the device in that person's hands.
    pub fn hint_view(&self) -> Option<View> {
        let view = self.open_view().filter(|view| view.race().actor() == Some(view.seat()))?;
        (self.allows_hints() && self.frames.is_empty()).then_some(view)
    }

    pub fn allows_hints(&self) -> bool {
        self.record.hints && self.lesson.is_none()
    }

    /// The last step is taken, though it may not have been shown yet.
    pub fn is_decided(&self) -> bool {
        self.game.race().is_over()
    }

    /// The finished game, every secret open.
    pub fn outcome(&self) -> Option<&Game> {
        (self.stage() == Stage::Over).then_some(&self.game)
    }

    pub fn people(&self) -> Seats {
        self.game.race().players().iter().filter(|&seat| self.bot(seat).is_none()).collect()
    }

    /// The one person at a table of bots.
    pub fn solo(&self) -> Option<Seat> {
        let people = self.people();
        people.iter().next().filter(|_| people.len() == 1)
    }

    pub fn unseen_treasures(&self) -> Seats {
        self.unseen
    }

    fn bot(&self, seat: Seat) -> Option<Level> {
        self.record.players().get(seat.index())?.bot
    }

    fn must_gather(&self) -> bool {
        let race = self.game.race();
        let first_turn = race.awaiting == Awaiting::Reveal { ship: race.captain } && race.done.is_empty();
        first_turn && !self.gathered && self.people().len() > 1
    }
}
