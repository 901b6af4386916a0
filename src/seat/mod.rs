//! What one seat's screen knows: its view, its half-made choice, its previews and its hint.
//!
//! All of it is worked out from that seat's view, so any number of screens can be open at once and
//! none can tell anything of another.

mod advice;
mod earlier;
mod odds;
mod offer;
mod preview;
mod reason;
mod screen;
#[cfg(test)]
pub(crate) mod tests;
mod warning;
mod way;

pub use advice::Advice;
pub use odds::battle_odds;
pub use offer::{Amend, Choice, Offer, Pick, Thing};
pub use preview::{Doubt, Preview};
pub use reason::{Merit, Reason};
pub use screen::{Finger, SeatScreen, Wanted};
pub use warning::{Trouble, Warning};
pub use way::{Certainty, Claim, Happening, Leg, Stop, Way};
