//! What each option of one decision gives away, and a player's accuracy over many. Like a hint, all of it
//! rests on the seat's view alone.

use std::cell::OnceCell;

use super::Decision;
use crate::bots::{
    Care, Causes, Lookahead, Navigator, Plan, Rated, contenders, every_plan, hint, sensible_plans,
};

/// A choice that the look-ahead puts this close to its best costs nothing: that is within its own error.
pub(super) const TOO_CLOSE_TO_CALL: f32 = 0.005;

pub(super) struct Judgement<'a> {
    decision: Decision,
    lookahead: Lookahead<'a, Navigator<'a>>,
    budget: u32,
    /// Every option, as the look-ahead has it.
    pub options: Vec<Rated>,
    /// Those that a hint would search, the best first.
    contenders: Vec<Rated>,
    hint: OnceCell<Vec<Rated>>,
}

impl<'a> Judgement<'a> {
    pub fn new(navigator: &'a Navigator<'a>, decision: Decision, budget: u32) -> Self {
        let game = &decision.game;
        let lookahead = Lookahead::new(navigator, decision.seat, Care::Thorough);
        let options: Vec<_> = every_plan(game).into_iter().map(|plan| lookahead.rated(game, plan)).collect();
        let sensible = sensible_plans(game);
        let mut sensible: Vec<_> = options.iter().copied().filter(|it| sensible.contains(&it.plan)).collect();
        let contenders = contenders(&mut sensible).to_vec();
        Self { decision, lookahead, budget, options, contenders, hint: OnceCell::new() }
    }

    /// What `plan` gives away against the best choice.
    pub fn cost_of(&self, plan: Plan) -> f32 {
        self.better_than(plan).map_or(0.0, |(_, cost)| cost)
    }

    /// Of the lead of `better` over what was played.
    pub fn causes(&self, better: Plan) -> Causes {
        Causes::between(&self.lookahead, &self.decision.game, better, self.decision.played)
    }

    /// A better choice than `plan`, and what `plan` gives away against it.
    pub fn better_than(&self, plan: Plan) -> Option<(Plan, f32)> {
        let Decision { game, seat, .. } = &self.decision;
        let own = self.lookahead.rated(game, plan).value;
        let first = self.contenders.first().filter(|first| first.value - own >= TOO_CLOSE_TO_CALL)?;
        // Matched by value, since of two equal holds only the first is a contender.
        let Some(twin) = self
            .contenders
            .iter()
            .find(|it| it.plan == plan)
            .or_else(|| self.contenders.iter().find(|option| option.value == own))
        else {
            // The hint cannot choose what it does not even consider, so the search is spared.
            return Some((first.plan, first.value - own));
        };
        let advice = self.hint.get_or_init(|| hint(&game.view(*seat), self.budget));
        let best = advice.first()?;
        let rated = advice.iter().find(|option| option.plan == twin.plan)?;
        (best.value > rated.value).then_some((best.plan, best.value - rated.value))
    }
}

/// What a player's choices gave away, beside what choosing blindly would have.
#[derive(Clone, Copy, Default)]
pub(super) struct Accuracy {
    lost: f32,
    at_stake: f32,
}

impl Accuracy {
    pub fn add(&mut self, judgement: &Judgement, cost: f32) {
        let Some(top) = judgement.contenders.first().map(|best| best.value) else { return };
        let blind: f32 = judgement.options.iter().map(|option| (top - option.value).max(0.0)).sum();
        // In standard deviations of the result, so that a choice in a lost race counts like one in an open race.
        let chance = top.clamp(0.02, 0.98);
        let deviation = (chance * (1.0 - chance)).sqrt();
        self.lost += cost / deviation;
        self.at_stake += blind / judgement.options.len() as f32 / deviation;
    }

    /// 100 for the admiral's choices, and 0 for blind ones. `None` if nothing was at stake.
    pub fn percent(self) -> Option<u8> {
        (self.at_stake > 0.0).then(|| (100.0 * (1.0 - self.lost / self.at_stake)).round() as u8)
    }
}
