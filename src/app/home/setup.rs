//! The seats and options of the next game, as the first screen sets them.

use rand::Rng;
use rand::seq::IteratorRandom;

use crate::record::{Colour, Level, MAX_NAME, Named, Player, Record, Style};
use crate::rules::{HeadStart, Island, Options, Seat, Track};
use crate::text::rival_name;

/// The game's six pirates, by their first names.
const PIRATES: [&str; Seat::MOST] = ["Anne", "Jack", "Mary", "Edward", "Samuel", "Olivier"];

const USUAL_SEATS: usize = 4;

/// A face goes with a ship's colour, so each named rival has a colour of its own where that is free.
fn colour_of(style: Style) -> Colour {
    match style {
        Style::Fighter => Colour::Blue,
        Style::Hunter => Colour::Yellow,
        Style::Miser => Colour::Purple,
        Style::Runner => Colour::Black,
        Style::Gunner => Colour::Green,
        Style::Cook => Colour::Red,
    }
}

/// Seats are given by their number.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupChange {
    Add,
    Remove(usize),
    Rename(usize, String),
    /// `None` is a person.
    Level(usize, Option<Level>),
    Rival(usize, Style),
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

    /// The same against three of the named rivals.
    pub fn among_rivals(&self, name: &str, rng: &mut impl Rng) -> Option<Record> {
        let person = self.alone(name, &[Level::Mate], Options::default())?.players().first()?.clone();
        let colour = person.colour.unwrap_or(Colour::Red);
        let rival = |style| Player {
            name: rival_name(style).into(),
            bot: Some(Level::Mate),
            style: Some(style),
            colour: Some(colour_of(style)),
            edge: None,
        };
        let styles = Style::every().filter(|&style| colour_of(style) != colour).sample(rng, USUAL_SEATS - 1);
        let players =
            std::iter::once(Player { colour: Some(colour), ..person }).chain(styles.into_iter().map(rival));
        Record::new(players.collect(), Options::default())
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
            SetupChange::Level(seat, bot) if seat < seats => self.seat(seat, bot, None),
            SetupChange::Rival(seat, style) if seat < seats => {
                self.seat(seat, Some(Level::Mate), Some(style))
            }
            SetupChange::Repaint(seat) => self.repaint(seat),
            SetupChange::AllPeople => {
                for seat in 0..seats {
                    self.seat(seat, None, None);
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
            | SetupChange::Rival(..)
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

    /// A named rival comes and goes with its name, but a name that somebody has typed stays.
    fn seat(&mut self, seat: usize, bot: Option<Level>, style: Option<Style>) {
        let Player { name, style: before, .. } = &self.players[seat];
        let is_a_rivals = before.is_some_and(|before| name == rival_name(before));
        let new_name = match style {
            Some(style) => (is_a_rivals || PIRATES.contains(&name.as_str())).then(|| rival_name(style)),
            None => self.free_name().filter(|_| is_a_rivals),
        };
        let colour = style.map(colour_of).filter(|&colour| self.is_free(colour));
        let player = &mut self.players[seat];
        (player.bot, player.style, player.colour) = (bot, style, colour.or(player.colour));
        if let Some(name) = new_name {
            player.name = name.into();
        }
    }

    fn free_name(&self) -> Option<&'static str> {
        PIRATES.into_iter().find(|name| self.players.iter().all(|player| player.name != *name))
    }

    fn is_free(&self, colour: Colour) -> bool {
        self.players.iter().all(|player| player.colour != Some(colour))
    }

    /// Adds a pirate with a free name and ship, who is a bot if the last one is.
    fn add(&mut self) {
        let name = self.free_name();
        let colour = Colour::every().find(|&colour| self.is_free(colour));
        let bot = self.players.last().and_then(|player| player.bot);
        if self.can_add() {
            self.players.push(Player {
                name: name.unwrap_or_default().to_owned(),
                bot,
                colour,
                ..Player::default()
            });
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

    /// One person against at least three bots. The others' seats go to the rivals with those ships.
    fn seat_bots(&mut self) {
        for _ in self.players.len()..USUAL_SEATS {
            self.add();
        }
        self.seat(0, None, None);
        let Some(record) = self.record() else { return };
        for seat in record.people().without(Seat::FIRST).iter().map(Seat::index) {
            let style = Style::every().find(|&style| colour_of(style) == record.colours()[seat]);
            self.seat(seat, Some(Level::Mate), style);
        }
    }
}
