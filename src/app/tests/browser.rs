//! A browser for the app to run in: a clock, timers, a worker, history, and storage that tabs share.

use std::collections::VecDeque;

use rand::RngExt;

use crate::app::scene::Scene;
use crate::app::{App, Display, Effect, HistoryEntry, Input, Intent, Message, Point, StationTap, Tap, Timer};
use crate::bots::{Seeded, deckhand};
use crate::daily::Finish;
use crate::record::{self, Record};
use crate::request::{BUILD, Reply, Request, decode, encode, serve};
use crate::rules::tests::seeded;
use crate::rules::{Seat, Seats};
use crate::saves::tests::{Disk, Storage};
use crate::saves::{Snapshot, Store, carry_out};

pub const ADDRESS: &str = "https://example.org/jamaica/";

pub struct Tab {
    pub app: App,
    pub storage: Storage,
    pub now: u64,
    /// How many minutes its clock is ahead of UTC.
    pub zone: i32,
    /// Each with the time at which it rings.
    pub timers: Vec<(Timer, u64)>,
    /// What the worker has been sent and has not answered. `None` is its start.
    pub worker: VecDeque<Option<Vec<u8>>>,
    pub depth: u8,
    /// The people who have a finger on their pad.
    fingers: Seats,
    /// The people who have opened their hand with a tap, since it was last seen closed.
    openers: Seats,
    /// Every effect so far, but for those on the storage.
    pub effects: Vec<Effect>,
    rng: Seeded,
    keys: Seeded,
}

impl Tab {
    pub fn open(disk: &Disk, seed: u64) -> Self {
        Self::open_at(disk, seed, ADDRESS)
    }

    pub fn open_at(disk: &Disk, seed: u64, address: &str) -> Self {
        Self::open_then(disk, seed, address, 1_800_000_000_000)
    }

    pub fn open_then(disk: &Disk, seed: u64, address: &str, now: u64) -> Self {
        let (timers, worker, effects) = Default::default();
        let (app, storage, rng) = (App::default(), Storage::on(disk), seeded(seed));
        let (fingers, openers) = (Seats::NONE, Seats::NONE);
        let mut tab = Self {
            app,
            storage,
            now,
            zone: 0,
            timers,
            worker,
            depth: 0,
            fingers,
            openers,
            effects,
            rng,
            keys: seeded(!seed),
        };
        let entry = HistoryEntry { address: address.into(), depth: 0 };
        tab.send(Message::Loaded {
            stored: Snapshot::of(&tab.storage),
            languages: vec!["en".into()],
            entry,
            shell: Default::default(),
        });
        tab.send(Message::Display(Display { is_large: true, is_touched: false }));
        tab
    }

    /// As the page's loop does it.
    pub fn send(&mut self, message: Message) {
        self.watch_hands(&message);
        let mut inbox = VecDeque::from([message]);
        for _ in 0..100 {
            let Some(message) = inbox.pop_front() else { return };
            for effect in self.app.handle(Input {
                message,
                time: self.now,
                zone: self.zone,
                entropy: self.rng.random(),
                key_entropy: self.keys.random(),
            }) {
                inbox.extend(self.carry_out(effect));
            }
        }
        panic!("the app does not come to rest");
    }

    fn watch_hands(&mut self, message: &Message) {
        let device = self.app.screen.sitting().map(|sitting| sitting.device());
        let is_open = |&seat: &Seat| device.and_then(|device| device.screen(seat)?.open_hand).is_some();
        self.openers = self.openers.iter().filter(is_open).collect();
        match *message {
            Message::Tap { intent: Intent::Play(Tap::Station(seat, tap)), .. } => match tap {
                StationTap::Glance => self.fingers = self.fingers.with(seat),
                StationTap::Lift => self.fingers = self.fingers.without(seat),
                StationTap::Toggle | StationTap::Hint => self.openers = self.openers.with(seat),
                _ => {}
            },
            Message::TouchesLost => self.fingers = Seats::NONE,
            Message::Visible(false) => (self.fingers, self.openers) = (Seats::NONE, Seats::NONE),
            _ => {}
        }
    }

    /// The people who have asked to see their hand at their station.
    pub fn lookers(&self) -> Seats {
        self.fingers.iter().chain(self.openers.iter()).collect()
    }

    fn carry_out(&mut self, effect: Effect) -> Option<Message> {
        match &effect {
            Effect::Store(writes) => {
                return Some(Message::Stored(carry_out(writes.clone(), &mut self.storage)));
            }
            Effect::ReadStorage => return Some(Message::StorageRead(Snapshot::of(&self.storage))),
            Effect::StartTimer(timer, wait) => {
                self.timers.retain(|(other, _)| other != timer);
                self.timers.push((*timer, self.now + u64::from(*wait)));
            }
            Effect::StopTimer(timer) => self.timers.retain(|(other, _)| other != timer),
            Effect::StartWorker => self.worker.push_back(None),
            Effect::PostToWorker(bytes) => self.worker.push_back(Some(bytes.clone())),
            Effect::StopWorker => self.worker.clear(),
            Effect::PushHistory(depth) => self.depth = *depth,
            Effect::TrimHistory(entries) => self.depth -= entries,
            _ => {}
        }
        self.effects.push(effect);
        None
    }

    pub fn scene(&self) -> Scene {
        self.app.scene()
    }

    pub fn tap_at(&mut self, intent: impl Into<Intent>, at: Option<Point>) {
        self.send(Message::Tap { intent: intent.into(), at });
    }

    /// A considered tap: the guard has had its time.
    pub fn tap(&mut self, intent: impl Into<Intent>) -> &mut Self {
        while let Some(timer) = self.running(|timer| matches!(timer, Timer::Guard(_))) {
            self.ring(timer);
        }
        self.tap_at(intent, None);
        self
    }

    pub fn running(&self, test: impl Fn(Timer) -> bool) -> Option<Timer> {
        self.timers.iter().map(|&(timer, _)| timer).find(|&timer| test(timer))
    }

    pub fn ring(&mut self, timer: Timer) {
        self.timers.retain(|(other, _)| *other != timer);
        self.send(Message::Timer(timer));
    }

    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + milliseconds;
        while let Some(&(timer, due)) =
            self.timers.iter().filter(|(_, due)| *due <= end).min_by_key(|(_, due)| due)
        {
            self.now = self.now.max(due);
            self.ring(timer);
        }
        self.now = end;
    }

    pub fn go_back(&mut self) {
        self.depth = self.depth.saturating_sub(1);
        self.follow(ADDRESS, self.depth);
    }

    pub fn follow(&mut self, address: &str, depth: u8) {
        self.depth = depth;
        self.send(Message::Navigated(HistoryEntry { address: address.into(), depth }));
    }

    /// What the worker would say next. It thinks less than the real one.
    pub fn workers_next(&mut self) -> Option<Message> {
        let Some(bytes) = self.worker.pop_front()? else { return Some(Message::WorkerReady(BUILD.into())) };
        let (number, request) = decode::<(u32, Request)>(&bytes).unwrap();
        let reply = std::cell::RefCell::new(Reply::Failed);
        match request {
            Request::Choose { view, seed, .. } => {
                *reply.borrow_mut() = Reply::Step(deckhand(&view, seed).unwrap())
            }
            Request::Par { .. } => *reply.borrow_mut() = Reply::Par(Finish { score: 30, rank: 1 }),
            _ => request.run(1, |last| *reply.borrow_mut() = last),
        }
        let reply = reply.into_inner();
        Some(Message::WorkerReplied(encode(&(number, reply))))
    }

    pub fn let_worker_answer(&mut self) {
        while let Some(message) = self.workers_next() {
            self.send(message);
        }
    }

    /// With the real worker's code, and its whole thought.
    pub fn let_admiral_answer(&mut self) {
        while let Some(next) = self.worker.pop_front() {
            let replies = std::cell::RefCell::new(Vec::new());
            match next {
                Some(bytes) => {
                    serve(&bytes, |reply| replies.borrow_mut().push(Message::WorkerReplied(reply)))
                }
                None => replies.borrow_mut().push(Message::WorkerReady(BUILD.into())),
            }
            replies.take().into_iter().for_each(|reply| self.send(reply));
        }
    }

    /// Writes out what this tab has stored, and hears of what the others have.
    pub fn sync(&mut self) {
        self.storage.flush();
        self.storage.refresh();
        self.send(Message::StorageRead(Snapshot::of(&self.storage)));
    }

    pub fn saved(&self) -> Option<Record> {
        record::read(&self.storage.get("jamaica.game")?).ok()
    }

    /// The record of the game at the table.
    pub fn record(&self) -> &Record {
        self.app.screen.sitting().unwrap().record()
    }
}
