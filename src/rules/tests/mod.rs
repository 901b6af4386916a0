//! One test for each rule and ruling, on a small fixture with scripted dice.

mod battles;
mod bytes;
mod ghost;
mod knowledge;
mod moving;
mod outcome;
mod properties;
mod rounds;
mod track;
mod treasures;
mod waters;

pub(crate) use properties::{options_for, random_game, seeded};

use super::*;
use crate::record::{Named, read_steps};

pub(crate) fn seat(number: usize) -> Seat {
    Seat::new(number).unwrap()
}

/// Holds written as `3f 2g - 1p -`. A sixth entry is the 6th Hold.
pub(crate) fn holds(text: &str) -> Holds {
    let mut holds = Holds::EMPTY;
    for (hold, word) in Hold::ALL.into_iter().zip(text.split(' ')) {
        if hold == Hold::SIXTH {
            holds.open_sixth();
        }
        if let Some(good) = Good::every().find(|good| word.ends_with(&good.name()[..1])) {
            holds.put(hold, Cargo::new(good, word[..1].parse().unwrap()).unwrap());
        }
    }
    holds
}

/// A game of `players` with no Ghost Ship, in which seat 0 is Captain.
pub(crate) fn game_for(players: usize) -> Game {
    Game::new(players, Options { ghost_ship: false, ..Options::default() }).unwrap()
}

fn with_ghost() -> Game {
    Game::new(2, Options::default()).unwrap()
}

/// A step in short: `sail 5`, `die star`, `pay [3,0,0,0,0,0]`, `loot {"hold":1}`.
fn step(text: &str) -> Step {
    let (key, value) = text.trim().split_once(' ').unwrap();
    let read = |value: &str| read_steps(&format!(r#"[{{"{key}":{value}}}]"#));
    read(value).or_else(|| read(&format!("\"{value}\""))).unwrap()[0]
}

impl Game {
    pub(crate) fn at(mut self, ship: usize, space: usize) -> Self {
        self.race[seat(ship)].place.space = Space::new(space).unwrap();
        self
    }

    fn on_lap(mut self, ship: usize, lap: i16) -> Self {
        self.race[seat(ship)].place.lap = lap;
        self
    }

    pub(crate) fn laden(mut self, ship: usize, cargo: &str) -> Self {
        self.race[seat(ship)].holds = holds(cargo);
        self
    }

    /// Empties every lair.
    pub(crate) fn looted(mut self) -> Self {
        self.race.lairs = Spaces::NONE;
        self
    }

    /// Gives a ship treasures, as if it had found them.
    pub(crate) fn owning(mut self, ship: usize, treasures: &str) -> Self {
        for treasure in treasures.split(' ').map(|name| Treasure::named(name).unwrap()) {
            self.unfound = self.unfound.without(treasure);
            self.gain(seat(ship), treasure);
        }
        self
    }

    /// Starts a round in which seat 0 plays `card` with these dice and the others load gold and
    /// gunpowder. It pauses before the first turn.
    pub(crate) fn choosing(self, card: &str, dice: [u8; 2]) -> Self {
        let others = "; play powder/gold".repeat(self.race.players().len() - 1);
        self.holding(card, dice).then(&format!("play {card}{others}"))
    }

    /// The same round when seat 0 has yet to choose, among `card` and the first two of the deck.
    pub(crate) fn holding(mut self, card: &str, [morning, evening]: [u8; 2]) -> Self {
        for player in self.race.players().iter() {
            let card = if player == seat(0) { card } else { "powder/gold" };
            let hand = Cards::ALL
                .iter()
                .take(2)
                .fold(Cards::from(Card::named(card).unwrap()), |hand, card| hand | card);
            self.secrets_mut(player).hand =
                if hand.len() == 3 { hand } else { hand | Card::named("gold/gold") };
            self.race[player].cards_held = 3;
        }
        self.race.awaiting = Awaiting::Roll;
        self.then(&format!("roll [{morning},{evening}]; morning {morning}"))
    }

    pub(crate) fn playing(self, card: &str, dice: [u8; 2]) -> Self {
        self.choosing(card, dice).next_turn()
    }

    fn next_turn(mut self) -> Self {
        assert!(matches!(self.race.awaiting, Awaiting::Reveal { .. }), "{:?}", self.race.awaiting);
        self.reveal(&mut ());
        self
    }

    /// Takes steps with semicolons between them. It pauses before the next turn.
    pub(crate) fn then(mut self, steps: &str) -> Self {
        for text in steps.split(';') {
            self.apply_and_pause(step(text), &mut ()).unwrap_or_else(|why| panic!("{text}: {why:?}"));
        }
        self
    }

    fn refuses(mut self, text: &str) -> Illegal {
        self.apply(step(text)).unwrap_err()
    }

    fn ship(&self, ship: usize) -> &Ship {
        &self.race[seat(ship)]
    }

    fn landings(&self) -> Vec<usize> {
        self.race.landings().iter().map(Space::index).collect()
    }

    fn route(&self, to: usize) -> Vec<usize> {
        self.race.route_to(Space::new(to).unwrap()).spaces().map(Space::index).collect()
    }

    fn awaits(&self) -> &'static str {
        self.race.awaiting.name().unwrap_or(if self.race.is_over() { "nothing" } else { "the next turn" })
    }
}

/// Seat 0 sails onto seat 1 on a looted lair, and attacks it.
pub(crate) fn fight(mut game: Game) -> Game {
    game.race.lairs = game.race.lairs.without(Space::new(4).unwrap());
    game.at(1, 4).playing("forward/forward", [4, 1]).then("sail 4; attack 1")
}

const NO_POWDER: &str = "powder [0,0,0,0,0,0]";

/// Seat 0 has beaten seat 1 with a star.
pub(crate) fn won(game: Game) -> Game {
    fight(game).then(NO_POWDER).then("die star")
}
