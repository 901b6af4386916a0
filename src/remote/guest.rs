//! A guest's end of a table of several devices: it keeps in step with the host's letters, and sees its
//! errands through one at a time.

use std::collections::VecDeque;

use rand::CryptoRng;
use serde::{Deserialize, Serialize};

use super::keys::{PairCipher, PrivateKey, PublicKey};
use super::messages::{Errand, Letter, Note, ToHost};
use super::packet::{self, Direction, Envelope};
use super::{BEACON, Farewell, HEARTBEAT, HOST_IS_AWAY, Invite, Outdated, Update, Wish, since};
use crate::table::{Ask, Call, Habits, Question};

/// A message that has had no answer for so many milliseconds is sent again. It is two round trips.
const PATIENCE: u64 = 1_500;
/// Every message to the host is padded to this many bytes, which hold the longest name.
const ROOM: usize = 1_024;

/// What a guest keeps between visits.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Pass {
    pub invite: Invite,
    key: PrivateKey,
}

impl Pass {
    pub fn new(invite: Invite, rng: &mut impl CryptoRng) -> Self {
        Self { invite, key: PrivateKey::new(rng) }
    }
}

/// How things stand with the host.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    /// It has not answered yet.
    Calling,
    InTouch,
    /// It has been silent for long.
    Lost,
    Farewell(Farewell),
    Mismatch(Outdated),
}

pub struct Guest {
    invite: Invite,
    own: PublicKey,
    cipher: PairCipher,
    contact: Contact,
    /// The ticket and the number of the last letter.
    last_letter: Option<(u64, u32)>,
    latest: Option<Box<Update>>,
    heard_at: u64,
    /// The hello that waits for its answer.
    hello: Option<u64>,
    errands: VecDeque<Errand>,
    /// That of the last note.
    serial: u32,
    /// That note has the first of the errands.
    is_on_errand: bool,
    habits: Habits,
    is_looking: bool,
    sent_at: u64,
    /// The next message does not wait for its time.
    is_urgent: bool,
}

impl Guest {
    pub fn new(pass: &Pass, now: u64) -> Self {
        Self {
            invite: pass.invite.clone(),
            own: pass.key.public(),
            cipher: pass.key.cipher_with(pass.invite.host),
            contact: Contact::Calling,
            last_letter: None,
            latest: None,
            heard_at: now,
            hello: None,
            errands: VecDeque::new(),
            serial: 0,
            is_on_errand: false,
            habits: Habits::default(),
            is_looking: true,
            sent_at: now,
            is_urgent: false,
        }
    }

    /// The one to listen on, and the one to send on.
    pub fn topics(&self) -> [String; 2] {
        [Direction::ToGuests, Direction::ToHost].map(|direction| direction.topic(self.invite.host))
    }

    pub fn contact(&self) -> Contact {
        self.contact
    }

    pub fn latest(&self) -> Option<&Update> {
        self.latest.as_deref()
    }

    pub fn call(&mut self, call: Call) {
        self.queue(Errand::Call(call));
    }

    pub fn sit(&mut self, wish: Wish) {
        if !self.is_sitting_down() {
            self.queue(Errand::Sit(wish));
        }
    }

    fn queue(&mut self, errand: Errand) {
        if !self.errands.iter().skip(self.is_on_errand.into()).any(|waiting| *waiting == errand) {
            self.errands.push_back(errand);
        }
    }

    /// Those that the host has not yet taken.
    pub fn calls(&self) -> impl Iterator<Item = Call> {
        self.errands
            .iter()
            .filter_map(|errand| if let Errand::Call(call) = errand { Some(*call) } else { None })
    }

    /// Whether a move is on its way.
    pub fn is_moving(&self) -> bool {
        self.calls().any(|call| matches!(call, Call::Answer(_) | Call::TakeBack { .. }))
    }

    pub fn is_sitting_down(&self) -> bool {
        self.errands.iter().any(|errand| matches!(errand, Errand::Sit(_)))
    }

    /// The host is told when either changes.
    pub fn follow(&mut self, habits: Habits, is_looking: bool) {
        if (self.habits, self.is_looking) != (habits, is_looking) {
            self.habits = habits;
            self.is_looking = is_looking;
            self.queue(Errand::CheckIn);
        }
    }

    /// The broker is back, and anything may have been missed meanwhile.
    pub fn hear_connected(&mut self, now: u64, rng: &mut impl CryptoRng) {
        self.say_hello(rng);
        self.is_urgent = true;
        self.heard_at = now;
    }

    fn say_hello(&mut self, rng: &mut impl CryptoRng) {
        if self.hello.is_none() {
            self.hello = Some(rng.next_u64());
            self.is_urgent = true;
        }
    }

    /// Returns whether the packet has brought a new [update](Self::latest), or `None` if it was dropped.
    pub fn receive(&mut self, packet: &[u8], now: u64, rng: &mut impl CryptoRng) -> Option<bool> {
        let envelopes = packet::unpack(packet, Direction::ToGuests, self.invite.secret)?;
        let own = envelopes.iter().find(|envelope| envelope.guest == self.own)?;
        let letter: Letter = match packet::open(&own.sealed, Direction::ToGuests, &self.cipher)? {
            Ok(letter) => letter,
            // It may be a recording, which says nothing against a host that answers.
            Err(_) if self.contact == Contact::InTouch && since(self.heard_at, now) <= BEACON => return None,
            Err(outdated) => {
                self.contact = Contact::Mismatch(outdated);
                return Some(false);
            }
        };
        let last = self.last_letter.filter(|&(ticket, _)| ticket == letter.ticket).map(|(_, number)| number);
        let is_an_answer = self.hello.is_some_and(|hello| letter.answers.contains(&hello));
        let follows =
            last.is_some_and(|last| letter.number.checked_sub(last) == Some(1) || letter.content.is_err());
        if last.is_some_and(|last| letter.number <= last) {
            return None;
        }
        if !is_an_answer && !follows {
            // A letter is missing, or the host has started anew. If it was gone, this is the sign of its return.
            self.say_hello(rng);
            self.is_urgent |= since(self.sent_at, now) >= PATIENCE / 3;
            return Some(false);
        }
        self.read(letter, is_an_answer, now)
    }

    fn read(&mut self, letter: Letter, is_an_answer: bool, now: u64) -> Option<bool> {
        let update = match letter.content {
            Ok(update) => Some(update).filter(|update| update.is_sound())?,
            Err(farewell) => {
                self.contact = Contact::Farewell(farewell);
                self.last_letter = None;
                self.hello = None;
                return Some(false);
            }
        };
        if self.last_letter.is_none_or(|(ticket, _)| ticket != letter.ticket) {
            self.is_on_errand = false;
            self.serial = 0;
        }
        if self.is_on_errand && letter.taken >= self.serial {
            self.is_on_errand = false;
            self.errands.pop_front();
        }
        if !self.is_on_errand {
            // The same guest may have sent notes from another page, or before a reload.
            self.serial = self.serial.max(letter.taken);
        }
        if let Some(before) = self.latest.take().filter(|before| before.sitting != update.sitting) {
            self.carry_over(&before, &update);
        }
        if is_an_answer {
            self.hello = None;
            self.is_urgent = self.is_on_errand;
            if self.is_looking && self.errands.is_empty() {
                self.queue(Errand::CheckIn);
            }
        }
        self.last_letter = Some((letter.ticket, letter.number));
        self.contact = Contact::InTouch;
        self.heard_at = now;
        self.latest = Some(update);
        Some(true)
    }

    /// The host has opened the game anew. An answer that it never heard still stands, if the question does.
    fn carry_over(&mut self, before: &Update, after: &Update) {
        self.is_on_errand = false;
        let is_same_game = before.game == after.game;
        let question = same_question(before, after).filter(|_| is_same_game);
        self.errands.retain_mut(|errand| match errand {
            Errand::Call(Call::Answer(answer)) => match question {
                Some([old, new]) if old.number == answer.question => {
                    answer.question = new.number;
                    true
                }
                Some(_) | None => false,
            },
            Errand::Call(Call::Hint(_)) | Errand::Sit(_) | Errand::CheckIn => is_same_game,
            Errand::Call(Call::TakeBack { .. } | Call::Look(_) | Call::ShowAgain) => false,
        });
    }

    /// When the last packet was sent, and how many milliseconds after that [`Self::send`] may have another.
    pub fn alarm(&self) -> (u64, u32) {
        (self.sent_at, self.patience() as u32)
    }

    /// A host that is gone is called less often.
    fn patience(&self) -> u64 {
        let expects_answer = self.hello.is_some() || self.is_on_errand;
        let may_get_one = matches!(self.contact, Contact::Calling | Contact::InTouch);
        if expects_answer && may_get_one { PATIENCE } else { BEACON }
    }

    /// The packet that is due.
    pub fn send(&mut self, now: u64, rng: &mut impl CryptoRng) -> Option<Vec<u8>> {
        let is_expected = matches!(self.contact, Contact::Calling | Contact::InTouch);
        if is_expected && since(self.heard_at, now) >= HOST_IS_AWAY {
            self.contact = Contact::Lost;
        }
        if self.contact != Contact::InTouch {
            self.hello.get_or_insert_with(|| rng.next_u64());
        }
        let message = self.next_message(now)?;
        self.sent_at = now;
        self.is_urgent = false;
        let sealed = packet::seal(&message, Direction::ToHost, ROOM, &self.cipher, rng);
        packet::pack(&[Envelope { guest: self.own, sealed }], self.invite.secret, rng).pop()
    }

    fn next_message(&mut self, now: u64) -> Option<ToHost> {
        let silence = since(self.sent_at, now);
        let is_time = self.is_urgent || silence >= self.patience();
        if let Some(hello) = self.hello {
            return is_time.then_some(ToHost::Hello(hello));
        }
        if self.is_on_errand {
            return self.note().filter(|_| is_time);
        }
        // A page that is out of view keeps quiet, so that another page of the same guest is believed.
        if self.errands.is_empty() && (silence < HEARTBEAT || !self.is_looking) {
            return None;
        }
        self.serial = self.serial.saturating_add(1);
        self.is_on_errand = !self.errands.is_empty();
        self.note()
    }

    fn note(&self) -> Option<ToHost> {
        Some(ToHost::Note(Note {
            ticket: self.last_letter?.0,
            serial: self.serial,
            sitting: self.latest()?.sitting,
            habits: self.habits,
            is_looking: self.is_looking,
            errand: self.errands.front().cloned(),
        }))
    }
}

/// The guest's question as each of the two numbers it, if they ask the same.
fn same_question(before: &Update, after: &Update) -> Option<[Question; 2]> {
    let [old, new] = [before.report.seats.first()?, after.report.seats.first()?];
    let questions = [old.question?, new.question?];
    // Other seats may play their cards meanwhile.
    let is_same_moment =
        questions[0].ask == Ask::Card || before.report.state.steps == after.report.state.steps;
    let is_same = is_same_moment && questions[0].ask == questions[1].ask;
    (is_same && old.view.at_its_turn() == new.view.at_its_turn()).then_some(questions)
}
