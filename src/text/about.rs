//! Spaces and ships, explained.

use super::{Crew, Text, signed};
use crate::rules::{Place, Race, Seat, Space};

impl Text {
    pub fn about_space(self, space: Space, race: &Race, crew: &Crew) -> String {
        let track = race.track();
        let island = race.island();
        let place = Place::reached(space);
        let mut sentences = vec![match track.price(space) {
            Some(price) => self.about_price(self.cargo(price)),
            None if space == Space::HARBOUR => self.about_harbour(island.points(place)),
            None if race.lairs.contains(space) => self.about_lair_full(),
            None => self.about_lair_empty(),
        }];
        if space != Space::HARBOUR {
            if let Some(lane) = island.lane(space) {
                sentences.push(self.lane(lane) + ".");
            }
            sentences.push(self.about_to_go(island.to_go(place)));
            sentences.push(self.about_points(signed(island.points(place), "")));
        }
        let here = race.ships_on(space);
        if !here.is_empty() {
            sentences.push(self.about_ships_here(crew.names(here, self)));
        }
        sentences.join(" ")
    }

    /// Where a ship is, and how far it has to go.
    pub fn about_place(self, ship: Seat, race: &Race, crew: &Crew) -> String {
        let place = race[ship].place;
        let to_go = if !place.is_finish() {
            self.about_to_go(race.to_go(ship))
        } else if race.is_ghost(ship) {
            self.about_ghost_at_finish()
        } else {
            self.about_finished()
        };
        format!("{} {to_go}", self.in_words_ship(crew.name(ship), self.space(race.track(), place.space)))
    }

    /// A ship's face-down treasures.
    pub fn about_pile(self, seat: Seat, race: &Race) -> String {
        let ship = &race[seat];
        let meaning = if race.is_ghost(seat) { self.about_ghost_pile() } else { self.about_face_down() };
        let cursed = if ship.known_cursed > 0 { self.about_cursed(ship.known_cursed) } else { String::new() };
        format!("{}. {meaning} {cursed}", self.face_down(ship.face_down))
    }
}
