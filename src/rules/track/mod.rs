//! The spaces round the island, and where a ship can get to on them.
//!
//! `island` has what is printed on the board. Every other number here is derived from that.

mod island;
mod moves;
mod place;
mod prices;
mod spaces;

pub use island::{Lane, Site, Space};
pub use moves::Heading;
pub use place::Place;
pub use spaces::Spaces;
