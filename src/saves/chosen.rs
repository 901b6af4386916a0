//! The cards that people have chosen ahead of their turn, at a station or on a phone. The record lacks them.

use serde::{Deserialize, Serialize};

use super::{Saves, Write};
use crate::record::{self, Record};
use crate::rules::{Card, Die, Race, Seat};

const CHOSEN: &str = "jamaica.chosen";

#[derive(Serialize, Deserialize)]
struct Chosen {
    moment: Moment,
    /// Each with its seat, and by its name in a record.
    cards: Vec<(usize, String)>,
}

/// What the cards were chosen for.
#[derive(PartialEq, Serialize, Deserialize)]
struct Moment {
    game: String,
    round: u16,
    dice: [u8; 2],
}

impl Moment {
    fn of(record: &Record, race: &Race) -> Self {
        Self { game: record.identity(), round: race.round, dice: race.dice.map(Die::pips) }
    }
}

impl Saves {
    /// The cards that were chosen in this game, for this round and these dice.
    pub fn chosen_cards(&self, record: &Record, race: &Race) -> Vec<(Seat, Card)> {
        let stored = self.get(CHOSEN).and_then(|text| serde_json::from_str::<Chosen>(text).ok());
        let Some(chosen) = stored.filter(|chosen| chosen.moment == Moment::of(record, race)) else {
            return Vec::new();
        };
        chosen.cards.iter().filter_map(|(seat, card)| Seat::new(*seat).zip(Card::named(card))).collect()
    }

    pub fn keep_chosen_cards(&mut self, record: &Record, race: &Race, cards: &[(Seat, Card)]) {
        if cards.is_empty() {
            self.requests.push(vec![Write::Remove(CHOSEN.into())]);
            return;
        }
        let cards = cards.iter().map(|(seat, card)| (seat.index(), card.name())).collect();
        self.put(CHOSEN, record::to_json(&Chosen { moment: Moment::of(record, race), cards }));
    }
}
