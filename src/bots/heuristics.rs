//! Rules of thumb, for the choices in a look-ahead that are too far off or not ours to weigh.

use crate::rules::{Battle, Cargo, Good, Hold, Holds, Loot, Race, Seat, Treasure};

/// The gunpowder that `ship` will likely fire: all that can still make a difference.
pub(super) fn powder(race: &Race, battle: &Battle, ship: Seat) -> u8 {
    let aboard = race[ship].holds.total(Good::Powder);
    let sure_to_win = battle.foe_of(ship).sum().map(|sum| sum.saturating_sub(1 + battle.side_of(ship).bonus));
    aboard.min(sure_to_win.unwrap_or(12))
}

/// The reward that the winner will likely take, judged by public facts alone.
pub(super) fn reward(race: &Race, winner: Seat, loser: Seat) -> Loot {
    if race[winner].known_cursed > 0 && race.may_give() {
        return Loot::Give(Treasure::Minus3);
    }
    let pile = &race[loser];
    let worth = |loot: &Loot| match *loot {
        Loot::Hold(hold) => pile.holds.get(hold).map_or(0, worth_of),
        Loot::Power(_) => 16,
        Loot::Hidden if pile.known_cursed == 0 => 20,
        Loot::Hidden | Loot::Give(_) => 0,
        Loot::Nothing => 1,
    };
    race.open_rewards().max_by_key(worth).unwrap_or(Loot::Nothing)
}

/// The hold that will likely go overboard to make room for `good`.
pub(super) fn jetsam(holds: Holds, good: Good) -> Option<Hold> {
    holds.dumpable(good).min_by_key(|&(_, cargo)| worth_of(cargo)).map(|(hold, _)| hold)
}

fn worth_of(cargo: Cargo) -> u8 {
    cargo.count() * [4, 8, 2][cargo.good() as usize]
}
