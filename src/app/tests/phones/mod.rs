//! A table of several devices, one promise at a time.

mod brokers;
mod chaos;
mod hostile_host;
mod mishaps;
mod network;
mod playing;
mod seats;
mod secrets;

use network::{HOST, Network};

use super::*;
use crate::app::scene::{Activity, Connection};
use crate::record::{Change, Fault, Reseat};
use crate::remote::{Assignee, Contact, Farewell, Sitter};
use crate::rules::{Awaiting, Seats};
use crate::saves::{Broker, Speed, Store};

fn phones(people: usize, bots: usize) -> Record {
    seated(Seating::Devices, people, bots)
}

/// A race of so many guests, who are all being asked for a card.
fn choosing(people: usize) -> Network {
    let mut game = crate::rules::tests::random_game(1);
    let mut seed = 1;
    while game.players().len() != people {
        seed += 1;
        game = crate::rules::tests::random_game(seed);
    }
    game.truncate(game.steps.iter().position(|step| matches!(step, Step::Play(_))).unwrap());
    game.seating = Seating::Devices;
    Network::racing(&game, 1)
}

impl Network {
    /// The guest that has this place in the order of play.
    fn in_turn(&self, place: usize) -> usize {
        1 + self.record().game().race().turn_order().nth(place).unwrap().index()
    }

    fn play_a_card(&mut self, guest: usize) -> Card {
        let pick = self.tab(guest).scene().offer().unwrap().choices[0].pick;
        self.tab(guest).tap(Amend::Select(pick)).tap(Tap::Confirm);
        let Pick::Step(Step::Play(card)) = pick else { panic!("no card") };
        card
    }

    fn sitters(&self) -> Vec<Sitter> {
        self.gadgets[HOST].tab.scene().remote.unwrap().seats.iter().map(|status| status.sitter).collect()
    }

    fn connection(&self, index: usize) -> Connection {
        self.gadgets[index].tab.scene().remote.unwrap().connection
    }

    fn has_contacted_a_broker(&self, index: usize) -> bool {
        self.gadgets[index].tab.effects.iter().any(|effect| matches!(effect, Effect::Connect { .. }))
    }

    fn is_whole(&self) -> bool {
        let is_in_touch =
            |guest| self.guest(guest).contact == Contact::InTouch && self.seat_sent_to(guest).is_some();
        let is_playing = self.gadgets.iter().all(|gadget| gadget.tab.page_on_show() == Some(Page::Play));
        let deserted = self.gadgets[HOST].tab.scene().remote.unwrap().deserted();
        is_playing && (1..self.gadgets.len()).all(is_in_touch) && deserted.is_empty()
    }
}
