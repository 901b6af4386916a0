//! What one seat's screen knows: its view, its half-made choice, its previews and its hint.
//!
//! All of it is worked out from that seat's [`View`], so any number of screens can be open at once and
//! none can tell anything of another.

mod advice;
mod earlier;
mod odds;
mod offer;
mod preview;
mod reason;
#[cfg(test)]
pub(crate) mod tests;
mod warning;
mod way;

pub use advice::Advice;
pub use odds::battle_odds;
pub use offer::{Amend, Choice, Offer, Pick, Thing};
pub use preview::{Doubt, Preview};
pub use reason::{Merit, Reason};
pub use warning::{Trouble, Warning};
pub use way::{Certainty, Claim, Happening, Leg, Stop, Way};

use crate::bots::Plan;
use crate::rules::View;

pub struct SeatScreen {
    pub view: View,
    /// What the seat is asked, if anything.
    pub offer: Option<Offer>,
}

impl SeatScreen {
    /// With a `taught` plan, no other is accepted.
    pub fn new(view: View, taught: Option<Plan>) -> Self {
        Self { view, offer: Offer::to(&view, taught) }
    }

    /// Goes on from "give a curse" to the question of which one.
    pub fn ask_which_curse(&mut self) {
        self.offer = Some(Offer::of_curses(&self.view));
    }
}
