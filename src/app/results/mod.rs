//! The screen at the end of a game: the count, and then the scores.

mod count;
mod daily;
mod rating;
pub(super) mod scene;

pub use count::{Counted, Tally};
pub use daily::DailyResult;
pub(super) use daily::share_challenge;
pub use rating::Rated;

use super::context::Context;
use super::platform::{Alarm, Job};
use super::sitting::Sitting;
use super::{Effect, Focus, Timer};
use crate::awaited::Awaited;
use crate::device::tempo;
use crate::request::Reply;
use crate::review::{Honour, honours};
use crate::saves::Speed;
use crate::sound::Sound;
use count::Count;

/// How long each line of the count stays, in milliseconds at normal speed.
const LINE: u32 = 2_200;

pub(super) struct Results {
    pub sitting: Sitting,
    /// While the scores are being counted up.
    count: Option<Count>,
    line: Alarm<usize>,
    /// By seat.
    honours: Vec<Honour>,
}

impl Results {
    /// A game is counted up once, and only if it has ended here.
    pub fn enter(mut sitting: Sitting, cx: &mut Context) -> Self {
        cx.guard_choices();
        let counts = !sitting.is_counted && cx.speed() != Speed::Instant;
        sitting.is_counted = true;
        let table = sitting.session.table();
        let outcome = table.outcome().filter(|_| counts);
        Self {
            count: outcome
                .map(|outcome| Count::new(&outcome, table.race().players(), sitting.device().served())),
            line: Alarm::new(Timer::Count),
            honours: honours(table.record()),
            sitting,
        }
    }

    pub fn run(&mut self, has_panel: bool, cx: &mut Context) {
        self.sitting.run(cx);
        let line =
            self.count.as_ref().filter(|count| !has_panel && count.turner().is_none()).map(Count::line);
        self.line.follow(line, LINE * tempo(cx.speed()) / 100, &mut cx.effects);
    }

    pub fn ring(&mut self, timer: Timer, cx: &mut Context) {
        if self.line.has_rung(timer) {
            self.count_on(cx);
        }
    }

    /// People turn their own treasures over.
    pub fn turn_over(&mut self, cx: &mut Context) {
        if self.count.as_ref().is_some_and(|count| count.turner().is_some()) {
            self.count_on(cx);
        }
    }

    fn count_on(&mut self, cx: &mut Context) {
        let Some(count) = &mut self.count else { return };
        let Some(counted) = count.go_on() else {
            self.end_count(cx);
            return cx.sound(Sound::Fanfare);
        };
        if count.turner().is_some() {
            cx.guard_choices();
        }
        cx.sound(match counted {
            Counted::Gold => Sound::Coins,
            Counted::Places | Counted::Treasure(..) => Sound::Chest,
        });
    }

    pub fn end_count(&mut self, cx: &mut Context) {
        if self.count.take().is_some() {
            cx.effects.push(Effect::Focus(Focus::Screen));
            cx.guard_choices();
        }
    }

    pub fn job(&self) -> Option<Job> {
        (self.sitting.record().seed.is_some() && self.sitting.par.is_working()).then_some(Job::Par)
    }

    pub fn hear_par(&mut self, reply: &Reply) {
        self.sitting.par = match *reply {
            Reply::Progress(done) => Awaited::Working((100.0 * done) as u8),
            Reply::Par(finish) => Awaited::Done(finish),
            Reply::Failed | Reply::Step(_) | Reply::Hint(_) | Reply::Grades(_) | Reply::Analysis(_) => {
                Awaited::Failed
            }
        };
    }
}
