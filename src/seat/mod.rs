//! What one seat's screen knows: its view, its half-made choice, its previews and its hint.
//!
//! All of it is worked out from that seat's view, so any number of screens can be open at once and
//! none can tell anything of another.

mod advice;
mod earlier;
mod gist;
mod lesson;
mod odds;
mod offer;
mod outcome;
mod preview;
mod reason;
mod screen;
#[cfg(test)]
pub(crate) mod tests;
mod warning;
mod way;

pub use advice::Advice;
pub use gist::{Gist, Point};
pub use lesson::{subject_for_help, subjects_met};
pub use odds::battle_odds;
pub use offer::{Amend, Choice, Offer, Pick, Thing};
pub use outcome::Outcome;
pub use preview::{Branch, Doubt, Preview};
pub use reason::{Merit, Reason};
pub use screen::{Explained, FaceDown, OpenHand, SeatScreen, Wanted};
pub use warning::{Trouble, Warning};
pub use way::{Certainty, Claim, Happening, Leg, Stop, Way};
