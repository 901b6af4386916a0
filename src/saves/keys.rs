//! The keys that games are stored under.

/// The game in progress. It is the one key that two tabs can both write a game to.
pub(super) const GAME: &str = "jamaica.game";
/// The start of the key of a game on the shelf.
pub(super) const SHELF: &str = "jamaica.shelf.";
/// The start of the key of a tab's own copy of its game.
pub(super) const COPY: &str = "jamaica.copy.";

/// Makes keys that no other tab has: a prefix, then `ORDER.TIME.SERIAL`.
#[derive(Default)]
pub(super) struct Keys {
    pub time: u64,
    pub serial: u32,
}

impl Keys {
    pub fn fresh(&mut self, prefix: &str, Stamp { order, time }: Stamp) -> String {
        self.serial = self.serial.wrapping_add(1);
        format!("{prefix}{order}.{time}.{}", self.serial)
    }
}

/// The two are apart, so that a wrong clock spoils neither the shelf's order nor other games' dates.
#[derive(Clone, Copy)]
pub(super) struct Stamp {
    pub order: u64,
    /// When the game was last played, in milliseconds since 1970.
    pub time: u64,
}

impl Stamp {
    /// A key of storage version 1 has one number, which is both.
    pub fn of(key: &str) -> Self {
        let mut numbers = key.split('.').skip(2).map(|number| number.parse().unwrap_or(0));
        let order = numbers.next().unwrap_or(0);
        Self { order, time: numbers.next().unwrap_or(order) }
    }
}
