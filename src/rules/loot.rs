//! The winner's reward, and how treasures change hands.

use super::memory::Transfer;
use super::{Awaiting, Cargo, Event, Game, Good, Hold, Loot, Race, Seat, Treasure, Witness};

impl Race {
    /// The rewards that everybody can see to be on offer: all but the giving of a curse.
    pub fn open_rewards(&self) -> impl Iterator<Item = Loot> + use<> {
        const REWARDS: [Loot; 12] = {
            use {Loot::*, Treasure::*};
            let [a, b, c, d, e, f] = super::Hold::ALL;
            let [a, b, c, d, e, f] = [Hold(a), Hold(b), Hold(c), Hold(d), Hold(e), Hold(f)];
            [a, b, c, d, e, f, Power(Map), Power(Sabre), Power(Beth), Power(SixthHold), Hidden, Nothing]
        };
        let mut offers = 0;
        if let Awaiting::Loot { winner, loser } = self.awaiting {
            for (index, loot) in REWARDS.into_iter().enumerate() {
                offers |= u64::from(self.is_on_offer(loot, winner, loser)) << index;
            }
        }
        super::bits::ones(offers).map(|index| REWARDS[usize::from(index)])
    }

    #[inline(always)]
    pub(super) fn is_on_offer(&self, loot: Loot, winner: Seat, loser: Seat) -> bool {
        match loot {
            Loot::Hold(hold) => self[loser]
                .holds
                .get(hold)
                .is_some_and(|cargo| self.is_ghost(winner) | self[winner].holds.can_load(cargo.good())),
            // The Ghost Ship's one power is Lady Beth, who never leaves it.
            Loot::Power(power) => self[loser].powers.contains(power) & !self.is_ghost(loser),
            Loot::Hidden => self[loser].face_down > 0,
            Loot::Give(_) => false,
            Loot::Nothing => true,
        }
    }

    /// Whether stolen `cargo` is lost to `winner`: the Ghost Ship keeps only gold, and only in an empty hold.
    pub fn sinks(&self, winner: Seat, cargo: Cargo) -> bool {
        self.is_ghost(winner) && (cargo.good() != Good::Gold || self[winner].holds.first_empty().is_none())
    }

    /// Whether, for all that the table knows, the winner could give a curse.
    pub fn may_give(&self) -> bool {
        let Awaiting::Loot { winner, .. } = self.awaiting else { return false };
        !self.is_ghost(winner) && self[winner].face_down > 0
    }
}

impl Game {
    pub(super) fn loot(&mut self, winner: Seat, loser: Seat, loot: Loot, witness: &mut impl Witness) {
        let mut plunder = None;
        match loot {
            Loot::Hold(hold) => plunder = self.race[loser].holds.take(hold),
            Loot::Power(power) => {
                plunder = self.seize_power(winner, loser, power);
                witness.see(Event::Seized { winner, loser, treasure: Some(power) }, &self.race);
            }
            Loot::Hidden => return self.race.awaiting = Awaiting::Grab { winner, loser },
            Loot::Give(curse) => {
                self.pass_face_down(winner, loser, curse, true);
                witness.see(Event::Cursed { winner, loser, curse: Some(curse) }, &self.race);
            }
            Loot::Nothing => witness.see(Event::Spared { winner, loser }, &self.race),
        }
        let Some(cargo) = plunder else { return self.end_battle(witness) };
        witness.see(Event::Plundered { winner, loser, cargo }, &self.race);
        if self.race.sinks(winner, cargo) {
            witness.see(Event::NotLoaded { ship: winner, cargo }, &self.race);
            return self.end_battle(witness);
        }
        self.load(winner, cargo, witness);
    }

    pub(super) fn grab(&mut self, winner: Seat, loser: Seat, card: Treasure, witness: &mut impl Witness) {
        self.pass_face_down(loser, winner, card, false);
        witness.see(Event::Seized { winner, loser, treasure: Some(card) }, &self.race);
        self.end_battle(witness);
    }

    /// A power goes face up and works at once. Any other card, and all the Ghost Ship's, go face down.
    pub(super) fn gain(&mut self, seat: Seat, treasure: Treasure) {
        let works = treasure.is_power() && !self.race.is_ghost(seat);
        let ship = &mut self.race[seat];
        if works {
            ship.powers = ship.powers.with(treasure);
            if treasure == Treasure::SixthHold {
                ship.holds.open_sixth();
            }
        } else {
            ship.face_down += 1;
            let secrets = self.secrets_mut(seat);
            secrets.stash = secrets.stash.with(treasure);
        }
    }

    /// Returns what was in the 6th Hold, if the Ghost Ship must treat that as a stolen hold.
    fn seize_power(&mut self, winner: Seat, loser: Seat, power: Treasure) -> Option<Cargo> {
        let ship = &mut self.race[loser];
        ship.powers = ship.powers.without(power);
        let contents = if power == Treasure::SixthHold { ship.holds.shut_sixth() } else { None };
        self.gain(winner, power);
        if self.race.is_ghost(winner) {
            self.race.ghost_powers = self.race.ghost_powers.with(power);
            return contents;
        }
        self.race[winner].holds.put(Hold::SIXTH, contents?);
        None
    }

    fn pass_face_down(&mut self, from: Seat, to: Seat, card: Treasure, given: bool) {
        let secrets = self.secrets_mut(from);
        secrets.stash = secrets.stash.without(card);
        self.gain(to, card);

        let race = &mut self.race;
        let source = &mut race[from];
        let known_cursed = given || source.known_cursed == source.face_down;
        source.face_down -= 1;
        source.known_cursed = source.known_cursed.saturating_sub((!card.is_power()).into());
        let emptied = source.face_down == 0;
        race[to].known_cursed += u8::from(known_cursed);
        race.ghost_powers = race.ghost_powers.without(card);

        let transfer = Transfer { from, to, card, given, emptied };
        for seat in race.players().iter() {
            self.secrets_mut(seat).memory.note(seat, transfer);
        }
    }
}
