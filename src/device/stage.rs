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
    /// A bot is to answer.
    Thinking(Seat),
    /// People at other devices are to answer.
    Waiting,
    /// An answer is on its way to the table.
    Sending,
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
    /// Nothing is asked of anybody at this device.
    pub fn is_busy(self) -> bool {
        matches!(self, Self::Showing | Self::Thinking(_) | Self::Waiting | Self::Sending)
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
        if self.is_sending {
            Stage::Sending
        } else if let Some((seat, purpose)) = self.holder.wanted_by {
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
        let Some(screen) = self.card_chooser().or(race.actor()).and_then(|seat| self.screen(seat)) else {
            return match race.actor() {
                Some(seat) if !self.roster.people.contains(seat) => Stage::Thinking(seat),
                _ if !self.asked_elsewhere().is_empty() => Stage::Waiting,
                Some(_) | None => Stage::Showing,
            };
        };
        let seat = screen.seat();
        match screen.asked_for() {
            Some(Ask::Choice) if race.awaiting != Awaiting::Morning => Stage::Public(seat),
            Some(Ask::Choice) if privacy.has_stations() => Stage::Laying(seat),
            Some(Ask::Choice | Ask::Card) => self.in_private(seat, Purpose::Cards),
            // The table is about to go on by itself.
            Some(Ask::Throw) | None => Stage::Showing,
        }
    }

    /// Who is next to choose a card here. Among several devices nobody waits for their turn to do that.
    pub(super) fn card_chooser(&self) -> Option<Seat> {
        let (race, asked) = (&self.state.race, self.asked_for(Ask::Card));
        let may_choose = |seat| self.is_one_of_several() || race.actor() == Some(seat);
        race.turn_order().find(|&seat| asked.contains(seat) && may_choose(seat))
    }

    /// The people at other devices who have a question to answer.
    pub fn asked_elsewhere(&self) -> Seats {
        let elsewhere = self.roster.people.minus(self.served());
        elsewhere.iter().filter(|&seat| self.state.asked.contains(seat)).collect()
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
        is_first_turn
            && !self.holder.is_gathered
            && self.privacy().needs_handover()
            && !self.is_one_of_several()
    }

    /// Tells one question from another. `None` while nobody is asked.
    pub fn question(&self) -> Option<(Stage, usize)> {
        let (stage, race) = (self.stage(), &self.state.race);
        // The cards that others play meanwhile make it no other question.
        let is_for_cards = matches!(race.awaiting, Awaiting::Play { .. });
        let played = race.players().iter().filter(|&seat| is_for_cards && race.has_chosen(seat)).count();
        (!stage.is_busy()).then_some((stage, self.state.steps.saturating_sub(played)))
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
            | Stage::Waiting
            | Stage::Sending
            | Stage::Handover(..)
            | Stage::Gather
            | Stage::Throw(_)
            | Stage::Note
            | Stage::Full
            | Stage::Over => Seats::NONE,
        }
    }
}
