//! The exact chances in a battle.

use std::cmp::Ordering;

use super::{Battle, Face, Seat, Side};

/// The chances of one side, out of [`Odds::WHOLE`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    pub win: u16,
    pub tie: u16,
    pub lose: u16,
}

impl Odds {
    /// A battle has three rolls at most.
    pub const WHOLE: u16 = 6 * 6 * 6;

    fn certain(verdict: Ordering) -> Self {
        let share = |wanted| Self::WHOLE * u16::from(verdict == wanted);
        Self { win: share(Ordering::Greater), tie: share(Ordering::Equal), lose: share(Ordering::Less) }
    }

    fn mean(odds: [Self; 6]) -> Self {
        let mean = |part: fn(&Self) -> u16| odds.iter().map(part).sum::<u16>() / 6;
        Self { win: mean(|odds| odds.win), tie: mean(|odds| odds.tie), lose: mean(|odds| odds.lose) }
    }

    fn reversed(self) -> Self {
        Self { win: self.lose, tie: self.tie, lose: self.win }
    }

    /// Wins less losses: what a fighter wants to be high.
    pub fn edge(self) -> i32 {
        i32::from(self.win) - i32::from(self.lose)
    }
}

impl Battle {
    /// This battle with `powder` for `ship`, unless that ship has fired already.
    #[must_use]
    pub fn firing(mut self, ship: Seat, powder: u8) -> Self {
        self.side_mut(ship).powder.get_or_insert(powder);
        self
    }

    /// This battle once the die of `ship` shows `face`.
    #[must_use]
    pub fn showing(mut self, ship: Seat, face: Face) -> Self {
        self.side_mut(ship).face = Some(face);
        self
    }

    /// The chances of `ship` if the dice thrown so far stand. Gunpowder not yet chosen counts as
    /// none, and the Sabre is used on a later roll whenever that betters its holder's edge.
    pub fn odds(self, ship: Seat) -> Odds {
        let odds = self.firing(self.attacker.ship, 0).firing(self.defender.ship, 0).attackers_odds();
        if ship == self.attacker.ship { odds } else { odds.reversed() }
    }

    /// The chances of `ship` if the Sabre has `roller` throw again.
    pub fn odds_rerolled(mut self, ship: Seat, roller: Seat) -> Odds {
        self.sabre = None;
        self.side_mut(roller).face = None;
        self.odds(ship)
    }

    /// The attacker's odds with no Sabre in play. The bots ask for these all the time, so every pair of
    /// faces is counted at once, with a star as a number that no sum reaches.
    fn plain_odds(self) -> Odds {
        let strengths = |side: Side, star: u8| {
            let added = side.powder.unwrap_or(0) + side.bonus;
            Face::ALL.map(|face| side.face.unwrap_or(face).pips().map_or(star, |pips| pips + added))
        };
        let attacks = strengths(self.attacker, u8::MAX);
        let defences = strengths(self.defender, u8::MAX - 1);
        let mut win = 0;
        let mut tie = 0;
        for attack in attacks {
            for defence in defences {
                win += 6 * u16::from(attack > defence);
                tie += 6 * u16::from(attack == defence);
            }
        }
        Odds { win, tie, lose: Odds::WHOLE - win - tie }
    }

    fn attackers_odds(self) -> Odds {
        if let Some(verdict) = self.verdict() {
            return Odds::certain(verdict);
        }
        if self.sabre.is_none() {
            return self.plain_odds();
        }
        let attacker = self.attacker.ship;
        let roller = if self.attacker.face.is_none() { attacker } else { self.defender.ship };
        let again = self.sabre.map(|holder| (holder, self.odds_rerolled(attacker, roller)));
        Odds::mean(Face::ALL.map(|face| {
            let kept = self.showing(roller, face).attackers_odds();
            match again {
                Some((holder, again)) if holder == attacker && again.edge() > kept.edge() => again,
                Some((holder, again)) if holder != attacker && again.edge() < kept.edge() => again,
                _ => kept,
            }
        }))
    }
}
