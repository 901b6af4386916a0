//! All that the application decides, with no browser in it: `app.handle(input)` returns the effects to
//! carry out, and `app.scene()` what to draw.
//!
//! The app is one screen, the dialog over it, and the context that they share. This file hands each input to
//! one of them. What must be running (a frame's timer, a bot, the wake lock) is no handler's business: the
//! screen works it out from its state, after every input.

mod campaign;
mod context;
mod first_try;
mod games;
mod home;
mod intent;
mod io;
mod keeper;
mod panels;
mod platform;
mod play;
mod remote;
mod results;
mod review;
pub mod scene;
mod screen;
mod session;
mod sitting;
#[cfg(test)]
mod tests;

pub use campaign::{Briefing, CampaignMap, StageResult};
pub use first_try::Attempt;
pub use games::{GameSummary, Problem, Progress, TwoCopies};
pub use home::{HouseRule, OptionGroup, SetupChange};
pub use intent::{Intent, Page, Setting, Slot};
pub use io::{Display, Effect, Focus, HistoryEntry, Input, Message, Point, Shell, StorageRisk, Timer};
pub use panels::{
    Amount, BackupReport, CalendarDay, Invitation, LogbookIntent, LogbookPage, Panel, Rename, Share, Shelf,
    ShelfIntent, ShelfRow, Shortage, UnreadableGame,
};
pub use platform::GUARD_RADIUS;
pub use remote::RemoteIntent;
pub use results::{Counted, DailyResult, Rated, Tally};
pub use review::{Lesson, ReviewIntent, Verdict};

pub use crate::awaited::Awaited;
pub use crate::device::{NOTES, Pace, Privacy, Purpose, Room, Sight, Stage, StationTap, Tap};
pub use crate::table::{Entry, Frame, TakeBack};

use crate::device::Device;
use crate::record::{Record, Reseat, link};
use crate::remote::Invite;
use crate::saves::Damaged;
use context::Context;
use panels::Dialog;
use platform::{Area, Arrival, Job};
use remote::Remote;
use screen::Screen;
use sitting::Sitting;

#[derive(Default)]
pub struct App {
    screen: Screen,
    dialog: Dialog,
    remote: Remote,
    cx: Context,
    has_dropped_input: bool,
}

/// Where a screen or a panel sends the person.
enum Next {
    Show(Page),
    SitDown(Box<Sitting>),
    /// Follows an invitation to a table of several devices.
    Join(Box<Invite>),
    SitDownAsGuest(Box<Device>),
    Open(Panel),
    /// The game at the table is out of date, so the panel opens over the first screen.
    OpenAtHome(Panel),
    /// A panel that is about this game.
    OpenAbout(Panel, Box<Record>),
    /// Something does not open. The game is its sound part.
    Refuse(Problem, Option<Box<Record>>),
}

impl App {
    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        self.cx.begin_input(&input);
        self.has_dropped_input = false;
        panels::invitation::follow_calendar(&mut self.dialog, &self.cx);
        self.receive(input.message);
        if self.has_dropped_input {
            return Vec::new();
        }
        while let Some(next) = self.run() {
            self.go(next);
        }
        self.remote.send(&mut self.screen, &mut self.cx);
        let shows_the_day = self.shows_the_day();
        self.cx.platform.calendar.update(shows_the_day, &mut self.cx.effects);
        self.dialog.update(&mut self.cx.effects);
        self.cx.end_input()
    }

    fn run(&mut self) -> Option<Next> {
        let next = self.remote.prepare(&mut self.screen, &mut self.cx);
        next.or_else(|| self.screen.run(self.dialog.panel().is_some(), &mut self.cx))
    }

    /// Whether the last input was junk from a broker. A flood of that must not cost a drawing each.
    pub fn has_dropped_input(&self) -> bool {
        self.has_dropped_input
    }

    fn shows_the_day(&self) -> bool {
        matches!(self.screen, Screen::Home(_)) || matches!(self.dialog.panel(), Some(Panel::Invitation(_)))
    }

    /// The record of the game at the table, for when the page has panicked.
    pub fn game_in_hand(&self) -> Option<String> {
        let sitting = self.screen.sitting()?;
        (!sitting.device().is_tutorial()).then(|| sitting.record().to_json())
    }

    fn receive(&mut self, message: Message) {
        let cx = &mut self.cx;
        match message {
            Message::Loaded { stored, languages, entry, shell } => {
                cx.load(stored, &languages, shell);
                self.follow_saves();
                let (has_link, is_a_reload) = (link::is_link(&entry.address), entry.depth > 0);
                self.navigate(entry);
                if !has_link && let Some(next) = self.remote.reopen(is_a_reload, &mut self.cx) {
                    self.go(next);
                }
            }
            // The mouse has only passed by, which is no tap.
            Message::Tap { intent: Intent::Hover(option), .. } => self.screen.hover(option),
            Message::Tap { intent, at } => self.tap(intent, at),
            Message::File(text) => {
                let next = games::import(text.as_deref(), cx);
                self.go(next);
            }
            Message::Timer(timer) => self.ring(timer),
            Message::Stored(receipt) => {
                cx.saves.hear_receipt(receipt);
                self.follow_saves();
            }
            Message::StorageRead(snapshot) => {
                cx.saves.hear_snapshot(snapshot);
                cx.keeper.follow(&mut cx.saves);
                self.follow_saves();
            }
            Message::WorkerReady(build) => {
                let failure = cx.worker.hear_ready(&build, &mut cx.effects);
                self.screen.hear_worker(failure, cx);
            }
            Message::WorkerReplied(bytes) => {
                let reply = cx.worker.hear_reply(&bytes, &mut cx.effects);
                self.screen.hear_worker(reply, cx);
            }
            Message::WorkerDied => {
                let failure = cx.worker.fail(&mut cx.effects);
                self.screen.hear_worker(failure, cx);
            }
            Message::Navigated(entry) => self.navigate(entry),
            Message::Visible(visible) => {
                cx.platform.hear_visible(visible, &mut cx.effects);
                self.screen.close_hands();
                if visible {
                    self.remote.reconnect();
                }
            }
            Message::WakeLockLost => cx.platform.wake.lose(),
            Message::Shell(shell) => cx.platform.shell = shell,
            Message::Display(display) => cx.platform.display = display,
            Message::TouchesLost => self.screen.end_glances(),
            Message::Copied(copied) => {
                self.dialog.hear_copied(copied);
                self.remote.hear_copied(copied);
            }
            Message::Brokers(list) => self.remote.hear_brokers(list.as_deref()),
            Message::Connected(is_connected) => self.remote.hear_connected(is_connected, cx),
            Message::Packet(packet) => {
                self.has_dropped_input = !self.remote.receive(&packet, &mut self.screen, cx)
            }
        }
    }

    fn ring(&mut self, timer: Timer) {
        let cx = &mut self.cx;
        match timer {
            Timer::Frame | Timer::Seal | Timer::Count | Timer::Review => self.screen.ring(timer, cx),
            Timer::Decoration => cx.platform.decoration.stop(&mut cx.effects),
            Timer::Guard(timer) => {
                if cx.guard.lower(timer) == Some(Area::Choices) && self.dialog.panel().is_none() {
                    cx.effects.push(Effect::Focus(Focus::Choice));
                }
            }
            Timer::Worker => {
                // The table cannot wait for a bot, except in a daily race, where nobody may stand in for one.
                let has_seed = self.screen.sitting().is_some_and(|sitting| sitting.record().seed.is_some());
                let can_wait = has_seed || !matches!(cx.worker.job(), Some(Job::Move(_)));
                let failure = cx.worker.hear_silence(can_wait, &mut cx.effects);
                self.screen.hear_worker(failure, cx);
            }
            Timer::Idle => cx.platform.wake.rest(),
            Timer::Midnight => cx.platform.calendar.ring(),
            Timer::Broker | Timer::Packet => self.remote.ring(timer),
        }
    }

    fn tap(&mut self, intent: Intent, at: Option<Point>) {
        self.cx.hear_person();
        let intent = if let Intent::Point(thing) = intent { self.screen.pointing_at(thing) } else { intent };
        if !self.cx.guard.admits(&intent, at, &mut self.cx.effects) {
            return;
        }
        let is_escape = intent == Intent::Escape;
        if let Some(next) = self.act(intent) {
            self.go(next);
        }
        // To a browser, Escape is no sign that somebody is using the page.
        if !is_escape {
            self.cx.platform.history.push_to(self.depth(), &mut self.cx.effects);
        }
    }

    fn act(&mut self, intent: Intent) -> Option<Next> {
        let (cx, dialog) = (&mut self.cx, &mut self.dialog);
        match intent {
            _ if intent.changes_game() && self.screen.clash(cx).is_some() => {}
            Intent::Miss | Intent::Point(_) | Intent::Hover(_) => {}
            Intent::Play(tap) => {
                if dialog.lets_through(tap) {
                    self.screen.tap(tap, cx);
                }
            }
            Intent::ToggleHint => self.screen.play()?.toggle_hint(cx),
            Intent::ToggleZoom => self.screen.toggle_zoom(),
            Intent::TogglePause => {
                dialog.close_if(&Panel::Menu);
                self.screen.play()?.toggle_pause();
            }
            Intent::Intro(page) => self.screen.play()?.turn_intro_to(page, cx),
            Intent::TurnOver => self.screen.results()?.turn_over(cx),
            Intent::SkipCount => self.screen.results()?.end_count(cx),
            Intent::Reseat(reseat) => return self.reseat(reseat, false),
            Intent::ReseatAnyway(reseat) => return self.reseat(reseat, true),
            Intent::Escape if dialog.panel().is_none() => self.screen.play()?.put_hint_away(cx),
            Intent::Escape | Intent::ClosePanel => self.close_panel(),
            Intent::Retry => self.screen.retry(cx),
            Intent::Review(intent) => return self.screen.review()?.steer(intent, cx),
            Intent::Logbook(intent) => return panels::logbook::steer(intent, dialog, cx),
            Intent::Shelf(intent) => panels::shelf::steer(intent, dialog, cx),
            Intent::Remote(intent) => return self.remote.steer(intent, &mut self.screen, dialog, cx),
            Intent::Show(page) => return Some(Next::Show(page)),
            Intent::Open(panel) => return Some(Next::Open(panel)),
            Intent::OpenMenuAt(edge) => {
                dialog.faces = Some(edge);
                return Some(Next::Open(Panel::Menu));
            }
            Intent::OpenLog => return Some(Next::Open(Panel::log(self.screen.device()?.log()))),
            Intent::OpenShelf => return Some(Next::Open(Panel::Shelf(Default::default()))),
            Intent::OpenSetup => self.screen.home()?.open_setup(cx),
            Intent::Setup(change) => cx.setup.change(change, &mut cx.rng),
            Intent::Set(setting) => cx.set(setting),
            Intent::StartGame => return home::start_game(cx),
            Intent::RaceBots(name, level) => return games::race_bots(name, level, cx),
            Intent::OpenDaily => return panels::invitation::invite_to_todays(cx),
            Intent::PickDay(day) => panels::invitation::pick_day(day, dialog, cx),
            Intent::SailAs(name) => panels::invitation::sail_as(&name, dialog, cx),
            Intent::CampaignAs(name) => self.screen.home()?.campaign_as(&name),
            Intent::OpenStage(idea, name) => return campaign::brief(idea, name, cx),
            Intent::StartStage(idea, name) => return campaign::start(idea, &name, cx),
            Intent::StartDaily => return panels::invitation::accept(dialog, cx),
            Intent::ShareChallenge => return results::share_challenge(self.screen.sitting()?, cx),
            Intent::StartTutorial => return games::start_tutorial(cx),
            Intent::GoToNote(number) => return games::go_to_note(number, self.screen.sitting()?, cx),
            Intent::Rematch => {
                let finished = self.screen.sitting().filter(|sitting| !sitting.is_a_visit())?.record();
                let (rematch, id) = (finished.rematch(&mut cx.rng)?, games::new_id(cx));
                self.remote.keep_table(finished, &id, cx);
                return Some(games::start_as(id, rematch, cx));
            }
            Intent::OpenGame(slot) => {
                let (game, at_the_table) = (self.game_in(&slot), self.screen.sitting().map(Sitting::record));
                return games::choose(&slot, game, at_the_table, &self.dialog, &mut self.cx);
            }
            Intent::Export(slot) => {
                let game = self.game_in(&slot)?.ok()?;
                self.remote.hear_export(Some(&game), &mut self.cx);
                return Some(games::export(game, &self.cx));
            }
            Intent::SaveFile(slot) => {
                let game = self.game_in(&slot)?;
                // The panel for sharing has told of its game when it opened.
                if let (Ok(game), false) = (&game, slot == Slot::Panel) {
                    self.remote.hear_export(Some(game), &mut self.cx);
                }
                self.cx.effects.push(games::as_file(game));
            }
            Intent::SaveBackup => {
                self.remote.hear_export(None, cx);
                cx.effects.push(games::backup_file(&cx.saves));
            }
            Intent::CopyLink => cx.effects.push(Effect::CopyLink),
            Intent::AskToDelete(slot) => panels::shelf::ask_to_delete(slot, dialog, cx),
            Intent::Delete => self.delete(),
            Intent::Type(text) => dialog.typed = text,
            Intent::OpenTypedLink => return Some(games::open_typed_link(&dialog.typed, cx)),
            Intent::Update if cx.saves.has_unsaved() => return Some(Next::Open(Panel::UnsavedUpdate)),
            Intent::Update | Intent::UpdateAnyway => cx.effects.push(Effect::TakeUpdate),
            Intent::DismissUpdate => cx.platform.update_put_off = true,
        }
        None
    }

    fn go(&mut self, next: Next) {
        match next {
            Next::Show(page) => {
                if self.screen.show(page, &mut self.cx) {
                    self.dialog.close();
                }
            }
            Next::SitDown(sitting) => {
                first_try::adopt(sitting.record(), &mut self.cx);
                self.screen.sit_down(*sitting, &mut self.cx);
                self.remote.hear_sitting();
                self.dialog.close();
            }
            Next::Join(invite) if self.remote.is_host_of(&invite) => {}
            Next::Join(invite) => {
                self.go(Next::Show(Page::Door));
                self.remote.join(*invite, &mut self.cx);
            }
            Next::SitDownAsGuest(device) => {
                self.screen.sit_down_as_guest(device, &mut self.cx);
                self.dialog.close();
            }
            Next::Open(panel) => self.open(panel),
            Next::OpenAtHome(panel) => {
                self.go(Next::Show(Page::Home));
                self.open(panel);
            }
            Next::OpenAbout(panel, game) => {
                self.open(panel);
                self.dialog.subject = Some(*game);
            }
            Next::Refuse(problem, sound_part) => {
                self.screen.close_hands();
                self.dialog.refuse(problem, sound_part.map(|game| *game));
            }
        }
    }

    fn open(&mut self, panel: Panel) {
        // These two show what is stored, which another tab may have changed unheard.
        if matches!(panel, Panel::Menu | Panel::Shelf(_)) {
            self.cx.effects.push(Effect::ReadStorage);
        }
        self.screen.close_hands();
        self.dialog.open(panel);
    }

    /// A tab that has been overtaken has nothing left to show at the table.
    fn close_panel(&mut self) {
        if self.screen.clash(&self.cx).is_some() {
            self.go(Next::Show(Page::Home));
        } else {
            self.dialog.close();
        }
    }

    fn reseat(&mut self, reseat: Reseat, is_confirmed: bool) -> Option<Next> {
        match &mut self.screen {
            Screen::Home(_) => {
                home::reseat(reseat, &mut self.cx);
                None
            }
            Screen::Play(play) => play.reseat(reseat, is_confirmed, &self.cx),
            Screen::Lobby(sitting) => {
                // Nothing is secret before the deal.
                if is_confirmed || sitting.record().steps.is_empty() {
                    sitting.session.reseat(reseat);
                    return None;
                }
                Some(Next::Open(Panel::Reveals(reseat)))
            }
            Screen::Door | Screen::Results(_) | Screen::Review(_) => None,
        }
    }

    fn delete(&mut self) {
        let deleted = panels::shelf::delete(&mut self.dialog, &mut self.cx);
        if deleted == Some(Slot::InProgress) && self.screen.sitting().is_some_and(Sitting::is_in_progress) {
            self.go(Next::Show(Page::Home));
        }
        self.follow_saves();
    }

    fn game_in(&self, slot: &Slot) -> Option<Result<Record, Damaged>> {
        match slot {
            Slot::Table => Some(Ok(self.screen.sitting()?.record().clone())),
            Slot::InProgress | Slot::Shelf(_) => games::stored_in(slot, &self.cx.saves),
            Slot::Panel => self.dialog.subject.clone().map(Ok),
        }
    }

    /// Brings all that shows what is stored up to date, and stops a game that another tab has overtaken.
    fn follow_saves(&mut self) {
        self.cx.keeper.claim_first_tries(&mut self.cx.saves);
        if let Screen::Home(home) = &mut self.screen {
            home.follow_saves(&self.cx);
        }
        match self.screen.clash(&self.cx) {
            Some(clash) => self.dialog.open(Panel::Overtaken(clash)),
            None => self.dialog.follow_saves(&self.cx),
        }
    }

    /// How many times Back stays within the app.
    fn depth(&self) -> u8 {
        self.screen.depth(&self.cx) + u8::from(self.dialog.panel().is_some())
    }

    fn navigate(&mut self, HistoryEntry { address, depth }: HistoryEntry) {
        let arrival = self.cx.platform.history.arrive(depth);
        self.cx.platform.set_address(&address);
        // Each entry that was made during a visit has its invitation.
        let is_old_entry = remote::is_latest_invitation(&address, &self.cx)
            && (arrival != Arrival::Otherwise || self.remote.is_a_guest());
        if link::is_link(&address) || self.remote.is_a_guest() {
            self.remote.write_address(&mut self.cx);
        }
        if link::is_link(&address) && !is_old_entry {
            let next = games::follow_link(&address, &self.cx);
            self.go(next);
        } else if arrival == Arrival::Back {
            if self.dialog.panel().is_some() {
                self.close_panel();
            } else if let Some(next) = self.screen.go_back(&self.cx) {
                self.go(next);
            }
            self.cx.platform.history.trim_to(self.depth(), &mut self.cx.effects);
        }
    }
}
