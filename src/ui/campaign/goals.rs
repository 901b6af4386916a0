//! How a stage's goals stand, during the race and after it.

use jamaica::app::{Intent, Page, Panel, StageResult};
use jamaica::campaign::{Standing, Standings};
use leptos::prelude::*;

use super::map::star;
use crate::ui::kit::{Button, Fresh, Icon, classes, select, use_text};

/// A strip under the chart. A phone has room for the first goal alone, and a tap shows them all.
#[component]
pub fn GoalsInPlay() -> impl IntoView {
    let is_in_a_stage = select(|scene| scene.play().is_some_and(|play| play.goals.is_some()));
    view! {
        <Show when=move || is_in_a_stage.get()>
            <Button class="goal-strip" intent=Panel::Goals testid="goals">
                <Fresh of=select(|scene| scene.play()?.goals) let((_, goals))>
                    {goals.map(|standing| view! { <GoalLine standing /> })}
                </Fresh>
            </Button>
        </Show>
    }
}

#[component]
pub fn GoalsPanel() -> impl IntoView {
    let t = use_text();
    let needs_rivals_points = |goals: &Standings| goals.iter().any(|it| it.goal.is_a_contest());
    view! {
        <Fresh of=select(|scene| scene.play()?.goals) let((idea, goals))>
            <div class="briefing">
                <p>{t.idea(idea).1}</p>
                <h3>{t.stage_to_pass()}</h3>
                <GoalLine standing=goals[0] />
                <h3>{t.stage_extra()}</h3>
                {goals[1..].iter().map(|&standing| view! { <GoalLine standing /> }).collect_view()}
                {needs_rivals_points(&goals).then(|| view! { <p class="note">{t.stage_hidden()}</p> })}
            </div>
        </Fresh>
    }
}

#[component]
fn GoalLine(standing: Standing) -> impl IntoView {
    let t = use_text();
    let is_lost = standing.is_settled && !standing.is_met;
    // A star is drawn only once it is certain. Until then a tick says that the goal is on course.
    let mark = match (standing.is_met, standing.is_settled) {
        (true, true) => star(true),
        (true, false) => "tick",
        (false, true) => "close",
        (false, false) => star(false),
    };
    view! {
        <span class=classes("goal", &[("lost", is_lost)])>
            <Icon name=mark />
            <span class="aim">{t.goal(standing.goal)}</span>
            <span class="stands">{t.standing(standing)}</span>
        </span>
    }
}

#[component]
pub fn StageOutcome() -> impl IntoView {
    let t = use_text();
    let result = select(|scene| scene.scores()?.stage.clone());
    // Otherwise the gold button is the one that tries again.
    let leads_on = select(|scene| {
        scene
            .scores()
            .and_then(|it| it.stage.as_ref())
            .is_some_and(|it| it.stars.is_passed() && it.idea.next().is_some())
    });
    let again =
        select(|scene| scene.scores()?.stage.as_ref().map(|it| Intent::StartStage(it.idea, it.name.clone())));
    view! {
        <Fresh of=again let:intent>
            <div class="par outcome" data-testid="stage-outcome">
                <Fresh of=result let:result>
                    <Verdict result />
                </Fresh>
                <div class="row">
                    <Button class="link" intent=Intent::Show(Page::Campaign) text=t.campaign() testid="campaign" />
                    {leads_on.get_untracked().then(|| view! { <Button class="link" intent text=t.retry() testid="again" /> })}
                </div>
            </div>
        </Fresh>
    }
}

/// A lost stage shows by how much its goal was missed, and what to do about that.
#[component]
fn Verdict(result: StageResult) -> impl IntoView {
    let (t, StageResult { idea, goals, stars, habit, .. }) = (use_text(), result);
    let verdict = if stars.is_passed() { t.stage_passed(stars.count()) } else { t.stage_failed() };
    let line = |standing| view! { <GoalLine standing /> };
    let shown = if stars.is_passed() { goals.len() } else { 1 };
    let advice = [habit.map(|habit| t.stage_cost(t.habit(habit))), Some(t.idea(idea).1)];
    let advice = advice.into_iter().flatten().collect::<Vec<_>>().join(" ");
    view! {
        <h3>{format!("{} · {verdict}", t.stage(idea))}</h3>
        {goals.into_iter().take(shown).map(line).collect_view()}
        {(!stars.is_passed()).then(|| view! { <p class="note">{advice}</p> })}
    }
}
