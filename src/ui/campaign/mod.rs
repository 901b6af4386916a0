//! The campaign: its map, the panel of a stage, its goals during the race, and their outcome.

mod briefing;
mod goals;
mod map;

pub use briefing::StagePanel;
pub use goals::{GoalsInPlay, GoalsPanel, StageOutcome};
pub use map::{CampaignScreen, Coach};
