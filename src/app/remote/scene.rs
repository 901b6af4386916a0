//! What a host and a guest are shown of their table. It has no key but those of the invitation.

use std::sync::Arc;

use super::hosting::Hosting;
use super::visit::Visit;
use super::{Part, Remote};
use crate::app::context::Context;
use crate::app::screen::Screen;
use crate::record::Change;
use crate::remote::{Contact, Outdated, SeatStatus, Sitter, Wish};
use crate::rules::{Seat, Seats};
use crate::saves::Broker;
use crate::table::Table;

#[derive(Clone, PartialEq)]
pub struct RemoteScene {
    pub connection: Connection,
    /// By seat. A guest has none until the host has answered.
    pub seats: Vec<SeatStatus>,
    /// Names are settled from then on.
    pub is_dealt: bool,
    pub is_over: bool,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Connection {
    /// Nothing is contacted until somebody agrees to these.
    Asks(Vec<Broker>),
    Connecting,
    Connected,
    Unreachable(Vec<Broker>),
    /// The site's list is missing, or names none.
    NoBroker,
}

#[derive(Clone, PartialEq)]
pub enum Role {
    Host(HostScene),
    Guest(GuestScene),
}

#[derive(Clone, PartialEq)]
pub struct HostScene {
    /// The invitation, while it would work.
    pub link: Option<Arc<str>>,
    pub is_link_copied: bool,
    /// Its address leads nowhere on another device.
    pub is_for_this_machine: bool,
    pub can_begin: bool,
    pub request: Option<Wish>,
    pub watchers: usize,
    pub mismatch: Option<Outdated>,
    pub is_in_plain_sight: bool,
}

#[derive(Clone, PartialEq)]
pub struct GuestScene {
    pub contact: Contact,
    pub own_seat: Option<Seat>,
    /// The free seat that one tap takes, and the name to take it under.
    pub proposal: Option<(Seat, String)>,
    /// The wish for a seat is on its way.
    pub is_sitting_down: bool,
    pub asks_for: Option<Seat>,
    pub was_refused: bool,
    pub is_paused_by_host: bool,
    pub announcement: Option<Change>,
    /// The game has ended, and its record has come.
    pub has_record: bool,
}

impl RemoteScene {
    fn seats_that(&self, test: impl Fn(SeatStatus) -> bool) -> Seats {
        self.seats
            .iter()
            .enumerate()
            .filter(|&(_, &status)| test(status))
            .filter_map(|(seat, _)| Seat::new(seat))
            .collect()
    }

    /// The seats whose guests are away, and have nobody standing in.
    pub fn deserted(&self) -> Seats {
        self.seats_that(|status| status.is_deserted() && !self.is_over)
    }

    pub fn seats_of(&self, sitter: Sitter) -> Seats {
        self.seats_that(|status| status.sitter == sitter)
    }
}

impl Remote {
    pub fn scene(&self, screen: &Screen, cx: &Context) -> Option<RemoteScene> {
        Some(match self.part.as_ref()? {
            Part::Host(hosting) => hosting.scene(screen.sitting()?.session.table(), cx),
            Part::Guest(visit) => visit.scene(screen, cx),
        })
    }
}

impl Hosting {
    fn scene(&self, table: &Table, cx: &Context) -> RemoteScene {
        let (host, connection) = (&self.host, self.relay.connection(cx));
        let address =
            self.relay.site().and_then(|site| site.address.as_ref()).unwrap_or(&cx.platform.address);
        let link = || (address.clone() + &host.invite(self.relay.brokers(cx)).fragment()).into();
        RemoteScene {
            seats: host.statuses(table, cx.now()),
            is_dealt: !table.record().steps.is_empty(),
            is_over: table.race().is_over(),
            role: Role::Host(HostScene {
                link: (connection == Connection::Connected).then(link),
                is_link_copied: self.is_link_copied,
                is_for_this_machine: is_loopback(address),
                can_begin: host.can_begin(table),
                request: host.request().cloned(),
                watchers: host.watchers(cx.now()),
                mismatch: host.mismatch,
                is_in_plain_sight: self.is_in_plain_sight(cx),
            }),
            connection,
        }
    }
}

fn is_loopback(address: &str) -> bool {
    let server = address.split('/').nth(2).unwrap_or_default();
    server.starts_with("[::1]") || matches!(server.split(':').next(), Some("localhost" | "127.0.0.1"))
}

impl Visit {
    fn scene(&self, screen: &Screen, cx: &Context) -> RemoteScene {
        let update = self.guest.latest();
        let proposal = update.zip(self.proposed_seat()).map(|(update, seat)| {
            let own = self.own_name().filter(|_| update.report.state.steps == 0);
            (seat, own.map_or(update.name_of(seat), String::as_str).into())
        });
        RemoteScene {
            connection: self.relay.connection(cx),
            seats: update.map(|update| update.seats.clone()).unwrap_or_default(),
            is_dealt: update.is_some_and(|update| update.report.state.steps > 0),
            is_over: update.is_some_and(|update| update.report.state.race.is_over()),
            role: Role::Guest(GuestScene {
                contact: self.guest.contact(),
                own_seat: update.and_then(|update| update.own_seat),
                proposal,
                is_sitting_down: self.guest.is_sitting_down(),
                asks_for: update.and_then(|update| update.asks_for),
                was_refused: update.is_some_and(|update| update.was_refused),
                is_paused_by_host: update.is_some_and(|update| update.pacing.is_paused),
                announcement: self.announcement(screen),
                has_record: screen.sitting().is_some(),
            }),
        }
    }
}
