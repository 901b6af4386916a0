//! The tutorial, which players know as the first voyage: a real game whose every step is scripted, with
//! one note at a time.

use crate::bots::Plan;
use crate::record::{Colour, Level, Player, Record, read_steps};
use crate::rules::{Options, Step};
use crate::text::Text;

/// Something that the tutorial says.
#[derive(Clone, Copy)]
pub(super) struct Note {
    pub words: fn(Text) -> String,
    /// It waits for "go on". Otherwise it stands beside a choice.
    pub waits: bool,
    /// How many steps come before it.
    after: usize,
}

pub(super) struct Tutorial {
    steps: Vec<Step>,
    /// Those not yet read, in order.
    notes: Vec<Note>,
}

const TELL: bool = true;
const ASK: bool = false;

/// A note, whether it waits, and the steps up to the next note.
type Passage = (fn(Text) -> String, bool, &'static str);

#[rustfmt::skip]
const SCRIPT: [Passage; 19] = [
    (Text::tutorial_welcome, TELL, r#"{"captain":0},
        {"draw":"food/forward"},{"draw":"powder/gold"},{"draw":"gold/gold"},
        {"draw":"forward/food"},{"draw":"forward/forward"},{"draw":"powder/gold"},{"roll":[4,5]}"#),
    (Text::tutorial_dice, TELL, ""),
    (Text::tutorial_card, ASK, r#"{"morning":4},{"play":"food/forward"},{"play":"forward/food"}"#),
    (Text::tutorial_loading, TELL, r#"{"sail":5},{"pay":[0,3,0,0,0,0]}"#),
    (Text::tutorial_paying, TELL, ""),
    (Text::tutorial_standing, TELL, r#"{"sail":4},{"find":"+5"},
        {"draw":"forward/powder"},{"draw":"gold/forward"},
        {"roll":[6,5]},{"morning":6},{"play":"forward/forward"}"#),
    (Text::tutorial_powder, ASK, r#"{"play":"forward/powder"},{"sail":16},{"pay":[0,3,0,0,0,0]},
        {"sail":27},{"pay":[3,0,1,0,0,0]}"#),
    (Text::tutorial_fork, ASK, r#"{"sail":17},{"pay":[2,0,0,0,0,0]},{"draw":"gold/forward"},{"draw":"gold/gold"},
        {"roll":[4,6]}"#),
    (Text::tutorial_swap, ASK, r#"{"morning":6},{"play":"gold/forward"},{"play":"powder/gold"}"#),
    (Text::tutorial_attack, ASK, r#"{"sail":27},{"attack":1}"#),
    (Text::tutorial_battle, ASK, r#"{"powder":[0,5,0,0,0,0]},{"die":"6"},{"powder":[0,0,0,0,0,0]},{"die":"8"}"#),
    (Text::tutorial_reward, ASK, r#"{"loot":"hidden"},{"grab":"+5"},{"pay":[1,0,3,0,0,0]},
        {"draw":"forward/food"},{"draw":"forward/powder"},{"roll":[5,6]},{"morning":5},{"play":"gold/forward"}"#),
    (Text::tutorial_warning, ASK, r#"{"play":"forward/food"},{"sail":39},{"pay":[0,0,4,0,0,0]},
        {"sail":32},{"sail":31},{"pay":[0,0,0,3,0,0]}"#),
    (Text::tutorial_shortage, TELL, r#"{"draw":"forward/forward"},{"draw":"food/powder"},{"roll":[6,1]}"#),
    (Text::tutorial_red_line, ASK, r#"{"morning":6},{"play":"forward/forward"},{"play":"gold/gold"}"#),
    (Text::tutorial_cross, ASK, r#"{"sail":43},{"pay":[3,0,0,0,0,0]},{"sail":44},{"find":"+7"}"#),
    (Text::tutorial_lair, TELL, r#"{"draw":"forward/backward"},{"draw":"powder/food"},{"roll":[6,2]},{"morning":6},
        {"play":"forward/powder"}"#),
    (Text::tutorial_finish, ASK, r#"{"play":"forward/backward"},{"sail":45},{"pay":[0,4,0,2,1,0]},{"sail":0}"#),
    (Text::tutorial_score, TELL, ""),
];

impl Tutorial {
    /// The tutorial and its game, with `done` of the steps behind it.
    pub fn after(done: usize) -> Option<(Self, Record)> {
        let (mut steps, mut notes) = (Vec::new(), Vec::new());
        for (words, waits, json) in SCRIPT {
            notes.extend((steps.len() >= done).then_some(Note { words, waits, after: steps.len() }));
            steps.extend(read_steps(&format!("[{json}]"))?);
        }
        let learner = Player { name: "Anne".into(), bot: None, colour: Some(Colour::Red), edge: None };
        let rival = Player {
            name: "Jack".into(),
            bot: Some(Level::Deckhand),
            colour: Some(Colour::Yellow),
            edge: None,
        };
        let mut record =
            Record::new(vec![learner, rival], Options { ghost_ship: false, ..Options::default() })?;
        record.steps = steps.iter().copied().take(done).collect();
        Some((Self { steps, notes }, record))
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
