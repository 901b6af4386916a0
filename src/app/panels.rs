//! The page's one dialog, and the panels that it shows. The game waits while one is open.

use std::cmp::Ordering;
use std::sync::Arc;

use super::{App, Effect, Entry, Invitation, LogbookPage, Screen, Slot};
use crate::record::{Fault, Record, Refusal, Reseat};
use crate::rules::{Seat, Seats, Standing, Track};
use crate::saves::Clash;
use crate::seat::Thing;
use crate::text::{Crew, Topic};

/// More lines than any usual game has.
const MOST_LOG_LINES: usize = 1_500;

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Menu,
    Options,
    Log {
        entries: Arc<[Entry]>,
        is_shortened: bool,
    },
    Rules(Topic),
    /// The whole chart, for a screen reader.
    InWords,
    About(Thing),
    WhoLooks,
    /// How the people sit, and in a game who plays each seat.
    Seats,
    /// Asks before a change that would show a secret.
    Reveals(Reseat),
    Shelf(Arc<Shelf>),
    Share(Share),
    Logbook(Arc<LogbookPage>),
    /// A daily race or a challenge, before it is started.
    Invitation(Arc<Invitation>),
    /// The result of such a race, to be sent to a friend.
    Challenge(Share),
    Refused(Problem),
    /// A link to a game that this device has in another state.
    OldLink {
        slot: Slot,
        own: Box<GameSummary>,
        linked: Box<GameSummary>,
        link_is: Ordering,
    },
    /// A new try would put the person in this bot's seat.
    TakeSeat(Seat),
    StorageRisk,
    Overtaken(Clash),
    UnsavedUpdate,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    /// The game in progress first.
    pub rows: Vec<ShelfRow>,
    /// The game whose deletion is being asked about.
    pub doomed: Option<Slot>,
    /// Why the last link or file did not open.
    pub problem: Option<Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ShelfRow {
    pub slot: Slot,
    /// When it was last played, if it is stored on the shelf.
    pub time: Option<u64>,
    pub game: Result<GameSummary, Problem>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub crew: Crew,
    pub progress: Progress,
    /// The best first, once it is over.
    pub standings: Vec<Standing>,
    /// Of a daily race or a challenge.
    pub seed: Option<String>,
    pub is_first_try: bool,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub track: Track,
    pub players: Seats,
    pub round: u16,
    /// Nobody until it is over.
    pub winners: Seats,
}

impl Progress {
    pub(super) fn of(record: &Record) -> Self {
        let game = record.game();
        Self {
            track: *game.race().track(),
            players: game.race().players(),
            round: game.race().round.max(1),
            winners: game.winners(),
        }
    }
}

/// Why something does not open as a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unreadable,
    NothingTyped,
    /// With the round up to which it is sound, if it had begun.
    Fault(Fault, Option<u16>),
}

impl Problem {
    pub(super) fn of(refusal: &Refusal) -> Self {
        Self::Fault(refusal.fault.clone(), refusal.sound_part.as_ref().map(|part| Progress::of(part).round))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// It takes the browser a moment to make.
    pub link: Option<Arc<str>>,
    pub tells_secrets: bool,
    pub copied: bool,
}

#[derive(Default)]
pub(super) struct Dialog {
    panel: Option<Panel>,
    /// Counts the panels that have been opened.
    pub number: usize,
    /// The number of the one that the browser has been told to show.
    shown: Option<usize>,
    /// The game that the panel is about. It has everybody's secrets, so it is in no scene.
    pub subject: Option<Record>,
    /// What is in the shelf's field for a link.
    pub typed: String,
}

impl Dialog {
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    /// For a change within the panel that is open.
    pub fn panel_mut(&mut self) -> Option<&mut Panel> {
        self.panel.as_mut()
    }

    pub fn open(&mut self, panel: Panel) {
        if self.panel() != Some(&panel) {
            *self =
                Self { panel: Some(panel), number: self.number + 1, shown: self.shown, ..Self::default() };
        }
    }

    pub fn close(&mut self) {
        *self = Self { number: self.number, shown: self.shown, ..Self::default() };
    }

    pub fn update(&mut self, effects: &mut Vec<Effect>) {
        let wanted = self.panel.as_ref().map(|_| self.number);
        if std::mem::replace(&mut self.shown, wanted) != wanted {
            // First, so that the focus which a closing dialog gives back can then be moved on.
            effects.insert(0, Effect::ShowDialog(wanted.is_some()));
        }
    }

    fn shelf(&mut self) -> Option<&mut Shelf> {
        if let Some(Panel::Shelf(shelf)) = &mut self.panel { Some(Arc::make_mut(shelf)) } else { None }
    }

    pub fn ask_to_delete(&mut self, slot: Slot) {
        if let Some(shelf) = self.shelf() {
            shelf.doomed = Some(slot).filter(|slot| shelf.doomed.as_ref() != Some(slot));
        }
    }

    pub fn take_doomed(&mut self) -> Option<Slot> {
        self.shelf()?.doomed.take()
    }

    pub fn share(&mut self) -> Option<&mut Share> {
        if let Some(Panel::Share(share) | Panel::Challenge(share)) = &mut self.panel {
            Some(share)
        } else {
            None
        }
    }
}

impl App {
    pub(super) fn open(&mut self, panel: Panel) {
        // These two show what is stored, which another tab may have changed unheard.
        if matches!(panel, Panel::Menu | Panel::Shelf(_)) {
            self.effects.push(Effect::ReadStorage);
        }
        self.lift_fingers();
        self.dialog.open(panel);
    }

    /// A tab that has been overtaken has nothing left to show at the table.
    pub(super) fn close_panel(&mut self) {
        if self.is_overtaken() { self.show(Screen::Title) } else { self.dialog.close() }
    }

    pub(super) fn open_log(&mut self) {
        let Some(log) = self.sitting.as_ref().map(|sitting| sitting.session.log()) else { return };
        let first = log.len().saturating_sub(MOST_LOG_LINES);
        self.open(Panel::Log { entries: log[first..].into(), is_shortened: first > 0 });
    }

    /// On the shelf it is said in place, so that the list and the field stay.
    pub(super) fn refuse(&mut self, problem: Problem, sound_part: Option<Record>) {
        match self.dialog.shelf() {
            Some(shelf) => shelf.problem = Some(problem),
            None => self.open(Panel::Refused(problem)),
        }
        self.dialog.subject = sound_part;
    }

    pub(super) fn list_shelf(&mut self) {
        if self.dialog.shelf().is_none() {
            return;
        }
        let row = |slot, time, game: Result<&Record, &Refusal>| ShelfRow {
            slot,
            time,
            game: game.map(|record| self.summary(record)).map_err(Problem::of),
        };
        let in_progress = self.saves.in_progress();
        let first =
            in_progress.map(|game| row(Slot::InProgress, None, game.as_ref().map_err(|it| &it.refusal)));
        let shelved = self
            .saves
            .shelf()
            .into_iter()
            .map(|game| row(Slot::Shelf(game.key), game.time, game.record.as_ref()));
        let rows: Vec<_> = first.into_iter().chain(shelved).collect();
        if let Some(shelf) = self.dialog.shelf() {
            // The question was about the game that was there.
            let is_unchanged = |slot: &Slot| {
                let [was, is] = [&shelf.rows, &rows].map(|rows| rows.iter().find(|row| row.slot == *slot));
                was == is
            };
            shelf.doomed = shelf.doomed.clone().filter(is_unchanged);
            shelf.rows = rows;
        }
    }
}
