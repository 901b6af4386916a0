//! The words that a record uses for the things of the game.

use super::{Colour, Edge, Level, Seating, Style};
use crate::rules::{Action, Awaiting, Card, Cards, Face, Good, Phase, Treasure};

/// Something that a record writes as one word out of a fixed list.
pub trait Named: Copy + Sized {
    fn every() -> impl Iterator<Item = Self>;

    fn name(self) -> &'static str;

    fn named(name: &str) -> Option<Self> {
        Self::every().find(|thing| thing.name() == name)
    }
}

/// Gives each variant of an enum its word.
macro_rules! named {
    ($kind:ident: $($variant:ident $name:literal),+) => {
        impl Named for $kind {
            fn every() -> impl Iterator<Item = Self> {
                [$(Self::$variant),+].into_iter()
            }

            fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }
    };
}

/// Serializes each of these [`Named`] types as its word.
macro_rules! stored_by_name {
    ($($kind:ty),+) => {$(
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, output: S) -> Result<S::Ok, S::Error> {
                output.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(input: D) -> Result<Self, D::Error> {
                let word = <String as serde::Deserialize>::deserialize(input)?;
                Self::named(&word).ok_or_else(|| serde::de::Error::custom("an unknown word"))
            }
        }
    )+};
}

pub(crate) use {named, stored_by_name};

stored_by_name!(Level, Style, Colour, Seating, Edge);

named!(Level: Deckhand "deckhand", Mate "mate", Admiral "admiral");
named!(Style: Fighter "fighter", Hunter "hunter", Miser "miser", Runner "runner", Gunner "gunner", Cook "cook");
named!(Colour: Red "red", Yellow "yellow", Blue "blue", Green "green", Purple "purple", Black "black");
named!(Seating: Pass "pass", Flat "flat", Open "open", Devices "devices");
named!(Edge: SouthWest "south-west", West "west", NorthWest "north-west", NorthEast "north-east", East "east",
    SouthEast "south-east");
named!(Good: Food "food", Gold "gold", Powder "powder");
named!(Face: Two "2", Four "4", Six "6", Eight "8", Ten "10", Star "star");
named!(Treasure: Map "map", Sabre "sabre", Beth "beth", SixthHold "hold",
    Plus3 "+3", Plus5 "+5", Plus7 "+7", Minus2 "-2", Minus3 "-3", Minus4 "-4");

impl Named for Action {
    fn every() -> impl Iterator<Item = Self> {
        [Self::Forward, Self::Backward].into_iter().chain(Good::every().map(Self::Load))
    }

    fn name(self) -> &'static str {
        match self {
            Self::Forward => "forward",
            Self::Backward => "backward",
            Self::Load(good) => good.name(),
        }
    }
}

impl Card {
    /// Morning and evening: `food/powder`.
    pub fn name(self) -> String {
        Phase::BOTH.map(|phase| self.action(phase).name()).join("/")
    }

    pub fn named(name: &str) -> Option<Self> {
        let (morning, evening) = name.split_once('/')?;
        let actions = [Action::named(morning)?, Action::named(evening)?];
        Cards::ALL.iter().find(|card| Phase::BOTH.map(|phase| card.action(phase)) == actions)
    }
}

impl Awaiting {
    /// The name of the awaited step.
    pub fn name(self) -> Option<&'static str> {
        Some(match self {
            Self::Captain => "captain",
            Self::Draw { .. } => "draw",
            Self::Roll => "roll",
            Self::Morning => "morning",
            Self::Play { .. } => "play",
            Self::Sail { .. } => "sail",
            Self::Attack => "attack",
            Self::Powder { .. } => "powder",
            Self::Die { .. } => "die",
            Self::Sabre { .. } => "sabre",
            Self::Loot { .. } => "loot",
            Self::Grab { .. } => "grab",
            Self::Dump { .. } => "dump",
            Self::Pay { .. } => "pay",
            Self::Find => "find",
            Self::Reveal { .. } | Self::GameOver => return None,
        })
    }
}
