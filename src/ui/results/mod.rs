//! The end of a game: the count, and then the scores.

mod count;
mod ratings;
mod scores;

pub use count::CountScreen;
pub use scores::ScoresScreen;
