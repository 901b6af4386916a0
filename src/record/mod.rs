//! The saved form of a game: every choice and every outcome of chance. See `docs/record.md`.

mod challenge;
mod error;
mod history;
pub(crate) mod lenient;
pub mod link;
mod names;
mod options;
mod position;
mod read;
mod salvage;
mod seating;
mod steps;
mod stored;

pub use challenge::Challenge;
pub use error::{Fault, Flaw, Refusal};
pub use names::Named;
pub(crate) use names::{named, stored_by_name};
pub(crate) use options::site_word;
pub use position::{Position, position};
pub use read::{MAX_BYTES, MAX_LOOKS, MAX_NAME, MAX_STEPS, read};
pub use seating::{Change, Edge, Reseat, Seating};
pub(crate) use steps::read_steps;
pub use steps::step_to_json;

use serde::Serialize;
use siphasher::sip::SipHasher24;

use crate::rules::{Game, Options, Race, Replay, Seat, Step, Unfiltered};
use options::StoredOptions;
use steps::StoredStep;

const FORMAT: &str = "jamaica-record";
const VERSION: u64 = 1;
/// Of the way in which chance is looked up from a seed.
const RACE_VERSION: u64 = 1;

/// A number that stands for `text` in every release: SipHash-2-4, with a key of zeros.
pub fn digest(text: &str) -> u64 {
    SipHasher24::new().hash(text.as_bytes())
}

/// For our own types, which cannot fail: none has a map whose keys are not texts.
pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("our types serialize as JSON")
}

/// How well a computer captain plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Deckhand,
    Mate,
    Admiral,
}

/// The character of a named rival, who is a mate with a liking of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Fighter,
    Hunter,
    Miser,
    Runner,
    Gunner,
    Cook,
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
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Player {
    pub name: String,
    /// `None` is a person.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bot: Option<Level>,
    /// Only a mate has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub style: Option<Style>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub colour: Option<Colour>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub edge: Option<Edge>,
}

impl Player {
    /// A style stays only as long as the seat has a mate.
    pub fn set_bot(&mut self, bot: Option<Level>) {
        self.bot = bot;
        self.style = self.style.filter(|_| bot == Some(Level::Mate));
    }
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
    /// A deckhand has chosen in the place of a stronger bot.
    pub stood_in: bool,
    /// Of a daily race or a challenge: what its chance is looked up from.
    pub seed: Option<String>,
    /// The score of whoever sent the challenge.
    pub to_beat: Option<i32>,
    /// The id of the campaign's stage that this is a try at.
    pub stage: Option<String>,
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
        Some(Self {
            players,
            start,
            id: None,
            hints: true,
            hinted: false,
            stood_in: false,
            seed: None,
            to_beat: None,
            stage: None,
            seating: Seating::default(),
            looks: Vec::new(),
            changes: Vec::new(),
            steps: Vec::new(),
        })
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
    pub fn replay(&self, listener: impl FnMut(usize, Unfiltered, &Race)) -> Game {
        *Replay::new(self.start, &self.steps).run(listener).game()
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

    fn forget_early_changes(&mut self) {
        self.changes.drain(..self.changes.len().saturating_sub(MAX_LOOKS));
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

    /// Its id, or else one that is made of its names, options and opening. Logbooks know a game by this, so
    /// it must never change.
    pub fn identity(&self) -> String {
        self.id.clone().unwrap_or_else(|| self.identity_by_deal())
    }

    /// What [`Self::identity`] would be if it had no id.
    pub fn identity_by_deal(&self) -> String {
        let names: Vec<_> = self.players.iter().map(|player| &player.name).collect();
        let opening: Vec<_> = self.opening().copied().map(StoredStep::from).collect();
        let parts = [to_json(&names), to_json(&StoredOptions::of(self)), to_json(&opening)];
        format!("{:016x}", digest(&parts.concat()))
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
        for look in &mut self.looks {
            look.after = look.after.min(steps);
        }
        for (after, _) in &mut self.changes {
            *after = steps.min(*after);
        }
    }

    /// A new game that begins with the first `steps` steps of this one. From there on its chance is fresh.
    #[must_use]
    pub fn branch(&self, steps: usize) -> Self {
        let mut branch = Self {
            hints: self.hints || self.seed.is_some(),
            hinted: false,
            stood_in: false,
            seed: None,
            to_beat: None,
            stage: None,
            looks: Vec::new(),
            changes: Vec::new(),
            ..self.clone()
        };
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
        if self.seating == Seating::Devices {
            self.seating = Seating::default();
        }
        for (index, player) in self.players.iter_mut().enumerate() {
            player.set_bot((index != seat.index()).then(|| player.bot.unwrap_or(Level::Admiral)));
        }
        self
    }

    /// The ship's colour for each seat, then the Ghost Ship's. A colour that is missing or taken is
    /// replaced by the first free one.
    pub fn colours(&self) -> Vec<Colour> {
        let ghost = self.start.race().ghost().map(|_| Colour::Black);
        let free = Colour::every().filter(|&colour| Some(colour) != ghost).collect();
        let mut colours = share_out(free, self.players.iter().map(|player| player.colour));
        colours.extend(ghost);
        colours
    }
}

/// One of the `free` things for each wish. A wish that is missing or taken gets the first thing left over.
fn share_out<T: PartialEq>(mut free: Vec<T>, wishes: impl Iterator<Item = Option<T>>) -> Vec<T> {
    let mut granted = Vec::new();
    for wish in wishes {
        let place = free.iter().position(|thing| Some(thing) == wish.as_ref());
        granted.push(place.map(|place| free.remove(place)));
    }
    let mut left_over = free.into_iter();
    granted.into_iter().filter_map(|thing| thing.or_else(|| left_over.next())).collect()
}
