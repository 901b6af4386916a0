//! The host's end of a table of several devices: whom it knows, and what it makes of their packets.

mod letters;
mod seats;

use rand::{CryptoRng, Rng};
pub use seats::Assignee;
use serde::{Deserialize, Serialize};

use super::allowance::Allowance;
use super::keys::{PairCipher, PrivateKey, PublicKey, TableSecret};
use super::messages::{Errand, Note, ToHost};
use super::packet::{self, Direction, Envelope};
use super::{Farewell, GUEST_IS_AWAY, Invite, MOST_GUESTS, Outdated, Presence, Wish, since};
use crate::rules::Seat;
use crate::saves::Broker;
use crate::table::{Call, Habits, News, Table};
use letters::Post;
use seats::Chair;

/// Somebody with no seat is forgotten after so long a silence, in milliseconds.
const WATCHER_IS_GONE: u64 = 60_000;
/// After the host's reload, guests have so long to call in before they count as away.
const TIME_TO_CALL_IN: u64 = 4_000;

/// What a host keeps between visits.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hosted {
    secret: TableSecret,
    key: PrivateKey,
    guests: Vec<PublicKey>,
    removed: Vec<PublicKey>,
    /// By seat.
    chairs: [Chair; Seat::MOST],
    /// Until the host begins the race, a free seat is anybody's, and nobody is sent a hand.
    has_begun: bool,
}

impl Hosted {
    pub fn new(rng: &mut impl CryptoRng) -> Self {
        Self {
            secret: TableSecret::new(rng),
            key: PrivateKey::new(rng),
            guests: Vec::new(),
            removed: Vec::new(),
            chairs: Default::default(),
            has_begun: false,
        }
    }
}

pub struct Host {
    kept: Hosted,
    own: PublicKey,
    visitors: Vec<Visitor>,
    /// Each key that is new to it costs a key exchange.
    strangers: Allowance,
    post: Post,
    /// A guest has spoken another protocol.
    pub mismatch: Option<Outdated>,
}

/// One guest, as the host knows it.
struct Visitor {
    key: PublicKey,
    cipher: PairCipher,
    ticket: u64,
    /// The serial of its last note.
    taken: u32,
    heard_at: u64,
    is_looking: bool,
    habits: Habits,
    /// The hellos that it is yet to be answered.
    hellos: Vec<u64>,
    wants_replay: bool,
    /// The seat that the host is yet to grant or refuse.
    request: Option<Wish>,
    was_refused: bool,
    /// It is told so in the next letter, and then forgotten.
    farewell: Option<Farewell>,
    /// Hellos can be replayed, so they do not count against the notes.
    hello_allowance: Allowance,
    note_allowance: Allowance,
}

impl Visitor {
    fn new(key: PublicKey, cipher: PairCipher, heard_at: u64, rng: &mut impl Rng) -> Self {
        Self {
            key,
            cipher,
            ticket: rng.next_u64(),
            taken: 0,
            heard_at,
            is_looking: true,
            habits: Habits::default(),
            hellos: Vec::new(),
            wants_replay: false,
            request: None,
            was_refused: false,
            farewell: None,
            hello_allowance: Allowance::new(6, 2),
            note_allowance: Allowance::new(60, 30),
        }
    }

    fn presence(&self, now: u64) -> Presence {
        let is_here = self.is_looking && since(self.heard_at, now) < GUEST_IS_AWAY;
        if is_here { Presence::Here } else { Presence::Away }
    }
}

impl Host {
    pub fn new(kept: Hosted, now: u64, rng: &mut impl CryptoRng) -> Self {
        let heard_at = now.saturating_sub(GUEST_IS_AWAY - TIME_TO_CALL_IN);
        let known = kept.guests.iter().take(MOST_GUESTS);
        Self {
            own: kept.key.public(),
            visitors: known.map(|&key| Visitor::new(key, kept.key.cipher_with(key), heard_at, rng)).collect(),
            strangers: Allowance::new(16, 8),
            post: Post::new(rng),
            mismatch: None,
            kept,
        }
    }

    pub fn hosted(&self) -> Hosted {
        let staying = self.visitors.iter().filter(|visitor| visitor.farewell.is_none());
        Hosted { guests: staying.map(|visitor| visitor.key).collect(), ..self.kept.clone() }
    }

    pub fn invite(&self, brokers: Vec<Broker>) -> Invite {
        Invite { secret: self.kept.secret, host: self.own, brokers }
    }

    /// The one to listen on, and the one to send on.
    pub fn topics(&self) -> [String; 2] {
        [Direction::ToHost, Direction::ToGuests].map(|direction| direction.topic(self.own))
    }

    /// Returns what has happened at the table, or `None` if the packet was dropped.
    pub fn receive(
        &mut self,
        packet: &[u8],
        table: &mut Table,
        now: u64,
        rng: &mut impl CryptoRng,
    ) -> Option<News> {
        let Envelope { guest, sealed } =
            packet::unpack(packet, Direction::ToHost, self.kept.secret)?.pop()?;
        let Some(index) = self.visitors.iter().position(|visitor| visitor.key == guest) else {
            return self.hear_stranger(guest, &sealed, now, rng).then(News::default);
        };
        match packet::open(&sealed, Direction::ToHost, &self.visitors[index].cipher)? {
            Ok(ToHost::Note(note)) => self.hear_note(index, note, table, now),
            greeting => self.hear_greeting(index, greeting, now).then(News::default),
        }
    }

    /// Returns whether it gets an answer.
    fn hear_stranger(&mut self, key: PublicKey, sealed: &[u8], now: u64, rng: &mut impl CryptoRng) -> bool {
        if self.visitors.len() >= 2 * MOST_GUESTS || !self.strangers.take(now) {
            return false;
        }
        let cipher = self.kept.key.cipher_with(key);
        let Some(greeting) = packet::open(sealed, Direction::ToHost, &cipher) else { return false };
        let mut visitor = Visitor::new(key, cipher, now, rng);
        if self.kept.removed.contains(&key) {
            visitor.farewell = Some(Farewell::Removed);
        } else if !self.make_room(now) {
            visitor.farewell = Some(Farewell::Full);
        }
        self.visitors.push(visitor);
        self.hear_greeting(self.visitors.len() - 1, greeting, now)
    }

    /// Somebody with no seat gives way if they are away, or have never got beyond a hello.
    fn make_room(&mut self, now: u64) -> bool {
        if self.visitors.iter().filter(|visitor| visitor.farewell.is_none()).count() < MOST_GUESTS {
            return true;
        }
        let is_idle = |visitor: &Visitor| visitor.taken == 0 || visitor.presence(now) == Presence::Away;
        let idler = self.visitors.iter().position(|visitor| {
            visitor.farewell.is_none() && self.seat_of(visitor.key).is_none() && is_idle(visitor)
        });
        idler.map(|index| self.visitors.remove(index)).is_some()
    }

    /// Whatever is not a note that can be taken is answered with a letter. Returns whether this one is.
    fn hear_greeting(&mut self, index: usize, greeting: Result<ToHost, Outdated>, now: u64) -> bool {
        let visitor = &mut self.visitors[index];
        if !visitor.hello_allowance.take(now) {
            return false;
        }
        match greeting {
            Ok(ToHost::Hello(number)) if !visitor.hellos.contains(&number) => visitor.hellos.push(number),
            Ok(ToHost::Hello(_) | ToHost::Note(_)) => {}
            Err(outdated) => self.mismatch = Some(outdated),
        }
        self.post.is_due = true;
        true
    }

    fn hear_note(&mut self, index: usize, note: Note, table: &mut Table, now: u64) -> Option<News> {
        let visitor = &mut self.visitors[index];
        let is_new = note.ticket == visitor.ticket && note.serial > visitor.taken;
        if !is_new || visitor.farewell.is_some() || !visitor.note_allowance.take(now) {
            return None;
        }
        visitor.taken = note.serial;
        visitor.heard_at = now;
        visitor.is_looking = note.is_looking;
        visitor.habits = note.habits;
        self.post.is_due |= note.errand.is_some();
        match note.errand {
            Some(Errand::Call(call)) if note.sitting == self.post.sitting => {
                return Some(self.hear_call(index, call, table));
            }
            Some(Errand::Sit(wish)) => self.hear_wish(index, wish, table),
            Some(Errand::Call(_) | Errand::CheckIn) | None => {}
        }
        Some(News::default())
    }

    /// A call that the table refuses has still been taken. The next letter shows that it has changed nothing.
    fn hear_call(&mut self, index: usize, call: Call, table: &mut Table) -> News {
        let seats = self.seats_played_by(self.visitors[index].key, table);
        match call {
            Call::Answer(_) | Call::TakeBack { .. } | Call::Hint(_) => {
                return table.hear(seats, call).unwrap_or_default();
            }
            Call::ShowAgain => self.visitors[index].wants_replay = true,
            // A guest's cards are always on show to that guest.
            Call::Look(_) => {}
        }
        News::default()
    }

    /// Has the table ask each guest as that guest's settings say. Returns whether that has changed.
    pub fn pass_on_habits(&self, table: &mut Table) -> bool {
        let mut are_new = false;
        for visitor in &self.visitors {
            are_new |= table.set_habits(self.seats_played_by(visitor.key, table), visitor.habits);
        }
        are_new
    }

    fn forget_watchers_who_have_gone(&mut self, now: u64) {
        let chairs = self.kept.chairs;
        self.visitors.retain(|visitor| {
            since(visitor.heard_at, now) < WATCHER_IS_GONE
                || visitor.farewell.is_some()
                || chairs.iter().any(|chair| chair.guest == Some(visitor.key))
        });
    }

    /// The guests who are there, and have no seat.
    pub fn watchers(&self, now: u64) -> usize {
        let is_there = |visitor: &&Visitor| visitor.taken > 0 && visitor.presence(now) == Presence::Here;
        self.visitors.iter().filter(is_there).filter(|visitor| self.seat_of(visitor.key).is_none()).count()
    }
}
