//! What happens in a game, told as it happens, and what of it each seat may know.

use serde::{Deserialize, Serialize};

use super::{Card, Cargo, Die, Face, Hold, Race, Route, Seat, Track, Treasure};

/// Something that happened. A card that is `None` is one that the reader may not see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    FirstCaptain {
        seat: Seat,
    },
    Reshuffled {
        seat: Seat,
    },
    Drew {
        seat: Seat,
        card: Option<Card>,
    },
    Rolled {
        round: u16,
        captain: Seat,
        dice: [Die; 2],
    },
    DicePlaced {
        captain: Seat,
        dice: [Die; 2],
    },
    Chose {
        seat: Seat,
        card: Option<Card>,
    },
    Revealed {
        seat: Seat,
        card: Card,
    },
    GhostStirs {
        ship: Seat,
    },
    Loaded {
        ship: Seat,
        cargo: Cargo,
        hold: Hold,
    },
    /// Every hold has this good already, or the Ghost Ship cannot use it.
    NotLoaded {
        ship: Seat,
        cargo: Cargo,
    },
    Dumped {
        ship: Seat,
        cargo: Cargo,
        hold: Hold,
    },
    Sailed {
        ship: Seat,
        route: Route,
    },
    Finished {
        ship: Seat,
        track: Track,
    },
    Paid {
        ship: Seat,
        price: Cargo,
    },
    Short {
        ship: Seat,
        price: Cargo,
        lost: u8,
    },
    Found {
        ship: Seat,
        treasure: Option<Treasure>,
    },
    Attacked {
        attacker: Seat,
        defender: Seat,
    },
    Fired {
        ship: Seat,
        powder: u8,
    },
    Threw {
        ship: Seat,
        face: Face,
    },
    Sabre {
        holder: Seat,
        roller: Seat,
        again: bool,
    },
    Won {
        winner: Seat,
        loser: Seat,
    },
    Tied {
        attacker: Seat,
        defender: Seat,
    },
    Plundered {
        winner: Seat,
        loser: Seat,
        cargo: Cargo,
    },
    Seized {
        winner: Seat,
        loser: Seat,
        treasure: Option<Treasure>,
    },
    Cursed {
        winner: Seat,
        loser: Seat,
        curse: Option<Treasure>,
    },
    Spared {
        winner: Seat,
        loser: Seat,
    },
    Ended,
}

impl Event {
    /// The ship that acts, and the one that it acts on.
    pub fn parties(self) -> (Option<Seat>, Option<Seat>) {
        match self {
            Self::FirstCaptain { seat: ship }
            | Self::Reshuffled { seat: ship }
            | Self::Drew { seat: ship, .. }
            | Self::Rolled { captain: ship, .. }
            | Self::DicePlaced { captain: ship, .. }
            | Self::Chose { seat: ship, .. }
            | Self::Revealed { seat: ship, .. }
            | Self::GhostStirs { ship }
            | Self::Loaded { ship, .. }
            | Self::NotLoaded { ship, .. }
            | Self::Dumped { ship, .. }
            | Self::Sailed { ship, .. }
            | Self::Finished { ship, .. }
            | Self::Paid { ship, .. }
            | Self::Short { ship, .. }
            | Self::Found { ship, .. }
            | Self::Fired { ship, .. }
            | Self::Threw { ship, .. } => (Some(ship), None),
            Self::Attacked { attacker: one, defender: other }
            | Self::Tied { attacker: one, defender: other }
            | Self::Sabre { holder: one, roller: other, .. }
            | Self::Won { winner: one, loser: other }
            | Self::Plundered { winner: one, loser: other, .. }
            | Self::Seized { winner: one, loser: other, .. }
            | Self::Cursed { winner: one, loser: other, .. }
            | Self::Spared { winner: one, loser: other } => (Some(one), Some(other)),
            Self::Ended => (None, None),
        }
    }

    /// As somebody sees it who only watches the table.
    #[must_use]
    pub fn without_secrets(self) -> Self {
        Unfiltered(self).seen_by(None)
    }

    pub fn concerns(self, seat: Seat) -> bool {
        let (one, other) = self.parties();
        one == Some(seat) || other == Some(seat)
    }
}

/// An event with its secrets still in it. It can only be read through somebody's eyes.
#[derive(Clone, Copy)]
pub struct Unfiltered(pub(super) Event);

impl Unfiltered {
    /// The event as `viewer` sees it; `None` is somebody who only watches the table.
    pub fn seen_by(self, viewer: Option<Seat>) -> Event {
        let Self(mut event) = self;
        if viewer.is_some_and(|viewer| event.concerns(viewer)) {
            return event;
        }
        match &mut event {
            Event::Drew { card, .. } | Event::Chose { card, .. } => *card = None,
            Event::Found { treasure, .. }
            | Event::Seized { treasure, .. }
            | Event::Cursed { curse: treasure, .. } => {
                *treasure = treasure.filter(|treasure| treasure.is_power());
            }
            Event::FirstCaptain { .. }
            | Event::Reshuffled { .. }
            | Event::Rolled { .. }
            | Event::DicePlaced { .. }
            | Event::Revealed { .. }
            | Event::GhostStirs { .. }
            | Event::Loaded { .. }
            | Event::NotLoaded { .. }
            | Event::Dumped { .. }
            | Event::Sailed { .. }
            | Event::Finished { .. }
            | Event::Paid { .. }
            | Event::Short { .. }
            | Event::Attacked { .. }
            | Event::Fired { .. }
            | Event::Threw { .. }
            | Event::Sabre { .. }
            | Event::Won { .. }
            | Event::Tied { .. }
            | Event::Plundered { .. }
            | Event::Spared { .. }
            | Event::Ended => {}
        }
        event
    }
}

/// Whoever wants to be told each event, with the race as it stands just after it: a closure that takes
/// an [`Unfiltered`] and a `&Race`, or `()` for nobody.
pub trait Witness: sealed::See {}

impl<T: sealed::See> Witness for T {}

/// No other module can implement this, so none is handed a bare event.
mod sealed {
    use super::{Event, Race, Unfiltered};

    pub trait See {
        fn see(&mut self, event: Event, race: &Race);

        /// If not, an event that takes work to describe may be left out.
        fn is_watching(&self) -> bool {
            true
        }
    }

    /// The events compile away.
    impl See for () {
        fn see(&mut self, _: Event, _: &Race) {}

        fn is_watching(&self) -> bool {
            false
        }
    }

    impl<F: FnMut(Unfiltered, &Race)> See for F {
        fn see(&mut self, event: Event, race: &Race) {
            self(Unfiltered(event), race);
        }
    }
}
