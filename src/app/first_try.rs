//! Each name has one try at a daily race or a challenge that counts. Any later one is practice.

use super::Slot;
use super::context::Context;
use super::games::stored_games;
use crate::daily::Finish;
use crate::logbook::{Logged, key_of, key_of_id};
use crate::record::Record;
use crate::rules::Seat;
use crate::saves::{Begun, Saves};
use crate::text::{Crew, Text};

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
        let mut games = stored_games(&cx.saves).into_iter();
        games
            .find(|(_, game)| game.seed.as_deref() == Some(seed) && key_of(game) == key)
            .map(|(slot, _)| slot)
    };
    let begun =
        cx.saves.first_tries().find(|begun| begun.is_of(seed, &name)).map(|begun| key_of_id(begun.id));
    // A race keeps its key when the name is merged or removed.
    let is_own = |race: &Logged| Some(race.key) == begun || race.finish_of(&name).is_some();
    let done = cx.keeper.logbook.first_tries().filter(|&(other, race)| other == seed && is_own(race)).last();
    if let Some((_, race)) = done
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
    if !record.game().race().is_over() && !stored_games(saves).iter().any(is_continued) {
        record.id = Some(format!("{id}-again"));
        record.hints = true;
    }
}

/// What the logbook will call the person of a race with a seed.
pub(super) fn logged_name(record: &Record) -> String {
    Crew::new(record, Text::english()).name(Seat::FIRST).to_string()
}
