//! A preview cut down to what fits on a card: for each half of the day, where the ship lands and what that costs.

use super::{Certainty, Claim, Happening, Preview, Stop, Trouble, Way};
use crate::rules::{Heading, Phase, Space};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` if the ship stays where it is.
    pub landing: Option<Space>,
    pub claims: Vec<Claim>,
    /// Goods are lost by it, whatever anybody does.
    pub is_certain_harm: bool,
}

impl Preview {
    /// One for each space that this half of the day may lead to. It does not follow a ship that falls back.
    pub fn outcomes(&self, phase: Phase) -> Vec<Outcome> {
        let is_landing = |stop: &&Stop| {
            stop.legs.iter().any(|leg| leg.phase == phase && leg.route.heading != Heading::FallBack)
        };
        let landing = |stop: &Stop| {
            let is_told = |claim: &Claim| claim.phase == phase && claim.happening != Happening::FallBack;
            self.outcome(Some(stop.space), stop.claims.iter().copied().filter(is_told).collect())
        };
        let landings: Vec<_> = self.stops.iter().filter(is_landing).map(landing).collect();
        if !landings.is_empty() {
            return landings;
        }
        let hindrances = self.hindrances(phase);
        if hindrances.is_empty() { Vec::new() } else { vec![self.outcome(None, hindrances)] }
    }

    /// What keeps a half of the card from simply being carried out.
    fn hindrances(&self, phase: Phase) -> Vec<Claim> {
        let hinders = |claim: &Claim| claim.phase == phase && !matches!(claim.happening, Happening::Load(_));
        let mut hindrances: Vec<Claim> = Vec::new();
        for claim in self.ways.iter().flat_map(Way::claims).filter(hinders) {
            let sure = Claim { certainty: Certainty::Sure, ..claim };
            let is_on_every_way = self.ways.iter().all(|way| way.claims().any(|other| other == sure));
            let claim = if is_on_every_way { sure } else { Claim { certainty: Certainty::Unsure, ..claim } };
            if !hindrances.contains(&claim) {
                hindrances.push(claim);
            }
        }
        hindrances
    }

    fn outcome(&self, landing: Option<Space>, claims: Vec<Claim>) -> Outcome {
        let is_certain = |trouble: Trouble| {
            self.warning(trouble).is_some_and(|warning| warning.is_certain)
                && claims.iter().any(|claim| trouble.is(claim.happening) && !claim.is_in_doubt())
        };
        let is_certain_harm = is_certain(Trouble::Shortage) || is_certain(Trouble::Overboard);
        Outcome { landing, claims, is_certain_harm }
    }
}
