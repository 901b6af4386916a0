//! What a control can ask for. An intent that does not fit the moment does nothing.

use super::{LogbookIntent, Panel, RemoteIntent, ReviewIntent, SetupChange, ShelfIntent, StationTap, Tap};
use crate::campaign::Idea;
use crate::daily::Day;
use crate::record::{Edge, Level, Reseat, Seating};
use crate::saves::{Language, Speed};
use crate::seat::{Amend, Thing};

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A tap on no control, where the guard should know of it.
    Miss,
    Play(Tap),
    /// Selects the thing if it is on offer, and otherwise explains it.
    Point(Thing),
    ToggleHint,
    ToggleZoom,
    TogglePause,
    /// Turns to this page of what a first game opens with. Beyond the last is the table.
    Intro(usize),
    /// The mouse is over this option, by its number, or over none.
    Hover(Option<usize>),
    /// In the count at the end.
    TurnOver,
    SkipCount,
    /// For the game at the table, or else for the next one. It asks first if it would show a secret.
    Reseat(Reseat),
    ReseatAnyway(Reseat),
    Escape,
    /// Starts the worker's job again.
    Retry,
    Review(ReviewIntent),
    Logbook(LogbookIntent),
    Shelf(ShelfIntent),
    Remote(RemoteIntent),

    Show(Page),
    Open(Panel),
    /// The menu, turned to face this edge of a device that lies flat.
    OpenMenuAt(Edge),
    OpenLog,
    OpenShelf,
    ClosePanel,
    /// Goes to the first screen's second step.
    OpenSetup,
    Setup(SetupChange),
    Set(Setting),

    StartGame,
    /// The person of this name, or else the table's first, against bots of one level.
    RaceBots(Option<String>, Level),
    OpenDaily,
    /// In the calendar of the daily race.
    PickDay(Day),
    /// The name for the race that the open panel offers.
    SailAs(String),
    StartDaily,
    ShareChallenge,
    /// Whose stars the campaign's map shows.
    CampaignAs(String),
    /// Each for the person of this name.
    OpenStage(Idea, String),
    StartStage(Idea, String),
    StartTutorial,
    /// Goes to the tutorial's note with this number.
    GoToNote(usize),
    Rematch,
    /// Goes on with a game, or with the sound part of a damaged one.
    OpenGame(Slot),
    Export(Slot),
    SaveFile(Slot),
    SaveBackup,
    CopyLink,
    /// Asks whether to delete this game, or stops asking.
    AskToDelete(Slot),
    Delete,
    /// The open panel's field now has this text.
    Type(String),
    OpenTypedLink,

    Update,
    UpdateAnyway,
    DismissUpdate,
}

/// A screen, by its name alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Home,
    Campaign,
    Lobby,
    Door,
    Play,
    Results,
    Review,
}

/// Where a game is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Table,
    InProgress,
    Shelf(String),
    /// It is the one that the open panel is about.
    Panel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    Language(Language),
    Speed(Speed),
    Muted(bool),
    AskSplit(bool),
    AutoThrow(bool),
    LargeText(bool),
    HideLessons(bool),
    HideQuips(bool),
    Seating(Seating),
}

impl Intent {
    /// Whether it moves the game on or starts another, and so must wait until its question has been seen.
    pub fn is_choice(&self) -> bool {
        matches!(
            self,
            Self::Play(
                Tap::Skip
                    | Tap::Take
                    | Tap::GoOn
                    | Tap::Amend(_)
                    | Tap::Confirm
                    | Tap::Throw
                    | Tap::Station(_, StationTap::Select(_) | StationTap::Confirm)
                    | Tap::Follow(_)
            ) | Self::Rematch
                | Self::RaceBots(None, _)
                | Self::Remote(RemoteIntent::Begin | RemoteIntent::Answer(true))
                | Self::TurnOver
                | Self::SkipCount
        )
    }

    /// Whether it is a finger that comes down on a station's pad, or lifts from it.
    pub fn is_glance(&self) -> bool {
        matches!(self, Self::Play(Tap::Station(_, StationTap::Glance | StationTap::Lift)))
    }

    /// Whether it can change the record of the game at the table.
    pub fn changes_game(&self) -> bool {
        matches!(self, Self::Play(_) | Self::ToggleHint | Self::Reseat(_) | Self::ReseatAnyway(_))
    }

    /// Whether it is a step of a counter, which people mean to tap quickly again and again.
    pub fn repeats(&self) -> bool {
        matches!(
            self,
            Self::Play(Tap::Amend(Amend::Powder(_) | Amend::Favour(_))) | Self::Review(ReviewIntent::GoTo(_))
        )
    }
}

impl From<Tap> for Intent {
    fn from(tap: Tap) -> Self {
        Self::Play(tap)
    }
}

impl From<Amend> for Intent {
    fn from(amend: Amend) -> Self {
        Self::Play(Tap::Amend(amend))
    }
}

impl From<Reseat> for Intent {
    fn from(reseat: Reseat) -> Self {
        Self::Reseat(reseat)
    }
}

impl From<Panel> for Intent {
    fn from(panel: Panel) -> Self {
        Self::Open(panel)
    }
}

impl From<SetupChange> for Intent {
    fn from(change: SetupChange) -> Self {
        Self::Setup(change)
    }
}

impl From<ReviewIntent> for Intent {
    fn from(intent: ReviewIntent) -> Self {
        Self::Review(intent)
    }
}

impl From<ShelfIntent> for Intent {
    fn from(intent: ShelfIntent) -> Self {
        Self::Shelf(intent)
    }
}

impl From<LogbookIntent> for Intent {
    fn from(intent: LogbookIntent) -> Self {
        Self::Logbook(intent)
    }
}

impl From<RemoteIntent> for Intent {
    fn from(intent: RemoteIntent) -> Self {
        Self::Remote(intent)
    }
}
