//! Stations: cards that lie face down, the fingers that look at them, and everybody choosing at once.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::{Device, Stage};
use crate::bots::Seeded;
use crate::rules::{Card, Loot, Seat, Step, Treasure};
use crate::seat::Finger;
use crate::table::{Ask, Call, Entry};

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

#[derive(Default)]
pub(super) struct Stations {
    /// The round that `order` is for.
    round: Option<u16>,
    /// The seed of the order in which the cards lie.
    order: u64,
    /// Counts the times that a card has been chosen.
    choices: usize,
}

impl Stations {
    pub fn shuffle_for(&mut self, round: u16, rng: &mut impl Rng) {
        if self.round != Some(round) {
            self.round = Some(round);
            self.order = rng.next_u64();
        }
    }
}

impl Device {
    /// A seat's hand, or its treasures while it picks a curse, in an order that tells nothing.
    pub fn slots_of(&self, seat: Seat) -> Vec<FaceDown> {
        let Some(own) = self.screen(seat).map(|screen| screen.view().own()) else { return Vec::new() };
        let mut slots: Vec<_> = if self.stage() == Stage::Cursing(seat) {
            own.stash.iter().map(FaceDown::Treasure).collect()
        } else {
            (own.hand | own.chosen).iter().map(FaceDown::Card).collect()
        };
        slots.shuffle(&mut Seeded::seed_from_u64(self.stations.order ^ seat.index() as u64));
        slots
    }

    pub(super) fn touch(&mut self, seat: Seat, touch: Touch) {
        let Some(screen) = self.screen_mut(seat) else { return };
        match touch {
            Touch::Down => {
                screen.finger = Some(Finger { over: None });
                screen.explained = None;
                if Entry::has_unseen_treasure(self.log.entries(), seat) {
                    self.calls.push(Call::Look(seat));
                }
            }
            Touch::Over(over) => {
                if let Some(finger) = &mut screen.finger {
                    finger.over = over;
                }
            }
            Touch::Lift(over) => {
                if let (Some(_), Some(slot)) = (screen.finger.take(), over) {
                    self.choose(seat, slot);
                }
            }
        }
    }

    /// Hides all that is under a finger, and chooses nothing.
    pub fn lift_fingers(&mut self) {
        for screen in &mut self.screens {
            screen.finger = None;
        }
    }

    pub(super) fn choose(&mut self, seat: Seat, slot: usize) {
        if !self.asked().contains(seat) {
            return;
        }
        match self.slots_of(seat).get(slot) {
            Some(&FaceDown::Card(card)) if self.stage() == Stage::Choosing => self.lay_down(seat, card),
            Some(&FaceDown::Treasure(curse)) if curse.is_cursed() => {
                self.answer(seat, Step::Loot(Loot::Give(curse)).into());
            }
            Some(FaceDown::Card(_) | FaceDown::Treasure(_)) | None => {}
        }
    }

    pub(super) fn lay_down(&mut self, seat: Seat, card: Card) {
        if let Some(screen) = self.screen_mut(seat) {
            screen.draft = Some(card);
            self.stations.choices += 1;
        }
    }

    /// The cards that have been chosen, and are not in the record yet.
    pub fn cards_in_waiting(&self) -> Vec<(Seat, Card)> {
        self.screens.iter().filter_map(|screen| Some((screen.seat(), screen.card_in_waiting()?))).collect()
    }

    /// Lays down a card that was chosen on an earlier visit, if the seat can still choose it.
    pub fn choose_again(&mut self, seat: Seat, card: Card) {
        let has_it = self.screen(seat).is_some_and(|screen| screen.view().own().hand.contains(card));
        if has_it && self.asked_for(Ask::Card).contains(seat) {
            self.lay_down(seat, card);
        }
    }

    /// Once everybody has chosen: a number that tells the last choice from those before.
    pub fn last_choice(&self) -> Option<usize> {
        let mut choosers = self.screens.iter().filter(|screen| screen.asked_for() == Some(Ask::Card));
        let have_all = choosers.all(|screen| screen.draft.is_some());
        (have_all && self.stage() == Stage::Choosing).then_some(self.stations.choices)
    }

    /// The time to change one's mind is up.
    pub fn seal(&mut self) {
        if self.last_choice().is_some() {
            for seat in self.served().iter() {
                self.hand_in(seat);
            }
        }
    }

    /// Without stations people are asked one after another. Whoever has chosen at theirs is not asked again.
    pub fn hand_in_what_is_due(&mut self) {
        if let Some(seat) = self.state.race.actor().filter(|_| !self.privacy().has_stations()) {
            self.hand_in(seat);
        }
    }

    fn hand_in(&mut self, seat: Seat) {
        if let Some(card) = self.screen_mut(seat).and_then(|screen| screen.draft.take()) {
            self.answer(seat, Step::Play(card).into());
        }
    }
}
