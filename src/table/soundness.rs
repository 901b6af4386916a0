//! Whether a report could have come from a table. One from another device is checked before it is believed.

use super::Report;
use crate::rules::{Event, Race, Seat};

impl Report {
    pub fn is_sound(&self) -> bool {
        let (race, roster) = (&self.state.race, &self.roster);
        let is_player = |seat: Seat| race.players().contains(seat);
        let is_this_game = |other: &Race| {
            (other.players(), other.options) == (race.players(), race.options) && other.can_be_drawn()
        };
        let logged = self.log.entries().iter().filter_map(|entry| entry.event());
        let mut events = logged.chain(self.frames.iter().map(|frame| frame.event));
        race.is_sound()
            && (roster.players.len(), roster.colours.len()) == (race.players().len(), race.ships().len())
            && roster.people.iter().chain(self.state.asked.iter()).all(is_player)
            && self.seats.len() <= 1
            && self.seats.iter().all(|seat| seat.view.race() == race && seat.view.is_sound())
            && self.frames.iter().all(|frame| is_this_game(&frame.before) && is_this_game(&frame.race))
            && events.all(|event: Event| event.fits(race))
    }
}
