//! The whole app, with a test for its browser and its clock.

mod backups;
mod browser;
mod campaign;
mod chaos;
mod copies;
mod daily;
mod ending;
mod fingers;
mod flat;
mod hints;
mod home;
mod learning;
mod lessons;
mod logbook;
mod phones;
mod platform;
mod playing;
mod reviewing;
mod rivals;
mod saving;
mod seating;
mod secrecy;
mod waters;

use browser::Tab;
use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use crate::app::scene::{Board, HomeScene, PlayScene, ReviewScene, Scores, ScreenScene, Station, Task};
use crate::bots::Seeded;
use crate::record::{self, Level, Player, Seating};
use crate::rules::tests::{seat, seeded};
use crate::rules::{Card, Step};
use crate::saves::tests::Disk;
use crate::seat::tests::fault;
use crate::seat::{Amend, Pick};
use crate::text::Text;

fn new_game(people: usize, bots: usize) -> Record {
    let bot = Player { bot: Some(Level::Mate), ..Player::default() };
    Record::new([vec![Player::default(); people], vec![bot; bots]].concat(), Default::default()).unwrap()
}

fn seated(seating: Seating, people: usize, bots: usize) -> Record {
    let mut record = new_game(people, bots);
    record.seating = seating;
    record
}

fn disk_with(record: &Record) -> Disk {
    Disk::holding([("jamaica.game", record.to_json())])
}

/// `json` has the texts by their keys.
fn disk_of(json: &str) -> Disk {
    Disk::holding(serde_json::from_str::<std::collections::BTreeMap<String, String>>(json).unwrap())
}

/// Goes on with `record`, up to the first question for a person.
fn sit_down(record: &Record) -> Tab {
    let mut tab = Tab::open(&disk_with(record), 1);
    tab.tap(Intent::OpenGame(Slot::InProgress)).until_asked();
    tab
}

fn card(name: &str) -> Amend {
    Amend::Select(Pick::Step(Step::Play(Card::named(name).unwrap())))
}

/// What moves a game on.
enum Nudge {
    Tap(Intent),
    Ring(Timer),
    Worker,
}

/// The next of the three taps that choose at a station: open the hand, select, confirm.
fn next_at(station: &Station, rng: &mut Seeded) -> StationTap {
    match &station.peek {
        Some(hand) if hand.can_confirm => StationTap::Confirm,
        Some(hand) if hand.stays_open => StationTap::Select(rng.random_range(0..hand.cards.len())),
        _ => StationTap::Toggle,
    }
}

impl Tab {
    fn at(&mut self, index: usize, tap: StationTap) -> &mut Self {
        self.tap(Tap::Station(seat(index), tap))
    }

    fn page_on_show(&self) -> Option<Page> {
        Some(match self.scene().screen? {
            ScreenScene::Home(home) if home.shows_campaign => Page::Campaign,
            ScreenScene::Home(_) => Page::Home,
            ScreenScene::Lobby if self.scene().guest().is_some() => Page::Door,
            ScreenScene::Lobby => Page::Lobby,
            ScreenScene::Play(_) => Page::Play,
            ScreenScene::Results(_) => Page::Results,
            ScreenScene::Review(_) => Page::Review,
        })
    }

    fn home(&self) -> HomeScene {
        self.scene().home().unwrap().clone()
    }

    fn play(&self) -> PlayScene {
        self.scene().play().unwrap().clone()
    }

    fn board(&self) -> Board {
        self.scene().board().unwrap().clone()
    }

    fn scores(&self) -> Scores {
        self.scene().scores().unwrap().clone()
    }

    fn review(&self) -> ReviewScene {
        self.scene().review().unwrap().clone()
    }

    fn seating(&self) -> Seating {
        self.scene().company.unwrap().seating
    }

    fn stage(&self) -> Stage {
        self.app.screen.device().unwrap().stage()
    }

    fn prompt(&self) -> String {
        let prompt = self.play().prompt;
        format!("{} | {}", prompt.line, prompt.more)
    }

    fn panel(&self) -> Option<Panel> {
        self.scene().panel.map(|(_, panel)| panel)
    }

    fn log(&self) -> Vec<String> {
        let crew = self.scene().company.unwrap().crew;
        let log = self.app.screen.device().unwrap().log();
        log.iter().map(|&entry| Text::english().entry(entry, &crew)).collect()
    }

    /// The names of the options, as a screen reader hears them.
    fn options(&self) -> Vec<String> {
        let board = self.board();
        let offer = board.offer.unwrap();
        offer
            .choices
            .iter()
            .map(|choice| Text::english().pick(choice.pick, &offer.race, &board.crew))
            .collect()
    }

    fn select(&mut self, name: &str) -> &mut Self {
        let index = self.options().iter().position(|option| option.contains(name));
        let pick = self.scene().offer().unwrap().choices
            [index.unwrap_or_else(|| panic!("{:?}", self.options()))]
        .pick;
        self.tap(Amend::Select(pick))
    }

    fn until_asked(&mut self) -> &mut Self {
        while self.stage().is_busy() {
            self.step_on(&mut seeded(0));
        }
        self
    }

    /// The input that a patient table would give next, by the scene and the running timers alone.
    fn nudge(&self, rng: &mut Seeded) -> Option<Nudge> {
        let scene = self.scene();
        let tap = |tap: Tap| Some(Nudge::Tap(tap.into()));
        if scene.panel.is_some() {
            return Some(Nudge::Tap(Intent::ClosePanel));
        }
        if scene.results().is_some() {
            return match scene.tally() {
                Some(Tally { turner: None, .. }) => {
                    self.running(|timer| timer == Timer::Count).map(Nudge::Ring)
                }
                _ if scene.guards_choices => {
                    self.running(|timer| matches!(timer, Timer::Guard(_))).map(Nudge::Ring)
                }
                Some(_) => Some(Nudge::Tap(Intent::TurnOver)),
                None => Some(Nudge::Tap(Intent::Rematch)),
            };
        }
        if let Some(ScreenScene::Lobby) = scene.screen {
            return Some(Nudge::Tap(Intent::ReseatAnyway(record::Reseat::Seating(Seating::Pass))));
        }
        let Some(play) = scene.play() else { return Some(Nudge::Tap(Intent::StartGame)) };
        match (play.stage, scene.offer()) {
            _ if play.intro.is_some() => Some(Nudge::Tap(Intent::Intro(usize::MAX))),
            _ if play.is_paused => Some(Nudge::Tap(Intent::TogglePause)),
            _ if scene.notices.waits_for_bot => Some(Nudge::Tap(Intent::Retry)),
            (Stage::Showing, _) => self.running(|timer| timer == Timer::Frame).map(Nudge::Ring),
            (Stage::Thinking(_), _) if !self.worker.is_empty() => Some(Nudge::Worker),
            (Stage::Thinking(_), _) => self.running(|timer| timer == Timer::Worker).map(Nudge::Ring),
            _ if scene.guards_choices => {
                self.running(|timer| matches!(timer, Timer::Guard(_))).map(Nudge::Ring)
            }
            (_, Some(offer)) if offer.is_ready() => tap(Tap::Confirm),
            (_, Some(offer)) if offer.selected.is_some() && offer.can_swap() => {
                tap(Tap::Amend(Amend::SwapDice))
            }
            (_, Some(offer)) => {
                let allowed: Vec<_> =
                    offer.choices.iter().filter(|choice| offer.allows(choice.pick)).collect();
                tap(allowed.choose(rng).map_or(Tap::Hide, |choice| Tap::Amend(Amend::Select(choice.pick))))
            }
            (Stage::Throw(_), _) => tap(Tap::Throw),
            (Stage::Laying(_), _) => tap(Tap::Confirm),
            (Stage::Cursing(_), _) if rng.random_ratio(1, 3) => tap(Tap::Hide),
            (Stage::Choosing | Stage::Cursing(_), _) => {
                match play.stations.iter().find(|station| play.waited_for.contains(station.seat)) {
                    Some(station) => tap(Tap::Station(station.seat, next_at(station, rng))),
                    None => self.running(|timer| timer == Timer::Seal).map(Nudge::Ring),
                }
            }
            (Stage::Handover(..), _) => tap(Tap::Take),
            (Stage::Gather | Stage::Note, _) => tap(Tap::GoOn),
            (Stage::Private(..), _) => tap(Tap::Hide),
            (Stage::Over, _) => Some(Nudge::Tap(Intent::Rematch)),
            (Stage::Public(_) | Stage::Waiting | Stage::Sending | Stage::Full, _) => None,
        }
    }

    fn step_on(&mut self, rng: &mut Seeded) {
        match self.nudge(rng).expect("something moves the game on") {
            Nudge::Tap(intent) => self.tap_at(intent, None),
            Nudge::Ring(timer) => self.ring(timer),
            Nudge::Worker => {
                let message = self.workers_next().unwrap();
                self.send(message);
            }
        }
    }

    /// Up to the final scores, or to their count if that comes first.
    fn play_out(&mut self) -> &mut Self {
        self.play_steps(record::MAX_STEPS)
    }

    fn play_steps(&mut self, more: usize) -> &mut Self {
        let (goal, mut rng) = (self.record().steps.len() + more, seeded(more as u64));
        while self.record().steps.len() < goal && self.stage() != Stage::Over {
            self.step_on(&mut rng);
        }
        self
    }
}
