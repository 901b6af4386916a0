//! Each person has one try at a daily race or a challenge that counts. Any later one is practice.

use super::Slot;
use super::context::Context;
use super::games::stored_as;
use crate::daily::{Day, Finish, Luck};
use crate::logbook::{FirstTry, key_of, key_of_id};
use crate::record::Record;
use crate::saves::{Begun, Saves};
use crate::text::full_names;

/// What has become of a name's first try at a race.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt {
    Untried,
    Begun(Slot),
    /// With its game, if the device still has that.
    Done(Finish, Option<Slot>),
    /// It was deleted before it was finished.
    Spent,
}

/// The first try that this game was begun as.
pub(super) fn begun_as<'a>(record: &Record, saves: &'a Saves) -> Option<Begun<'a>> {
    saves.first_tries().find(|begun| Some(begun.id) == record.id.as_deref())
}

/// The one that the person of a `new` race with a seed has had.
pub(super) fn attempt_before(new: &Record, cx: &Context) -> Attempt {
    let (seed, name) = (new.seed.as_deref().unwrap_or_default(), logged_name(new));
    let slot_of = |key: u64| {
        let mut games = stored_as(key, &cx.saves).into_iter();
        games.find(|(_, game)| game.seed.as_deref() == Some(seed)).map(|(slot, _)| slot)
    };
    let begun =
        cx.saves.first_tries().find(|begun| begun.is_of(seed, &name)).map(|begun| key_of_id(begun.id));
    let logbook = &cx.keeper.logbook;
    // A race keeps its key when the name is merged or removed.
    let done = logbook.first_try_of(&name, seed).or_else(|| logbook.race(begun?));
    if let Some(race) = done
        && let Some(own) = race.finishers.first()
    {
        return Attempt::Done(Finish { score: own.score, rank: own.rank }, slot_of(race.key));
    }
    match begun {
        Some(key) => slot_of(key).map_or(Attempt::Spent, Attempt::Begun),
        None => Attempt::Untried,
    }
}

/// A first try that is opened as it was earlier, from a file or a link, goes on as practice.
pub(super) fn forbid_rewinding(record: &mut Record, saves: &Saves) {
    let Some(Begun { id, .. }) = begun_as(record, saves) else { return };
    let is_continued = |(_, own): &(Slot, Record)| own.id == record.id && record.contains(own);
    if !record.game().race().is_over() && !stored_as(key_of(record), saves).iter().any(is_continued) {
        record.id = Some(format!("{id}-again"));
        record.hints = true;
    }
}

/// A first try that was begun on another device goes on as one here, unless its person has had one here.
pub(super) fn adopt(record: &Record, cx: &mut Context) {
    let (Some(id), Some(seed)) = (&record.id, &record.seed) else { return };
    // Of the races with a seed, only a first try has no hints.
    let is_first_try = !record.hints && Luck(seed).has_dealt(record);
    let is_under_way = !record.steps.is_empty() && !record.game().race().is_over();
    let is_known = begun_as(record, &cx.saves).is_some();
    if is_first_try && is_under_way && !is_known && attempt_before(record, cx) == Attempt::Untried {
        begin(id, seed, &logged_name(record), cx);
    }
}

/// Notes that the game with this id is this person's first try.
pub(super) fn begin(id: &str, seed: &str, name: &str, cx: &mut Context) {
    // Tomorrow's race, which a friend further east may send, counts for the streak too.
    let is_daily = Day::of_seed(seed).is_some_and(|day| day >= cx.platform.calendar.today);
    cx.saves.keep_first_try(&Begun { id, name, first_try: FirstTry { seed: seed.into(), is_daily } });
}

/// What the logbook will call the person of a race with a seed.
pub(super) fn logged_name(record: &Record) -> String {
    full_names(record).into_iter().next().unwrap_or_default()
}
