//! A battle, from the attack to the verdict.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

use super::{Awaiting, Event, Face, Game, Race, Seat, Split, Treasure, Witness};

/// One of the two ships in a battle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Side {
    pub ship: Seat,
    /// What Lady Beth adds.
    pub bonus: u8,
    /// The gunpowder spent, once that is chosen.
    pub powder: Option<u8>,
    pub face: Option<Face>,
}

impl Side {
    fn new(race: &Race, ship: Seat) -> Self {
        Self {
            ship,
            bonus: 2 * u8::from(race[ship].powers.contains(Treasure::Beth)),
            powder: None,
            face: None,
        }
    }

    /// The combat strength, once the die shows a number.
    pub fn sum(&self) -> Option<u8> {
        Some(self.face?.pips()? + self.powder? + self.bonus)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Battle {
    pub attacker: Side,
    pub defender: Side,
    /// The fighter who holds Saran's Sabre and has not used it yet.
    pub sabre: Option<Seat>,
}

impl Battle {
    pub fn side_of(&self, ship: Seat) -> &Side {
        if ship == self.attacker.ship { &self.attacker } else { &self.defender }
    }

    pub fn foe_of(&self, ship: Seat) -> &Side {
        if ship == self.attacker.ship { &self.defender } else { &self.attacker }
    }

    /// How the attacker fares if the dice stand as they lie. `None` while one has yet to be thrown.
    pub fn verdict(&self) -> Option<Ordering> {
        match (self.attacker.face?, self.defender.face) {
            (Face::Star, _) => Some(Ordering::Greater),
            (_, Some(Face::Star)) => Some(Ordering::Less),
            _ => Some(self.attacker.sum()?.cmp(&self.defender.sum()?)),
        }
    }

    pub(super) fn side_mut(&mut self, ship: Seat) -> &mut Side {
        if ship == self.attacker.ship { &mut self.attacker } else { &mut self.defender }
    }
}

impl Game {
    pub(super) fn attack(&mut self, defender: Seat, witness: &mut impl Witness) {
        let race = &mut self.race;
        let attacker = race.turn.ship;
        race.battle = Some(Battle {
            attacker: Side::new(race, attacker),
            defender: Side::new(race, defender),
            sabre: [attacker, defender].into_iter().find(|&ship| race[ship].powers.contains(Treasure::Sabre)),
        });
        race.awaiting = Awaiting::Powder { ship: attacker };
        witness.see(Event::Attacked { attacker, defender }, race);
    }

    pub(super) fn fire(&mut self, ship: Seat, split: Split, witness: &mut impl Witness) {
        let race = &mut self.race;
        let Some(battle) = &mut race.battle else { return };
        let powder = split.total() as u8;
        battle.side_mut(ship).powder = Some(powder);
        race[ship].holds = race[ship].holds.minus(split);
        race.awaiting = Awaiting::Die { ship };
        witness.see(Event::Fired { ship, powder }, race);
    }

    pub(super) fn throw(&mut self, ship: Seat, face: Face, witness: &mut impl Witness) {
        let Some(battle) = &mut self.race.battle else { return };
        battle.side_mut(ship).face = Some(face);
        let sabre = battle.sabre;
        witness.see(Event::Threw { ship, face }, &self.race);
        match sabre {
            Some(holder) => self.race.awaiting = Awaiting::Sabre { holder, roller: ship },
            None => self.let_stand(witness),
        }
    }

    pub(super) fn sabre(&mut self, holder: Seat, roller: Seat, again: bool, witness: &mut impl Witness) {
        let Some(battle) = &mut self.race.battle else { return };
        if again {
            battle.sabre = None;
            battle.side_mut(roller).face = None;
            self.race.awaiting = Awaiting::Die { ship: roller };
        }
        witness.see(Event::Sabre { holder, roller, again }, &self.race);
        if !again {
            self.let_stand(witness);
        }
    }

    /// The last roll stands: the defender answers, or the battle is decided.
    fn let_stand(&mut self, witness: &mut impl Witness) {
        let Some(battle) = self.race.battle else { return };
        match battle.verdict() {
            Some(verdict) => self.decide(&battle, verdict, witness),
            None => self.race.awaiting = Awaiting::Powder { ship: battle.defender.ship },
        }
    }

    pub(super) fn decide(&mut self, battle: &Battle, verdict: Ordering, witness: &mut impl Witness) {
        let attacker = battle.attacker.ship;
        let defender = battle.defender.ship;
        let (winner, loser) = match verdict {
            Ordering::Greater => (attacker, defender),
            Ordering::Less => (defender, attacker),
            Ordering::Equal => {
                witness.see(Event::Tied { attacker, defender }, &self.race);
                return self.end_battle(witness);
            }
        };
        self.race.awaiting = Awaiting::Loot { winner, loser };
        witness.see(Event::Won { winner, loser }, &self.race);
    }

    pub(super) fn end_battle(&mut self, witness: &mut impl Witness) {
        self.race.battle = None;
        self.moor(witness);
    }
}
