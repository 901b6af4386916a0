//! Flat seating: cards that lie face down, the fingers that look at them, and everybody choosing at once.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::{Session, Stage};
use crate::bots::Seeded;
use crate::rules::{Awaiting, Card, Loot, Seat, Seats, Step, Treasure};
use crate::table::Entry;

/// What a person's finger does. A slot is the place of a face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    /// It comes down on the pad.
    Down,
    Over(Option<usize>),
    Lift(Option<usize>),
}

/// What lies in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FaceDown {
    Card(Card),
    Treasure(Treasure),
}

#[derive(Clone, Copy)]
pub struct Finger {
    pub over: Option<usize>,
}

/// The arrays are by seat.
#[derive(Default)]
pub(super) struct Flat {
    /// The round, and the seed of the order in which its cards lie.
    order: Option<(u16, u64)>,
    fingers: [Option<Finger>; Seat::MOST],
    /// They are not in the record yet, as minds may change.
    chosen: [Option<Card>; Seat::MOST],
    /// Counts the choices of this round.
    choices: usize,
    /// The chosen cards are going into the record, in the order of the turns.
    is_sealed: bool,
}

impl Flat {
    pub fn shuffle_for(&mut self, round: u16, rng: &mut impl Rng) {
        if self.order.is_none_or(|(shuffled_in, _)| shuffled_in != round) {
            self.order = Some((round, rng.next_u64()));
        }
    }

    pub fn end_choosing(&mut self) {
        (self.chosen, self.choices, self.is_sealed) = Default::default();
    }
}

impl Session {
    /// The people who may choose a card now, or change their minds.
    pub(super) fn choosers(&self) -> Seats {
        let race = self.table.race();
        let is_open = matches!(race.awaiting, Awaiting::Play { .. }) && !self.flat.is_sealed;
        self.table.people().iter().filter(|&seat| is_open && !race.has_chosen(seat)).collect()
    }

    /// The card that `seat` has chosen, while it is not in the record.
    pub fn chosen_by(&self, seat: Seat) -> Option<Card> {
        self.flat.chosen[seat.index()]
    }

    pub fn finger_of(&self, seat: Seat) -> Option<Finger> {
        self.flat.fingers[seat.index()]
    }

    /// A seat's hand, or its treasures while it picks a curse, in an order that tells nothing.
    pub fn slots_of(&self, seat: Seat) -> Vec<FaceDown> {
        let own = *self.table.view(seat).own();
        let mut slots: Vec<_> = match self.stage() == Stage::Cursing(seat) {
            true => own.stash.iter().map(FaceDown::Treasure).collect(),
            false => (own.hand | own.chosen).iter().map(FaceDown::Card).collect(),
        };
        let seed = self.flat.order.map_or(0, |(_, seed)| seed) ^ seat.index() as u64;
        slots.shuffle(&mut Seeded::seed_from_u64(seed));
        slots
    }

    pub(super) fn touch(&mut self, seat: Seat, touch: Touch) {
        let finger = &mut self.flat.fingers[seat.index()];
        match (touch, *finger) {
            (Touch::Down, _) if self.table.people().contains(seat) => {
                *finger = Some(Finger { over: None });
                if Entry::has_unseen_treasure(self.table.log(), seat) {
                    self.table.note_look(seat);
                }
            }
            (Touch::Over(over), Some(_)) => *finger = Some(Finger { over }),
            (Touch::Lift(over), Some(_)) => {
                *finger = None;
                over.into_iter().for_each(|slot| self.choose(seat, slot));
            }
            _ => {}
        }
    }

    /// Hides all secrets, and chooses nothing.
    pub fn lift_fingers(&mut self) {
        self.flat.fingers = Default::default();
    }

    pub(super) fn choose(&mut self, seat: Seat, slot: usize) {
        match (
            self.asked().contains(seat).then(|| self.slots_of(seat).get(slot).copied()).flatten(),
            self.stage(),
        ) {
            (Some(FaceDown::Card(card)), Stage::Choosing) => self.lay_down(seat, card),
            (Some(FaceDown::Treasure(curse)), _) if curse.is_cursed() => {
                self.answer(Step::Loot(Loot::Give(curse)).into());
            }
            _ => {}
        }
    }

    pub(super) fn lay_down(&mut self, seat: Seat, card: Card) {
        self.flat.chosen[seat.index()] = Some(card);
        self.flat.choices += 1;
    }

    /// Once everybody has chosen: a number that tells the last choice from those before.
    pub fn last_choice(&self) -> Option<usize> {
        let have_all = self.choosers().iter().all(|seat| self.chosen_by(seat).is_some());
        (have_all && self.stage() == Stage::Choosing).then_some(self.flat.choices)
    }

    /// The time to change one's mind is up.
    pub fn seal(&mut self) {
        if self.last_choice().is_some() {
            self.flat.is_sealed = true;
            self.moved(Vec::new());
        }
    }

    /// The card of the person who is next to play one.
    pub(super) fn ready_card(&self) -> Option<Step> {
        let Awaiting::Play { seat } = self.table.race().awaiting else { return None };
        self.chosen_by(seat).filter(|_| self.flat.is_sealed).map(Step::Play)
    }
}
