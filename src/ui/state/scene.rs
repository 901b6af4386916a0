//! All that the table shows at one moment. Components see this, and never the game.

use jamaica::rules::{Awaiting, Event, Game, Race, Seat, Seats, View};
use jamaica::table::{Entry, Frame, Offer, Preview, Purpose, Stage, Table};
use jamaica::text::{Crew, Language};

/// How many of the log's last lines are kept up for screen readers.
const ANNOUNCED: usize = 12;

#[derive(Clone)]
pub struct Scene {
    pub crew: Crew,
    pub race: Race,
    pub stage: Stage,
    pub frame: Option<Frame>,
    pub offer: Option<Offer>,
    /// The secrets that may be on screen.
    pub view: Option<View>,
    pub people: Seats,
    pub unseen_treasures: Seats,
    pub can_undo: bool,
    pub offers_hint: bool,
    pub is_lesson: bool,
    pub note: Option<String>,
    pub recap: Vec<Entry>,
    /// The last lines of the log, each with its number.
    pub latest: Vec<(usize, Entry)>,
    pub outcome: Option<Game>,
}

impl Scene {
    pub fn of(table: &Table, language: Language) -> Self {
        let (stage, log) = (table.stage(), table.log());
        let offer = table.offer();
        let first = log.len().saturating_sub(ANNOUNCED);
        Self {
            crew: Crew::new(table.record(), language),
            race: *table.race(),
            stage,
            frame: table.frame().copied(),
            offers_hint: table.allows_hints() && offer.is_some(),
            offer,
            view: table.open_view(),
            people: table.people(),
            unseen_treasures: table.unseen_treasures(),
            can_undo: table.can_undo(),
            is_lesson: table.is_lesson(),
            note: table.note().map(|note| (note.text)(language)),
            recap: match stage {
                Stage::Handover(seat, Purpose::Cards) | Stage::Private(seat, Purpose::Cards) => {
                    table.recap(seat)
                }
                _ => Vec::new(),
            },
            latest: (first..).zip(log[first..].iter().copied()).collect(),
            outcome: table.outcome().copied(),
        }
    }

    pub fn name(&self, seat: Seat) -> &str {
        &self.crew[seat].name
    }

    pub fn event(&self) -> Option<Event> {
        self.frame.map(|frame| frame.event)
    }

    /// Tells one frame from the next, so that each plays its own animations.
    pub fn frame_key(&self) -> usize {
        self.frame.map_or(0, |frame| frame.logged)
    }

    pub fn is_solo(&self) -> bool {
        self.people.len() == 1
    }

    /// Nothing is asked of a person, and a tap skips ahead.
    pub fn is_busy(&self) -> bool {
        matches!(self.stage, Stage::Showing | Stage::Thinking(_))
    }

    /// The ship that all eyes are on.
    pub fn active(&self) -> Option<Seat> {
        match self.stage {
            Stage::Handover(seat, _) | Stage::Private(seat, _) => Some(seat),
            Stage::Gather => None,
            _ => self.event().map_or(self.race.acting_ship(), |event| event.parties().0),
        }
    }

    /// Cards are being carried out.
    pub fn is_in_turn(&self) -> bool {
        let choosing = matches!(
            self.race.awaiting,
            Awaiting::Morning | Awaiting::Play { .. } | Awaiting::Captain | Awaiting::Roll
        );
        !choosing && !matches!(self.stage, Stage::Gather | Stage::Over | Stage::Lesson)
    }

    /// Where the selected card or lane leads.
    pub fn preview(&self) -> Option<&Preview> {
        let offer = self.offer.as_ref()?;
        offer.preview(offer.selected?)
    }

    /// Whether what is on offer and selected is one person's secret.
    pub fn is_private(&self) -> bool {
        matches!(self.stage, Stage::Private(..))
    }
}
