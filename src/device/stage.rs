//! What a device is doing or waiting for, and who holds it.

use super::Device;
use crate::rules::{Awaiting, Race, Seat, Seats};
use crate::seat::SeatScreen;
use crate::table::Ask;

/// Why somebody takes the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Cards,
    Curse,
    Look,
    /// A hint rests on secrets, so for a public question it needs a look too.
    Hint,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// A frame is on show.
    Showing,
    /// A seat that the device does not serve is to answer.
    Thinking(Seat),
    Handover(Seat, Purpose),
    /// One person's secrets are open.
    Private(Seat, Purpose),
    /// The last card is chosen, and the device goes back on the table.
    Gather,
    /// A person throws the Captain's dice, or the combat die with no gunpowder.
    Throw(Seat),
    /// At a station, the Captain lays the dice.
    Laying(Seat),
    /// At their stations, all choose a card at once.
    Choosing,
    /// At a station, a winner picks a curse.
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
pub(super) struct Holder {
    /// One person's wish for their secrets, which comes before all else.
    pub wanted_by: Option<(Seat, Purpose)>,
    /// The person who is to have it has said that they do.
    pub is_taken: bool,
    /// It is back on the table after the cards were chosen.
    pub is_gathered: bool,
    pub has_thrown: bool,
}

impl Holder {
    /// A hand-over lasts until the game moves. Only a Captain who has thrown keeps the device for their cards.
    pub fn move_on(&mut self, race: &Race) {
        let is_choosing = matches!(race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
        if !(self.has_thrown && is_choosing && race.actor() == Some(race.captain)) {
            *self = Self::default();
        }
    }
}

impl Device {
    pub fn stage(&self) -> Stage {
        let race = &self.state.race;
        if let Some((seat, purpose)) = self.holder.wanted_by {
            if self.privacy().has_stations() { Stage::Cursing(seat) } else { self.in_private(seat, purpose) }
        } else if self.frame().is_some() {
            Stage::Showing
        } else if self.note().is_some_and(|note| note.waits()) {
            Stage::Note
        } else if race.is_over() {
            Stage::Over
        } else if self.must_gather() {
            Stage::Gather
        } else if !self.state.has_room && !matches!(race.awaiting, Awaiting::Reveal { .. }) {
            Stage::Full
        } else {
            self.stage_of_the_questions()
        }
    }

    fn stage_of_the_questions(&self) -> Stage {
        let (race, privacy) = (&self.state.race, self.privacy());
        if let Some(seat) = self.asked_for(Ask::Throw).iter().next() {
            // The Captain has to tap for the device anyway, and that is the throw.
            let taking_throws = race.awaiting == Awaiting::Roll && privacy.needs_handover();
            return if taking_throws { Stage::Handover(seat, Purpose::Cards) } else { Stage::Throw(seat) };
        }
        if privacy.has_stations() && !self.asked_for(Ask::Card).is_empty() {
            return Stage::Choosing;
        }
        let Some(seat) = race.actor() else { return Stage::Showing };
        let Some(screen) = self.screen(seat) else { return Stage::Thinking(seat) };
        match screen.asked_for() {
            Some(Ask::Choice) if race.awaiting != Awaiting::Morning => Stage::Public(seat),
            Some(Ask::Choice) if privacy.has_stations() => Stage::Laying(seat),
            Some(Ask::Choice | Ask::Card) => self.in_private(seat, Purpose::Cards),
            // The table is about to go on by itself.
            Some(Ask::Throw) | None => Stage::Showing,
        }
    }

    fn in_private(&self, seat: Seat, purpose: Purpose) -> Stage {
        if self.privacy().needs_handover() && !self.holder.is_taken {
            Stage::Handover(seat, purpose)
        } else {
            Stage::Private(seat, purpose)
        }
    }

    fn must_gather(&self) -> bool {
        let race = &self.state.race;
        let is_first_turn = race.awaiting == Awaiting::Reveal { ship: race.captain } && race.done.is_empty();
        is_first_turn && !self.holder.is_gathered && self.privacy().needs_handover()
    }

    /// Tells one question from another. `None` while nobody is asked.
    pub fn question(&self) -> Option<(Stage, usize)> {
        let stage = self.stage();
        (!stage.is_busy()).then_some((stage, self.state.steps))
    }

    /// The seats that the table asks for this, whether or not that is on show.
    pub(super) fn asked_for(&self, ask: Ask) -> Seats {
        self.screens.iter().filter(|screen| screen.asked_for() == Some(ask)).map(SeatScreen::seat).collect()
    }

    /// The seats whose options are on show.
    pub(super) fn asked(&self) -> Seats {
        match self.stage() {
            Stage::Private(seat, Purpose::Cards | Purpose::Curse | Purpose::Hint)
            | Stage::Public(seat)
            | Stage::Laying(seat)
            | Stage::Cursing(seat) => Seats::NONE.with(seat),
            Stage::Choosing => self.asked_for(Ask::Card),
            Stage::Private(_, Purpose::Look)
            | Stage::Showing
            | Stage::Thinking(_)
            | Stage::Handover(..)
            | Stage::Gather
            | Stage::Throw(_)
            | Stage::Note
            | Stage::Full
            | Stage::Over => Seats::NONE,
        }
    }
}
