//! The invitation to a daily race or a challenge.

use std::sync::Arc;

use jamaica::app::{Attempt, Intent, Invitation, Panel};
use jamaica::daily::Day;
use jamaica::rules::Seat;
use jamaica::text::{Pirate, Text, signed};
use leptos::prelude::*;

use super::calendar::Calendar;
use crate::ui::chart::Deal;
use crate::ui::kit::{Button, Fresh, NameField, Portrait, While, select, use_text, words};
use crate::ui::parts::daily;

#[component]
pub fn InvitationPanel() -> impl IntoView {
    let invitation = select(|scene| {
        let Some((_, Panel::Invitation(invitation))) = &scene.panel else { return None };
        Some(invitation.clone())
    });
    view! {
        <While some=invitation let:invitation>
            <Invite invitation />
        </While>
    }
}

/// The field and the calendar stay, with the focus, while the name and the day change.
#[component]
fn Invite(invitation: Memo<Arc<Invitation>>) -> impl IntoView {
    let t = use_text();
    let name = Memo::new(move |_| invitation.read().name.clone());
    let day = Memo::new(move |_| Day::of_seed(&invitation.read().seed));
    let days = Memo::new(move |_| Some(invitation.read().calendar.clone()).filter(|days| !days.is_empty()));
    let rivals = Memo::new(move |_| {
        Some(
            (1..4).filter_map(Seat::new).map(|seat| invitation.read().crew[seat].clone()).collect::<Vec<_>>(),
        )
    });
    let rival = move |pirate: Pirate| {
        view! {
            <div class="rival">
                <Portrait pirate=pirate.clone() />
                <span>{t.level(pirate.bot)}</span>
            </div>
        }
    };
    view! {
        <div class="invite" data-testid="invitation">
            <h3 prop:textContent=words(move || daily::title(day.get(), t))></h3>
            <Fresh of=Memo::new(move |_| Some(headlines(&invitation.get(), t))) let:headlines>
                {headlines.into_iter().map(|line| view! { <p class="headline">{line}</p> }).collect_view()}
            </Fresh>
            <p>{t.daily_about()}</p>
            <div class="row go">
                <NameField name rename=Intent::SailAs testid="sail-as" />
                <Fresh of=Memo::new(move |_| Some(invitation.read().first_try.clone())) let:first_try>
                    <WaysIn first_try />
                </Fresh>
            </div>
            <While some=days let:days>
                <Calendar days picked=day />
            </While>
            <Fresh of=Memo::new(move |_| Some(invitation.read().track)) let:track>
                <Deal track />
            </Fresh>
            <Fresh of=rivals let:rivals>
                <div class="rivals">{rivals.into_iter().map(rival).collect_view()}</div>
            </Fresh>
        </div>
    }
}

fn headlines(Invitation { to_beat, first_try, streak, .. }: &Invitation, t: Text) -> Vec<String> {
    let tried = match first_try {
        Attempt::Untried | Attempt::Begun(_) => None,
        Attempt::Done(finish, _) => Some(t.daily_done(daily::finish(*finish, t))),
        Attempt::Spent => Some(t.daily_spent()),
    };
    let to_beat = to_beat.map(|score| t.daily_to_beat(signed(score, "")));
    [to_beat, tried, (*streak > 1).then(|| t.daily_streak(streak))].into_iter().flatten().collect()
}

#[component]
fn WaysIn(first_try: Attempt) -> impl IntoView {
    let t = use_text();
    let (class, text, finished) = match first_try {
        Attempt::Untried => ("btn", t.start_game(), None),
        Attempt::Begun(_) => ("btn", t.daily_go_on(), None),
        Attempt::Done(_, game) => ("btn quiet", t.daily_practise(), game),
        Attempt::Spent => ("btn quiet", t.daily_practise(), None),
    };
    view! {
        {finished.map(|game| view! { <Button class="btn" intent=Intent::OpenGame(game) text=t.see_results() testid="daily-results" /> })}
        <Button class intent=Intent::StartDaily text testid="start-daily" />
    }
}
