//! What a seat should expect of the treasures that it cannot see.

use super::memory::Memory;
use super::{Race, Seat, Secrets, Treasure, Treasures};

/// A likelihood for each kind of treasure, in the order of [`Treasure::ALL`].
type Weights = [f32; Treasure::ALL.len()];

#[derive(Clone, Copy)]
pub struct Belief<'a> {
    race: &'a Race,
    memory: Memory,
    /// The cards that this seat has never seen.
    pub unseen: Treasures,
}

impl<'a> Belief<'a> {
    #[inline]
    pub fn new(race: &'a Race, own: &Secrets) -> Self {
        let mut unseen = Treasures::ALL.minus(own.stash).minus(race.ghost_powers).minus(race.powers());
        if own.memory != Memory::default() {
            unseen = own.memory.cards().fold(unseen, |unseen, (card, _)| unseen.without(card));
        }
        Self { race, memory: own.memory, unseen }
    }

    /// How many cards of each kind a rival is expected to have face down.
    pub fn stash_of(&self, rival: Seat) -> Weights {
        let mut weights = Weights::default();
        self.each_share(rival, |cards, count| {
            for card in cards.iter() {
                weights[card as usize] += count / cards.len() as f32;
            }
        });
        weights
    }

    /// The points that a rival's face-down cards are expected to bring.
    #[inline(always)]
    pub fn points_of(&self, rival: Seat) -> f32 {
        let mut points = 0.0;
        self.each_share(rival, |cards, count| {
            points += count * cards.points() as f32 / cards.len().max(1) as f32
        });
        points
    }

    /// Tells of each heap of cards how many of it a rival is expected to have face down.
    #[inline(always)]
    fn each_share(&self, rival: Seat, mut share: impl FnMut(Treasures, f32)) {
        let ship = &self.race[rival];
        let mut spread = |cards: Treasures, count: f32| {
            share(cards, count);
            count
        };
        let mut placed = 0.0;
        let mut cursed = 0.0;
        if self.memory != Memory::default() {
            for (card, holders) in self.memory.cards().filter(|(_, holders)| holders.contains(rival)) {
                let share = spread(Treasures::NONE.with(card), 1.0 / holders.len() as f32);
                placed += share;
                cursed += if card.is_cursed() { share } else { 0.0 };
            }
        }
        placed += spread(self.unseen.curses(), (f32::from(ship.known_cursed) - cursed).max(0.0));
        let mut others = self.unseen.scoring();
        if self.race.is_ghost(rival) {
            placed += spread(self.race.ghost_powers, self.race.ghost_powers.len() as f32);
            others = self.unseen;
        }
        spread(others, (f32::from(ship.face_down) - placed).max(0.0));
    }

    /// How likely each kind of treasure is in the next lair. An unseen power is surely still to be
    /// found, while some of the other unseen cards lie with the rivals.
    pub fn next_find(&self) -> Weights {
        let in_lairs = self.race.lairs.iter().count();
        let in_the_game = Treasures::ALL.len() - usize::from(self.race.ghost().is_some());
        let left = in_the_game + in_lairs - self.race.track().lairs().iter().count();
        let scoring = self.unseen.scoring().len().max(1);
        let share = left.saturating_sub(self.unseen.powers().len()) as f32 / scoring as f32;
        Treasure::ALL.map(|card| self.unseen.count(card) as f32 * if card.is_power() { 1.0 } else { share })
    }
}
