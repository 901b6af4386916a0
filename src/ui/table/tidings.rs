//! What is said over the island: the first voyage's notes, a player's recap, and the great moments.

use jamaica::rules::Event;
use leptos::prelude::*;

use crate::ui::board::far_edge;
use crate::ui::dock::{secrets_strip, treasure_card};
use crate::ui::parts::{Icon, all, captioned, classes, icon, inline, item, nothing, once, power, span};
use crate::ui::state::{APP, Scene, t};

/// A longer recap shows its last lines.
const RECAP_LINES: usize = 5;

pub fn tidings(scene: &Scene) -> AnyView {
    all([note(scene), recap(scene), flourish(scene), secrets_strip(scene)])
}

fn note(scene: &Scene) -> AnyView {
    let note = scene.note.clone().map(|text| {
        let aside = scene.race.battle.is_some() || scene.preview().is_some();
        let class = classes("coach paper", &[(far_edge(scene), true), ("aside", aside)]);
        view! {
            <p class=class data-testid="note">
                {captioned("captain", text)}
            </p>
        }
    });
    view! { <div aria-live="polite">{all(note)}</div> }.into_any()
}

/// It gives way as soon as the player turns to the cards.
fn recap(scene: &Scene) -> AnyView {
    let wanted = !scene.recap.is_empty()
        && !scene.is_lesson
        && scene.preview().is_none()
        && APP.advice.with(Option::is_none);
    let Some(seat) = scene.active().filter(|_| wanted) else { return nothing() };
    let lines = scene.recap.iter().skip(scene.recap.len().saturating_sub(RECAP_LINES));
    view! {
        <div class="recap paper" data-testid="recap">
            <h2>{t().recap(scene.name(seat))}</h2>
            <ul>{all(lines.map(|&entry| item("", t().entry(entry, &scene.crew).into_any())))}</ul>
        </div>
    }
    .into_any()
}

fn flourish(scene: &Scene) -> AnyView {
    let Some(event) = scene.event() else { return nothing() };
    once(scene.frame_key(), move || {
        let (content, secret) = match event {
            Event::Finished { .. } => (span("gilt long", t().last_round()), false),
            Event::Ended => (span("gilt long", t().race_is_run()), false),
            Event::Short { .. } => (all([icon("warning"), span("gilt long", t().warn_short())]), false),
            Event::Found { treasure, .. }
            | Event::Seized { treasure, .. }
            | Event::Cursed { curse: treasure, .. } => match treasure {
                Some(card) if card.is_power() => {
                    let words = [span("title", t().treasure(card)), span("", t().what_it_does(card))];
                    (inline("boon paper", all([icon(power(card)), all(words)])), false)
                }
                Some(card) => (treasure_card(card), true),
                None if matches!(event, Event::Cursed { .. }) => {
                    (view! { <Icon name="curse" class="i trove" /> }.into_any(), false)
                }
                None => (view! { <Icon name="treasure-card" class="i trove" /> }.into_any(), false),
            },
            _ => return nothing(),
        };
        view! {
            <div class="flourish" aria-hidden="true" data-secret=secret>
                {content}
            </div>
        }
        .into_any()
    })
}
