//! All that the page shows at one moment, as plain data. Components see this and nothing else.
//!
//! No game or record is in a scene. While a game is on, the only secrets in it are those of the one seat
//! that may see them now: [`Play::secrets`], a secret [`Offer`] and a hint.

mod play;
mod review;

use std::sync::Arc;

pub use play::{Activity, Hint, OwnCards, Play};
pub use review::{OpenCards, Review, ShownMistake};

use super::{App, Frame, Panel, Point, Problem, Progress, Screen, Shell};
use crate::record::Player;
use crate::rules::{Event, Options, Outcome, Race, Seat, Spaces};
use crate::saves::{Language, Settings, Unsaved};
use crate::seat::Offer;
use crate::text::{Crew, Text};

pub struct Scene {
    pub text: Text,
    pub settings: Settings,
    /// `None` until the language is here.
    pub screen: Option<Screen>,
    /// With a number that tells it from the panel before.
    pub panel: Option<(usize, Panel)>,
    pub shell: Shell,
    pub notices: Notices,
    /// The places that take no tap at the moment, each with a number of its own.
    pub guarded: Vec<(u32, Point)>,
    pub guards_choices: bool,
    pub title: Option<Title>,
    pub board: Option<Board>,
    pub play: Option<Play>,
    pub results: Option<Results>,
    pub review: Option<Review>,
}

impl Scene {
    pub fn playing(&self) -> Option<(&Board, &Play)> {
        self.board.as_ref().zip(self.play.as_ref())
    }

    pub fn offer(&self) -> Option<&Arc<Offer>> {
        self.board.as_ref()?.offer.as_ref()
    }
}

#[derive(Clone, Copy, PartialEq)]
pub struct Notices {
    pub not_saved: bool,
    pub bots_are_simple: bool,
    pub update: bool,
    pub can_put_off_update: bool,
    pub missing_language: Option<Language>,
}

#[derive(Clone, PartialEq)]
pub struct Title {
    pub in_progress: Option<Result<Progress, Problem>>,
    pub setup: Setup,
    pub tutorial_is_begun: bool,
}

#[derive(Clone, PartialEq)]
pub struct Setup {
    /// With their names as typed.
    pub players: Vec<(Seat, Player)>,
    pub crew: Crew,
    pub options: Options,
    pub hints: bool,
    pub has_ghost: bool,
    pub can_add: bool,
    pub can_remove: bool,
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
    pub is_tutorial: bool,
}

impl App {
    pub fn scene(&self) -> Scene {
        let (text, settings) = (self.languages.text(), self.saves.settings());
        let sitting = self.sitting.as_ref().filter(|_| !self.is_overtaken());
        let crew = sitting.map(|sitting| Arc::new(Crew::new(sitting.session.table().record(), text)));
        let (mut board, mut play, mut results, mut review) = (None, None, None, None);
        match (sitting.zip(crew), &self.review) {
            (Some((sitting, crew)), Some(state)) => {
                (board, review) =
                    review::scenes(state, crew, sitting.zoomed_out, self.worker.is_late()).unzip();
            }
            (Some((sitting, crew)), None) => {
                let is_tutorial = sitting.session.is_tutorial();
                let outcome = sitting.session.table().outcome().filter(|_| self.screen == Screen::Results);
                results = outcome.map(|outcome| Results { crew: crew.clone(), outcome, is_tutorial });
                (board, play) = Some(self.play_scenes(sitting, crew)).unzip();
            }
            (None, _) => {}
        }
        let in_game = self.screen != Screen::Title;
        let notices = Notices {
            not_saved: self.saves.unsaved() == Some(Unsaved::Refused),
            bots_are_simple: sitting.is_some_and(|sitting| sitting.bots_are_simple),
            update: self.host.shell.update && !(in_game && self.host.update_put_off),
            can_put_off_update: in_game,
            missing_language: self.languages.missing(settings.language),
        };
        Scene {
            text,
            settings,
            screen: self.languages.is_ready().then_some(self.screen),
            panel: self.dialog.panel().map(|panel| (self.dialog.number, panel.clone())),
            shell: self.host.shell,
            notices,
            guarded: self.guard.spots().collect(),
            guards_choices: self.guard.guards_choices(),
            title: self.title(text),
            board,
            play,
            results,
            review,
        }
    }

    fn title(&self, text: Text) -> Option<Title> {
        let record = self.setup.record().filter(|_| self.screen == Screen::Title)?;
        let race = *record.start().race();
        let setup = Setup {
            players: race.players().iter().zip(record.players().iter().cloned()).collect(),
            crew: Crew::new(&record, text),
            options: race.options,
            hints: record.hints,
            has_ghost: race.ghost().is_some(),
            can_add: self.setup.can_add(),
            can_remove: self.setup.can_remove(),
        };
        let tutorial_is_begun = self.saves.tutorial_steps() > 0;
        Some(Title { in_progress: self.in_progress.clone(), setup, tutorial_is_begun })
    }
}
