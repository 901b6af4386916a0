//! Which steps are refused, and why.

use super::{Awaiting, Game, Good, Loot, Step};

/// Why a step is refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    /// The game waits for another kind of step.
    OutOfTurn(Awaiting),
    NoSuchSeat,
    NotInDeck,
    NotRolled,
    NotInHand,
    OutOfReach,
    NoShipThere,
    /// A split names tokens that are not in those holds.
    NotAboard,
    WrongAmount,
    RewardNotOnOffer,
    NotInPile,
    /// The hold is empty, or has the good that is being loaded.
    CannotDump,
    AlreadyFound,
}

impl Game {
    #[inline(always)]
    pub(super) fn check(&self, step: Step) -> Result<(), Illegal> {
        use Illegal::*;
        let race = &self.race;
        let require = |holds: bool, otherwise| if holds { Ok(()) } else { Err(otherwise) };
        match (race.awaiting, step) {
            (Awaiting::Captain, Step::Captain(seat)) => require(race.players().contains(seat), NoSuchSeat),
            (Awaiting::Draw { seat }, Step::Draw(card)) => require(self.deck(seat).contains(card), NotInDeck),
            (Awaiting::Morning, Step::Morning(die)) => require(race.dice.contains(&die), NotRolled),
            (Awaiting::Play { seat }, Step::Play(card)) => {
                require(self.secrets(seat).hand.contains(card), NotInHand)
            }
            (Awaiting::Sail { .. }, Step::Sail(space)) => {
                require(race.landings().contains(space), OutOfReach)
            }
            (Awaiting::Attack, Step::Attack(ship)) => require(race.targets().contains(ship), NoShipThere),
            (Awaiting::Powder { ship }, Step::Powder(split)) => {
                require(split.fits(race[ship].holds, Good::Powder), NotAboard)
            }
            (Awaiting::Loot { winner, .. }, Step::Loot(Loot::Give(curse))) => require(
                race.may_give() && self.secrets(winner).stash.curses().contains(curse),
                RewardNotOnOffer,
            ),
            (Awaiting::Loot { winner, loser }, Step::Loot(loot)) => {
                require(race.is_on_offer(loot, winner, loser), RewardNotOnOffer)
            }
            (Awaiting::Grab { loser, .. }, Step::Grab(card)) => {
                require(self.secrets(loser).stash.contains(card), NotInPile)
            }
            (Awaiting::Dump { ship, cargo }, Step::Dump(hold)) => {
                require(race[ship].holds.can_dump(hold, cargo.good()), CannotDump)
            }
            (Awaiting::Pay { price }, Step::Pay(split)) => {
                require(split.fits(race.mover().holds, price.good()), NotAboard)?;
                require(split.total() == u32::from(price.count()), WrongAmount)
            }
            (Awaiting::Find, Step::Find(treasure)) => require(self.unfound.contains(treasure), AlreadyFound),
            (Awaiting::Roll, Step::Roll(_))
            | (Awaiting::Die { .. }, Step::Die(_))
            | (Awaiting::Sabre { .. }, Step::Sabre(_)) => Ok(()),
            (Awaiting::GameOver, _) => Err(GameOver),
            (
                Awaiting::Captain
                | Awaiting::Draw { .. }
                | Awaiting::Roll
                | Awaiting::Morning
                | Awaiting::Play { .. }
                | Awaiting::Reveal { .. }
                | Awaiting::Sail { .. }
                | Awaiting::Attack
                | Awaiting::Powder { .. }
                | Awaiting::Die { .. }
                | Awaiting::Sabre { .. }
                | Awaiting::Loot { .. }
                | Awaiting::Grab { .. }
                | Awaiting::Dump { .. }
                | Awaiting::Pay { .. }
                | Awaiting::Find,
                _,
            ) => Err(OutOfTurn(race.awaiting)),
        }
    }
}
