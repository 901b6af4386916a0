//! The race as everybody at the table sees it, and what it waits for.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::checked::only_if;
use super::{
    Battle, Cargo, Die, Good, HeadStart, Heading, Island, Options, Phase, Seat, Seats, Ship, Space, Spaces,
    Track, Treasures,
};

/// What must happen next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Awaiting {
    Captain,
    Draw {
        seat: Seat,
    },
    Roll,
    Morning,
    Play {
        seat: Seat,
    },
    /// A pause before this ship's turn. It takes no step: see [`Game::reveal`](super::Game::reveal).
    Reveal {
        ship: Seat,
    },
    /// No heading means that the Captain chooses the Ghost Ship's.
    Sail {
        heading: Option<Heading>,
    },
    Attack,
    Powder {
        ship: Seat,
    },
    Die {
        ship: Seat,
    },
    Sabre {
        holder: Seat,
        roller: Seat,
    },
    Loot {
        winner: Seat,
        loser: Seat,
    },
    Grab {
        winner: Seat,
        loser: Seat,
    },
    Dump {
        ship: Seat,
        cargo: Cargo,
    },
    Pay {
        price: Cargo,
    },
    Find,
    GameOver,
}

/// The action that is being carried out, or was last.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub ship: Seat,
    pub phase: Phase,
}

/// Everything public. Index it by [`Seat`] for a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Race {
    ships: [Ship; Seat::MOST],
    #[serde(deserialize_with = "player_count")]
    players: u8,
    pub options: Options,
    pub awaiting: Awaiting,
    /// How often the dice have been rolled.
    pub round: u16,
    pub captain: Seat,
    /// Morning and evening, once the Captain has placed them.
    pub dice: [Die; 2],
    /// The ships whose turn this round is over.
    pub done: Seats,
    pub turn: Turn,
    pub battle: Option<Battle>,
    /// The lairs that still have their treasure.
    pub lairs: Spaces,
    /// The powers that everybody saw vanish into the Ghost Ship's pile.
    pub ghost_powers: Treasures,
}

fn player_count<'de, D: serde::Deserializer<'de>>(input: D) -> Result<u8, D::Error> {
    only_if(input, |players| (2..=Seat::MOST).contains(&usize::from(players)))
}

impl Race {
    pub(super) fn new(players: u8, mut options: Options) -> Self {
        options.head_start[players.into()..].fill(HeadStart::NONE);
        let mut race = Self {
            ships: options.head_start.map(Ship::player),
            players,
            options,
            awaiting: Awaiting::Captain,
            round: 0,
            captain: Seat::FIRST,
            dice: [Die::ALL[0]; 2],
            done: Seats::NONE,
            turn: Turn { ship: Seat::FIRST, phase: Phase::Morning },
            battle: None,
            lairs: options.track.lairs(),
            ghost_powers: Treasures::NONE,
        };
        if let Some(ghost) = race.ghost() {
            race[ghost] = Ship::ghost();
        }
        race
    }

    pub fn track(&self) -> &Track {
        &self.options.track
    }

    pub fn island(&self) -> &'static Island {
        self.options.track.island
    }

    /// The fewest spaces that `ship` has left to the finish.
    pub fn to_go(&self, ship: Seat) -> i32 {
        self.island().to_go(self[ship].place)
    }

    /// What its place scores.
    pub fn points(&self, ship: Seat) -> i32 {
        self.island().points(self[ship].place)
    }

    /// The part of the score that everybody can see: the space and the gold.
    pub fn visible_score(&self, ship: Seat) -> i32 {
        self.points(ship) + i32::from(self[ship].holds.total(Good::Gold))
    }

    pub fn players(&self) -> Seats {
        Seats::first(self.players)
    }

    /// The players' ships and the Ghost Ship.
    pub fn ships(&self) -> Seats {
        Seats::first(self.players + u8::from(self.ghost().is_some()))
    }

    pub(super) fn players_who(&self, test: impl Fn(&Ship) -> bool) -> Seats {
        Seats::those(self.ships.each_ref().map(test)).among(self.players())
    }

    /// The powers that lie face up.
    pub(super) fn powers(&self) -> Treasures {
        self.ships.iter().fold(Treasures::NONE, |powers, ship| powers.and_powers(ship.powers))
    }

    pub fn ghost(&self) -> Option<Seat> {
        (self.players == 2 && self.options.ghost_ship).then_some(Seat::GHOST)
    }

    pub fn is_ghost(&self, ship: Seat) -> bool {
        ship.index() >= self.players.into()
    }

    /// The player to the left of `seat`.
    pub fn after(&self, seat: Seat) -> Seat {
        seat.next(self.players)
    }

    /// The players from the Captain clockwise.
    pub fn turn_order(&self) -> impl Iterator<Item = Seat> + use<> {
        let players = self.players;
        std::iter::successors(Some(self.captain), move |seat| Some(seat.next(players))).take(players.into())
    }

    /// The ship whose turn comes next: the players from the Captain clockwise, then the Ghost Ship.
    pub(super) fn next_to_sail(&self) -> Option<Seat> {
        let waiting = self.players().minus(self.done);
        let from_captain = waiting.minus(Seats::first(self.captain.index() as u8));
        let queue = std::hint::select_unpredictable(from_captain.is_empty(), waiting, from_captain);
        queue.iter().next().or_else(|| self.ghost().filter(|&ghost| !self.done.contains(ghost)))
    }

    pub fn die(&self, phase: Phase) -> Die {
        self.dice[phase as usize]
    }

    /// The dice, morning first, if the Captain puts `morning` there.
    pub fn dice_with(&self, morning: Die) -> [Die; 2] {
        let [one, other] = self.dice;
        if one == morning { [one, other] } else { [other, one] }
    }

    /// The ship whose turn it is.
    pub fn mover(&self) -> &Ship {
        &self[self.turn.ship]
    }

    pub fn ships_on(&self, space: Space) -> Seats {
        Seats::those(self.ships.each_ref().map(|ship| ship.place.space == space)).among(self.ships())
    }

    /// The ships that `ship` would have to fight on `space`.
    pub fn rivals_on(&self, space: Space, ship: Seat) -> Seats {
        if !space.allows_battles() {
            return Seats::NONE;
        }
        // The ships of empty seats never leave the harbour.
        Seats::those(self.ships.each_ref().map(|other| other.place.space == space)).without(ship)
    }

    /// A player has finished, so no round follows this one.
    pub fn is_last_round(&self) -> bool {
        !self.players_who(|ship| ship.place.is_finish()).is_empty()
    }

    pub fn is_over(&self) -> bool {
        self.awaiting == Awaiting::GameOver
    }

    /// The ship that the awaited choice is made for.
    pub fn acting_ship(&self) -> Option<Seat> {
        match self.awaiting {
            Awaiting::Morning => Some(self.captain),
            Awaiting::Sail { .. } | Awaiting::Attack | Awaiting::Pay { .. } => Some(self.turn.ship),
            Awaiting::Play { seat: ship }
            | Awaiting::Powder { ship }
            | Awaiting::Sabre { holder: ship, .. }
            | Awaiting::Loot { winner: ship, .. }
            | Awaiting::Dump { ship, .. } => Some(ship),
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Reveal { .. }
            | Awaiting::Die { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Find
            | Awaiting::GameOver => None,
        }
    }

    /// The players whose battle or find the awaited chance decides.
    pub fn at_the_mercy_of_chance(&self) -> Seats {
        let ships = match self.awaiting {
            Awaiting::Die { .. } | Awaiting::Grab { .. } => match self.battle {
                Some(battle) => Seats::NONE.with(battle.attacker.ship).with(battle.defender.ship),
                None => Seats::NONE,
            },
            Awaiting::Find => Seats::NONE.with(self.turn.ship),
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Powder { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Pay { .. }
            | Awaiting::GameOver => Seats::NONE,
        };
        ships.among(self.players())
    }

    /// The good that the awaited split is of.
    pub fn good_to_spend(&self) -> Option<Good> {
        match self.awaiting {
            Awaiting::Pay { price } => Some(price.good()),
            Awaiting::Powder { .. } => Some(Good::Powder),
            Awaiting::Captain
            | Awaiting::Draw { .. }
            | Awaiting::Roll
            | Awaiting::Morning
            | Awaiting::Play { .. }
            | Awaiting::Reveal { .. }
            | Awaiting::Sail { .. }
            | Awaiting::Attack
            | Awaiting::Die { .. }
            | Awaiting::Sabre { .. }
            | Awaiting::Loot { .. }
            | Awaiting::Grab { .. }
            | Awaiting::Dump { .. }
            | Awaiting::Find
            | Awaiting::GameOver => None,
        }
    }

    /// The seat that chooses the next step. The Captain steers the Ghost Ship, and the player who is
    /// not fighting decides in its battles.
    pub fn actor(&self) -> Option<Seat> {
        let ship = self.acting_ship()?;
        if !self.is_ghost(ship) {
            return Some(ship);
        }
        Some(match self.battle {
            Some(battle) => self.after(battle.foe_of(ship).ship),
            None => self.captain,
        })
    }
}

impl Index<Seat> for Race {
    type Output = Ship;

    fn index(&self, seat: Seat) -> &Ship {
        &self.ships[seat.index()]
    }
}

impl IndexMut<Seat> for Race {
    fn index_mut(&mut self, seat: Seat) -> &mut Ship {
        &mut self.ships[seat.index()]
    }
}
