//! The steps of a game: every choice, and every outcome of chance.

use serde::{Deserialize, Serialize};

use super::{Card, Die, Face, Hold, Seat, Space, Split, Treasure};

/// One step. The game knows whose it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    /// Chance names the first Captain.
    Captain(Seat),
    Draw(Card),
    Roll([Die; 2]),
    /// The Captain puts this die on the morning.
    Morning(Die),
    Play(Card),
    /// A move or a fall-back stops here.
    Sail(Space),
    Attack(Seat),
    Powder(Split),
    Die(Face),
    /// Whether Saran's Sabre has the last roll made again.
    Sabre(bool),
    Loot(Loot),
    /// Chance picks one of the loser's face-down treasures.
    Grab(Treasure),
    /// This hold goes overboard.
    Dump(Hold),
    Pay(Split),
    Find(Treasure),
}

impl Step {
    /// Whether it chooses where a ship goes: a card, the dice that go with one, or a lane.
    pub fn sets_course(self) -> bool {
        match self {
            Self::Morning(_) | Self::Play(_) | Self::Sail(_) => true,
            Self::Captain(_)
            | Self::Draw(_)
            | Self::Roll(_)
            | Self::Attack(_)
            | Self::Powder(_)
            | Self::Die(_)
            | Self::Sabre(_)
            | Self::Loot(_)
            | Self::Grab(_)
            | Self::Dump(_)
            | Self::Pay(_)
            | Self::Find(_) => false,
        }
    }
}

/// The reward for a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Loot {
    Hold(Hold),
    Power(Treasure),
    /// A face-down card, at random.
    Hidden,
    Give(Treasure),
    Nothing,
}
