//! All that the application decides, with no browser in it: `app.handle(input)` returns the effects to
//! carry out, and `app.scene()` what to draw.
//!
//! What must be running (a frame's timer, a bot, the wake lock) is no handler's business: it is worked
//! out from the state in one place, after every input.

mod daily;
mod decoration;
mod ending;
mod games;
mod guard;
mod history;
mod intent;
mod io;
mod jobs;
mod languages;
mod logbook;
mod pace;
mod panels;
mod play;
mod review;
pub mod scene;
mod seating;
mod session;
mod setup;
#[cfg(test)]
mod tests;
mod tutorial;
mod wake;
mod worker;

pub use daily::{Attempt, DailyResult, Invitation};
pub use ending::{Counted, Tally};
pub use guard::GUARD_RADIUS;
pub use intent::{Intent, Setting, Slot};
pub use io::{Display, Effect, Focus, HistoryEntry, Input, Message, Point, Shell, StorageRisk, Timer};
pub use logbook::{LogbookIntent, LogbookPage, Rename};
pub use pace::Pace;
pub use panels::{GameSummary, Panel, Problem, Progress, Share, Shelf, ShelfRow};
use rand::SeedableRng;
pub use review::{Lesson, ReviewIntent, Verdict};
pub use session::{FaceDown, Purpose, Stage, Tap, Touch};
pub use setup::SetupChange;
pub use tutorial::{NOTES, Sight};
pub use worker::Awaited;

use crate::bots::Seeded;
use crate::daily::Day;
use crate::record::Record;
use crate::saves::Saves;
pub use crate::table::{Entry, Frame, TakeBack};
use decoration::Decoration;
use ending::Ending;
use guard::{Area, Guard};
use history::History;
use languages::Languages;
use logbook::Keeper;
use panels::Dialog;
use play::Sitting;
use review::Review;
use setup::Setup;
use wake::Wake;
use worker::Worker;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Screen {
    #[default]
    Title,
    Play,
    Results,
    Review,
}

#[derive(Default)]
pub struct App {
    screen: Screen,
    dialog: Dialog,
    setup: Setup,
    /// How the game in progress stands, for the first screen.
    in_progress: Option<Result<Progress, Problem>>,
    /// The game at the table, on every screen but the first.
    sitting: Option<Sitting>,
    /// While the scores are being counted up.
    ending: Option<Ending>,
    review: Option<Review>,
    saves: Saves,
    keeper: Keeper,
    worker: Worker,
    guard: Guard,
    languages: Languages,
    host: Host,
    effects: Vec<Effect>,
}

/// What the app knows of the browser that it runs in.
#[derive(Default)]
struct Host {
    /// Of the page, with no link in it.
    address: String,
    /// By its calendar.
    today: Day,
    history: History,
    wake: Wake,
    decoration: Decoration,
    shell: Shell,
    display: Display,
    large_text: bool,
    /// For the next sound.
    seed: u64,
    update_put_off: bool,
    may_have_slept: bool,
    asked_to_persist: bool,
}

impl App {
    pub fn handle(&mut self, Input { message, time, zone, entropy }: Input) -> Vec<Effect> {
        let rng = &mut Seeded::from_seed(entropy);
        self.saves.set_clock(time, rand::Rng::next_u32(rng));
        self.host.seed = rand::Rng::next_u64(rng);
        self.host.today = Day::at(time, zone);
        self.receive(message, rng);
        self.run_game(rng);
        self.time_ending();
        self.time_review();
        self.languages.update(self.saves.settings().language, &mut self.effects);
        let large_text = self.saves.settings().large_text;
        if std::mem::replace(&mut self.host.large_text, large_text) != large_text {
            self.effects.push(Effect::SetLargeText(large_text));
        }
        if !self.host.shell.is_loading {
            self.dialog.update(&mut self.effects);
        }
        let stores = self.saves.take_requests().into_iter().map(Effect::Store);
        stores.chain(self.effects.drain(..)).collect()
    }

    /// The record of the game at the table, for when the page has panicked.
    pub fn game_in_hand(&self) -> Option<String> {
        let session = &self.sitting.as_ref()?.session;
        (!session.is_tutorial()).then(|| session.table().record().to_json())
    }

    fn receive(&mut self, message: Message, rng: &mut Seeded) {
        let effects = &mut self.effects;
        let mut news = None;
        match message {
            Message::Loaded { stored, languages, entry, shell } => {
                self.host.shell = shell;
                self.languages.prefer(&languages);
                self.saves.hear_snapshot(stored);
                self.setup = self.saves.last_setup().map_or_else(Setup::default, Setup::from);
                self.follow_saves();
                self.log_stored_games(self.saves.logbook().is_none());
                self.navigate(entry);
            }
            Message::Tap { intent: Intent::Hover(option), .. } => self.hover(option),
            Message::Tap { intent, at } => self.tap(intent, at, rng),
            Message::File(text) => self.import(text.as_deref()),
            Message::Timer(Timer::Frame) => self.end_frame(),
            Message::Timer(Timer::Seal) => self.seal(),
            Message::Timer(Timer::Ending) => self.count_on(false),
            Message::Timer(Timer::Review) => self.play_review_on(),
            Message::Timer(Timer::Decoration) => self.host.decoration.stop(effects),
            Message::Timer(Timer::Guard(timer)) => {
                if self.guard.lower(timer) == Some(Area::Choices) && self.dialog.panel().is_none() {
                    effects.push(Effect::Focus(Focus::Choice));
                }
            }
            Message::Timer(Timer::Worker) => news = self.worker.hear_silence(effects),
            Message::Timer(Timer::Idle) => self.host.wake.rest(),
            Message::Timer(Timer::Catalogue) => {}
            Message::Stored(receipt) => {
                self.saves.hear_receipt(receipt);
                self.follow_saves();
            }
            Message::StorageRead(snapshot) => {
                self.saves.hear_snapshot(snapshot);
                self.follow_saves();
            }
            Message::WorkerReady(build) => news = self.worker.hear_ready(&build, effects),
            Message::WorkerReplied(bytes) => news = self.worker.hear_reply(&bytes, effects),
            Message::WorkerDied => news = self.worker.fail(effects),
            Message::Catalogue(..) => {}
            Message::Navigated(entry) => self.navigate(entry),
            Message::Visible(visible) => {
                self.host.wake.hear_visible(visible);
                self.host.may_have_slept = true;
                // A tab that was frozen has not heard what the others wrote.
                effects.extend(visible.then_some(Effect::ReadStorage));
                self.host.decoration.stop(effects);
                self.lift_fingers();
            }
            Message::WakeLockLost => self.host.wake.lose(),
            Message::Shell(shell) => self.host.shell = shell,
            Message::Display(display) => self.host.display = display,
            Message::TouchesLost => self.lift_fingers(),
            Message::Copied(copied) => {
                self.dialog.share().into_iter().for_each(|share| share.copied = copied)
            }
            Message::Compressed(_) => {}
        }
        if let Some((job, reply)) = news {
            self.hear_worker(job, reply, rng);
        }
    }

    fn tap(&mut self, intent: Intent, at: Option<Point>, rng: &mut Seeded) {
        self.host.wake.hear_person();
        self.host.decoration.start(&mut self.effects);
        if self.has_sound() {
            self.effects.push(Effect::StartSound { anew: std::mem::take(&mut self.host.may_have_slept) });
        }
        let intent = if let Intent::Point(thing) = intent { self.pointing_at(thing) } else { intent };
        if self.guard.admits(&intent, at, &mut self.effects) {
            let is_escape = intent == Intent::Escape;
            self.act(intent, rng);
            // To a browser, Escape is no sign that somebody is using the page.
            if !is_escape {
                self.host.history.push_to(self.depth(), &mut self.effects);
            }
        }
    }

    fn act(&mut self, intent: Intent, rng: &mut Seeded) {
        match intent {
            Intent::Miss | Intent::Point(_) | Intent::Hover(_) => {}
            Intent::Play(tap) => self.play(tap, rng),
            Intent::ToggleHint => self.toggle_hint(),
            Intent::ToggleZoom => self.sitting.iter_mut().for_each(|sitting| sitting.zoomed_out ^= true),
            Intent::TogglePause => self.toggle_pause(),
            Intent::TurnOver => self.count_on(true),
            Intent::SkipCount if self.ending.is_some() => self.show(Screen::Results),
            Intent::SkipCount => {}
            Intent::Reseat(reseat) => self.reseat(reseat, false),
            Intent::ReseatAnyway(reseat) => self.reseat(reseat, true),
            Intent::Escape if self.dialog.panel().is_some() => self.close_panel(),
            Intent::Escape => self.put_hint_away(),
            Intent::Retry => self.retry(),
            Intent::Review(intent) => self.steer_review(intent, rng),
            Intent::Logbook(intent) => self.steer_logbook(intent),
            Intent::Show(screen) => self.show(screen),
            Intent::Open(panel) => self.open(panel),
            Intent::OpenLog => self.open_log(),
            Intent::OpenShelf => self.open(Panel::Shelf(Default::default())),
            Intent::ClosePanel => self.close_panel(),
            Intent::Setup(change) => self.setup.change(change, rng),
            Intent::Set(setting) => self.set(setting),
            Intent::StartGame => {
                let setup = self.next_game();
                self.setup.deal_anew(rng);
                self.next_game().iter().for_each(|next| self.saves.keep_setup(next));
                setup.map(|game| self.start_game(game, rng));
            }
            Intent::RaceBots(name, level) => self.race_bots(name, level, rng),
            Intent::OpenDaily => self.invite(self.host.today.seed(), None),
            Intent::SailAs(name) => self.sail_as(&name),
            Intent::StartDaily => self.start_daily(rng),
            Intent::ShareChallenge => self.share_challenge(),
            Intent::GoToNote(number) => self.go_to_note(number),
            Intent::StartTutorial => self.start_tutorial(),
            Intent::Rematch => {
                let rematch = self.record_in(&Slot::Table).and_then(|game| game.rematch(rng));
                rematch.map(|game| self.start_game(game, rng));
            }
            Intent::OpenGame(slot) => self.open_game(&slot),
            Intent::Export(slot) => self.export(&slot),
            Intent::SaveFile(slot) => self.save_file(&slot),
            Intent::CopyLink => self.effects.push(Effect::CopyLink),
            Intent::AskToDelete(slot) => {
                self.dialog.ask_to_delete(slot);
                self.effects.push(Effect::Focus(Focus::Question));
            }
            Intent::Delete => self.delete(),
            Intent::TypeLink(text) => self.dialog.typed = text,
            Intent::OpenTypedLink => self.open_typed_link(),
            Intent::Update if self.saves.has_unsaved() => self.open(Panel::UnsavedUpdate),
            Intent::Update | Intent::UpdateAnyway => self.effects.push(Effect::TakeUpdate),
            Intent::DismissUpdate => self.host.update_put_off = true,
        }
    }

    /// Changes one setting, and leaves the others as any tab last stored them.
    fn set(&mut self, setting: Setting) {
        let mut settings = self.saves.settings();
        match setting {
            Setting::Language(language) => {
                settings.language = Some(language);
            }
            Setting::Speed(speed) => settings.speed = speed,
            Setting::Muted(muted) => settings.muted = muted,
            Setting::AskSplit(ask_split) => settings.ask_split = ask_split,
            Setting::AutoThrow(auto_throw) => settings.auto_throw = auto_throw,
            Setting::LargeText(large_text) => settings.large_text = large_text,
            Setting::Seating(seating) => settings.seating = Some(seating),
        }
        self.saves.keep_settings(settings);
    }

    /// Goes to `screen`, if there is anything for it to show.
    fn show(&mut self, screen: Screen) {
        let stage = self.sitting.as_ref().map(|sitting| sitting.session.stage());
        match screen {
            Screen::Title => {
                self.sitting = None;
                self.saves.let_go();
                self.effects.extend([Effect::ReadStorage, Effect::CheckOfflineCopy]);
            }
            Screen::Play if stage.is_some() => {}
            Screen::Results | Screen::Review if stage == Some(Stage::Over) => {}
            _ => return,
        }
        let reviewed = self.record_in(&Slot::Table).filter(|_| screen == Screen::Review);
        (self.screen, self.ending, self.review) = (screen, None, reviewed.map(Review::new));
        self.lift_fingers();
        self.dialog.close();
        self.worker.start_afresh(&mut self.effects);
        self.effects.push(Effect::Focus(Focus::Screen));
        if matches!(screen, Screen::Play | Screen::Results) {
            self.guard.raise(Area::Choices, &mut self.effects);
        }
    }

    /// How many times Back stays within the app.
    fn depth(&self) -> u8 {
        let screens = match self.screen {
            Screen::Title => 0,
            Screen::Play | Screen::Results => 1,
            Screen::Review => 2 + u8::from(self.is_deep_in_review()),
        };
        screens + u8::from(self.dialog.panel().is_some())
    }

    /// In a puzzle, or where a small screen has left the story for the chart.
    fn is_deep_in_review(&self) -> bool {
        let hides_story = !self.host.display.is_large;
        self.review
            .as_ref()
            .is_some_and(|review| review.puzzle.is_some() || review.is_on_chart && hides_story)
    }

    fn navigate(&mut self, HistoryEntry { address, depth }: HistoryEntry) {
        let went_back = self.host.history.arrive(depth);
        let is_link = crate::record::link::is_link(&address);
        // An app that has escaped the link may have moved it into the query.
        let mut plain = address.split('#').next().unwrap_or_default();
        if crate::record::link::is_link(plain) {
            plain = plain.split('?').next().unwrap_or_default();
        }
        self.host.address = plain.into();
        if is_link {
            self.effects.push(Effect::ReplaceAddress(plain.into()));
            return self.follow_link(&address);
        }
        if went_back {
            match self.screen {
                _ if self.dialog.panel().is_some() => self.close_panel(),
                Screen::Review if self.is_deep_in_review() => {
                    self.review.iter_mut().for_each(Review::show_story)
                }
                Screen::Review => self.show(Screen::Results),
                Screen::Play | Screen::Results => self.show(Screen::Title),
                Screen::Title => {}
            }
            self.host.history.trim_to(self.depth(), &mut self.effects);
        }
    }

    fn record_in(&self, slot: &Slot) -> Option<Record> {
        self.game_in(slot)?.ok()
    }
}
