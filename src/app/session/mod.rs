//! One game on this device: what is being shown, who holds the device, and who is asked.

mod flow;
mod taps;

use std::collections::VecDeque;
use std::sync::Arc;

pub use taps::Tap;

use super::tutorial::{Note, Tutorial};
use super::worker::Awaited;
use crate::record::Record;
use crate::rules::{Awaiting, Race, Seat, View};
use crate::seat::{Advice, Offer, SeatScreen};
use crate::table::{Entry, Frame, Table, TakeBack};

/// Why somebody takes the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Cards,
    Curse,
    Look,
    /// A hint rests on secrets, so for a public question it needs a look too.
    Hint,
}

/// What the game is doing, or waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A frame is on show.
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
    /// The tutorial has something to say.
    Note,
    /// The record has no room for another step.
    Full,
    Over,
}

impl Stage {
    /// Nothing is asked of a person, and a tap skips ahead.
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Showing | Self::Thinking(_))
    }
}

/// Who has the device, where the game itself does not say.
#[derive(Default)]
struct Device {
    /// One person's wish for their secrets, which comes before all else.
    wanted_by: Option<(Seat, Purpose)>,
    /// The person who is to have it has said that they do.
    is_taken: bool,
    /// It is back on the table after the cards were chosen.
    is_gathered: bool,
}

/// The events that have happened, and have yet to be shown.
#[derive(Default)]
struct Playback {
    frames: VecDeque<Frame>,
    /// Frames are dropped, up to the next question for a person.
    is_skipping: bool,
}

pub(super) struct Session {
    table: Table,
    playback: Playback,
    device: Device,
    /// The screens of those who are being asked. They last until the next step.
    screens: Vec<SeatScreen>,
    tutorial: Option<Tutorial>,
    /// It lasts as long as its question.
    pub hint: Option<Awaited<Arc<Advice>>>,
}

impl Session {
    /// Nothing moves until [`Self::settle`].
    pub fn new(record: Record, tutorial: Option<Tutorial>) -> Self {
        let (playback, device, screens) = Default::default();
        Self { table: Table::new(record), playback, device, screens, tutorial, hint: None }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_tutorial(&self) -> bool {
        self.tutorial.is_some()
    }

    pub fn stage(&self) -> Stage {
        let race = self.table.race();
        let private = |seat, purpose| match self.device.is_taken || self.table.solo() == Some(seat) {
            true => Stage::Private(seat, purpose),
            false => Stage::Handover(seat, purpose),
        };
        match (self.device.wanted_by, race.actor()) {
            (Some((seat, purpose)), _) => private(seat, purpose),
            _ if self.frame().is_some() => Stage::Showing,
            _ if self.note().is_some_and(|note| note.waits) => Stage::Note,
            _ if race.is_over() => Stage::Over,
            _ if self.must_gather() => Stage::Gather,
            _ if !self.table.record().has_room() && !matches!(race.awaiting, Awaiting::Reveal { .. }) => {
                Stage::Full
            }
            (_, None) => Stage::Showing,
            (_, Some(seat)) if self.table.bot(seat).is_some() => Stage::Thinking(seat),
            (_, Some(seat)) if matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. }) => {
                private(seat, Purpose::Cards)
            }
            (_, Some(seat)) => Stage::Public(seat),
        }
    }

    fn must_gather(&self) -> bool {
        let race = self.table.race();
        let first_turn = race.awaiting == Awaiting::Reveal { ship: race.captain } && race.done.is_empty();
        first_turn && !self.device.is_gathered && self.table.people().len() > 1
    }

    /// Tells one question from another. `None` while nobody is asked.
    pub fn question(&self) -> Option<(Stage, usize)> {
        Some((self.stage(), self.table.record().steps.len())).filter(|(stage, _)| !stage.is_busy())
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.playback.frames.front()
    }

    /// The race as it is to be shown now.
    pub fn race(&self) -> &Race {
        self.frame().map_or(self.table.race(), |frame| &frame.race)
    }

    /// The log, up to the frame on show.
    pub fn log(&self) -> &[Entry] {
        let log = self.table.log();
        &log[..self.frame().map_or(log.len(), |frame| frame.logged)]
    }

    /// The seat whose question is on show.
    fn asked(&self) -> Option<Seat> {
        match self.stage() {
            Stage::Private(seat, Purpose::Cards | Purpose::Curse) | Stage::Public(seat) => Some(seat),
            _ => None,
        }
    }

    pub fn offer(&self) -> Option<&Offer> {
        let seat = self.asked()?;
        self.screens.iter().find(|screen| screen.view.seat() == seat)?.offer.as_ref()
    }

    /// The one view whose secrets may be on screen: of the person who has asked for them, or who plays alone.
    pub fn open_view(&self) -> Option<View> {
        let seat = if let Stage::Private(seat, _) = self.stage() { Some(seat) } else { self.table.solo() };
        seat.map(|seat| self.table.view(seat))
    }

    pub fn allows_hints(&self) -> bool {
        self.table.record().hints && !self.is_tutorial()
    }

    pub fn can_take_back(&self, what: TakeBack) -> bool {
        self.table.can_take_back(what) && self.device.wanted_by.is_none() && !self.is_tutorial()
    }

    /// Whether the chance to take something back ends with the frame on show, which should therefore stay.
    pub fn is_last_chance_to_undo(&self) -> bool {
        let can = self.can_take_back(TakeBack::Answer) || self.can_take_back(TakeBack::Payment);
        can && self.playback.frames.len() == 1 && self.table.race().actor().is_none()
    }

    /// Whether confirming the selected option cannot be taken back.
    pub fn is_final(&self, asks_split: bool) -> bool {
        let plan = self.offer().and_then(Offer::plan);
        plan.is_some_and(|plan| self.is_tutorial() || self.table.is_final(plan.step, asks_split))
    }

    /// What the tutorial says now. A note about the learner's turn waits until the card is up.
    pub fn note(&self) -> Option<Note> {
        let note = self.tutorial.as_ref()?.note(self.table.record().steps.len())?;
        let awaiting = self.table.race().awaiting;
        let own_turn_next = self.table.solo().is_some_and(|ship| awaiting == Awaiting::Reveal { ship });
        (self.frame().is_none() && !own_turn_next).then_some(note)
    }
}
