//! This device as a host: the table's keys and seats, from when the game is opened until it is left.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::RemoteIntent;
use super::relay::Relay;
use crate::app::context::Context;
use crate::app::panels::Dialog;
use crate::app::screen::Screen;
use crate::app::session::Session;
use crate::app::{Next, Page, Panel, games};
use crate::record::{Change, Record};
use crate::remote::{Assignee, Farewell, Host, Hosted, Pacing, Sitter};
use crate::table::News;

/// `jamaica.hosting`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stored {
    /// The game's id.
    game: String,
    /// While the table is open: a random number of the tab that hosts it.
    tab: Option<u32>,
    /// `None` goes by the kind of device.
    is_in_plain_sight: Option<bool>,
    /// The guests have yet to be told.
    is_exported: bool,
    table: Hosted,
}

pub(super) struct Hosting {
    pub host: Host,
    pub relay: Relay,
    pub has_new_table: bool,
    pub is_link_copied: bool,
    state: Stored,
    /// As it was last written.
    written: Option<Stored>,
}

/// The table is closed, so its guests are told when it opens.
pub(super) fn note_export_for_later(game: Option<&Record>, cx: &mut Context) {
    if let Some(stored) = cx.saves.hosting::<Stored>().filter(|stored| stored.is_in(game)) {
        cx.saves.keep_hosting(&Stored { is_exported: true, ..stored });
    }
}

impl Stored {
    /// `None` is a backup, which has every game.
    fn is_in(&self, export: Option<&Record>) -> bool {
        export.is_none_or(|game| game.identity() == self.game)
    }
}

impl Hosting {
    /// With the keys and the guests that this game has had, if it was the last to be hosted.
    pub fn open(game: String, cx: &mut Context) -> Self {
        let known = cx.saves.hosting::<Stored>().filter(|stored| stored.game == game);
        let mut state = known.unwrap_or_else(|| {
            let table = Hosted::new(&mut cx.key_rng);
            Stored { game, tab: None, is_in_plain_sight: None, is_exported: false, table }
        });
        state.tab = Some(cx.key_rng.next_u32());
        let host = Host::new(state.table.clone(), cx.now(), &mut cx.key_rng);
        let relay = Relay::new(host.topics(), None);
        Self { host, relay, has_new_table: true, is_link_copied: false, state, written: None }
    }

    pub fn was_open_for(game: &Record, cx: &Context) -> bool {
        cx.saves.hosting::<Stored>().is_some_and(|stored| stored.tab.is_some() && stored.is_in(Some(game)))
    }

    /// A finished game is only looked at, and contacts nobody.
    pub fn if_needed(screen: &mut Screen, cx: &mut Context) -> Option<Self> {
        let sitting = screen.sitting_mut().filter(|sitting| sitting.clash(&cx.saves).is_none())?;
        if !sitting.device().is_one_of_several() || sitting.session.table().race().is_over() {
            return None;
        }
        sitting.session.change(|table| table.give_id(games::new_id(cx)));
        Some(Self::open(sitting.record().identity(), cx))
    }

    pub fn go_on_with(&mut self, id: &str) {
        self.state.game = id.into();
        self.state.is_exported = false;
    }

    pub fn note_export(&mut self, game: Option<&Record>) {
        self.state.is_exported |= self.state.is_in(game);
    }

    /// Two hosts with one key would tell the guests two stories. The tab that has opened it last keeps it.
    pub fn is_taken_over(&self, cx: &Context) -> bool {
        let is_anothers = |stored: Stored| stored.tab.is_some() && stored.tab != self.state.tab;
        self.written.is_some() && !cx.saves.is_writing() && cx.saves.hosting().is_some_and(is_anothers)
    }

    /// Closes the table if its game has left the screen, or is now played on this device alone.
    pub fn unless_ended(mut self: Box<Self>, screen: &mut Screen, cx: &mut Context) -> Option<Box<Self>> {
        let sitting = screen
            .sitting_mut()
            .filter(|sitting| self.state.is_in(Some(sitting.record())) && sitting.clash(&cx.saves).is_none());
        match sitting {
            Some(sitting) if sitting.device().is_one_of_several() => return Some(self),
            Some(sitting) => {
                sitting.session.change(|table| self.host.take_every_seat(table));
                self.close(Farewell::Closed, cx);
            }
            None => self.close(Farewell::HostHasLeft, cx),
        }
        None
    }

    pub fn close(mut self, farewell: Farewell, cx: &mut Context) {
        self.state.tab = None;
        self.store(cx);
        let packets = self.host.bid_farewell(farewell, &mut cx.key_rng);
        self.relay.publish(packets, cx);
        self.relay.close(cx);
    }

    pub fn receive(&mut self, packet: &[u8], session: &mut Session, cx: &mut Context) -> bool {
        let (request, moment) = (self.host.request().cloned(), session.table().state().moment);
        let is_heard = session.at_table(|table| self.host.receive(packet, table, cx.now(), &mut cx.key_rng));
        if self.host.request() != request.as_ref() {
            cx.guard_choices();
        }
        // A board that nobody touches stays awake while its guests play.
        if session.table().state().moment != moment && !cx.platform.is_hidden {
            cx.platform.wake.hear_person();
        }
        is_heard
    }

    pub fn steer(
        &mut self,
        intent: &RemoteIntent,
        session: &mut Session,
        dialog: &mut Dialog,
    ) -> Option<Next> {
        let (host, is_dealt) = (&mut self.host, !session.table().record().steps.is_empty());
        match *intent {
            _ if session.table().race().is_over() => {}
            RemoteIntent::Begin => host.begin(session.table()),
            RemoteIntent::Assign(seat, Assignee::Host) if is_dealt => {
                return Some(Next::Open(Panel::TakeOver(seat)));
            }
            RemoteIntent::Assign(seat, assignee) => {
                session.change(|table| host.assign(seat, assignee, table))
            }
            RemoteIntent::TakeOver(seat) => {
                session.change(|table| host.assign(seat, Assignee::Host, table));
                dialog.close();
            }
            RemoteIntent::Remove(seat) => host.remove(seat),
            RemoteIntent::RemoveWatchers => host.remove_watchers(),
            RemoteIntent::Answer(is_granted) => {
                session.change(|table| host.answer_request(is_granted, table))
            }
            RemoteIntent::SetInPlainSight(is_so) => self.state.is_in_plain_sight = Some(is_so),
            RemoteIntent::AllowBrokers
            | RemoteIntent::OpenBrokerSetting
            | RemoteIntent::SetBroker
            | RemoteIntent::TryAgain
            | RemoteIntent::Return
            | RemoteIntent::TypeName(_)
            | RemoteIntent::Sit(_)
            | RemoteIntent::Dismiss => {}
        }
        None
    }

    /// A tablet is likely to lie among the guests. A phone or a laptop is likely to be its owner's alone.
    pub fn is_in_plain_sight(&self, cx: &Context) -> bool {
        self.state.is_in_plain_sight.unwrap_or(cx.platform.display.is_large && cx.platform.display.is_touched)
    }

    pub fn prepare(&mut self, screen: &mut Screen, cx: &mut Context) -> Option<Next> {
        let session = &mut screen.sitting_mut()?.session;
        if self.has_new_table {
            self.has_new_table = false;
            self.host.sit_down(session.table(), &mut cx.key_rng);
        }
        if self.state.is_exported && !session.table().race().is_over() {
            self.state.is_exported = false;
            session.change(|table| table.announce(Change::Exported));
        }
        let own_seats = self.host.seats_of(Sitter::Host, session.table());
        // When one of two people leaves this device, the other's cards stay covered.
        if own_seats.len() > 1 && self.host.has_begun() {
            self.state.is_in_plain_sight = Some(true);
        }
        session.serve(own_seats, self.is_in_plain_sight(cx));
        session.at_table(|table| self.host.pass_on_habits(table).then(News::default));
        match screen {
            Screen::Lobby(_) if self.host.has_begun() => Some(Next::Show(Page::Play)),
            Screen::Play(_) if !self.host.has_begun() => Some(Next::Show(Page::Lobby)),
            Screen::Home(_)
            | Screen::Lobby(_)
            | Screen::Door
            | Screen::Play(_)
            | Screen::Results(_)
            | Screen::Review(_) => None,
        }
    }

    pub fn send(&mut self, screen: &mut Screen, cx: &mut Context) {
        let pacing =
            Pacing { speed: cx.speed(), is_paused: screen.play().is_some_and(|play| play.is_paused) };
        let Some(sitting) = screen.sitting_mut() else { return };
        let news = sitting.session.take_outgoing();
        if self.relay.run(cx) {
            self.host.hear_news(&news);
            let packets = self.host.send(sitting.session.table(), pacing, cx.now(), &mut cx.key_rng);
            self.relay.publish(packets, cx);
            self.relay.wake_after(self.host.alarm(), cx);
        }
        self.store(cx);
    }

    fn store(&mut self, cx: &mut Context) {
        self.state.table = self.host.hosted();
        if self.written.as_ref() != Some(&self.state) {
            cx.saves.keep_hosting(&self.state);
            self.written = Some(self.state.clone());
        }
    }
}
