//! Starting and opening games, and sending them out as files and links.

use std::cmp::Ordering;

use rand::Rng;

use super::context::Context;
use super::panels::{self, Dialog, Share};
use super::sitting::{Keeping, Sitting};
use super::{Effect, Next, Page, Panel, Slot, first_try};
use crate::campaign;
use crate::device::Tutorial;
use crate::record::{Challenge, Fault, Level, Record, Refusal, link};
use crate::remote::Invite;
use crate::rules::{Options, Seats, Standing, Track};
use crate::saves::{Backup, Damaged, Held, Relation, Saves};
use crate::text::{Crew, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct GameSummary {
    pub crew: Crew,
    pub progress: Progress,
    /// The best first, once it is over.
    pub standings: Vec<Standing>,
    /// Of a daily race or a challenge.
    pub seed: Option<String>,
    pub is_first_try: bool,
}

impl GameSummary {
    pub(super) fn of(record: &Record, cx: &Context) -> Self {
        Self {
            crew: Crew::new(record, cx.text()),
            progress: Progress::of(record),
            standings: record.game().outcome().map(|outcome| outcome.standings).unwrap_or_default(),
            seed: record.seed.clone(),
            is_first_try: first_try::begun_as(record, &cx.saves).is_some(),
        }
    }
}

/// A file or a link has a game that this device has in another state.
#[derive(Clone, Debug, PartialEq)]
pub struct TwoCopies {
    /// Where our own is.
    pub slot: Slot,
    pub own: GameSummary,
    pub other: GameSummary,
    /// How far on it is, beside our own.
    pub other_is: Ordering,
}

/// How far a game has got.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Progress {
    pub track: Track,
    pub players: Seats,
    pub round: u16,
    /// Nobody until it is over.
    pub winners: Seats,
}

impl Progress {
    pub(super) fn of(record: &Record) -> Self {
        let game = record.game();
        Self {
            track: *game.race().track(),
            players: game.race().players(),
            round: game.race().round.max(1),
            winners: game.winners(),
        }
    }
}

/// Why something does not open as a game.
#[derive(Clone, Debug, PartialEq)]
pub enum Problem {
    Unreadable,
    NothingTyped,
    /// With the round up to which it is sound, if it had begun.
    Fault(Fault, Option<u16>),
}

impl Problem {
    /// The round from which a damaged game can go on.
    pub fn sound_until(&self) -> Option<u16> {
        match *self {
            Self::Fault(_, round) => round,
            Self::Unreadable | Self::NothingTyped => None,
        }
    }

    pub(super) fn of(refusal: &Refusal) -> Self {
        Self::Fault(refusal.fault.clone(), refusal.sound_part.as_ref().map(|part| Progress::of(part).round))
    }
}

impl From<Refusal> for Next {
    fn from(refusal: Refusal) -> Self {
        Self::Refuse(Problem::of(&refusal), refusal.sound_part)
    }
}

impl From<Fault> for Next {
    fn from(fault: Fault) -> Self {
        Self::Refuse(Problem::Fault(fault, None), None)
    }
}

impl From<Sitting> for Next {
    fn from(sitting: Sitting) -> Self {
        Self::SitDown(Box::new(sitting))
    }
}

impl From<&Held> for Slot {
    fn from(game: &Held) -> Self {
        game.shelf_key().map_or(Self::InProgress, |key| Self::Shelf(key.into()))
    }
}

/// The stored games that the logbook would know by `key`, the one in progress first. No others are read.
pub(super) fn stored_as(key: u64, saves: &Saves) -> Vec<(Slot, Record)> {
    saves.games_known_as(key).into_iter().map(|game| (Slot::from(&game), game.record)).collect()
}

pub(super) fn stored_in(slot: &Slot, saves: &Saves) -> Option<Result<Record, Damaged>> {
    match slot {
        Slot::InProgress => saves.in_progress(),
        Slot::Shelf(key) => saves.shelved(key),
        Slot::Table | Slot::Panel => None,
    }
}

/// How many steps of a game its people have not chosen: the tutorial's, or a stage's opening.
pub(super) fn steps_given(record: &Record) -> usize {
    campaign::Stage::of(record)
        .map_or_else(|| Tutorial::steps_dictated(record), |stage| stage.opening.steps.len())
}

/// Begins a game that nobody has played yet.
pub(super) fn start(record: Record, cx: &mut Context) -> Next {
    let id = new_id(cx);
    start_as(id, record, cx)
}

pub(super) fn new_id(cx: &mut Context) -> String {
    format!("{:016x}", cx.rng.next_u64())
}

pub(super) fn start_as(id: String, mut record: Record, cx: &mut Context) -> Next {
    record.id = Some(id);
    cx.keeper.log_game_in_progress(&mut cx.saves);
    begin(record, cx)
}

/// Makes `record` the game in progress. The one before it goes on the shelf.
pub(super) fn begin(mut record: Record, cx: &Context) -> Next {
    if record.seed.is_some() {
        first_try::forbid_rewinding(&mut record, &cx.saves);
    }
    Sitting::new(record, Keeping::New).into()
}

pub(super) fn race_bots(name: Option<String>, level: Level, cx: &mut Context) -> Option<Next> {
    let name = name.unwrap_or_else(|| cx.setup.first_person());
    let record = match level {
        Level::Mate => cx.setup.among_rivals(&name, &mut cx.rng)?,
        Level::Deckhand | Level::Admiral => cx.setup.alone(&name, &[level; 3], Options::default())?,
    };
    Some(start(record, cx))
}

pub(super) fn start_tutorial(cx: &mut Context) -> Option<Next> {
    let (tutorial, record) = Tutorial::left_at(cx.saves.tutorial_steps(), cx.saves.tutorial_note())?;
    cx.saves.let_go();
    Some(Sitting::of_tutorial(tutorial, record).into())
}

pub(super) fn go_to_note(number: usize, sitting: &Sitting, cx: &mut Context) -> Option<Next> {
    let (tutorial, record) = Tutorial::at_note(number).filter(|_| sitting.device().is_tutorial())?;
    cx.saves.keep_tutorial_steps(record.steps.len());
    Some(Sitting::of_tutorial(tutorial, record).into())
}

/// As [`open`], where the open panel may have asked which of two copies to go on with.
pub(super) fn choose(
    slot: &Slot,
    game: Option<Result<Record, Damaged>>,
    at_the_table: Option<&Record>,
    dialog: &Dialog,
    cx: &mut Context,
) -> Option<Next> {
    let passed_over = match (dialog.panel(), slot) {
        (Some(Panel::OtherCopy(_) | Panel::TakeSeat(_)), Slot::Panel) => return Some(begin(game?.ok()?, cx)),
        (Some(Panel::OtherCopy(_)), _) => dialog.subject.as_ref(),
        (Some(Panel::Overtaken(_)), Slot::InProgress) => at_the_table,
        _ => None,
    };
    if let (Some(Ok(chosen)), Some(other)) = (&game, passed_over) {
        let mut known = chosen.clone();
        known.learn_from(other);
        if known != *chosen {
            return Some(begin(known, cx));
        }
    }
    open(slot, game, cx)
}

/// Goes on with the `game` that is in `slot`, or with its sound part if it is damaged.
pub(super) fn open(slot: &Slot, game: Option<Result<Record, Damaged>>, cx: &mut Context) -> Option<Next> {
    let mut record = match game {
        Some(Ok(record)) => record,
        Some(Err(damaged)) => return Some(receive(*damaged.refusal.sound_part?, cx)),
        // Another tab has deleted it.
        None => return (*slot == Slot::InProgress).then_some(Next::Show(Page::Home)),
    };
    Some(match slot {
        Slot::InProgress => Sitting::new(cx.saves.resume()?, Keeping::InProgress).into(),
        // A finished game is only looked at. It keeps its place and its date, and ousts no other.
        Slot::Shelf(_) if record.game().race().is_over() => {
            cx.saves.let_go();
            Sitting::new(record, Keeping::Shelved).into()
        }
        // Whoever picks a row has seen the others, and is not asked again.
        Slot::Shelf(_) => {
            cx.saves.meet(&mut record);
            begin(record, cx)
        }
        Slot::Table | Slot::Panel => receive(record, cx),
    })
}

/// Opens a game that comes from elsewhere. It asks first if that would set our own copy back.
fn receive(mut game: Record, cx: &Context) -> Next {
    match question_about(&mut game, cx) {
        Some(question) => Next::OpenAbout(Panel::OtherCopy(Box::new(question)), Box::new(game)),
        None => begin(game, cx),
    }
}

/// `game` meets our copies of it. `None` if it may open at once.
pub(super) fn question_about(game: &mut Record, cx: &Context) -> Option<TwoCopies> {
    let own = cx.saves.meet(game)?;
    let is_earlier = cx.saves.relation(&own.record, game) == Relation::Earlier;
    Some(TwoCopies {
        slot: Slot::from(&own),
        own: GameSummary::of(&own.record, cx),
        other: GameSummary::of(game, cx),
        other_is: if is_earlier { Ordering::Less } else { game.steps.len().cmp(&own.record.steps.len()) },
    })
}

/// Opens the text of a file. `None` is a file that could not be read.
pub(super) fn import(text: Option<&str>, cx: &mut Context) -> Next {
    let Some(text) = text else { return Next::Refuse(Problem::Unreadable, None) };
    if let Some(backup) = Backup::read(text) {
        return backup.map_or_else(Next::from, |backup| panels::logbook::restore(backup, cx));
    }
    follow_link(text, cx)
}

pub(super) fn open_typed_link(typed: &str, cx: &Context) -> Next {
    if typed.trim().is_empty() { Next::Refuse(Problem::NothingTyped, None) } else { follow_link(typed, cx) }
}

/// The text may also be a record itself.
pub(super) fn follow_link(text: &str, cx: &Context) -> Next {
    follow_challenge(text, cx)
        .or_else(|| {
            Some(Invite::within(text)?.map_or_else(Next::from, |invite| Next::Join(Box::new(invite))))
        })
        .unwrap_or_else(|| link::open(text).map_or_else(Next::from, |game| receive(game, cx)))
}

/// `None` unless the text has one.
fn follow_challenge(text: &str, cx: &Context) -> Option<Next> {
    match Challenge::within(text)? {
        Ok(Challenge { seed, score }) => panels::invitation::invite(seed, Some(score), cx),
        Err(fault) => Some(fault.into()),
    }
}

pub(super) fn export(record: Record, cx: &Context) -> Next {
    let link = cx.platform.address.clone() + &link::fragment(&record);
    let share = Share { link: link.into(), tells_secrets: !record.game().race().is_over(), copied: false };
    Next::OpenAbout(Panel::Share(share), Box::new(record))
}

pub(super) fn backup_file(saves: &Saves) -> Effect {
    Effect::SaveFile { name: "jamaica-backup.json".into(), text: saves.backup() }
}

/// A damaged game is saved just as it was found.
pub(super) fn as_file(game: Result<Record, Damaged>) -> Effect {
    match game {
        Ok(record) => Effect::SaveFile { name: file_name(&record), text: record.to_json() },
        Err(Damaged { text, .. }) => {
            Effect::SaveFile { name: format!("jamaica-damaged-{}.json", text.len()), text }
        }
    }
}

/// Who plays and how far they are, as in `jamaica-Anne-Mary-round-7-3fa9.json`.
fn file_name(record: &Record) -> String {
    let (crew, race) = (Crew::new(record, Text::english()), *record.game().race());
    let is_safe = |letter: &char| letter.is_ascii_alphanumeric() || !letter.is_ascii();
    let safe = |words: &str, most| words.chars().filter(is_safe).take(most).collect::<String>();
    let mut parts = vec!["jamaica".to_owned()];
    parts.extend(race.players().iter().map(|seat| safe(&crew.name(seat).to_string(), 8)));
    parts.push(format!("round-{}", race.round.max(1)));
    if let Some(id) = &record.id {
        parts.push(safe(id, 4));
    }
    parts.join("-") + ".json"
}
