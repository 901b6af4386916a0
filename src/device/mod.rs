//! One game as one device shows it: the frame on show, who holds the device, and whose question is open.
//!
//! A device serves any set of seats. It knows only the [`Report`]s that the table sends it, and acts on the
//! game only through [`Call`]s, so it is the same whether or not the table is in the same browser.

mod hints;
mod pace;
mod playback;
mod privacy;
mod stage;
mod stations;
mod taps;
#[cfg(test)]
mod tests;
mod tutorial;

use std::sync::Arc;

pub use pace::{LAST_CHANCE, Pace, is_routine, tempo};
pub use privacy::{Privacy, Room};
use rand::Rng;
pub use stage::{Purpose, Stage};
pub use stations::StationTap;
pub use taps::Tap;
pub use tutorial::{NOTES, Note, Sight, Tutorial};

use crate::record::Seating;
use crate::rules::{Awaiting, Event, Race, Seat, Seats, Step, View};
use crate::seat::{Offer, SeatScreen};
use crate::table::{self, Call, Entry, Frame, Habits, Heard, Log, Report, Roster, State, TakeBack};
use playback::Playback;
use stage::Holder;
use stations::Stations;

/// What a device follows of the settings and the screen.
#[derive(Clone, Copy, Default)]
pub struct Preferences {
    pub habits: Habits,
    pub room: Room,
}

pub struct Device {
    roster: Roster,
    state: State,
    log: Log,
    /// One for each seat that it serves.
    screens: Vec<SeatScreen>,
    playback: Playback,
    holder: Holder,
    stations: Stations,
    tutorial: Option<Tutorial>,
    preferences: Preferences,
    /// What it has yet to say to the table.
    calls: Vec<Call>,
    /// An answer is on its way to a table on another device.
    is_sending: bool,
}

impl Device {
    /// From a first report, which has the whole log.
    pub fn new(report: Report, tutorial: Option<Tutorial>) -> Self {
        let mut log = Log::default();
        log.catch_up(report.log);
        Self {
            roster: report.roster,
            state: report.state,
            log,
            screens: report.seats.into_iter().map(SeatScreen::new).collect(),
            playback: Playback::default(),
            holder: Holder::default(),
            stations: Stations::default(),
            tutorial,
            preferences: Preferences::default(),
            calls: Vec::new(),
            is_sending: false,
        }
    }

    /// How much of the log it has, so that the table need send only the rest.
    pub fn heard(&self) -> Heard {
        self.log.heard()
    }

    pub fn take_calls(&mut self) -> Vec<Call> {
        std::mem::take(&mut self.calls)
    }

    pub fn set_sending(&mut self, is_sending: bool) {
        self.is_sending = is_sending;
    }

    pub fn hear(&mut self, Report { roster, state, seats, log, frames, is_replay }: Report) {
        let (privacy, served, chooser) = (self.privacy(), self.served(), self.card_chooser());
        let has_moved = state.moment != self.state.moment;
        self.roster = roster;
        self.state = state;
        if self.log.catch_up(log) {
            self.playback.clear();
        }

        let mut earlier = std::mem::take(&mut self.screens);
        for report in seats {
            let known = earlier.iter().position(|screen| screen.seat() == report.view.seat());
            let mut screen =
                known.map_or_else(|| SeatScreen::new(report), |index| earlier.swap_remove(index));
            screen.hear(report);
            self.screens.push(screen);
        }
        if (self.privacy(), self.served()) != (privacy, served) {
            // Frames go too, as they may show what is no longer for everybody.
            self.playback.clear();
            self.put_all_away();
        }

        let frames = self.worth_showing(frames);
        if is_replay {
            self.playback.replay(frames);
            self.drop_hints();
        } else if has_moved {
            self.playback.add(frames);
        }
        // Whoever is choosing a card keeps the device while cards come in from elsewhere, and no longer.
        let is_done = if chooser.is_some() { self.card_chooser() != chooser } else { has_moved };
        if is_done {
            self.holder.move_on(&state.race);
        }
    }

    /// Whoever looks at the screen sees only the secrets of the seats that are on show all the time.
    fn worth_showing(&self, frames: Vec<Frame>) -> Vec<Frame> {
        let on_show = self.privacy().always_on_show(self.served());
        let veiled = |frame: Frame| {
            let is_on_show = on_show.iter().any(|seat| frame.event.concerns(seat));
            if is_on_show { frame } else { Frame { event: frame.event.without_secrets(), ..frame } }
        };
        // A die that has been thrown by hand flies at once.
        let is_delay = |event| self.holder.has_thrown && matches!(event, Event::Fired { powder: 0, .. });
        let is_worth_it = |frame: &Frame| pace::usual_time(frame.event).is_some() && !is_delay(frame.event);
        frames.into_iter().filter(is_worth_it).map(veiled).collect()
    }

    pub fn follow(&mut self, preferences: Preferences) {
        let privacy = self.privacy();
        self.preferences = preferences;
        if self.privacy() != privacy {
            self.put_all_away();
        }
    }

    /// Hides every secret. Cards that have been chosen stay chosen.
    fn put_all_away(&mut self) {
        self.holder = Holder::default();
        self.close_hands();
        for screen in &mut self.screens {
            screen.offer = None;
            screen.hint = None;
            screen.explained = None;
        }
    }

    /// Whether it has nothing to show or to wait for, so that the table may go on.
    pub fn is_ready(&self) -> bool {
        let holds_up = match self.stage() {
            Stage::Note | Stage::Gather | Stage::Choosing | Stage::Full | Stage::Over => true,
            Stage::Showing
            | Stage::Thinking(_)
            | Stage::Waiting
            | Stage::Sending
            | Stage::Handover(..)
            | Stage::Private(..)
            | Stage::Throw(_)
            | Stage::Laying(_)
            | Stage::Cursing(_)
            | Stage::Public(_) => self.holder.wanted_by.is_some() || self.frame().is_some(),
        };
        !holds_up
    }

    /// Call it when the table has come to rest. It lays out the options of whoever is asked.
    pub fn come_to_rest(&mut self, rng: &mut impl Rng) {
        if !matches!(self.stage(), Stage::Thinking(_)) {
            self.playback.stop_skipping();
        }
        self.stations.shuffle_for(self.state.race.round, rng);
        let taught = self.tutorial.as_ref().and_then(|tutorial| tutorial.plan(self.state.steps));
        let asked = self.asked();
        for screen in &mut self.screens {
            if asked.contains(screen.seat()) && screen.offer.is_none() {
                let offer = if self.holder.wanted_by == Some((screen.seat(), Purpose::Curse)) {
                    Some(Offer::of_curses(screen.view()))
                } else {
                    Offer::to(screen.view(), taught)
                };
                screen.offer = offer.map(Arc::new);
            }
        }
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The game has other devices too.
    pub fn is_one_of_several(&self) -> bool {
        self.roster.seating == Seating::Devices
    }

    pub fn served(&self) -> Seats {
        self.screens.iter().map(SeatScreen::seat).collect()
    }

    pub fn screen(&self, seat: Seat) -> Option<&SeatScreen> {
        self.screens.iter().find(|screen| screen.seat() == seat)
    }

    fn screen_mut(&mut self, seat: Seat) -> Option<&mut SeatScreen> {
        self.screens.iter_mut().find(|screen| screen.seat() == seat)
    }

    pub fn privacy(&self) -> Privacy {
        Privacy::of(self.roster.seating, self.screens.len(), self.preferences.room)
    }

    /// The seat of somebody who has the device to themselves.
    fn only_seat(&self) -> Option<&SeatScreen> {
        let [screen] = self.screens.as_slice() else { return None };
        Some(screen)
    }

    pub fn frame(&self) -> Option<&Frame> {
        self.playback.frame()
    }

    /// The frame on show has had its time.
    pub fn end_frame(&mut self) {
        if self.stage() == Stage::Showing {
            self.playback.end_frame();
        }
    }

    pub fn is_at_last_frame(&self) -> bool {
        self.playback.is_at_last_frame()
    }

    /// Drops all but the latest frames, for a device that has fallen behind the table.
    pub fn keep_up(&mut self, frames: usize) {
        self.playback.keep_latest(frames);
    }

    pub fn is_replaying(&self) -> bool {
        self.playback.is_replaying()
    }

    /// Somebody who plays alone should not spend the game watching bots.
    pub fn is_brisk(&self) -> bool {
        let race = self.race();
        let is_routine = self.frame().is_some_and(|frame| is_routine(frame.event));
        let mover = self.roster.players.get(race.turn.ship.index());
        let is_a_bots = mover.is_some_and(|player| player.bot.is_some()) && self.roster.people.len() == 1;
        is_routine && is_a_bots && race.battle.is_none() && !self.is_tutorial() && !self.is_replaying()
    }

    /// The race as it is to be shown now.
    pub fn race(&self) -> &Race {
        self.frame().map_or(&self.state.race, |frame| &frame.race)
    }

    /// The log, up to the frame on show.
    pub fn log(&self) -> &[Entry] {
        let log = self.log.entries();
        self.frame().and_then(|frame| log.get(..frame.logged)).unwrap_or(log)
    }

    /// Also what has yet to be shown.
    pub fn whole_log(&self) -> &[Entry] {
        self.log.entries()
    }

    /// Whether `seat` has a treasure that it has not looked at, and has been seen to get it.
    pub fn has_unseen_treasure(&self, seat: Seat) -> bool {
        [self.log(), self.log.entries()].iter().all(|log| Entry::has_unseen_treasure(log, seat))
    }

    /// What `seat` is asked now.
    pub fn offer_to(&self, seat: Seat) -> Option<&Arc<Offer>> {
        self.screen(seat)?.offer.as_ref().filter(|_| self.asked().contains(seat))
    }

    /// The question that the whole screen may show.
    pub fn offer(&self) -> Option<&Arc<Offer>> {
        let (Stage::Private(seat, _) | Stage::Public(seat)) = self.stage() else { return None };
        self.offer_to(seat)
    }

    /// The one view whose secrets may be on screen: of the person who has asked for them, or who is alone.
    pub fn open_view(&self) -> Option<&View> {
        let screen = if let Stage::Private(seat, _) = self.stage() {
            self.screen(seat)
        } else {
            self.only_seat().filter(|_| !self.privacy().needs_handover())
        };
        screen.map(SeatScreen::view)
    }

    /// The seat that may take this back now.
    pub fn taker_back(&self, what: TakeBack) -> Option<Seat> {
        let is_possible = self.holder.wanted_by.is_none()
            && !self.is_tutorial()
            && !self.is_replaying()
            && !self.is_sending;
        self.screens.iter().find(|screen| is_possible && screen.can_take_back(what)).map(SeatScreen::seat)
    }

    /// Whether something can be taken back, but only until the frames that are waiting have been shown.
    fn undo_ends_with_the_frames(&self) -> bool {
        let can =
            [TakeBack::Answer, TakeBack::Payment].into_iter().any(|what| self.taker_back(what).is_some());
        can && self.state.race.actor().is_none()
    }

    /// Whether the chance to take something back ends with the frame on show, which should therefore stay.
    pub fn is_last_chance_to_undo(&self) -> bool {
        self.undo_ends_with_the_frames() && self.playback.is_at_last_frame()
    }

    /// How many milliseconds that chance lasts from the start of the frame on show, if frames end it.
    pub fn undo_time_left(&self, pace: Pace) -> Option<u32> {
        let last_first = self.playback.frames().rev().enumerate();
        let times = last_first.map(|(index, frame)| pace.time_on_show(frame.event, index == 0));
        self.undo_ends_with_the_frames().then(|| times.sum())
    }

    /// Whether confirming the selected option cannot be taken back.
    pub fn is_final(&self) -> bool {
        let selected = self.offer().and_then(|offer| self.screen(offer.seat).zip(offer.plan()));
        selected.is_some_and(|(screen, plan)| {
            self.is_tutorial() || table::is_final(screen.view(), plan.step, self.preferences.habits)
        })
    }

    pub fn is_tutorial(&self) -> bool {
        self.tutorial.is_some()
    }

    /// What the tutorial says now. A note about the learner's turn waits until the card is up.
    pub fn note(&self) -> Option<Note> {
        let note = self.tutorial.as_ref()?.note(self.state.steps)?;
        let is_next =
            |screen: &SeatScreen| self.state.race.awaiting == Awaiting::Reveal { ship: screen.seat() };
        (self.frame().is_none() && !self.only_seat().is_some_and(is_next)).then_some(note)
    }

    /// The tutorial's next step, unless that is for the learner to find.
    pub fn scripted_step(&self) -> Option<Step> {
        self.tutorial.as_ref()?.step(self.state.steps).filter(|_| self.note().is_none())
    }
}
