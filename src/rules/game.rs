//! The whole state of a game, secrets included, and the one checked way to change it.

use serde::{Deserialize, Serialize};

use super::memory::Memory;
use super::{Awaiting, Card, Cards, Illegal, Options, Race, Seat, Step, Treasure, Treasures, Witness};

/// What only one seat knows. Of the Ghost Ship's, nobody does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Secrets {
    pub hand: Cards,
    /// The card played this round, until it is turned up.
    pub chosen: Option<Card>,
    /// The face-down treasures.
    pub stash: Treasures,
    pub(super) memory: Memory,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Game {
    pub(super) race: Race,
    pub(super) secrets: [Secrets; Seat::MOST],
    pub(super) unfound: Treasures,
}

impl Game {
    /// A game about to begin, or `None` unless there are two to six players.
    pub fn new(players: usize, options: Options) -> Option<Self> {
        let race = (2..=Seat::MOST).contains(&players).then(|| Race::new(players as u8, options))?;
        let unfound =
            if race.ghost().is_some() { Treasures::ALL.without(Treasure::Beth) } else { Treasures::ALL };
        Some(Self { race, secrets: Default::default(), unfound })
    }

    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn secrets(&self, seat: Seat) -> &Secrets {
        &self.secrets[seat.index()]
    }

    /// The cards that `seat` has yet to draw.
    pub fn deck(&self, seat: Seat) -> Cards {
        self.race.deck(seat, self.secrets(seat))
    }

    /// Takes a step, and all that follows from it without another. A refusal changes nothing.
    #[inline(always)]
    pub fn apply(&mut self, step: Step) -> Result<(), Illegal> {
        self.apply_and_pause(step, &mut ())?;
        self.reveal_all(&mut ());
        Ok(())
    }

    /// As [`apply`](Self::apply), but with a witness, and it pauses before a turn, so that a table
    /// can turn the card up in its own time.
    #[inline(always)]
    pub fn apply_and_pause(&mut self, step: Step, witness: &mut impl Witness) -> Result<(), Illegal> {
        self.check(step)?;
        self.advance(step, witness);
        Ok(())
    }

    /// Plays on through every pause, until a step is needed.
    pub fn reveal_all(&mut self, witness: &mut impl Witness) {
        while matches!(self.race.awaiting, Awaiting::Reveal { .. }) {
            self.reveal(witness);
        }
    }

    /// The trusted way in, for steps that the game itself has offered.
    #[inline(always)]
    pub(crate) fn advance(&mut self, step: Step, witness: &mut impl Witness) {
        match (self.race.awaiting, step) {
            (_, Step::Captain(seat)) => self.name_captain(seat, witness),
            (Awaiting::Draw { seat }, Step::Draw(card)) => self.draw(seat, card, witness),
            (_, Step::Roll(dice)) => self.roll(dice, witness),
            (_, Step::Morning(die)) => self.place_dice(die, witness),
            (Awaiting::Play { seat }, Step::Play(card)) => self.choose(seat, card, witness),
            (_, Step::Sail(space)) => self.sail(space, witness),
            (_, Step::Attack(defender)) => self.attack(defender, witness),
            (Awaiting::Powder { ship }, Step::Powder(split)) => self.fire(ship, split, witness),
            (Awaiting::Die { ship }, Step::Die(face)) => self.throw(ship, face, witness),
            (Awaiting::Sabre { holder, roller }, Step::Sabre(again)) => {
                self.sabre(holder, roller, again, witness)
            }
            (Awaiting::Loot { winner, loser }, Step::Loot(loot)) => self.loot(winner, loser, loot, witness),
            (Awaiting::Grab { winner, loser }, Step::Grab(card)) => self.grab(winner, loser, card, witness),
            (Awaiting::Dump { ship, cargo }, Step::Dump(hold)) => self.dump(ship, hold, cargo, witness),
            (Awaiting::Pay { price }, Step::Pay(split)) => self.pay(price, split, witness),
            (_, Step::Find(treasure)) => self.find(treasure, witness),
            (
                _,
                Step::Draw(_)
                | Step::Play(_)
                | Step::Powder(_)
                | Step::Die(_)
                | Step::Sabre(_)
                | Step::Loot(_)
                | Step::Grab(_)
                | Step::Dump(_)
                | Step::Pay(_),
            ) => debug_assert!(false, "{step:?} while awaiting {:?}", self.race.awaiting),
        }
    }

    /// The game once it has [advanced](Self::advance).
    #[must_use]
    pub(crate) fn after(&self, step: Step) -> Self {
        let mut game = *self;
        game.advance(step, &mut ());
        game
    }

    pub(super) fn secrets_mut(&mut self, seat: Seat) -> &mut Secrets {
        &mut self.secrets[seat.index()]
    }
}
