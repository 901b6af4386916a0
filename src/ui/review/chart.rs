//! Each player's chance to win, through the game.

use std::sync::Arc;

use jamaica::record::Named;
use jamaica::rules::Seat;
use jamaica::text::Crew;
use leptos::prelude::*;

use super::Replay;
use crate::browser::page;
use crate::ui::parts::{all, crest, icon, live, nothing, paragraph, span};
use crate::ui::state::t;

/// The plot's width and height in its own units.
const SIZE: usize = 1000;

pub fn chart(crew: &Crew, replay: &Arc<Replay>, chances: &[Vec<f32>]) -> AnyView {
    let last = chances.len().saturating_sub(1).max(1);
    let left = move |index: usize| format!("left:{}e-1%", SIZE * index / last);
    let seats: Vec<Seat> = replay.record.start().race().players().iter().collect();
    let lines = seats.iter().map(|&seat| {
        let point = |(index, all): (usize, &Vec<f32>)| {
            let chance = all.get(seat.index()).copied().unwrap_or(0.0);
            format!("{},{}", SIZE * index / last, (SIZE as f32 * (1.0 - chance)) as u16)
        };
        let points: Vec<_> = chances.iter().enumerate().map(point).collect();
        view! {
            <path
                class=format!("{} dash-{}", crew[seat].colour.name(), seat.index())
                d=format!("M{}", points.join(" "))
            />
        }
    });
    let marks = replay.moments.iter().enumerate().flat_map(|(index, moment)| {
        let marks = [("battle", moment.has_battle()), ("chest", moment.has_treasure())]
            .into_iter()
            .filter(|&(_, has)| has);
        marks.map(move |(picture, _)| marker(picture, left(index), icon(picture)))
    });

    let (tapped, followed, read) = (replay.clone(), replay.clone(), replay.clone());
    let cursor = live(move || marker("cursor", left(followed.at.get()), nothing()));
    let (crew_read, chances, seats_read) = (crew.clone(), chances.to_vec(), seats.clone());
    let legend = live(move || {
        let now = chances.get(read.at.get()).into_iter().flatten();
        all(seats_read.iter().zip(now).map(|(&seat, &chance)| {
            let pirate = &crew_read[seat];
            let class = format!("key {} dash-{}", pirate.colour.name(), seat.index());
            view! {
                <li>
                    <svg class=class aria-hidden="true">
                        <path d="M0,3H26" />
                    </svg>
                    {icon(crest(pirate.colour))}
                    {span("name", pirate.name.clone())}
                    {span("", t().chance(chance))}
                </li>
            }
        }))
    });
    view! {
        <h2>{t().tab_chances()}</h2>
        <div
            class="plot"
            role="img"
            aria-label=t().chances_chart()
            data-testid="plot"
            on:click=move |event| tapped.go_to((page::across(&event) * last as f64).round() as usize)
        >
            <svg viewBox=format!("0 0 {SIZE} {SIZE}") preserveAspectRatio="none">
                {all(lines)}
            </svg>
            {all([("top", 1.0), ("middle", 0.5)].map(|(class, chance)| span(class, t().chance(chance))))}
            {all(marks)}
            {cursor}
        </div>
        <ul class="legend">{legend}</ul>
        {paragraph("note", t().chances_note())}
    }
    .into_any()
}

fn marker(class: &'static str, style: String, content: AnyView) -> AnyView {
    view! {
        <span class=class style=style>
            {content}
        </span>
    }
    .into_any()
}
