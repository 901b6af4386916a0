//! Each player's chance to win, through the game.

use std::sync::Arc;

use jamaica::app::ReviewIntent;
use jamaica::record::Named;
use jamaica::review::Analysis;
use jamaica::rules::Seat;
use jamaica::text::Crew;
use leptos::prelude::*;

use crate::browser::events;
use crate::ui::kit::{Fresh, Icon, PlayerName, crest, select, send_with, use_text};

/// The plot's width and height in its own units.
const SIZE: f32 = 1000.0;

/// A tap on it goes to that moment.
#[component]
pub fn ChancesPlot(analysis: Arc<Analysis>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let last = analysis.chances.len().saturating_sub(1).max(1) as f32;
    let left = move |moment: usize| format!("left:{:.1}%", 100.0 * moment as f32 / last);
    let line = |seat: Seat| {
        let point = |(moment, all): (usize, &Vec<f32>)| {
            let chance = all.get(seat.index()).copied().unwrap_or(0.0);
            format!(" {:.0},{:.0}", SIZE * moment as f32 / last, SIZE * (1.0 - chance))
        };
        let points: String = analysis.chances.iter().enumerate().map(point).collect();
        view! { <path class=style_of(seat, &crew) d=format!("M{points}") /> }
    };
    let lines = (0..analysis.assessments.len()).filter_map(Seat::new).map(line).collect_view();
    let marks = move |(moment, [has_battle, has_treasure]): (usize, [bool; 2])| {
        let mark = |kind: &'static str| {
            view! {
                <span class=kind style=left(moment)>
                    <Icon name=kind />
                </span>
            }
        };
        (has_battle.then(|| mark("battle")), has_treasure.then(|| mark("chest")))
    };
    let at = select(|scene| scene.review().map_or(0, |review| review.at));
    let chances = Memo::new(move |_| analysis.chances.get(at.get()).cloned());
    let go_there = send_with(move |event| {
        Some(ReviewIntent::GoTo((events::across(event)? * last).round() as usize).into())
    });
    view! {
        <h2>{t.tab_chances()}</h2>
        <div class="plot" role="img" aria-label=t.chances_chart() data-testid="plot" on:click=go_there>
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none" aria-hidden="true">
                {lines}
            </svg>
            <span class="top">{t.chance(1.0)}</span>
            <span class="middle">{t.chance(0.5)}</span>
            <Fresh of=select(|scene| Some(scene.review()?.marks.clone())) let:moments>
                {moments.into_iter().enumerate().map(marks).collect_view()}
            </Fresh>
            <span class="cursor" style=move || left(at.get())></span>
        </div>
        <Fresh of=chances let:chances>
            <Legend chances crew=crew.clone() />
        </Fresh>
        <p class="note">{t.chances_note()}</p>
    }
}

/// `chances` are by seat.
#[component]
fn Legend(chances: Vec<f32>, crew: Arc<Crew>) -> impl IntoView {
    let t = use_text();
    let entry = |(seat, chance)| {
        view! {
            <li>
                <svg class=format!("key {}", style_of(seat, &crew)) aria-hidden="true">
                    <path d="M0,3H26" />
                </svg>
                <Icon name=crest(crew[seat].colour) />
                <PlayerName name=crew.name(seat).to_string() />
                <span>{t.chance(chance)}</span>
            </li>
        }
    };
    view! { <ul class="legend">{(0..).map_while(Seat::new).zip(chances).map(entry).collect_view()}</ul> }
}

/// Each line has its own dashes as well as its colour.
fn style_of(seat: Seat, crew: &Crew) -> String {
    format!("{} dash-{}", crew[seat].colour.name(), seat.index())
}
