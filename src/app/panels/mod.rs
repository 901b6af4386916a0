//! The page's one dialog, and the panels that it shows. Frames and bots wait while one is open, unless the game
//! has other devices.

mod backup;
pub(super) mod invitation;
pub(super) mod logbook;
pub(super) mod shelf;

use std::sync::Arc;

pub use backup::{Amount, BackupReport, UnreadableGame};
pub use invitation::{CalendarDay, Invitation};
pub use logbook::{LogbookIntent, LogbookPage, Rename};
pub use shelf::{Shelf, ShelfIntent, ShelfRow, Shortage};

use super::context::Context;
use super::{Briefing, Effect, Entry, OptionGroup, Problem, Tap, TwoCopies, games};
use crate::record::{Edge, Record, Reseat};
use crate::rules::Seat;
use crate::saves::Clash;
use crate::seat::Thing;
use crate::text::Topic;

/// More lines than any usual game has.
const MOST_LOG_LINES: usize = 1_500;

#[derive(Clone, Debug, PartialEq)]
pub enum Panel {
    Menu,
    Options(OptionGroup),
    Log {
        entries: Arc<[Entry]>,
        is_shortened: bool,
    },
    Rules(Topic),
    /// The whole chart, for a screen reader.
    InWords,
    About(Thing),
    /// The preview on show, in full.
    Preview,
    WhoLooks,
    /// How the people sit, and in a game who plays each seat.
    Seats,
    /// Asks before a change that would show a secret.
    Reveals(Reseat),
    /// Asks before the host takes a guest's seat.
    TakeOver(Seat),
    /// The setting for a broker of one's own. What was typed there may be no address.
    Broker {
        is_refused: bool,
    },
    /// Another tab has become the host of this tab's table.
    HostedElsewhere,
    Shelf(Arc<Shelf>),
    Share(Share),
    Logbook(Arc<LogbookPage>),
    /// A daily race or a challenge, before it is started.
    Invitation(Arc<Invitation>),
    /// The result of such a race, to be sent to a friend.
    Challenge(Share),
    /// Of the campaign, before it is started.
    Stage(Arc<Briefing>),
    /// How they stand in the stage that is being played.
    Goals,
    Refused(Problem),
    OtherCopy(Box<TwoCopies>),
    /// A new try would put the person in this bot's seat.
    TakeSeat(Seat),
    StorageRisk,
    Overtaken(Clash),
    UnsavedUpdate,
}

impl Panel {
    pub(super) fn log(log: &[Entry]) -> Self {
        let first = log.len().saturating_sub(MOST_LOG_LINES);
        Self::Log { entries: log[first..].into(), is_shortened: first > 0 }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    pub link: Arc<str>,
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
    /// The edge of whoever has opened it at their station. That lasts from one panel to the next.
    pub faces: Option<Edge>,
    /// What is in the panel's field: a link, or a broker's address.
    pub typed: String,
}

impl Dialog {
    pub fn panel(&self) -> Option<&Panel> {
        self.panel.as_ref()
    }

    pub fn open(&mut self, panel: Panel) {
        if self.panel() != Some(&panel) {
            self.close();
            self.panel = Some(panel);
            self.number += 1;
        }
    }

    pub fn close(&mut self) {
        self.panel = None;
        self.subject = None;
        self.typed.clear();
    }

    pub fn close_if(&mut self, panel: &Panel) {
        if self.panel() == Some(panel) {
            self.close();
        }
    }

    /// Whether a tap at the table counts. A panel that has sent one has done its job, and closes.
    pub fn lets_through(&mut self, tap: Tap) -> bool {
        self.close_if(&Panel::WhoLooks);
        if tap == Tap::ShowAgain {
            self.close_if(&Panel::Menu);
        }
        self.panel.is_none() || !matches!(tap, Tap::Station(..))
    }

    /// On the shelf it is said in place, so that the list and the field stay.
    pub fn refuse(&mut self, problem: Problem, sound_part: Option<Record>) {
        match self.shelf() {
            Some(shelf) => shelf.problem = Some(problem),
            None => self.open(Panel::Refused(problem)),
        }
        self.subject = sound_part;
    }

    pub fn refuse_broker(&mut self) {
        if let Some(Panel::Broker { is_refused }) = &mut self.panel {
            *is_refused = true;
        }
    }

    pub fn hear_copied(&mut self, copied: bool) {
        if let Some(Panel::Share(share) | Panel::Challenge(share)) = &mut self.panel {
            share.copied = copied;
        }
    }

    pub fn follow_saves(&mut self, cx: &Context) {
        if let Some(shelf) = self.shelf() {
            shelf.follow_saves(cx);
        } else if let Some(page) = self.logbook() {
            page.follow_saves(cx);
        } else if let (Some(Panel::OtherCopy(asked)), Some(game)) = (&mut self.panel, &mut self.subject) {
            // Another tab may have played on with our copy, or deleted it.
            match games::question_about(game, cx) {
                Some(question) if question == **asked => {}
                Some(question) => {
                    **asked = question;
                    self.number += 1;
                }
                None => self.close(),
            }
        }
    }

    /// Tells the browser when a panel has opened or closed.
    pub fn update(&mut self, effects: &mut Vec<Effect>) {
        let wanted = self.panel.as_ref().map(|_| self.number);
        if wanted.is_none() {
            self.faces = None;
        }
        if self.shown != wanted {
            self.shown = wanted;
            // First, so that the focus which a closing dialog gives back can then be moved on.
            effects.insert(0, Effect::ShowDialog(wanted.is_some()));
        }
    }

    fn shelf(&mut self) -> Option<&mut Shelf> {
        let Some(Panel::Shelf(shelf)) = &mut self.panel else { return None };
        Some(Arc::make_mut(shelf))
    }

    fn logbook(&mut self) -> Option<&mut LogbookPage> {
        let Some(Panel::Logbook(page)) = &mut self.panel else { return None };
        Some(Arc::make_mut(page))
    }

    fn invitation(&mut self) -> Option<&mut Invitation> {
        let Some(Panel::Invitation(invitation)) = &mut self.panel else { return None };
        Some(Arc::make_mut(invitation))
    }
}
