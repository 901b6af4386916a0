//! How the people sit round the device, and who plays each seat. None of it changes a rule.

use serde::{Deserialize, Serialize};

use super::{Level, MAX_NAME, Named, Record, share_out};
use crate::rules::{Seat, Seats};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Seating {
    /// The device goes from hand to hand.
    #[default]
    Pass,
    /// It lies on the table, and each person has an edge of it.
    Flat,
    /// The people keep no secrets from each other.
    Open,
    /// Each has a device of their own, and the one with the record is their host.
    Devices,
}

/// Where a person sits at a device that lies flat, clockwise. The long sides have room for two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edge {
    SouthWest,
    West,
    NorthWest,
    NorthEast,
    East,
    SouthEast,
}

impl Edge {
    /// How many quarter turns clockwise make something that faces south face this edge.
    pub fn quarter_turns(self) -> usize {
        match self {
            Self::SouthWest | Self::SouthEast => 0,
            Self::West => 1,
            Self::NorthWest | Self::NorthEast => 2,
            Self::East => 3,
        }
    }

    /// Clockwise like the turns, and on the long sides while they have room, which leaves the chart large.
    fn usual(people: usize) -> &'static [Self] {
        use Edge::*;
        match people {
            ..=2 => &[SouthWest, NorthEast],
            3 => &[SouthWest, NorthEast, SouthEast],
            4 => &[SouthWest, NorthWest, NorthEast, SouthEast],
            5 => &[SouthWest, West, NorthWest, NorthEast, SouthEast],
            _ => &[SouthWest, West, NorthWest, NorthEast, East, SouthEast],
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reseat {
    Seating(Seating),
    /// Whoever sits there gets this person's edge.
    Edge(Seat, Edge),
    /// `None` is a person.
    Level(Seat, Option<Level>),
}

/// A change of who knows or plays what, which the log tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Change {
    CardsOpened,
    ToBot(Seat),
    ToPerson(Seat),
    /// A guest's seat is now played at the host, who sees its cards.
    ToHost(Seat),
    /// A seat has gone to a guest's device.
    ToGuest(Seat),
    /// The host has made a copy of the record, with every hand in it.
    Exported,
}

impl Change {
    pub fn seat(self) -> Option<Seat> {
        match self {
            Self::ToBot(seat) | Self::ToPerson(seat) | Self::ToHost(seat) | Self::ToGuest(seat) => Some(seat),
            Self::CardsOpened | Self::Exported => None,
        }
    }

    /// Whether a bot has come or gone.
    pub fn involves_a_bot(self) -> bool {
        matches!(self, Self::ToBot(_) | Self::ToPerson(_))
    }
}

impl Record {
    pub fn people(&self) -> Seats {
        let seats = self.start.race().players().iter();
        seats.filter(|seat| self.players[seat.index()].bot.is_none()).collect()
    }

    /// The edge of each person. One that is missing or taken is replaced by the next usual one.
    pub fn edges(&self) -> Vec<(Seat, Edge)> {
        let people = self.people();
        let usual = Edge::usual(people.len());
        let unusual = Edge::every().filter(|edge| !usual.contains(edge));
        let free = usual.iter().copied().chain(unusual).collect();
        let wishes = people.iter().map(|seat| self.players[seat.index()].edge);
        people.iter().zip(share_out(free, wishes)).collect()
    }

    /// What the log would say of `reseat`.
    pub fn change_by(&self, reseat: Reseat) -> Option<Change> {
        match reseat {
            // Before the deal it is only part of setting up.
            _ if self.steps.is_empty() => None,
            Reseat::Seating(Seating::Open) if self.seating != Seating::Open => Some(Change::CardsOpened),
            Reseat::Level(seat, level) => match (self.players.get(seat.index())?.bot, level) {
                (None, Some(_)) => Some(Change::ToBot(seat)),
                (Some(_), None) => Some(Change::ToPerson(seat)),
                (None, None) | (Some(_), Some(_)) => None,
            },
            Reseat::Seating(_) | Reseat::Edge(..) => None,
        }
    }

    pub fn note_change(&mut self, change: Change) {
        self.changes.push((self.steps.len(), change));
        self.forget_early_changes();
    }

    /// Copies of a game know each other by their names, so a name is settled at the deal.
    pub fn rename(&mut self, seat: Seat, name: &str) {
        if let Some(player) = self.players.get_mut(seat.index()).filter(|_| self.steps.is_empty()) {
            player.name = name.chars().take(MAX_NAME).collect();
        }
    }

    /// Everybody whom it does not concern stays where they sit.
    pub fn reseat(&mut self, reseat: Reseat) {
        if let Some(change) = self.change_by(reseat) {
            self.note_change(change);
        }
        let edges = self.edges();
        if self.seating == Seating::Flat {
            for &(seat, edge) in &edges {
                self.players[seat.index()].edge = Some(edge);
            }
        }
        match reseat {
            Reseat::Seating(seating) => self.seating = seating,
            Reseat::Edge(mover, goal) => {
                let Some(&(_, left)) = edges.iter().find(|&&(seat, _)| seat == mover) else { return };
                for (seat, _) in edges.into_iter().filter(|&(_, edge)| edge == goal) {
                    self.players[seat.index()].edge = Some(left);
                }
                self.players[mover.index()].edge = Some(goal);
            }
            Reseat::Level(seat, level) => {
                if let Some(player) = self.players.get_mut(seat.index()) {
                    // Somebody may have moved to its edge while a bot had the seat.
                    if player.bot.is_some() {
                        player.edge.take_if(|own| edges.iter().any(|(_, edge)| edge == own));
                    }
                    player.set_bot(level);
                }
            }
        }
    }
}
