//! The one plain line that says who must do what, and the rule behind it.

use super::{Crew, Text};
use crate::rules::{Awaiting, Event, Good, Heading, Loot, Race, Route, Seat, Step};
use crate::seat::{Offer, Pick};

/// A chapter of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Goal,
    Round,
    Loading,
    Moving,
    Shortage,
    Battle,
    Treasures,
    Secrets,
    End,
    Ghost,
    Beyond,
}

impl Topic {
    /// The rule that is at work in a turn while `event` is shown.
    pub fn behind(event: Option<Event>, race: &Race) -> Self {
        if race.battle.is_some() {
            return Self::Battle;
        }
        if race.is_ghost(race.turn.ship) {
            return Self::Ghost;
        }
        let Some(event) = event else { return Self::Moving };
        match event {
            Event::Loaded { .. } | Event::Dumped { .. } | Event::NotLoaded { .. } => Self::Loading,
            Event::Short { .. } | Event::Sailed { route: Route { heading: Heading::FallBack, .. }, .. } => {
                Self::Shortage
            }
            Event::Found { .. } => Self::Treasures,
            Event::Finished { .. } | Event::Ended => Self::End,
            Event::FirstCaptain { .. }
            | Event::Reshuffled { .. }
            | Event::Drew { .. }
            | Event::Rolled { .. }
            | Event::DicePlaced { .. }
            | Event::Chose { .. }
            | Event::Revealed { .. }
            | Event::GhostStirs { .. }
            | Event::Sailed { .. }
            | Event::Paid { .. }
            | Event::Attacked { .. }
            | Event::Fired { .. }
            | Event::Threw { .. }
            | Event::Sabre { .. }
            | Event::Won { .. }
            | Event::Tied { .. }
            | Event::Plundered { .. }
            | Event::Seized { .. }
            | Event::Cursed { .. }
            | Event::Spared { .. } => Self::Moving,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Prompt {
    /// Whom it is about.
    pub seat: Option<Seat>,
    pub line: String,
    pub more: String,
    pub rule: Topic,
}

impl Text {
    pub fn question(self, offer: &Offer, crew: &Crew) -> Prompt {
        let race = &offer.race;
        let name = crew.name(offer.seat);
        let for_ghost = race.acting_ship().is_some_and(|ship| race.is_ghost(ship));
        let gist = offer.preview().map(|preview| self.gist(preview, crew));
        let lane_more = || gist.clone().unwrap_or_else(|| self.ask_lane_more());
        let (line, more, rule) = match race.awaiting {
            Awaiting::Morning if offer.can_swap() => {
                (self.ask_card(name), gist.unwrap_or_else(|| self.ask_dice_more()), Topic::Round)
            }
            Awaiting::Sail { .. } if for_ghost => (self.ask_ghost(name), self.ask_lane_more(), Topic::Ghost),
            Awaiting::Sail { heading: Some(Heading::FallBack) } => {
                (self.ask_fall_back(name), lane_more(), Topic::Shortage)
            }
            Awaiting::Sail { .. } => (self.ask_lane(name), lane_more(), Topic::Moving),
            Awaiting::Attack if for_ghost => {
                (self.ask_ghost_target(name), self.ask_target_more(), Topic::Ghost)
            }
            Awaiting::Attack => (self.ask_target(name), self.ask_target_more(), Topic::Battle),
            Awaiting::Powder { ship } => {
                let several = race[ship].holds.of(Good::Powder).nth(1).is_some();
                let more = if several { self.ask_powder_split() } else { self.ask_powder_more() };
                (self.ask_powder(name), more, Topic::Battle)
            }
            Awaiting::Sabre { roller, .. } => {
                let face = race.battle.and_then(|battle| battle.side_of(roller).face);
                let more = self
                    .ask_sabre_more(crew.name(roller), face.map(|face| self.face(face)).unwrap_or_default());
                (self.ask_sabre(name), more, Topic::Treasures)
            }
            Awaiting::Loot { .. } if offer.is_secret && offer.choices.is_empty() => {
                (self.ask_curse(name), self.ask_curse_none(), Topic::Battle)
            }
            Awaiting::Loot { loser, .. } if offer.is_secret => {
                (self.ask_curse(name), self.ask_curse_more(crew.name(loser)), Topic::Battle)
            }
            Awaiting::Loot { loser, .. } => {
                (self.ask_loot(name), self.ask_loot_more(crew.name(loser)), Topic::Battle)
            }
            Awaiting::Dump { cargo, .. } => {
                (self.ask_dump(name), self.ask_dump_more(self.cargo(cargo)), Topic::Loading)
            }
            Awaiting::Pay { price } => {
                (self.ask_pay(name, self.cargo(price)), self.ask_pay_more(), Topic::Moving)
            }
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Die { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Find
            | Awaiting::GameOver => {
                (self.ask_card(name), gist.unwrap_or_else(|| self.ask_card_more()), Topic::Round)
            }
        };
        let seat = Some(offer.seat);
        if for_ghost && rule != Topic::Ghost {
            Prompt { seat, line, more: self.for_the_ghost_on(offer), rule: Topic::Ghost }
        } else {
            Prompt { seat, line, more, rule }
        }
    }

    /// What the Ghost Ship would do with the selected reward, if that is not what a player would.
    fn for_the_ghost_on(self, offer: &Offer) -> String {
        let Some(Pick::Step(Step::Loot(loot))) = offer.selected else { return self.for_the_ghost() };
        match loot {
            Loot::Hold(hold) if super::options::sinks(&offer.race, hold) => self.ghost_sinks_it(),
            Loot::Power(_) => self.ghost_buries_it(),
            Loot::Hold(_) | Loot::Hidden | Loot::Give(_) | Loot::Nothing => self.for_the_ghost(),
        }
    }
}
