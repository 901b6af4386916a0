//! Several devices and a broker between them, on one clock. The first device is the host.

use super::*;
use crate::app::scene::{GuestScene, HostScene};
use crate::rules::Seat;

pub const HOST: usize = 0;
pub const SITE_LIST: &str = r#"{"brokers": ["/mqtt"]}"#;

/// How packets fare. The chances are in percent.
#[derive(Clone, Copy)]
pub struct Weather {
    pub least_delay: u64,
    pub most_delay: u64,
    pub drops: u32,
    pub repeats: u32,
}

/// A public broker on a good day.
pub const CALM: Weather = Weather { least_delay: 350, most_delay: 350, drops: 0, repeats: 0 };

pub struct Gadget {
    pub tab: Tab,
    pub disk: Disk,
    /// As the address bar has it.
    pub address: String,
    pub listens_on: Option<String>,
    pub is_connected: bool,
    /// Its socket is dead, and it does not know.
    pub is_cut_off: bool,
    /// How many of its effects have been carried out.
    handled: usize,
}

pub struct Network {
    pub gadgets: Vec<Gadget>,
    pub weather: Weather,
    pub is_broker_up: bool,
    pub list: Option<&'static str>,
    pub now: u64,
    /// All that has been published, each with its topic.
    pub traffic: Vec<(String, Vec<u8>)>,
    /// Each with when it arrives, and at which device.
    under_way: Vec<(u64, usize, Vec<u8>)>,
    pub rng: Seeded,
}

impl Network {
    /// A host that has opened `game`, and nobody else.
    pub fn hosting(game: &Record, seed: u64) -> Self {
        let mut network = Self {
            gadgets: Vec::new(),
            weather: CALM,
            is_broker_up: true,
            list: Some(SITE_LIST),
            now: 1_800_000_000_000,
            traffic: Vec::new(),
            under_way: Vec::new(),
            rng: seeded(seed),
        };
        network.add(disk_with(game), browser::ADDRESS);
        network.tab(HOST).tap(Intent::OpenGame(Slot::InProgress));
        network
    }

    /// A race that has begun, with a guest in each person's seat. Guest N has seat N - 1.
    pub fn racing(game: &Record, seed: u64) -> Self {
        let mut network = Self::hosting(game, seed);
        for seat in game.people().iter() {
            let guest = network.invite();
            network.tab(guest).tap(RemoteIntent::Sit(seat));
            network.wait(2_000);
        }
        network.tab(HOST).tap(RemoteIntent::Begin);
        network.wait(1_000);
        network
    }

    pub fn add(&mut self, disk: Disk, address: &str) -> usize {
        let gadget = self.start(disk, address);
        self.gadgets.push(gadget);
        self.gadgets.len() - 1
    }

    fn start(&mut self, disk: Disk, address: &str) -> Gadget {
        let tab = Tab::open_then(&disk, self.rng.random(), address, self.now);
        let address = address.into();
        Gadget { tab, disk, address, listens_on: None, is_connected: false, is_cut_off: false, handled: 0 }
    }

    pub fn link(&mut self) -> String {
        self.wait(100);
        self.host().link.unwrap().to_string()
    }

    /// A new device follows the invitation, and hears from the host.
    pub fn invite(&mut self) -> usize {
        let link = self.link();
        let guest = self.add(Disk::default(), &link);
        self.wait(2_000);
        guest
    }

    pub fn reload(&mut self, index: usize) {
        let gadget = &mut self.gadgets[index];
        gadget.tab.storage.flush();
        let (disk, address) = (gadget.disk.clone(), gadget.address.clone());
        self.gadgets[index] = self.start(disk, &address);
    }

    pub fn tab(&mut self, index: usize) -> &mut Tab {
        &mut self.gadgets[index].tab
    }

    pub fn host(&self) -> HostScene {
        self.gadgets[HOST].tab.scene().host().unwrap().clone()
    }

    pub fn guest(&self, index: usize) -> GuestScene {
        self.gadgets[index].tab.scene().guest().unwrap().clone()
    }

    pub fn record(&self) -> &Record {
        self.gadgets[HOST].tab.record()
    }

    /// The seat whose secrets the host last sent this guest.
    pub fn seat_sent_to(&self, index: usize) -> Option<Seat> {
        Some(self.gadgets[index].tab.app.remote.latest_update()?.report.seats.first()?.view.seat())
    }

    pub fn wait(&mut self, milliseconds: u64) {
        for _ in 0..milliseconds.div_ceil(50) {
            self.tick(50);
        }
    }

    pub fn tick(&mut self, milliseconds: u64) {
        self.carry_out();
        self.now += milliseconds;
        for gadget in &mut self.gadgets {
            gadget.tab.wait(self.now - gadget.tab.now);
            gadget.tab.let_worker_answer();
        }
        self.under_way.sort_by_key(|&(due, ..)| due);
        let arrived = self.under_way.partition_point(|&(due, ..)| due <= self.now);
        for (_, index, packet) in self.under_way.drain(..arrived) {
            let gadget = &mut self.gadgets[index];
            if gadget.is_connected && !gadget.is_cut_off {
                gadget.tab.send(Message::Packet(packet));
            }
        }
        self.carry_out();
    }

    fn carry_out(&mut self) {
        for index in 0..self.gadgets.len() {
            while let Some(effect) = self.next_effect(index) {
                let gadget = &mut self.gadgets[index];
                match effect {
                    Effect::ListBrokers => gadget.tab.send(Message::Brokers(self.list.map(str::to_owned))),
                    Effect::Connect { topic, .. } => {
                        (gadget.listens_on, gadget.is_connected, gadget.is_cut_off) =
                            (Some(topic), false, false);
                    }
                    Effect::Disconnect => (gadget.listens_on, gadget.is_connected) = (None, false),
                    Effect::ReplaceAddress(address) => gadget.address = address,
                    Effect::Publish { topic, packet } if gadget.is_connected && !gadget.is_cut_off => {
                        self.publish(topic, packet);
                    }
                    _ => {}
                }
            }
        }
    }

    /// A socket opens or closes once the effects before it are done.
    fn next_effect(&mut self, index: usize) -> Option<Effect> {
        let gadget = &mut self.gadgets[index];
        let can_connect = gadget.listens_on.is_some() && self.is_broker_up;
        if gadget.handled == gadget.tab.effects.len() && gadget.is_connected != can_connect {
            gadget.is_connected = can_connect;
            gadget.tab.send(Message::Connected(can_connect));
        }
        let effect = gadget.tab.effects.get(gadget.handled)?.clone();
        gadget.handled += 1;
        Some(effect)
    }

    pub fn publish(&mut self, topic: String, packet: Vec<u8>) {
        let Weather { least_delay, most_delay, drops, repeats } = self.weather;
        for (index, gadget) in self.gadgets.iter().enumerate() {
            if gadget.listens_on.as_ref() == Some(&topic) && !self.rng.random_ratio(drops, 100) {
                for _ in 0..=usize::from(self.rng.random_ratio(repeats, 100)) {
                    let due = self.now + self.rng.random_range(least_delay..=most_delay);
                    self.under_way.push((due, index, packet.clone()));
                }
            }
        }
        self.traffic.push((topic, packet));
    }

    /// The tap that a person at this device would make next, if they are asked anything.
    pub fn next_tap(&mut self, index: usize) -> Option<Intent> {
        let tab = &self.gadgets[index].tab;
        let is_asked = tab.scene().play().is_some() || tab.scene().tally().is_some();
        match tab.nudge(&mut self.rng).filter(|_| is_asked)? {
            Nudge::Tap(intent) => Some(intent).filter(|intent| *intent != Intent::Rematch),
            Nudge::Ring(_) | Nudge::Worker => None,
        }
    }

    /// Everybody plays, until `is_done`.
    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..100_000 {
            if is_done(self) {
                return;
            }
            for index in 0..self.gadgets.len() {
                if let Some(intent) = self.next_tap(index) {
                    self.tab(index).tap_at(intent, None);
                }
            }
            self.tick(200);
        }
        panic!("the table waits for ever");
    }

    pub fn have_all_the_scores(&self) -> bool {
        self.gadgets.iter().all(|gadget| gadget.tab.scene().scores().is_some())
    }
}
