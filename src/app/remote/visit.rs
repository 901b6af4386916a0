//! This device as a guest: from the invitation to a seat, through the game, to its record.

use serde::{Deserialize, Serialize};

use super::RemoteIntent;
use super::relay::Relay;
use crate::app::context::Context;
use crate::app::play::Venue;
use crate::app::screen::Screen;
use crate::app::sitting::Sitting;
use crate::app::{Next, Page, Stage};
use crate::device::Device;
use crate::logbook::{is_same_person, key_of};
use crate::record::{self, Change, MAX_NAME, Record};
use crate::remote::{Contact, Farewell, Guest, Invite, Pass, Sitter, Update, Wish};
use crate::rules::Seat;

/// How many tables' keys are kept.
const MOST_VISITS: usize = 8;
/// For so many milliseconds the first screen offers the way back to a game that has not ended: a week.
const OFFERED_FOR: u64 = 7 * 24 * 60 * 60 * 1_000;
/// A guest that has fallen behind shows no more frames than these, which are about a round's.
const MOST_FRAMES: usize = 60;

/// One of `jamaica.visits`.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Stored {
    pass: Pass,
    /// As it was last typed here.
    name: Option<String>,
    /// The game in which this guest has had a seat, and since when, until its record has come.
    playing: Option<(u64, u64)>,
    /// A game, and how many of its announcements have been read.
    told: (u64, usize),
}

pub(super) struct Visit {
    pub guest: Guest,
    pub relay: Relay,
    /// In place of the proposed name.
    typed: Option<String>,
    /// The device, until the race begins and it goes to the screen.
    unseated: Option<Box<Device>>,
    /// The game that has ended last.
    finished: Option<Record>,
    state: Stored,
    /// As it was last written.
    written: Option<Stored>,
}

fn stored(cx: &Context) -> Vec<Stored> {
    cx.saves.visits()
}

pub(in crate::app) fn table_to_return_to(cx: &Context) -> Option<Invite> {
    let is_recent = |(_, since): (u64, u64)| cx.now().abs_diff(since) < OFFERED_FOR;
    stored(cx).into_iter().find(|visit| visit.playing.is_some_and(is_recent)).map(|visit| visit.pass.invite)
}

pub(in crate::app) fn is_latest_invitation(address: &str, cx: &Context) -> bool {
    let invite = Invite::within(address).and_then(Result::ok);
    invite.is_some_and(|invite| stored(cx).first().is_some_and(|latest| latest.pass.invite == invite))
}

pub(super) fn is_on_show(screen: &Screen) -> bool {
    !matches!(screen, Screen::Home(_)) && screen.sitting().is_none_or(Sitting::is_a_visit)
}

fn device_on(screen: &mut Screen) -> Option<&mut Device> {
    if let Venue::Elsewhere(device) = &mut screen.play()?.venue { Some(device) } else { None }
}

/// What the host has done that everybody is to be told of.
fn announcements(device: &Device) -> Vec<Change> {
    let changes = device.whole_log().iter().filter_map(|entry| entry.change());
    changes.filter(|change| matches!(change, Change::Exported | Change::ToHost(_))).collect()
}

impl Visit {
    /// At a table that it knows, this device is the guest that it was.
    pub fn new(invite: Invite, cx: &mut Context) -> Self {
        let earlier = stored(cx);
        let name = earlier.iter().find_map(|visit| visit.name.clone());
        let known = earlier.into_iter().find(|visit| visit.pass.invite.is_to_the_table_of(&invite));
        let mut state = known.unwrap_or_else(|| Stored {
            pass: Pass::new(invite.clone(), &mut cx.key_rng),
            name,
            playing: None,
            told: (0, 0),
        });
        state.pass.invite = invite;
        let guest = Guest::new(&state.pass, cx.now());
        let relay = Relay::new(guest.topics(), Some(state.pass.invite.brokers.clone()));
        Self { guest, relay, typed: None, unseated: None, finished: None, state, written: None }
    }

    pub fn fragment(&self) -> String {
        self.state.pass.invite.fragment()
    }

    /// The table sees at once that this guest is away.
    pub fn leave(mut self, cx: &mut Context) {
        self.guest.follow(cx.habits(), false);
        self.relay.publish(self.guest.send(cx.now(), &mut cx.key_rng), cx);
        self.relay.close(cx);
        cx.tables_speed = None;
    }

    /// The seat that one tap would take: a free one, with this guest's name if there is one.
    pub fn proposed_seat(&self) -> Option<Seat> {
        let update = self.guest.latest()?;
        let mut free =
            update.report.roster.people.iter().filter(|&seat| update.sitter(seat) == Sitter::Nobody);
        let is_namesake = |&seat: &Seat| {
            self.state.name.as_ref().is_some_and(|name| is_same_person(name, update.name_of(seat)))
        };
        free.clone().find(is_namesake).or_else(|| free.next())
    }

    /// `None` leaves the seat its own.
    pub fn own_name(&self) -> Option<&String> {
        self.typed.as_ref().or(self.state.name.as_ref())
    }

    /// What this guest has not read yet.
    pub fn announcement(&self, screen: &Screen) -> Option<Change> {
        let (game, told) = self.state.told;
        let read = if game == self.guest.latest()?.game { told } else { 0 };
        let device = screen.device().filter(|_| screen.sitting().is_none())?;
        announcements(device).get(read).copied()
    }

    pub fn steer(&mut self, intent: RemoteIntent, screen: &Screen) {
        let Some(update) = self.guest.latest() else { return };
        if let RemoteIntent::TypeName(name) = intent {
            self.typed = Some(name.chars().take(MAX_NAME).collect());
        } else if let RemoteIntent::Sit(seat) = intent {
            let is_request = update.sitter(seat) != Sitter::Nobody;
            let name = self.own_name().filter(|name| !name.trim().is_empty()).cloned();
            self.state.name.clone_from(&name);
            self.guest.sit(Wish { seat, name, is_request });
        } else if self.announcement(screen).is_some() {
            let (game, told) = self.state.told;
            self.state.told = (update.game, if game == update.game { told + 1 } else { 1 });
        }
    }

    pub fn receive(&mut self, packet: &[u8], screen: &mut Screen, cx: &mut Context) -> bool {
        let before = self.guest.latest().map(|update| (update.game, update.sitting));
        let Some(has_update) = self.guest.receive(packet, cx.now(), &mut cx.key_rng) else { return false };
        let Some(update) = self.guest.latest().filter(|_| has_update).cloned() else { return true };
        self.take_record(&update, cx);
        if update.has_begun && update.own_seat.is_some() && !update.report.state.race.is_over() {
            let is_this_game = |&(game, _): &(u64, u64)| game == update.game;
            self.state.playing = self.state.playing.filter(is_this_game).or(Some((update.game, cx.now())));
        }
        if !update.report.frames.is_empty() && !cx.platform.is_hidden {
            cx.platform.wake.hear_person();
        }

        // The first update of a sitting has the whole log.
        if before == Some((update.game, update.sitting)) {
            if let Some(device) = self.unseated.as_deref_mut().or(device_on(screen)) {
                device.hear(update.report);
                device.keep_up(MOST_FRAMES);
            }
        } else {
            let device = Device::new(update.report, None);
            let is_same_game = before.is_some_and(|(game, _)| game == update.game);
            match device_on(screen).filter(|_| is_same_game && update.has_begun) {
                Some(shown) => *shown = device,
                None => self.unseated = Some(Box::new(device)),
            }
        }
        true
    }

    /// Whoever has played gets the game for their shelf and their logbook.
    fn take_record(&mut self, update: &Update, cx: &mut Context) {
        let record = update.finished.as_deref().and_then(|text| record::read(text).ok());
        let Some(record) = record.filter(|record| record.game().race().is_over()) else { return };
        if self.state.playing.take_if(|(game, _)| *game == key_of(&record)).is_some() {
            cx.saves.shelve(&record);
            cx.keeper.log_games(vec![(record.clone(), cx.now())], &mut cx.saves);
        }
        self.finished = Some(record);
    }

    fn is_sent_away(&self) -> bool {
        matches!(self.guest.contact(), Contact::Farewell(Farewell::Removed | Farewell::Closed))
    }

    /// Carries the device's calls to the host, and goes to the screen that fits how the table stands.
    pub fn prepare(&mut self, screen: &mut Screen, cx: &mut Context) -> Option<Next> {
        self.guest.follow(cx.habits(), !cx.platform.is_hidden);
        if let Some(device) = device_on(screen) {
            for call in device.take_calls() {
                self.guest.call(call);
            }
            device.set_sending(self.guest.is_moving());
        }
        let update = self.guest.latest()?;
        cx.tables_speed = Some(update.pacing.speed);
        let is_at_the_door = matches!(screen, Screen::Door);
        let has_results = screen.sitting().is_some_and(|sitting| key_of(sitting.record()) == update.game);
        if has_results {
            return None;
        }
        if !update.has_begun || self.is_sent_away() {
            return (!is_at_the_door).then_some(Next::Show(Page::Door));
        }
        let has_seen_the_end =
            self.unseated.is_some() || device_on(screen).is_none_or(|it| it.stage() == Stage::Over);
        if let Some(record) = self.finished.as_ref().filter(|record| key_of(record) == update.game) {
            let own_seats = update.report.seats.iter().map(|seat| seat.view.seat()).collect();
            return has_seen_the_end
                .then(|| Sitting::of_visit(record.clone(), own_seats, is_at_the_door).into());
        }
        self.unseated.take().map(Next::SitDownAsGuest)
    }

    pub fn send(&mut self, cx: &mut Context) {
        if self.is_sent_away() {
            self.state.playing = None;
            self.relay.close(cx);
        } else if self.relay.run(cx) {
            self.relay.publish(self.guest.send(cx.now(), &mut cx.key_rng), cx);
            self.relay.wake_after(self.guest.alarm(), cx);
        }
        if self.written.as_ref() != Some(&self.state) {
            let mut visits = stored(cx);
            visits.retain(|visit| !visit.pass.invite.is_to_the_table_of(&self.state.pass.invite));
            visits.insert(0, self.state.clone());
            visits.truncate(MOST_VISITS);
            cx.saves.keep_visits(&visits);
            self.written = Some(self.state.clone());
        }
    }
}
