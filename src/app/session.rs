//! A table and the device that serves its people, in one browser. This is the line between the two: calls go
//! one way, and reports the other.

use rand::Rng;

use crate::bots::Plan;
use crate::daily::BOTS_SEED;
use crate::device::{Device, Preferences, Room, Stage, Tutorial};
use crate::record::{Level, Record, Reseat, Seating, Style};
use crate::request::Request;
use crate::rules::{Seats, Step, View};
use crate::table::{Answer, Call, Habits, Heard, News, Response, Table, TakeBack};

pub(super) struct Session {
    table: Table,
    device: Device,
    /// Among several devices: the seats that this one serves, and whether the others' people can see it.
    own_seats: Seats,
    is_in_plain_sight: bool,
    /// What other devices have yet to be told.
    outgoing: News,
}

/// A question that the table has put to a bot.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct BotsTurn {
    pub view: View,
    pub level: Level,
    style: Option<Style>,
    question: u32,
}

impl BotsTurn {
    /// In a daily race the bots answer everybody alike.
    pub fn request(self, record: &Record, rng: &mut impl Rng) -> Request {
        let seed = if record.seed.is_some() { BOTS_SEED } else { rng.next_u64() };
        Request::Choose { view: self.view, level: self.level, style: self.style, seed }
    }
}

impl Session {
    /// Nothing moves until [`Self::settle`].
    pub fn new(record: Record, tutorial: Option<Tutorial>) -> Self {
        let table = Table::new(record);
        let mut session = Self {
            device: Device::new(table.report(Seats::NONE, Heard::default(), &News::default()), tutorial),
            table,
            own_seats: Seats::NONE,
            is_in_plain_sight: false,
            outgoing: News::default(),
        };
        session.tell(&News::default());
        session
    }

    fn served(&self) -> Seats {
        let is_shared = self.table.record().seating == Seating::Devices;
        if is_shared { self.own_seats } else { self.table.people() }
    }

    /// Among several devices, this one serves only these seats.
    pub fn serve(&mut self, seats: Seats, is_in_plain_sight: bool) {
        self.is_in_plain_sight = is_in_plain_sight;
        if self.own_seats != seats {
            self.own_seats = seats;
            self.tell(&News::default());
        }
    }

    /// Does something at the table for another device, which says what has come of it.
    pub fn at_table(&mut self, action: impl FnOnce(&mut Table) -> Option<News>) -> bool {
        let news = action(&mut self.table);
        news.inspect(|news| self.tell(news)).is_some()
    }

    /// Changes something at the table that no frame shows.
    pub fn change(&mut self, action: impl FnOnce(&mut Table)) {
        action(&mut self.table);
        self.tell(&News::default());
    }

    pub fn take_outgoing(&mut self) -> News {
        std::mem::take(&mut self.outgoing)
    }

    /// Whether somebody at another device can take something back, but only until the table goes on.
    pub fn is_undo_ending_elsewhere(&self) -> bool {
        let can =
            |seat| [TakeBack::Answer, TakeBack::Payment].map(|what| self.table.can_take_back(seat, what));
        let mut elsewhere = self.table.people().minus(self.served()).iter();
        self.table.race().actor().is_none() && elsewhere.any(|seat| can(seat).contains(&true))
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
            if let Ok(news) = self.table.hear(self.served(), call) {
                self.tell(&news);
            }
        }
    }

    fn tell(&mut self, news: &News) {
        self.device.hear(self.table.report(self.served(), self.device.heard(), news));
        if self.device.is_one_of_several() && !news.is_replay() {
            self.outgoing.append(news);
        }
    }

    /// The tutorial's dice throw themselves.
    pub fn follow(&mut self, mut habits: Habits, is_large: bool) {
        habits.auto_throw |= self.device.is_tutorial();
        let room = Room { is_large, is_in_plain_sight: self.is_in_plain_sight };
        self.device.follow(Preferences { habits, room });
        if self.table.set_habits(self.served(), habits) {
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

    /// A daily race and a stage have the same rivals for everybody.
    pub fn can_reseat(&self) -> bool {
        let Record { seed, stage, .. } = self.table.record();
        !self.device.is_tutorial() && seed.is_none() && stage.is_none() && !self.table.race().is_over()
    }

    pub fn reseat(&mut self, reseat: Reseat) {
        self.change(|table| table.reseat(reseat));
    }

    /// A bot thinks only once the device has shown all that came before its turn.
    pub fn bots_turn(&self) -> Option<BotsTurn> {
        let Stage::Thinking(seat) = self.device.stage() else { return None };
        let question = self.table.question_to(seat)?.number;
        let player = self.table.record().players().get(seat.index())?;
        Some(BotsTurn { view: self.table.view(seat), level: player.bot?, style: player.style, question })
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
