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
        let (mut numbers, mut ordered) = (Vec::new(), Vec::new());
        for (place, thing) in things.into_iter().enumerate() {
            let number = self.number(what, &[by, &[place]].concat());
            let rank = numbers.partition_point(|&lower| lower <= number);
            numbers.insert(rank, number);
            ordered.insert(rank, thing);
        }
        ordered
    }

    pub fn waters(self) -> Track {
        let mut piles = 0;
        Track::shuffled_by(Island::printed(), &mut |pile| {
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
        let (race, round) = (game.race(), game.race().round.into());
        // How often such a thing has happened, in the whole game or else in this round.
        let count = |in_all: bool, is_such: &dyn Fn(Event) -> bool| {
            let starts_anew = |event| !in_all && matches!(event, Event::Rolled { .. });
            past.fold(
                0,
                |count, event| if starts_anew(event) { 0 } else { count + usize::from(is_such(event)) },
            )
        };
        match race.awaiting {
            Awaiting::Captain => {
                Seat::new(self.face("captain", &[], race.players().len())).map(Step::Captain)
            }
            Awaiting::Roll => {
                Some(Step::Roll([0, 1].map(|die| Die::ALL[self.face("roll", &[round, die], 6)])))
            }
            Awaiting::Draw { seat } => {
                let pass = count(true, &|event| event == Event::Reshuffled { seat });
                let order = self.order("deck", &[seat.index(), pass], Cards::ALL.iter());
                order.into_iter().find(|&card| game.deck(seat).contains(card)).map(Step::Draw)
            }
            Awaiting::Die { ship } => {
                let throw =
                    count(false, &|event| matches!(event, Event::Threw { ship: by, .. } if by == ship));
                Some(Step::Die(Face::ALL[self.face("die", &[round, ship.index(), throw], 6)]))
            }
            Awaiting::Grab { winner, loser } => {
                let is_grab =
                    |event| matches!(event, Event::Seized { winner: by, treasure: None, .. } if by == winner);
                self.grab(&[round, winner.index(), count(false, &is_grab)], game.secrets(loser).stash)
                    .map(Step::Grab)
            }
            Awaiting::Find => {
                let lair = race.track().lairs().iter().position(|lair| lair == race.mover().place.space)?;
                let mut treasures = self.order("lairs", &[], Treasures::ALL.iter());
                // Only in a record that was not played from its seed can a lair's own treasure be gone.
                treasures.rotate_left(lair % Treasures::ALL.len());
                treasures.into_iter().map(Step::Find).find(|step| game.outcomes().contains(step))
            }
            _ => None,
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
