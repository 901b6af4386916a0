//! The way to the brokers: which ones to use, asking before the first contact, and whether they are reached.

use super::scene::Connection;
use crate::app::context::Context;
use crate::app::platform::Alarm;
use crate::app::{Effect, Timer};
use crate::awaited::Awaited;
use crate::remote::Site;
use crate::saves::Broker;

/// After so many milliseconds without a broker the page says so. It goes on trying.
const PATIENCE: u32 = 8_000;

pub(super) struct Relay {
    /// `None` until it has been asked for. A guest has it from the invitation.
    site: Option<Awaited<Site>>,
    listens_on: String,
    sends_on: String,
    /// Those that the browser has been told to connect to.
    in_use: Vec<Broker>,
    is_connected: bool,
    is_late: bool,
    is_closed: bool,
    patience: Alarm<()>,
    next_packet: Alarm<(u64, u32)>,
}

impl Relay {
    pub fn new([listens_on, sends_on]: [String; 2], brokers: Option<Vec<Broker>>) -> Self {
        Self {
            site: brokers.map(|brokers| Awaited::Done(Site { brokers, address: None })),
            listens_on,
            sends_on,
            in_use: Vec::new(),
            is_connected: false,
            is_late: false,
            is_closed: false,
            patience: Alarm::new(Timer::Broker),
            next_packet: Alarm::new(Timer::Packet),
        }
    }

    pub fn site(&self) -> Option<&Site> {
        self.site.as_ref()?.done()
    }

    pub fn brokers(&self, cx: &Context) -> Vec<Broker> {
        match cx.saves.settings().relay {
            Some(own) => vec![own],
            None => self.site().map(|site| site.brokers.clone()).unwrap_or_default(),
        }
    }

    /// The brokers that nobody has agreed to yet. One's own needs no asking.
    fn unasked(&self, cx: &Context) -> Vec<Broker> {
        let is_unasked = |broker: &Broker| cx.saves.settings().relay.is_none() && !cx.saves.allows(broker);
        self.brokers(cx).into_iter().filter(is_unasked).collect()
    }

    pub fn allow(&self, cx: &mut Context) {
        cx.saves.allow(&self.unasked(cx));
    }

    pub fn hear_list(&mut self, list: Option<&str>) {
        if self.site.as_ref().is_some_and(Awaited::is_working) {
            self.site = Some(list.and_then(Site::read).map_or(Awaited::Failed, Awaited::Done));
        }
    }

    pub fn hear_connected(&mut self, is_connected: bool) {
        self.is_connected = is_connected && !self.in_use.is_empty();
        self.is_late &= !is_connected;
    }

    pub fn start_anew(&mut self) {
        self.site.take_if(|site| matches!(site, Awaited::Failed));
        self.in_use.clear();
        self.is_connected = false;
        self.is_late = false;
    }

    pub fn ring(&mut self, timer: Timer) {
        self.is_late |= self.patience.has_rung(timer);
        self.next_packet.has_rung(timer);
    }

    /// Connects as far as it may, and returns whether packets can be sent.
    pub fn run(&mut self, cx: &mut Context) -> bool {
        if self.site.is_none() {
            self.site = Some(Awaited::Working(0));
            cx.effects.push(Effect::ListBrokers);
        }
        let wanted = if self.unasked(cx).is_empty() { self.brokers(cx) } else { Vec::new() };
        if wanted != self.in_use {
            let connect = Effect::Connect { brokers: wanted.clone(), topic: self.listens_on.clone() };
            cx.effects.push(if wanted.is_empty() { Effect::Disconnect } else { connect });
            self.in_use = wanted;
            self.is_connected = false;
            self.is_late = false;
        }
        let is_trying = !self.in_use.is_empty() && !self.is_connected && !self.is_late;
        self.patience.follow(is_trying.then_some(()), PATIENCE, &mut cx.effects);
        self.is_connected
    }

    pub fn publish(&self, packets: impl IntoIterator<Item = Vec<u8>>, cx: &mut Context) {
        let publish = |packet| Effect::Publish { topic: self.sends_on.clone(), packet };
        cx.effects.extend(packets.into_iter().filter(|_| self.is_connected).map(publish));
    }

    /// Has the app woken so many milliseconds from now. `sent_at` tells one wait from the next.
    pub fn wake_after(&mut self, (sent_at, milliseconds): (u64, u32), cx: &mut Context) {
        self.next_packet.follow(Some((sent_at, milliseconds)), milliseconds, &mut cx.effects);
    }

    pub fn close(&mut self, cx: &mut Context) {
        if !self.is_closed {
            self.is_closed = true;
            cx.effects.push(Effect::Disconnect);
            self.patience.follow(None, 0, &mut cx.effects);
            self.next_packet.follow(None, 0, &mut cx.effects);
        }
    }

    pub fn connection(&self, cx: &Context) -> Connection {
        let unasked = self.unasked(cx);
        if self.is_connected {
            Connection::Connected
        } else if !unasked.is_empty() {
            Connection::Asks(unasked)
        } else if self.is_late {
            Connection::Unreachable(self.in_use.clone())
        } else if self.in_use.is_empty() && matches!(self.site, Some(Awaited::Failed)) {
            Connection::NoBroker
        } else {
            Connection::Connecting
        }
    }
}
