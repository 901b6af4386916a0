//! The few things that matter most about a preview, which make its one line.

use super::{Claim, Happening, Preview, Trouble, Warning, Way};
use crate::rules::{Lane, Phase};

/// More points than this are no line any more.
const MOST_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gist {
    /// In the order in which they happen.
    pub points: Vec<Point>,
    /// No price, load, find or trouble is left out.
    pub is_whole: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Point {
    /// It is on every way.
    Always(Claim),
    /// It is on every way that takes this lane at the first fork.
    OnLane(Lane, Claim),
    /// Trouble that no other point tells of.
    Warning(Warning),
}

impl Gist {
    pub fn of(preview: &Preview) -> Self {
        let ways: Vec<_> = preview.ways.iter().collect();
        let fork = Phase::BOTH.into_iter().find(|&phase| forks(&ways, phase));
        let mut points = Vec::new();
        for phase in Phase::BOTH {
            let always = shared(&ways, phase);
            points.extend(always.iter().copied().filter(is_news).map(Point::Always));
            if fork == Some(phase) {
                points.extend(LANES.into_iter().filter_map(|lane| on_lane(&ways, phase, lane, &always)));
            }
        }
        for &warning in &preview.warnings {
            if !points.iter().any(|point| point.tells_of(warning)) {
                points.push(Point::Warning(warning));
            }
        }
        while points.len() > MOST_POINTS
            && let Some(least) = (0..points.len()).max_by_key(|&index| points[index].rank())
        {
            points.remove(least);
        }
        let is_told = |way: &Way, claim| points.iter().any(|point| point.covers(way, claim));
        let is_whole = ways.iter().all(|way| way.claims().filter(is_news).all(|claim| is_told(way, claim)));
        Self { points, is_whole }
    }
}

/// How much a point matters, the most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Rank {
    Finish,
    SureTrouble,
    Treasure,
    PossibleTrouble,
    Price,
    /// The card itself shows a load.
    Routine,
}

impl Rank {
    fn of(claim: Claim) -> Self {
        match claim.happening {
            Happening::Finish => Self::Finish,
            Happening::Battle(_) | Happening::Short { .. } | Happening::Overboard => {
                if claim.is_in_doubt() {
                    Self::PossibleTrouble
                } else {
                    Self::SureTrouble
                }
            }
            Happening::Treasure => Self::Treasure,
            Happening::Pay(_) | Happening::NoRoom(_) => Self::Price,
            Happening::Load(_) | Happening::Free | Happening::FallBack | Happening::NoEvening => {
                Self::Routine
            }
        }
    }
}

impl Point {
    fn rank(self) -> Rank {
        match self {
            Self::Always(claim) => Rank::of(claim),
            // The other lane may avoid it.
            Self::OnLane(_, claim) => Rank::of(claim).max(Rank::Treasure),
            Self::Warning(warning) if warning.is_certain => Rank::SureTrouble,
            Self::Warning(_) => Rank::PossibleTrouble,
        }
    }

    /// Trouble on one lane does not tell that there is no way round it.
    fn tells_of(self, warning: Warning) -> bool {
        let is_it = |claim: Claim| Trouble::of(claim.happening) == Some(warning.trouble);
        match self {
            Self::Always(claim) => is_it(claim) && !(warning.is_certain && claim.is_in_doubt()),
            Self::OnLane(_, claim) => is_it(claim) && !warning.is_certain,
            Self::Warning(own) => own == warning,
        }
    }

    fn covers(self, way: &Way, claim: Claim) -> bool {
        match self {
            Self::Always(own) => own.is_like(claim),
            Self::OnLane(lane, own) => own.is_like(claim) && way.lanes[own.phase as usize] == Some(lane),
            Self::Warning(_) => false,
        }
    }
}

const LANES: [Lane; 2] = [Lane::Outer, Lane::Inner];

/// Falling back goes without saying after a shortage, and so does a free space.
fn is_news(claim: &Claim) -> bool {
    !matches!(claim.happening, Happening::FallBack | Happening::Free)
}

/// Whether every way comes to a choice of lanes at this time of day.
fn forks(ways: &[&Way], phase: Phase) -> bool {
    let lanes = || ways.iter().map(|way| way.lanes[phase as usize]);
    lanes().all(|lane| lane.is_some())
        && LANES.into_iter().all(|lane| lanes().any(|taken| taken == Some(lane)))
}

/// The claims that all these ways make for this time of day, each at its least certain.
fn shared(ways: &[&Way], phase: Phase) -> Vec<Claim> {
    let on_all = |claim: Claim| {
        ways.iter().try_fold(claim, |claim, way| {
            let twin = way.claims().find(|twin| twin.is_like(claim))?;
            Some(Claim { certainty: claim.certainty.max(twin.certainty), ..claim })
        })
    };
    let claims = ways.first().into_iter().flat_map(|way| way.claims());
    claims.filter(|claim| claim.phase == phase).filter_map(on_all).collect()
}

/// What sets this lane apart at the space that it leads to.
fn on_lane(ways: &[&Way], phase: Phase, lane: Lane, always: &[Claim]) -> Option<Point> {
    let ways: Vec<_> = ways.iter().copied().filter(|way| way.lanes[phase as usize] == Some(lane)).collect();
    let at_landing =
        shared(&ways, phase).into_iter().take_while(|claim| claim.happening != Happening::FallBack);
    let own = at_landing.filter(|&claim| !always.iter().any(|other| other.is_like(claim)));
    own.min_by_key(|&claim| Rank::of(claim)).map(|claim| Point::OnLane(lane, claim))
}
