//! What a race has done to its people's ratings.

use crate::app::context::Context;
use crate::app::sitting::Sitting;
use crate::logbook::{Finisher, RatingChange, key_of};
use crate::rules::Seat;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rated {
    pub seat: Seat,
    /// `None` while the accuracy, which is half of it, is being worked out.
    pub change: Option<RatingChange>,
}

impl Rated {
    /// There is none unless the logbook has rated this very end of the game.
    pub(super) fn all(sitting: &Sitting, cx: &Context) -> Vec<Self> {
        let (key, logbook) = (key_of(sitting.record()), &cx.keeper.logbook);
        let (Some(race), Some(mut outcome)) = (logbook.race(key), sitting.session.table().outcome()) else {
            return Vec::new();
        };
        outcome.standings.sort_by_key(|standing| standing.seat);
        if !outcome.standings.iter().map(|it| it.score.total()).eq(race.finishers.iter().map(|it| it.score)) {
            return Vec::new();
        }
        let rated = |(seat, finisher): (Seat, &Finisher)| {
            let change = logbook.rating_change(finisher.name()?, key)?;
            Some(Self { seat, change: (!cx.keeper.is_grading(key)).then_some(change) })
        };
        outcome
            .standings
            .iter()
            .map(|standing| standing.seat)
            .zip(&race.finishers)
            .filter_map(rated)
            .collect()
    }
}
