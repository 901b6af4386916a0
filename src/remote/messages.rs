//! What a host and a guest say to each other.
//!
//! Anybody can record a message and send it again, so each one shows that it is new. A guest's note has the
//! ticket that the host gave that guest, and a rising serial. A host's letter has that ticket and a rising
//! number, or else it answers a hello that the guest has only just made up.

use serde::{Deserialize, Serialize};

use crate::rules::Seat;
use crate::saves::Speed;
use crate::table::{Call, Habits, Report};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToHost {
    /// Asks for the whole state of things, with a random number for the answer to repeat. It changes nothing.
    Hello(u64),
    Note(Note),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Note {
    pub ticket: u64,
    pub serial: u32,
    /// That of the last update. Questions are numbered anew at each sitting.
    pub sitting: u64,
    pub habits: Habits,
    /// The page is in view.
    pub is_looking: bool,
    /// A note with one is sent again and again, until a letter says that it was taken.
    pub errand: Option<Errand>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Errand {
    /// Only the rest of the note.
    CheckIn,
    Call(Call),
    Sit(Wish),
}

/// A guest's wish for a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Wish {
    pub seat: Seat,
    /// `None` keeps the seat's own.
    pub name: Option<String>,
    /// The guest has seen that somebody has it, and asks the host for it.
    pub is_request: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Letter {
    pub ticket: u64,
    /// Each letter adds to the one before it, unless it answers a hello.
    pub number: u32,
    pub answers: Vec<u64>,
    /// The serial of the guest's last note.
    pub taken: u32,
    pub content: Result<Box<Update>, Farewell>,
}

/// All that a guest knows of the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Update {
    /// Tells one game from another.
    pub game: u64,
    /// Changes whenever the host opens a game.
    pub sitting: u64,
    pub has_begun: bool,
    pub pacing: Pacing,
    pub seats: Vec<SeatStatus>,
    /// The guest's own seat, also while a bot or the host stands in.
    pub own_seat: Option<Seat>,
    /// The seat that it has asked for, until the host answers.
    pub asks_for: Option<Seat>,
    pub was_refused: bool,
    pub report: Report,
    /// The last game that has ended at this table, as a record. It comes at the end, and in answer to a hello.
    pub finished: Option<String>,
}

impl Update {
    pub fn sitter(&self, seat: Seat) -> Sitter {
        self.seats.get(seat.index()).map_or(Sitter::Nobody, |status| status.sitter)
    }

    pub fn name_of(&self, seat: Seat) -> &str {
        self.report.roster.players.get(seat.index()).map_or("", |player| &player.name)
    }

    /// Whether it could have come from a table.
    pub(super) fn is_sound(&self) -> bool {
        let players = self.report.state.race.players();
        self.report.is_sound()
            && self.seats.len() == players.len()
            && self.own_seat.into_iter().chain(self.asks_for).all(|seat| players.contains(seat))
    }
}

/// The host sets the pace, so that all screens show the same moment.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pacing {
    pub speed: Speed,
    pub is_paused: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatStatus {
    pub sitter: Sitter,
    /// Of the guest whose seat it is, whoever plays it now.
    pub guest: Option<Presence>,
}

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sitter {
    Nobody,
    Guest,
    Host,
    Bot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Presence {
    Here,
    Away,
}

impl SeatStatus {
    /// Its guest plays it, and is not there.
    pub fn is_deserted(self) -> bool {
        self.sitter == Sitter::Guest && self.guest == Some(Presence::Away)
    }
}

/// Why a guest gets no update.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Farewell {
    /// The host has left the game, and may come back to it.
    HostHasLeft,
    /// The game goes on at the host alone.
    Closed,
    Removed,
    Full,
}

/// Which of two devices speaks the older protocol.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outdated {
    This,
    Other,
}
