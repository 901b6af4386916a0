//! Where a card or a lane leads: all its ways, drawn together for the chart.

use rand::SeedableRng;

use super::earlier::Earlier;
use super::way::{self, Certainty, Claim, Happening, Stop, Way};
use super::{Trouble, Warning};
use crate::bots::{Plan, Seeded};
use crate::rules::{Awaiting, Card, Die, Game, Lane, Spaces, Step, Track, View};

/// Why a turn may not go as its preview shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doubt {
    EarlierShips,
    Battle,
    /// The treasure that it finds could be the 6th Hold.
    Treasure,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub track: Track,
    pub ways: Vec<Way>,
    /// The stops of all ways, each once, the first way's first.
    pub stops: Vec<Stop>,
    pub warnings: Vec<Warning>,
    pub doubt: Option<Doubt>,
}

/// One route of a preview: its ways that differ only in what is dumped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Branch {
    /// As on a [`Way`].
    pub lanes: [Option<Lane>; 2],
    pub stops: Vec<Stop>,
    /// The spaces from its end to the finish.
    pub to_go: i32,
}

impl Preview {
    pub fn of(view: &View, plan: Plan) -> Self {
        let (morning, card) = match plan {
            Plan { step: Step::Morning(die), card: Some(card) } => (die, card),
            Plan { step: Step::Play(card), .. } => (view.race().dice[0], card),
            Plan { step, .. } => return Self::new(view, way::of_step(&any_deal(view), step)),
        };
        let (game, earlier) = before_the_turns(view, morning);
        Self::new(view, way::of_card(&game, view.seat(), card, &earlier))
    }

    /// For each card of the hand, with this die on the morning.
    pub(super) fn of_hand(view: &View, morning: Die) -> Vec<(Card, Self)> {
        let (game, earlier) = before_the_turns(view, morning);
        let preview = |card| (card, Self::new(view, way::of_card(&game, view.seat(), card, &earlier)));
        view.own().hand.iter().map(preview).collect()
    }

    fn new(view: &View, ways: Vec<Way>) -> Self {
        let warnings = Trouble::ALL.into_iter().filter_map(|trouble| Warning::of(trouble, &ways)).collect();
        let unsure = |way: &&Way| way.claims().any(|claim| claim.certainty != Certainty::Sure);
        let doubt = if ways.iter().any(|way| way.is_exposed) {
            Some(Doubt::EarlierShips)
        } else if ways.iter().any(|way| way.has(|what| Trouble::Battle.is(what))) {
            Some(Doubt::Battle)
        } else {
            ways.iter().find(unsure).map(|_| Doubt::Treasure)
        };
        Self { track: *view.race().track(), stops: merged(&ways), ways, warnings, doubt }
    }

    pub fn warning(&self, trouble: Trouble) -> Option<&Warning> {
        self.warnings.iter().find(|warning| warning.trouble == trouble)
    }

    /// Whether `claim` is a loss that no lane, no dump and no luck avoids.
    pub fn is_certain_harm(&self, claim: Claim) -> bool {
        let trouble = |claim: Claim| {
            if claim.happening == Happening::FallBack {
                Some(Trouble::Shortage)
            } else {
                Trouble::of(claim.happening)
            }
        };
        let is_sure = |other: Claim| {
            other.certainty == Certainty::Sure
                && other.phase == claim.phase
                && trouble(other) == trouble(claim)
        };
        trouble(claim)
            .and_then(|trouble| self.warning(trouble))
            .is_some_and(|warning| warning.is_certain_harm())
            && is_sure(claim)
            && self.ways.iter().all(|way| way.claims().any(is_sure))
    }

    /// The spaces where anything happens.
    pub fn spaces(&self) -> Spaces {
        self.stops.iter().map(|stop| stop.space).collect()
    }

    /// The spaces that the ship may be left on, if it moves at all.
    pub fn ends(&self) -> Spaces {
        self.ways.iter().filter_map(|way| way.legs().last()).map(|leg| leg.route.to).collect()
    }

    pub fn branches(&self) -> Vec<Branch> {
        let mut routes: Vec<Vec<Way>> = Vec::new();
        for way in &self.ways {
            match routes.iter_mut().find(|ways| ways[0].legs().eq(way.legs())) {
                Some(ways) => ways.push(way.clone()),
                None => routes.push(vec![way.clone()]),
            }
        }
        let branch = |ways: &Vec<Way>| Branch {
            lanes: ways[0].lanes,
            stops: merged(ways),
            to_go: self.track.island.to_go(ways[0].end.place),
        };
        routes.iter().map(branch).collect()
    }
}

/// No preview reads a hidden card, so any deal of them will do.
fn any_deal(view: &View) -> Game {
    view.imagine(&mut Seeded::seed_from_u64(0))
}

fn before_the_turns(view: &View, morning: Die) -> (Game, Earlier) {
    let mut game = any_deal(view);
    if game.race().awaiting == Awaiting::Morning {
        game.advance(Step::Morning(morning), &mut ());
    }
    (game, Earlier::than(view.seat(), &game))
}

/// One stop for each space and time of day. What happens there on only some of the ways is open, and so
/// is all that follows from an open shortage.
fn merged(ways: &[Way]) -> Vec<Stop> {
    let key = |stop: &Stop| (stop.space, stop.legs.first().map(|leg| leg.phase));
    let is_in = |stop: &Stop, &claim: &Claim| stop.claims.iter().position(|other| other.is_like(claim));
    let mut stops: Vec<Stop> = Vec::new();
    for way in ways {
        let mut off_course = false;
        for stop in &way.stops {
            let twins = || ways.iter().flat_map(|way| &way.stops).filter(|twin| key(twin) == key(stop));
            let index = stops.iter().position(|known| key(known) == key(stop)).unwrap_or_else(|| {
                let holds = stop.holds.filter(|_| twins().all(|twin| twin.holds == stop.holds));
                stops.push(Stop { claims: Vec::new(), holds, ..stop.clone() });
                stops.len() - 1
            });
            let whole = &mut stops[index];
            whole.legs.extend(stop.legs.iter().find(|leg| !whole.legs.contains(leg)));
            for claim in &stop.claims {
                let open = off_course || twins().any(|twin| is_in(twin, claim).is_none());
                off_course |= open && matches!(claim.happening, Happening::Short { .. });
                let certainty = if open { Certainty::Open } else { claim.certainty };
                match is_in(whole, claim) {
                    Some(known) => {
                        whole.claims[known].certainty = certainty.max(whole.claims[known].certainty)
                    }
                    None => whole.claims.push(Claim { certainty, ..*claim }),
                }
            }
        }
    }
    stops
}
