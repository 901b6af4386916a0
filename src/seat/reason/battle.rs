//! The difference between two options that move no ship: those of a battle, a dump or a payment.

use super::Merit;
use crate::rules::{Awaiting, Belief, Good, Holds, Loot, Race, Seat, Step, Treasure, View};
use crate::seat::battle_odds;

pub(super) fn merit(view: &View, better: Step, other: Step) -> Option<Merit> {
    let race = view.race();
    match (race.awaiting, better, other) {
        (_, Step::Attack(target), Step::Attack(other)) => of_target(race, target, other),
        (_, Step::Powder(own), Step::Powder(other)) if own.total() < other.total() => {
            Some(Merit::SavesPowder((other.total() - own.total()) as u8))
        }
        (_, Step::Powder(_) | Step::Sabre(_), _) => of_odds(race, better, other),
        (Awaiting::Loot { winner, loser }, Step::Loot(own), Step::Loot(other)) => {
            of_reward(view, [winner, loser], own, other)
        }
        (Awaiting::Dump { ship, .. }, Step::Dump(own), Step::Dump(other)) => {
            let [own, other] = [own, other].map(|hold| race[ship].holds.get(hold));
            other.filter(|_| own != other).map(Merit::Keeps)
        }
        (_, Step::Pay(own), Step::Pay(other)) => {
            of_payment(race.good_to_spend()?, [own, other].map(|split| race.mover().holds.minus(split)))
        }
        (
            _,
            Step::Captain(_)
            | Step::Draw(_)
            | Step::Roll(_)
            | Step::Morning(_)
            | Step::Play(_)
            | Step::Sail(_)
            | Step::Attack(_)
            | Step::Die(_)
            | Step::Loot(_)
            | Step::Grab(_)
            | Step::Dump(_)
            | Step::Pay(_)
            | Step::Find(_),
            _,
        ) => None,
    }
}

/// From the holds that each payment leaves.
fn of_payment(good: Good, [own, other]: [Holds; 2]) -> Option<Merit> {
    if own.empty_count() > other.empty_count() {
        return Some(Merit::MakesRoom(good));
    }
    let cargoes = |holds: Holds| holds.of(good).map(|(_, cargo)| cargo);
    let fullest = cargoes(own).max().zip(cargoes(other).max()).filter(|(own, other)| own < other);
    let smallest = cargoes(own).min().zip(cargoes(other).min()).filter(|(own, other)| own < other);
    let spreads = fullest.map(|(own, other)| Merit::Spreads(own, other.count()));
    spreads.or(smallest.map(|(own, other)| Merit::LeavesLittle(own, other.count())))
}

fn of_odds(race: &Race, better: Step, other: Step) -> Option<Merit> {
    // Chances that differ by no more would read alike in whole percent.
    const ALIKE: u16 = 2;
    let wins = |step| battle_odds(race, step).iter().map(|(_, odds)| odds.win).min();
    let losses = |step| battle_odds(race, step).iter().map(|(_, odds)| odds.lose).max();
    let (own_wins, other_wins) = wins(better).zip(wins(other))?;
    let (own_losses, other_losses) = losses(better).zip(losses(other))?;
    // The odds of the Sabre can rest on gunpowder that is yet to be fired, and the Ghost Ship is not "you".
    let is_sure = matches!(better, Step::Powder(_)) && !race.is_ghost(race.acting_ship()?);
    if own_wins > other_wins + ALIKE {
        Some(Merit::Odds(own_wins, other_wins))
    } else if own_losses == 0 && other_losses > 0 && is_sure {
        Some(Merit::CannotLose(other_losses))
    } else {
        (own_losses + ALIKE < other_losses).then_some(Merit::Risks(own_losses, other_losses))
    }
}

fn of_target(race: &Race, target: Seat, other: Seat) -> Option<Merit> {
    let strength = |ship: Seat| {
        race[ship].holds.total(Good::Powder) + 2 * u8::from(race[ship].powers.contains(Treasure::Beth))
    };
    let gold = |ship: Seat| race[ship].holds.of(Good::Gold).map(|(_, cargo)| cargo.count()).max();
    if strength(target) < strength(other) {
        Some(Merit::Weaker(target, other))
    } else if gold(target) > gold(other) {
        Some(Merit::Richer(target, other))
    } else {
        (race[target].face_down > race[other].face_down).then_some(Merit::Hoards(target, other))
    }
}

fn of_reward(view: &View, [winner, loser]: [Seat; 2], own: Loot, other: Loot) -> Option<Merit> {
    let race = view.race();
    let cargo = |loot| if let Loot::Hold(hold) = loot { race[loser].holds.get(hold) } else { None };
    match (own, other) {
        (Loot::Hold(_), _) => {
            let own = cargo(own)?;
            let others = cargo(other).filter(|its| its.good() == own.good()).map_or(0, |its| its.count());
            (own.count() > others).then(|| Merit::Plunders(own.good(), own.count() - others, loser))
        }
        (Loot::Power(power), _) => Some(Merit::Seizes(Some(power), loser)),
        (Loot::Hidden, _) => Some(Merit::Seizes(None, loser)),
        (Loot::Give(curse), _) => Some(Merit::Curses(curse, loser)),
        (Loot::Nothing, _) if race.is_ghost(winner) => None,
        (Loot::Nothing, Loot::Hold(_)) => {
            race[winner].holds.first_empty().is_none().then_some(Merit::KeepsCargo)
        }
        (Loot::Nothing, Loot::Hidden) => {
            let expected = Belief::new(race, view.own()).stash_of(loser);
            let may_be_cursed =
                Treasure::ALL.into_iter().zip(expected).any(|(card, count)| card.is_cursed() && count > 0.0);
            may_be_cursed.then_some(Merit::RisksNoCurse)
        }
        (Loot::Nothing, Loot::Power(_) | Loot::Give(_) | Loot::Nothing) => None,
    }
}
