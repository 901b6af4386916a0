//! The seats and options of the next game, as the first screen sets them.

use rand::Rng;

use crate::record::{Colour, Level, MAX_NAME, Named, Player, Record};
use crate::rules::{HeadStart, Island, Options, Seat, Track};

/// The game's six pirates, by their first names.
const PIRATES: [&str; Seat::MOST] = ["Anne", "Jack", "Mary", "Edward", "Samuel", "Olivier"];

const USUAL_SEATS: usize = 4;

/// Seats are given by their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupChange {
    Add,
    Remove(usize),
    Rename(usize, String),
    /// `None` is a person.
    Level(usize, Option<Level>),
    Repaint(usize),
    AllPeople,
    AgainstBots,
    GhostShip(bool),
    ReshuffleLastCard(bool),
    Island(&'static Island),
    /// On also deals again.
    Shuffle(bool),
    HeadStart(usize, HeadStart),
    Hints(bool),
}

/// The options that most tables leave alone. Each group is folded away in a panel of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OptionGroup {
    Island,
    HeadStart,
    HouseRules,
}

impl OptionGroup {
    pub const ALL: [Self; 3] = [Self::Island, Self::HeadStart, Self::HouseRules];
}

/// A way in which a game departs from the usual rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HouseRule {
    NoHints,
    NoGhostShip,
    ReshuffleLastCard,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::app) struct Setup {
    /// Always two to six.
    players: Vec<Player>,
    options: Options,
    hints: bool,
}

impl Default for Setup {
    /// Four people.
    fn default() -> Self {
        let mut setup = Self { players: Vec::new(), options: Options::default(), hints: true };
        for _ in 0..USUAL_SEATS {
            setup.add();
        }
        setup
    }
}

impl From<Record> for Setup {
    fn from(record: Record) -> Self {
        Self { players: record.players().to_vec(), options: record.options(), hints: record.hints }
    }
}

impl Setup {
    /// The game about to begin.
    pub fn record(&self) -> Option<Record> {
        let mut record = Record::new(self.players.clone(), self.options)?;
        record.hints = self.hints;
        Some(record)
    }

    pub fn first_person(&self) -> String {
        self.players
            .iter()
            .find(|player| player.bot.is_none())
            .map_or(PIRATES[0], |player| &player.name)
            .into()
    }

    /// One person against these bots. Whoever is at this table too keeps their ship.
    pub fn alone(&self, name: &str, rivals: &[Level], options: Options) -> Option<Record> {
        let colour = self.players.iter().find(|player| player.name == name).and_then(|player| player.colour);
        let names = PIRATES.into_iter().skip(1).filter(|&pirate| pirate != name);
        let bot =
            |(name, &level): (&str, _)| Player { name: name.into(), bot: Some(level), ..Player::default() };
        let person = Player { name: name.into(), colour, ..Player::default() };
        Record::new(std::iter::once(person).chain(names.zip(rivals).map(bot)).collect(), options)
    }

    pub fn can_add(&self) -> bool {
        self.players.len() < Seat::MOST
    }

    pub fn can_remove(&self) -> bool {
        self.players.len() > 2
    }

    /// Those that make a difference at this table: only two players would have the Ghost Ship.
    pub fn house_rules(&self) -> Vec<HouseRule> {
        let rules = [
            (HouseRule::NoHints, !self.hints),
            (HouseRule::NoGhostShip, !self.options.ghost_ship && self.players.len() == 2),
            (HouseRule::ReshuffleLastCard, self.options.reshuffle_last_card),
        ];
        rules.into_iter().filter_map(|(rule, applies)| applies.then_some(rule)).collect()
    }

    pub fn change(&mut self, change: SetupChange, rng: &mut impl Rng) {
        let seats = self.players.len();
        match change {
            SetupChange::Add => self.add(),
            SetupChange::Remove(seat) if seat < seats && self.can_remove() => self.remove(seat),
            SetupChange::Rename(seat, name) if seat < seats => {
                self.players[seat].name = name.chars().take(MAX_NAME).collect();
            }
            SetupChange::Level(seat, bot) if seat < seats => self.players[seat].bot = bot,
            SetupChange::Repaint(seat) => self.repaint(seat),
            SetupChange::AllPeople => {
                for player in &mut self.players {
                    player.bot = None;
                }
            }
            SetupChange::AgainstBots => self.seat_bots(),
            SetupChange::GhostShip(races) => self.options.ghost_ship = races,
            SetupChange::ReshuffleLastCard(does) => self.options.reshuffle_last_card = does,
            SetupChange::Island(island) => self.lay_track(island, self.options.track.is_shuffled(), rng),
            SetupChange::Shuffle(shuffled) => self.lay_track(self.options.track.island, shuffled, rng),
            SetupChange::HeadStart(seat, tokens) if seat < seats => self.options.head_start[seat] = tokens,
            SetupChange::Hints(hints) => self.hints = hints,
            SetupChange::Remove(_)
            | SetupChange::Rename(..)
            | SetupChange::Level(..)
            | SetupChange::HeadStart(..) => {}
        }
    }

    /// No two games in a row have the same shuffled waters.
    pub fn deal_anew(&mut self, rng: &mut impl Rng) {
        self.options.track = self.options.track.anew(rng);
    }

    fn lay_track(&mut self, island: &'static Island, shuffled: bool, rng: &mut impl Rng) {
        self.options.track = if shuffled { Track::shuffled(island, rng) } else { Track::printed(island) };
    }

    /// The others keep their head starts.
    fn remove(&mut self, seat: usize) {
        self.players.remove(seat);
        self.options.head_start[seat] = HeadStart::NONE;
        self.options.head_start[seat..].rotate_left(1);
    }

    /// Adds a pirate with a free name and ship, who is a bot if the last one is.
    fn add(&mut self) {
        let name = PIRATES.into_iter().find(|name| self.players.iter().all(|player| player.name != *name));
        let colour =
            Colour::every().find(|&colour| self.players.iter().all(|player| player.colour != Some(colour)));
        let bot = self.players.last().and_then(|player| player.bot);
        if self.can_add() {
            self.players.push(Player { name: name.unwrap_or_default().to_owned(), bot, colour, edge: None });
        }
    }

    /// Gives a seat the next colour, and whoever had that one the seat's old colour.
    fn repaint(&mut self, index: usize) {
        let Some(mut colours) = self.record().map(|record| record.colours()) else { return };
        let ghosts = colours.split_off(self.players.len());
        let Some(&old) = colours.get(index) else { return };
        let mut later = Colour::every().chain(Colour::every()).skip_while(|&colour| colour != old).skip(1);
        let new = later.find(|colour| !ghosts.contains(colour)).unwrap_or(old);
        for (player, colour) in self.players.iter_mut().zip(colours) {
            player.colour = Some(if colour == old {
                new
            } else if colour == new {
                old
            } else {
                colour
            });
        }
    }

    /// One person against at least three bots.
    fn seat_bots(&mut self) {
        for _ in self.players.len()..USUAL_SEATS {
            self.add();
        }
        for (index, player) in self.players.iter_mut().enumerate() {
            player.bot = (index > 0).then(|| player.bot.unwrap_or(Level::Mate));
        }
    }
}
