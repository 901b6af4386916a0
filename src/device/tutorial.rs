//! The tutorial: a real game whose every step is scripted, with one note at a time.

use crate::bots::Plan;
use crate::record::{Colour, Level, Player, Record, read_steps};
use crate::rules::{Options, Step};
use crate::text::Text;

/// Something that the tutorial says.
#[derive(Clone, Copy)]
pub struct Note {
    /// From 0.
    pub number: usize,
    pub words: fn(Text) -> String,
    /// What it names, which is lit up.
    pub sights: &'static [Sight],
    /// How many steps come before it.
    after: usize,
}

impl Note {
    /// It waits for "go on". Otherwise it stands beside a choice.
    pub fn waits(&self) -> bool {
        !self.sights.contains(&Choice)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    /// The option to take.
    Choice,
    Dice,
    /// The learner's holds, number by the name, and treasures.
    Holds,
    Standing,
    Stash,
    /// By its number.
    Space(usize),
    PastRedLine,
}

use Sight::*;

pub struct Tutorial {
    steps: Vec<Step>,
    /// Those not yet read, in order.
    notes: Vec<Note>,
}

pub const NOTES: usize = SCRIPT.len();

/// A note, what it names, and the steps up to the next note.
type Passage = (fn(Text) -> String, &'static [Sight], &'static str);

#[rustfmt::skip]
const SCRIPT: [Passage; 19] = [
    (Text::tutorial_welcome, &[Space(0), Standing], r#"{"captain":0},
        {"draw":"food/forward"},{"draw":"powder/gold"},{"draw":"gold/gold"},
        {"draw":"forward/food"},{"draw":"forward/forward"},{"draw":"powder/gold"},{"roll":[4,5]}"#),
    (Text::tutorial_dice, &[Dice], ""),
    (Text::tutorial_card, &[Choice], r#"{"morning":4},{"play":"food/forward"},{"play":"forward/food"}"#),
    (Text::tutorial_loading, &[Holds], r#"{"sail":5},{"pay":[0,3,0,0,0,0]}"#),
    (Text::tutorial_paying, &[Space(5)], ""),
    (Text::tutorial_standing, &[Standing], r#"{"sail":4},{"find":"+5"},
        {"draw":"forward/powder"},{"draw":"gold/forward"},
        {"roll":[6,5]},{"morning":6},{"play":"forward/forward"}"#),
    (Text::tutorial_powder, &[Choice, Space(4)], r#"{"play":"forward/powder"},{"sail":16},{"pay":[0,3,0,0,0,0]},
        {"sail":27},{"pay":[3,0,1,0,0,0]}"#),
    (Text::tutorial_fork, &[Choice, Space(17)], r#"{"sail":17},{"pay":[2,0,0,0,0,0]},{"draw":"gold/forward"},{"draw":"gold/gold"},
        {"roll":[4,6]}"#),
    (Text::tutorial_swap, &[Choice, Dice, Space(27)], r#"{"morning":6},{"play":"gold/forward"},{"play":"powder/gold"}"#),
    (Text::tutorial_attack, &[Choice, Space(27)], r#"{"sail":27},{"attack":1}"#),
    (Text::tutorial_battle, &[Choice, Holds], r#"{"powder":[0,5,0,0,0,0]},{"die":"6"},{"powder":[0,0,0,0,0,0]},{"die":"8"}"#),
    (Text::tutorial_reward, &[Choice], r#"{"loot":"hidden"},{"grab":"+5"},{"pay":[1,0,3,0,0,0]},
        {"draw":"forward/food"},{"draw":"forward/powder"},{"roll":[5,6]},{"morning":5},{"play":"gold/forward"}"#),
    (Text::tutorial_warning, &[Choice], r#"{"play":"forward/food"},{"sail":39},{"pay":[0,0,4,0,0,0]},
        {"sail":32},{"sail":31},{"pay":[0,0,0,3,0,0]}"#),
    (Text::tutorial_shortage, &[Space(32), Space(31), Holds], r#"{"draw":"forward/forward"},{"draw":"food/powder"},{"roll":[6,1]}"#),
    (Text::tutorial_red_line, &[Choice, PastRedLine], r#"{"morning":6},{"play":"forward/forward"},{"play":"gold/gold"}"#),
    (Text::tutorial_cross, &[Choice, Space(43)], r#"{"sail":43},{"pay":[3,0,0,0,0,0]},{"sail":44},{"find":"+7"}"#),
    (Text::tutorial_lair, &[Space(44), Stash], r#"{"draw":"forward/backward"},{"draw":"powder/food"},{"roll":[6,2]},{"morning":6},
        {"play":"forward/powder"}"#),
    (Text::tutorial_finish, &[Choice, Space(0)], r#"{"play":"forward/backward"},{"sail":45},{"pay":[0,4,0,2,1,0]},{"sail":0}"#),
    (Text::tutorial_score, &[Standing, Holds, Stash], ""),
];

impl Tutorial {
    /// The tutorial and its game, with `done` of the steps behind it.
    pub fn after(done: usize) -> Option<(Self, Record)> {
        let (mut steps, mut notes) = (Vec::new(), Vec::new());
        for (number, (words, sights, json)) in SCRIPT.into_iter().enumerate() {
            if steps.len() >= done {
                notes.push(Note { number, words, sights, after: steps.len() });
            }
            steps.extend(read_steps(&format!("[{json}]"))?);
        }
        let learner = Player { name: "Anne".into(), colour: Some(Colour::Red), ..Player::default() };
        let rival = Player {
            name: "Jack".into(),
            bot: Some(Level::Deckhand),
            colour: Some(Colour::Yellow),
            ..Player::default()
        };
        let mut record =
            Record::new(vec![learner, rival], Options { ghost_ship: false, ..Options::default() })?;
        record.steps = steps.iter().copied().take(done).collect();
        Some((Self { steps, notes }, record))
    }

    /// The same, at the note with this number.
    pub fn at_note(number: usize) -> Option<(Self, Record)> {
        let (mut tutorial, record) = Self::after(Self::after(0)?.0.notes.get(number)?.after)?;
        tutorial.notes.retain(|note| note.number >= number);
        Some((tutorial, record))
    }

    /// Where somebody left off: after `done` steps, and at `note` if that is one of the notes there.
    pub fn left_at(done: usize, note: Option<usize>) -> Option<(Self, Record)> {
        let at_note = note.and_then(Self::at_note).filter(|(_, record)| record.steps.len() == done);
        at_note.or_else(|| Self::after(done))
    }

    /// How many of the first steps of `record` the tutorial has dictated, if that is how it began.
    pub fn steps_dictated(record: &Record) -> usize {
        let script =
            Self::after(usize::MAX).map(|(_, script)| script).filter(|script| script.is_same_game(record));
        script.map_or(0, |script| {
            script.steps.iter().zip(&record.steps).take_while(|(one, other)| one == other).count()
        })
    }

    pub fn note(&self, done: usize) -> Option<Note> {
        self.notes.iter().find(|note| note.after == done).copied()
    }

    pub fn dismiss(&mut self, done: usize) {
        if let Some(read) = self.notes.iter().position(|note| note.after == done) {
            self.notes.drain(..=read);
        }
    }

    pub fn step(&self, done: usize) -> Option<Step> {
        self.steps.get(done).copied()
    }

    /// The choice that the learner is to make.
    pub fn plan(&self, done: usize) -> Option<Plan> {
        match *self.steps.get(done..)? {
            [step @ Step::Morning(_), Step::Play(card), ..] => Some(Plan { step, card: Some(card) }),
            [step, ..] => Some(step.into()),
            [] => None,
        }
    }
}
