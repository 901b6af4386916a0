//! What one seat may know, and the games that it could therefore be in.

use rand::Rng;
use serde::{Deserialize, Serialize};

use super::{Awaiting, Belief, Cards, Choices, Game, Race, Seat, Seats, Secrets, Treasure, Treasures};

/// The public race and one seat's own secrets. No other seat's secrets are in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    race: Race,
    seat: Seat,
    own: Secrets,
}

impl Game {
    pub fn view(&self, seat: Seat) -> View {
        View { race: self.race, seat, own: *self.secrets(seat) }
    }
}

impl Race {
    /// Whether `seat` has a card lying face down for this round.
    pub fn has_chosen(&self, seat: Seat) -> bool {
        let is_yet_to_finish = || !self.is_ghost(seat) && !self.done.contains(seat);
        match self.awaiting {
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Morning
            | Awaiting::GameOver => false,
            Awaiting::Play { seat: choosing } => {
                self.turn_order().take_while(|&other| other != choosing).any(|other| other == seat)
            }
            Awaiting::Reveal { .. } => is_yet_to_finish(),
            Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Die { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::Find => is_yet_to_finish() && seat != self.turn.ship,
        }
    }
}

impl View {
    pub fn race(&self) -> &Race {
        &self.race
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn own(&self) -> &Secrets {
        &self.own
    }

    /// The treasures that this seat lost or gave away, each with the ships that may have it now.
    pub fn remembered(&self) -> impl Iterator<Item = (Treasure, Seats)> {
        self.own.memory.cards()
    }

    /// The same treasures, wherever they are now.
    pub fn lost(&self) -> Treasures {
        self.remembered().map(|(treasure, _)| treasure).collect()
    }

    /// What this seat may choose now. Empty unless it is to act.
    pub fn choices(&self) -> Choices {
        if self.race.actor() == Some(self.seat) { self.race.choices(&self.own) } else { Choices::new() }
    }

    /// The view as it will be when this seat is to choose its card. Nothing is learned before then.
    #[must_use]
    pub fn at_its_turn(mut self) -> Self {
        if matches!(self.race.awaiting, Awaiting::Play { .. }) && !self.race.has_chosen(self.seat) {
            self.race.awaiting = Awaiting::Play { seat: self.seat };
        }
        self
    }

    /// A game that looks like this view from its seat, with all that is hidden dealt anew.
    pub fn imagine(&self, rng: &mut impl Rng) -> Game {
        let race = self.race;
        let mut game = Game { race, secrets: Default::default(), unfound: Treasures::NONE };
        for seat in race.players().without(self.seat).iter() {
            let ship = &race[seat];
            let mut hand = ship.counted;
            for _ in hand.len()..ship.cards_held.into() {
                hand = hand | (Cards::ALL - ship.discards - hand).pick(rng);
            }
            let chosen = if race.has_chosen(seat) { hand.pick(rng) } else { None };
            *game.secrets_mut(seat) = Secrets { hand: hand - chosen, chosen, ..Secrets::default() };
        }
        // A deal can paint itself into a corner. The true one is always among the possible ones, and
        // is as likely as any, so this ends.
        let (stashes, unfound) = loop {
            if let Some(deal) = self.deal_treasures(rng) {
                break deal;
            }
        };
        for (secrets, stash) in game.secrets.iter_mut().zip(stashes) {
            secrets.stash = stash;
        }
        game.unfound = unfound;
        *game.secrets_mut(self.seat) = self.own;
        game
    }

    /// The rivals' face-down treasures, and the cards left for the lairs.
    pub(super) fn deal_treasures(&self, rng: &mut impl Rng) -> Option<([Treasures; Seat::MOST], Treasures)> {
        let race = &self.race;
        let rivals = race.ships().without(self.seat);
        let mut stashes = [Treasures::NONE; Seat::MOST];
        if let Some(ghost) = race.ghost() {
            stashes[ghost.index()] = race.ghost_powers;
        }
        for (card, holders) in self.remembered() {
            let stash = &mut stashes[holders.pick(rng)?.index()];
            *stash = stash.with(card);
        }
        let mut unseen = Belief::new(race, &self.own).unseen;
        let mut deal = |stash: &mut Treasures, among: fn(Treasures) -> Treasures| {
            let card = among(unseen).pick(rng)?;
            *stash = stash.with(card);
            unseen = unseen.without(card);
            Some(())
        };
        for seat in rivals.iter() {
            let stash = &mut stashes[seat.index()];
            while stash.curses().len() < race[seat].known_cursed.into() {
                deal(stash, Treasures::curses)?;
            }
        }
        // The Ghost Ship comes last, so it cannot use up the only cards that a player could hold.
        for seat in rivals.iter() {
            let stash = &mut stashes[seat.index()];
            for _ in 0..usize::from(race[seat].face_down).checked_sub(stash.len())? {
                deal(stash, if race.is_ghost(seat) { std::convert::identity } else { Treasures::scoring })?;
            }
        }
        Some((stashes, unseen))
    }
}
