//! Stations: hands that open and close at their owners' edges, and everybody choosing at once.

use rand::seq::SliceRandom;
use rand::{Rng, SeedableRng};

use super::{Device, Stage};
use crate::bots::Seeded;
use crate::rules::{Card, Loot, Seat, Seats, Step};
use crate::seat::{Explained, FaceDown, OpenHand, SeatScreen};
use crate::table::{Ask, Call, Entry};

/// What a person does at their own station.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StationTap {
    /// A finger comes down on the pad, and shows the hand for as long as it stays.
    Glance,
    /// That finger lifts. This never chooses anything.
    Lift,
    /// Open the hand so that it stays open, or put it away.
    Toggle,
    /// Select what lies in this slot of the open hand.
    Select(usize),
    /// Play or give what is selected.
    Confirm,
    /// Ask for a hint, or put it away.
    Hint,
    /// Explain this, or nothing any more.
    Explain(Option<Explained>),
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

    pub(super) fn tap_station(&mut self, seat: Seat, tap: StationTap) {
        let Some(screen) = self.screen_mut(seat) else { return };
        match tap {
            StationTap::Glance => self.open_hand(seat, false),
            StationTap::Lift => screen.end_glance(),
            StationTap::Toggle if screen.open_hand.is_some_and(|hand| hand.stays_open) => {
                screen.open_hand = None
            }
            StationTap::Toggle => self.open_hand(seat, true),
            StationTap::Select(slot) => self.select(seat, slot),
            StationTap::Confirm => self.confirm_selected(seat),
            StationTap::Hint if screen.hint.is_some() && screen.open_hand.is_some() => screen.hint = None,
            StationTap::Hint => {
                if self.allows_hints() && self.offer_to(seat).is_some() {
                    self.ask_for_hint(seat);
                    self.open_hand(seat, true);
                }
            }
            StationTap::Explain(explained) => {
                screen.explained = explained;
                screen.open_hand = None;
            }
        }
    }

    fn open_hand(&mut self, seat: Seat, stays_open: bool) {
        let Some(screen) = self.screen_mut(seat) else { return };
        let selected = screen.draft.map(FaceDown::Card);
        screen.open_hand.get_or_insert(OpenHand { stays_open, selected }).stays_open |= stays_open;
        screen.explained = None;
        if Entry::has_unseen_treasure(self.log.entries(), seat) {
            self.calls.push(Call::Look(seat));
        }
    }

    pub(super) fn close_hand(&mut self, seat: Seat) {
        if let Some(screen) = self.screen_mut(seat) {
            screen.open_hand = None;
        }
    }

    pub fn close_hands(&mut self) {
        for screen in &mut self.screens {
            screen.open_hand = None;
        }
    }

    pub fn end_glances(&mut self) {
        for screen in &mut self.screens {
            screen.end_glance();
        }
    }

    /// The Captain may select a card before the dice are placed. It is confirmed after them.
    pub fn can_select(&self, seat: Seat, face: FaceDown) -> bool {
        let fits = match face {
            FaceDown::Card(_) => matches!(self.stage(), Stage::Choosing | Stage::Laying(_)),
            FaceDown::Treasure(treasure) => treasure.is_cursed() && self.stage() == Stage::Cursing(seat),
        };
        fits && self.asked().contains(seat)
    }

    fn select(&mut self, seat: Seat, slot: usize) {
        let face = self.slots_of(seat).get(slot).copied().filter(|&face| self.can_select(seat, face));
        if let Some(hand) = self.screen_mut(seat).and_then(|screen| screen.open_hand.as_mut()) {
            hand.selected = face.or(hand.selected);
        }
    }

    /// What confirming would play or give.
    pub fn selected_by(&self, seat: Seat) -> Option<FaceDown> {
        let face = self.screen(seat)?.open_hand?.selected?;
        let is_due = self.can_select(seat, face) && !matches!(self.stage(), Stage::Laying(_));
        (is_due && self.slots_of(seat).contains(&face)).then_some(face)
    }

    fn confirm_selected(&mut self, seat: Seat) {
        match self.selected_by(seat) {
            Some(FaceDown::Card(card)) => self.lay_down(seat, card),
            Some(FaceDown::Treasure(curse)) => self.answer(seat, Step::Loot(Loot::Give(curse)).into()),
            None => {}
        }
    }

    pub(super) fn lay_down(&mut self, seat: Seat, card: Card) {
        if let Some(screen) = self.screen_mut(seat) {
            screen.draft = Some(card);
            screen.open_hand = None;
            self.stations.choices += 1;
        }
    }

    /// The seats that the game waits for. Whoever has chosen and has their hand open may be about to change.
    pub fn waited_for(&self) -> Seats {
        let is_deciding = |screen: &&SeatScreen| {
            screen.asked_for() == Some(Ask::Card) && (screen.draft.is_none() || screen.open_hand.is_some())
        };
        match self.stage() {
            Stage::Choosing => self.screens.iter().filter(is_deciding).map(SeatScreen::seat).collect(),
            Stage::Thinking(seat)
            | Stage::Handover(seat, _)
            | Stage::Private(seat, _)
            | Stage::Throw(seat)
            | Stage::Laying(seat)
            | Stage::Cursing(seat)
            | Stage::Public(seat) => Seats::NONE.with(seat),
            Stage::Waiting => self.asked_elsewhere(),
            Stage::Showing | Stage::Sending | Stage::Gather | Stage::Note | Stage::Full | Stage::Over => {
                Seats::NONE
            }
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

    /// Once everybody has chosen and put their hand away: a number that tells the last choice from those before.
    pub fn last_choice(&self) -> Option<usize> {
        (self.stage() == Stage::Choosing && self.waited_for().is_empty()).then_some(self.stations.choices)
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
