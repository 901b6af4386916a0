//! Chance that is looked up, and not used up, so that no choice shifts it.
//!
//! Each number is the [`digest`] of a text such as `SEED/roll/3/0`. Challenges rest on these texts, so
//! they must never change. `docs/record.md` lists them.

use crate::record::{Level, Named, digest};
use crate::rules::{Awaiting, Cards, Die, Event, Face, Game, Island, Seat, Step, Track, Treasure, Treasures};

/// The luck of the race with this seed.
#[derive(Clone, Copy)]
pub struct Luck<'a>(pub &'a str);

impl Luck<'_> {
    fn number(self, what: &str, by: &[usize]) -> u64 {
        digest(&by.iter().fold(format!("{}/{what}", self.0), |text, number| format!("{text}/{number}")))
    }

    fn face(self, what: &str, by: &[usize], faces: usize) -> usize {
        (self.number(what, by) % faces as u64) as usize
    }

    /// The things, by the numbers that are looked up for their places, the lowest first.
    fn order<T>(self, what: &str, by: &[usize], things: impl IntoIterator<Item = T>) -> Vec<T> {
        let mut placed: Vec<_> = things.into_iter().enumerate().collect();
        placed.sort_by_cached_key(|&(place, _)| self.number(what, &[by, &[place]].concat()));
        placed.into_iter().map(|(_, thing)| thing).collect()
    }

    pub fn waters(self) -> Track {
        let mut piles = 0;
        Track::shuffled_by(Island::printed(), |pile| {
            *pile = self.order("waters", &[piles], std::mem::take(pile));
            piles += 1;
        })
    }

    /// One of each level, for the seats after the first.
    pub fn rivals(self) -> Vec<Level> {
        self.order("rivals", &[], Level::every())
    }

    /// The outcome, if `game` awaits chance. `past` is all that the table has seen.
    pub fn chance(self, game: &Game, past: impl Iterator<Item = Event>) -> Option<Step> {
        let race = game.race();
        let round = race.round.into();
        match race.awaiting {
            Awaiting::Captain => {
                Seat::new(self.face("captain", &[], race.players().len())).map(Step::Captain)
            }
            Awaiting::Roll => {
                Some(Step::Roll([0, 1].map(|die| Die::ALL[self.face("roll", &[round, die], 6)])))
            }
            Awaiting::Draw { seat } => {
                let pass = past.filter(|&event| event == Event::Reshuffled { seat }).count();
                let order = self.order("deck", &[seat.index(), pass], Cards::ALL.iter());
                order.into_iter().find(|&card| game.deck(seat).contains(card)).map(Step::Draw)
            }
            Awaiting::Die { ship } => {
                let throw = count_this_round(
                    past,
                    |event| matches!(event, Event::Threw { ship: by, .. } if by == ship),
                );
                Some(Step::Die(Face::ALL[self.face("die", &[round, ship.index(), throw], 6)]))
            }
            Awaiting::Grab { winner, loser } => {
                let is_grab =
                    |event| matches!(event, Event::Seized { winner: by, treasure: None, .. } if by == winner);
                self.grab(
                    &[round, winner.index(), count_this_round(past, is_grab)],
                    game.secrets(loser).stash,
                )
                .map(Step::Grab)
            }
            Awaiting::Find => {
                let lair = race.track().lairs().iter().position(|lair| lair == race.mover().place.space)?;
                let mut treasures = self.order("lairs", &[], Treasures::ALL.iter());
                // Only in a record that was not played from its seed can a lair's own treasure be gone.
                treasures.rotate_left(lair % Treasures::ALL.len());
                treasures.into_iter().map(Step::Find).find(|step| game.outcomes().contains(step))
            }
            Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::GameOver => None,
        }
    }

    /// The first card of an order of all twelve that is in `stash`. Of a pair, a single card is the first.
    fn grab(self, by: &[usize], stash: Treasures) -> Option<Treasure> {
        let copies = Treasures::ALL.iter().scan(Treasures::NONE, |before, card| {
            *before = before.with(card);
            Some((card, before.count(card)))
        });
        self.order("grab", by, copies)
            .into_iter()
            .find(|&(card, copy)| stash.count(card) >= copy)
            .map(|it| it.0)
    }
}

/// How many such events there have been since the dice were last rolled.
fn count_this_round(past: impl Iterator<Item = Event>, is_such: impl Fn(Event) -> bool) -> usize {
    let mut count = 0;
    for event in past {
        if matches!(event, Event::Rolled { .. }) {
            count = 0;
        } else if is_such(event) {
            count += 1;
        }
    }
    count
}
