//! The end of a game: the count, and then the scores.

mod count;
mod scores;

pub use count::CountScreen;
pub use scores::ScoresScreen;
