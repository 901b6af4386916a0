//! One game on this device: what is being shown, who holds the device, and who is asked.

mod flat;
mod flow;
mod hints;
mod taps;

use std::collections::VecDeque;

pub use flat::{FaceDown, Touch};
pub use taps::Tap;

use super::pace;
use super::tutorial::{Note, Tutorial};
use crate::record::{Record, Seating};
use crate::rules::{Awaiting, Race, Seat, Seats, View};
use crate::seat::{Offer, SeatScreen};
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
    /// A person throws the Captain's dice, or the combat die with no gunpowder.
    Throw(Seat),
    /// With flat seating: the Captain lays the dice; all choose a card at once; a winner picks a curse.
    Laying(Seat),
    Choosing,
    Cursing(Seat),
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
    has_thrown: bool,
}

/// What a session follows of the settings and the screen.
#[derive(Clone, Copy, Default)]
pub(super) struct Preferences {
    pub asks_split: bool,
    pub auto_throw: bool,
    /// The screen has room for flat seating.
    pub is_large: bool,
}

/// The events that have happened, and have yet to be shown.
#[derive(Default)]
struct Playback {
    frames: VecDeque<Frame>,
    /// Frames are dropped, up to the next question for a person.
    is_skipping: bool,
    /// They have been shown before.
    is_replay: bool,
}

pub(super) struct Session {
    table: Table,
    playback: Playback,
    device: Device,
    /// The screens of those who are being asked. They last until the next step.
    screens: Vec<SeatScreen>,
    tutorial: Option<Tutorial>,
    flat: flat::Flat,
    preferences: Preferences,
    pub hints: Vec<hints::Wanted>,
}

impl Session {
    /// Nothing moves until [`Self::settle`].
    pub fn new(record: Record, tutorial: Option<Tutorial>) -> Self {
        let (playback, device, screens, flat, preferences, hints) = Default::default();
        Self { table: Table::new(record), playback, device, screens, tutorial, flat, preferences, hints }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn is_tutorial(&self) -> bool {
        self.tutorial.is_some()
    }

    /// How the people sit just now. It takes two people and a large screen to sit flat.
    pub fn seating(&self) -> Seating {
        match self.table.record().seating {
            Seating::Flat if self.table.people().len() < 2 || !self.preferences.is_large => Seating::Pass,
            seating => seating,
        }
    }

    /// Whether secrets need a hand-over.
    fn is_passed(&self) -> bool {
        self.seating() == Seating::Pass && self.table.people().len() > 1
    }

    pub fn stage(&self) -> Stage {
        let (race, is_flat) = (self.table.race(), self.seating() == Seating::Flat);
        let private = |seat, purpose| match self.device.is_taken || !self.is_passed() {
            true => Stage::Private(seat, purpose),
            false => Stage::Handover(seat, purpose),
        };
        match (self.device.wanted_by, race.actor()) {
            (Some((seat, _)), _) if is_flat => Stage::Cursing(seat),
            (Some((seat, purpose)), _) => private(seat, purpose),
            _ if self.frame().is_some() => Stage::Showing,
            _ if self.note().is_some_and(|note| note.waits()) => Stage::Note,
            _ if race.is_over() => Stage::Over,
            _ if self.must_gather() => Stage::Gather,
            _ if !self.table.record().has_room() && !matches!(race.awaiting, Awaiting::Reveal { .. }) => {
                Stage::Full
            }
            _ if let Some(seat) = self.thrower() => match race.awaiting {
                // The Captain has to tap for the device anyway, and that is the throw.
                Awaiting::Roll if self.is_passed() => Stage::Handover(seat, Purpose::Cards),
                _ => Stage::Throw(seat),
            },
            _ if is_flat && !self.choosers().is_empty() => Stage::Choosing,
            (_, None) => Stage::Showing,
            (_, Some(seat)) if self.table.bot(seat).is_some() => Stage::Thinking(seat),
            (_, Some(seat)) => match race.awaiting {
                Awaiting::Morning if is_flat => Stage::Laying(seat),
                Awaiting::Play { .. } if is_flat => Stage::Showing,
                Awaiting::Morning | Awaiting::Play { .. } => private(seat, Purpose::Cards),
                _ => Stage::Public(seat),
            },
        }
    }

    /// The person whose dice wait to be thrown. With gunpowder to choose, firing it is the throw.
    fn thrower(&self) -> Option<Seat> {
        let race = self.table.race();
        let seat = match race.awaiting {
            Awaiting::Roll => race.captain,
            Awaiting::Powder { ship } if race.forced_step().is_some() => ship,
            _ => return None,
        };
        let is_automatic = self.preferences.auto_throw || self.is_tutorial();
        (self.table.people().contains(seat) && !is_automatic && !self.device.has_thrown).then_some(seat)
    }

    fn must_gather(&self) -> bool {
        let race = self.table.race();
        let first_turn = race.awaiting == Awaiting::Reveal { ship: race.captain } && race.done.is_empty();
        first_turn && !self.device.is_gathered && self.is_passed()
    }

    /// Tells one question from another. `None` while nobody is asked.
    pub fn question(&self) -> Option<(Stage, usize)> {
        Some((self.stage(), self.table.record().steps.len())).filter(|(stage, _)| !stage.is_busy())
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.playback.frames.front()
    }

    /// Somebody who plays alone should not spend the game watching bots.
    pub fn is_brisk(&self) -> bool {
        let race = self.race();
        let is_routine = self.frame().is_some_and(|frame| pace::is_routine(frame.event));
        let is_a_bots = self.table.bot(race.turn.ship).is_some() && self.table.solo().is_some();
        is_routine && is_a_bots && race.battle.is_none() && !self.is_tutorial() && !self.is_replaying()
    }

    pub fn is_replaying(&self) -> bool {
        self.playback.is_replay && self.frame().is_some()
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

    /// The seats whose questions are on show.
    fn asked(&self) -> Seats {
        match self.stage() {
            Stage::Private(seat, Purpose::Cards | Purpose::Curse | Purpose::Hint)
            | Stage::Public(seat)
            | Stage::Laying(seat)
            | Stage::Cursing(seat) => Seats::NONE.with(seat),
            Stage::Choosing => self.choosers(),
            _ => Seats::NONE,
        }
    }

    /// What `seat` is asked now.
    pub fn offer_to(&self, seat: Seat) -> Option<&Offer> {
        let screen = self.screens.iter().find(|screen| screen.view.seat() == seat)?;
        screen.offer.as_ref().filter(|_| self.asked().contains(seat))
    }

    /// The question that the whole screen may show.
    pub fn offer(&self) -> Option<&Offer> {
        let (Stage::Private(seat, _) | Stage::Public(seat)) = self.stage() else { return None };
        self.offer_to(seat)
    }

    /// The one view whose secrets may be on screen: of the person who has asked for them, or who plays alone.
    pub fn open_view(&self) -> Option<View> {
        let seat = if let Stage::Private(seat, _) = self.stage() { Some(seat) } else { self.table.solo() };
        seat.map(|seat| self.table.view(seat))
    }

    pub fn can_take_back(&self, what: TakeBack) -> bool {
        self.table.can_take_back(what)
            && self.device.wanted_by.is_none()
            && !self.is_tutorial()
            && !self.is_replaying()
    }

    /// Whether the chance to take something back ends with the frame on show, which should therefore stay.
    pub fn is_last_chance_to_undo(&self) -> bool {
        let can = self.can_take_back(TakeBack::Answer) || self.can_take_back(TakeBack::Payment);
        can && self.playback.frames.len() == 1 && self.table.race().actor().is_none()
    }

    /// Whether confirming the selected option cannot be taken back.
    pub fn is_final(&self) -> bool {
        let asks_split = self.preferences.asks_split;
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
