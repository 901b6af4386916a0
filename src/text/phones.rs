//! A table of several devices, in words.

use super::Text;
use crate::remote::{Contact, Farewell, MOST_GUESTS, Outdated, Presence, SeatStatus, Sitter};
use crate::rules::Awaiting;
use crate::saves::Broker;

impl Text {
    /// What the people at other devices are doing, between turns.
    pub fn what_is_awaited(self, awaiting: Awaiting) -> String {
        if awaiting == Awaiting::Roll {
            self.waiting_throw()
        } else if awaiting == Awaiting::Morning {
            self.waiting_dice()
        } else if matches!(awaiting, Awaiting::Play { .. }) {
            self.waiting_cards()
        } else {
            String::new()
        }
    }

    /// By their servers' names.
    pub fn brokers(self, brokers: &[Broker]) -> String {
        let name = |broker: &Broker| broker.server().map_or_else(|| self.broker_of_site(), str::to_owned);
        brokers.iter().map(name).collect::<Vec<_>>().join(", ")
    }

    pub fn seat_status(self, status: SeatStatus) -> String {
        match (status.sitter, status.guest) {
            (Sitter::Nobody, _) => self.seat_free(),
            (Sitter::Guest, Some(Presence::Away)) => self.seat_away(),
            (Sitter::Guest, Some(Presence::Here) | None) => self.seat_joined(),
            (Sitter::Host, _) => self.seat_at_host(),
            (Sitter::Bot, _) => self.seat_by_bot(),
        }
    }

    /// What keeps a guest from the table, and what to do about it.
    pub fn contact_trouble(self, contact: Contact) -> Option<String> {
        Some(match contact {
            Contact::Calling | Contact::InTouch => return None,
            Contact::Lost => self.host_lost(),
            Contact::Farewell(Farewell::HostHasLeft) => self.host_left(),
            Contact::Farewell(Farewell::Closed) => self.host_closed(),
            Contact::Farewell(Farewell::Removed) => self.host_removed(),
            Contact::Farewell(Farewell::Full) => self.host_full(MOST_GUESTS),
            Contact::Mismatch(Outdated::This) => self.guest_must_update(),
            Contact::Mismatch(Outdated::Other) => self.host_must_update(),
        })
    }
}
