//! The panel that offers a daily race or a challenge.

use std::sync::Arc;

use super::{Dialog, Panel};
use crate::app::context::Context;
use crate::app::first_try::{self, Attempt};
use crate::app::{Next, games};
use crate::daily::{Day, Luck};
use crate::logbook::FirstTry;
use crate::record::{MAX_NAME, Record};
use crate::rules::Track;
use crate::saves::Begun;
use crate::text::Crew;

#[derive(Clone, Debug, PartialEq)]
pub struct Invitation {
    pub seed: String,
    pub to_beat: Option<i32>,
    /// It counts for the streak. So does tomorrow's race, which a friend further east may send.
    is_daily: bool,
    /// As typed.
    pub name: String,
    pub crew: Crew,
    pub track: Track,
    pub first_try: Attempt,
    pub streak: usize,
}

/// It proposes whoever has begun this race, or else has sailed the last one.
pub(in crate::app) fn invite(seed: String, to_beat: Option<i32>, cx: &Context) -> Option<Next> {
    let begun = cx.saves.first_tries().find(|begun| begun.first_try.seed == seed).map(|begun| begun.name);
    let latest = cx.keeper.logbook.first_tries().find_map(|(_, race)| race.finishers.first()?.name());
    let name = begun.or(latest).map_or_else(|| cx.setup.first_person(), str::to_owned);
    let race = seeded_race(&seed, &name, cx)?;
    let invitation = Invitation {
        is_daily: Day::of_seed(&seed).is_some_and(|day| day >= cx.host.today),
        crew: Crew::new(&race, cx.text()),
        track: race.options().track,
        first_try: first_try::attempt_before(&race, cx),
        streak: cx.keeper.logbook.streak(cx.host.today),
        seed,
        to_beat,
        name,
    };
    Some(Next::Open(Panel::Invitation(Arc::new(invitation))))
}

pub(in crate::app) fn sail_as(name: &str, dialog: &mut Dialog, cx: &Context) {
    let Some(invitation) = dialog.invitation() else { return };
    let Some(race) = seeded_race(&invitation.seed, name, cx) else { return };
    invitation.name = name.chars().take(MAX_NAME).collect();
    invitation.first_try = first_try::attempt_before(&race, cx);
    invitation.crew = Crew::new(&race, cx.text());
}

pub(in crate::app) fn accept(dialog: &mut Dialog, cx: &mut Context) -> Option<Next> {
    let &mut Invitation { ref seed, ref name, to_beat, is_daily, .. } = dialog.invitation()?;
    let mut race = seeded_race(seed, name, cx)?;
    race.to_beat = to_beat;
    // Another tab may have tried it since the panel was opened.
    match first_try::attempt_before(&race, cx) {
        Attempt::Untried => {
            race.hints = false;
            let id = games::new_id(cx);
            let first_try = FirstTry { seed: seed.clone(), is_daily };
            let name = first_try::logged_name(&race);
            let next = games::start_as(id.clone(), race, cx);
            cx.saves.keep_first_try(&Begun { id: &id, name: &name, first_try });
            Some(next)
        }
        Attempt::Begun(slot) => {
            let (_, mut begun) =
                games::stored_games(&cx.saves).into_iter().find(|(other, _)| *other == slot)?;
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
