//! The screen of a game being played. After every input the game goes on as far as it can and is saved, and
//! the timers, sounds and bots that it now needs are started.

pub(super) mod board;
pub(super) mod quip;
pub(super) mod scene;
pub(super) mod stations;
mod teacher;
mod venue;

use rand::Rng;

use super::context::Context;
use super::platform::{Alarm, Job};
use super::session::BotsTurn;
use super::{Effect, Focus, Next, Page, Panel, Timer};
use crate::bots;
use crate::device::{Device, LAST_CHANCE, Pace, Stage, StationTap, Tap};
use crate::record::{Change, Level, Reseat, Seating};
use crate::request::Reply;
use crate::rules::View;
use crate::saves::Speed;
use crate::seat::Advice;
use crate::sound::Sound;
use crate::table::Frame;
use teacher::Teacher;
pub(super) use venue::Venue;

/// How long after the last face-down choice the round goes on, in milliseconds.
const SECOND_THOUGHTS: u32 = 1_000;
/// A frame reaches a guest late, and so does that guest's undo.
const THERE_AND_BACK: u32 = 800;

pub(super) struct Play {
    pub venue: Venue,
    /// On a small screen, the whole chart is shown.
    pub zoomed_out: bool,
    teacher: Teacher,
    pub is_paused: bool,
    /// In a daily race: the worker has failed, and the game waits.
    is_stalled: bool,
    /// The question that was last on show, and how many there have been.
    question: Option<(Stage, usize)>,
    questions: usize,
    frame: Alarm<Frame>,
    /// From the start of the frame on show, if frames are running.
    undo_time_left: Option<u32>,
    /// The last frame that has made its sound.
    sounded: Option<Frame>,
    /// Runs after the last of the face-down choices.
    seal: Alarm<usize>,
}

impl Play {
    pub fn enter(mut venue: Venue, cx: &mut Context) -> Self {
        if let Some(sitting) = venue.sitting_mut() {
            sitting.restore_chosen_cards(&cx.saves);
        }
        cx.guard_choices();
        Self {
            zoomed_out: false,
            teacher: Teacher::new(venue.device(), cx),
            is_paused: false,
            is_stalled: false,
            question: venue.device().question(),
            questions: 0,
            frame: Alarm::new(Timer::Frame),
            undo_time_left: None,
            sounded: None,
            seal: Alarm::new(Timer::Seal),
            venue,
        }
    }

    pub fn device(&self) -> &Device {
        self.venue.device()
    }

    /// Does something on the device, unless another tab has overtaken the game.
    fn act(&mut self, cx: &Context, action: impl FnOnce(&mut Device)) {
        if !self.is_overtaken(cx) {
            self.venue.act(action);
        }
    }

    fn is_overtaken(&self, cx: &Context) -> bool {
        self.venue.sitting().is_some_and(|sitting| sitting.clash(&cx.saves).is_some())
    }

    pub fn is_under_way(&self, cx: &Context) -> bool {
        !self.is_overtaken(cx) && self.device().stage() != Stage::Over
    }

    /// Whether frames and bots may go on. A panel on one device does not hold up the others.
    fn is_running(&self, has_panel: bool, cx: &Context) -> bool {
        (!has_panel || self.device().is_one_of_several()) && !self.is_paused && !self.is_overtaken(cx)
    }

    pub fn tap(&mut self, tap: Tap, cx: &mut Context) {
        let before = self.device().question();
        if let Some(seat) = self.device().chooser_by(tap) {
            self.teacher.hear_choice(seat, self.venue.device(), cx);
        }
        self.act(cx, |device| device.tap(tap));
        // Whoever moves the game on wants it to go on.
        if tap == Tap::Skip || tap == Tap::ShowAgain || self.device().question() != before {
            self.is_paused = false;
        }
        if matches!(tap, Tap::Station(_, StationTap::Hint)) {
            cx.restart_worker();
        }
    }

    pub fn turn_intro_to(&mut self, page: usize, cx: &mut Context) {
        self.teacher.turn_to(page, self.venue.device().served(), cx);
        if self.teacher.intro(self.device(), cx).is_none() {
            cx.guard_choices();
            cx.effects.push(Effect::Focus(Focus::Screen));
        }
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    pub fn toggle_hint(&mut self, cx: &mut Context) {
        if self.device().has_hint() {
            self.put_hint_away(cx);
        } else {
            self.act(cx, Device::call_admiral);
            cx.restart_worker();
        }
    }

    pub fn put_hint_away(&mut self, cx: &mut Context) {
        if self.device().has_hint() {
            self.act(cx, Device::drop_hints);
            cx.effects.push(Effect::Focus(Focus::HintButton));
        }
    }

    /// It asks first if the change would show a secret.
    pub fn reseat(&mut self, reseat: Reseat, is_confirmed: bool, cx: &Context) -> Option<Next> {
        if self.is_overtaken(cx) || !self.venue.sitting()?.session.can_reseat() {
            return None;
        }
        if !is_confirmed && self.shows_a_secret(reseat) {
            return Some(Next::Open(Panel::Reveals(reseat)));
        }
        self.venue.sitting_mut()?.session.reseat(reseat);
        Some(Next::Open(Panel::Seats))
    }

    fn shows_a_secret(&self, reseat: Reseat) -> bool {
        if matches!(reseat, Reseat::Seating(seating) if seating != Seating::Devices)
            && self.device().is_one_of_several()
        {
            return true;
        }
        match self.venue.sitting().and_then(|sitting| sitting.record().change_by(reseat)) {
            Some(Change::CardsOpened | Change::ToPerson(_)) => true,
            // Whoever is left as the only person has their cards on show from then on.
            Some(Change::ToBot(_)) => {
                self.device().served().len() == 2 && self.device().privacy().keeps_secrets()
            }
            Some(Change::ToHost(_) | Change::ToGuest(_) | Change::Exported) | None => false,
        }
    }

    pub fn ring(&mut self, timer: Timer, cx: &Context) {
        if self.frame.has_rung(timer) {
            self.act(cx, Device::end_frame);
        } else if self.seal.has_rung(timer) {
            self.act(cx, Device::seal);
        }
    }

    /// After the last question come the results.
    pub fn run(&mut self, has_panel: bool, cx: &mut Context) -> Option<Next> {
        // A hidden page's timers are slowed down, and the other devices would wait for its frames.
        if cx.platform.is_hidden && self.device().is_one_of_several() && !self.is_paused {
            self.act(cx, |device| device.tap(Tap::Skip));
        }
        self.venue.run(cx);
        let is_running = self.is_running(has_panel, cx);
        self.time_frame(is_running, cx);
        let last_choice = self.device().last_choice().filter(|_| is_running);
        self.seal.follow(last_choice, SECOND_THOUGHTS, &mut cx.effects);

        let question = self.device().question();
        if question == self.question {
            return None;
        }
        self.question = question;
        self.questions += 1;
        cx.guard_choices();
        self.venue.sitting()?.is_over().then_some(Next::Show(Page::Results))
    }

    fn time_frame(&mut self, is_running: bool, cx: &mut Context) {
        let device = self.venue.device();
        let frame = device.frame().copied().filter(|_| is_running && device.stage() == Stage::Showing);
        let pace = Pace { speed: cx.speed(), is_brisk: device.is_brisk() };
        let mut time =
            frame.map_or(0, |frame| pace.time_on_show(frame.event, device.is_last_chance_to_undo()));
        if device.is_at_last_frame()
            && self.venue.sitting().is_some_and(|it| it.session.is_undo_ending_elsewhere())
        {
            time = time.max(LAST_CHANCE) + THERE_AND_BACK;
        }
        self.frame.follow(frame, time, &mut cx.effects);
        self.undo_time_left = frame.and(device.undo_time_left(pace));

        let Some(frame) = frame.filter(|&frame| self.sounded != Some(frame)) else { return };
        self.sounded = Some(frame);
        let moves_goods =
            frame.race.ships().iter().any(|ship| frame.race[ship].holds != frame.before[ship].holds);
        if moves_goods && pace.speed != Speed::Instant {
            cx.effects.push(Effect::AimGoods);
        }
        if let Some(sound) = Sound::of(frame.event) {
            cx.sound(sound);
        }
    }

    /// A person who waits for a hint comes before a bot.
    pub fn job(&self, has_panel: bool, cx: &Context) -> Option<Job> {
        if self.is_overtaken(cx) {
            return None;
        }
        let bots_turn = self
            .venue
            .sitting()
            .and_then(|sitting| sitting.session.bots_turn())
            .filter(|_| self.is_running(has_panel, cx) && !self.is_stalled);
        self.device().awaits_hint().map(Job::Hint).or(bots_turn.map(Job::Move))
    }

    /// With no good reply the page chooses as a deckhand, except in a daily race, which waits.
    pub fn hear_move(&mut self, turn: BotsTurn, reply: &Reply, cx: &mut Context) {
        let Some(sitting) = self.venue.sitting_mut() else { return };
        let session = &mut sitting.session;
        let has_thought = matches!(*reply, Reply::Step(step) if session.answer_for_bot(turn, step));
        if session.table().record().seed.is_some() {
            self.is_stalled = !has_thought;
            return;
        }
        sitting.bots_are_simple = !has_thought && turn.level != Level::Deckhand;
        if sitting.bots_are_simple {
            session.note_stand_in();
        }
        if !has_thought && let Some(step) = bots::deckhand(&turn.view, cx.rng.next_u64()) {
            session.answer_for_bot(turn, step);
        }
    }

    pub fn hear_hint(&mut self, view: View, reply: Reply) {
        let advice = if let Reply::Hint(ranking) = reply { Advice::new(view, ranking) } else { None };
        self.venue.act(|device| device.hear_advice(view.seat(), advice));
    }

    pub fn retry(&mut self) {
        self.is_stalled = false;
        self.venue.act(Device::retry_hints);
    }

    /// A daily race waits for a bot that is late, or has failed.
    pub fn waits_for_bot(&self, cx: &Context) -> bool {
        self.is_stalled || cx.worker.is_late() && matches!(cx.worker.job(), Some(Job::Move(_)))
    }
}
