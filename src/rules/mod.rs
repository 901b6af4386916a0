//! The game. It knows no browser, no text, no clock and no random source of its own.
//!
//! A [`Game`] waits for one [`Step`] at a time, chance included. Its public part is the [`Race`];
//! what one seat may know is a [`View`].

mod battle;
mod belief;
pub(crate) mod bits;
mod card;
mod check;
mod checked;
mod choices;
mod dice;
mod event;
mod game;
mod holds;
mod loot;
mod memory;
mod movement;
mod odds;
mod options;
mod race;
mod random;
mod replay;
mod round;
mod score;
mod seat;
mod ship;
mod soundness;
mod split;
mod step;
mod suppose;
mod track;
mod treasure;
mod view;

#[cfg(test)]
pub(crate) mod tests;

pub use battle::{Battle, Side};
pub use belief::Belief;
pub use card::{Action, Card, Cards};
pub use check::Illegal;
pub use choices::Choices;
pub use dice::{Die, Face, Phase};
pub use event::{Event, Unfiltered, Witness};
pub use game::{Game, Secrets};
pub use holds::{Cargo, Good, Hold, Holds};
pub use odds::Odds;
pub use options::{HeadStart, Options};
pub use race::{Awaiting, Race, Turn};
pub use replay::Replay;
pub use score::{Outcome, Score, Standing, Verdict};
pub use seat::{Seat, Seats};
pub use ship::Ship;
pub use split::Split;
pub use step::{Loot, Step};
pub use track::{BadDeal, Heading, Island, Lane, Place, Route, Site, Space, Spaces, Spoiler, Track};
pub use treasure::{Treasure, Treasures};
pub use view::View;
