//! The odds to show beside a choice in a battle.

use arrayvec::ArrayVec;

use crate::rules::{Awaiting, Good, Odds, Race, Step};

/// The chooser's odds after `step`. An attacker who fires gets them twice, against no gunpowder and
/// against all that the defender has; that amount comes with each.
pub fn battle_odds(race: &Race, step: Step) -> ArrayVec<(Option<u8>, Odds), 2> {
    let Some((battle, ship)) = race.battle.zip(race.acting_ship()) else { return ArrayVec::new() };
    let odds = |rival: Option<(_, u8)>| {
        let battle = rival.map_or(battle, |(rival, powder)| battle.firing(rival, powder));
        match (race.awaiting, step) {
            (Awaiting::Sabre { roller, .. }, Step::Sabre(true)) => battle.odds_rerolled(ship, roller),
            (_, Step::Powder(split)) => battle.firing(ship, split.total() as u8).odds(ship),
            _ => battle.odds(ship),
        }
    };
    // A defender who weighs the Sabre before firing is taken to fire everything.
    let defender = battle.defender.ship;
    let aboard = race[defender].holds.total(Good::Powder);
    if battle.defender.powder.is_some() || aboard == 0 {
        [(None, odds(None))].into_iter().collect()
    } else if ship == defender {
        let all_in = matches!(step, Step::Sabre(_)).then_some((defender, aboard));
        [(None, odds(all_in))].into_iter().collect()
    } else {
        [0, aboard].map(|powder| (Some(powder), odds(Some((defender, powder))))).into()
    }
}
