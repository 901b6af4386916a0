//! The first voyage: a real game whose every step is scripted, with one note at a time.

use super::Table;
use crate::bots::Plan;
use crate::record::{Colour, Level, Player, Record, read_steps};
use crate::rules::{Awaiting, Options, Step};
use crate::text::Language;

/// Something that the first voyage says.
#[derive(Clone, Copy)]
pub struct Note {
    pub text: fn(Language) -> String,
    /// It waits for "go on". Otherwise it stands beside a choice.
    pub waits: bool,
    /// How many steps come before it.
    after: usize,
}

pub(super) struct Lesson {
    steps: Vec<Step>,
    /// Those not yet read, in order.
    notes: Vec<Note>,
}

const TELL: bool = true;
const ASK: bool = false;

/// A note, whether it waits, and the steps up to the next note.
type Scene = (fn(Language) -> String, bool, &'static str);

#[rustfmt::skip]
const SCRIPT: [Scene; 19] = [
    (Language::voyage_welcome, TELL, r#"{"captain":0},
        {"draw":"food/forward"},{"draw":"powder/gold"},{"draw":"gold/gold"},
        {"draw":"forward/food"},{"draw":"forward/forward"},{"draw":"powder/gold"},{"roll":[4,5]}"#),
    (Language::voyage_dice, TELL, ""),
    (Language::voyage_card, ASK, r#"{"morning":4},{"play":"food/forward"},{"play":"forward/food"}"#),
    (Language::voyage_loading, TELL, r#"{"sail":5},{"pay":[0,3,0,0,0,0]}"#),
    (Language::voyage_paying, TELL, ""),
    (Language::voyage_standing, TELL, r#"{"sail":4},{"find":"+5"},
        {"draw":"forward/powder"},{"draw":"gold/forward"},
        {"roll":[6,5]},{"morning":6},{"play":"forward/forward"}"#),
    (Language::voyage_powder, ASK, r#"{"play":"forward/powder"},{"sail":16},{"pay":[0,3,0,0,0,0]},
        {"sail":27},{"pay":[3,0,1,0,0,0]}"#),
    (Language::voyage_fork, ASK, r#"{"sail":17},{"pay":[2,0,0,0,0,0]},{"draw":"gold/forward"},{"draw":"gold/gold"},
        {"roll":[4,6]}"#),
    (Language::voyage_swap, ASK, r#"{"morning":6},{"play":"gold/forward"},{"play":"powder/gold"}"#),
    (Language::voyage_attack, ASK, r#"{"sail":27},{"attack":1}"#),
    (Language::voyage_battle, ASK, r#"{"powder":[0,5,0,0,0,0]},{"die":"6"},{"powder":[0,0,0,0,0,0]},{"die":"8"}"#),
    (Language::voyage_reward, ASK, r#"{"loot":"hidden"},{"grab":"+5"},{"pay":[1,0,3,0,0,0]},
        {"draw":"forward/food"},{"draw":"forward/powder"},{"roll":[5,6]},{"morning":5},{"play":"gold/forward"}"#),
    (Language::voyage_warning, ASK, r#"{"play":"forward/food"},{"sail":39},{"pay":[0,0,4,0,0,0]},
        {"sail":32},{"sail":31},{"pay":[0,0,0,3,0,0]}"#),
    (Language::voyage_shortage, TELL, r#"{"draw":"forward/forward"},{"draw":"food/powder"},{"roll":[6,1]}"#),
    (Language::voyage_red_line, ASK, r#"{"morning":6},{"play":"forward/forward"},{"play":"gold/gold"}"#),
    (Language::voyage_cross, ASK, r#"{"sail":43},{"pay":[3,0,0,0,0,0]},{"sail":44},{"find":"+7"}"#),
    (Language::voyage_lair, TELL, r#"{"draw":"forward/backward"},{"draw":"powder/food"},{"roll":[6,2]},{"morning":6},
        {"play":"forward/powder"}"#),
    (Language::voyage_finish, ASK, r#"{"play":"forward/backward"},{"sail":45},{"pay":[0,4,0,2,1,0]},{"sail":0}"#),
    (Language::voyage_score, TELL, ""),
];

impl Table {
    /// The first voyage, with `done` of its steps behind it.
    pub fn first_voyage(done: usize) -> Option<Self> {
        let (mut steps, mut notes) = (Vec::new(), Vec::new());
        for (text, waits, json) in SCRIPT {
            notes.extend((steps.len() >= done).then_some(Note { text, waits, after: steps.len() }));
            steps.extend(read_steps(&format!("[{json}]"))?);
        }
        let learner = Player { name: "Anne".into(), bot: None, colour: Some(Colour::Red) };
        let rival = Player { name: "Jack".into(), bot: Some(Level::Deckhand), colour: Some(Colour::Yellow) };
        let mut record =
            Record::new(vec![learner, rival], Options { ghost_ship: false, ..Options::default() })?;
        record.steps = steps.iter().copied().take(done).collect();
        Some(Self { lesson: Some(Lesson { steps, notes }), ..Self::new(record) })
    }

    pub fn is_lesson(&self) -> bool {
        self.lesson.is_some()
    }

    /// What the first voyage says now. A note about the learner's turn waits until the card is up.
    pub fn note(&self) -> Option<Note> {
        let steps = self.record.steps.len();
        let note = self.lesson.as_ref()?.notes.iter().find(|note| note.after == steps)?;
        let own_turn_next =
            self.solo().is_some_and(|ship| self.game.race().awaiting == Awaiting::Reveal { ship });
        (self.frames.is_empty() && !own_turn_next).then_some(*note)
    }

    pub(super) fn dismiss_note(&mut self) {
        let steps = self.record.steps.len();
        if let Some(Lesson { notes, .. }) = &mut self.lesson
            && let Some(read) = notes.iter().position(|note| note.after == steps)
        {
            notes.drain(..=read);
        }
    }

    /// The script's next step, unless that is for the learner to find.
    pub(super) fn scripted_step(&self) -> Option<Step> {
        let step = *self.lesson.as_ref()?.steps.get(self.record.steps.len())?;
        self.note().is_none().then_some(step)
    }

    /// The choice that the learner is to make.
    pub(super) fn taught_plan(&self) -> Option<Plan> {
        match *self.lesson.as_ref()?.steps.get(self.record.steps.len()..)? {
            [step @ Step::Morning(_), Step::Play(card), ..] => Some(Plan { step, card: Some(card) }),
            [step, ..] => Some(step.into()),
            [] => None,
        }
    }
}
