//! A table and the device that serves its people, in one browser. This is the line between the two: calls go
//! one way, and reports the other.

use rand::Rng;

use crate::bots::Plan;
use crate::daily::BOTS_SEED;
use crate::device::{Device, Preferences, Stage, Tutorial};
use crate::record::{Level, Record, Reseat};
use crate::request::Request;
use crate::rules::{Seats, Step, View};
use crate::saves::Settings;
use crate::table::{Answer, Call, Habits, Heard, News, Response, Table};

pub(super) struct Session {
    table: Table,
    device: Device,
}

/// A question that the table has put to a bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BotsTurn {
    pub view: View,
    pub level: Level,
    question: u32,
}

impl BotsTurn {
    /// In a daily race the bots answer everybody alike.
    pub fn request(self, record: &Record, rng: &mut impl Rng) -> Request {
        let seed = if record.seed.is_some() { BOTS_SEED } else { rng.next_u64() };
        Request::Choose { view: self.view, level: self.level, seed }
    }
}

impl Session {
    /// Nothing moves until [`Self::settle`].
    pub fn new(record: Record, tutorial: Option<Tutorial>) -> Self {
        let table = Table::new(record);
        let report = table.report(table.people(), Heard::default(), &News::default());
        Self { table, device: Device::new(report, tutorial) }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn device(&self) -> &Device {
        &self.device
    }

    /// Does something on the device, and passes on what that has to say to the table.
    pub fn act(&mut self, action: impl FnOnce(&mut Device)) {
        action(&mut self.device);
        for call in self.device.take_calls() {
            if let Ok(news) = self.table.hear(self.table.people(), call) {
                self.tell(&news);
            }
        }
    }

    fn tell(&mut self, news: &News) {
        self.device.hear(self.table.report(self.table.people(), self.device.heard(), news));
    }

    /// The tutorial's dice throw themselves.
    pub fn follow(&mut self, settings: Settings, is_large: bool) {
        let auto_throw = settings.auto_throw || self.device.is_tutorial();
        let habits = Habits { asks_split: settings.ask_split, auto_throw };
        self.device.follow(Preferences { habits, is_large });
        if self.table.set_habits(habits) {
            self.tell(&News::default());
        }
    }

    /// Goes on until there is something to show, or somebody to ask.
    pub fn settle(&mut self, rng: &mut impl Rng) {
        loop {
            self.act(Device::hand_in_what_is_due);
            let Some(news) = self.go_on(rng) else { break };
            self.tell(&news);
        }
        self.device.come_to_rest(rng);
    }

    fn go_on(&mut self, rng: &mut impl Rng) -> Option<News> {
        if !self.device.is_ready() {
            return None;
        }
        match self.device.scripted_step() {
            Some(step) => self.table.dictate(step),
            None => self.table.go_on(rng),
        }
    }

    /// A daily race has the same rivals for everybody.
    pub fn can_reseat(&self) -> bool {
        !self.device.is_tutorial() && self.table.record().seed.is_none() && !self.table.race().is_over()
    }

    pub fn reseat(&mut self, reseat: Reseat) {
        self.table.reseat(reseat);
        self.tell(&News::default());
    }

    /// A bot thinks only once the device has shown all that came before its turn.
    pub fn bots_turn(&self) -> Option<BotsTurn> {
        let Stage::Thinking(seat) = self.device.stage() else { return None };
        let question = self.table.question_to(seat)?.number;
        Some(BotsTurn { view: self.table.view(seat), level: self.table.bot(seat)?, question })
    }

    pub fn note_stand_in(&mut self) {
        self.table.note_stand_in();
    }

    /// Returns whether the table has taken the step.
    pub fn answer_for_bot(&mut self, turn: BotsTurn, step: Step) -> bool {
        let seat = turn.view.seat();
        let answer = Answer { seat, question: turn.question, response: Response::Plan(Plan::from(step)) };
        let Ok(news) = self.table.hear(Seats::NONE.with(seat), Call::Answer(answer)) else { return false };
        self.tell(&news);
        true
    }
}
