//! All that the page shows at one moment, as plain data. Components see this and nothing else.
//!
//! No game or record is in a scene. While a game is on, the only secrets in it are those of the one seat
//! that may see them now: [`Play::secrets`], a secret [`Offer`] and a hint. With flat seating they are those
//! under a finger, in a [`Peek`], and with open cards those of the people, in [`Board::open_cards`].

mod flat;
mod play;
mod review;

use std::sync::Arc;

pub use flat::{Peek, Peeked, Station, Task};
pub use play::{Activity, Hint, Mood, Note, OwnCards, Play};
pub use review::{Puzzle, Review};

use super::ending::Ending;
use super::pace::minutes;
use super::play::Sitting;
use super::worker::Job;
use super::{App, DailyResult, Frame, Pace, Panel, Point, Problem, Progress, Screen, Shell, Sight, Tally};
use crate::logbook::Sailor;
use crate::record::{Edge, Player, Record, Seating};
use crate::review::{Honour, honours};
use crate::rules::{
    Card, Cards, Event, Island, Options, Outcome, Race, Seat, Seats, Secrets, Spaces, Treasures,
};
use crate::saves::{Language, Settings, Unsaved};
use crate::seat::{Advice, Offer};
use crate::text::{Crew, Text};

pub struct Scene {
    pub text: Text,
    pub settings: Settings,
    /// `None` until the language is here, and the code that draws it.
    pub screen: Option<Screen>,
    /// With a number that tells it from the panel before.
    pub panel: Option<(usize, Panel)>,
    pub shell: Shell,
    pub notices: Notices,
    /// The places that take no tap at the moment, each with a number of its own.
    pub guarded: Vec<(u32, Point)>,
    pub guards_choices: bool,
    pub decoration_moves: bool,
    /// At the game on show, or else at the next one.
    pub sitters: Option<Sitters>,
    pub title: Option<Title>,
    pub board: Option<Board>,
    pub play: Option<Play>,
    /// Until the count is done, in place of the results.
    pub tally: Option<Tally>,
    pub results: Option<Results>,
    pub review: Option<Review>,
}

impl Scene {
    pub fn playing(&self) -> Option<(&Board, &Play)> {
        self.board.as_ref().zip(self.play.as_ref())
    }

    pub fn station(&self, seat: Seat) -> Option<&Station> {
        self.play.as_ref()?.stations.iter().find(|station| station.seat == seat)
    }

    pub fn seating(&self) -> Seating {
        self.sitters.as_ref().map_or_else(Seating::default, |sitters| sitters.seating)
    }

    pub fn offer(&self) -> Option<&Arc<Offer>> {
        self.board.as_ref()?.offer.as_ref()
    }

    /// The hint that `seat` may see now: the one on show, or that under its finger.
    pub fn advice_to(&self, seat: Seat) -> Option<&Arc<Advice>> {
        let peeked = || self.station(seat)?.peek.as_ref()?.hint.as_ref();
        let hint = self.play.as_ref()?.hint.as_ref().or_else(peeked)?;
        hint.advice.done().filter(|advice| advice.view.seat() == seat)
    }

    /// Whether the tutorial's note names this.
    pub fn lights(&self, sight: Sight) -> bool {
        self.play
            .as_ref()
            .and_then(|play| play.note.as_ref())
            .is_some_and(|note| note.sights.contains(&sight))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Notices {
    pub not_saved: bool,
    pub bots_are_simple: bool,
    /// A daily race waits for a bot that is late, or has failed.
    pub waits_for_bot: bool,
    pub update: bool,
    pub can_put_off_update: bool,
    pub missing_language: Option<Language>,
}

#[derive(Clone, PartialEq)]
pub struct Title {
    pub in_progress: Option<Result<Progress, Problem>>,
    pub setup: Setup,
    pub tutorial_is_begun: bool,
    pub is_first_visit: bool,
    /// The logbook's table.
    pub family: Arc<[Sailor]>,
    /// The score in today's race, once that is finished.
    pub daily_score: Option<i32>,
    pub streak: usize,
}

#[derive(Clone, PartialEq)]
pub struct Setup {
    /// With their names as typed.
    pub players: Vec<(Seat, Player)>,
    pub crew: Crew,
    pub options: Options,
    /// Each with about how many minutes these players would take.
    pub islands: Vec<(&'static Island, u32)>,
    pub hints: bool,
    pub has_ghost: bool,
    pub can_add: bool,
    pub can_remove: bool,
}

/// How the people sit.
#[derive(Clone, PartialEq)]
pub struct Sitters {
    pub seating: Seating,
    pub crew: Arc<Crew>,
    pub players: Seats,
    pub edges: Vec<(Seat, Edge)>,
    /// The screen has room for flat seating.
    pub is_large: bool,
    pub can_change: bool,
}

/// What one seat holds.
#[derive(Clone, Copy, PartialEq)]
pub struct OpenCards {
    pub hand: Cards,
    pub chosen: Option<Card>,
    pub stash: Treasures,
}

impl From<&Secrets> for OpenCards {
    fn from(&Secrets { hand, chosen, stash, .. }: &Secrets) -> Self {
        Self { hand, chosen, stash }
    }
}

/// The plaques and the chart, for a game being played or reviewed.
pub struct Board {
    pub crew: Arc<Crew>,
    pub race: Race,
    /// The ship that all eyes are on.
    pub active: Option<Seat>,
    pub frame: Option<Frame>,
    pub offer: Option<Arc<Offer>>,
    /// The spaces that a move is being chosen among.
    pub landings: Spaces,
    pub activities: [Option<Activity>; Seat::MOST],
    /// By seat, the cards that are no secret: the people's with open cards, and all in a review.
    pub open_cards: [Option<OpenCards>; Seat::MOST],
    pub pace: Pace,
    pub zoomed_out: bool,
}

impl Board {
    /// The event on show.
    pub fn event(&self) -> Option<Event> {
        self.frame.as_ref().map(|frame| frame.event)
    }
}

#[derive(Clone, PartialEq)]
pub struct Results {
    pub crew: Arc<Crew>,
    pub outcome: Outcome,
    /// By seat.
    pub honours: Vec<Honour>,
    pub is_tutorial: bool,
    pub daily: Option<DailyResult>,
}

impl App {
    pub fn scene(&self) -> Scene {
        let (text, settings) = (self.languages.text(), self.saves.settings());
        let sitting = self.sitting.as_ref().filter(|_| !self.is_overtaken());
        let crew = sitting.map(|sitting| Arc::new(Crew::new(sitting.session.table().record(), text)));
        let (mut board, mut play, mut results, mut review) = (None, None, None, None);
        match (sitting.zip(crew.clone()), &self.review) {
            (Some((sitting, crew)), Some(state)) => {
                if let Some(scenes) = self.review_scenes(state, crew, sitting.zoomed_out) {
                    (board, play, review) = (Some(scenes.0), scenes.1, Some(scenes.2));
                }
            }
            (Some((sitting, crew)), None) => {
                let (table, is_tutorial) = (sitting.session.table(), sitting.session.is_tutorial());
                let outcome =
                    table.outcome().filter(|_| self.screen == Screen::Results && self.ending.is_none());
                results = outcome.map(|outcome| Results {
                    crew: crew.clone(),
                    outcome,
                    honours: honours(table.record()),
                    is_tutorial,
                    daily: self.daily_result(sitting),
                });
                (board, play) = Some(self.play_scenes(sitting, crew)).unzip();
            }
            (None, _) => {}
        }
        let in_game = self.screen != Screen::Title;
        let notices = Notices {
            not_saved: self.saves.unsaved() == Some(Unsaved::Refused),
            bots_are_simple: sitting.is_some_and(|sitting| sitting.bots_are_simple),
            waits_for_bot: sitting.is_some_and(|sitting| sitting.is_stalled)
                || self.worker.is_late() && matches!(self.worker.job(), Some(Job::OwnMove(_))),
            update: self.host.shell.update && !(in_game && self.host.update_put_off),
            can_put_off_update: in_game,
            missing_language: None,
        };
        let next_game = self.next_game().filter(|_| !in_game);
        let sitters = match sitting.zip(crew) {
            Some((Sitting { session, .. }, crew)) => {
                Some(self.sitters(session.table().record(), session.seating(), crew, session.can_reseat()))
            }
            None => next_game
                .as_ref()
                .map(|game| self.sitters(game, game.seating, Arc::new(Crew::new(game, text)), true)),
        };
        let is_whole = !self.host.shell.is_loading;
        Scene {
            text,
            settings,
            screen: (self.languages.is_ready() && (is_whole || !in_game)).then_some(self.screen),
            panel: self.dialog.panel().filter(|_| is_whole).map(|panel| (self.dialog.number, panel.clone())),
            shell: self.host.shell,
            notices,
            guarded: self.guard.spots().collect(),
            guards_choices: self.guard.guards_choices(),
            decoration_moves: self.host.decoration.moves,
            sitters,
            title: next_game.map(|game| self.title(&game, text)),
            tally: self.ending.as_ref().map(Ending::tally),
            board,
            play,
            results,
            review,
        }
    }

    fn sitters(&self, record: &Record, seating: Seating, crew: Arc<Crew>, can_change: bool) -> Sitters {
        let (players, is_large) = (record.start().race().players(), self.host.display.is_large);
        Sitters { seating, crew, players, edges: record.edges(), is_large, can_change }
    }

    fn title(&self, record: &Record, text: Text) -> Title {
        let race = *record.start().race();
        let setup = Setup {
            players: race.players().iter().zip(record.players().iter().cloned()).collect(),
            crew: Crew::new(record, text),
            options: race.options,
            islands: Island::all().map(|island| (island, minutes(island, record))).collect(),
            hints: record.hints,
            has_ghost: race.ghost().is_some(),
            can_add: self.setup.can_add(),
            can_remove: self.setup.can_remove(),
        };
        Title {
            in_progress: self.in_progress.clone(),
            setup,
            tutorial_is_begun: self.saves.tutorial_steps() > 0,
            is_first_visit: self.saves.is_first_visit(),
            family: self.keeper.table.clone(),
            daily_score: self.best_first_try(&self.host.today.seed()),
            streak: self.keeper.logbook.streak(self.host.today),
        }
    }
}
