//! Options in words. No two of one question read alike.

use super::{Crew, Text, signed};
use crate::bots::Plan;
use crate::rules::{Action, Awaiting, Good, Heading, Hold, Loot, Race, Seat, Space, Step};
use crate::seat::{Choice, Happening, Offer, Pick, battle_odds};

/// The words on an option's button.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    pub number: Option<String>,
    pub words: String,
    /// A second line.
    pub more: Option<String>,
}

impl Caption {
    pub fn of(words: String) -> Self {
        Self { number: None, words, more: None }
    }

    /// A name for its button: `name`, and the words that it shows unless those are in it already.
    pub fn label(&self, name: String) -> String {
        let shown: Vec<_> =
            self.number.iter().chain([&self.words]).chain(&self.more).map(String::as_str).collect();
        let shown = shown.join(" ");
        if name.contains(&shown) { name } else { format!("{name}. {shown}") }
    }
}

impl Text {
    /// The way to `space`, one of the landings of the awaited move: its lanes, or how far a fall-back goes,
    /// and the Ghost Ship's direction.
    fn way(self, race: &Race, space: Space) -> String {
        let heading = race.heading_to(space);
        let length = |space| race.route_to(space).length();
        let direction = match heading {
            Heading::Forward => self.heading_forward(),
            Heading::Backward => self.heading_backward(),
            Heading::FallBack => self.way_back(length(space)),
        };
        let is_told_by_length = heading == Heading::FallBack
            && race.landings().without(space).iter().all(|other| length(other) != length(space));
        let names_direction =
            heading == Heading::FallBack || race.awaiting == Awaiting::Sail { heading: None };
        let lanes = race.lanes_to(space).into_iter().map(|lane| self.lane(lane));
        match lanes.reduce(|first, next| self.way_lanes(first, next)).filter(|_| !is_told_by_length) {
            Some(lanes) if names_direction => format!("{direction}, {lanes}"),
            Some(lanes) => lanes,
            None => direction,
        }
    }

    /// An option that `race` offers, in a few words.
    pub fn plan(self, plan: Plan, race: &Race, crew: &Crew) -> String {
        let cargo_of = |ship: Seat, hold: Hold| {
            let cargo = race[ship].holds.get(hold).map(|cargo| self.cargo(cargo)).unwrap_or_default();
            self.twin(race, ship, hold).map_or(cargo.clone(), |hold| format!("{cargo} ({hold})"))
        };
        match (race.awaiting, plan.step, plan.card) {
            (_, Step::Morning(die), Some(card)) => self.card_name(card, Some(race.dice_with(die))),
            (_, Step::Play(card), _) => self.card_name(card, Some(race.dice)),
            (_, Step::Sail(space), _) => {
                self.plan_sail(self.way(race, space), self.space(race.track(), space))
            }
            (_, Step::Attack(ship), _) => self.do_attack(crew.name(ship)),
            (_, Step::Powder(split), _) => self.plan_powder(self.powder(split.total())),
            (_, Step::Sabre(true), _) => self.pick_again(),
            (_, Step::Sabre(false), _) => self.pick_keep(),
            (Awaiting::Loot { loser, .. }, Step::Loot(Loot::Hold(hold)), _) if sinks(race, hold) => {
                self.do_sink(cargo_of(loser, hold))
            }
            (Awaiting::Loot { loser, .. }, Step::Loot(Loot::Hold(hold)), _) => {
                self.do_take(cargo_of(loser, hold))
            }
            (_, Step::Loot(Loot::Power(power)), _) => self.do_take(self.treasure(power)),
            (_, Step::Loot(Loot::Hidden), _) => self.do_take_hidden(),
            (_, Step::Loot(Loot::Give(curse)), _) => {
                format!("{} ({})", self.do_curse(), signed(curse.points(), ""))
            }
            (_, Step::Loot(Loot::Nothing), _) => self.do_take_nothing(),
            (Awaiting::Dump { ship, .. }, Step::Dump(hold), _) => self.do_dump(cargo_of(ship, hold)),
            (Awaiting::Pay { price }, Step::Pay(split), _) => {
                let left =
                    race.mover().holds.minus(split).of(price.good()).map(|(_, cargo)| self.cargo(cargo));
                self.plan_pay(self.list(left.collect()))
            }
            (
                _,
                Step::Captain(_)
                | Step::Draw(_)
                | Step::Roll(_)
                | Step::Morning(_)
                | Step::Die(_)
                | Step::Loot(Loot::Hold(_))
                | Step::Grab(_)
                | Step::Dump(_)
                | Step::Pay(_)
                | Step::Find(_),
                _,
            ) => String::new(),
        }
    }

    pub fn pick(self, pick: Pick, race: &Race, crew: &Crew) -> String {
        match pick {
            Pick::Step(step) => self.plan(step.into(), race, crew),
            Pick::Curse => self.do_curse(),
        }
    }

    /// What the button of an option shows, unless that is a card.
    pub fn caption(self, choice: &Choice, race: &Race, crew: &Crew) -> Caption {
        let Pick::Step(step) = choice.pick else { return Caption::of(self.pick_curse()) };
        let (words, more) = match (race.awaiting, step) {
            (_, Step::Sail(space)) => {
                let stops = choice.preview.iter().flat_map(|preview| &preview.stops);
                let first =
                    stops.flat_map(|stop| &stop.claims).find(|claim| claim.happening != Happening::FallBack);
                (self.way(race, space), first.map(|&claim| self.claim(claim, crew)))
            }
            (_, Step::Attack(ship)) => {
                (crew.name(ship).to_string(), Some(self.powder(race[ship].holds.total(Good::Powder))))
            }
            (_, Step::Sabre(again)) => {
                let least = battle_odds(race, step).into_iter().map(|(_, odds)| odds.win).min();
                let words = if again { self.pick_again() } else { self.pick_keep() };
                (words, least.map(|win| self.pick_to_win(self.share(win))))
            }
            (Awaiting::Loot { loser: ship, .. }, Step::Loot(Loot::Hold(hold)))
            | (Awaiting::Dump { ship, .. }, Step::Dump(hold)) => return self.hold_caption(race, ship, hold),
            (_, Step::Loot(Loot::Power(power))) => (self.treasure(power), None),
            (_, Step::Loot(Loot::Hidden)) => (self.pick_hidden(), None),
            (_, Step::Loot(Loot::Give(curse))) => {
                return Caption {
                    number: Some(signed(curse.points(), "")),
                    ..Caption::of(self.pick_curse())
                };
            }
            (
                _,
                Step::Loot(Loot::Nothing | Loot::Hold(_))
                | Step::Captain(_)
                | Step::Draw(_)
                | Step::Roll(_)
                | Step::Morning(_)
                | Step::Play(_)
                | Step::Powder(_)
                | Step::Die(_)
                | Step::Grab(_)
                | Step::Dump(_)
                | Step::Pay(_)
                | Step::Find(_),
            ) => (self.pick_nothing(), None),
        };
        Caption { number: None, words, more }
    }

    fn hold_caption(self, race: &Race, ship: Seat, hold: Hold) -> Caption {
        let cargo = race[ship].holds.get(hold);
        let good = cargo.map(|cargo| self.action_word(Action::Load(cargo.good()))).unwrap_or_default();
        Caption {
            number: cargo.map(|cargo| cargo.count().to_string()),
            words: if sinks(race, hold) { self.pick_sinks(good) } else { good },
            more: self.twin(race, ship, hold),
        }
    }

    /// The hold's number, if another has the same cargo.
    fn twin(self, race: &Race, ship: Seat, hold: Hold) -> Option<String> {
        let holds = race[ship].holds;
        let has_twin = holds.laden().any(|(other, cargo)| other != hold && Some(cargo) == holds.get(hold));
        has_twin.then(|| self.pick_hold(hold.index() + 1))
    }

    /// The words on the gold button.
    pub fn confirmation(self, offer: &Offer, crew: &Crew) -> String {
        let Some(pick) = offer.selected else {
            let is_of_cards = matches!(offer.race.awaiting, Awaiting::Morning | Awaiting::Play { .. });
            return if is_of_cards { self.do_pick_card() } else { self.do_choose() };
        };
        if !offer.is_ready() {
            return if offer.can_swap() { self.do_swap_first() } else { self.do_as_taught() };
        }
        if let Awaiting::Pay { price } = offer.race.awaiting {
            return self.do_pay(self.cargo(price));
        }
        let Pick::Step(step) = pick else { return self.do_curse() };
        match step {
            Step::Play(_) => self.do_play(),
            Step::Sail(_) => self.do_sail(),
            Step::Powder(split) if split.total() == 0 => self.do_roll(),
            Step::Powder(split) => self.do_fire(split.total()),
            Step::Captain(_)
            | Step::Draw(_)
            | Step::Roll(_)
            | Step::Morning(_)
            | Step::Attack(_)
            | Step::Die(_)
            | Step::Sabre(_)
            | Step::Loot(_)
            | Step::Grab(_)
            | Step::Dump(_)
            | Step::Pay(_)
            | Step::Find(_) => self.plan(step.into(), &offer.race, crew),
        }
    }
}

/// Whether that hold of the loser's would go to the bottom if it were the reward.
pub(super) fn sinks(race: &Race, hold: Hold) -> bool {
    let Awaiting::Loot { winner, loser } = race.awaiting else { return false };
    race[loser].holds.get(hold).is_some_and(|cargo| race.sinks(winner, cargo))
}
