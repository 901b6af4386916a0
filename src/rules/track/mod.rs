//! The spaces round an island, and where a ship can get to on them.
//!
//! An [`Island`] is a shape: its spaces, forks and scores, from a file in `assets/islands`. A [`Track`] is
//! an island with a site on each space, as printed or as shuffled. Every other number is derived.

mod island;
mod moves;
mod place;
mod route;
mod shuffle;
mod sites;
mod spaces;

pub use island::{Island, Lane};
pub use place::Place;
pub use route::{Heading, Route};
pub use shuffle::Spoiler;
pub use sites::{BadDeal, Site, Track};
pub use spaces::{Space, Spaces};
