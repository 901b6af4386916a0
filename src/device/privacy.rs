//! A seating as a policy: whose secrets are on show, and when.

use crate::record::Seating;
use crate::rules::Seats;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Privacy {
    /// Everybody's secrets, all the time, on their plaques.
    Open,
    /// The only person's, all the time.
    Alone,
    /// One person's at a time, once they have taken the device. People are asked one after another.
    Handover,
    /// Each person's at their own station, while their hand is open. All choose their cards at once.
    Stations,
}

/// What a screen allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Room {
    /// It has room for stations.
    pub is_large: bool,
    /// People who play on their own devices can see it.
    pub is_in_plain_sight: bool,
}

impl Privacy {
    /// For so many people at one device.
    pub fn of(seating: Seating, people: usize, room: Room) -> Self {
        match seating {
            Seating::Open => Self::Open,
            Seating::Devices if people == 1 && room.is_in_plain_sight => Self::Handover,
            Seating::Pass | Seating::Flat | Seating::Devices if people < 2 => Self::Alone,
            Seating::Flat if room.is_large => Self::Stations,
            Seating::Pass | Seating::Flat | Seating::Devices => Self::Handover,
        }
    }

    /// The seating that people get who have wished for this one.
    pub fn seating(self, wish: Seating) -> Seating {
        match self {
            _ if wish == Seating::Devices => wish,
            Self::Open => Seating::Open,
            Self::Alone | Self::Handover => Seating::Pass,
            Self::Stations => Seating::Flat,
        }
    }

    /// Those of the `served` seats whose secrets anybody at the device may see at any time.
    pub fn always_on_show(self, served: Seats) -> Seats {
        match self {
            Self::Open | Self::Alone => served,
            Self::Handover | Self::Stations => Seats::NONE,
        }
    }

    pub fn keeps_secrets(self) -> bool {
        match self {
            Self::Open => false,
            Self::Alone | Self::Handover | Self::Stations => true,
        }
    }

    pub fn needs_handover(self) -> bool {
        match self {
            Self::Handover => true,
            Self::Open | Self::Alone | Self::Stations => false,
        }
    }

    pub fn has_stations(self) -> bool {
        match self {
            Self::Stations => true,
            Self::Open | Self::Alone | Self::Handover => false,
        }
    }
}
