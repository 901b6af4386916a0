//! Whole games over a network that drops, delays, repeats and reorders, with devices that sleep and restart.

use rayon::prelude::*;

use super::network::{HOST, Network, Weather};
use super::secrecy::keepers;
use super::*;
use crate::app::tests::chaos::any_intent;
use crate::remote::Assignee;
use crate::rules::{Island, Options, Replay, Seat, Track};
use crate::saves::Speed;
use crate::table::{Call, Response};

const STORM: Weather = Weather { least_delay: 20, most_delay: 1_200, drops: 12, repeats: 12 };

#[test]
fn games_in_a_storm_leak_nothing_double_nothing_and_end_alike_everywhere() {
    games(0..6);
}

#[test]
#[ignore = "takes minutes; run it with --ignored"]
fn many_games_in_a_storm_do_so_too() {
    games(6..200);
}

fn games(seeds: std::ops::Range<u64>) {
    let mishaps: Vec<_> = seeds.into_par_iter().map(|seed| Voyage::new(seed).run()).collect();
    for (kind, name) in MISHAPS.into_iter().enumerate() {
        assert!(mishaps.iter().map(|counts| counts[kind]).sum::<usize>() >= mishaps.len(), "too few: {name}");
    }
}

const MISHAPS: [&str; 7] = [
    "a host's reload",
    "a guest's reload",
    "a broker's restart",
    "a lock",
    "a recording",
    "a stand-in",
    "an undo",
];

struct Voyage {
    seed: u64,
    network: Network,
    /// Guest N has the seat at N - 1. The last guest only watches.
    seats: Vec<Seat>,
    /// The steps that guests have chosen, and that the record does not have yet.
    chosen: Vec<(Seat, Step)>,
    /// The host's, as they were last checked.
    steps: Vec<Step>,
    mishaps: [usize; MISHAPS.len()],
}

impl Voyage {
    fn new(seed: u64) -> Self {
        let (people, bots) = [(2, 0), (3, 1), (6, 0)][seed as usize % 3];
        let options =
            Options { track: Track::printed(Island::named("tortuga").unwrap()), ..Options::default() };
        let mut game = Record::new(new_game(people, bots).players().to_vec(), options).unwrap();
        game.seating = Seating::Devices;
        let mut network = Network::racing(&game, seed);
        network.invite();
        network.tab(HOST).tap(Intent::Set(Setting::Speed([Speed::Fast, Speed::Instant][seed as usize % 2])));
        network.tab(1).tap(Intent::Set(Setting::AskSplit(true)));
        network.weather = STORM;
        let (seats, steps) = (game.people().iter().collect(), network.record().steps.clone());
        Self { seed, network, seats, chosen: Vec::new(), steps, mishaps: Default::default() }
    }

    fn run(mut self) -> [usize; MISHAPS.len()] {
        for _ in 0..100_000 {
            if self.network.have_all_the_scores() {
                self.check_that_all_agree();
                return self.mishaps;
            }
            if !self.network.record().game().race().is_over() {
                self.disturb();
            }
            self.recover();
            for index in 1..self.network.gadgets.len() {
                self.play(index);
            }
            self.network.tick(200);
            self.check_moves();
            self.check_secrets();
        }
        panic!("seed {}: the table waits for ever", self.seed);
    }

    fn disturb(&mut self) {
        let network = &mut self.network;
        let guest = network.rng.random_range(1..network.gadgets.len());
        let kind = network.rng.random_range(0..600);
        match kind {
            0 => network.reload(HOST),
            1 => network.reload(guest),
            2 => network.is_broker_up = false,
            3 => {
                network.gadgets[guest].is_cut_off = true;
                network.tab(guest).send(Message::Visible(false));
            }
            4 => {
                for _ in 0..20 {
                    let (topic, packet) = network.traffic.choose(&mut network.rng).unwrap().clone();
                    network.publish(topic, packet);
                }
            }
            5 => {
                let seat = *self.seats.choose(&mut network.rng).unwrap();
                network.tab(HOST).tap(RemoteIntent::Assign(seat, Assignee::Bot(Level::Deckhand)));
            }
            _ => return,
        }
        self.mishaps[kind] += 1;
    }

    fn recover(&mut self) {
        let network = &mut self.network;
        if !network.rng.random_ratio(1, 15) {
            return;
        }
        network.is_broker_up = true;
        for (index, gadget) in network.gadgets.iter_mut().enumerate().skip(1) {
            if gadget.tab.app.cx.platform.is_hidden {
                gadget.tab.send(Message::Visible(true));
            }
            let is_stood_in_for = gadget.tab.scene().play().is_some_and(|play| play.people.is_empty());
            if let Some(&seat) = self.seats.get(index - 1).filter(|_| is_stood_in_for) {
                gadget.tab.tap(RemoteIntent::Sit(seat));
            }
        }
    }

    /// One tap: mostly a sensible one, and sometimes any that can be made at the table.
    fn play(&mut self, index: usize) {
        let network = &mut self.network;
        if network.gadgets[index].tab.app.cx.platform.is_hidden {
            return;
        }
        let can_undo = network.tab(index).scene().play().is_some_and(|play| play.can_undo);
        let intent = if can_undo && network.rng.random_ratio(1, 12) {
            self.mishaps[6] += 1;
            Some(Tap::TakeBack(TakeBack::Answer).into())
        } else if network.rng.random_ratio(1, 10) {
            let any = any_intent(&network.gadgets[index].tab, &mut network.rng);
            Some(any)
                .filter(|intent| matches!(intent, Intent::Play(_) | Intent::ToggleHint | Intent::Point(_)))
        } else {
            network.next_tap(index)
        };
        let Some(intent) = intent else { return };
        let tab = network.tab(index);
        let before = tab.app.remote.calls_under_way();
        tab.tap_at(intent.clone(), None);
        // A double tap.
        tab.tap_at(intent, None);
        for call in tab.app.remote.calls_under_way().into_iter().filter(|call| !before.contains(call)) {
            if let Call::Answer(answer) = call
                && let Response::Plan(plan) = answer.response
            {
                self.chosen.extend(plan.steps().map(|step| (answer.seat, step)));
            }
        }
    }

    /// Each new choice of a guest's seat uses up one that its guest has made.
    fn check_moves(&mut self) {
        let record = self.network.record();
        let known = self.steps.iter().zip(&record.steps).take_while(|(one, other)| one == other).count();
        if known < record.steps.len() {
            for (game, step) in Replay::new(record.start(), &record.steps).positions().skip(known) {
                let Some(seat) = game.race().actor() else { continue };
                let used = self.chosen.iter().position(|&chosen| chosen == (seat, step));
                let used = used.map(|index| self.chosen.remove(index));
                let makes_itself = game.race().forced_step().is_some() || matches!(step, Step::Pay(_));
                let is_a_bots = !record.people().contains(seat)
                    || record
                        .changes
                        .iter()
                        .any(|&(after, change)| after >= known && change.seat() == Some(seat));
                assert!(
                    used.is_some() || makes_itself || is_a_bots,
                    "seed {}: {step:?} of {seat:?}",
                    self.seed
                );
            }
        }
        self.steps.clone_from(&record.steps);
    }

    fn check_secrets(&self) {
        for (index, gadget) in self.network.gadgets.iter().enumerate() {
            let own = index.checked_sub(1).and_then(|index| self.seats.get(index)).copied();
            let may_know =
                |event| keepers(event).is_none_or(|seats| seats.iter().any(|&seat| Some(seat) == own));
            if let Some(update) = gadget.tab.app.remote.latest_update() {
                let report = &update.report;
                assert!(report.seats.iter().all(|seat| Some(seat.view.seat()) == own));
                assert!(report.frames.iter().all(|frame| may_know(frame.event)));
                assert!(report.log.entries().iter().all(|entry| entry.event().and_then(keepers).is_none()));
                assert!(update.finished.is_none() || report.state.race.is_over());
            }
            if let Some(play) = gadget.tab.scene().play() {
                assert!(play.secrets.is_none_or(|secrets| Some(secrets.seat) == own));
                assert!(play.board.offer.as_ref().is_none_or(|offer| Some(offer.seat) == own));
                assert!(play.board.event().is_none_or(may_know));
                assert!(play.board.open_cards.iter().all(Option::is_none));
            }
        }
    }

    fn check_that_all_agree(&self) {
        for (index, gadget) in self.network.gadgets.iter().enumerate() {
            assert_eq!(gadget.tab.record().steps, self.network.record().steps, "seed {}", self.seed);
            let has_played = index <= self.seats.len();
            let logged = gadget.tab.app.cx.keeper.logbook.race(crate::logbook::key_of(self.network.record()));
            assert_eq!(logged.is_some(), has_played, "seed {}, device {index}", self.seed);
        }
    }
}
