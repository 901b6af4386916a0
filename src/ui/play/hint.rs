//! The admiral's advice, below the chart. It is as private as the hand.
//! A hint selects its option, so the dock's gold button is the way to follow it.

use std::sync::Arc;

use jamaica::app::{Awaited, Intent, Tap};
use jamaica::bots::Rated;
use jamaica::seat::{Advice, Reason};
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::ui::kit::{Button, Fresh, secret, select, send, use_text, words};
use crate::ui::parts::WorkerTrouble;

#[component]
pub fn HintCard() -> impl IntoView {
    let t = use_text();
    let hint = select(|scene| {
        let play = scene.play()?;
        let hint = play.hint.as_ref()?;
        Some((hint.advice.clone(), hint.is_late, play.board.crew.clone()))
    });
    let content = move |(advice, is_late, crew): (_, bool, _)| match advice {
        Awaited::Working(_) if !is_late => view! { <p>{t.hint_waiting()}</p> }.into_any(),
        Awaited::Working(_) => view! { <WorkerTrouble has_failed=false /> }.into_any(),
        Awaited::Failed => view! { <WorkerTrouble has_failed=true /> }.into_any(),
        Awaited::Done(advice) => view! { <AdviceInWords advice crew /> }.into_any(),
    };
    view! {
        <Show when=move || hint.read().is_some()>
            <div class="advice paper" role="status" data-testid="advice" data-secret=secret()>
                <Fresh of=hint children=content />
                <Button class="drop" intent=Intent::ToggleHint icon="close" label=t.close() />
            </div>
        </Show>
    }
}

#[component]
fn AdviceInWords(advice: Arc<Advice>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let (seat, race, best) = (advice.view.seat(), *advice.view.race(), advice.best);
    let shows_others = select(|scene| {
        scene.play().and_then(|play| play.hint.as_ref()).is_some_and(|hint| hint.shows_others)
    });
    let other = advice.options.get(1).map(|other| t.hint_other(t.plan(other.plan, &race, &crew)));
    let reason =
        advice.reason.clone().map(|reason| view! { <ReasonInWords reason other crew=crew.clone() /> });
    let chance = |option: &Rated| (t.plan(option.plan, &race, &crew), t.forecast(option.value));
    let chances: Vec<_> = advice.options.iter().map(chance).collect();
    // The advice says whether to swap the dice, which depends on how they lie now.
    let dice = select(move |scene| scene.play().map_or(race.dice, |play| play.dice));
    let heading = words(move || t.hint_in_short(t.advised(best, dice.get(), &race, &crew)));
    view! {
        <Show when=move || shows_others.get()>
            <OtherOptions chances=chances.clone() />
        </Show>
        <div class="why-so">
            <h2 prop:textContent=heading></h2>
            {reason}
        </div>
        <div class="answers">
            <button
                type="button"
                class="btn quiet"
                aria-expanded=move || shows_others.get().to_string()
                data-testid="others"
                on:click=send(Tap::Others(seat).into())
            >
                <span>{t.hint_others()}</span>
            </button>
        </div>
    }
}

/// Each option's name, and its chance to win.
#[component]
fn OtherOptions(chances: Vec<(String, String)>) -> impl IntoView {
    let row = |(name, chance)| {
        view! {
            <li>
                <span>{name}</span>
                <span class="chance">{chance}</span>
            </li>
        }
    };
    view! {
        <div class="others">
            <p class="note">{use_text().hint_chances()}</p>
            <ol>{chances.into_iter().map(row).collect_view()}</ol>
        </div>
    }
}

/// In small type round it: the `other` choice, and what could make it come out otherwise.
#[component]
pub fn ReasonInWords(reason: Reason, other: Option<String>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let aside = |words: String| view! { <span class="aside">{words}</span> };
    view! {
        <p>
            {other.map(|other| aside(other + " "))}
            <span class="reason">{t.reason(&reason, &crew)}</span>
            {reason.doubt.map(|doubt| aside(format!(" {}", t.doubt(doubt))))}
        </p>
    }
    .into_any()
}
