//! The panel that offers a daily race or a challenge.

use std::sync::Arc;

use super::{Dialog, Panel};
use crate::app::context::Context;
use crate::app::first_try::{self, Attempt};
use crate::app::{Next, games};
use crate::daily::{Day, Luck};
use crate::record::{MAX_NAME, Record};
use crate::rules::Track;
use crate::text::Crew;

/// The calendar shows so many days at a time, from a Monday.
const CALENDAR_PAGE: u32 = 28;

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub seed: String,
    pub to_beat: Option<i32>,
    /// As typed.
    pub name: String,
    pub crew: Crew,
    pub track: Track,
    pub first_try: Attempt,
    /// That of the person with this name.
    pub streak: usize,
    /// It is to the race of the day on which it was made.
    pub is_todays: bool,
    /// The weeks around its day. A challenge has none.
    pub calendar: Vec<CalendarDay>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CalendarDay {
    pub day: Day,
    /// Of this person's first try.
    pub score: Option<i32>,
    /// It is today, or earlier.
    pub has_come: bool,
}

/// The page that has `day`. The latest page ends with this week.
fn calendar(day: Day, name: &str, cx: &Context) -> Vec<CalendarDay> {
    let today = cx.platform.calendar.today;
    let next_monday = today.next_monday().0;
    let pages_back = next_monday.saturating_sub(day.0 + 1) / CALENDAR_PAGE;
    let end = next_monday - pages_back * CALENDAR_PAGE;
    let score = |day: Day| Some(cx.keeper.logbook.first_try_of(name, &day.seed())?.finishers.first()?.score);
    let days = (end.saturating_sub(CALENDAR_PAGE)..end).map(Day);
    days.map(|day| CalendarDay { day, score: score(day), has_come: day <= today }).collect()
}

impl Invitation {
    fn new(seed: String, to_beat: Option<i32>, name: &str, cx: &Context) -> Option<Self> {
        let race = seeded_race(&seed, name, cx)?;
        let (day, logged_name) =
            (Day::of_seed(&seed).filter(|_| to_beat.is_none()), first_try::logged_name(&race));
        Some(Self {
            is_todays: day == Some(cx.platform.calendar.today),
            calendar: day.map(|day| calendar(day, &logged_name, cx)).unwrap_or_default(),
            name: name.chars().take(MAX_NAME).collect(),
            crew: Crew::new(&race, cx.text()),
            track: race.options().track,
            first_try: first_try::attempt_before(&race, cx),
            streak: cx.streak_of(&logged_name),
            seed,
            to_beat,
        })
    }
}

pub(in crate::app) fn invite_to_todays(cx: &Context) -> Option<Next> {
    invite(cx.platform.calendar.today.seed(), None, cx)
}

/// It proposes whoever has begun this race, or else has sailed the last one.
pub(in crate::app) fn invite(seed: String, to_beat: Option<i32>, cx: &Context) -> Option<Next> {
    let begun = cx.saves.first_tries().find(|begun| begun.first_try.seed == seed).map(|begun| begun.name);
    let name =
        begun.or(cx.keeper.logbook.last_to_try()).map_or_else(|| cx.setup.first_person(), str::to_owned);
    Some(Next::Open(Panel::Invitation(Arc::new(Invitation::new(seed, to_beat, &name, cx)?))))
}

/// An open invitation to today's race moves on at midnight. Any other stays what it is.
pub(in crate::app) fn follow_calendar(dialog: &mut Dialog, cx: &Context) {
    let Some(Panel::Invitation(shown)) = dialog.panel() else { return };
    let seed = cx.platform.calendar.today.seed();
    if shown.is_todays
        && shown.seed != seed
        && let Some(todays) = Invitation::new(seed, None, &shown.name, cx)
    {
        dialog.open(Panel::Invitation(Arc::new(todays)));
    }
}

/// A day that has gone by can still be raced, and one that has not come yet stands for today.
pub(in crate::app) fn pick_day(day: Day, dialog: &mut Dialog, cx: &Context) {
    if let Some(shown) = dialog.invitation().filter(|shown| shown.to_beat.is_none())
        && let Some(picked) =
            Invitation::new(day.min(cx.platform.calendar.today).seed(), None, &shown.name, cx)
    {
        *shown = picked;
    }
}

pub(in crate::app) fn sail_as(name: &str, dialog: &mut Dialog, cx: &Context) {
    if let Some(shown) = dialog.invitation()
        && let Some(renamed) = Invitation::new(shown.seed.clone(), shown.to_beat, name, cx)
    {
        *shown = renamed;
    }
}

pub(in crate::app) fn accept(dialog: &mut Dialog, cx: &mut Context) -> Option<Next> {
    let &mut Invitation { ref seed, ref name, to_beat, .. } = dialog.invitation()?;
    let mut race = seeded_race(seed, name, cx)?;
    race.to_beat = to_beat;
    // Another tab may have tried it since the panel was opened.
    match first_try::attempt_before(&race, cx) {
        Attempt::Untried => {
            race.hints = false;
            let id = games::new_id(cx);
            first_try::begin(&id, seed, &first_try::logged_name(&race), cx);
            Some(games::start_as(id, race, cx))
        }
        Attempt::Begun(slot) => {
            let mut begun = games::stored_in(&slot, &cx.saves)?.ok()?;
            if to_beat.is_none() {
                return games::open(&slot, Some(Ok(begun)), cx);
            }
            begun.to_beat = to_beat;
            Some(games::begin(begun, cx))
        }
        Attempt::Done(..) | Attempt::Spent => Some(games::start(race, cx)),
    }
}

fn seeded_race(seed: &str, name: &str, cx: &Context) -> Option<Record> {
    let mut record = cx.setup.alone(name, &Luck(seed).rivals(), Luck(seed).options())?;
    record.seed = Some(seed.into());
    Some(record)
}
