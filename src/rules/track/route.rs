//! The way that a ship takes from one space to another.

use serde::{Deserialize, Serialize};

use super::{Island, Space, Spaces};
use crate::rules::Die;

/// The way that a ship sails.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Forward,
    Backward,
    /// Backward after a shortage, to the first space that it can pay.
    FallBack,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Route {
    pub from: Space,
    pub to: Space,
    pub heading: Heading,
    /// With `to`, and without `from`.
    pub entered: Spaces,
}

impl Route {
    pub fn length(self) -> usize {
        self.entered.iter().count()
    }

    /// The spaces entered, in order. Numbers rise along the track, but for the step into the harbour.
    pub fn spaces(self) -> impl Iterator<Item = Space> {
        let from = self.from.index();
        let most = Space::MOST;
        let turned = move |by| if self.heading == Heading::Forward { from + by } else { from + most - by };
        let round = (1..most).map(move |by| Space((turned(by) % most) as u8));
        round.filter(move |&space| self.entered.contains(space))
    }
}

impl Island {
    /// A move by `die`, or one that stops short at the finish. The die tells the lane: an outer one can be
    /// short enough to get past in one move.
    pub(in crate::rules) fn sailing(&self, from: Space, to: Space, heading: Heading, die: Die) -> Route {
        let is_exact = heading != Heading::Forward || self.ahead(from, die).contains(to);
        let length = if is_exact { die.pips() } else { self.moves.to_harbour[from.index()] };
        let leading_there = |steps: u8| match Die::new(steps.into()) {
            Some(die) if heading == Heading::Forward => self.behind(to, die),
            Some(die) => self.ahead(to, die),
            None => Spaces::NONE.with(to),
        };
        self.walk(from, to, heading, (0..length).rev().map(leading_there))
    }

    /// A fall-back, which passes no `payable` space. If both lanes will do, it takes the inner one.
    pub(in crate::rules) fn drifting(&self, from: Space, to: Space, payable: Spaces) -> Route {
        let mut leading_there = Spaces::NONE.with(to);
        for space in (to.0..from.0).map(Space).filter(|&space| !payable.contains(space)) {
            if self.behind(space, Die::ALL[0]).meets(leading_there) {
                leading_there = leading_there.with(space);
            }
        }
        self.walk(from, to, Heading::FallBack, (to.0..from.0).map(|_| leading_there))
    }

    /// Takes a step into each of `stages`, while there is one.
    fn walk(&self, from: Space, to: Space, heading: Heading, stages: impl Iterator<Item = Spaces>) -> Route {
        let entered = stages.scan(from, |here, stage| {
            *here = self.one_step(Spaces::NONE.with(*here), heading).among(stage).iter().last()?;
            Some(*here)
        });
        Route { from, to, heading, entered: entered.collect() }
    }
}
