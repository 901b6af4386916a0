//! The saved form of a game: every choice and every outcome of chance. See `docs/record.md`.

mod challenge;
mod error;
mod json;
pub mod link;
mod names;
mod options;
mod position;
mod read;
mod seating;
mod steps;
mod write;

pub use challenge::Challenge;
pub use error::{Fault, Flaw, Refusal};
pub(crate) use json::{Json, list, quoted};
pub use names::Named;
pub(crate) use names::named;
pub(crate) use options::site_word;
pub use position::position;
pub use read::{MAX_BYTES, MAX_LOOKS, MAX_NAME, MAX_STEPS, read};
pub use seating::{Change, Edge, Reseat, Seating};
pub(crate) use steps::read_steps;
pub use steps::step_to_json;

use siphasher::sip::SipHasher24;

use crate::rules::{Game, Options, Race, Replay, Seat, Step, Unfiltered};

const FORMAT: &str = "jamaica-record";
const VERSION: u64 = 1;
/// Of the way in which chance is looked up from a seed.
const RACE_VERSION: u64 = 1;

/// A number that stands for `text` in every release: SipHash-2-4, with a key of zeros.
pub fn digest(text: &str) -> u64 {
    SipHasher24::new().hash(text.as_bytes())
}

/// How well a computer captain plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Level {
    Deckhand,
    Mate,
    Admiral,
}

/// The colour of a ship's sails.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Red,
    Yellow,
    Blue,
    Green,
    Purple,
    Black,
}

/// Whoever sits in a seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    /// `None` is a person.
    pub bot: Option<Level>,
    pub colour: Option<Colour>,
    pub edge: Option<Edge>,
}

/// Somebody looked at their own secrets, after this many steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Look {
    pub after: usize,
    pub seat: Seat,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    players: Vec<Player>,
    start: Game,
    /// A random text that tells this game from others with the same seats.
    pub id: Option<String>,
    /// Whether the table allows hints.
    pub hints: bool,
    /// Somebody has asked for one.
    pub hinted: bool,
    /// Of a daily race or a challenge: what its chance is looked up from.
    pub seed: Option<String>,
    /// The score of whoever sent the challenge.
    pub to_beat: Option<i32>,
    pub seating: Seating,
    pub looks: Vec<Look>,
    /// Each with the steps taken by then.
    pub changes: Vec<(usize, Change)>,
    pub steps: Vec<Step>,
}

impl Record {
    /// A record with no steps yet, or `None` unless there are two to six players. Names are cut to
    /// [`MAX_NAME`].
    pub fn new(mut players: Vec<Player>, options: Options) -> Option<Self> {
        let start = Game::new(players.len(), options)?;
        for Player { name, .. } in &mut players {
            name.truncate(name.char_indices().nth(MAX_NAME).map_or(name.len(), |(end, _)| end));
        }
        let (id, hinted, seed, to_beat, seating, looks, changes, steps) = Default::default();
        Some(Self { players, start, id, hints: true, hinted, seed, to_beat, seating, looks, changes, steps })
    }

    pub fn players(&self) -> &[Player] {
        &self.players
    }

    pub fn options(&self) -> Options {
        self.start.race().options
    }

    /// The game before the first step.
    pub fn start(&self) -> Game {
        self.start
    }

    /// The game after the last step, or before the first illegal one.
    pub fn game(&self) -> Game {
        let mut game = self.replay(|_, _, _| ());
        game.reveal_all(&mut ());
        game
    }

    /// Tells `listener` each event, with the steps taken by then and the race just after it. Returns the
    /// game just after the last step, paused if a turn is next.
    pub fn replay(&self, mut listener: impl FnMut(usize, Unfiltered, &Race)) -> Game {
        *Replay::new(self.start, &self.steps).run(&mut listener).game()
    }

    /// Whether the record could still be read with one more step.
    pub fn has_room(&self) -> bool {
        self.steps.len() < MAX_STEPS
    }

    /// Notes that `seat` looks at its secrets now. The latest [`MAX_LOOKS`] are kept.
    pub fn note_look(&mut self, seat: Seat) {
        self.looks.push(Look { after: self.steps.len(), seat });
        self.forget_early_looks();
    }

    fn forget_early_looks(&mut self) {
        self.looks.drain(..self.looks.len().saturating_sub(MAX_LOOKS));
    }

    /// Whether `other` is this game, as it is now or as it was earlier.
    pub fn contains(&self, other: &Self) -> bool {
        let ids_differ = matches!((&self.id, &other.id), (Some(one), Some(other)) if one != other);
        !ids_differ && self.is_set_up_like(other) && self.steps.starts_with(&other.steps)
    }

    /// Whether the two began as one game, however they went on. Without ids, the deal and the first
    /// roll tell.
    pub fn is_same_game(&self, other: &Self) -> bool {
        if let (Some(one), Some(other)) = (&self.id, &other.id) {
            return one == other;
        }
        self.is_set_up_like(other) && self.opening().zip(&other.steps).all(|(one, other)| one == other)
    }

    /// The deal and the first roll.
    fn opening(&self) -> impl Iterator<Item = &Step> {
        let deal = self.steps.iter().take_while(|step| !matches!(step, Step::Roll(_))).count();
        self.steps.iter().take(deal + 1)
    }

    /// Its id, or else one that is made of its names, options and opening.
    pub fn identity(&self) -> String {
        self.id.clone().unwrap_or_else(|| {
            let names = list(self.players.iter().map(|player| quoted(&player.name)));
            let opening = list(self.opening().copied().map(step_to_json));
            format!(
                "{:016x}",
                digest(&(names + &options::to_json(self.options(), self.players.len()) + &opening))
            )
        })
    }

    /// Who plays a seat and where they sit can change in a game.
    fn is_set_up_like(&self, other: &Self) -> bool {
        let is_alike =
            |(one, other): (&Player, &Player)| (&one.name, one.colour) == (&other.name, other.colour);
        self.start == other.start && self.players.iter().zip(&other.players).all(is_alike)
    }

    /// Keeps only the first `steps` steps.
    pub fn truncate(&mut self, steps: usize) {
        self.steps.truncate(steps);
        self.looks.iter_mut().for_each(|look| look.after = look.after.min(steps));
        self.changes.iter_mut().for_each(|(after, _)| *after = steps.min(*after));
    }

    /// A new game that begins with the first `steps` steps of this one. From there on its chance is fresh.
    #[must_use]
    pub fn branch(&self, steps: usize) -> Self {
        let (hinted, seed, to_beat, looks, changes) = Default::default();
        let hints = self.hints || self.seed.is_some();
        let mut branch = Self { hints, hinted, seed, to_beat, looks, changes, ..self.clone() };
        branch.steps.truncate(steps);
        branch
    }

    /// A new game with the same seats and options. Shuffled waters are dealt anew.
    pub fn rematch(&self, rng: &mut impl rand::Rng) -> Option<Self> {
        let options = Options { track: self.options().track.anew(rng), ..self.options() };
        Some(Self { start: Game::new(self.players.len(), options)?, ..self.branch(0) })
    }

    /// This game with a person in `seat`, and admirals for the other people.
    #[must_use]
    pub fn against_bots(mut self, seat: Seat) -> Self {
        for (index, player) in self.players.iter_mut().enumerate() {
            player.bot = (index != seat.index()).then(|| player.bot.unwrap_or(Level::Admiral));
        }
        self
    }

    /// The ship's colour for each seat, then the Ghost Ship's. A colour that is missing or taken is
    /// replaced by the first free one.
    pub fn colours(&self) -> Vec<Colour> {
        let ghost = self.start.race().ghost().map(|_| Colour::Black);
        let mut free: Vec<_> = Colour::every().filter(|&colour| Some(colour) != ghost).collect();
        let mut take =
            |wish: Option<Colour>| Some(free.remove(free.iter().position(|&free| Some(free) == wish)?));
        let wishes: Vec<_> = self.players.iter().map(|player| take(player.colour)).collect();
        let mut free = free.into_iter();
        wishes.into_iter().filter_map(|colour| colour.or_else(|| free.next())).chain(ghost).collect()
    }
}
