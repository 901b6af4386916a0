//! What happened, in a sentence that anyone may read or hear.

use super::{Argument, Crew, Name, Text};
use crate::record::Change;
use crate::rules::{Die, Event, Heading, Phase};
use crate::table::Entry;

impl Text {
    pub fn entry(self, entry: Entry, crew: &Crew) -> String {
        match entry {
            Entry::Look(seat) => self.log_look(crew.name(seat)),
            Entry::Change(Change::CardsOpened) => self.log_cards_opened(),
            Entry::Change(Change::ToBot(seat)) => self.log_to_bot(crew.name(seat)),
            Entry::Change(Change::ToPerson(seat)) => self.log_to_person(crew.name(seat)),
            Entry::Change(Change::ToHost(seat)) => self.log_to_host(crew.name(seat)),
            Entry::Change(Change::ToGuest(seat)) => self.log_to_guest(crew.name(seat)),
            Entry::Change(Change::Exported) => self.log_exported(),
            Entry::Event { event: event @ Event::Finished { .. }, dice, phase: Phase::Morning } => {
                format!("{} {}", self.event(event, dice, crew), self.log_evening_dropped())
            }
            Entry::Event { event, dice, .. } => self.event(event, dice, crew),
        }
    }

    /// A draw is not worth a sentence.
    fn event(self, event: Event, dice: [Die; 2], crew: &Crew) -> String {
        let (one, other) = event.parties();
        let nobody = Name::default();
        let [name, other] = [one, other].map(|seat| seat.map_or(&nobody, |seat| crew.name(seat)));
        match event {
            Event::FirstCaptain { .. } => self.log_first_captain(name),
            Event::Reshuffled { .. } => self.log_reshuffled(name),
            Event::Drew { .. } => String::new(),
            Event::Rolled { round, dice, .. } => self.log_rolled(round, name, dice[0].pips(), dice[1].pips()),
            Event::DicePlaced { dice, .. } => self.log_dice(name, dice[0].pips(), dice[1].pips()),
            Event::Chose { .. } => self.log_chose(name),
            Event::Revealed { card, .. } => self.log_revealed(name, self.card_name(card, Some(dice))),
            Event::GhostStirs { .. } => self.log_ghost(),
            Event::Loaded { cargo, .. } => self.log_loaded(name, self.cargo(cargo)),
            Event::NotLoaded { cargo, .. } if name.is_ghost() => self.log_sank(self.cargo(cargo)),
            Event::NotLoaded { cargo, .. } => self.log_not_loaded(name, self.cargo(cargo)),
            Event::Dumped { cargo, .. } => self.log_dumped(name, self.cargo(cargo)),
            Event::Sailed { route, .. } => {
                let spaces = route.length();
                match route.heading {
                    Heading::Forward => self.log_sailed(name, spaces),
                    Heading::Backward => self.log_sailed_back(name, spaces),
                    Heading::FallBack => self.log_fell_back(name, spaces),
                }
            }
            Event::Finished { track, .. } => self.log_finished(name, track.island.data.harbour),
            Event::Paid { price, .. } => self.log_paid(name, self.cargo(price)),
            Event::Short { price, lost: 0, .. } => self.log_short_empty(name, self.cargo(price)),
            Event::Short { price, lost, .. } => {
                self.log_short(name, self.cargo(price), self.goods(price.good(), lost))
            }
            Event::Found { treasure: Some(power), .. } if power.is_power() => {
                self.log_found_power(name, self.treasure(power))
            }
            Event::Found { .. } => self.log_found(name),
            Event::Attacked { .. } => self.log_attacked(name, other),
            Event::Fired { powder: 0, .. } => self.log_fired_nothing(name),
            Event::Fired { powder, .. } => self.log_fired(name, self.powder(powder)),
            Event::Threw { face, .. } => self.log_threw(name, self.face(face)),
            Event::Sabre { again: true, .. } => self.log_sabre(name, other),
            Event::Sabre { again: false, .. } => self.log_sabre_kept(name),
            Event::Won { .. } => self.log_won(name, other),
            Event::Tied { .. } => self.log_tied(name, other),
            Event::Plundered { cargo, .. } => self.log_plundered(name, self.cargo(cargo), other),
            Event::Seized { treasure: Some(power), .. } if power.is_power() => {
                self.log_seized_power(name, other, self.treasure(power))
            }
            Event::Seized { .. } => self.log_seized(name, other),
            Event::Cursed { .. } => self.log_cursed(name, other),
            Event::Spared { .. } => self.log_spared(name, other),
            Event::Ended => self.log_ended(),
        }
    }
}
