//! This device as the host of a table of several, or as a guest at one.
//!
//! Whether it is either follows from the screen. Before the screen runs, [`Remote::prepare`] opens or closes
//! the table and brings the screen up to date with it. Afterwards [`Remote::send`] posts what is due.

mod hosting;
mod relay;
pub(super) mod scene;
mod summons;
mod visit;

use hosting::Hosting;
use relay::Relay;
use summons::Summons;
use visit::Visit;
pub(super) use visit::{is_latest_invitation, table_to_return_to};

use super::context::Context;
use super::panels::Dialog;
use super::screen::Screen;
use super::{Effect, Next, Page, Panel, Slot, Timer, games};
use crate::record::{Record, Seating};
use crate::remote::{Assignee, Farewell, Invite, Update};
use crate::rules::Seat;
use crate::saves::{Broker, Settings};

#[derive(Clone, Debug, PartialEq)]
pub enum RemoteIntent {
    /// Agrees to contact the brokers that are asked about.
    AllowBrokers,
    OpenBrokerSetting,
    /// Takes what is typed as the setting. Nothing at all clears it.
    SetBroker,
    TryAgain,

    Begin,
    /// It asks first if that would show the host a hand.
    Assign(Seat, Assignee),
    TakeOver(Seat),
    /// Sends away the guest of this seat.
    Remove(Seat),
    RemoveWatchers,
    /// Grants or refuses a guest's request for a seat.
    Answer(bool),
    SetInPlainSight(bool),

    /// Goes back to the table at which this device was last a guest.
    Return,
    TypeName(String),
    Sit(Seat),
    /// Puts away what the table has been told.
    Dismiss,
}

#[derive(Default)]
pub(super) struct Remote {
    part: Option<Part>,
    summons: Summons,
}

/// What this device is at the table.
enum Part {
    Host(Box<Hosting>),
    Guest(Box<Visit>),
}

impl Remote {
    fn hosting(&mut self) -> Option<&mut Hosting> {
        if let Part::Host(hosting) = self.part.as_mut()? { Some(hosting) } else { None }
    }

    fn visit(&self) -> Option<&Visit> {
        if let Part::Guest(visit) = self.part.as_ref()? { Some(visit) } else { None }
    }

    fn relay(&mut self) -> Option<&mut Relay> {
        Some(match self.part.as_mut()? {
            Part::Host(hosting) => &mut hosting.relay,
            Part::Guest(visit) => &mut visit.relay,
        })
    }

    pub fn is_a_guest(&self) -> bool {
        self.visit().is_some()
    }

    pub fn latest_update(&self) -> Option<&Update> {
        self.visit()?.guest.latest()
    }

    #[cfg(test)]
    pub fn calls_under_way(&self) -> Vec<crate::table::Call> {
        self.visit().into_iter().flat_map(|visit| visit.guest.calls()).collect()
    }

    /// Sets the browser's address. A guest's has the invitation, so that a reload comes back.
    pub fn write_address(&self, cx: &mut Context) {
        let address = cx.platform.address.clone() + &self.visit().map(Visit::fragment).unwrap_or_default();
        // A reload can come between two changes, so the browser gets only the last.
        cx.effects.retain(|effect| !matches!(effect, Effect::ReplaceAddress(_)));
        cx.effects.push(Effect::ReplaceAddress(address));
    }

    pub fn is_host_of(&self, invite: &Invite) -> bool {
        matches!(&self.part, Some(Part::Host(hosting)) if hosting.host.invite(Vec::new()).is_to_the_table_of(invite))
    }

    pub fn join(&mut self, invite: Invite, cx: &mut Context) {
        self.leave(cx);
        self.part = Some(Part::Guest(Box::new(Visit::new(invite, cx))));
        self.write_address(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        match self.part.take() {
            Some(Part::Host(hosting)) => hosting.close(Farewell::HostHasLeft, cx),
            Some(Part::Guest(visit)) => {
                visit.leave(cx);
                self.write_address(cx);
            }
            None => {}
        }
    }

    /// A table that was open when the page was left opens again by itself.
    pub fn reopen(&mut self, is_a_reload: bool, cx: &mut Context) -> Option<Next> {
        let game = cx.saves.in_progress()?.ok()?;
        if !Hosting::was_open_for(&game, cx) || game.game().race().is_over() && !is_a_reload {
            return None;
        }
        self.part = Some(Part::Host(Box::new(Hosting::open(game.identity(), cx))));
        games::open(&Slot::InProgress, Some(Ok(game)), cx)
    }

    /// The table of the `finished` game goes on with the game that has this id.
    pub fn keep_table(&mut self, finished: &Record, id: &str, cx: &mut Context) {
        if self.part.is_none() && finished.seating == Seating::Devices {
            self.part = Some(Part::Host(Box::new(Hosting::open(finished.identity(), cx))));
        }
        if let Some(hosting) = self.hosting() {
            hosting.go_on_with(id);
        }
    }

    pub fn hear_sitting(&mut self) {
        if let Some(hosting) = self.hosting() {
            hosting.has_new_table = true;
        }
    }

    /// A copy of this game, or of all games, has been made.
    pub fn hear_export(&mut self, game: Option<&Record>, cx: &mut Context) {
        match self.hosting() {
            Some(hosting) => hosting.note_export(game),
            None => hosting::note_export_for_later(game, cx),
        }
    }

    pub fn hear_copied(&mut self, is_copied: bool) {
        if let Some(hosting) = self.hosting() {
            hosting.is_link_copied = is_copied;
        }
    }

    pub fn hear_brokers(&mut self, list: Option<&str>) {
        if let Some(relay) = self.relay() {
            relay.hear_list(list);
        }
    }

    pub fn hear_connected(&mut self, is_connected: bool, cx: &mut Context) {
        match &mut self.part {
            Some(Part::Host(hosting)) if is_connected => hosting.host.hear_connected(),
            Some(Part::Guest(visit)) if is_connected => visit.guest.hear_connected(cx.now(), &mut cx.key_rng),
            Some(_) | None => {}
        }
        if let Some(relay) = self.relay() {
            relay.hear_connected(is_connected);
        }
    }

    /// A phone that was locked may have a dead socket that says it is open.
    pub fn reconnect(&mut self) {
        if let Some(relay) = self.relay() {
            relay.start_anew();
        }
    }

    pub fn ring(&mut self, timer: Timer) {
        if let Some(relay) = self.relay() {
            relay.ring(timer);
        }
    }

    /// Returns whether the packet has meant anything.
    pub fn receive(&mut self, packet: &[u8], screen: &mut Screen, cx: &mut Context) -> bool {
        match &mut self.part {
            Some(Part::Host(hosting)) => {
                screen.sitting_mut().is_some_and(|sitting| hosting.receive(packet, &mut sitting.session, cx))
            }
            Some(Part::Guest(visit)) => visit.receive(packet, screen, cx),
            None => false,
        }
    }

    pub fn steer(
        &mut self,
        intent: RemoteIntent,
        screen: &mut Screen,
        dialog: &mut Dialog,
        cx: &mut Context,
    ) -> Option<Next> {
        match intent {
            RemoteIntent::AllowBrokers => self.relay()?.allow(cx),
            RemoteIntent::OpenBrokerSetting => {
                dialog.open(Panel::Broker { is_refused: false });
                dialog.typed = cx.saves.settings().relay.as_ref().map_or("", Broker::address).into();
            }
            RemoteIntent::SetBroker => set_broker(dialog, cx),
            RemoteIntent::TryAgain => self.relay()?.start_anew(),
            RemoteIntent::Return => return Some(Next::Join(Box::new(table_to_return_to(cx)?))),
            RemoteIntent::Dismiss if let Some(hosting) = self.hosting() => hosting.host.mismatch = None,
            RemoteIntent::Begin
            | RemoteIntent::Assign(..)
            | RemoteIntent::TakeOver(_)
            | RemoteIntent::Remove(_)
            | RemoteIntent::RemoveWatchers
            | RemoteIntent::Answer(_)
            | RemoteIntent::SetInPlainSight(_) => {
                return self.hosting()?.steer(&intent, &mut screen.sitting_mut()?.session, dialog);
            }
            RemoteIntent::TypeName(_) | RemoteIntent::Sit(_) | RemoteIntent::Dismiss => {
                let Some(Part::Guest(visit)) = &mut self.part else { return None };
                visit.steer(intent, screen);
                dialog.close_if(&Panel::Seats);
            }
        }
        None
    }

    pub fn prepare(&mut self, screen: &mut Screen, cx: &mut Context) -> Option<Next> {
        match self.part.take() {
            Some(Part::Host(mut hosting)) if hosting.is_taken_over(cx) => {
                hosting.relay.close(cx);
                return Some(Next::OpenAtHome(Panel::HostedElsewhere));
            }
            Some(Part::Host(hosting)) => self.part = hosting.unless_ended(screen, cx).map(Part::Host),
            Some(guest @ Part::Guest(_)) => {
                self.part = Some(guest);
                if !visit::is_on_show(screen) {
                    self.leave(cx);
                }
            }
            None => {}
        }
        if self.part.is_none() {
            self.part = Hosting::if_needed(screen, cx).map(Box::new).map(Part::Host);
        }
        match &mut self.part {
            Some(Part::Host(hosting)) => hosting.prepare(screen, cx),
            Some(Part::Guest(visit)) => visit.prepare(screen, cx),
            // The people have chosen another way to sit.
            None => {
                let is_released =
                    matches!(screen, Screen::Lobby(sitting) if !sitting.device().is_one_of_several());
                is_released.then_some(Next::Show(Page::Play))
            }
        }
    }

    pub fn send(&mut self, screen: &mut Screen, cx: &mut Context) {
        match &mut self.part {
            Some(Part::Host(hosting)) => hosting.send(screen, cx),
            Some(Part::Guest(visit)) => visit.send(cx),
            None => {}
        }
        self.summons.follow(screen, cx);
    }
}

fn set_broker(dialog: &mut Dialog, cx: &mut Context) {
    let relay = Broker::at(&dialog.typed);
    if relay.is_none() && !dialog.typed.trim().is_empty() {
        return dialog.refuse_broker();
    }
    cx.saves.keep_settings(Settings { relay, ..cx.saves.settings() });
    dialog.close();
}
