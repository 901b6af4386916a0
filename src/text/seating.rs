//! The ways to sit, in words.

use super::Text;
use crate::record::{Edge, Seating};

impl Text {
    pub fn way_to_sit(self, seating: Seating) -> String {
        match seating {
            Seating::Pass => self.seating_pass(),
            Seating::Flat => self.seating_flat(),
            Seating::Open => self.seating_open(),
            Seating::Devices => self.seating_devices(),
        }
    }

    pub fn how_to_sit(self, seating: Seating) -> String {
        match seating {
            Seating::Pass => self.seating_pass_more(),
            Seating::Flat => self.seating_flat_more(),
            Seating::Open => self.seating_open_more(),
            Seating::Devices => self.seating_devices_more(),
        }
    }

    pub fn edge(self, edge: Edge) -> String {
        match edge {
            Edge::SouthWest => self.edge_south_west(),
            Edge::West => self.edge_west(),
            Edge::NorthWest => self.edge_north_west(),
            Edge::NorthEast => self.edge_north_east(),
            Edge::East => self.edge_east(),
            Edge::SouthEast => self.edge_south_east(),
        }
    }
}
