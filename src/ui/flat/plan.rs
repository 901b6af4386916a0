//! Which sides of the table are taken, and where that leaves room for the bots' plaques.

use jamaica::app::scene::PlayScene;
use jamaica::record::{Edge, Named};

/// In the order in which the bots take a free one.
const SIDES: [(&str, &[Edge]); 4] = [
    ("north", &[Edge::NorthWest, Edge::NorthEast]),
    ("south", &[Edge::SouthWest, Edge::SouthEast]),
    ("west", &[Edge::West]),
    ("east", &[Edge::East]),
];

#[derive(Clone, PartialEq)]
pub struct Plan {
    taken: Vec<Edge>,
    has_bots: bool,
}

impl Plan {
    pub fn of(play: &PlayScene) -> Self {
        let taken: Vec<_> = play.stations.iter().map(|station| station.edge).collect();
        Self { has_bots: play.board.race.ships().len() > taken.len(), taken }
    }

    /// It names each side that has a station, and the one that has only bots.
    pub fn class(&self) -> String {
        let people =
            SIDES.iter().filter(|(_, edges)| !self.is_free(edges)).map(|(side, _)| format!("has-{side}"));
        let bots = self.free_side().filter(|_| self.has_bots).map(|side| format!("bots-{side}"));
        std::iter::once("tabletop".to_owned()).chain(people).chain(bots).collect::<Vec<_>>().join(" ")
    }

    /// With all four sides taken, the bots have the place of somebody who is not there.
    pub fn bots_class(&self) -> Option<String> {
        let free_edge = || Edge::every().find(|edge| !self.taken.contains(edge)).map(Edge::name);
        let place = self.free_side().or_else(free_edge).filter(|_| self.has_bots)?;
        Some(format!("bots {place}"))
    }

    /// Somebody who has a long side to themselves sits in the middle of it.
    pub fn is_alone_on_its_side(&self, edge: Edge) -> bool {
        let shares_with_bots = self.has_bots && self.free_side().is_none();
        let is_neighbour = |other: &Edge| *other != edge && other.quarter_turns() == edge.quarter_turns();
        !shares_with_bots && !self.taken.iter().any(is_neighbour)
    }

    fn free_side(&self) -> Option<&'static str> {
        SIDES.iter().find(|(_, edges)| self.is_free(edges)).map(|&(side, _)| side)
    }

    fn is_free(&self, edges: &[Edge]) -> bool {
        edges.iter().all(|edge| !self.taken.contains(edge))
    }
}
