//! What the host sends, and when. One packet has a letter for every guest, so a table of six costs the broker
//! no more messages than a table of two.

use rand::{CryptoRng, Rng};

use super::{Host, Visitor};
use crate::logbook::key_of;
use crate::remote::allowance::Allowance;
use crate::remote::messages::Letter;
use crate::remote::packet::{self, Direction, Envelope};
use crate::remote::{BEACON, Farewell, Pacing, SeatStatus, Update, since};
use crate::table::{Frame, Heard, News, State, Table};

/// How long a packet waits when too many have just been sent, in milliseconds.
const HOLD_BACK: u32 = 50;
/// In bytes: more than a seat's secrets and six usual names add to a letter, and than a secret adds to a frame.
const ROOM_FOR_SECRETS: usize = 512;
const ROOM_IN_A_FRAME: usize = 4;

/// What has been sent, and what is yet to be.
pub(super) struct Post {
    pub sitting: u64,
    /// Somebody waits for an answer.
    pub is_due: bool,
    number: u32,
    sent_at: u64,
    told: Heard,
    shown: Option<Outward>,
    unsent: News,
    /// The record of the last game that has ended, for a guest who was away then.
    finished: Option<String>,
    allowance: Allowance,
}

/// All whose change calls for a letter.
#[derive(PartialEq)]
struct Outward {
    revision: usize,
    state: State,
    has_begun: bool,
    pacing: Pacing,
    seats: Vec<SeatStatus>,
}

impl Post {
    pub fn new(rng: &mut impl Rng) -> Self {
        Self {
            sitting: rng.next_u64(),
            is_due: false,
            number: 0,
            sent_at: 0,
            told: Heard::default(),
            shown: None,
            unsent: News::default(),
            finished: None,
            allowance: Allowance::new(40, 20),
        }
    }
}

impl Host {
    /// A game has been opened: a rematch, or the same one anew. Everybody keeps their seat.
    pub fn sit_down(&mut self, table: &Table, rng: &mut impl CryptoRng) {
        self.gather(table);
        self.post = Post { number: self.post.number, finished: self.post.finished.take(), ..Post::new(rng) };
    }

    /// The broker is back, and nothing has got through meanwhile.
    pub fn hear_connected(&mut self) {
        self.post.is_due = true;
    }

    pub fn hear_news(&mut self, news: &News) {
        self.post.unsent.append(news);
    }

    /// When the last packet was sent, and how many milliseconds after that [`Self::send`] has another.
    pub fn alarm(&self) -> (u64, u32) {
        (self.post.sent_at, if self.post.is_due { HOLD_BACK } else { BEACON as u32 })
    }

    /// The packets that are due.
    pub fn send(
        &mut self,
        table: &Table,
        pacing: Pacing,
        now: u64,
        rng: &mut impl CryptoRng,
    ) -> Vec<Vec<u8>> {
        self.forget_watchers_who_have_gone(now);
        let (revision, state, seats) = (table.revision(), table.state(), self.statuses(table, now));
        let outward = Outward { revision, state, has_begun: self.has_begun(), pacing, seats };
        let has_changed = self.post.shown.as_ref() != Some(&outward);
        self.post.is_due |= has_changed || since(self.post.sent_at, now) >= BEACON;
        if !self.post.is_due || !self.post.allowance.take(now) {
            return Vec::new();
        }

        let has_just_ended = has_changed && state.race.is_over();
        if has_just_ended {
            self.post.finished = Some(table.record().to_json());
        }
        let wants_replay = self.visitors.iter().any(|visitor| visitor.wants_replay);
        let replay = wants_replay.then(|| table.last_round());
        let letter = |visitor: &Visitor| {
            let news = replay.as_ref().filter(|_| visitor.wants_replay).unwrap_or(&self.post.unsent);
            let update = || Box::new(self.update_for(visitor, table, news, &outward, has_just_ended));
            visitor.farewell.map_or_else(|| Ok(update()), Err)
        };
        let contents = self.visitors.iter().map(letter).collect();
        self.post.told = table.told();
        self.post.unsent = News::default();
        self.post.shown = Some(outward);
        self.post.sent_at = now;
        self.post_all(contents, rng)
    }

    /// The last packets, for a table that closes.
    pub fn bid_farewell(mut self, farewell: Farewell, rng: &mut impl CryptoRng) -> Vec<Vec<u8>> {
        self.post_all(vec![Err(farewell); self.visitors.len()], rng)
    }

    fn update_for(
        &self,
        visitor: &Visitor,
        table: &Table,
        news: &News,
        outward: &Outward,
        has_just_ended: bool,
    ) -> Update {
        let asks_for_all = !visitor.hellos.is_empty();
        let heard = if asks_for_all { Heard::default() } else { self.post.told };
        Update {
            game: key_of(table.record()),
            sitting: self.post.sitting,
            has_begun: outward.has_begun,
            pacing: outward.pacing,
            seats: outward.seats.clone(),
            own_seat: self.seat_of(visitor.key),
            asks_for: visitor.request.as_ref().map(|wish| wish.seat),
            was_refused: visitor.was_refused,
            report: table.report(self.seats_played_by(visitor.key, table), heard, news),
            finished: self.post.finished.clone().filter(|_| asks_for_all || has_just_ended),
        }
    }

    /// `contents` has one for each visitor.
    fn post_all(
        &mut self,
        contents: Vec<Result<Box<Update>, Farewell>>,
        rng: &mut impl CryptoRng,
    ) -> Vec<Vec<u8>> {
        self.post.number += 1;
        self.post.is_due = false;
        let mut envelopes = Vec::new();
        for (visitor, content) in self.visitors.iter_mut().zip(contents) {
            let room = content.as_deref().map_or(0, room_for);
            let (ticket, taken, answers) =
                (visitor.ticket, visitor.taken, std::mem::take(&mut visitor.hellos));
            let letter = Letter { ticket, number: self.post.number, answers, taken, content };
            let sealed = packet::seal(&letter, Direction::ToGuests, room, &visitor.cipher, rng);
            envelopes.push(Envelope { guest: visitor.key, sealed });
            visitor.wants_replay = false;
        }
        self.visitors.retain(|visitor| visitor.farewell.is_none());
        packet::pack(&envelopes, self.kept.secret, rng)
    }
}

/// A size that holds the update, and is worked out from its public part alone, without the names.
fn room_for(Update { report, finished, .. }: &Update) -> usize {
    let public = |frame: &Frame| Frame { event: frame.event.without_secrets(), ..*frame };
    let frames: Vec<_> = report.frames.iter().map(public).collect();
    let for_secrets = ROOM_FOR_SECRETS + ROOM_IN_A_FRAME * frames.len();
    packet::size_of(&(report.state, &report.log, frames, finished)) + for_secrets
}
