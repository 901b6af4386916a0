//! The screens, and the ways from one to another. Each has a folder, and owns its state.

use super::context::Context;
use super::home::{Home, HomeStep};
use super::platform::{Job, Outcome};
use super::play::{Play, Venue};
use super::results::Results;
use super::review::Review;
use super::sitting::Sitting;
use super::{Effect, Focus, Intent, Next, Page, Panel, Tap, Timer};
use crate::device::Device;
use crate::request::Request;
use crate::saves::Clash;
use crate::seat::Thing;

pub(super) enum Screen {
    Home(Box<Home>),
    /// A host waits for its guests.
    Lobby(Box<Sitting>),
    /// A guest waits for its host, and takes a seat.
    Door,
    Play(Box<Play>),
    Results(Box<Results>),
    Review(Box<Review>),
}

impl Default for Screen {
    fn default() -> Self {
        Self::Home(Box::default())
    }
}

impl Screen {
    /// The game on show. It goes along from screen to screen, and is left at the first one.
    pub fn sitting(&self) -> Option<&Sitting> {
        match self {
            Self::Home(_) | Self::Door => None,
            Self::Lobby(sitting) => Some(sitting),
            Self::Play(play) => play.venue.sitting(),
            Self::Results(results) => Some(&results.sitting),
            Self::Review(review) => Some(&review.sitting),
        }
    }

    pub fn sitting_mut(&mut self) -> Option<&mut Sitting> {
        match self {
            Self::Home(_) | Self::Door => None,
            Self::Lobby(sitting) => Some(sitting),
            Self::Play(play) => play.venue.sitting_mut(),
            Self::Results(results) => Some(&mut results.sitting),
            Self::Review(review) => Some(&mut review.sitting),
        }
    }

    /// That of the game on show, also at a guest.
    pub fn device(&self) -> Option<&Device> {
        if let Self::Play(play) = self { Some(play.device()) } else { self.sitting().map(Sitting::device) }
    }

    fn into_sitting(self) -> Option<Sitting> {
        match self {
            Self::Home(_) | Self::Door => None,
            Self::Lobby(sitting) => Some(*sitting),
            Self::Play(play) => match play.venue {
                Venue::Here(sitting) => Some(*sitting),
                Venue::Elsewhere(_) => None,
            },
            Self::Results(results) => Some(results.sitting),
            Self::Review(review) => Some(review.sitting),
        }
    }

    pub fn home(&mut self) -> Option<&mut Home> {
        if let Self::Home(home) = self { Some(home) } else { None }
    }

    pub fn play(&mut self) -> Option<&mut Play> {
        if let Self::Play(play) = self { Some(play) } else { None }
    }

    pub fn results(&mut self) -> Option<&mut Results> {
        if let Self::Results(results) = self { Some(results) } else { None }
    }

    pub fn review(&mut self) -> Option<&mut Review> {
        if let Self::Review(review) = self { Some(review) } else { None }
    }

    /// What has overtaken the game on show, if another tab has.
    pub fn clash(&self, cx: &Context) -> Option<Clash> {
        self.sitting()?.clash(&cx.saves)
    }

    /// Goes to `page` if there is anything for it to show, and returns whether there is.
    pub fn show(&mut self, page: Page, cx: &mut Context) -> bool {
        let can_show = match page {
            Page::Home | Page::Campaign | Page::Door => true,
            Page::Lobby | Page::Play => self.sitting().is_some(),
            Page::Results | Page::Review => self.sitting().is_some_and(Sitting::is_over),
        };
        if can_show {
            let sitting = std::mem::take(self).into_sitting();
            self.enter(page, sitting, cx);
        }
        can_show
    }

    pub fn sit_down(&mut self, sitting: Sitting, cx: &mut Context) {
        let first = if sitting.device().is_one_of_several() { Page::Lobby } else { Page::Play };
        let page = if sitting.is_over() { Page::Results } else { first };
        self.enter(page, Some(sitting), cx);
    }

    pub fn sit_down_as_guest(&mut self, device: Box<Device>, cx: &mut Context) {
        self.enter(Page::Door, None, cx);
        *self = Self::Play(Box::new(Play::enter(Venue::Elsewhere(device), cx)));
    }

    fn enter(&mut self, page: Page, sitting: Option<Sitting>, cx: &mut Context) {
        cx.restart_worker();
        cx.effects.push(Effect::Focus(Focus::Screen));
        *self = match (page, sitting) {
            (Page::Door, _) => Self::Door,
            (Page::Campaign, _) => Self::Home(Box::new(Home::enter_campaign(cx))),
            (Page::Home, _) | (_, None) => Self::Home(Box::new(Home::enter(cx))),
            (Page::Lobby, Some(sitting)) => Self::Lobby(Box::new(sitting)),
            (Page::Play, Some(sitting)) => {
                Self::Play(Box::new(Play::enter(Venue::Here(Box::new(sitting)), cx)))
            }
            (Page::Results, Some(sitting)) => Self::Results(Box::new(Results::enter(sitting, cx))),
            (Page::Review, Some(sitting)) => Self::Review(Box::new(Review::enter(sitting))),
        };
    }

    /// How many times Back stays within the app.
    pub fn depth(&self, cx: &Context) -> u8 {
        match self {
            Self::Home(home) => u8::from(home.step != HomeStep::Title),
            Self::Lobby(_) | Self::Door | Self::Play(_) | Self::Results(_) => 1,
            Self::Review(review) => 2 + u8::from(review.hides_story(cx)),
        }
    }

    pub fn go_back(&mut self, cx: &Context) -> Option<Next> {
        match self {
            Self::Home(home) => (home.step != HomeStep::Title).then_some(Next::Show(Page::Home)),
            Self::Lobby(_) | Self::Door | Self::Play(_) | Self::Results(_) => Some(Next::Show(Page::Home)),
            Self::Review(review) if review.hides_story(cx) => {
                review.show_story();
                None
            }
            Self::Review(_) => Some(Next::Show(Page::Results)),
        }
    }

    /// After every input: saves what has changed, and starts or stops whatever should be running. Nothing
    /// moves under an open panel.
    pub fn run(&mut self, has_panel: bool, cx: &mut Context) -> Option<Next> {
        let next = match self {
            Self::Home(_) | Self::Door => None,
            Self::Lobby(sitting) => {
                sitting.save(cx);
                None
            }
            Self::Play(play) => play.run(has_panel, cx),
            Self::Results(results) => {
                results.run(has_panel, cx);
                None
            }
            Self::Review(review) => {
                review.run(has_panel, cx);
                None
            }
        };
        self.employ_worker(has_panel, cx);
        let is_playing = matches!(self, Self::Play(play) if play.is_under_way(cx))
            || matches!(self, Self::Lobby(_) | Self::Door);
        cx.platform.wake.update(is_playing, &mut cx.effects);
        next
    }

    /// The logbook's accuracies are worked out when no screen needs the worker, and never during a game.
    fn employ_worker(&self, has_panel: bool, cx: &mut Context) {
        let grading = cx.keeper.next_to_grade().map(Job::Grade);
        let job = match self {
            Self::Home(_) => grading,
            Self::Lobby(_) | Self::Door => None,
            Self::Play(play) => play.job(has_panel, cx),
            Self::Results(results) => results.job().or(grading),
            Self::Review(review) => review.job().or(grading),
        };
        if job == cx.worker.job() {
            return;
        }
        cx.worker.cancel(&mut cx.effects);
        if let Some(job) = job
            && let Some(request) = self.request_for(job, cx)
        {
            cx.worker.ask(job, &request, &mut cx.effects);
        }
    }

    fn request_for(&self, job: Job, cx: &mut Context) -> Option<Request> {
        match job {
            Job::Move(turn) => Some(turn.request(self.sitting()?.record(), &mut cx.rng)),
            Job::Hint(view) => Some(Request::Hint { view }),
            Job::Analysis => Some(Review::request(self.sitting()?.record())),
            Job::Par => Some(Request::Par { seed: self.sitting()?.record().seed.clone()? }),
            Job::Grade(_) => cx.keeper.request(),
        }
    }

    /// A screen's job is dropped when the screen is left, so an outcome is always for the one on show.
    pub fn hear_worker(&mut self, outcome: Outcome, cx: &mut Context) {
        let Some((job, reply)) = outcome else { return };
        match (job, self) {
            (Job::Grade(key), _) => cx.keeper.hear_grades(key, &reply, &mut cx.saves),
            (Job::Move(turn), Self::Play(play)) => play.hear_move(turn, &reply, cx),
            (Job::Hint(view), Self::Play(play)) => play.hear_hint(view, reply),
            (Job::Par, Self::Results(results)) => results.hear_par(&reply),
            (Job::Analysis, Self::Review(review)) => review.hear_analysis(reply),
            (Job::Move(_) | Job::Hint(_) | Job::Par | Job::Analysis, _) => {}
        }
    }

    /// Starts again whatever has failed or is late.
    pub fn retry(&mut self, cx: &mut Context) {
        cx.restart_worker();
        match self {
            Self::Home(_) | Self::Lobby(_) | Self::Door => {}
            Self::Play(play) => play.retry(),
            Self::Results(results) => results.sitting.par.retry(),
            Self::Review(review) => review.retry_analysis(),
        }
    }

    /// A screen heeds only the timers that it has started.
    pub fn ring(&mut self, timer: Timer, cx: &mut Context) {
        match self {
            Self::Home(_) | Self::Lobby(_) | Self::Door => {}
            Self::Play(play) => play.ring(timer, cx),
            Self::Results(results) => results.ring(timer, cx),
            Self::Review(review) => review.ring(timer),
        }
    }

    pub fn tap(&mut self, tap: Tap, cx: &mut Context) {
        match self {
            Self::Play(play) => play.tap(tap, cx),
            Self::Review(review) => review.tap(tap, cx),
            Self::Home(_) | Self::Lobby(_) | Self::Door | Self::Results(_) => {}
        }
    }

    pub fn hover(&mut self, option: Option<usize>) {
        match self {
            Self::Play(play) => play.venue.act(|device| device.hover(option)),
            Self::Review(review) => review.hover(option),
            Self::Home(_) | Self::Lobby(_) | Self::Door | Self::Results(_) => {}
        }
    }

    /// What pointing at the thing does just now.
    pub fn pointing_at(&self, thing: Thing) -> Intent {
        let tap = match self {
            Self::Home(_) | Self::Lobby(_) | Self::Door => return Intent::Miss,
            Self::Play(play) => play.device().pointing_at(thing),
            Self::Results(_) => None,
            Self::Review(review) => review.pointing_at(thing),
        };
        tap.map_or(Intent::Open(Panel::About(thing)), Intent::Play)
    }

    pub fn toggle_zoom(&mut self) {
        match self {
            Self::Play(play) => play.zoomed_out = !play.zoomed_out,
            Self::Review(review) => review.zoomed_out = !review.zoomed_out,
            Self::Home(_) | Self::Lobby(_) | Self::Door | Self::Results(_) => {}
        }
    }

    pub fn close_hands(&mut self) {
        if let Some(play) = self.play() {
            play.venue.act(Device::close_hands);
        }
    }

    pub fn end_glances(&mut self) {
        if let Some(play) = self.play() {
            play.venue.act(Device::end_glances);
        }
    }
}
