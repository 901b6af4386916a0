//! Running the game at the table: after every input it goes on as far as it can and is saved, and the
//! timers, sounds and bots that it now needs are started.

use super::ending::Ending;
use super::guard::Area;
use super::session::{Preferences, Session};
use super::worker::Awaited;
use super::{App, Effect, Focus, Intent, Pace, Panel, Screen, Stage, Tap, Timer};
use crate::bots::Seeded;
use crate::daily::Finish;
use crate::saves::{Speed, Unsaved};
use crate::seat::Thing;
use crate::sound::Sound;
use crate::table::Frame;

/// How long after the last face-down choice the round goes on, in milliseconds.
const SECOND_THOUGHTS: u32 = 1_000;

/// Where a game at the table is kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keeping {
    /// It is about to become the game in progress.
    New,
    InProgress,
    /// Only the number of its steps is.
    Tutorial,
    /// It is finished, and stays where it is.
    Shelved,
}

/// A session, and what the app has already done about it.
pub(super) struct Sitting {
    pub session: Session,
    pub keeping: Keeping,
    /// Counts the questions that have been asked.
    pub questions: usize,
    /// A bot had to choose without the worker.
    pub bots_are_simple: bool,
    /// In a daily race: the worker has failed, and the game waits. And how the admiral does in the same seat.
    pub is_stalled: bool,
    pub par: Awaited<Finish>,
    /// On a small screen, the whole chart is shown.
    pub zoomed_out: bool,
    pub is_paused: bool,
    is_counted: bool,
    is_logged: bool,
    question: Option<(Stage, usize)>,
    /// The session's revision when it was last saved.
    saved: usize,
    /// The frame whose timer is running, and the last that has made its sound.
    timed: Option<Frame>,
    sounded: Option<Frame>,
    /// The face-down choice whose timer is running.
    sealing: Option<usize>,
}

impl Sitting {
    pub fn new(session: Session, keeping: Keeping) -> Self {
        let (question, saved) = (session.question(), session.table().revision());
        let (bots_are_simple, zoomed_out, is_counted) = (false, false, session.table().race().is_over());
        Self {
            session,
            keeping,
            questions: 0,
            bots_are_simple,
            is_stalled: false,
            par: Awaited::Working(0),
            zoomed_out,
            question,
            saved,
            timed: None,
            sounded: None,
            sealing: None,
            is_paused: false,
            is_counted,
            is_logged: false,
        }
    }
}

impl App {
    pub(super) fn is_overtaken(&self) -> bool {
        let playing = |sitting: &Sitting| {
            sitting.keeping == Keeping::InProgress && !sitting.session.table().race().is_over()
        };
        matches!(self.saves.unsaved(), Some(Unsaved::Overtaken(_)))
            && self.sitting.as_ref().is_some_and(playing)
    }

    /// The session, unless its screen is not up or its tab has been overtaken.
    pub(super) fn session(&mut self) -> Option<&mut Session> {
        let is_on = self.screen == Screen::Play && !self.is_overtaken();
        self.sitting.as_mut().filter(|_| is_on).map(|sitting| &mut sitting.session)
    }

    /// The session whose question is on show, which in a review is a puzzle's.
    fn asking(&mut self) -> Option<&mut Session> {
        if self.review.is_none() {
            return self.session();
        }
        Some(&mut self.review.as_mut()?.puzzle.as_mut()?.sitting.session)
    }

    pub(super) fn play(&mut self, tap: Tap, rng: &mut Seeded) {
        if let Some(review) = &mut self.review {
            return review.puzzle.iter_mut().for_each(|puzzle| puzzle.tap(tap, rng));
        }
        match (self.dialog.panel(), tap) {
            (Some(Panel::WhoLooks), _) | (Some(Panel::Menu), Tap::ShowAgain) => self.dialog.close(),
            (Some(_), Tap::Touch(..)) => return,
            _ => {}
        }
        let Some(session) = self.session() else { return };
        let before = session.question();
        session.tap(tap);
        // Whoever moves the game on wants it to go on.
        if tap == Tap::Skip || tap == Tap::ShowAgain || session.question() != before {
            self.sitting.iter_mut().for_each(|sitting| sitting.is_paused = false);
        }
        if matches!(tap, Tap::Advise(_)) {
            self.worker.start_afresh(&mut self.effects);
        }
    }

    pub(super) fn toggle_pause(&mut self) {
        if self.dialog.panel() == Some(&Panel::Menu) {
            self.dialog.close();
        }
        self.sitting.iter_mut().for_each(|sitting| sitting.is_paused ^= true);
    }

    pub(super) fn hover(&mut self, option: Option<usize>) {
        self.asking().into_iter().for_each(|session| session.hover(option));
    }

    pub(super) fn lift_fingers(&mut self) {
        self.sitting.iter_mut().for_each(|sitting| sitting.session.lift_fingers());
    }

    pub(super) fn seal(&mut self) {
        if self.sitting.as_mut().and_then(|sitting| sitting.sealing.take()).is_some() {
            self.session().into_iter().for_each(Session::seal);
        }
    }

    pub(super) fn has_sound(&self) -> bool {
        let settings = self.saves.settings();
        !settings.muted && settings.speed != Speed::Instant
    }

    pub(super) fn sound(&mut self, sound: Sound) {
        if self.has_sound() {
            self.effects.push(Effect::Sound(sound, self.host.seed));
        }
    }

    /// What pointing at the thing does just now.
    pub(super) fn pointing_at(&mut self, thing: Thing) -> Intent {
        match self.asking().and_then(|session| session.offer()?.shortcut(thing)) {
            Some((amend, _)) => amend.into(),
            None if self.sitting.is_some() => Panel::About(thing).into(),
            None => Intent::Miss,
        }
    }

    pub(super) fn toggle_hint(&mut self) {
        if self.session().is_some_and(|session| !session.hints.is_empty()) {
            return self.put_hint_away();
        }
        self.session().into_iter().for_each(Session::call_admiral);
        self.worker.start_afresh(&mut self.effects);
    }

    pub(super) fn put_hint_away(&mut self) {
        if self.session().is_some_and(|session| !std::mem::take(&mut session.hints).is_empty()) {
            self.effects.push(Effect::Focus(Focus::HintButton));
        }
    }

    pub(super) fn end_frame(&mut self) {
        if self.sitting.as_mut().and_then(|sitting| sitting.timed.take()).is_some() {
            self.session().into_iter().for_each(Session::end_frame);
        }
    }

    pub(super) fn run_game(&mut self, rng: &mut Seeded) {
        let settings = self.saves.settings();
        let (asks_split, auto_throw) = (settings.ask_split, settings.auto_throw);
        let preferences = Preferences { asks_split, auto_throw, is_large: self.host.display.is_large };
        self.sitting.iter_mut().for_each(|sitting| sitting.session.follow(preferences));
        // A game is first saved just as it was opened, which is how the shelf knows it for its own.
        let is_new = self.sitting.as_ref().is_some_and(|sitting| sitting.keeping == Keeping::New);
        if !is_new && !self.saves.is_writing() {
            self.session().into_iter().for_each(|session| session.settle(rng));
        }
        self.save_game();
        self.log_game();
        self.follow_question();
        let is_paused = self.sitting.as_ref().is_some_and(|sitting| sitting.is_paused);
        let is_running = self.dialog.panel().is_none() && !is_paused && self.session().is_some();
        self.time_frame(is_running, settings.speed);
        self.time_seal(is_running);
        self.employ_worker(is_running, rng);
        let playing = self.session().is_some_and(|session| session.stage() != Stage::Over);
        self.host.wake.update(playing, &mut self.effects);
    }

    fn save_game(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        let table = sitting.session.table();
        let has_changed = std::mem::replace(&mut sitting.saved, table.revision()) != table.revision();
        match sitting.keeping {
            Keeping::New => {
                sitting.keeping = Keeping::InProgress;
                self.saves.begin(table.record());
            }
            Keeping::InProgress if has_changed => {
                self.saves.save(table.record());
                if !std::mem::replace(&mut self.host.asked_to_persist, true) {
                    self.effects.push(Effect::PersistStorage);
                }
            }
            Keeping::Tutorial if has_changed => {
                let done = if table.race().is_over() { 0 } else { table.record().steps.len() };
                self.saves.keep_tutorial_steps(done);
            }
            _ => {}
        }
    }

    fn log_game(&mut self) {
        let Some(sitting) = self.sitting.as_mut().filter(|it| it.keeping != Keeping::Tutorial) else {
            return;
        };
        if sitting.session.table().race().is_over() && !std::mem::replace(&mut sitting.is_logged, true) {
            let record = sitting.session.table().record().clone();
            self.log_games(vec![(record, self.saves.time())]);
        }
    }

    /// A new question takes no choice until it has been seen. After the last one come the results.
    fn follow_question(&mut self) {
        let Some(sitting) = &mut self.sitting else { return };
        let question = sitting.session.question();
        if std::mem::replace(&mut sitting.question, question) == question {
            return;
        }
        sitting.questions += 1;
        self.guard.raise(Area::Choices, &mut self.effects);
        if sitting.session.stage() != Stage::Over {
            return;
        }
        // A game that was over when it was opened, or has been counted once, goes straight to its scores.
        let table = sitting.session.table();
        let counts = !std::mem::replace(&mut sitting.is_counted, true)
            && self.saves.settings().speed != Speed::Instant;
        let ending =
            table.outcome().map(|outcome| Ending::new(&outcome, table.race().players(), table.people()));
        self.show(Screen::Results);
        self.ending = ending.filter(|_| counts);
    }

    fn time_frame(&mut self, is_running: bool, speed: Speed) {
        let Some(Sitting { session, timed, sounded, .. }) = &mut self.sitting else { return };
        let frame = session.frame().copied().filter(|_| is_running && session.stage() == Stage::Showing);
        if std::mem::replace(timed, frame) == frame {
            return;
        }
        let Some(frame) = frame else { return self.effects.push(Effect::StopTimer(Timer::Frame)) };
        let pace = Pace { speed, is_brisk: session.is_brisk() };
        let time = pace.time_on_show(frame.event, session.is_last_chance_to_undo());
        self.effects.push(Effect::StartTimer(Timer::Frame, time));
        if sounded.replace(frame) != Some(frame) {
            let moves_goods =
                frame.race.ships().iter().any(|ship| frame.race[ship].holds != frame.before[ship].holds);
            self.effects.extend((moves_goods && speed != Speed::Instant).then_some(Effect::AimGoods));
            Sound::of(frame.event).into_iter().for_each(|sound| self.sound(sound));
        }
    }

    fn time_seal(&mut self, is_running: bool) {
        let Some(Sitting { session, sealing, .. }) = &mut self.sitting else { return };
        let choice = session.last_choice().filter(|_| is_running);
        if std::mem::replace(sealing, choice) != choice {
            let start = |_| Effect::StartTimer(Timer::Seal, SECOND_THOUGHTS);
            self.effects.push(choice.map_or(Effect::StopTimer(Timer::Seal), start));
        }
    }
}
