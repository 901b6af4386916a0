//! A hint: every option of one seat, with its chance to win.

use rand::SeedableRng;
use serde::{Deserialize, Serialize};

use super::judgement::TOO_CLOSE_TO_CALL;
use crate::bots::{Care, Causes, Lookahead, Navigator, Network, Rated, Seeded, every_plan, hint, is_silly};
use crate::rules::View;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ranking {
    /// The best first.
    pub options: Vec<Rated>,
    /// The first two are about equal.
    pub is_close: bool,
    /// Of the first one's lead over the second.
    pub causes: Causes,
}

/// The admiral's options, and those that it does not consider, by how far the look-ahead has them behind.
pub fn rank(view: &View, budget: u32) -> Ranking {
    let mut options = hint(view, budget);
    let Some(&best) = options.first() else { return Ranking::default() };
    let game = view.imagine(&mut Seeded::seed_from_u64(0));
    let navigator = Navigator::new(Network::shipped(), view.race().track());
    let lookahead = Lookahead::new(&navigator, view.seat(), Care::Thorough);
    let top = lookahead.rated(&game, best.plan).value;
    for plan in every_plan(&game).into_iter().filter(|&plan| is_silly(&game, plan)) {
        let value = best.value - (top - lookahead.rated(&game, plan).value).max(0.0);
        options.insert(options.partition_point(|other| other.value >= value), Rated { plan, value });
    }
    let is_close = |next: &Rated| best.value - next.value < TOO_CLOSE_TO_CALL && !is_silly(&game, next.plan);
    let causes = options.get(1).map(|next| Causes::between(&lookahead, &game, best.plan, next.plan));
    Ranking { is_close: options.get(1).is_some_and(is_close), causes: causes.unwrap_or_default(), options }
}
