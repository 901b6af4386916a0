//! What the end of a game shows.

use std::sync::Arc;

use super::{DailyResult, Rated, Results, Tally};
use crate::app::StageResult;
use crate::app::context::Context;
use crate::review::Honour;
use crate::rules::Outcome;
use crate::text::Crew;

#[derive(Clone, PartialEq)]
pub struct ResultsScene {
    pub crew: Arc<Crew>,
    /// People sit on both sides of the device, so the figures are shown twice.
    pub has_far_side: bool,
    pub shown: Ending,
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Count(Tally),
    Scores(Box<Scores>),
}

#[derive(Clone, PartialEq)]
pub struct Scores {
    pub outcome: Outcome,
    /// By seat.
    pub honours: Vec<Honour>,
    pub is_tutorial: bool,
    pub daily: Option<DailyResult>,
    pub stage: Option<StageResult>,
    pub ratings: Vec<Rated>,
}

impl Results {
    pub fn scene(&self, cx: &Context) -> Option<ResultsScene> {
        let shown = match &self.count {
            Some(count) => Ending::Count(count.tally()),
            None => Ending::Scores(Box::new(Scores {
                outcome: self.sitting.session.table().outcome()?,
                honours: self.honours.clone(),
                is_tutorial: self.sitting.device().is_tutorial(),
                daily: DailyResult::of(&self.sitting, cx),
                stage: StageResult::of(&self.sitting, cx),
                ratings: Rated::all(&self.sitting, cx),
            })),
        };
        Some(ResultsScene {
            crew: Arc::new(Crew::new(self.sitting.record(), cx.text())),
            has_far_side: self.sitting.device().privacy().has_stations(),
            shown,
        })
    }
}
