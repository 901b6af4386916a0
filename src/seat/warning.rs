//! The trouble that a card or a lane runs into, and how surely.

use super::{Certainty, Happening, Way};
use crate::rules::{Lane, Phase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    Battle,
    Shortage,
    Overboard,
}

impl Trouble {
    pub const ALL: [Self; 3] = [Self::Battle, Self::Shortage, Self::Overboard];

    pub fn of(happening: Happening) -> Option<Self> {
        match happening {
            Happening::Battle(_) => Some(Self::Battle),
            Happening::Short { .. } => Some(Self::Shortage),
            Happening::Overboard => Some(Self::Overboard),
            Happening::FallBack
            | Happening::Pay(_)
            | Happening::Treasure
            | Happening::Finish
            | Happening::NoEvening
            | Happening::Free
            | Happening::Load(_)
            | Happening::NoRoom(_) => None,
        }
    }

    pub fn is(self, happening: Happening) -> bool {
        Self::of(happening) == Some(self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warning {
    pub trouble: Trouble,
    /// It comes on every way, whatever anybody does. Otherwise it is only possible.
    pub is_certain: bool,
    /// `None` if it is not always at the same time of day.
    pub phase: Option<Phase>,
    /// The lane that leads to it, if the other does not.
    pub lane: Option<Lane>,
}

impl Warning {
    /// A battle is no harm in itself: it may be won.
    pub fn is_certain_harm(self) -> bool {
        self.is_certain && self.trouble != Trouble::Battle
    }

    pub(super) fn of(trouble: Trouble, ways: &[Way]) -> Option<Self> {
        let claims = |way: &Way| way.claims().filter(|claim| trouble.is(claim.happening)).collect::<Vec<_>>();
        let phases: Vec<_> = ways.iter().flat_map(claims).map(|claim| claim.phase).collect();
        let first = *phases.first()?;
        let (troubled, spared): (Vec<_>, Vec<_>) = ways.iter().partition(|way| !claims(way).is_empty());
        let lane = [0, 1].into_iter().find_map(|phase| {
            let lane = troubled.first()?.lanes[phase]?;
            let takes_it = |way: &&Way| way.lanes[phase] == Some(lane);
            (troubled.iter().all(takes_it) && !spared.iter().all(takes_it)).then_some(lane)
        });
        let is_sure = |way: &Way| claims(way).iter().any(|claim| claim.certainty == Certainty::Sure);
        let phase = phases.iter().all(|&phase| phase == first).then_some(first);
        Some(Self { trouble, is_certain: ways.iter().all(is_sure), phase, lane })
    }
}
