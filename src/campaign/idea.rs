//! The stages by name, in the order of the map. Each has a file in `assets/campaign`.

use crate::record::{Named, named};

macro_rules! ideas {
    ($($idea:ident $id:literal),+ $(,)?) => {
        /// What a stage teaches. Records and logbooks know the stage by its word.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum Idea {
            $($idea),+
        }

        named!(Idea: $($idea $id),+);

        impl Idea {
            pub(super) fn file(self) -> &'static str {
                match self {
                    $(Self::$idea => include_str!(concat!("../../assets/campaign/", $id, ".json"))),+
                }
            }
        }
    };
}

ideas! {
    Food "food", Ports "ports", Gold "gold",
    Lairs "lairs", Lanes "lanes", Backward "backward",
    Powder "powder", Rewards "rewards", Curses "curses",
    Holds "holds", Falling "falling", Dice "dice",
    Powers "powers", Ghost "ghost", Finish "finish",
    Chase "chase", Crowd "crowd", Unknown "unknown",
}

/// Three stages in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    CastingOff,
    Waters,
    Battles,
    Ship,
    Tricks,
    Masters,
}

impl Chapter {
    pub const ALL: [Self; 6] =
        [Self::CastingOff, Self::Waters, Self::Battles, Self::Ship, Self::Tricks, Self::Masters];
    const STAGES: usize = 3;

    pub fn ideas(self) -> impl Iterator<Item = Idea> {
        Idea::every().skip(Self::STAGES * self as usize).take(Self::STAGES)
    }
}

impl Idea {
    /// From 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::every().nth(self.number())
    }
}
