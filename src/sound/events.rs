//! The sound of each event. Riches and curses are found with the same sound, since everybody hears.

use super::Sound;
use crate::rules::{Event, Heading, Route};

impl Sound {
    pub fn of(event: Event) -> Option<Self> {
        Some(match event {
            Event::Rolled { .. } => Self::Dice,
            Event::Threw { .. } => Self::CombatDie,
            Event::Revealed { .. } | Event::GhostStirs { .. } => Self::Card,
            Event::Loaded { .. } => Self::Crate,
            Event::Paid { .. } | Event::Plundered { .. } => Self::Coins,
            Event::Sailed { route: Route { heading: Heading::Forward | Heading::Backward, .. }, .. } => {
                Self::Sailing
            }
            Event::Dumped { .. } | Event::NotLoaded { .. } => Self::Splash,
            Event::Short { .. } | Event::Cursed { .. } => Self::Shortage,
            Event::Found { .. } | Event::Seized { .. } => Self::Chest,
            Event::Attacked { .. } => Self::Bell,
            Event::Fired { powder: 1.., .. } => Self::Cannon,
            Event::Won { .. } => Self::Victory,
            Event::Finished { .. } | Event::Ended => Self::Fanfare,
            Event::FirstCaptain { .. }
            | Event::Reshuffled { .. }
            | Event::Drew { .. }
            | Event::DicePlaced { .. }
            | Event::Chose { .. }
            | Event::Sailed { .. }
            | Event::Fired { .. }
            | Event::Sabre { .. }
            | Event::Tied { .. }
            | Event::Spared { .. } => return None,
        })
    }
}
