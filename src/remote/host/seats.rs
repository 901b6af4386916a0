//! Which device has which seat, and how a seat changes hands.

use serde::{Deserialize, Serialize};

use super::Host;
use crate::record::{Change, Level, Reseat};
use crate::remote::keys::PublicKey;
use crate::remote::{Farewell, MOST_GUESTS, Presence, SeatStatus, Sitter, Wish};
use crate::rules::{Seat, Seats};
use crate::table::Table;

/// Whether a bot plays the seat is in the record.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Chair {
    /// It stays theirs while a bot or the host stands in.
    pub guest: Option<PublicKey>,
    is_at_host: bool,
}

/// Whom the host gives a seat to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Assignee {
    /// Its own guest, or else whoever asks.
    Guest,
    Host,
    Bot(Level),
}

impl Host {
    fn sitter(&self, seat: Seat, table: &Table) -> Sitter {
        match self.kept.chairs[seat.index()] {
            _ if table.bot(seat).is_some() => Sitter::Bot,
            Chair { is_at_host: true, .. } => Sitter::Host,
            Chair { guest: Some(_), .. } => Sitter::Guest,
            Chair { guest: None, .. } => Sitter::Nobody,
        }
    }

    pub fn seats_of(&self, sitter: Sitter, table: &Table) -> Seats {
        table.race().players().iter().filter(|&seat| self.sitter(seat, table) == sitter).collect()
    }

    /// By seat.
    pub fn statuses(&self, table: &Table, now: u64) -> Vec<SeatStatus> {
        let presence = |key| {
            let visitor = self.visitors.iter().find(|visitor| visitor.key == key);
            visitor.map_or(Presence::Away, |visitor| visitor.presence(now))
        };
        let status = |seat: Seat| SeatStatus {
            sitter: self.sitter(seat, table),
            guest: self.kept.chairs[seat.index()].guest.map(presence),
        };
        table.race().players().iter().map(status).collect()
    }

    pub(super) fn seat_of(&self, guest: PublicKey) -> Option<Seat> {
        self.kept.chairs.iter().position(|chair| chair.guest == Some(guest)).and_then(Seat::new)
    }

    /// The seats whose secrets this guest is sent, and which it may move for: one, or none.
    pub(super) fn seats_played_by(&self, guest: PublicKey, table: &Table) -> Seats {
        let playing = self.seats_of(Sitter::Guest, table);
        self.seat_of(guest).filter(|&seat| self.has_begun() && playing.contains(seat)).into_iter().collect()
    }

    pub fn has_begun(&self) -> bool {
        self.kept.has_begun
    }

    pub fn can_begin(&self, table: &Table) -> bool {
        self.seats_of(Sitter::Nobody, table).is_empty()
    }

    pub fn begin(&mut self, table: &Table) {
        self.kept.has_begun |= self.can_begin(table);
    }

    /// For when a game is opened. With a seat to offer, the table waits for its people again.
    pub(super) fn gather(&mut self, table: &Table) {
        self.kept.has_begun &= self.can_begin(table) || table.race().is_over();
    }

    pub(super) fn hear_wish(&mut self, index: usize, wish: Wish, table: &mut Table) {
        let key = self.visitors[index].key;
        self.visitors[index].was_refused = false;
        if !table.race().players().contains(wish.seat) || table.race().is_over() {
            return;
        }
        let (free, is_own) = (self.seats_of(Sitter::Nobody, table), self.seat_of(key) == Some(wish.seat));
        let is_anybodys = !self.has_begun() && free.contains(wish.seat);
        if is_anybodys || is_own && self.sitter(wish.seat, table) != Sitter::Host {
            self.seat_guest(key, wish, table);
        } else if self.has_begun() || wish.is_request {
            self.visitors[index].request = Some(wish);
        } else if let Some(seat) = free.iter().next().filter(|_| table.record().steps.is_empty()) {
            // Somebody else was quicker. Before the deal, one seat is as good as another.
            self.seat_guest(key, Wish { seat, ..wish }, table);
        }
    }

    fn seat_guest(&mut self, key: PublicKey, Wish { seat, name, .. }: Wish, table: &mut Table) {
        let left = self.seat_of(key);
        if let Some(left) = left {
            self.kept.chairs[left.index()].guest = None;
        }
        self.kept.chairs[seat.index()].guest = Some(key);
        self.assign(seat, Assignee::Guest, table);
        if let Some(name) = name {
            table.rename(seat, &name);
        }
        if self.has_begun() && left != Some(seat) {
            table.announce(Change::ToGuest(seat));
        }
    }

    /// The wish that the host is to answer next.
    pub fn request(&self) -> Option<&Wish> {
        self.visitors.iter().find_map(|visitor| visitor.request.as_ref())
    }

    pub fn answer_request(&mut self, is_granted: bool, table: &mut Table) {
        let Some(visitor) = self.visitors.iter_mut().find(|visitor| visitor.request.is_some()) else {
            return;
        };
        visitor.was_refused = !is_granted;
        let key = visitor.key;
        if let Some(wish) = visitor.request.take().filter(|_| is_granted) {
            self.seat_guest(key, wish, table);
        }
        self.post.is_due = true;
    }

    /// Everybody is told when the host comes to see another hand.
    pub fn assign(&mut self, seat: Seat, assignee: Assignee, table: &mut Table) {
        if !table.race().players().contains(seat) {
            return;
        }
        let comes_to_the_host = assignee == Assignee::Host && self.sitter(seat, table) != Sitter::Host;
        let level = if let Assignee::Bot(level) = assignee { Some(level) } else { None };
        if table.bot(seat) != level {
            table.reseat(Reseat::Level(seat, level));
        }
        self.kept.chairs[seat.index()].is_at_host = assignee == Assignee::Host;
        if comes_to_the_host {
            table.announce(Change::ToHost(seat));
        }
    }

    /// Sends away the guest whose seat this is.
    pub fn remove(&mut self, seat: Seat) {
        if let Some(key) = self.kept.chairs[seat.index()].guest.take() {
            self.send_away(key);
        }
    }

    /// Sends away all who have no seat.
    pub fn remove_watchers(&mut self) {
        let keys = self.visitors.iter().map(|visitor| visitor.key);
        for key in keys.filter(|&key| self.seat_of(key).is_none()).collect::<Vec<_>>() {
            self.send_away(key);
        }
    }

    fn send_away(&mut self, key: PublicKey) {
        self.kept.removed.insert(0, key);
        self.kept.removed.truncate(2 * MOST_GUESTS);
        if let Some(visitor) = self.visitors.iter_mut().find(|visitor| visitor.key == key) {
            visitor.farewell = Some(Farewell::Removed);
            visitor.request = None;
        }
        self.post.is_due = true;
    }

    /// For a game that goes on at the host alone.
    pub fn take_every_seat(&mut self, table: &mut Table) {
        for seat in table.people().iter() {
            self.assign(seat, Assignee::Host, table);
        }
        self.kept.chairs = Default::default();
    }
}
