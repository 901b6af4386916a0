//! The panel that offers a stage.

use jamaica::app::{Briefing, Intent};
use jamaica::campaign::PERSON;
use jamaica::rules::Seat;
use leptos::prelude::*;

use super::map::{picture, star};
use crate::ui::kit::{Button, Icon, Portrait, use_text};

#[component]
pub fn StagePanel(briefing: Briefing) -> impl IntoView {
    let t = use_text();
    let Briefing { idea, name, crew, goals, stars, minutes, rounds_given, ships } = briefing;
    let goal = |index: usize| {
        let is_earned = stars.each()[index];
        view! {
            <li>
                <span role="img" aria-label=if is_earned { t.stage_earned() } else { t.stage_unearned() }>
                    <Icon name=star(is_earned) />
                </span>
                <span>{t.goal(goals[index])}</span>
            </li>
        }
    };
    let rival = |seat: Seat| {
        let pirate = crew[seat].clone();
        let words = match (pirate.style, pirate.bot) {
            (Some(style), _) => t.how_it_plays(style, &pirate.name),
            (None, Some(_)) => t.seat_bot(t.level(pirate.bot)),
            (None, None) => t.ghost_ship(),
        };
        view! {
            <div>
                <Portrait pirate />
                <span>{words}</span>
            </div>
        }
    };
    let terms = [(rounds_given > 0).then(|| t.stage_given(rounds_given + 1)), Some(t.stage_terms(minutes))];
    view! {
        <div class="briefing" data-testid="briefing">
            <p class="idea">
                <Icon name=picture(idea) />
                <span>{t.idea(idea).1}</span>
            </p>
            <h3>{t.stage_to_pass()}</h3>
            <ul class="goals">{goal(0)}</ul>
            <h3>{t.stage_extra()}</h3>
            <ul class="goals">{goal(1)} {goal(2)}</ul>
            <Button class="btn" intent=Intent::StartStage(idea, name) text=t.start_game() testid="start-stage" />
            <p class="note">{terms.into_iter().flatten().collect::<Vec<_>>().join(" ")}</p>
            <div class="rivals">{ships.without(PERSON).iter().map(rival).collect_view()}</div>
        </div>
    }
}
