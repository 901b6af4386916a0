//! The invitation to a daily race or a challenge.

use std::sync::Arc;

use jamaica::app::{Attempt, Intent, Invitation, Panel};
use jamaica::daily::Day;
use jamaica::record::MAX_NAME;
use jamaica::rules::Seat;
use jamaica::text::{Text, signed};
use leptos::prelude::*;

use crate::ui::chart::Deal;
use crate::ui::kit::{Button, Fresh, Portrait, While, select, send_with, use_text};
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

/// Only the name changes, and with it what has become of the first try.
#[component]
fn Invite(invitation: Memo<Arc<Invitation>>) -> impl IntoView {
    let t = use_text();
    let Invitation { seed, crew, track, .. } = &*invitation.get_untracked();
    let rival = |seat| {
        view! {
            <div class="rival">
                <Portrait pirate=crew[seat].clone() />
                <span>{t.level(crew[seat].bot)}</span>
            </div>
        }
    };
    let rivals = (1..4).filter_map(Seat::new).map(rival).collect_view();
    let (title, track) = (daily::title(Day::of_seed(seed), t), *track);
    view! {
        <div class="invite" data-testid="invitation">
            <h3>{title}</h3>
            <Fresh of=Memo::new(move |_| Some(headlines(&invitation.get(), t))) let:headlines>
                {headlines.into_iter().map(|line| view! { <p class="headline">{line}</p> }).collect_view()}
            </Fresh>
            <p>{t.daily_about()}</p>
            <div class="row go">
                <label class="setting">
                    <span>{t.daily_name()}</span>
                    <input
                        class="field"
                        maxlength=MAX_NAME
                        autocomplete="off"
                        prop:value=move || invitation.read().name.clone()
                        data-testid="sail-as"
                        on:input=send_with(|event| Some(Intent::SailAs(event_target_value(event))))
                    />
                </label>
                <Fresh of=Memo::new(move |_| Some(invitation.read().first_try.clone())) let:first_try>
                    <WaysIn first_try />
                </Fresh>
            </div>
            <Deal track />
            <div class="rivals">{rivals}</div>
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
